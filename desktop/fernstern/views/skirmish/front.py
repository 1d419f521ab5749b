"""The skirmish kit's parts of the Battle tab. They follow from a system's forms and `Mechanics`."""

from functools import cached_property, partial
from typing import Any, TypeAlias

from PySide6.QtWidgets import QMenu, QWidget

from fernstern.campaign.rule_systems import SYSTEMS, mechanics_of
from fernstern.campaign.state import Campaign, Vessel
from fernstern.language import current_language, render, tr
from fernstern.models.battle import BattleModel
from fernstern.models.encounters import Preparation, usual_sides
from fernstern.rules.board import Field
from fernstern.rules.fights import Fate
from fernstern.rules.forms import entries
from fernstern.rules.messages import msg
from fernstern.rules.skirmish.deeds import Deed
from fernstern.rules.skirmish.orders import AnyMechanics, PutUnit
from fernstern.rules.skirmish.state import AnyLineup, AnySkirmish, Lineup
from fernstern.rules.skirmish.system import Taker
from fernstern.storage.armoury import armoury
from fernstern.views.battle.drawer import Drawer
from fernstern.views.battle.front import Announcement, Front, Words
from fernstern.views.battle.part import BattlePart
from fernstern.views.forms.editor import FormEditor
from fernstern.views.skirmish.board import SkirmishBoard
from fernstern.views.skirmish.editor import SkirmishEditor
from fernstern.views.skirmish.sheets import Joining, SceneSheet, SkirmishSheet
from fernstern.views.widgets.buttons import action, button
from fernstern.views.widgets.labels import ElidedLabel, set_tip
from fernstern.views.widgets.layouts import column, row

AnyDeed: TypeAlias = Deed[Any, Any]


class _FormAnnouncement(Announcement[AnyDeed]):
    """It starts from the deed as it is offered, whose entries the rules may have filled in."""

    def __init__(self, deed: AnyDeed) -> None:
        super().__init__()
        self._offered = self._announced = deed
        self._form = FormEditor(in_play=True)
        self._form.show_form(deed)
        self._form.edited.connect(self._take)
        self.setLayout(column(self._form, margins=(10, 2, 0, 6)))

    def is_about(self, deed: AnyDeed) -> bool:
        return deed == self._offered

    def applied_to(self, deed: AnyDeed) -> AnyDeed:
        return self._announced

    def _take(self, deed: AnyDeed) -> None:
        self._announced = deed
        self._form.show_form(deed)
        self.changed.emit()


class _HeaderExtras(BattlePart):
    def __init__(self, battles: BattleModel, mechanics: AnyMechanics, drawer: Drawer) -> None:
        super().__init__(battles)
        self._mechanics = mechanics
        name, title = ElidedLabel(render(SYSTEMS[mechanics.id].name), "quiet"), tr("Scene and rules")
        set_tip(name, render(mechanics.credit))
        self._button = button(title, lambda: drawer.open(title, self._scene), "small")
        line = row(name, self._button, spacing=6)
        line.setStretchFactor(name, 1)
        self.setLayout(line)

    @cached_property
    def _scene(self) -> SceneSheet:
        return SceneSheet(self.battles, self._mechanics)

    def refresh(self, battle: AnySkirmish) -> None:
        # During the opening rolls there is no fight to change yet.
        self._button.setEnabled(self.battles.model.campaign.fight is not None)


class SkirmishFront(Front[AnyLineup, AnySkirmish, Taker, AnyDeed]):
    words = Words(
        sheet=msg("Sheet"),
        join=msg("Add someone to the fight"),
        nobody_left=msg("Nobody is left in the fight."),
        on_ending=msg("The outcome goes into the logbook. No ship of the campaign is changed."),
        temperament=msg("The temperament is on the sheet."),
    )

    log_split = 48  # These results hold their working.

    def __init__(self, rules: str) -> None:
        self._mechanics = mechanics_of(rules)

    def fresh_encounter(self, campaign: Campaign, around: Vessel | None = None) -> AnyLineup:
        rules = self._mechanics.id
        return Lineup(rules=rules, sides=usual_sides(), scene=armoury(rules, current_language()).scene)

    def summary(self, encounter: AnyLineup) -> str:
        return render(SYSTEMS[encounter.rules].name)

    def editor(self, preparation: Preparation) -> SkirmishEditor:
        return SkirmishEditor(preparation, self._mechanics)

    def board(self, battles: BattleModel) -> SkirmishBoard:
        return SkirmishBoard(battles, self._mechanics)

    def header_extras(self, battles: BattleModel, drawer: Drawer) -> QWidget:
        return _HeaderExtras(battles, self._mechanics, drawer)

    def sheet(self, battles: BattleModel) -> SkirmishSheet:
        return SkirmishSheet(battles)

    def joining(self, battles: BattleModel) -> Joining:
        return Joining(battles, self._mechanics)

    def fill_menu(self, menu: QMenu, battles: BattleModel, state: AnySkirmish, id_: str) -> None:
        def offer(text: str, checked: bool | None = None, **change: Any) -> None:
            menu.addAction(action(menu, text, partial(battles.give, PutUnit(id_, **change)), checked=checked))

        unit, ground = state.unit(id_), self._mechanics.ground(state.scene)
        menu.addSeparator()
        offer(tr("Hidden from the players"), unit.hidden, hidden=not unit.hidden)
        offer(tr("Figures on the table"), unit.revealed, revealed=not unit.revealed)
        menu.addSeparator()
        for level, name in reversed(list(enumerate(ground.levels if isinstance(ground, Field) else ()))):
            offer(
                tr("Level: {level}", level=name),
                level == unit.cell.level,
                cell=unit.cell._replace(level=level),
            )
        menu.addSeparator()
        if unit.active:
            offer(tr("Leave the fight"), fate=Fate.ESCAPED)
        else:
            offer(tr("Return to the fight"), fate=Fate.ACTIVE)

    def has_details(self, state: AnySkirmish, actor: Taker, deed: AnyDeed) -> bool:
        return bool(entries(deed))

    def announcement(
        self, campaign: Campaign, state: AnySkirmish, actor: Taker, deed: AnyDeed
    ) -> Announcement[AnyDeed]:
        return _FormAnnouncement(deed)
