"""The tools and switches that both map tabs share."""

from enum import Enum, auto

from PySide6.QtCore import QObject, Qt
from PySide6.QtGui import QAction, QActionGroup, QKeySequence
from PySide6.QtWidgets import QMenu, QSizePolicy, QToolButton, QWidget

from fernstern.language import tr
from fernstern.models.settings import Settings
from fernstern.views.kit.widgets.buttons import action, icon_button, tool_button
from fernstern.views.kit.widgets.layouts import STRETCH, column, framed, scrolling


class Tool(Enum):
    """What a click on the map does."""

    PLAN = auto()
    WAYPOINT = auto()
    AVOID = auto()
    PING = auto()
    EDIT = auto()


class MapActions(QObject):
    def __init__(self, parent: QObject, settings: Settings) -> None:
        super().__init__(parent)
        self._settings = settings
        self.tools = {
            Tool.PLAN: action(self, tr("Plan a route"), key="R", icon="route", checked=True),
            Tool.WAYPOINT: action(self, tr("Set waypoints"), key="W", icon="waypoint", checked=False),
            Tool.AVOID: action(self, tr("Set hexes to avoid"), key="A", icon="avoid", checked=False),
            Tool.PING: action(self, tr("Point at hexes on the table"), icon="ping", checked=False),
            Tool.EDIT: action(self, tr("Edit the map"), key="M", icon="edit", checked=False),
        }
        self.edit = self.tools[Tool.EDIT]
        group = QActionGroup(self)
        # Choosing a tool again puts it down.
        group.setExclusionPolicy(QActionGroup.ExclusionPolicy.ExclusiveOptional)
        group.triggered.connect(lambda: self.tools[self.tool].setChecked(True))
        for each in self.tools.values():
            group.addAction(each)
        self.ping = action(self, tr("Ping the hex under the pointer"), key="P")
        self.numbers = self._remembered("numbers", tr("Hex numbers"), "N")
        self.legend = self._remembered("legend", tr("Legend"), "L")
        self.heat = self._remembered("heat", tr("Entry chances"), "H")
        self.reach = action(self, tr("Reach"), key="E", icon="reach", checked=False)
        self.find = action(self, tr("Find a place"), key=QKeySequence.StandardKey.Find, icon="find")
        self.fit = action(self, tr("Fit the map"), key="Ctrl+0", icon="fit")
        self.zoom_in = action(self, tr("Zoom in"), key=QKeySequence.StandardKey.ZoomIn)
        self.zoom_out = action(self, tr("Zoom out"), key=QKeySequence.StandardKey.ZoomOut)

    @property
    def tool(self) -> Tool:
        return next((tool for tool, switch in self.tools.items() if switch.isChecked()), Tool.PLAN)

    @property
    def switches(self) -> tuple[QAction, ...]:
        return self.numbers, self.legend, self.reach, self.heat

    def set_enabled(self, enabled: bool) -> None:
        """Their keys are plain letters, which other tabs need."""
        for each in self.findChildren(QAction):
            each.setEnabled(enabled)

    def _remembered(self, name: str, text: str, key: str) -> QAction:
        switch = action(self, text, key=key, icon=name, checked=self._settings.get(f"map/{name}", False))
        switch.toggled.connect(lambda on: self._settings.set(f"map/{name}", on))
        return switch


def tool_bar(actions: MapActions, secrets_menu: QMenu, *, of_a_system: bool) -> QWidget:
    switches = [switch for switch in actions.switches if switch is not actions.heat or of_a_system]
    secrets = icon_button("secrets", tr("Reveal something hidden"), lambda: None)
    secrets.setMenu(secrets_menu)
    secrets.setPopupMode(QToolButton.ToolButtonPopupMode.InstantPopup)
    buttons = column(
        *map(tool_button, actions.tools.values()),
        10,
        *map(tool_button, switches),
        10,
        *map(tool_button, (actions.find, actions.fit)),
        secrets,
        STRETCH,
        spacing=0,
        margins=(5, 6, 5, 4),
    )
    # Under several bars, a low window has no room for all of them.
    area = scrolling(buttons)
    area.setVerticalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
    area.setSizePolicy(QSizePolicy.Policy.Fixed, QSizePolicy.Policy.Ignored)
    return framed(column(area), "tools")
