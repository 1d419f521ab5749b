"""Dust and rocks that stream past, the nearer the faster, which gives the stage its depth."""

from random import Random

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from fernstern.views.kit import theme
from fernstern.views.table.fight.stage.marks import paint_rock

_CHANCE = Random(5)
_SPECKS = [(_CHANCE.random(), _CHANCE.random(), _CHANCE.random()) for _ in range(20)]
_INKS = [theme.faded("#bcd2ff", 0.1 + 0.2 * near) for _, _, near in _SPECKS]
_BEYOND = 120


def paint_drift(painter: QPainter, room: QRectF, rocks: int, clock: float) -> None:
    def place(across: float, down: float, speed: float) -> QPointF:
        way = room.width() + 2 * _BEYOND
        return QPointF(
            room.left() - _BEYOND + (across * way - clock * speed) % way, room.top() + down * room.height()
        )

    for (across, down, near), ink in zip(_SPECKS, _INKS, strict=True):
        start = place(across, down, 60 + 260 * near**2)
        painter.fillRect(int(start.x()), int(start.y()), int(5 + 34 * near**2), 2, ink)
    painter.setOpacity(0.6)
    for number, (across, down, near) in enumerate(_SPECKS[: 2 * min(rocks, 4)]):
        paint_rock(painter, place(down, across, 16 + 46 * near), 30 + 54 * near, number % 3)
    painter.setOpacity(1)
