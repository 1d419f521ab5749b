"""The GM's window: the strip on top, a tab's page on the left, and the side panel on the right."""

from functools import cached_property, partial
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSize, Qt, QTimer, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent, QPaintEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget

from fernstern.campaign.parts.atlas import GALAXY
from fernstern.language import render, tr
from fernstern.models.fights.aftermath import Aftermath
from fernstern.rules.maps.places import place_of
from fernstern.rules.messages import Message, msg
from fernstern.views.context import AppContext
from fernstern.views.kit.widgets.buttons import action
from fernstern.views.kit.widgets.labels import menu_text
from fernstern.views.kit.widgets.layouts import bring_to_front, column, framed, row
from fernstern.views.kit.widgets.toast import Toast
from fernstern.views.maps.page.actions import MapActions
from fernstern.views.shell.dropping import Dropping
from fernstern.views.shell.map_menu import MapFileActions
from fernstern.views.shell.menus import MenuBar
from fernstern.views.shell.strip import Strip
from fernstern.views.shell.table_menu import TableMenu
from fernstern.views.shell.tabs import (
    FightTab,
    MapTab,
    PageTab,
    SystemTab,
    Tab,
    fleet_page,
    house_rules_page,
    logbook_page,
)
from fernstern.views.shell.time_menu import TimeMenu

if TYPE_CHECKING:
    from fernstern.views.shell.side_panel import SidePanel

_SIDE_WIDTH = 384
_USUAL_SIZE = QSize(1600, 900)
_TITLE_BAR = 40


class MainWindow(QMainWindow):
    language_chosen = Signal(str)
    closed = Signal()

    def __init__(self, context: AppContext) -> None:
        super().__init__()
        self.context = context
        self.setWindowTitle("Fernstern")
        self.map_actions = MapActions(self, context.settings)
        self.table_menu = TableMenu(context, self)
        self.time_menu = TimeMenu(context.model, self)
        self.strip = Strip(context.model, self.table_menu, self.time_menu)
        self.banner_room = column(spacing=0)
        self._pages, self._side_room = QStackedWidget(), row()
        side = self._side_frame = framed(self._side_room, "side")
        side.setFixedWidth(_SIDE_WIDTH)
        self.setCentralWidget(
            framed(column(self.strip, self.banner_room, row(self._pages, side, spacing=0), spacing=0))
        )
        self.toast = Toast(self._pages)

        self.galaxy = MapTab(tr("Galaxy"), context, self, self.map_actions, self.open_system)
        self.system = SystemTab(tr("System"), context, self, self.map_actions, self.open_system)
        self.fight = FightTab(tr("Battle"), context, self)
        self.fleet = PageTab(tr("Ship & crew"), context, self, fleet_page)
        self.logbook = PageTab(tr("Logbook"), context, self, logbook_page)
        self.house_rules = PageTab(tr("Rules"), context, self, house_rules_page)
        self._tabs: tuple[Tab, ...] = (
            self.galaxy,
            self.system,
            self.fight,
            self.fleet,
            self.logbook,
            self.house_rules,
        )
        tab_actions = []
        for number, tab in enumerate(self._tabs, start=1):
            self.strip.tabs.addTab(menu_text(tab.title))
            tab_actions.append(action(self, tab.title, partial(self.show_tab, tab), f"Ctrl+{number}"))
        self.menus = MenuBar(context, self.map_actions, tab_actions, self.table_menu)
        self.menus.language_chosen.connect(self.language_chosen)
        self.menus.insertMenu(self.table_menu.menuAction(), self.time_menu)
        self.map_files = MapFileActions(context, self, self.map_key)
        self.dropping = Dropping(self)
        self.menus.map.addSeparator()
        self.menus.map.addActions(self.map_files.actions)
        self.setMenuBar(self.menus)

        self._painted = self._fighting = False
        self._last_move = context.model.vessel.last_move
        self.strip.tabs.currentChanged.connect(self._show_current_tab)
        context.model.changed.connect(self._follow_the_ship)
        context.model.changed.connect(self._follow_the_fight)
        Aftermath(context.model, context.notices, lambda: self.show_tab(self.fleet), self)
        context.model.changed.connect(self._make_room)
        context.model.replaced.connect(self._start_over)
        context.model.refused.connect(self._tell)
        self.setMinimumSize(1024, 600)
        if not self.restoreGeometry(context.settings.get("window/geometry", QByteArray())):
            room = self.screen().availableSize()
            self.resize(room.boundedTo(_USUAL_SIZE))
            if room.width() <= _USUAL_SIZE.width() or room.height() <= _USUAL_SIZE.height() + _TITLE_BAR:
                self.setWindowState(Qt.WindowState.WindowMaximized)
        self._start_over()

    @cached_property
    def side(self) -> "SidePanel":
        from fernstern.views.shell.side_panel import SidePanel

        side = SidePanel(self.context, self.table_menu.open)
        self._side_room.addWidget(side)
        return side

    @property
    def tab(self) -> Tab:
        return self._tabs[self.strip.tabs.currentIndex()]

    def map_key(self) -> str:
        return self.tab.planning.key if isinstance(self.tab, MapTab) else GALAXY

    def show_tab(self, tab: Tab) -> None:
        self.strip.tabs.setCurrentIndex(self._tabs.index(tab))

    def open_system(self, system: str, target: str | None = None) -> None:
        planning = self.system.planning
        planning.show_map(system)
        if target is not None:
            planning.set_target(place_of(planning.map.by_id[target]))
        self.show_tab(self.system)

    def start_encounter(self) -> None:
        """Begins to prepare a fight between the ships at the selected vessel's place."""
        self.show_tab(self.fight)
        if self.fight.fighting:
            self._tell(msg("A fight is on. End it first."))
        else:
            self.fight.page.encounters.prepare_here()

    def _show_current_tab(self) -> None:
        if self.tab is self.system and not self.context.model.campaign.atlas.galaxy.systems:
            self._tell(msg("This galaxy has no systems."))
            self.show_tab(self.galaxy)
            return
        bring_to_front(self._pages, self.tab.page)
        self.map_actions.set_enabled(isinstance(self.tab, MapTab))
        self.toast.raise_()
        if self._painted:
            self.side.show_panel(self.tab.panel)
            self._make_room()
            if self.context.model.question:
                self.side.prompt.take_focus()
            else:
                self.tab.page.setFocus()

    def _make_room(self) -> None:
        if self._painted:
            self._side_frame.setVisible(self.tab.needs_side or self.context.model.question is not None)

    def _start_over(self) -> None:
        self.system.go_home()
        self._fighting = self.fight.fighting
        self.show_tab(self.fight if self._fighting else self.galaxy)
        self._show_current_tab()

    def _follow_the_fight(self) -> None:
        before, self._fighting = self._fighting, self.fight.fighting
        if self._fighting and not before:
            self.show_tab(self.fight)

    def _follow_the_ship(self) -> None:
        """The System tab shows the ship's system, and comes to the front after an entry roll."""
        vessel = self.context.model.vessel
        before, self._last_move = self._last_move, vessel.last_move
        if vessel.last_move is before or vessel.position.system is None:
            return
        self.system.go_home()
        if vessel.last_move and vessel.last_move.dice and isinstance(self.tab, MapTab):
            self.show_tab(self.system)
            self.system.panel.show_route()
            self.system.page.setFocus()

    def _tell(self, message: Message) -> None:
        self.toast.tell(render(message))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        if not self.side.prompt.take_key(event):
            super().keyPressEvent(event)

    def paintEvent(self, event: QPaintEvent) -> None:
        # The map is up before the side panel is built.
        if not self._painted:
            self._painted = True
            soon = QTimer(self, singleShot=True)
            soon.timeout.connect(self._show_current_tab)
            soon.start()

    def closeEvent(self, event: QCloseEvent) -> None:
        self.context.settings.set("window/geometry", self.saveGeometry())
        self.closed.emit()
