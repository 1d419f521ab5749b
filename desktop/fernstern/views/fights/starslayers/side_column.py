"""One side of an encounter, with its ships."""

from collections.abc import Hashable
from functools import partial

from attrs import evolve
from PySide6.QtCore import Signal
from PySide6.QtWidgets import QFrame

from fernstern.language import tr
from fernstern.rules.fights.state import Side
from fernstern.rules.starslayers.combat.encounters import Encounter
from fernstern.rules.starslayers.combat.state import Unit
from fernstern.views.fights.starslayers.looks import side_colour
from fernstern.views.fights.starslayers.preparing import ShipPreparation
from fernstern.views.fights.starslayers.shipyard import Shipyard
from fernstern.views.fights.starslayers.unit_card import UnitCard
from fernstern.views.fleet.form import Form, Part, attribute
from fernstern.views.kit import theme
from fernstern.views.kit.widgets.buttons import icon_button
from fernstern.views.kit.widgets.labels import Label, set_role, set_tip
from fernstern.views.kit.widgets.layouts import STRETCH, column, row

_HANDED_OVER = Part(lambda side: side.handed_over, lambda side, on: evolve(side, automatic=on))


def _build_of(unit: Unit) -> Hashable:
    """What a card's fields depend on."""
    return unit.id, unit.vessel or tuple(who.station for who in unit.ship.crew)


class SideColumn(QFrame):
    grown = Signal()
    """It has new controls."""

    def __init__(self, preparation: ShipPreparation, side: Side) -> None:
        super().__init__()
        set_role(self, "floating")
        self._preparation, self._side = preparation, side
        self._form = form = Form(
            preparation.model,
            lambda: f"encounter {preparation.place} side {side.id}",
            lambda: self._side,
            preparation.putting_side,
        )
        name = form.text(tr("Name of the side"), attribute("name"))
        name.setFont(theme.font(14, bold=True))
        self._remove = icon_button("close", tr("Remove the side"), partial(preparation.remove_side, side.id))
        by_hand = form.flag(tr("Rolls real dice"), attribute("by_hand"))
        set_tip(by_hand, tr("You type in this side's dice. Otherwise the app rolls for it."))
        friendly = form.flag(tr("Figures on the table"), attribute("friendly"))
        set_tip(friendly, tr("The players see this side's figures. Otherwise they see a rough condition."))
        automatic = form.flag(tr("Automatic pilots"), _HANDED_OVER)
        set_tip(automatic, tr("In the fight, one key plays all the turns of this side."))
        self._yard = Shipyard(preparation.model, lambda: preparation.encounter.units, columns=3)
        self._yard.picked.connect(lambda unit: preparation.add_unit(unit, side.id))
        self._empty = Label(tr("No ships yet. Click one above to add it."), "quiet", wrap=True)
        self._cards: dict[Hashable, UnitCard] = {}
        self._stack = column(spacing=6)
        # The ships come last, so that no button moves away from under a second click.
        parts = (row(name, self._remove), row(by_hand, friendly, STRETCH, spacing=14), automatic, self._yard)
        self.setLayout(column(*parts, self._empty, self._stack, STRETCH, margins=10))

    def show_side(self, side: Side, encounter: Encounter) -> None:
        self._side = side
        self._form.refresh()
        self.setAccessibleName(side.name)
        self._yard.show_colour(side_colour(side))
        spare = len(encounter.sides) > 2
        self._remove.setEnabled(spare)
        needed = tr("An encounter needs two different sides or more.")
        set_tip(self._remove, tr("Remove the side") if spare else needed)
        units = {_build_of(unit): unit for unit in encounter.units if unit.side == side.id}
        self._empty.setVisible(not units)
        if list(units) != list(self._cards):
            self._arrange(units)
        for key, unit in units.items():
            self._cards[key].show_unit(unit, side, encounter.sides)

    def _arrange(self, units: dict[Hashable, Unit]) -> None:
        old, self._cards = self._cards, {}
        for key, unit in units.items():
            if (card := old.pop(key, None)) is None:
                card = UnitCard(self._preparation, unit)
                card.grown.connect(self.grown)
            self._cards[key] = card
            self._stack.removeWidget(card)
            self._stack.addWidget(card)
        for card in old.values():
            self._stack.removeWidget(card)
            card.hide()
            card.deleteLater()
        self.grown.emit()
