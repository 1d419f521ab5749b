"""The side panel of a fight: whose turn it is, and what they can do."""

from functools import partial
from string import ascii_uppercase, digits
from typing import Protocol

from PySide6.QtCore import QDeadlineTimer
from PySide6.QtGui import QKeySequence, QResizeEvent, QShortcut
from PySide6.QtWidgets import QWidget

from fernstern.language import render, tr
from fernstern.models.fights.autoplay import Autoplay
from fernstern.models.fights.fight import FightModel
from fernstern.models.settings import Settings
from fernstern.rules.fights.state import AnyFightState
from fernstern.rules.fights.system import Actor
from fernstern.rules.messages import msg
from fernstern.views.fights.play.actions import ActionList
from fernstern.views.fights.play.initiative import ROW, InitiativeList
from fernstern.views.fights.play.piloting import AutoplayBox, PilotsButton, SuggestionButton
from fernstern.views.fights.play.system_views import AnySystemViews
from fernstern.views.fights.play.target import TargetField
from fernstern.views.kit.following import follow_value, listen
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.labels import ElidedLabel, Label, heading, menu_text, set_role, set_tip
from fernstern.views.kit.widgets.layouts import column, framed, row

_USUAL_ROWS = 3
_AROUND_THE_LISTS, _FOR_THE_ACTIONS, _FOR_THE_REASONS = 152, 258, 40
_FOR_THE_TARGET = 170
_LOW = 260
_BETWEEN_FACES_MS = 2000


class PanelPage(Protocol):
    """What the panel needs of the page beside it."""

    def system_views(self) -> AnySystemViews: ...

    def setFocus(self) -> None:
        """The page gets the keyboard back whenever play moves on, so that no field swallows the next key."""


class FightPanel(QWidget):
    def __init__(self, fights: FightModel, page: PanelPage, settings: Settings) -> None:
        super().__init__()
        self.fights = fights
        self._page = page
        self._moment: tuple[str | None, bool] | None = None
        self._stray_dice = QDeadlineTimer(0)
        self.initiative, self.name = InitiativeList(fights), ElidedLabel(role="title")
        self.target = TargetField()
        self.target.activated.connect(lambda: fights.aim_at(self.target.choice))
        self.choices = ActionList(fights, page.system_views)
        self.round_over = Label(role="quiet", wrap=True)
        self.play_turn = button(tr("Play"), fights.play_turn, "primary")
        set_tip(self.play_turn, tr("The automatic pilot plays this turn.") + "\n" + tr("Key: Space"))
        self.end_turn = button("", self._end_or_renew_turn)
        self.delay = button(tr("Delay"), self._delay)
        self.next_round = button(tr("Next round"), self._next_round)
        set_tip(self.delay, tr("Go last, or step in earlier with a click in the list."))
        set_tip(self.next_round, tr("Whoever has not acted yet passes."))
        for each in (self.play_turn, self.end_turn, self.delay, self.next_round):
            each.setAutoDefault(True)
            each.setStyleSheet("QPushButton { padding: 5px 4px; }")
        self.suggestion, self.pilots = SuggestionButton(fights), PilotsButton(fights)
        self.at_once = AutoplayBox(Autoplay(fights, settings, self))
        self.target.setMinimumWidth(_FOR_THE_TARGET)
        who = row(self.name, self.target)
        who.setStretchFactor(self.name, 100)
        who.setStretchFactor(self.target, 1)
        self._turn = framed(column(who, self.suggestion, self.choices, spacing=6))
        self._buttons = framed(row(self.play_turn, self.end_turn, self.delay, self.next_round, spacing=5))
        top = row(heading(tr("Initiative")), self.pilots, self.at_once)
        top.setStretchFactor(self.pilots, 1)
        lines = column(top, self.initiative, self._turn, self.round_over, self._buttons, spacing=6)
        lines.setStretchFactor(self._turn, 1)
        lines.setStretchFactor(self.round_over, 1)
        self._body = framed(lines)
        self.setLayout(column(self._body, margins=(16, 10, 16, 6)))

        # These two and the digits belong to the dice prompt while that asks something.
        self._turn_keys = [
            QShortcut(QKeySequence("Space"), self, self._move_on),
            QShortcut(QKeySequence("Shift+Space"), self, self._pass),
            *(QShortcut(QKeySequence(key), self, self._refuse_dice) for key in digits + "="),
        ]
        letters = (shift + letter for shift in ("", "Shift+") for letter in ascii_uppercase)
        self._letters = [QShortcut(QKeySequence(key), self, partial(self._press, key)) for key in letters]
        for key in (*self._turn_keys, *self._letters):
            key.setAutoRepeat(False)
        self._enable_controls()
        listen(self, fights.changed, self._enable_controls)
        follow_value(self, lambda: fights.state, self._refresh, fights.changed)

    def _enable_controls(self) -> None:
        self._body.setVisible(self.fights.state is not None)
        for key in self._turn_keys:
            key.setEnabled(self.fights.can_act)
        for key in self._letters:
            key.setEnabled(self.fights.state is not None)
        for part in (self._turn, self._buttons):
            part.setEnabled(self.fights.can_act)

    def _refresh(self, state: AnyFightState) -> None:
        fights, actor = self.fights, self.fights.actor
        self.initiative.refresh(state)
        self.suggestion.refresh(state, self._page.system_views().words)
        self.pilots.refresh(state)
        over = tr("Everyone has had their turn. Space starts the next round.")
        self.round_over.setText(over if fights.can_act else "")
        if actor is not None:
            self._show_turn(state, actor)
        else:
            self.choices.listed = []
        self._fit()
        done, automatic = fights.actor_is_done, fights.actor_is_automatic
        self.play_turn.setVisible(automatic)
        self.end_turn.setText(menu_text(tr("Another turn") if done else tr("End turn")))
        set_tip(self.end_turn, "" if done else tr("Key: Shift+Space") if automatic else tr("Key: Space"))
        self.end_turn.setEnabled(actor is not None)
        self.delay.setVisible(fights.system.orders.delay is not None)
        self.delay.setEnabled(actor is not None and not done)
        set_role(self.end_turn, "primary" if actor and not (done or automatic) else "")
        set_role(self.next_round, "" if actor else "primary")

        before, self._moment = self._moment, (actor.id if actor else None, fights.can_act)
        if before != self._moment and fights.can_act and not self.initiative.hasFocus():
            self._page.setFocus()

    def _show_turn(self, state: AnyFightState, actor: Actor) -> None:
        target, system = self.fights.target, self.fights.system
        self.name.setText(render(actor.name))
        set_tip(self.name, self.name.text())
        self.target.offer_targets(
            {
                enemy.id: (enemy.name, *map(render, system.bearing(state, actor, enemy.id)))
                for enemy in self.fights.targets
            }
        )
        self.target.setVisible(target is not None)
        # The name takes what it needs, and the target the rest.
        needed = self.name.fontMetrics().horizontalAdvance(self.name.text()) + 4
        self.name.setMaximumWidth(needed if target else self.maximumWidth())
        if target is not None:
            self.target.show_value(target.id)
            set_tip(
                self.target,
                tr("Target: {ship}. A click on the board picks another.", ship=self.target.currentText()),
            )
        self.choices.refresh(state, actor)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._fit()

    def _fit(self) -> None:
        """In a low window, what cannot be used now makes way for the dice prompt."""
        roomy = self.fights.can_act or self.height() >= _LOW
        self._buttons.setVisible(roomy)
        self._turn.setVisible(roomy and self.fights.actor is not None)
        self.round_over.setVisible(self._turn.isHidden())
        self._fit_the_list()

    def _fit_the_list(self) -> None:
        """Gives the initiative list the height that the actions leave."""
        room, choices = self.height() - _AROUND_THE_LISTS, self.choices
        at_ease = (room - max(choices.wanted_height + _FOR_THE_REASONS, _FOR_THE_ACTIONS)) // ROW
        at_need = min((room - choices.least_height) // ROW, _USUAL_ROWS)
        rows = min(len(self.initiative.order.rows), max(at_ease, at_need, 1))
        if (height := rows * ROW + 1) != self.initiative.maximumHeight():
            self.initiative.setMaximumHeight(height)
            self.initiative.setMinimumHeight(min(height, ROW + 1))
            self.initiative.resize(self.initiative.width(), height)
            self.initiative.show_called()

    def _next_round(self) -> None:
        self.fights.give(self.fights.system.orders.next_round())

    def _press(self, key: str) -> None:
        fights, self._stray_dice = self.fights, QDeadlineTimer(0)
        if key == self.pilots.key:
            fights.let_pilots_play()
        elif not fights.can_act:
            fights.refuse(msg("Finish or cancel the open roll first."))
        elif key == self.suggestion.key:
            fights.take_suggestion()
        else:
            self.choices.press(key)

    def _refuse_dice(self) -> None:
        # The Enter that follows a die must not press a button either.
        self._page.setFocus()
        self._stray_dice = QDeadlineTimer(_BETWEEN_FACES_MS)
        self.fights.refuse(msg("No roll is open. First take an action, with its letter or a click."))

    def _move_on(self) -> None:
        if not self._stray_dice.hasExpired():
            # This space stands between two faces.
            self._stray_dice = QDeadlineTimer(0)
        elif self.fights.actor_is_automatic:
            self.fights.play_turn()
        else:
            self._pass()

    def _pass(self) -> None:
        fights, actor = self.fights, self.fights.actor
        if actor is None:
            self._next_round()
        elif fights.actor_is_done:
            fights.call_on(None)
        else:
            fights.give(fights.system.orders.end_turn(actor.id))

    def _end_or_renew_turn(self) -> None:
        fights, actor = self.fights, self.fights.actor
        if actor is not None and fights.actor_is_done:
            fights.give(fights.system.orders.another_turn(actor.id))
            fights.call_on(actor.id)
        else:
            self._pass()

    def _delay(self) -> None:
        if (actor := self.fights.actor) and (delay := self.fights.system.orders.delay):
            self.fights.give(delay(actor.id))
            self.fights.call_on(None)
