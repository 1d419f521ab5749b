"""The GM's window: tabs on the left, the side panel on the right."""

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from PySide6.QtCore import QByteArray, QSize, Signal
from PySide6.QtGui import QCloseEvent, QResizeEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget, QWidget

from fernstern.campaign.atlas import GALAXY
from fernstern.language import current_language, render, tr
from fernstern.models.planning import PlanningModel
from fernstern.rules.messages import Message, msg
from fernstern.views.desk import Desk
from fernstern.views.maps.actions import MapActions
from fernstern.views.maps.page import MapPage
from fernstern.views.menus import MenuBar
from fernstern.views.panels.dice_prompt import DicePrompt
from fernstern.views.panels.planner import PlannerPanel
from fernstern.views.panels.system import SystemHeader
from fernstern.views.panels.table_preview import TablePreview
from fernstern.views.strip import Strip
from fernstern.views.table_menu import TableMenu
from fernstern.views.widgets.buttons import action
from fernstern.views.widgets.labels import menu_text
from fernstern.views.widgets.layouts import column, framed, row
from fernstern.views.widgets.toast import Toast

_SIDE_WIDTH = 384


class MapTab(NamedTuple):
    page: MapPage
    panel: PlannerPanel


class MainWindow(QMainWindow):
    language_chosen = Signal(str)
    closed = Signal()

    def __init__(self, desk: Desk) -> None:
        super().__init__()
        self.desk = desk
        self.map_actions = MapActions(self, desk.settings)
        self.table_menu = TableMenu(desk, self)
        self.strip = Strip(desk.model, self.table_menu)
        self.prompt = DicePrompt(desk.model)
        self.preview = TablePreview(desk.table, desk.placement, self.table_menu.open)
        self._pages, self._panels = QStackedWidget(), QStackedWidget()
        side = framed(
            column(self._panels, column(self.prompt, margins=(16, 0, 16, 6)), self.preview, spacing=0), "side"
        )
        side.setFixedWidth(_SIDE_WIDTH)
        self.setCentralWidget(framed(column(self.strip, row(self._pages, side, spacing=0), spacing=0)))
        self.toast = Toast(self._pages)

        # A tab is built when it is first shown, which keeps the start quick.
        self._builders: list[Callable[[], MapTab]] = [self._galaxy_tab, self._system_tab]
        self._built: dict[int, MapTab] = {}
        tab_actions = []
        for index, title in enumerate((tr("Galaxy"), tr("System"))):
            self.strip.tabs.addTab(menu_text(title))
            tab_actions.append(
                action(self, title, partial(self.strip.tabs.setCurrentIndex, index), f"Ctrl+{index + 1}")
            )
        self.menus = MenuBar(desk, self.map_actions, tab_actions, self.table_menu)
        self.menus.language_chosen.connect(self.language_chosen)
        self.setMenuBar(self.menus)

        self._last_move = desk.model.campaign.party_vessel.last_move
        self.strip.tabs.currentChanged.connect(self._show_tab)
        desk.model.changed.connect(self._follow_the_ship)
        desk.model.replaced.connect(self._start_over)
        desk.model.refused.connect(self._tell)
        self.setMinimumSize(1024, 600)
        if not self.restoreGeometry(desk.settings.get("window/geometry", QByteArray())):
            self.resize(self.screen().availableSize().boundedTo(QSize(1600, 900)))
        self._start_over()
        self.prompt.refresh()

    @property
    def galaxy(self) -> MapTab:
        return self._tab(0)

    @property
    def system(self) -> MapTab:
        return self._tab(1)

    def open_system(self, system: str) -> None:
        self.system.page.planning.show_map(system)
        self.strip.tabs.setCurrentIndex(1)

    def _tab(self, index: int) -> MapTab:
        if index not in self._built:
            page, panel = self._built[index] = self._builders[index]()
            self._pages.addWidget(page)
            self._panels.addWidget(panel)
        return self._built[index]

    def _show_tab(self, index: int) -> None:
        if index == 1 and not self.desk.model.campaign.atlas.galaxy.systems:
            self._tell(msg("This galaxy has no systems."))
            self.strip.tabs.setCurrentIndex(0)
            return
        page, panel = self._tab(index)
        self._pages.setCurrentWidget(page)
        self._panels.setCurrentWidget(panel)
        self.toast.raise_()
        (self.prompt.faces if self.desk.model.question else page).setFocus()

    def _map_tab(self, planning: PlanningModel, *additions: QWidget) -> MapTab:
        tab = MapTab(MapPage(planning, self.desk.table, self.map_actions), PlannerPanel(planning, *additions))
        tab.page.system_opened.connect(self.open_system)
        tab.panel.course_shown.connect(lambda: self.desk.table.show_map(planning.key))
        return tab

    def _galaxy_tab(self) -> MapTab:
        return self._map_tab(PlanningModel(self.desk.model, GALAXY, self))

    def _system_tab(self) -> MapTab:
        planning = PlanningModel(self.desk.model, self._home_system(), self)
        return self._map_tab(planning, SystemHeader(planning))

    def _home_system(self) -> str:
        campaign = self.desk.model.campaign
        return campaign.party_vessel.position.system or next(iter(campaign.atlas.galaxy.by_id), GALAXY)

    def _start_over(self) -> None:
        galaxy = self.desk.model.campaign.atlas.galaxy
        self.setWindowTitle(f"{galaxy.translated(galaxy.name, current_language())} – Fernstern")
        if 1 in self._built:
            self.system.page.planning.show_map(self._home_system())
        self.strip.tabs.setCurrentIndex(0)
        self._show_tab(0)

    def _follow_the_ship(self) -> None:
        """The System tab shows the ship's system, and comes to the front after an entry roll."""
        vessel = self.desk.model.campaign.party_vessel
        before, self._last_move = self._last_move, vessel.last_move
        if vessel.last_move is before or vessel.position.system is None:
            return
        if vessel.last_move and vessel.last_move.dice:
            self.open_system(vessel.position.system)
            self.system.page.setFocus()
        elif 1 in self._built:
            self.system.page.planning.show_map(vessel.position.system)

    def _tell(self, message: Message) -> None:
        self.toast.tell(render(message))

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.preview.limit_height(200 if self.height() >= 860 else 124)

    def closeEvent(self, event: QCloseEvent) -> None:
        self.desk.settings.set("window/geometry", self.saveGeometry())
        self.closed.emit()
