"""What Starslayers adds to the encounter editor: the shipyard, the ships' cards and the opening."""

from collections.abc import Hashable, Sequence

from fernstern.campaign.fights.starslayers import sides
from fernstern.campaign.fights.starslayers.enter_fight import enlisted
from fernstern.campaign.state import Campaign, Vessel
from fernstern.models.fights.encounters import usual_sides
from fernstern.rules.fights.state import Side
from fernstern.rules.messages import msg
from fernstern.rules.starslayers.combat.encounters import Encounter
from fernstern.rules.starslayers.combat.state import Unit
from fernstern.views.fights.encounter.draft import Draft
from fernstern.views.fights.encounter.system_editor import EditorParts, SystemEditor
from fernstern.views.fights.starslayers.looks import enemies_text, side_colour
from fernstern.views.fights.starslayers.scene_panel import ScenePanel
from fernstern.views.fights.starslayers.shipyard import Shipyard
from fernstern.views.fights.starslayers.unit_card import UnitCard
from fernstern.views.kit.widgets.layouts import STRETCH, column, scrolling

_PANEL_WIDTH = 304


class _Parts(EditorParts[Encounter, Unit]):
    nobody_yet = msg("No ships yet. Click one above to add it.")

    def __init__(self, draft: Draft[Encounter]) -> None:
        self._draft, self._scene = draft, ScenePanel(draft)
        self.panel = scrolling(column(self._scene, STRETCH, margins=(12, 12, 12, 0)))
        self.panel.setFixedWidth(_PANEL_WIDTH)

    def show_encounter(self, encounter: Encounter, anew: bool) -> None:
        self._scene.show_encounter(encounter)

    def templates(self, side: Side) -> Shipyard:
        yard = Shipyard(self._draft.model, lambda: self._draft.encounter.units, columns=3)
        yard.picked.connect(lambda unit: self._add(unit, side.id))
        return yard

    def show_templates(self, templates: Shipyard, side: Side) -> None:
        templates.show_colour(side_colour(side))

    def unit_row(self, unit: Unit) -> UnitCard:
        return UnitCard(self._draft, unit, lambda original: self._add(original, original.side))

    def show_unit(self, row: UnitCard, unit: Unit) -> None:
        row.show_unit(unit)

    def row_key(self, unit: Unit) -> Hashable:
        """A card's fields depend on the crew, and on whether it is a ship of the campaign."""
        return unit.id, unit.vessel or tuple(who.station for who in unit.ship.crew)

    def without_side(self, encounter: Encounter, id_: str) -> Encounter:
        return sides.without_side(encounter, id_)

    def _add(self, unit: Unit, side: str) -> None:
        self._draft.add_unit(enlisted(self._draft.model.campaign, unit, side, self._draft.encounter.units))


class StarslayersEditor(SystemEditor[Encounter]):
    def fresh_encounter(self, campaign: Campaign, vessels: Sequence[Vessel] = ()) -> Encounter:
        return sides.between(campaign, vessels or [campaign.party_vessel], *usual_sides())

    def summary(self, encounter: Encounter) -> str:
        return enemies_text(encounter)

    def parts(self, draft: Draft[Encounter]) -> _Parts:
        return _Parts(draft)
