"""The strip along the top: tabs, the state of the ship, and what the table sees."""

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QFrame, QGridLayout, QMenu, QTabBar

from fernstern.campaign.travel.words import drive_status, is_ready_to_jump
from fernstern.language import formats, render, tr
from fernstern.language.places import marked_name, whereabouts
from fernstern.models.campaign import CampaignModel
from fernstern.rules.starslayers.repairs.hazards import why_no_flight
from fernstern.rules.starslayers.ships.ship import Critical
from fernstern.rules.starslayers.ships.values import why_no_jump
from fernstern.views.kit import theme
from fernstern.views.kit.following import follow
from fernstern.views.kit.painting import RIGHT
from fernstern.views.kit.widgets.buttons import button, tool_button
from fernstern.views.kit.widgets.gauge import Gauge
from fernstern.views.kit.widgets.labels import ElidedLabel, Label, set_role, set_tip
from fernstern.views.kit.widgets.layouts import STRETCH, column, row
from fernstern.views.shell.menus.table import TableMenu

_WIDTH_FOR_ALL, _WIDTH_FOR_THE_CAPTION = 1240, 1500
_TIGHT = """
QTabBar { font-size: 13px; }
QTabBar::tab { margin: 0 2px; }
QPushButton[role="menu"] { font-size: 13px; }
QLabel { font-size: 11px; }
"""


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
        self.tank.setMinimumWidth(104)
        self.money, self.drive, self.place = Label(role="title"), ElidedLabel(), ElidedLabel(role="fine")
        self.money.setAlignment(RIGHT)
        self.place.setMaximumWidth(240)
        self.mode_buttons = {mode: tool_button(each, mode.value) for mode, each in table_menu.modes.items()}
        self._table_caption = Label(tr("Table"), "quiet")
        self._ship, self._tight = QGridLayout(), False
        self._line = row(
            self.tabs,
            STRETCH,
            self.date,
            column(STRETCH, self._ship, STRETCH, spacing=0),
            STRETCH,
            row(self._table_caption, *self.mode_buttons.values(), spacing=5),
        )
        self.setLayout(self._line)
        self._arrange(tight=False)
        follow(self, self._refresh, model.changed)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._table_caption.setVisible(self.width() > _WIDTH_FOR_THE_CAPTION)
        if (self.width() < _WIDTH_FOR_ALL) != self._tight:
            self._arrange(tight=not self._tight)
            self._refresh()

    def _arrange(self, *, tight: bool) -> None:
        """In a narrow window the ship's figures stand one above the other, and its place is a tooltip."""
        self._tight = tight
        self.setStyleSheet(_TIGHT if tight else "")
        self._line.setSpacing(8 if tight else 16)
        self._line.setContentsMargins(8, 0, 8 if tight else 16, 0)
        self._ship.setHorizontalSpacing(8 if tight else 16)
        self._ship.setVerticalSpacing(2 if tight else 0)
        self.place.setHidden(tight)
        for widget, usual, stacked in (
            (self.fuel, (0, 0, 1, 1), (0, 0, 1, 1)),
            (self.tank, (1, 0, 1, 1), (1, 0, 1, 2)),
            (self.money, (0, 1, 2, 1), (0, 1, 1, 1)),
            (self.drive, (0, 2, 1, 1), (2, 0, 1, 2)),
            (self.place, (1, 2, 1, 1), (3, 0, 1, 2)),
        ):
            self._ship.removeWidget(widget)
            self._ship.addWidget(widget, *(stacked if tight else usual))

    def _refresh(self) -> None:
        campaign = self._model.campaign
        self.date.setText(formats.date(campaign.clock))
        self.money.setText(formats.money(campaign.credits))
        if campaign.roster:
            self._show_roster()
        else:
            self._show_ship()

    def _show_roster(self) -> None:
        from fernstern.views.shell.roster_standing import roster_standing

        campaign = self._model.campaign
        summary, level, bill, bill_role, details = roster_standing(campaign)
        self.fuel.setText(summary)
        self.tank.setAccessibleName(tr("Condition"))
        self.tank.show_level(level, colour=theme.condition_colour(level))
        self.drive.setText(bill)
        set_role(self.drive, bill_role)
        self.place.setText(whereabouts(campaign.atlas, campaign.party_vessel))
        set_role(self.place, "fine")
        for widget in (self.fuel, self.tank, self.drive, self.place):
            set_tip(widget, f"{details}\n{self.place.text()}")

    def _show_ship(self) -> None:
        campaign, vessel = self._model.campaign, self._model.vessel
        tank = vessel.ship.design.tank
        self.tank.setAccessibleName(tr("Fuel"))
        for widget in (self.fuel, self.tank):
            set_tip(widget, "")
        fuel = f"{formats.tenths(vessel.fuel)} / {formats.fuel(tank)}"
        leaking, level = vessel.ship.suffers(Critical.FUEL_LEAK), vessel.fuel / max(tank, 1)
        self.fuel.setText(tr("{fuel} · leak", fuel=fuel) if leaking else fuel)
        colour = theme.RED if leaking else theme.tank_colour(level)
        self.tank.show_level(level, colour=colour)
        drive, several = render(drive_status(campaign, vessel)), len(campaign.vessels) > 1
        name = marked_name(vessel) if several or vessel.hidden else ""
        # A narrow window has one line for both, and whose figures these are matters more.
        stands_in = self._tight and (vessel.hidden or vessel.id != campaign.party)
        self.drive.setText(name if stands_in else drive)
        ready = is_ready_to_jump(campaign, vessel)
        broken = why_no_flight(vessel.ship) or why_no_jump(vessel.ship)
        set_role(self.drive, "bad" if broken else "good" if ready and not stands_in else "warning")
        self.place.setText(" · ".join(filter(None, (name, whereabouts(campaign.atlas, vessel)))))
        set_role(self.place, "warning" if vessel.hidden else "fine")
        for label in (self.drive, self.place):
            set_tip(label, f"{drive}\n{self.place.text()}")
