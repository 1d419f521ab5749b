"""The limits of the reach overlay."""

from PySide6.QtCore import Signal
from PySide6.QtWidgets import QCheckBox, QFrame

from fernstern.language import tr
from fernstern.rules.common.units import DAY
from fernstern.rules.starslayers.travel.planner import Reach
from fernstern.views.kit.widgets.fields import TenthsField
from fernstern.views.kit.widgets.labels import set_role
from fernstern.views.kit.widgets.layouts import row


class ReachBar(QFrame):
    changed = Signal()

    def __init__(self) -> None:
        super().__init__()
        set_role(self, "floating")
        self.by_fuel, self.by_time = QCheckBox(tr("Within fuel")), QCheckBox(tr("Within days"))
        self.fuel = TenthsField(tr("Within fuel"), 0, 100_000, " TE")
        self.days = TenthsField(tr("Within days"), 0, 100_000)
        self.fuel.show_value(50)
        self.days.show_value(30)
        self.by_fuel.setChecked(True)
        self.fuel.setFixedWidth(104)
        self.days.setFixedWidth(84)
        self.setLayout(row(self.by_fuel, self.fuel, 8, self.by_time, self.days, margins=(10, 5, 6, 5)))
        for switch, field in ((self.by_fuel, self.fuel), (self.by_time, self.days)):
            switch.toggled.connect(self.changed)
            field.valueChanged.connect(lambda _, switch=switch: switch.setChecked(True))
            field.valueChanged.connect(self.changed)

    def offer_fuel(self, offered: bool) -> None:
        """Under rules without fuel for travel, only the days limit the reach."""
        for each in (self.by_fuel, self.fuel):
            each.setVisible(offered)
        if not offered and self.by_fuel.isChecked():
            self.by_time.setChecked(True)
            self.by_fuel.setChecked(False)

    @property
    def reach(self) -> Reach | None:
        seconds = round(self.days.value() * DAY) if self.by_time.isChecked() else None
        fuel = self.fuel.tenths if self.by_fuel.isChecked() else None
        return None if seconds is None and fuel is None else Reach(seconds, fuel)
