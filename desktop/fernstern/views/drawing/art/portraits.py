"""A large picture of a place of any look, on a transparent square."""

from random import Random

from PySide6.QtCore import QPointF, QRectF, QSize
from PySide6.QtGui import QImage, QPainter, QRadialGradient

from fernstern.rules.maps.looks import Look
from fernstern.views.drawing.art.effects import towards
from fernstern.views.drawing.art.glows import paint_glow
from fernstern.views.drawing.art.planets import HALO, planet
from fernstern.views.drawing.art.plating import hull_picture
from fernstern.views.drawing.art.rocks import rock
from fernstern.views.drawing.art.sky import sky
from fernstern.views.kit import theme

_SIDE = 720
_WHOLE = QRectF(0, 0, _SIDE, _SIDE)


def portrait(name: str, look: Look, *, settled: bool) -> QImage:
    if look is Look.STATION:
        return hull_picture("station", theme.PSI, _SIDE, 0)
    if look not in (Look.STAR, Look.BELT, Look.NEBULA):
        return planet(name, look, round(_SIDE / 2 / HALO), settled=settled)
    image = QImage(_SIDE, _SIDE, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(0)
    with QPainter(image) as painter:
        painter.setRenderHints(QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform)
        {Look.STAR: _paint_star, Look.BELT: _paint_belt, Look.NEBULA: _paint_nebula}[look](painter, name)
    return image


def _paint_star(painter: QPainter, name: str) -> None:
    for share, colour in (
        (0.5, "#ffb45e"),
        (0.42, "#ffb45e"),
        (0.3, "#ffe9c4"),
        (0.24, "#ffffff"),
        (0.2, "#ffffff"),
    ):
        paint_glow(painter, _WHOLE.center(), _SIDE * share, colour)


def _paint_belt(painter: QPainter, name: str) -> None:
    chance = Random(name)
    for number in range(26):
        side = 26 + 210 * (number / 25) ** 4
        centre = _WHOLE.center() + towards(-25, chance.uniform(-1, 1) * (_SIDE / 2 - side * 0.7))
        corner = centre + QPointF(-side / 2, chance.uniform(-90, 90) - side / 2)
        painter.drawImage(QRectF(corner.x(), corner.y(), side, side), rock(number % 8, 192))


def _paint_nebula(painter: QPainter, name: str) -> None:
    painter.drawImage(_WHOLE, sky(name, QSize(_SIDE, _SIDE), density=0.9))
    fade = QRadialGradient(_WHOLE.center(), _SIDE / 2)
    fade.setColorAt(0.6, theme.faded("#000000", 1))
    fade.setColorAt(1, theme.faded("#000000", 0))
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_DestinationIn)
    painter.fillRect(_WHOLE, fade)
