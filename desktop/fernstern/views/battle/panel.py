"""The side panel of a fight: whose turn it is, and what they can do."""

from functools import partial

from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QWidget

from fernstern.language import ntr, render, tr
from fernstern.models.battle import BattleModel
from fernstern.rules.starslayers.combat.actors import Actor, turn_of
from fernstern.rules.starslayers.combat.overrides import RenewTurn
from fernstern.rules.starslayers.combat.roles import Role, role
from fernstern.rules.starslayers.combat.rounds import Delay, EndTurn, NextRound
from fernstern.rules.starslayers.combat.state import Battle, Craft
from fernstern.views.battle.actions import KEYS, ActionList
from fernstern.views.battle.initiative import ROW, InitiativeList
from fernstern.views.battle.part import BattlePart, joined
from fernstern.views.widgets.buttons import button
from fernstern.views.widgets.fields import ChoiceField
from fernstern.views.widgets.labels import ElidedLabel, Label, heading, menu_text, set_role, set_tip
from fernstern.views.widgets.layouts import column, framed, row

_LEAST_ROWS = 3
_FOR_THE_ACTIONS = 370


def _as_target(battle: Battle, craft: Craft, enemy: Craft) -> str:
    standing = {Role.HUNTER: tr("is the prey"), Role.HUNTED: tr("is the hunter"), Role.LEVEL: tr("is level")}
    clicks = ntr("{count} click", "{count} clicks", battle.distance(craft, enemy))
    return joined((enemy.name, clicks, standing.get(role(battle, craft, enemy), "")))


class BattlePanel(BattlePart):
    """`page` gets the keyboard back whenever play moves on, so that no field swallows the next key."""

    def __init__(self, battles: BattleModel, page: QWidget) -> None:
        super().__init__(battles)
        self._page = page
        self._moment: tuple[str | None, bool] | None = None
        self.initiative, self.name = InitiativeList(battles), ElidedLabel(role="title")
        self.target: ChoiceField[str] = ChoiceField(tr("Target"))
        self.target.setFixedWidth(204)
        self.target.activated.connect(lambda: battles.aim_at(self.target.choice))
        self.choices = ActionList(battles)
        self.round_over = Label(role="quiet", wrap=True)
        self.end_turn = button("", self._end_or_renew_turn)
        self.delay = button(tr("Delay"), self._delay)
        self.next_round = button(tr("Next round"), lambda: battles.give(NextRound()))
        set_tip(self.delay, tr("Go last, or step in earlier with a click in the list."))
        set_tip(self.next_round, tr("Whoever has not acted yet passes."))
        for each in (self.end_turn, self.delay, self.next_round):
            each.setAutoDefault(True)
        self._turn = framed(column(row(self.name, self.target), self.choices, spacing=6))
        self._buttons = framed(row(self.end_turn, self.delay, self.next_round, spacing=5))
        lines = column(
            heading(tr("Initiative")), self.initiative, self._turn, self.round_over, self._buttons, spacing=6
        )
        lines.setStretchFactor(self._turn, 1)
        lines.setStretchFactor(self.round_over, 1)
        self._body = framed(lines)
        self.setLayout(column(self._body, margins=(16, 10, 16, 6)))

        self._keys = [QShortcut(QKeySequence("Space"), self, self._move_on)]
        self._keys += [
            QShortcut(QKeySequence(str(n + 1)), self, partial(self.choices.take, n)) for n in range(KEYS)
        ]
        for key in self._keys:
            key.setAutoRepeat(False)
        battles.changed.connect(self._follow_the_question)
        self._follow_the_question()

    def _follow_the_question(self) -> None:
        self._body.setVisible(self.battles.battle is not None)
        for key in self._keys:
            key.setEnabled(self.battles.can_act)
        for part in (self._turn, self._buttons):
            part.setEnabled(self.battles.can_act)

    def refresh(self, battle: Battle) -> None:
        battles, actor = self.battles, self.battles.actor
        self.initiative.refresh(battle)
        self._fit_the_list()
        self._turn.setVisible(actor is not None)
        self.round_over.setVisible(actor is None)
        over = tr("Everyone has had their turn. Space starts the next round.")
        self.round_over.setText(over if battles.can_act else "")
        if actor is not None:
            self._show_turn(battle, actor)
        else:
            self.choices.deeds = []
        done = actor is not None and turn_of(battle, actor).done
        self.end_turn.setText(menu_text(tr("Another turn") if done else tr("End turn")))
        set_tip(self.end_turn, "" if done else tr("Key: Space"))
        self.end_turn.setEnabled(actor is not None)
        self.delay.setEnabled(actor is not None and not done)
        set_role(self.end_turn, "primary" if actor and not done else "")
        set_role(self.next_round, "" if actor else "primary")

        before, self._moment = self._moment, (actor.id if actor else None, battles.can_act)
        if before != self._moment and battles.can_act and not self.initiative.hasFocus():
            self._page.setFocus()

    def _show_turn(self, battle: Battle, actor: Actor) -> None:
        target, enemies = self.battles.target, battle.enemies(actor.craft)
        self.name.setText(render(actor.name))
        set_tip(self.name, self.name.text())
        self.target.offer({enemy.id: _as_target(battle, actor.craft, enemy) for enemy in enemies})
        self.target.setVisible(target is not None)
        if target is not None:
            self.target.show_choice(target.id)
            set_tip(
                self.target,
                tr("Target: {ship}. A click on the board picks another.", ship=self.target.currentText()),
            )
        self.choices.refresh(battle, actor, target.id if target else None)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit_the_list()

    def _fit_the_list(self) -> None:
        """The actions come first. The list gets the rows that are left."""
        rows = min(
            len(self.initiative.order.actors), max((self.height() - _FOR_THE_ACTIONS) // ROW, _LEAST_ROWS)
        )
        if (height := rows * ROW + 1) != self.initiative.maximumHeight():
            self.initiative.setMaximumHeight(height)
            self.initiative.setMinimumHeight(min(height, _LEAST_ROWS * ROW + 1))
            self.initiative.resize(self.initiative.width(), height)
            self.initiative.show_called()

    def _move_on(self) -> None:
        battle, actor = self.battles.battle, self.battles.actor
        if battle is None or actor is None:
            self.battles.give(NextRound())
        elif turn_of(battle, actor).done:
            self.battles.call_on(None)
        else:
            self.battles.give(EndTurn(actor.id))

    def _end_or_renew_turn(self) -> None:
        battle, actor = self.battles.battle, self.battles.actor
        if battle is not None and actor is not None and turn_of(battle, actor).done:
            self.battles.give(RenewTurn(actor.id))
            self.battles.call_on(actor.id)
        else:
            self._move_on()

    def _delay(self) -> None:
        if actor := self.battles.actor:
            self.battles.give(Delay(actor.id))
            self.battles.call_on(None)
