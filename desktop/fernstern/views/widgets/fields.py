"""Input fields, each with a name for screen readers."""

from PySide6.QtWidgets import QDoubleSpinBox


def decimal_field(name: str, value: float, most: float, unit: str = "") -> QDoubleSpinBox:
    field = QDoubleSpinBox()
    field.setAccessibleName(name)
    field.setDecimals(1)
    field.setRange(0, most)
    field.setSuffix(unit)
    field.setValue(value)
    return field
