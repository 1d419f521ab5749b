"""Stars, in the colour and the size that their names give them."""

import math
from functools import lru_cache
from typing import NamedTuple
from zlib import crc32

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPolygonF, QRadialGradient

from fernstern.rules.dice.throws import Chance
from fernstern.views.drawing.canvas.symbols import STARLIGHT, draw_glow, placed
from fernstern.views.kit import theme

_COLOURS = ("#ffd27a", "#ffb066", "#ff8068", "#ffd08f", "#a9c8ff", "#7fa2ff", "#ffc48a")
_SIZES = (0.85, 1, 1.15)
_REACH = 5
"""How many radii the light of a star on a galaxy map reaches."""
SUN_REACH = 4
_RAYS_FROM = 3
_SPECK_COLOURS = ("#ffffff", "#cfe0ff", "#a9c6ff", "#fff1d6", "#ffd2a1")


class Star(NamedTuple):
    colour: str
    size: float


@lru_cache(maxsize=2048)
def star_of(name: str) -> Star:
    size, colour = divmod(crc32(name.encode(errors="replace")), len(_COLOURS))
    return Star(_COLOURS[colour], _SIZES[size % len(_SIZES)])


def draw_star(painter: QPainter, colour: str, *, rays: bool = True) -> None:
    """Draws a far star round 0, 0 with a radius of 1."""
    if rays:
        draw_glow(painter, colour, _REACH, 0.5)
        for long, wide in ((QPointF(3.8, 0), QPointF(0, 0.2)), (QPointF(0, 3.8), QPointF(0.2, 0))):
            painter.setBrush(theme.faded(colour, 0.7))
            painter.drawPolygon(QPolygonF([long, wide, -long, -wide]))
    draw_glow(painter, colour, 2.4, 1)
    _draw_disc(painter, STARLIGHT, colour, 0.85)


def draw_sun(painter: QPainter, colour: str) -> None:
    """Draws a near star round 0, 0 with a radius of 1."""
    draw_glow(painter, colour, SUN_REACH, 1)
    draw_glow(painter, QColor(colour).lighter(115).name(), 2.3, 1)
    _draw_disc(painter, "#fffdf6", colour, 1)


def _draw_disc(painter: QPainter, core: str, colour: str, radius: float) -> None:
    heat = QRadialGradient(QPointF(), radius)
    heat.setStops([(0.55, QColor(core)), (1, QColor(colour).lighter(128))])
    painter.setBrush(heat)
    painter.drawEllipse(QPointF(), radius, radius)


@lru_cache(maxsize=200)
def star_sprite(colour: str, radius: float, pixel_ratio: float) -> QImage:
    """A far star. A tiny one has little glow, as there may be hundreds in view."""
    rays = radius >= _RAYS_FROM
    side = math.ceil(2 * radius * (_REACH if rays else 2.4) * pixel_ratio)
    sprite = QImage(side, side, QImage.Format.Format_ARGB32_Premultiplied)
    sprite.fill(0)
    with QPainter(sprite) as painter, placed(painter, QPointF(side, side) / 2, radius * pixel_ratio):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        draw_star(painter, colour, rays=rays)
    sprite.setDevicePixelRatio(pixel_ratio)
    return sprite


def paint_star_dust(painter: QPainter, box: QRectF, count: int) -> None:
    """Specks too faint and small to be taken for systems."""
    painter.setPen(Qt.PenStyle.NoPen)
    for across, down, radius, colour in _specks(count):
        painter.setBrush(colour)
        place = box.topLeft() + QPointF(across * box.width(), down * box.height())
        painter.drawEllipse(place, radius, radius)


@lru_cache(maxsize=4)
def _specks(count: int) -> list[tuple[float, float, float, QColor]]:
    chance, specks = Chance("star dust"), []
    for _ in range(count):
        across, down, luck = (chance.between(3, 997) / 1000 for _ in range(3))
        colour = theme.faded(chance.pick(_SPECK_COLOURS), 0.2 + 0.6 * luck**3)
        specks.append((across, down, 0.6 + 0.75 * luck**5, colour))
    return specks
