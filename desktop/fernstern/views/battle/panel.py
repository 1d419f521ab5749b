"""The side panel of a fight: whose turn it is, and what they can do."""

from functools import partial

from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QWidget

from fernstern.language import render, tr
from fernstern.models.battle import BattleModel
from fernstern.rules.fights import AnyFightState
from fernstern.rules.system import Actor
from fernstern.views.battle.actions import KEYS, ActionList
from fernstern.views.battle.initiative import ROW, InitiativeList
from fernstern.views.battle.part import BattlePart
from fernstern.views.battle.piloting import PilotsButton, SuggestionButton
from fernstern.views.battle.target import TargetField
from fernstern.views.widgets.buttons import button
from fernstern.views.widgets.labels import ElidedLabel, Label, heading, menu_text, set_role, set_tip
from fernstern.views.widgets.layouts import column, framed, row

_LEAST_ROWS = 3
_FOR_THE_ACTIONS = 410
_FOR_THE_TARGET = 170


class BattlePanel(BattlePart):
    """`page` gets the keyboard back whenever play moves on, so that no field swallows the next key."""

    def __init__(self, battles: BattleModel, page: QWidget) -> None:
        super().__init__(battles)
        self._page = page
        self._moment: tuple[str | None, bool] | None = None
        self.initiative, self.name = InitiativeList(battles), ElidedLabel(role="title")
        self.target = TargetField()
        self.target.activated.connect(lambda: battles.aim_at(self.target.choice))
        self.choices = ActionList(battles)
        self.round_over = Label(role="quiet", wrap=True)
        self.end_turn = button("", self._end_or_renew_turn)
        self.delay = button(tr("Delay"), self._delay)
        self.next_round = button(tr("Next round"), self._next_round)
        set_tip(self.delay, tr("Go last, or step in earlier with a click in the list."))
        set_tip(self.next_round, tr("Whoever has not acted yet passes."))
        for each in (self.end_turn, self.delay, self.next_round):
            each.setAutoDefault(True)
        self.suggestion, self.pilots = SuggestionButton(battles), PilotsButton(battles)
        self.target.setMinimumWidth(_FOR_THE_TARGET)
        who = row(self.name, self.target)
        who.setStretchFactor(self.name, 100)
        who.setStretchFactor(self.target, 1)
        self._turn = framed(column(who, self.suggestion, self.choices, spacing=6))
        self._buttons = framed(row(self.end_turn, self.delay, self.next_round, spacing=5))
        top = row(heading(tr("Initiative")), 8, self.pilots)
        top.setStretchFactor(self.pilots, 1)
        lines = column(top, self.initiative, self._turn, self.round_over, self._buttons, spacing=6)
        lines.setStretchFactor(self._turn, 1)
        lines.setStretchFactor(self.round_over, 1)
        self._body = framed(lines)
        self.setLayout(column(self._body, margins=(16, 10, 16, 6)))

        self._keys = [
            QShortcut(QKeySequence("Space"), self, self._move_on),
            QShortcut(QKeySequence(self.suggestion.key), self, battles.take_suggestion),
        ]
        self._pilots_key = QShortcut(QKeySequence(self.pilots.key), self, battles.let_pilots_play)
        self._keys += [
            QShortcut(QKeySequence(str(n + 1)), self, partial(self.choices.take, n)) for n in range(KEYS)
        ]
        for key in (*self._keys, self._pilots_key):
            key.setAutoRepeat(False)
        battles.changed.connect(self._follow_the_question)
        self._follow_the_question()

    def _follow_the_question(self) -> None:
        self._body.setVisible(self.battles.battle is not None)
        for key in self._keys:
            key.setEnabled(self.battles.can_act)
        self._pilots_key.setEnabled(self.battles.battle is not None)
        for part in (self._turn, self._buttons):
            part.setEnabled(self.battles.can_act)

    def refresh(self, battle: AnyFightState) -> None:
        battles, actor = self.battles, self.battles.actor
        self.initiative.refresh(battle)
        self.suggestion.refresh(battle)
        self.pilots.refresh(battle)
        self._fit_the_list()
        self._turn.setVisible(actor is not None)
        self.round_over.setVisible(actor is None)
        over = tr("Everyone has had their turn. Space starts the next round.")
        self.round_over.setText(over if battles.can_act else "")
        if actor is not None:
            self._show_turn(battle, actor)
        else:
            self.choices.deeds = []
        done = battles.actor_is_done
        self.end_turn.setText(menu_text(tr("Another turn") if done else tr("End turn")))
        set_tip(self.end_turn, "" if done else tr("Key: Space"))
        self.end_turn.setEnabled(actor is not None)
        self.delay.setVisible(battles.system.orders.delay is not None)
        self.delay.setEnabled(actor is not None and not done)
        set_role(self.end_turn, "primary" if actor and not done else "")
        set_role(self.next_round, "" if actor else "primary")

        before, self._moment = self._moment, (actor.id if actor else None, battles.can_act)
        if before != self._moment and battles.can_act and not self.initiative.hasFocus():
            self._page.setFocus()

    def _show_turn(self, battle: AnyFightState, actor: Actor) -> None:
        target, system = self.battles.target, self.battles.system
        self.name.setText(render(actor.name))
        set_tip(self.name, self.name.text())
        self.target.offer_targets(
            {
                enemy.id: (enemy.name, *map(render, system.bearing(battle, actor, enemy.id)))
                for enemy in self.battles.targets
            }
        )
        self.target.setVisible(target is not None)
        # The name takes what it needs, and the target the rest.
        needed = self.name.fontMetrics().horizontalAdvance(self.name.text()) + 4
        self.name.setMaximumWidth(needed if target else self.maximumWidth())
        if target is not None:
            self.target.show_choice(target.id)
            set_tip(
                self.target,
                tr("Target: {ship}. A click on the board picks another.", ship=self.target.currentText()),
            )
        self.choices.refresh(battle, actor)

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

    def _next_round(self) -> None:
        self.battles.give(self.battles.system.orders.next_round())

    def _move_on(self) -> None:
        battles, actor = self.battles, self.battles.actor
        if actor is None:
            self._next_round()
        elif battles.actor_is_done:
            battles.call_on(None)
        else:
            battles.give(battles.system.orders.end_turn(actor.id))

    def _end_or_renew_turn(self) -> None:
        battles, actor = self.battles, self.battles.actor
        if actor is not None and battles.actor_is_done:
            battles.give(battles.system.orders.another_turn(actor.id))
            battles.call_on(actor.id)
        else:
            self._move_on()

    def _delay(self) -> None:
        if (actor := self.battles.actor) and (delay := self.battles.system.orders.delay):
            self.battles.give(delay(actor.id))
            self.battles.call_on(None)
