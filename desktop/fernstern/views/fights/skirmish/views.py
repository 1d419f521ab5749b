"""The skirmish kit's parts of the Battle tab. They follow from a system's forms and `Mechanics`."""

from functools import cached_property, partial
from typing import Any, TypeAlias

from PySide6.QtWidgets import QMenu, QWidget

from fernstern.campaign.commands.roster.members import Adopt
from fernstern.campaign.parts.rule_systems import SYSTEMS, mechanics_of
from fernstern.campaign.roster import roster_under
from fernstern.campaign.state import Campaign
from fernstern.language import render, tr
from fernstern.models.fights.fight import FightModel
from fernstern.rules.common.forms import entries
from fernstern.rules.fights.board import Field
from fernstern.rules.fights.state import Fate
from fernstern.rules.messages import msg
from fernstern.rules.skirmish.actions import Action
from fernstern.rules.skirmish.orders import AnyMechanics, PutUnit, Reorder
from fernstern.rules.skirmish.roster import Role
from fernstern.rules.skirmish.state import AnySkirmishEncounter, AnySkirmishState, Unit
from fernstern.rules.skirmish.system import SkirmishActor
from fernstern.views.fights.play.drawer import Drawer
from fernstern.views.fights.play.system_views import Announcement, SystemViews, Words
from fernstern.views.fights.skirmish.board import SkirmishBoard
from fernstern.views.fights.skirmish.sheets import Joining, SceneSheet, SkirmishSheet
from fernstern.views.kit.following import follow
from fernstern.views.kit.forms.editor import FormEditor
from fernstern.views.kit.widgets.buttons import action, button
from fernstern.views.kit.widgets.fields import ChoiceField
from fernstern.views.kit.widgets.labels import ElidedLabel, set_tip
from fernstern.views.kit.widgets.layouts import column, row

AnyAction: TypeAlias = Action[Any, Any]


class _FormAnnouncement(Announcement[AnyAction]):
    """The action's own form, starting from the entries that the rules have filled in."""

    def __init__(self, action: AnyAction) -> None:
        super().__init__()
        self._offered = self._announced = action
        self._form = FormEditor(in_play=True)
        self._form.show_value(action)
        for field in self._form.findChildren(ChoiceField):
            # Nothing happens before the action is taken, and that must get what the field shows.
            field.commits = False
        self._form.proposed.connect(self._take)
        self.setLayout(column(self._form, margins=(10, 2, 0, 6)))

    def is_about(self, action: AnyAction) -> bool:
        return action == self._offered

    def applied_to(self, action: AnyAction) -> AnyAction:
        return self._announced

    def _take(self, action: AnyAction) -> None:
        self._announced = action
        self._form.show_value(action)
        self.changed.emit()


def _offer_turns(menu: QMenu, fights: FightModel, state: AnySkirmishState, unit: Unit[Any]) -> None:
    order = [id_ for id_ in state.order if state.unit(id_).active]
    for text, step in ((tr("Acts earlier"), -1), (tr("Acts later"), 1)):
        if unit.active and (place := order.index(unit.id) + step) in range(len(order)):
            menu.addAction(action(menu, text, partial(fights.give, Reorder(unit.id, order[place]))))


class _HeaderExtras(QWidget):
    def __init__(self, fights: FightModel, mechanics: AnyMechanics, drawer: Drawer) -> None:
        super().__init__()
        self.fights = fights
        self._mechanics = mechanics
        name, title = ElidedLabel(render(SYSTEMS[mechanics.id].name), "quiet"), tr("Scene and rules")
        set_tip(name, render(mechanics.credit))
        self._button = button(title, lambda: drawer.open(title, self._scene), "small")
        line = row(name, self._button, spacing=6)
        line.setStretchFactor(name, 1)
        self.setLayout(line)
        follow(self, self._refresh, fights.changed)

    @cached_property
    def _scene(self) -> SceneSheet:
        return SceneSheet(self.fights, self._mechanics)

    def _refresh(self) -> None:
        # During the opening rolls there is no fight to change yet.
        self._button.setEnabled(self.fights.model.campaign.fight is not None)


class SkirmishViews(SystemViews[AnySkirmishEncounter, AnySkirmishState, SkirmishActor, AnyAction]):
    words = Words(
        sheet=msg("Sheet"),
        join=msg("Add someone to the fight"),
        nobody_left=msg("Nobody is left in the fight."),
        on_ending=msg("The outcome goes into the logbook. Those on the roster keep their damage."),
        temperament=msg("The temperament is on the sheet."),
    )

    log_split = 48  # These results hold their working.

    def __init__(self, rules: str) -> None:
        self._mechanics = mechanics_of(rules)

    def board(self, fights: FightModel) -> SkirmishBoard:
        return SkirmishBoard(fights, self._mechanics)

    def header_extras(self, fights: FightModel, drawer: Drawer) -> QWidget:
        return _HeaderExtras(fights, self._mechanics, drawer)

    def sheet(self, fights: FightModel) -> SkirmishSheet:
        return SkirmishSheet(fights)

    def joining(self, fights: FightModel) -> Joining:
        return Joining(fights, self._mechanics)

    def fill_menu(self, menu: QMenu, fights: FightModel, state: AnySkirmishState, id_: str) -> None:
        def offer(text: str, checked: bool | None = None, **change: Any) -> None:
            menu.addAction(action(menu, text, partial(fights.give, PutUnit(id_, **change)), checked=checked))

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
        _offer_turns(menu, fights, state, unit)
        if roster_under(fights.model.campaign, state.rules) and not unit.member:
            adopt = Adopt(id_, Role.PARTY if state.side(unit.side).friendly else Role.OTHER)
            menu.addAction(action(menu, render(adopt.label), partial(fights.model.run, adopt)))
        if unit.active:
            offer(tr("Leave the fight"), fate=Fate.ESCAPED)
        else:
            offer(tr("Return to the fight"), fate=Fate.ACTIVE)

    def has_details(self, state: AnySkirmishState, actor: SkirmishActor, action: AnyAction) -> bool:
        return bool(entries(action))

    def announcement(
        self, campaign: Campaign, state: AnySkirmishState, actor: SkirmishActor, action: AnyAction
    ) -> Announcement[AnyAction]:
        return _FormAnnouncement(action)
