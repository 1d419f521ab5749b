"""What the mouse does on a map, by the tool that is chosen."""

from collections.abc import Callable
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QPoint, Qt, Signal

from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.state import Campaign
from fernstern.models.maps.planning import PlanningModel
from fernstern.models.table.model import TableModel
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.places import Place, place_of
from fernstern.rules.messages import msg
from fernstern.views.drawing.canvas.canvas import Drag, MapCanvas, Spot
from fernstern.views.maps.page.actions import MapActions, Tool

if TYPE_CHECKING:
    from fernstern.views.maps.editor.editor import Editor
    from fernstern.views.maps.editor.tools.base import MouseTool

_MODIFIER_TOOLS = {
    Qt.KeyboardModifier.ShiftModifier: Tool.WAYPOINT,
    Qt.KeyboardModifier.ControlModifier: Tool.AVOID,
    Qt.KeyboardModifier.AltModifier: Tool.PING,
}


class MapPointer(QObject):
    system_opened = Signal(str)
    fight_wanted = Signal()

    def __init__(
        self,
        canvas: MapCanvas,
        planning: PlanningModel,
        table: TableModel,
        actions: MapActions,
        editor: Callable[[], "Editor"],
    ) -> None:
        """The `editor` is asked for only once the map is edited."""
        super().__init__(canvas)
        self._canvas, self._planning, self._table = canvas, planning, table
        self._actions, self._editor = actions, editor
        self._before_click: tuple[Place | None, Campaign | None] = None, None
        """The target before the last click, and the campaign as that click left it."""
        canvas.hovered.connect(self.hover)
        canvas.clicked.connect(self._clicked)
        canvas.double_clicked.connect(self._double_clicked)
        canvas.menu_requested.connect(self._open_menu)
        canvas.grip = self._grip

    @property
    def _editing(self) -> bool:
        return self._actions.edit.isChecked()

    @property
    def _editing_tool(self) -> "MouseTool":
        from fernstern.views.maps.editor.mouse import tool_of

        return tool_of(self._editor())

    def _grip(self, spot: Spot, modifiers: Qt.KeyboardModifier) -> Drag | None:
        return self._editing_tool.grip(spot, modifiers) if self._editing else None

    def place_at(self, spot: Spot) -> Place:
        sites = self._planning.map.sites_at(spot.hex)
        return place_of(sites[spot.marker]) if spot.marker < len(sites) else Place(spot.hex)

    def hover(self, spot: Spot | None) -> None:
        self._planning.set_hover(self.place_at(spot) if spot and not self._editing else None)

    def _clicked(self, spot: Spot, modifiers: Qt.KeyboardModifier) -> None:
        match Tool.EDIT if self._editing else _MODIFIER_TOOLS.get(modifiers, self._actions.tool):
            case Tool.EDIT:
                self._editing_tool.click(spot, modifiers)
            case Tool.PLAN:
                before = self._planning.plan.target
                self._planning.set_target(self.place_at(spot))
                self._before_click = before, self._planning.model.campaign
            case Tool.WAYPOINT:
                self._planning.toggle_waypoint(spot.hex)
            case Tool.AVOID:
                self._planning.toggle_avoided(spot.hex)
            case Tool.PING:
                self._ping(spot.hex)

    def _double_clicked(self, spot: Spot, modifiers: Qt.KeyboardModifier) -> None:
        system = self.place_at(spot).site if self._planning.key == GALAXY else None
        if self._editing:
            if system is not None and self._editing_tool.opens_systems:
                self.system_opened.emit(system)
        elif system is None or _MODIFIER_TOOLS.get(modifiers, self._actions.tool) is not Tool.PLAN:
            self._clicked(spot, modifiers)
        else:
            target, campaign = self._before_click
            if campaign is self._planning.model.campaign:
                # Its first click has planned a route, which is not what was meant.
                self._planning.set_target(target)
            self.system_opened.emit(system)

    def _open_menu(self, spot: Spot, where: QPoint) -> None:
        from fernstern.views.maps.page.menus import place_menu

        place = self.place_at(spot)
        ping, open_system = lambda: self._ping(spot.hex), lambda: self.system_opened.emit(place.site)
        place_menu(self._canvas, self._planning, place, ping, open_system, self.fight_wanted.emit).popup(
            where
        )

    def ping_here(self) -> None:
        if self._canvas.spot:
            self._ping(self._canvas.spot.hex)

    def _ping(self, hex_: Hex) -> None:
        if self._table.ping(self._planning.key, hex_):
            self._canvas.ping(hex_)
        else:
            self._planning.model.refused.emit(msg("The table is not showing this map."))
