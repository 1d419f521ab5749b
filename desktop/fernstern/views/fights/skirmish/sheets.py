"""The GM's overrides in the drawer: a unit's sheet, the scene, and newcomers."""

from typing import Any

from attrs import evolve
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QCheckBox, QWidget

from fernstern.campaign.roster import roster_under
from fernstern.language import render, tr
from fernstern.models.fights.fight import FightModel
from fernstern.rules.skirmish.orders import AnyMechanics, Enlist, PutScene, PutSheet, PutUnit
from fernstern.rules.skirmish.roster import Member, recruit
from fernstern.rules.skirmish.state import AnySkirmishState, SkirmishState, Unit
from fernstern.views.fights.play.system_views import UnitSheet
from fernstern.views.fights.skirmish.encounter.templates import Recruits
from fernstern.views.fights.skirmish.encounter.unit_form import UnitForm
from fernstern.views.kit.following import follow_value
from fernstern.views.kit.forms.editor import FormEditor
from fernstern.views.kit.widgets.fields import ChoiceField
from fernstern.views.kit.widgets.labels import Label
from fernstern.views.kit.widgets.layouts import STRETCH, column, row, scrolling

_MARGINS = (12, 4, 8, 12)


def _skirmish(fights: FightModel) -> AnySkirmishState | None:
    return fights.settled if isinstance(fights.settled, SkirmishState) else None


def _settled(fights: FightModel) -> AnySkirmishState:
    assert isinstance(fights.settled, SkirmishState)
    return fights.settled


class SkirmishSheet(UnitSheet):
    def __init__(self, fights: FightModel) -> None:
        super().__init__(fights)
        self._id: str | None = None
        self._chooser: ChoiceField[str] = ChoiceField(tr("Participant"))
        self._chooser.activated.connect(lambda: self.show_unit(self._chooser.choice))
        self._form = UnitForm()
        self._form.proposed.connect(self._change)
        form = scrolling(column(self._form, STRETCH, margins=_MARGINS))
        self.setLayout(column(row(self._chooser, margins=(12, 4, 12, 0)), form))

    def show_unit(self, id_: str | None) -> None:
        # A field hands over what was typed when it loses the keyboard.
        if (field := self.focusWidget()) and field is not self._chooser:
            field.clearFocus()
        self._id = id_
        self.refresh(_settled(self.fights))

    def refresh(self, state: AnySkirmishState) -> None:
        state = _settled(self.fights)
        unit = state.by_id.get(self._id or "", state.units[0])
        self._chooser.offer({each.id: f"{each.name} · {state.side(each.side).name}" for each in state.units})
        self._chooser.show_value(unit.id)
        self._form.show_unit(unit)

    def _change(self, unit: Unit[Any], path: str) -> None:
        key = path.partition(".")[0]
        order = (
            PutSheet(unit.id, unit.sheet) if key == "sheet" else PutUnit(unit.id, **{key: getattr(unit, key)})
        )
        self.fights.give(order, f"unit {unit.id} {path}")


class SceneSheet(QWidget):
    def __init__(self, fights: FightModel, mechanics: AnyMechanics) -> None:
        super().__init__()
        self._form = FormEditor(in_play=True)
        self._form.proposed.connect(lambda scene, path: fights.give(PutScene(scene), f"scene {path}"))
        credit = Label(render(mechanics.credit), "fine", wrap=True)
        self.setLayout(column(scrolling(column(self._form, 8, credit, STRETCH, margins=_MARGINS))))
        follow_value(self, lambda: _skirmish(fights), self._refresh, fights.changed)

    def _refresh(self, state: AnySkirmishState) -> None:
        self._form.show_value(state.scene)


class Joining(QWidget):
    def __init__(self, fights: FightModel, mechanics: AnyMechanics) -> None:
        super().__init__()
        self.fights = fights
        self._mechanics = mechanics
        self._side: ChoiceField[str] = ChoiceField(tr("Side"))
        self._hidden = QCheckBox(tr("Hidden"))
        self._hidden.setAccessibleName(self._hidden.text())
        self._hidden.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._news = Label(role="quiet", wrap=True)
        terms = row(self._side, self._hidden, spacing=6)
        terms.setStretch(0, 1)
        self._recruits = Recruits(mechanics)
        self._recruits.picked.connect(self._join)
        self.setLayout(column(terms, self._recruits, self._news, spacing=6, margins=_MARGINS))
        follow_value(self, lambda: _skirmish(fights), self._refresh, fights.changed)

    def _refresh(self, state: AnySkirmishState) -> None:
        self._news.say("")
        if state.rules == self._mechanics.id:
            self._recruits.show_recruits(roster_under(self.fights.model.campaign, state.rules), state)
        self._side.offer({side.id: side.name for side in sorted(state.sides, key=lambda side: side.friendly)})

    def _join(self, member: Member) -> None:
        unit = recruit(self._mechanics, _settled(self.fights), member, self._side.choice)
        if self.fights.give(Enlist(evolve(unit, hidden=self._hidden.isChecked()))):
            self._news.say(tr("Joined: {ships}.", ships=_settled(self.fights).unit(unit.id).name))
