"""Which part of a map is in view. Map units put a hex's corner 1 from its centre."""

from attrs import evolve, frozen
from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QTransform

from fernstern.rules.maps.areas import Grid
from fernstern.rules.maps.hexes import Hex, Point

CLOSEST = 140.0


@frozen
class Camera:
    """A view of a map. `x` and `y` are the map point in the middle; `scale` is pixels per map unit."""

    x: float
    y: float
    scale: float
    width: float
    height: float

    @staticmethod
    def showing(part: QRectF, size: QSizeF) -> "Camera":
        width, height = max(size.width(), 1), max(size.height(), 1)
        scale = min(width / part.width(), height / part.height())
        return Camera(part.center().x(), part.center().y(), scale, width, height)

    @property
    def transform(self) -> QTransform:
        origin = self.to_screen((0, 0))
        return QTransform(self.scale, 0, 0, self.scale, origin.x(), origin.y())

    @property
    def visible(self) -> QRectF:
        return QRectF(*self.to_map(QPointF()), self.width / self.scale, self.height / self.scale)

    def to_screen(self, point: Point) -> QPointF:
        return QPointF(
            (point[0] - self.x) * self.scale + self.width / 2,
            (point[1] - self.y) * self.scale + self.height / 2,
        )

    def to_map(self, pixel: QPointF) -> Point:
        return (
            (pixel.x() - self.width / 2) / self.scale + self.x,
            (pixel.y() - self.height / 2) / self.scale + self.y,
        )

    def panned(self, by: QPointF) -> "Camera":
        return evolve(self, x=self.x - by.x() / self.scale, y=self.y - by.y() / self.scale)

    def zoomed(self, scale: float, anchor: QPointF) -> "Camera":
        """The camera at another scale, with the same map point under the anchor."""
        closer = evolve(self, scale=scale)
        return closer.panned(anchor - closer.to_screen(self.to_map(anchor)))

    def inside(self, bounds: QRectF) -> "Camera":
        """The camera with its middle kept on the map, so that the map cannot be lost off screen."""
        return evolve(
            self,
            x=min(max(self.x, bounds.left()), bounds.right()),
            y=min(max(self.y, bounds.top()), bounds.bottom()),
        )

    def towards(self, goal: "Camera", share: float) -> "Camera":
        """The camera part of the way to the goal. The edges move evenly, so a zoom's anchor stays still."""

        def between(start: float, end: float) -> float:
            return start + (end - start) * share

        scale = 1 / between(1 / self.scale, 1 / goal.scale)
        return evolve(goal, x=between(self.x, goal.x), y=between(self.y, goal.y), scale=scale)


def bounds_of(grid: Grid) -> QRectF:
    """The whole map with a small margin. It depends on the grid alone, so it betrays nothing on it."""
    ends = [
        grid.layout.centre(Hex(col, row))
        for row, first, last in grid.area.spans()
        for col in (first, min(first + 1, last), max(last - 1, first), last)
    ]
    xs, ys = [x for x, _ in ends], [y for _, y in ends]
    margin = 1.3 + 0.005 * (max(xs) - min(xs))
    return QRectF(QPointF(min(xs) - margin, min(ys) - margin), QPointF(max(xs) + margin, max(ys) + margin))
