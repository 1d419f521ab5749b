"""The strip along the top: tabs, the state of the ship, and what the table sees."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QMenu, QTabBar

from fernstern.language import formats, tr
from fernstern.language.places import drive_status, whereabouts
from fernstern.models.campaign import CampaignModel
from fernstern.rules.starslayers.repairs.hazards import why_no_flight
from fernstern.rules.starslayers.ships.ship import Critical
from fernstern.rules.starslayers.ships.values import why_no_jump
from fernstern.views.kit import theme
from fernstern.views.kit.following import follow
from fernstern.views.kit.widgets.buttons import button, tool_button
from fernstern.views.kit.widgets.gauge import Gauge
from fernstern.views.kit.widgets.labels import ElidedLabel, Label, set_role, set_tip
from fernstern.views.kit.widgets.layouts import STRETCH, column, row
from fernstern.views.shell.table_menu import TableMenu

_LOW_FUEL = 0.2


class Strip(QFrame):
    def __init__(self, model: CampaignModel, table_menu: TableMenu, time_menu: QMenu) -> None:
        super().__init__()
        set_role(self, "strip")
        self.setFixedHeight(48)
        self._model = model
        self.tabs = QTabBar()
        self.tabs.setDrawBase(False)
        self.tabs.setUsesScrollButtons(False)
        self.tabs.setAccessibleName(tr("Tabs"))
        self.date = button("", role="menu")
        self.date.setMenu(time_menu)
        set_tip(self.date, tr("Let time pass"))
        self.fuel, self.tank = Label(role="fine"), Gauge(tr("Fuel"))
        self.tank.setFixedWidth(104)
        self.money, self.drive, self.place = Label(role="title"), ElidedLabel(), ElidedLabel(role="fine")
        self.place.setMaximumWidth(240)
        self.mode_buttons = {mode: tool_button(each, mode.value) for mode, each in table_menu.modes.items()}
        self._table_caption = Label(tr("Table"), "quiet")
        self.setLayout(
            row(
                self.tabs,
                STRETCH,
                self.date,
                column(STRETCH, self.fuel, self.tank, STRETCH, spacing=3),
                self.money,
                column(STRETCH, self.drive, self.place, STRETCH, spacing=0),
                STRETCH,
                row(self._table_caption, *self.mode_buttons.values(), spacing=5),
                spacing=16,
                margins=(8, 0, 16, 0),
            )
        )
        follow(self, self._refresh, model.changed)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._table_caption.setVisible(self.width() > 1500)

    def _refresh(self) -> None:
        campaign, vessel = self._model.campaign, self._model.vessel
        tank = vessel.ship.design.tank
        self.date.setText(formats.date(campaign.clock))
        fuel = f"{formats.tenths(vessel.fuel)} / {formats.fuel(tank)}"
        leaking, level = vessel.ship.suffers(Critical.FUEL_LEAK), vessel.fuel / max(tank, 1)
        self.fuel.setText(tr("{fuel} · leak", fuel=fuel) if leaking else fuel)
        colour = theme.RED if leaking else theme.PSI if level > _LOW_FUEL else theme.AMBER
        self.tank.show_level(level, colour=colour)
        self.money.setText(formats.money(campaign.credits))
        self.drive.setText(drive_status(vessel, campaign.clock))
        ready = vessel.ready_at <= campaign.clock
        broken = why_no_flight(vessel.ship) or why_no_jump(vessel.ship)
        set_role(self.drive, "bad" if broken else "good" if ready else "warning")
        place = whereabouts(campaign.atlas, vessel)
        self.place.setText(place if len(campaign.vessels) == 1 else f"{vessel.name} · {place}")
        set_tip(self.place, self.place.text())
