"""The fields of a correction. The GM types either the change or the new value, and the other follows."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QAbstractSpinBox, QWidget

from fernstern.campaign.commands.logbook import MOST_CREDITS, MOST_DAYS
from fernstern.language import tr
from fernstern.rules.common.units import DAY, HOUR, MINUTE, TE
from fernstern.views.kit.widgets.fields import TenthsField, WholeField
from fernstern.views.kit.widgets.labels import Label
from fernstern.views.kit.widgets.layouts import row

_MOST_FUEL = 999_999 * TE


class Amount(QWidget):
    """While the campaign goes on, the change stays as typed."""

    edited = Signal()

    def __init__(self) -> None:
        super().__init__()
        self.change = self._present = 0

    def show_present(self, present: int) -> None:
        if present != self._present:
            self._present = present
            self._show()

    def clear(self) -> None:
        self._set_change(0)

    def _set_change(self, change: int) -> None:
        self.change = change
        self._show()
        self.edited.emit()

    def _show(self) -> None:
        raise NotImplementedError

    def _lay_out(self, *pairs: tuple[str, QAbstractSpinBox]) -> None:
        layout = row(spacing=6)
        for caption, field in pairs:
            field.setKeyboardTracking(True)
            field.setMinimumWidth(64)
            layout.addWidget(Label(caption, "quiet"))
            layout.addWidget(field, 1)
        self.setLayout(layout)


class FuelAmount(Amount):
    def __init__(self) -> None:
        super().__init__()
        self.by = TenthsField(tr("Change by"), -_MOST_FUEL, _MOST_FUEL, " TE")
        self.to = TenthsField(tr("New value"), -_MOST_FUEL, _MOST_FUEL, " TE")
        self._lay_out((tr("Change by"), self.by), (tr("makes"), self.to))
        self.by.valueChanged.connect(lambda: self._set_change(self.by.tenths))
        self.to.valueChanged.connect(lambda: self._set_change(self.to.tenths - self._present))

    def _show(self) -> None:
        self.by.show_value(self.change)
        self.to.show_value(self._present + self.change)


class CreditsAmount(Amount):
    def __init__(self) -> None:
        super().__init__()
        self.by = WholeField(tr("Change by"), -MOST_CREDITS, MOST_CREDITS, " Cr")
        self.to = WholeField(tr("New value"), -MOST_CREDITS, MOST_CREDITS, " Cr")
        self._lay_out((tr("Change by"), self.by), (tr("makes"), self.to))
        self.by.valueChanged.connect(self._set_change)
        self.to.valueChanged.connect(lambda value: self._set_change(value - self._present))

    def _show(self) -> None:
        self.by.show_value(_within(self.change, self.by))
        self.to.show_value(_within(self._present + self.change, self.to))


class ClockAmount(Amount):
    def __init__(self) -> None:
        super().__init__()
        self.day = WholeField(tr("Day"), 1, MOST_DAYS)
        self.hour, self.minute = WholeField(tr("Hour"), 0, 23), WholeField(tr("Minute"), 0, 59)
        fields = (self.day, self.hour, self.minute)
        self._lay_out(*((field.accessibleName(), field) for field in fields))
        for field in fields:
            field.valueChanged.connect(self._read)

    def _read(self) -> None:
        clock = (self.day.value() - 1) * DAY + self.hour.value() * HOUR + self.minute.value() * MINUTE
        self._set_change(clock + self._present % MINUTE - self._present)

    def _show(self) -> None:
        day, rest = divmod(self._present + self.change, DAY)
        self.day.show_value(_within(day + 1, self.day))
        self.hour.show_value(rest // HOUR)
        self.minute.show_value(rest % HOUR // MINUTE)


def _within(value: int, field: WholeField) -> int:
    return min(max(value, field.minimum()), field.maximum())
