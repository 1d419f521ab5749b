"""The empty space behind a map."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QPainter, QPixmap

from fernstern.rules.dice.throws import Chance
from fernstern.views.drawing.canvas.frame import Frame
from fernstern.views.kit import theme

_TILE = 512
_SPECKS = 46


class Backdrop:
    def __init__(self) -> None:
        self._tile: QPixmap | None = None

    def paint(self, frame: Frame) -> None:
        if self._tile is None or self._tile.devicePixelRatioF() != frame.pixel_ratio:
            self._tile = _star_dust(frame.pixel_ratio)
        frame.painter.drawTiledPixmap(QRectF(0, 0, frame.camera.width, frame.camera.height), self._tile)


def _star_dust(pixel_ratio: float) -> QPixmap:
    tile = QPixmap(round(_TILE * pixel_ratio), round(_TILE * pixel_ratio))
    tile.setDevicePixelRatio(pixel_ratio)
    tile.fill(theme.SPACE)
    chance = Chance("star dust")
    with QPainter(tile) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.setPen(Qt.PenStyle.NoPen)
        for _ in range(_SPECKS):
            painter.setBrush(theme.faded(theme.TEXT, chance.between(8, 30) / 100))
            radius = chance.between(5, 10) / 10
            place = QPointF(chance.between(2, _TILE - 2), chance.between(2, _TILE - 2))
            painter.drawEllipse(place, radius, radius)
    return tile
