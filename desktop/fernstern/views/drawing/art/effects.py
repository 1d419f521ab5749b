"""Beams, blasts and other things that last a moment. Each is a function of a `share` of its time, 0 to 1."""

from functools import lru_cache
from math import cos, pi, sin, tau
from random import Random

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPen, QPolygonF

from fernstern.views.drawing.art.glows import adding_light, paint_glow
from fernstern.views.kit import theme

FIRE, FLAME = "#ff7a2e", "#ffd27a"
_DOT = 2.6


def towards(degrees: float, length: float = 1) -> QPointF:
    return QPointF(cos(degrees * pi / 180), sin(degrees * pi / 180)) * length


def bearing(start: QPointF, end: QPointF) -> float:
    return -QLineF(start, end).angle()


def swell(share: float) -> float:
    """Rises at once to 1, and dies away."""
    return 0 if not 0 < share < 1 else min(share / 0.12, 1) * (1 - share) ** 1.3 / 0.85


def _blaze(share: float) -> float:
    """As `swell`, but it burns for a while."""
    return min(swell(share) * 2.4, 1)


@lru_cache(maxsize=8)
def _scatter(count: int) -> list[tuple[float, float, float]]:
    """Directions all round, each with a reach and a size of up to 1."""
    between = Random(count).uniform
    return [(360 * (n + between(0, 0.8)) / count, between(0.45, 1), between(0.3, 1)) for n in range(count)]


def paint_streak(painter: QPainter, start: QPointF, end: QPointF, colour: str | QColor, width: float) -> None:
    """A bar of light. Only with a flat cap is a wide line quick."""
    painter.setPen(QPen(QColor(colour), width, c=Qt.PenCapStyle.FlatCap))
    painter.drawLine(start, end)


def paint_dots(painter: QPainter, start: QPointF, end: QPointF, colour: QColor, pitch: float = 22) -> None:
    pen = QPen(colour, _DOT, c=Qt.PenCapStyle.FlatCap)
    pen.setDashPattern([0.4 * pitch / _DOT, 0.6 * pitch / _DOT])
    painter.setPen(pen)
    painter.drawLine(start, end)


def paint_beam(
    painter: QPainter, start: QPointF, end: QPointF, colour: str, share: float, width: float
) -> None:
    """Two bolts that reach their end after a third of the time, and then fade."""
    if not 0 < share < 1:
        return
    head, strength = start + (end - start) * min(share * 3, 1), min((1 - share) * 2.5, 1)
    apart = towards(bearing(start, end) + 90, width * 1.1)
    with adding_light(painter):
        for side in (apart, -apart):
            paint_streak(painter, start + side, head + side, theme.faded(colour, 0.5 * strength), width * 1.9)
            paint_streak(painter, start + side, head + side, theme.faded("#ffffff", strength), width * 0.6)
    paint_glow(painter, start, width * 9, colour, strength)


def paint_sparks(painter: QPainter, centre: QPointF, reach: float, share: float, colour: str = FLAME) -> None:
    if not 0 < share < 1:
        return
    flown = 1 - (1 - share) ** 2
    with adding_light(painter):
        for degrees, far, size in _scatter(17):
            way = towards(degrees, reach * far)
            tail = max(flown - 0.3 * (1 - share), 0)
            glow = theme.faded(colour, 1 - share**2)
            paint_streak(painter, centre + way * tail, centre + way * flown, glow, reach * 0.03 * size)


def paint_ring(
    painter: QPainter, centre: QPointF, radius: float, colour: str, strength: float, width: float = 3
) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.setPen(QPen(theme.faded(colour, strength), width))
    painter.drawEllipse(centre, radius, radius)


def paint_impact(painter: QPainter, centre: QPointF, size: float, share: float, flash: float = 1) -> None:
    """`flash` is how bright the light may get."""
    paint_glow(painter, centre, size * 0.75, FIRE, swell(share) * flash)
    paint_glow(painter, centre, size * 0.32, "#ffffff", swell(share * 1.5) * flash)
    paint_sparks(painter, centre, size * 0.75, share)


def paint_flare(
    painter: QPainter, centre: QPointF, radius: float, degrees: float, share: float, flash: float = 1
) -> None:
    """A shield takes a hit from that direction."""
    strength = swell(share)
    if not strength:
        return
    paint_glow(painter, centre + towards(degrees, radius * 0.9), radius * 0.85, theme.PSI, strength * flash)
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for inset, spread, colour in (
        (0, 150, theme.PSI),
        (0, 70, "#ffffff"),
        (0.12 + 0.3 * share, 90, theme.PSI),
    ):
        painter.setPen(QPen(theme.faded(colour, strength), radius * 0.045, c=Qt.PenCapStyle.RoundCap))
        reach, arc = radius * (1 - inset), spread * (0.5 + share)
        box = QRectF(centre.x() - reach, centre.y() - reach, 2 * reach, 2 * reach)
        painter.drawArc(box, round((-degrees - arc / 2) * 16), round(arc * 16))


def paint_collapse(painter: QPainter, centre: QPointF, radius: float, share: float) -> None:
    """A shield bursts into pieces."""
    if not 0 < share < 1:
        return
    with adding_light(painter):
        for degrees, far, size in _scatter(22):
            middle = centre + towards(degrees, radius * (1 + 0.55 * far * share))
            along = towards(degrees + 90 + 140 * share * (size - 0.6), radius * 0.12 * (1 - share / 2))
            paint_streak(
                painter, middle - along, middle + along, theme.faded(theme.PSI, 1 - share), radius * 0.04
            )


def paint_explosion(painter: QPainter, centre: QPointF, size: float, share: float, flash: float = 1) -> None:
    if not 0 < share < 1:
        return
    grown = 1 - (1 - share) ** 3
    painter.setPen(Qt.PenStyle.NoPen)
    for degrees, far, bulk in _scatter(13):
        place, turn = centre + towards(degrees, size * 1.25 * far * grown), degrees + 400 * share * bulk
        painter.setBrush(theme.faded("#8b96ad", min(2.5 * (1 - share), 1)))
        corners = (
            place + towards(turn + step, size * 0.085 * bulk * (1 + step / 300)) for step in (0, 100, 215)
        )
        painter.drawConvexPolygon(QPolygonF(list(corners)))
    for degrees, far, bulk in _scatter(5):
        place = centre + towards(degrees, size * 0.4 * far * grown)
        paint_glow(painter, place, size * (0.3 + 0.4 * bulk * grown), FIRE, _blaze(share + 0.1 * far) * flash)
    paint_glow(painter, centre, size * (0.3 + 0.3 * grown), "#fff3d0", _blaze(share * 1.15) * flash)
    paint_ring(painter, centre, size * 1.35 * grown, FLAME, 0.7 * (1 - share) ** 2, 4)
    paint_sparks(painter, centre, size * 1.6, share)


def paint_cone(
    painter: QPainter, start: QPointF, end: QPointF, width: float, colour: str, strength: float
) -> None:
    """A tractor beam or a scan, which is `width` wide at its end."""
    across, light = towards(bearing(start, end) + 90, width / 2), QLinearGradient(start, end)
    light.setColorAt(0, theme.faded(colour, 0.55 * strength))
    light.setColorAt(1, theme.faded(colour, 0.06 * strength))
    with adding_light(painter):
        painter.setBrush(light)
        painter.drawConvexPolygon(QPolygonF([start, end + across, end - across]))


def paint_reticle(painter: QPainter, centre: QPointF, radius: float, colour: str, share: float) -> None:
    """Four corners that close in on a target."""
    reach = radius * (1 + 0.5 * (1 - share) ** 2)
    for quarter in range(4):
        corner = centre + towards(45 + 90 * quarter, reach * 1.25)
        for turn in (180, 270):
            end = corner + towards(90 * quarter + turn, radius * 0.3)
            paint_streak(painter, corner, end, theme.faded(colour, share), 4)


def paint_embers(
    painter: QPainter, start: QPointF, degrees: float, reach: float, share: float, colour: str
) -> None:
    """Bright specks that fan out in one direction, as flares do."""
    for spread, far, size in _scatter(7):
        place = start + towards(degrees + 55 * sin(spread / 360 * tau), reach * far * (1 - (1 - share) ** 2))
        paint_glow(painter, place, reach * 0.2 * size + 10, colour, min(swell(share) * 2.2, 1))
        paint_glow(painter, place, reach * 0.05 + 4, "#ffffff", min(swell(share) * 2.2, 1))
