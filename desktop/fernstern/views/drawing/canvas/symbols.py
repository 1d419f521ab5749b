"""Our own pictures of stars, worlds and ships. Each is drawn round 0, 0 with a radius of 1."""

import math
from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPainterPath, QPen, QPolygonF, QRadialGradient

from fernstern.rules.dice.throws import Chance
from fernstern.rules.maps.looks import Look
from fernstern.views.drawing.canvas.frame import pen
from fernstern.views.kit import theme

STARLIGHT = "#fff1cf"
_GLOW = 3.4
"""How many radii a star's light reaches."""

_SURFACES = {
    Look.ROCK: ("#a39a91", "#77706b"),
    Look.TERRAN: ("#3d8fe0", "#62c47e"),
    Look.OCEAN: ("#1fa6c9", "#c4f1fa"),
    Look.DESERT: ("#e0b070", "#b47c45"),
    Look.ICE: ("#dcefff", "#9cc4e8"),
    Look.LAVA: ("#5a2620", "#ff7a33"),
    Look.GAS: ("#dcae85", "#a86f56"),
    Look.MOON: ("#c2c7d1", "#8e95a3"),
}
_PRINTED_INK = "#2a3247"
_WRECK = (
    ((1.1, -0.22), (0.3, 0.3), (0.4, -0.02), (0.16, -0.12), (0.2, -0.42)),
    ((-0.02, 0.42), (-0.9, 0.76), (-0.52, 0.04), (-0.9, -0.68), (-0.14, -0.38), (-0.2, -0.04), (0.06, 0.1)),
)
_SHIP = ((1, 0), (-0.8, 0.72), (-0.42, 0), (-0.8, -0.72))


@contextmanager
def placed(painter: QPainter, centre: QPointF, radius: float, degrees: float = 0) -> Iterator[None]:
    painter.save()
    painter.translate(centre)
    painter.scale(radius, radius)
    painter.rotate(degrees)
    painter.setPen(Qt.PenStyle.NoPen)
    try:
        yield
    finally:
        painter.restore()


def bearing(direction: QPointF) -> float:
    return math.degrees(math.atan2(direction.y(), direction.x()))


def draw_glow(painter: QPainter, colour: str, radius: float, strength: float) -> None:
    light = QRadialGradient(QPointF(), radius)
    for distance, share in ((0, 1), (0.3, 0.55), (0.45, 0.3), (0.6, 0.14), (0.8, 0.04), (1, 0)):
        light.setColorAt(distance, theme.faded(colour, strength * share))
    painter.setBrush(light)
    painter.drawEllipse(QPointF(), radius, radius)


def draw_place(painter: QPainter, look: Look, name: str = "", lit_from: float = -135) -> None:
    """Draws a star or a world. The name seeds its surface, and `lit_from` is the bearing of the star."""
    chance = Chance(name)
    if look is Look.STAR:
        draw_glow(painter, "#ffd98a", _GLOW, 0.75)
        painter.setBrush(QColor(STARLIGHT))
        painter.drawEllipse(QPointF(), 1, 1)
    elif look is Look.NEBULA:
        draw_glow(painter, "#c792ea", 2.2, 0.8)
    elif look is Look.BELT:
        painter.setBrush(QColor(_SURFACES[Look.ROCK][0]))
        for _ in range(16):
            size = chance.between(7, 18) / 100
            painter.drawEllipse(_somewhere(chance), size, size)
    elif look is Look.STATION:
        _draw_lit_station(painter)
    else:
        _draw_globe(painter, look, chance, lit_from)


def _somewhere(chance: Chance) -> QPointF:
    return QPointF(chance.between(-80, 80), chance.between(-80, 80)) / 100


def draw_printed_place(painter: QPainter, look: Look, name: str = "") -> None:
    """Draws a place for print, in flat colours with an outline. PDF readers show shading badly."""
    outline = pen(_PRINTED_INK, 0.07)
    if look is Look.BELT:
        draw_place(painter, look, name)
    elif look is Look.NEBULA:
        painter.setBrush(theme.faded("#a66bd6", 0.25))
        for x, y, size in ((-0.4, 0.15, 0.75), (0.4, 0.25, 0.65), (0.05, -0.3, 0.75)):
            painter.drawEllipse(QPointF(x, y), size, size)
    elif look is Look.STATION:
        _draw_station(painter, _PRINTED_INK, "#ffffff")
    elif look is Look.STAR:
        painter.setPen(pen("#c98a12", 0.07))
        painter.setBrush(QColor("#ffd966"))
        painter.drawEllipse(QPointF(), 1, 1)
    else:
        _draw_surface(painter, look, Chance(name))
        painter.setPen(outline)
        painter.setBrush(Qt.BrushStyle.NoBrush)
        painter.drawEllipse(QPointF(), 1, 1)
        if look is Look.GAS:
            _draw_ring(painter, outline)


def _draw_station(painter: QPainter, line: str, fill: str) -> None:
    painter.setPen(pen(line, 0.16))
    painter.setBrush(QColor(fill))
    painter.drawEllipse(QPointF(), 0.62, 0.62)
    painter.drawLines([QPointF(-1, 0), QPointF(1, 0), QPointF(0, -1), QPointF(0, 1)])


def _draw_lit_station(painter: QPainter) -> None:
    """A wheel between two solar panels."""
    draw_glow(painter, theme.PSI, 1.7, 0.3)
    painter.rotate(-25)
    painter.setPen(pen("#8fb4e8", 0.04))
    painter.setBrush(QColor("#1f4590"))
    for left in (-1.25, -1, 0.75, 1):
        painter.drawRect(QRectF(left, -0.42, 0.25, 0.84))
    painter.setPen(pen("#9aa6bd", 0.09))
    painter.drawLines([QPointF(-0.75, 0), QPointF(0.75, 0), QPointF(0, -0.55), QPointF(0, 0.55)])
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for line in (pen("#d5dceb", 0.2), pen("#55617d", 0.07, dashed=True)):
        painter.setPen(line)
        painter.drawEllipse(QPointF(), 0.55, 0.55)
    painter.setPen(pen("#d5dceb", 0.08))
    painter.setBrush(QColor(theme.AMBER))
    painter.drawEllipse(QPointF(), 0.16, 0.16)


def _draw_ring(painter: QPainter, line: QPen) -> None:
    painter.rotate(-18)
    painter.setPen(line)
    painter.drawArc(QRectF(-1.5, -0.38, 3, 0.76), 130 * 16, 280 * 16)


def _draw_surface(painter: QPainter, look: Look, chance: Chance) -> None:
    ground, detail = _SURFACES[look]
    painter.setBrush(QColor(ground))
    painter.drawEllipse(QPointF(), 1, 1)

    # Shapes are cut at a large size, since Qt flattens their curves to whole units when it cuts.
    size = 100
    globe, patches = QPainterPath(), QPainterPath()
    globe.addEllipse(QPointF(), size, size)
    patches.setFillRule(Qt.FillRule.WindingFill)
    if look is Look.GAS:
        for top, height in ((-68, 16), (-28, 24), (16, 12), (48, 22)):
            patches.addRect(QRectF(-size, top, 2 * size, height))
    else:
        for _ in range(7):
            width = chance.between(14, 38)
            flatness = 0.3 if look in (Look.OCEAN, Look.LAVA, Look.DESERT) else 0.8
            patches.addEllipse(_somewhere(chance) * size, width, width * flatness)
    with placed(painter, QPointF(), 1 / size, -18):
        painter.fillPath(patches.intersected(globe), QColor(detail))


def _draw_globe(painter: QPainter, look: Look, chance: Chance, lit_from: float) -> None:
    ground, detail = _SURFACES[look]
    if look in (Look.TERRAN, Look.OCEAN, Look.LAVA):
        draw_glow(painter, detail if look is Look.LAVA else ground, 1.7, 0.9)
    _draw_surface(painter, look, chance)
    day = QPointF(math.cos(math.radians(lit_from)), math.sin(math.radians(lit_from))) * 0.6
    night = QRadialGradient(day, 1.7)
    night.setStops([(0, theme.faded("#ffffff", 0.2)), (0.45, QColor(0, 0, 0, 0)), (1, QColor(4, 6, 14, 225))])
    painter.setBrush(night)
    painter.drawEllipse(QPointF(), 1.01, 1.01)
    if look is Look.GAS:
        _draw_ring(painter, pen(theme.faded(ground, 0.75), 0.12))


def draw_wreck(painter: QPainter, colour: str, *, dashed: bool = False) -> None:
    """Draws a ship that is broken in two, and has no glow."""
    painter.setPen(pen(colour, 0.12, dashed=dashed))
    painter.setBrush(QColor(theme.SPACE))
    for piece in _WRECK:
        painter.drawPolygon(QPolygonF([QPointF(*corner) for corner in piece]))


def draw_ship(painter: QPainter, colour: str, *, dashed: bool = False) -> None:
    """Draws a ship that points to the right. Dashes would blur its shape, so they go in a ring round it."""
    outline = [QPointF(*corner) for corner in _SHIP]
    if dashed:
        painter.setPen(pen(colour, 0.1, dashed=True))
        painter.setBrush(QColor(theme.SPACE))
        painter.drawEllipse(QPointF(), 0.95, 0.95)
        outline = [corner * 0.6 for corner in outline]
    else:
        draw_glow(painter, colour, 1.9, 0.4)
    painter.setPen(pen(colour, 0.15))
    painter.setBrush(QColor(colour).darker(260))
    painter.drawPolygon(QPolygonF(outline))
