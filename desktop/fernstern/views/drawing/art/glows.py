"""Soft light, added to what is there."""

from collections.abc import Iterator
from contextlib import contextmanager

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPainter, QRadialGradient

from fernstern.views.kit import theme

_FALLOFF = ((0, 1), (0.15, 0.68), (0.35, 0.3), (0.65, 0.07), (1, 0))


@contextmanager
def adding_light(painter: QPainter) -> Iterator[None]:
    painter.save()
    painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Plus)
    painter.setPen(Qt.PenStyle.NoPen)
    try:
        yield
    finally:
        painter.restore()


def paint_glow(
    painter: QPainter, centre: QPointF, radius: float, colour: str | QColor, strength: float = 1
) -> None:
    if radius <= 0 or strength <= 0:
        return
    light = QRadialGradient(centre, radius)
    for place, share in _FALLOFF:
        light.setColorAt(place, theme.faded(colour, share * strength))
    with adding_light(painter):
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, on=False)
        painter.setBrush(light)
        painter.drawEllipse(centre, radius, radius)
