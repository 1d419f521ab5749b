"""The GM's window: the strip on top, a tab's page on the left, and the side panel on the right."""

from collections.abc import Sequence
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QByteArray, QSize, Qt, Signal
from PySide6.QtGui import QCloseEvent, QKeyEvent
from PySide6.QtWidgets import QMainWindow, QStackedWidget

from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.parts.stops import Reason, StopKind
from fernstern.campaign.state import Vessel
from fernstern.campaign.travel.convoys import in_one_place
from fernstern.campaign.travel.errands.meetings import ships_of
from fernstern.language import render, tr
from fernstern.models.fights.aftermath import Aftermath
from fernstern.models.maps.sightings import Sightings
from fernstern.rules.maps.places import place_of
from fernstern.rules.messages import Message, msg
from fernstern.views.context import AppContext
from fernstern.views.kit.following import follow, listen
from fernstern.views.kit.widgets.buttons import action
from fernstern.views.kit.widgets.labels import menu_text
from fernstern.views.kit.widgets.layouts import bring_to_front, column, framed
from fernstern.views.kit.widgets.toast import Toast
from fernstern.views.maps.page.actions import MapActions
from fernstern.views.shell.banners import Banners
from fernstern.views.shell.body import Body
from fernstern.views.shell.dropping import Dropping
from fernstern.views.shell.menus.bar import MenuBar
from fernstern.views.shell.menus.clock import TimeMenu
from fernstern.views.shell.menus.maps import MapFileActions
from fernstern.views.shell.menus.table import TableMenu
from fernstern.views.shell.side_panel import SidePanel
from fernstern.views.shell.stop_bar import StopBar
from fernstern.views.shell.strip import Strip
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

if TYPE_CHECKING:
    from fernstern.views.maps.underlay.laying import Laying
    from fernstern.views.shell.handouts.window import HandoutWindow

_LEAST_SIZE, _USUAL_SIZE = QSize(960, 540), QSize(1600, 900)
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
        self._pages, self.side = QStackedWidget(), SidePanel(context, self.table_menu.open)
        self.stop_bar = StopBar(context.model, self)
        self._body = Body(self._pages, self.side)
        parts = column(self.strip, Banners(context.notices, self), self.stop_bar, self._body, spacing=0)
        parts.setStretchFactor(self._body, 1)
        self.setCentralWidget(framed(parts))
        self.toast = Toast(self._pages)

        self.galaxy = MapTab(
            tr("Galaxy"), context, self, self.map_actions, self.open_system, self.start_encounter
        )
        self.system = SystemTab(
            tr("System"), context, self, self.map_actions, self.open_system, self.start_encounter
        )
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
        self._to_fleet = tab_actions[self._tabs.index(self.fleet)]
        self.menus = MenuBar(context, self.map_actions, tab_actions, self.table_menu)
        self.menus.language_chosen.connect(self.language_chosen)
        self.menus.insertMenu(self.table_menu.menuAction(), self.time_menu)
        self.time_menu.timeline_wanted.connect(self._show_timeline)
        self.map_files = MapFileActions(context, self, self.map_key)
        self.map_files.imported.connect(self._show_map)
        dropping = Dropping(self)
        dropping.pictures_dropped.connect(self._take_pictures)
        dropping.campaign_dropped.connect(context.files.open)
        dropping.map_dropped.connect(lambda file: self.map_files.import_map(file))
        dropping.refused.connect(self._tell)
        handouts = self.table_menu.handouts
        handouts.take_drops_on(self.side.preview)
        handouts.told.connect(self.toast.tell)
        handouts.list_wanted.connect(self._open_handouts)
        self.menus.map.addSeparator()
        self.menus.map.addActions(self.map_files.actions)
        self.setMenuBar(self.menus)

        self._fighting, self._replaced = False, True
        self._helm = context.model.helm
        self.strip.tabs.currentChanged.connect(self._show_current_tab)
        self.stop_bar.offer(StopKind.MEETING, tr("Prepare the fight"), self._prepare_meeting)
        Sightings(context.model, context.notices, self)
        aftermath = Aftermath(context.model, context.notices, lambda: self.show_tab(self.fleet), self)
        aftermath.returned.connect(self._show_the_party)
        listen(self, context.model.replaced, self._note_replaced)
        listen(self, context.model.refused, self._tell)
        self.setMinimumSize(_LEAST_SIZE)
        if not self.restoreGeometry(context.settings.get("window/geometry", QByteArray())):
            room = self.screen().availableSize()
            self.resize(room.boundedTo(_USUAL_SIZE))
            if room.width() <= _USUAL_SIZE.width() or room.height() <= _USUAL_SIZE.height() + _TITLE_BAR:
                self.setWindowState(Qt.WindowState.WindowMaximized)
        follow(self, self._refresh, context.model.changed, always=True)

    @cached_property
    def _laying(self) -> "Laying":
        from fernstern.views.maps.underlay.laying import Laying

        laying = Laying(self.context.model, self)
        laying.laid.connect(
            lambda: self.toast.tell(tr("Only you see the picture. Align it in “Picture under the grid”."))
        )
        return laying

    @cached_property
    def handout_window(self) -> "HandoutWindow":
        from fernstern.views.shell.handouts.window import HandoutWindow

        return HandoutWindow(self.table_menu.handouts, [self.menus.undo, self.menus.redo], self)

    def _open_handouts(self) -> None:
        self.handout_window.show()
        self.handout_window.raise_()
        self.handout_window.activateWindow()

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

    def _prepare_meeting(self, meeting: Reason) -> None:
        self.start_encounter(ships_of(self.context.model.campaign, meeting))

    def start_encounter(self, vessels: Sequence[Vessel] = ()) -> None:
        """Begins to prepare a fight between these ships, or else those at the selected vessel's place."""
        self.show_tab(self.fight)
        if self.fight.fighting:
            self._tell(msg("A fight is on. End it first."))
        else:
            model = self.context.model
            beside = [v for v in model.campaign.vessels if v is model.helm or in_one_place(v, model.helm)]
            self.fight.page.encounters.prepare(vessels or beside)

    def _show_timeline(self) -> None:
        tab = self.tab if isinstance(self.tab, MapTab) else self.galaxy
        self.show_tab(tab)
        self.map_actions.edit.setChecked(False)
        tab.panel.show_timeline()

    def _show_the_party(self) -> None:
        self._show_map(self.context.model.campaign.party_vessel.position.system or GALAXY)

    def _show_map(self, key: str) -> None:
        if key == GALAXY:
            self.show_tab(self.galaxy)
        else:
            self.open_system(key)

    def _take_pictures(self, files: list[Path]) -> None:
        """As handouts, unless a map is being edited: then one goes under it, to be traced."""
        if not (isinstance(self.tab, MapTab) and self.map_actions.edit.isChecked()):
            self.table_menu.handouts.intake.take_files(files)
        elif len(files) > 1:
            self._tell(msg("Drop one file at a time."))
        else:
            self.toast.tell(tr("Reading “{name}”…", name=files[0].name))
            self._laying.start(self.map_key(), files[0])

    def _show_current_tab(self) -> None:
        if self.tab is self.system and not self.context.model.campaign.atlas.galaxy.systems:
            self._tell(msg("This galaxy has no systems."))
            self.show_tab(self.galaxy)
            return
        self.context.model.set_reading(self.tab is self.fleet)
        bring_to_front(self._pages, self.tab.page)
        self.map_actions.set_enabled(isinstance(self.tab, MapTab))
        self.toast.raise_()
        self.side.show_panel(self.tab.panel)
        self._make_room()
        if self.context.model.question:
            self.side.prompt.take_focus()
        else:
            self.tab.page.setFocus()

    def _make_room(self) -> None:
        self._body.make_room(
            for_a_panel=self.tab.needs_side, for_a_roll=self.context.model.question is not None
        )

    def _note_replaced(self) -> None:
        self._replaced = True

    def _refresh(self) -> None:
        if self._replaced:
            self._start_over()
        self._follow_the_ship()
        self._follow_the_fight()
        self._make_room()

    def _start_over(self) -> None:
        self._replaced, self._helm = False, self.context.model.helm
        title = menu_text(tr("Roster") if self.context.model.campaign.roster else self.fleet.title)
        self.strip.tabs.setTabText(self._tabs.index(self.fleet), title)
        self._to_fleet.setText(title)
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
        vessel = self.context.model.helm
        before, self._helm = self._helm, vessel
        if vessel.id != before.id:
            self.system.go_home()
            return
        if vessel.last_move is before.last_move or vessel.position.system is None:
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

    def closeEvent(self, event: QCloseEvent) -> None:
        self.context.settings.set("window/geometry", self.saveGeometry())
        self.closed.emit()
