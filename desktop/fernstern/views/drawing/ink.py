"""Type and small shapes, for the boards and the table."""

import math
from collections.abc import Callable
from functools import cache, lru_cache

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QFont, QFontMetricsF, QPainter, QPixmap, QPolygonF

from fernstern.views.drawing.canvas.frame import pen
from fernstern.views.drawing.canvas.symbols import bearing, placed
from fernstern.views.kit import theme

SMALLEST_TYPE = 12
LEFT, CENTRE, RIGHT = Qt.AlignmentFlag.AlignLeft, Qt.AlignmentFlag.AlignHCenter, Qt.AlignmentFlag.AlignRight

_HEXAGON = ((1, 0), (0.56, 0.83), (-0.56, 0.83), (-1, 0), (-0.56, -0.83), (0.56, -0.83))


@cache
def _face(size: float, bold: bool) -> tuple[QFont, QFontMetricsF]:
    font = theme.font(size, bold=bold)
    return font, QFontMetricsF(font)


@lru_cache(maxsize=4096)
def width_of(text: str, size: float = SMALLEST_TYPE, *, bold: bool = False) -> float:
    return _face(size, bold)[1].horizontalAdvance(text) + 1


def write(
    painter: QPainter,
    box: QRectF,
    text: str,
    colour: str | QColor,
    size: float = SMALLEST_TYPE,
    *,
    bold: bool = False,
    align: Qt.AlignmentFlag = LEFT,
) -> None:
    """One line. A name that is too long loses its middle, since its number is at the end."""
    font, metrics = _face(size, bold)
    if width_of(text, size, bold=bold) > box.width() + 1:
        where = Qt.TextElideMode.ElideMiddle if bold else Qt.TextElideMode.ElideRight
        text = metrics.elidedText(text, where, box.width())
    painter.setFont(font)
    painter.setPen(QColor(colour))
    painter.drawText(box, _one_line(align), text)


@cache
def _one_line(align: Qt.AlignmentFlag) -> int:
    return int(align | Qt.AlignmentFlag.AlignVCenter | Qt.TextFlag.TextSingleLine | Qt.TextFlag.TextDontClip)


def picture_of(size: QSizeF, density: float, paint: Callable[[QPainter], None]) -> QPixmap:
    picture = QPixmap(*(max(math.ceil(side * density), 1) for side in (size.width(), size.height())))
    picture.fill(Qt.GlobalColor.transparent)
    with QPainter(picture) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.scale(density, density)
        paint(painter)
    picture.setDevicePixelRatio(density)
    return picture


@lru_cache(maxsize=256)
def mixed(ground: str, colour: str, share: float) -> QColor:
    """A blend of two colours. It is cached, and must not be changed."""
    below, above = QColor(ground), QColor(colour)
    parts = zip(
        (below.red(), below.green(), below.blue()), (above.red(), above.green(), above.blue()), strict=True
    )
    return QColor(*(round(low + (high - low) * share) for low, high in parts))


def plate(
    painter: QPainter,
    box: QRectF,
    radius: float,
    fill: str | QColor | None,
    edge: str | QColor | None = None,
    width: float = 1,
    *,
    dashed: bool = False,
) -> None:
    painter.setPen(Qt.PenStyle.NoPen if edge is None else pen(edge, width, dashed=dashed))
    painter.setBrush(Qt.BrushStyle.NoBrush if fill is None else QColor(fill))
    inset = 0 if edge is None else width / 2
    painter.drawRoundedRect(box.adjusted(inset, inset, -inset, -inset), radius, radius)


def arrow(painter: QPainter, start: QPointF, end: QPointF, colour: str, *, dashed: bool = False) -> None:
    painter.setPen(pen(colour, 1.6, dashed=dashed))
    painter.drawLine(start, end)
    with placed(painter, end, 1, bearing(end - start)):
        painter.setPen(pen(colour, 1.6))
        painter.drawPolyline([QPointF(-5, -4.5), QPointF(), QPointF(-5, 4.5)])


def die(painter: QPainter, centre: QPointF, size: float, face: int, colour: str) -> None:
    """A d20. `size` is that of its type."""
    radius = 0.7 * size + 5
    with placed(painter, centre, radius, 0):
        painter.setPen(pen(colour, 0.08))
        painter.setBrush(QColor(theme.CARD))
        painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in _HEXAGON]))
    box = QRectF(centre.x() - 2 * radius, centre.y() - radius, 4 * radius, 2 * radius)
    write(painter, box, str(face), theme.TEXT, size, bold=True, align=CENTRE)
