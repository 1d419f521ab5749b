"""Input fields, each with a name for screen readers."""

from collections.abc import Mapping
from typing import Generic, TypeVar

from PySide6.QtCore import QEvent, QObject, QSignalBlocker, Qt
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QComboBox, QDoubleSpinBox, QLineEdit, QSpinBox, QWidget

T = TypeVar("T")


def _claims_undo(event: QEvent) -> bool:
    if event.type() != QEvent.Type.ShortcutOverride or not isinstance(event, QKeyEvent):
        return False
    return event.matches(QKeySequence.StandardKey.Undo) or event.matches(QKeySequence.StandardKey.Redo)


class TextField(QLineEdit):
    """Keeps Ctrl+Z for itself only while there is typing to take back."""

    def __init__(self, name: str) -> None:
        super().__init__()
        self.setAccessibleName(name)

    def event(self, event: QEvent) -> bool:
        if _claims_undo(event) and not (self.isModified() and self.isUndoAvailable()):
            return False
        return super().event(event)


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

    def __init__(self, name: str, least: int, most: int, unit: str = "") -> None:
        super().__init__()
        _prepare(self, name)
        self.setKeyboardTracking(False)
        self.setRange(least, most)
        self.setSuffix(unit)

    def show_value(self, value: int) -> None:
        if value != self.value():
            with QSignalBlocker(self):
                self.setValue(value)


class TenthsField(QDoubleSpinBox):
    """A number with one decimal, read and set in tenths."""

    def __init__(self, name: str, least: int, most: int, unit: str = "") -> None:
        super().__init__()
        _prepare(self, name)
        self.setKeyboardTracking(False)
        self.setDecimals(1)
        self.setRange(least / 10, most / 10)
        self.setSuffix(unit)

    @property
    def tenths(self) -> int:
        return round(self.value() * 10)

    def show_tenths(self, tenths: int) -> None:
        if tenths != self.tenths:
            with QSignalBlocker(self):
                self.setValue(tenths / 10)


class ChoiceField(QComboBox, Generic[T]):
    """Listen to `activated`, which only the user causes."""

    def __init__(self, name: str, choices: Mapping[T, str] | None = None) -> None:
        super().__init__()
        _prepare(self, name)
        self.setSizeAdjustPolicy(QComboBox.SizeAdjustPolicy.AdjustToMinimumContentsLengthWithIcon)
        self.setMinimumContentsLength(6)
        self._choices: dict[T, str] = {}
        self.offer(choices or {})

    def offer(self, choices: Mapping[T, str]) -> None:
        """Keeps the choice if it is still among them."""
        if list(choices.items()) != list(self._choices.items()):
            kept = [self.choice] if self._choices else []
            self._choices = dict(choices)
            self.clear()
            self.addItems(list(choices.values()))
            for choice in kept:
                self.show_choice(choice)

    @property
    def choice(self) -> T:
        return list(self._choices)[self.currentIndex()]

    def show_choice(self, choice: T) -> None:
        if choice in self._choices:
            self.setCurrentIndex(list(self._choices).index(choice))


def _prepare(field: QWidget, name: str) -> None:
    field.setAccessibleName(name)
    field.setFocusPolicy(Qt.FocusPolicy.StrongFocus)
    field.installEventFilter(_Calmer(field))
