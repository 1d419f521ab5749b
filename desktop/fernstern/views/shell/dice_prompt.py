"""Asks for the roll or the decision that play is waiting for, without a dialog."""

import re
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QEvent, QRegularExpression, Qt
from PySide6.QtGui import QKeyEvent, QRegularExpressionValidator
from PySide6.QtWidgets import (
    QAbstractSpinBox,
    QApplication,
    QFrame,
    QLineEdit,
    QPushButton,
    QSizePolicy,
    QWidget,
)

from fernstern.campaign.play import chance_of, has_no_face_yet
from fernstern.language import formats, render, tr
from fernstern.language.values import working
from fernstern.models.campaign import CampaignModel
from fernstern.rules.dice.questions import Amount, Answer, Choice, Question, Roll, check_answer
from fernstern.rules.dice.throws import parse_faces
from fernstern.rules.messages import BadInput, msg
from fernstern.views.kit.following import follow
from fernstern.views.kit.keyed_list import KeyedList
from fernstern.views.kit.widgets.buttons import button, icon_button
from fernstern.views.kit.widgets.fields import TextField
from fernstern.views.kit.widgets.labels import Label, set_role, set_tip
from fernstern.views.kit.widgets.layouts import column, framed, row, scrolling

_ENTER = (Qt.Key.Key_Return, Qt.Key.Key_Enter)
_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Down: 1}
_FEW_OPTIONS, _OPTIONS_HEIGHT, _OPTIONS_GAP = 5, 196, 4


class _Option(NamedTuple):
    place: int
    text: str
    role: str
    outcome: str


class _FacesField(TextField):
    """Takes numbers and what stands between them. Letters are commands, and stay with their shortcuts."""

    def __init__(self) -> None:
        super().__init__(tr("Faces of the dice"))
        self.setValidator(QRegularExpressionValidator(QRegularExpression(r"[0-9 =,;:/+-]*"), self))

    def event(self, event: QEvent) -> bool:
        if event.type() == QEvent.Type.ShortcutOverride and isinstance(event, QKeyEvent):
            plain = not event.modifiers() & ~Qt.KeyboardModifier.ShiftModifier
            if plain and event.text().isalpha():
                return False
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        super().keyPressEvent(event)
        # Qt would pass this Enter on to the window, where it would settle the decision that follows the roll.
        if event.key() in _ENTER:
            event.accept()


class DicePrompt(QFrame):
    def __init__(self, model: CampaignModel, parent: QWidget) -> None:
        super().__init__(parent)
        set_role(self, "prompt")
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._model = model
        self._question: Question | None = None
        self._marked, self._stray_digits = 0, False
        self.title, self.working = Label(role="title", wrap=True), Label(role="quiet", wrap=True)
        self.faces = _FacesField()
        self.roll_button = button("", self._submit, "primary")
        self.cancel_button = icon_button("close", tr("Cancel the roll"), model.cancel_roll)
        self.problem = Label(role="bad", wrap=True)
        self._dice, options = framed(row(self.faces, self.roll_button)), column(spacing=_OPTIONS_GAP)
        self._options = KeyedList(options, self._option_button)
        self._choice = scrolling(options)
        self._choice.setSizePolicy(QSizePolicy.Policy.Preferred, QSizePolicy.Policy.Fixed)
        top = row(self.title, self.cancel_button)
        self.setLayout(
            column(top, self.working, self._dice, self._choice, self.problem, spacing=6, margins=10)
        )

        self.faces.returnPressed.connect(self._submit)
        self.faces.textChanged.connect(self._typed)
        self._follower = follow(self, self._refresh, model.changed, always=True)

    def _refresh(self) -> None:
        before, self._question = self._question, self._model.question
        question = self._question
        self.setVisible(question is not None)
        self.cancel_button.setVisible(self._model.campaign.pending is not None)
        # Two ships may be asked the same in turn.
        self.title.setText(render(prompt) if (prompt := self._model.prompt) else "")
        if question is None or question == before:
            return
        self._marked, self._stray_digits = 0, False
        self.working.say("")
        self.faces.setText("")
        self._typed()
        self._dice.setVisible(not isinstance(question, Choice))
        self._choice.setVisible(isinstance(question, Choice))
        if isinstance(question, Roll):
            self._ask_for_dice(question)
        elif isinstance(question, Amount):
            self._ask_for_amount(question)
        else:
            self._show_options(question)
        self.take_focus()

    def take_focus(self) -> None:
        (self if isinstance(self._question, Choice) else self.faces).setFocus()

    def _show_options(self, question: Choice) -> None:
        """A long list gets small buttons and scrolls, as a low window would squeeze its words away."""
        role = "small" if len(question.options) > _FEW_OPTIONS else ""
        outcomes = list(map(render, question.outcomes)) or [""] * len(question.options)
        self.working.say(outcomes[self._marked] or tr("Choose with ↑ ↓ and Enter, or click."))
        self._options.show(
            [
                _Option(n, render(text), "primary" if n == self._marked else role, outcomes[n])
                for n, text in enumerate(question.options)
            ]
        )
        for choice in self._options:
            choice.ensurePolished()
            choice.setFixedHeight(choice.sizeHint().height())
        heights = [choice.height() + _OPTIONS_GAP for choice in self._options]
        shown = min(sum(heights) - _OPTIONS_GAP, _OPTIONS_HEIGHT, self.window().height() // 3)
        self._choice.setFixedHeight(shown)
        self._choice.verticalScrollBar().setValue(sum(heights[: self._marked + 1]) - shown)

    def _option_button(self, option: _Option) -> QPushButton:
        choice = button(option.text, partial(self._model.answer, option=option.place), option.role)
        choice.setMinimumWidth(1)
        set_tip(choice, option.outcome)
        return choice

    def _ask_for_amount(self, question: Amount) -> None:
        self.working.say(tr("The rules leave this to you."))
        self.faces.setPlaceholderText(tr("Type a number, or press Enter for {usual}", usual=question.usual))
        set_tip(self.faces, "")

    def _ask_for_dice(self, roll: Roll) -> None:
        self.faces.setPlaceholderText(
            tr("Type {count} d{sides}, or press Enter", count=roll.count, sides=roll.sides)
        )
        set_tip(self.faces, "")
        lines = [render(roll.working)] if roll.working else []
        if roll.total is not None and roll.total.bonus:
            lines.append(tr("Or type = and the total, including the {bonus:signed}.", bonus=roll.total.bonus))
        elif roll.total is not None:
            lines.append(tr("Or type = and the total."))
        self.working.say("\n".join(lines))
        if roll.value is not None and (share := chance_of(roll)) is not None:
            against = tr("Against {total}: {terms}", total=roll.value.total, terms=working(roll.value, "  "))
            chance = tr("Chance: {chance}", chance=formats.percent(share))
            self.working.say(f"{against}\n{chance}")
            set_tip(self.faces, tr("For a final result instead of the faces, type =14. A failure is =0."))

    def take_key(self, event: QKeyEvent) -> bool:
        """Enter, Esc and digits belong to the question, wherever the GM has clicked since it was asked."""
        question, key, focused = self._question, event.key(), QApplication.focusWidget()
        dice, escape = event.text().isdecimal() or event.text() == "=", key == Qt.Key.Key_Escape
        steps = isinstance(question, Choice) and key in _STEPS
        if question is None or not (dice or escape or steps or key in _ENTER):
            return False
        if focused is not self.faces and isinstance(focused, QAbstractSpinBox | QLineEdit):
            # This key has finished a field. It must not throw or cancel a player's dice as well.
            self.take_focus()
        elif escape:
            self._back_out()
        elif isinstance(question, Choice):
            self._decide(question, key, dice=dice)
        elif focused is not self.faces:
            self.faces.setFocus()
            self.faces.keyPressEvent(event)
        return True

    def _decide(self, question: Choice, key: int, *, dice: bool) -> None:
        """A die that is typed too early decides nothing, and nor does the Enter after it."""
        after_dice, self._stray_digits = self._stray_digits, dice
        if dice:
            self.problem.say(tr("This is a decision, not a roll."))
        elif key in _STEPS:
            self.problem.say("")
            self._marked = (self._marked + _STEPS[key]) % len(question.options)
            self._show_options(question)
        elif not after_dice:
            self._model.answer(option=self._marked)

    def _back_out(self) -> None:
        pending = self._model.campaign.pending
        if self.faces.text():
            self.faces.setText("")
        elif pending is not None and has_no_face_yet(pending):
            self._model.cancel_roll()
        elif pending is not None:
            self.problem.say(tr("Dice have already fallen. Undo takes them back, and × cancels it all."))

    def _typed(self) -> None:
        self.problem.say("")
        if isinstance(self._question, Amount):
            self.roll_button.setText(tr("OK"))
        else:
            self.roll_button.setText(tr("Take these") if self.faces.text().strip() else tr("Roll"))

    def _submit(self) -> None:
        question, typed = self._question, self.faces.text().strip()
        if question is None or isinstance(question, Choice):
            return
        try:
            numbers, result = _read(question, typed)
        except BadInput as error:
            self.problem.say(render(error.message))
            self.faces.selectAll()
            return
        self._question = None
        self._model.answer(numbers or None, result=result)
        self._follower.request()


def _read(question: Roll | Amount, typed: str) -> tuple[tuple[int, ...], int | None]:
    """The numbers that were typed, or else a final result or total."""
    if not typed:
        return (), None
    if isinstance(question, Amount):
        amount = int(typed) if re.fullmatch(r"[+-]?\d{1,9}", typed) else None
        check_answer(question, Answer(question.key, amount=amount))
        return (amount or 0,), None
    # A pool of small dice needs no spaces. With only two dice, that could be meant as their sum.
    if question.sides < 10 and len(typed) == question.count > 2 and typed.isdecimal():
        typed = " ".join(typed)
    numbers = parse_faces(typed.removeprefix("=") if question.results else typed)
    if question.total and len(numbers) == 1 < question.count and not typed.startswith("="):
        raise BadInput(
            msg("Type all {dice} faces, or ={total} for a total.", dice=question.count, total=typed)
        )
    is_result = typed.startswith("=") and len(numbers) == 1
    given = Answer(question.key, result=numbers[0]) if is_result else Answer(question.key, numbers)
    check_answer(question, given)
    return given.faces, given.result
