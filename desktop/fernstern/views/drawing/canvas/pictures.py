"""The slow pictures of a map, each a pure function of what its chart shows.

The art is imported late, so that it is the thread that paints which waits for numpy.
"""

from collections.abc import Callable, Hashable
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSize, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QPainterPath, QPolygonF, QTransform

from fernstern.campaign.players.scene import Chart, Marker, PathShape, RegionShape
from fernstern.rules.maps.areas import Grid
from fernstern.rules.maps.looks import Look
from fernstern.views.drawing.canvas.camera import bounds_of
from fernstern.views.drawing.canvas.colours import colour_of
from fernstern.views.drawing.canvas.outlines import shape_of

_SKY = QSize(960, 540)
_GAS_PIXELS = 1000
_MOST_HEXES_WITH_GAS = 20_000
"""On a larger map a hex is too few of the picture's pixels, and a frame has no time to spare."""
_RADII = (12, 24, 48, 96, 192)
_REACH = 2
BODY_BOX = QRectF(-_REACH, -_REACH, 2 * _REACH, 2 * _REACH)
"""Where a body's picture goes, in radii."""


class Order(NamedTuple):
    """How to make a picture."""

    make: Callable[..., QImage]
    arguments: tuple[Hashable, ...]

    def made(self) -> QImage:
        """Made at once, in any thread. The last few are kept, as an export follows its preview."""
        return _made(self)


@lru_cache(maxsize=4)
def _made(order: Order) -> QImage:
    return order.make(*order.arguments)


def sky_order(chart: Chart) -> Order | None:
    """The far nebula. It is thin where regions have gas of their own."""
    has_own_gas = chart.shades and gas_order(chart)
    return Order(_sky, (chart.title, 0.0 if has_own_gas else 0.13)) if chart.title else None


def gas_order(chart: Chart) -> Order | None:
    """The regions' gas and the paths' glow, which go in `gas_box`."""
    grid = chart.grid
    if not chart.title or grid.columns * grid.rows > _MOST_HEXES_WITH_GAS:
        return None
    tracks = tuple(track for track in chart.tracks if not track.dashed)
    return Order(_gas, (chart.title, grid, chart.shades, tracks)) if chart.shades or tracks else None


def body_order(marker: Marker, pixels: float, lit_from: float) -> Order | None:
    """A picture for a radius of that many device pixels. Stars and stations are quick to draw without."""
    if marker.look in (Look.STAR, Look.STATION):
        return None
    radius = next((radius for radius in _RADII if radius >= pixels), _RADII[-1])
    return Order(_body, (marker.name, marker.look, radius, round(lit_from), marker.major))


def gas_box(bounds: QRectF) -> QRectF:
    margin = 0.14 * max(bounds.width(), bounds.height())
    return bounds.adjusted(-margin, -margin, margin, margin)


def paint_picture(painter: QPainter, box: QRectF, picture: QImage, *, rough: bool = False) -> None:
    """Covers the box, and cuts off what is of another shape. `rough` is several times as fast."""
    part = QRectF(QPointF(), box.size().scaled(QSizeF(picture.size()), Qt.AspectRatioMode.KeepAspectRatio))
    painter.save()
    painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform, not rough)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
    painter.drawImage(box, picture, part)
    painter.restore()


def _sky(name: str, density: float) -> QImage:
    from fernstern.views.drawing.art.sky import nebula

    return nebula(name, _SKY, density).convertToFormat(QImage.Format.Format_RGB32)


def _gas(name: str, grid: Grid, shades: tuple[RegionShape, ...], tracks: tuple[PathShape, ...]) -> QImage:
    from fernstern.views.drawing.art.charts import region_gas

    box, layout = gas_box(bounds_of(grid)), grid.layout
    unit = _GAS_PIXELS / max(box.width(), box.height())
    to_pixels = QTransform.fromScale(unit, unit).translate(-box.left(), -box.top())
    regions, paths = [], []
    for shade in shades:
        shape = shape_of(layout, {row: bits for row, bits in enumerate(shade.area.rows) if bits})
        regions.append((to_pixels.map(shape), colour_of(shade)))
    for track in tracks:
        shape = QPainterPath()
        shape.addPolygon(QPolygonF([QPointF(*layout.centre(hex_)) for hex_ in track.hexes]))
        paths.append((to_pixels.map(shape), colour_of(track)))
    return region_gas(name, (box.size() * unit).toSize(), regions, paths, unit)


def _body(name: str, look: Look, radius: int, lit_from: int, settled: bool) -> QImage:
    from fernstern.views.drawing.art.charts import body

    return body(name, look, radius, _REACH, lit_from, settled)
