"""What every layer is handed to paint one frame."""

from collections.abc import Iterator
from contextlib import contextmanager

from attrs import frozen
from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QPen, QPolygonF

from fernstern.rules.maps.areas import Grid
from fernstern.rules.maps.hexes import Hex
from fernstern.views.drawing.canvas.camera import Camera
from fernstern.views.drawing.canvas.lettering import Lettering, Typesetter


@frozen
class Style:
    """The sizes and the detail with which a map is drawn.

    `text` is the height of a name in pixels, and `weight` scales lines and symbols. Fine print is whatever
    could not be read from across a room.
    """

    text: float = 13
    weight: float = 1
    fine_print: bool = True
    hulls: bool = False
    """Whether ships are painted as they look, and not as arrows."""


def pen(colour: str | QColor, width: float = 1, *, dashed: bool = False) -> QPen:
    result = QPen(QColor(colour), width)
    result.setCapStyle(Qt.PenCapStyle.FlatCap if dashed else Qt.PenCapStyle.RoundCap)
    result.setJoinStyle(Qt.PenJoinStyle.RoundJoin)
    if dashed:
        result.setDashPattern([3, 2.2])
    return result


def hairline(colour: str | QColor) -> QPen:
    """A pen one device pixel wide at any zoom, which is by far the quickest."""
    return QPen(QColor(colour), 0)


class Frame:
    def __init__(
        self, painter: QPainter, camera: Camera, grid: Grid, style: Style, typesetter: Typesetter
    ) -> None:
        self.painter, self.camera, self.style = painter, camera, style
        self.layout, self.scale = grid.layout, camera.scale
        self.pixel_ratio = painter.device().devicePixelRatioF()
        self.thinness: float = min(max(self.pixel_ratio * style.weight, 1) ** 0.7, 2.4)
        """On a large or sharp screen a hairline is thin beside all else, and makes up for it in colour."""
        self.lettering = Lettering(painter, camera, typesetter)
        self.to_pixels = camera.transform
        view = self.visible = camera.visible
        first, last = (self.layout.hex_at(p.x(), p.y()) for p in (view.topLeft(), view.bottomRight()))
        self.columns = range(max(first.col - 1, 1), min(last.col + 1, grid.columns) + 1)
        self.rows = range(max(first.row - 1, 1), min(last.row + 1, grid.rows) + 1)

    def at(self, hex_: Hex) -> QPointF:
        return self.camera.to_screen(self.layout.centre(hex_))

    def sees(self, hex_: Hex) -> bool:
        return hex_.col in self.columns and hex_.row in self.rows

    def blocks(self, size: int) -> Iterator[tuple[int, int]]:
        """The squares of `size` hexes a side that are in view, as `(col // size, row // size)`."""
        for down in range(self.rows.start // size, (self.rows.stop - 1) // size + 1):
            for across in range(self.columns.start // size, (self.columns.stop - 1) // size + 1):
                yield across, down

    def outline(self, hex_: Hex, share: float = 1) -> QPolygonF:
        centre, radius = self.at(hex_), self.scale * share
        return QPolygonF([centre + QPointF(x, y) * radius for x, y in self.layout.corners()])

    @contextmanager
    def in_map_units(self) -> Iterator[QPainter]:
        self.painter.save()
        self.painter.setTransform(self.to_pixels, True)
        try:
            yield self.painter
        finally:
            self.painter.restore()
