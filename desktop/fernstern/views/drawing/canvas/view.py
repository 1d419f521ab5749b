"""A widget that shows a scene and animates it, but takes no input."""

from attrs import evolve
from PySide6.QtCore import QEasingCurve, QRectF, QSizeF, Qt, QTimer
from PySide6.QtGui import QImage, QPainter, QPaintEvent, QResizeEvent
from PySide6.QtWidgets import QWidget

from fernstern.campaign.players.scene import Scene, Token
from fernstern.rules.maps.hexes import Hex
from fernstern.views.drawing.art.cache import studio
from fernstern.views.drawing.canvas.camera import Camera
from fernstern.views.drawing.canvas.frame import Style
from fernstern.views.drawing.canvas.renderer import MapRenderer, Motion, Overlay
from fernstern.views.kit.animation import Progress

_ART_AFTER = 300
"""Milliseconds from a frame that lacks art, or has it roughly, until that is seen to."""


class MapView(QWidget):
    def __init__(self, scene: Scene, parent: QWidget | None = None) -> None:
        super().__init__(parent)
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.scene, self.overlay = scene, Overlay()
        self.renderer = MapRenderer(scene.chart)
        self._framed: QRectF | None = self.renderer.bounds
        """The part of the map to keep in view when the widget is resized, if any."""
        self._start = self.goal = Camera.showing(self.renderer.bounds, QSizeF(self.size()))
        self._gliding: list[Token] = []
        self._pinged: Hex | None = None
        self._flight = Progress(self, 170, self.update, QEasingCurve.Type.OutCubic)
        self._glide = Progress(self, 1800, self.update, QEasingCurve.Type.InOutQuad)
        self._ping = Progress(self, 2200, self.update)
        self._art_fade = Progress(self, 500, self.update)
        self._art_timer = QTimer(self, singleShot=True, interval=_ART_AFTER)
        self._art_timer.timeout.connect(self._order_art)
        studio().finished.connect(self._collect_art)

    @property
    def camera(self) -> Camera:
        return self._start.towards(self.goal, self._flight.share) if self._flight.running else self.goal

    @property
    def motion(self) -> Motion:
        return Motion(self._gliding, self._glide.share, self._pinged, self._ping.share, self._art_fade.share)

    @property
    def part_in_view(self) -> QRectF | None:
        """The part of the map that is in view, or None while the whole map is fitted."""
        return None if self._framed == self.renderer.bounds else self.goal.visible

    def map_size(self) -> QSizeF:
        return QSizeF(self.size())

    def map_style(self) -> Style:
        return Style()

    def show_scene(self, scene: Scene, overlay: Overlay | None = None) -> None:
        before, self.scene, self.overlay = self.scene, scene, overlay or Overlay()
        if scene.chart is not self.renderer.chart:
            self.renderer = MapRenderer(scene.chart, self.renderer)
        if (scene.chart.key, scene.chart.grid) != (before.chart.key, before.chart.grid):
            self._glide.stop()
            self._ping.stop()
            self.frame(None, smoothly=False)
        elif moved := _moved(before, scene):
            self._gliding = moved
            self._glide.restart()
        self.update()

    def ping(self, hex_: Hex) -> None:
        self._pinged = hex_
        self._ping.restart()

    def frame(self, part: QRectF | None, *, smoothly: bool = True) -> None:
        """Shows this part of the map, or all of it."""
        part = part or self.renderer.bounds
        self.move_camera(Camera.showing(part, self.map_size()), smoothly=smoothly)
        self._framed = part

    def move_camera(self, goal: Camera, *, smoothly: bool) -> None:
        self._start, self.goal, self._framed = self.camera, goal, None
        self._flight.stop()
        if smoothly and self.isVisible() and goal != self._start:
            self._flight.start()
        self.update()

    def refit(self) -> None:
        if self._framed is not None:
            self.frame(self._framed, smoothly=False)
        else:
            size = self.map_size()
            self.move_camera(evolve(self.goal, width=size.width(), height=size.height()), smoothly=False)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.refit()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setClipRect(event.rect())
            self.paint_map(painter)

    def paint_map(self, painter: QPainter) -> None:
        self._paint_scene(painter, self.scene)

    def _paint_scene(self, painter: QPainter, scene: Scene) -> None:
        self.renderer.paint(painter, self.camera, self.map_style(), scene, self.overlay, self.motion)
        if self.renderer.is_rough or (self.renderer.artwork.should_order and not self._art_timer.isActive()):
            self._art_timer.start()

    def grab_with_art(self) -> QImage:
        """Waits for all the art, as a picture for a file must."""
        artwork, image = self.renderer.artwork, QImage(self.size(), QImage.Format.Format_RGB32)
        with studio().waiting():
            artwork.collect()
            # Only a frame tells what is wanted.
            self.render(image)
            artwork.order()
            artwork.collect()
            self.render(image)
        return image

    def _order_art(self) -> None:
        self.renderer.artwork.order()
        # This frame is smooth, and leaves the copy of the ground from which the art fades in.
        self.update()
        self._collect_art()

    def _collect_art(self) -> None:
        if self.renderer.artwork.collect():
            self._art_fade.restart()


def _moved(before: Scene, after: Scene) -> list[Token]:
    """The ships that have just come along their trail. One that an undo puts back does not glide."""
    were = {(token.name, token.hex) for token in before.tokens}
    return [
        token
        for token in after.tokens
        if token.trail and (token.name, token.trail[0]) in were and (token.name, token.hex) not in were
    ]
