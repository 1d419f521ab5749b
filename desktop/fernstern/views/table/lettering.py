"""Type, plates and dice on the table. Sizes are pixels on a screen whose short side has 1080."""

import re
from collections.abc import Iterable
from math import cos, sin, tau

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from fernstern.views.drawing.art.cache import stamp
from fernstern.views.drawing.canvas.frame import pen
from fernstern.views.drawing.canvas.symbols import placed
from fernstern.views.drawing.ink import CENTRE, LEFT, mixed, plate, width_of, write
from fernstern.views.kit import theme

TYPE = 28
SOFT = "#aab5cc"
"""Quiet text that is still read from the sofa."""

_D20_RIM = ((0, -1), (0.87, -0.5), (0.87, 0.5), (0, 1), (-0.87, 0.5), (-0.87, -0.5))
_D20_FACE = ((0, -0.72), (0.66, 0.42), (-0.66, 0.42))
_OTHER_DICE = {4: (3, 3, 1.0), 8: (6, 3, 1.0), 10: (4, 4, 0.8), 12: (10, 5, 0.72)}
_FACETS = ((0, 0, 1), (1, 1, 2), (1, 2, 3), (2, 3, 4), (2, 4, 5), (0, 5, 0))


def wrapped(text: str, width: float, size: float = TYPE, *, bold: bool = False) -> list[str]:
    lines: list[str] = []
    # A number stays with its unit.
    for word in re.findall(r"(?:\S*\d\s)?\S+", " ".join(text.split())):
        if lines and width_of(longer := f"{lines[-1]} {word}", size, bold=bold) <= width:
            lines[-1] = longer
        else:
            lines.append(word)
    return lines


def fitting_size(text: str, width: float, sizes: Iterable[int], *, bold: bool = True) -> int:
    """The first of the sizes at which the text fits, or else the last."""
    *larger, last = sizes
    return next((size for size in larger if width_of(text, size, bold=bold) <= width), last)


def tag(
    painter: QPainter, centre: QPointF, text: str, colour: str, size: float = TYPE, most: float = 2000
) -> None:
    """A line on a dark ground of its own, for words that stand over the picture."""
    box = tag_box(centre, text, size, most)
    plate(painter, box, size * 0.3, theme.faded(theme.SPACE, 0.86))
    write(painter, box, text, colour, size, bold=True, align=CENTRE)


def lasting_tag(
    painter: QPainter, centre: QPointF, text: str, colour: str, size: float = TYPE, most: float = 2000
) -> None:
    """A `tag` that stays for many frames. Large type is slow to paint, so it is copied."""
    box = tag_box(centre, text, size, most)
    middle = centre - box.topLeft()
    stamp(
        painter, ("tag", text, colour, size), box, lambda inner: tag(inner, middle, text, colour, size, most)
    )


def tag_box(centre: QPointF, text: str, size: float, most: float) -> QRectF:
    box = QRectF(0, 0, min(width_of(text, size, bold=True) + size * 0.7, most), size * 1.25)
    box.moveCenter(centre)
    return box


def paint_bar(painter: QPainter, box: QRectF, level: float, colour: str) -> None:
    """Filled to a `level` from 0 to 1."""
    plate(painter, box, box.height() / 2, "#303c5e")
    if level > 0:
        plate(painter, box.adjusted(0, 0, box.width() * (min(level, 1) - 1), 0), box.height() / 2, colour)


def run_in(
    painter: QPainter, line: QRectF, text: str, colour: str, size: float = TYPE, *, bold: bool = False
) -> None:
    """Writes at the start of the `line`, and shortens that by what it took."""
    if line.width() > size:
        write(painter, line, text, colour, size, bold=bold, align=LEFT)
        line.setLeft(line.left() + width_of(text, size, bold=bold) + size * 0.6)


def paint_die(
    painter: QPainter,
    centre: QPointF,
    radius: float,
    face: int | None,
    sides: int,
    colour: str,
    rolled: float = 1,
) -> None:
    """Until it has `rolled` to 1 it tumbles and shows other faces. With no `face` it is yet to be thrown."""
    if rolled < 1:
        _paint_die(painter, centre, radius, face, sides, colour, rolled)
        return
    middle = QPointF(radius + 3, radius + 3)
    stamp(
        painter,
        ("die", face, sides, colour),
        QRectF(centre - middle, QSizeF(2 * radius + 6, 2 * radius + 6)),
        lambda inner: _paint_die(inner, middle, radius, face, sides, colour, 1),
    )


def _paint_die(
    painter: QPainter,
    centre: QPointF,
    radius: float,
    face: int | None,
    sides: int,
    colour: str,
    rolled: float,
) -> None:
    left = 1 - rolled
    with placed(painter, centre, radius, 520 * left**2):
        painter.setPen(pen(colour, 0.05))
        painter.setBrush(mixed(theme.CARD, colour, 0.1))
        if sides == 6:
            painter.drawRoundedRect(QRectF(-0.8, -0.8, 1.6, 1.6), 0.25, 0.25)
        elif sides in _OTHER_DICE:
            _paint_solid(painter, colour, *_OTHER_DICE[sides])
        else:
            _paint_facets(painter, colour)
    steps = int(9 * left + 0.99) if left > 0 else 0
    text = "?" if face is None else str((face - 1 + (sides // 3 + 1) * steps) % sides + 1 if steps else face)
    box = QRectF(
        centre.x() - radius, centre.y() - radius * (0.8 if sides == 6 else 0.72), 2 * radius, 1.6 * radius
    )
    write(painter, box, text, SOFT if steps else theme.TEXT, round(radius * 0.76), bold=True, align=CENTRE)


def _regular(corners: int, radius: float) -> list[QPointF]:
    """With one corner at the top."""
    turns = (tau * number / corners for number in range(corners))
    return [QPointF(sin(turn), -cos(turn)) * radius for turn in turns]


def _paint_solid(painter: QPainter, colour: str, outer: int, inner: int, size: float) -> None:
    """A rim with `outer` corners, round a face with `inner` ones."""
    rim, face = _regular(outer, 1), _regular(inner, size)
    painter.drawPolygon(QPolygonF(rim))
    painter.setBrush(theme.faded(colour, 0.1))
    painter.setPen(pen(theme.faded(colour, 0.3), 0.025))
    painter.drawPolygon(QPolygonF(face))
    for corner, end in zip(face, rim[:: outer // inner], strict=True):
        painter.drawLine(corner, end)


def _paint_facets(painter: QPainter, colour: str) -> None:
    rim, face = ([QPointF(*corner) for corner in corners] for corners in (_D20_RIM, _D20_FACE))
    outline = painter.pen()
    painter.setPen(Qt.PenStyle.NoPen)
    painter.drawPolygon(QPolygonF(rim))
    for shade, (inner, one, other) in enumerate(_FACETS):
        painter.setBrush(theme.faded(colour if shade % 2 else QColor("#000000"), 0.16))
        painter.drawPolygon(QPolygonF([face[inner], rim[one], rim[other]]))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(pen(theme.faded(colour, 0.3), 0.025))
    painter.drawPolygon(QPolygonF(face))
    painter.setPen(outline)
    painter.drawPolygon(QPolygonF(rim))
