"""The controls for entries that hold a single value."""

from collections.abc import Callable
from typing import Any

from PySide6.QtCore import QSignalBlocker, Qt, Signal
from PySide6.QtGui import QMouseEvent
from PySide6.QtWidgets import QCheckBox, QLayout, QWidget

from fernstern.language import render, tr
from fernstern.rules.common.forms import LONGEST_TEXT, FormField, Note
from fernstern.rules.messages import BadInput
from fernstern.views.kit.widgets.fields import ChoiceField, TextField, WholeField
from fernstern.views.kit.widgets.labels import Label, set_tip
from fernstern.views.kit.widgets.layouts import column, row

_NARROW, _WIDE, _HEIGHT = 70, 140, 29
_ROOM_FOR_THE_ARROW = 42


def stand_in_marks(note: Note) -> list[QWidget]:
    if not note.stand_in:
        return []
    mark = Label(tr("stand-in"), "ours")
    mark.setFixedHeight(17)
    set_tip(mark, tr("The rule text lacks this. The usual value is ours, and yours to change."))
    return [mark]


def explanations(note: Note) -> list[QWidget]:
    return [Label(render(note.about), "fine", wrap=True)] if note.about else []


class Control(QWidget):
    """It shows only what it is given: a change is a proposal, until it comes back through `show_value`."""

    proposed = Signal(object, str)
    """The new value, and the path to what changed within it."""
    grown = Signal()

    def show_value(self, value: Any, anew: bool) -> None:
        """Half-typed text survives, unless the value is shown `anew`."""
        raise NotImplementedError

    def lay_out(self, entry: FormField, field: QWidget, *below: QWidget, beside: bool = True) -> None:
        line = row(Label(render(entry.name), wrap=True), *stand_in_marks(entry.note), spacing=6)
        line.setStretch(0, 1)
        if beside:
            line.addWidget(field)
        parts: list[QWidget | QLayout] = [line] if beside else [line, field]
        self.setLayout(column(*parts, *below, *explanations(entry.note), spacing=2))


class NumberControl(Control):
    def __init__(self, entry: FormField) -> None:
        super().__init__()
        self._field = field = WholeField(render(entry.name), entry.least, entry.most)
        long = max(entry.most, -entry.least) > 999
        field.setFixedSize(_NARROW + 34 * long, _HEIGHT)
        field.valueChanged.connect(lambda number: self.proposed.emit(number, ""))
        self.lay_out(entry, field)

    def show_value(self, value: int, anew: bool) -> None:
        if anew or value != self._field.value():
            with QSignalBlocker(self._field):
                self._field.setValue(value)


class ChoiceControl(Control):
    def __init__(self, entry: FormField) -> None:
        super().__init__()
        names = {choice: render(name) for choice, name in entry.names.items()}
        self._field = field = ChoiceField(render(entry.name), names)
        field.activated.connect(lambda: self.proposed.emit(field.choice, ""))
        field.setFixedHeight(_HEIGHT)
        longest = max(map(field.fontMetrics().horizontalAdvance, names.values()), default=0)
        if beside := longest + _ROOM_FOR_THE_ARROW <= _WIDE:
            field.setFixedWidth(_WIDE)
        self.lay_out(entry, field, beside=beside)

    def show_value(self, value: object, anew: bool) -> None:
        self._field.show_choice(value)


class CheckedText(Control):
    """Text that `check` rejects stays in the field to be mended, over the reason."""

    def __init__(self, name: str, longest: int, check: Callable[[str], object] | None = None) -> None:
        super().__init__()
        self._check, self._shown = check, ""
        self.field, self.problem = TextField(name), Label(role="bad", wrap=True)
        self.field.setMaxLength(longest)
        self.field.editingFinished.connect(self._finish)
        self.problem.hide()

    def show_value(self, value: str, anew: bool) -> None:
        changed, self._shown = value != self._shown, value
        if anew or changed or not self.field.isModified():
            self.problem.say("")
            if value != self.field.text():
                self.field.setText(value)
                self.field.setCursorPosition(0)

    def _finish(self) -> None:
        if not self.field.isModified():
            return
        text = self.field.text().strip()
        try:
            if self._check:
                self._check(text)
        except BadInput as problem:
            self.problem.say(render(problem.message))
        else:
            self.field.setModified(False)
            self.proposed.emit(text, "")


class TextControl(CheckedText):
    def __init__(self, entry: FormField) -> None:
        super().__init__(render(entry.name), LONGEST_TEXT, entry.check)
        self.field.setFixedSize(_WIDE, _HEIGHT)
        self.lay_out(entry, self.field, self.problem)


class Tick(Control):
    """A check box whose text wraps."""

    def __init__(self, name: str, note: Note) -> None:
        super().__init__()
        self._box = QCheckBox()
        self._box.setAccessibleName(name)
        self._box.setFixedWidth(20)
        self._box.clicked.connect(lambda ticked: self.proposed.emit(ticked, ""))
        line = row(self._box, Label(name, wrap=True), *stand_in_marks(note), spacing=4)
        line.setStretch(1, 1)
        below = (row(24, about, spacing=0) for about in explanations(note))
        self.setLayout(column(line, *below, spacing=0, margins=(0, 2, 0, 2)))

    def show_value(self, value: bool, anew: bool) -> None:
        self._box.setChecked(value)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if event.button() is Qt.MouseButton.LeftButton:
            self._box.setFocus()
            self._box.click()
