"""Input fields, each with a name for screen readers.

All but the bare `TextField` are controls for a `Form`: they have `show_value`, and signal `proposed`.
"""

from collections.abc import Callable, Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt, QTimer, Signal
from PySide6.QtGui import QColor, QFocusEvent, QHideEvent, QKeyEvent, QKeySequence, QWheelEvent
from PySide6.QtWidgets import (
    QCheckBox,
    QComboBox,
    QDoubleSpinBox,
    QLineEdit,
    QPlainTextEdit,
    QSpinBox,
    QWidget,
)

from fernstern.language import formats, render, tr
from fernstern.rules.messages import BadInput
from fernstern.views.kit.widgets.labels import menu_text

T = TypeVar("T")

_PAUSE_MS = 700


def _claims_undo(event: QEvent) -> bool:
    if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
        return False
    return event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo)


def _claims_letter(event: QEvent) -> bool:
    if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
        return False
    return event.text().isalpha() and not event.modifiers() & ~Qt.KeyboardModifier.ShiftModifier


class TextField(QLineEdit):
    """Keeps Ctrl+Z for itself only while there is typing to take back."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)

    def event(self, event: QEvent) -> bool:
        if _claims_undo(event) and not (self.isModified() and self.isUndoAvailable()):
            return False
        return super().event(event)


class LineField(TextField):
    """Proposes its text on Enter or on leaving. Esc takes the typing back.

    Text that `check` rejects stays in the field to be mended.
    """

    proposed = Signal(object, str)
    rejected = Signal(str)
    """The reason, or nothing once it no longer holds."""
    finished = Signal()
    """Enter or Esc: the keyboard may go elsewhere."""

    def __init__(self, name: str, check: Callable[[str], object] = lambda text: None) -> None:
        super().__init__(name)
        self._check, self._shown = check, ""
        self.editingFinished.connect(self._propose)
        self.returnPressed.connect(self.finished)

    def show_value(self, value: str, anew: bool = False) -> None:
        changed, self._shown = value != self._shown, value
        if anew or changed or not self.isModified():
            self.rejected.emit("")
            if value != self.text():
                self.setText(value)
                if self.fontMetrics().horizontalAdvance(value) > self.width():
                    self.setCursorPosition(0)

    def _propose(self) -> None:
        if not self.isModified():
            return
        try:
            self._check(text := self.text().strip())
        except BadInput as problem:
            self.rejected.emit(render(problem.message))
        else:
            self.setModified(False)
            self.proposed.emit(text, "")

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if event.key() == Qt.Key.Key_Escape:
            event.setAccepted(self.isModified())
            self.show_value(self._shown, anew=True)
            self.finished.emit()
        else:
            super().keyPressEvent(event)


class DiceCodeField(LineField):
    """Shows a code with the reader's letter for a die, whichever one was typed."""

    def show_value(self, value: str, anew: bool = False) -> None:
        super().show_value(formats.dice(value), anew)


class NotesField(QPlainTextEdit):
    """Proposes its text at each pause in the typing, so that it is saved."""

    proposed = Signal(object, str)

    def __init__(self, name: str, height: int | None = 72) -> None:
        """Without a `height`, it takes the room there is."""
        super().__init__()
        self.setAccessibleName(name)
        self.setPlaceholderText(tr("Notes, for your eyes only"))
        self.setTabChangesFocus(True)
        if height is not None:
            self.setFixedHeight(height)
        self._pause = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._pause.timeout.connect(lambda: self.proposed.emit(self.toPlainText(), ""))
        self.textChanged.connect(self._pause.start)

    def show_value(self, value: str, anew: bool = False) -> None:
        if (anew or not self._pause.isActive()) and value != self.toPlainText():
            self.setPlainText(value)
            self._pause.stop()

    def propose_now(self) -> None:
        if self._pause.isActive():
            self._pause.stop()
            self.proposed.emit(self.toPlainText(), "")

    def event(self, event: QEvent) -> bool:
        # With no typing to take back, Ctrl+Z belongs to the campaign.
        return not (_claims_undo(event) and not self.document().isUndoAvailable()) and super().event(event)

    def focusOutEvent(self, event: QFocusEvent) -> None:
        self.propose_now()
        super().focusOutEvent(event)

    def hideEvent(self, event: QHideEvent) -> None:
        self.propose_now()


class FlagField(QCheckBox):
    proposed = Signal(object, str)

    def __init__(self, name: str, *, labelled: bool = True) -> None:
        super().__init__(menu_text(name) if labelled else "")
        self.setAccessibleName(name)
        self.clicked.connect(lambda: self.proposed.emit(self.isChecked(), ""))

    def show_value(self, value: bool, anew: bool = False) -> None:
        self.setChecked(value)


class _Calmer(QObject):
    """A field in a scrolling form must not change under a passing wheel, nor keep Ctrl+Z to itself."""

    def eventFilter(self, field: QObject, event: QEvent) -> bool:
        passing_wheel = event.type() == QEvent.Type.Wheel and not field.property("focus")
        if passing_wheel or _claims_undo(event):
            event.ignore()
            return True
        return False


class WholeField(QSpinBox):
    """`valueChanged` comes when the number is complete, not with every digit."""

    proposed = Signal(object, str)

    def __init__(self, name: str, least: int, most: int, unit: str = "") -> None:
        super().__init__()
        _prepare(self, name)
        self.setKeyboardTracking(False)
        self.setRange(least, most)
        self.setSuffix(unit)
        self.setGroupSeparatorShown(bool(unit))
        self.valueChanged.connect(lambda number: self.proposed.emit(number, ""))

    def show_value(self, value: int, anew: bool = False) -> None:
        if anew or value != self.value():
            with QSignalBlocker(self):
                self.setValue(value)


class DaysField(WholeField):
    """A number of days, whose unit agrees with it."""

    def __init__(self, name: str, least: int, most: int) -> None:
        super().__init__(name, least, most)
        self.valueChanged.connect(self._name_unit)
        self._name_unit()

    def show_value(self, value: int, anew: bool = False) -> None:
        super().show_value(value, anew)
        self._name_unit()

    def _name_unit(self) -> None:
        if (unit := formats.day_pattern(self.value()).format(n="")) != self.suffix():
            self.setSuffix(unit)


class TenthsField(QDoubleSpinBox):
    """A number with one decimal, read and set in tenths."""

    proposed = Signal(object, str)

    def __init__(self, name: str, least: int, most: int, unit: str = "") -> None:
        super().__init__()
        _prepare(self, name)
        self.setKeyboardTracking(False)
        self.setDecimals(1)
        self.setRange(least / 10, most / 10)
        self.setSuffix(unit)
        self.valueChanged.connect(lambda: self.proposed.emit(self.tenths, ""))

    @property
    def tenths(self) -> int:
        return round(self.value() * 10)

    def show_value(self, value: int, anew: bool = False) -> None:
        if anew or value != self.tenths:
            with QSignalBlocker(self):
                self.setValue(value / 10)


class ChoiceField(QComboBox, Generic[T]):
    """A drop-down list. `activated` comes with each of the user's steps, for a choice that only shows things.

    One that `commits` has consequences, and is taken from `proposed`. That skips the steps on the way: it
    comes with a pick in the list, with Enter, or on leaving the field. Esc takes the steps back.
    """

    proposed = Signal(object, str)

    def __init__(self, name: str, choices: Mapping[T, str] | None = None, *, commits: bool = False) -> None:
        self.commits = commits
        super().__init__()
        _prepare(self, name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(6)
        self._choices: dict[T, str] = {}
        self._settled = 0
        self._stepping = self._undecided = False
        self.offer(choices or {})
        self.activated.connect(self._take_step)

    def offer(self, choices: Mapping[T, str]) -> None:
        """Keeps the choice if it is still among them."""
        if list(choices.items()) != list(self._choices.items()):
            self._take_back()
            kept = [self.choice] if self._choices else []
            self._choices = dict(choices)
            self.clear()
            self.addItems(list(choices.values()))
            self._settled = self.currentIndex()
            for choice in kept:
                self.show_value(choice)

    @property
    def choice(self) -> T:
        return list(self._choices)[self.currentIndex()]

    def show_value(self, value: T, anew: bool = False) -> None:
        if value in self._choices:
            place = list(self._choices).index(value)
            if anew or place != self._settled or not self.is_undecided:
                self._settle(place)

    def _settle(self, place: int) -> None:
        self._settled = place
        self._show_undecided(False)
        self.setCurrentIndex(place)

    @property
    def is_undecided(self) -> bool:
        """Whether it shows a step that has not been proposed yet. It is in italics then."""
        return self._undecided

    def _show_undecided(self, undecided: bool) -> None:
        if undecided != self._undecided:
            self._undecided = undecided
            font = self.font()
            font.setItalic(undecided)
            self.setFont(font)

    def _take_step(self) -> None:
        if self._stepping and self.commits:
            self._show_undecided(self.currentIndex() != self._settled)
        else:
            self._propose()

    def _propose(self) -> None:
        self._settle(self.currentIndex())
        self.proposed.emit(self.choice, "")

    def _take_back(self) -> None:
        if self.is_undecided:
            self._settle(self._settled)

    def event(self, event: QEvent) -> bool:
        # A name that is typed to pick it must not work the window's one-letter keys.
        if self.commits and _claims_letter(event):
            event.accept()
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if self._undecided and event.key() == Qt.Key.Key_Escape:
            self._take_back()
        elif self._undecided and event.key() in (Qt.Key.Key_Return, Qt.Key.Key_Enter):
            self._propose()
        else:
            self._stepping = True
            super().keyPressEvent(event)
            self._stepping = False

    def wheelEvent(self, event: QWheelEvent) -> None:
        self._stepping = True
        super().wheelEvent(event)
        self._stepping = False

    def focusOutEvent(self, event: QFocusEvent) -> None:
        super().focusOutEvent(event)
        if self.is_undecided and not self.view().isVisible():
            self._propose()


class ColourField(ChoiceField[str]):
    def __init__(self) -> None:
        super().__init__(tr("Colour"), commits=True)

    def show_value(self, value: str, anew: bool = False) -> None:
        named = {
            "": tr("Automatic"),
            "#f2647c": tr("Red"),
            "#ff9e64": tr("Orange"),
            "#f4c152": tr("Yellow"),
            "#5ddc9a": tr("Green"),
            "#3fcfb0": tr("Turquoise"),
            "#5b9cf5": tr("Blue"),
            "#a78bfa": tr("Violet"),
            "#f78fb3": tr("Pink"),
        }
        choices = {**named, value: named.get(value, value)}
        self.offer(choices)
        for index, each in enumerate(choices):
            if each:
                self.setItemData(index, QColor(each), Qt.ItemDataRole.DecorationRole)
        super().show_value(value)


def _prepare(field: QWidget, name: str) -> None:
    field.setAccessibleName(name)
    field.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    field.installEventFilter(_Calmer(field))
