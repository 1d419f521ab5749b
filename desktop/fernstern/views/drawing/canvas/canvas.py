"""The GM's canvas: panning, zooming and pointing."""

from collections.abc import Callable
from typing import NamedTuple, Protocol

from attrs import evolve
from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QInputDevice,
    QKeyEvent,
    QMouseEvent,
    QNativeGestureEvent,
    QPainter,
    QPen,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QWidget

from fernstern.campaign.players.scene import Scene
from fernstern.language import tr
from fernstern.rules.maps.hexes import Hex
from fernstern.views.drawing.canvas.camera import CLOSEST, Camera
from fernstern.views.drawing.canvas.view import MapView
from fernstern.views.kit import theme

ZOOM_STEP = 1.3
_SNAP_PIXELS = 9
_TREMBLE_PIXELS = 5
_READABLE_SCALE = 24
_KEY_PAN = 140
_ARROWS = {
    Qt.Key.Key_Left: QPointF(1, 0),
    Qt.Key.Key_Right: QPointF(-1, 0),
    Qt.Key.Key_Up: QPointF(0, 1),
    Qt.Key.Key_Down: QPointF(0, -1),
}
_ZOOM_KEYS = {Qt.Key.Key_Plus: ZOOM_STEP, Qt.Key.Key_Equal: ZOOM_STEP, Qt.Key.Key_Minus: 1 / ZOOM_STEP}


class Spot(NamedTuple):
    """A hex, and which of the markers in it is meant."""

    hex: Hex
    marker: int = 0


class Drag(Protocol):
    """A drag of something with the left button. The map does not pan meanwhile."""

    def move_to(self, hex_: Hex) -> None: ...

    def drop(self) -> None: ...

    def cancel(self) -> None: ...


Grip = Callable[[Spot, Qt.KeyboardModifier], Drag | None]


class MapCanvas(MapView):
    hovered = Signal(object)
    """A `Spot`, or None off the map."""
    clicked = Signal(object, object)
    """A `Spot` and the keyboard modifiers."""
    double_clicked = Signal(object, object)
    menu_requested = Signal(object, QPoint)
    steered = Signal()
    """The GM has panned or zoomed."""

    def __init__(self, scene: Scene, parent: QWidget | None = None) -> None:
        super().__init__(scene, parent)
        self.setMouseTracking(True)
        self.setFocusPolicy(Qt.FocusPolicy.WheelFocus)
        self.spot: Spot | None = None
        self.pointer = QPointF()
        self.grip: Grip | None = None
        """Is offered each press of the left button."""
        self.borrower: Callable[[QPointF], None] | None = None
        """Gets the left clicks as points in map units, in place of everyone else."""
        self._outline: QRectF | None = None
        self._held: Drag | None = None
        self._pressed_at: QPointF | None = None
        self._dragging = False

    def outline(self, part: QRectF | None) -> None:
        """Marks the part of the map that the table sees."""
        if part != self._outline:
            self._outline = part
            self.update()

    def paint_map(self, painter: QPainter) -> None:
        super().paint_map(painter)
        if self._outline is not None:
            box = self.camera.transform.mapRect(self._outline)
            painter.setPen(QPen(theme.faded(theme.GREEN, 0.8), 0, Qt.PenStyle.DashLine))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(box & QRectF(self.rect()).adjusted(-2, -2, 2, 2))
            painter.setFont(theme.font(12))
            painter.drawText(box.topLeft() + QPointF(6, 16), tr("Table"))

    def spot_at(self, pixel: QPointF) -> Spot | None:
        camera, grid = self.camera, self.scene.chart.grid
        point = camera.to_map(pixel)
        if pin := self.renderer.markers.nearest(point, _SNAP_PIXELS / camera.scale):
            return Spot(pin.marker.hex, pin.order)
        hex_ = grid.layout.hex_at(*point)
        return Spot(hex_) if hex_ in grid else None

    def pixel_of(self, hex_: Hex) -> QPointF:
        return self.camera.to_screen(self.scene.chart.grid.layout.centre(hex_))

    def fit(self) -> None:
        self.frame(None)
        self.steered.emit()

    def centre_on(self, hex_: Hex) -> None:
        x, y = self.scene.chart.grid.layout.centre(hex_)
        scale = max(self.goal.scale, _READABLE_SCALE)
        self.move_camera(evolve(self.goal, x=x, y=y, scale=scale), smoothly=True)

    def zoom(self, factor: float, anchor: QPointF | None = None, *, smoothly: bool = True) -> None:
        whole = Camera.showing(self.renderer.bounds, self.map_size()).scale
        scale = min(max(self.goal.scale * factor, whole * 0.6), max(CLOSEST, whole))
        self._steer(
            self.goal.zoomed(scale, QPointF(self.rect().center()) if anchor is None else anchor), smoothly
        )

    def _steer(self, goal: Camera, smoothly: bool) -> None:
        self.move_camera(goal.inside(self.renderer.bounds), smoothly=smoothly)
        self.steered.emit()

    def _point_at(self, spot: Spot | None) -> None:
        if spot != self.spot:
            self.spot = spot
            self.hovered.emit(spot)

    def cancel_drag(self) -> bool:
        """Cancels the drag, and returns whether there was one."""
        held, self._held = self._held, None
        if held is not None:
            self._let_go()
            held.cancel()
        return held is not None

    def mousePressEvent(self, event: QMouseEvent) -> None:
        if self.cancel_drag():
            return
        if event.button() in (Qt.MouseButton.LeftButton, Qt.MouseButton.MiddleButton):
            self._pressed_at = self.pointer = event.position()
        offered = event.button() == Qt.MouseButton.LeftButton and self.borrower is None
        if offered and self.grip and (spot := self.spot_at(event.position())):
            self._held = self.grip(spot, event.modifiers())

    def _pull(self, held: Drag) -> None:
        # A trembling click must not push a marker over the edge of its hex.
        start = self._pressed_at
        if start is None or (self.pointer - start).manhattanLength() >= _TREMBLE_PIXELS:
            self._pressed_at = None
            grid = self.scene.chart.grid
            if (hex_ := grid.layout.hex_at(*self.camera.to_map(self.pointer))) in grid:
                held.move_to(hex_)

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        before, self.pointer = self.pointer, event.position()
        if self._held is not None:
            self._pull(self._held)
        elif self._pressed_at is None:
            self._point_at(self.spot_at(self.pointer))
        elif self._dragging:
            self._steer(self.camera.panned(self.pointer - before), smoothly=False)
        elif (self.pointer - self._pressed_at).manhattanLength() >= QApplication.startDragDistance():
            self._dragging = True
            self._point_at(None)
            QApplication.setOverrideCursor(Qt.CursorShape.ClosedHandCursor)
            self._steer(self.camera.panned(self.pointer - self._pressed_at), smoothly=False)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        clicked = self._pressed_at is not None and not self._dragging
        held, self._held = self._held, None
        self._let_go()
        if held is not None:
            held.drop()
            self._point_at(self.spot_at(event.position()))
        elif clicked and event.button() == Qt.MouseButton.LeftButton:
            if self.borrower is not None:
                self.borrower(QPointF(*self.camera.to_map(event.position())))
            elif spot := self.spot_at(event.position()):
                self.clicked.emit(spot, event.modifiers())

    def _let_go(self) -> None:
        if self._dragging:
            QApplication.restoreOverrideCursor()
        self._pressed_at, self._dragging = None, False

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        if self.borrower is not None:
            return
        if event.button() == Qt.MouseButton.LeftButton and (spot := self.spot_at(event.position())):
            self.double_clicked.emit(spot, event.modifiers())
            # To a tool it is one more press, unless it has opened another map.
            if self.grip and self.isVisible():
                self._held = self.grip(spot, event.modifiers())
                self._pressed_at = event.position() if self._held else None

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        self._let_go()
        if spot := self.spot_at(QPointF(event.pos())):
            self.menu_requested.emit(spot, event.globalPos())

    def leaveEvent(self, event: QEvent) -> None:
        self._point_at(None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        """A wheel zooms. Two fingers on a touchpad pan, and zoom with Ctrl held."""
        touchpad = event.deviceType() == QInputDevice.DeviceType.TouchPad
        if touchpad and not event.modifiers() & Qt.KeyboardModifier.ControlModifier:
            by = event.angleDelta() / 2 if event.pixelDelta().isNull() else event.pixelDelta()
            self._steer(self.camera.panned(QPointF(by)), smoothly=False)
        else:
            self.zoom(ZOOM_STEP ** (event.angleDelta().y() / 120), event.position(), smoothly=not touchpad)

    def event(self, event: QEvent) -> bool:
        pinch = Qt.NativeGestureType.ZoomNativeGesture
        if isinstance(event, QNativeGestureEvent) and event.gestureType() == pinch:
            self.zoom(1 + event.value(), event.position(), smoothly=False)
            return True
        return super().event(event)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        key = Qt.Key(event.key())
        if key in _ARROWS:
            self._steer(self.goal.panned(_ARROWS[key] * _KEY_PAN), smoothly=True)
        elif key in _ZOOM_KEYS:
            self.zoom(_ZOOM_KEYS[key], self.pointer if self.underMouse() else None)
        elif key == Qt.Key.Key_Home:
            self.fit()
        else:
            super().keyPressEvent(event)
