"""Input fields, each with a name for screen readers."""

from PySide6.QtCore import QEvent
from PySide6.QtGui import QKeyEvent, QKeySequence
from PySide6.QtWidgets import QDoubleSpinBox, QLineEdit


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


def decimal_field(name: str, value: float, most: float, unit: str = "") -> QDoubleSpinBox:
    field = QDoubleSpinBox()
    field.setAccessibleName(name)
    field.setDecimals(1)
    field.setRange(0, most)
    field.setSuffix(unit)
    field.setValue(value)
    return field
