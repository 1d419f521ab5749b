"""The sky behind a map, and the gas of its regions."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QImage, QPainter, QPixmap

from fernstern.views.drawing.canvas.frame import Frame
from fernstern.views.drawing.canvas.pictures import paint_picture
from fernstern.views.drawing.canvas.stars import paint_star_dust
from fernstern.views.kit import theme

_TILE = 640
_SPECKS = 190
_DIMMING = 0.3


class Backdrop:
    """The sky stays where it is while the map moves, so it is painted once and copied."""

    def __init__(self) -> None:
        self._tile: QPixmap | None = None
        self._key: object = None
        self._copy = QPixmap()

    def paint(self, frame: Frame, nebula: QImage | None) -> None:
        ratio, width, height = frame.pixel_ratio, frame.camera.width, frame.camera.height
        key = (width, height, ratio, nebula.cacheKey() if nebula else None)
        if key != self._key:
            self._key, self._copy = key, QPixmap(int(width * ratio) + 1, int(height * ratio) + 1)
            self._copy.setDevicePixelRatio(ratio)
            self._copy.fill(theme.SPACE)
            if self._tile is None or self._tile.devicePixelRatioF() != ratio:
                self._tile = _star_dust(ratio)
            with QPainter(self._copy) as painter:
                box = QRectF(0, 0, width + 1, height + 1)
                if nebula:
                    paint_nebula(painter, box, nebula)
                painter.drawTiledPixmap(box, self._tile)
        frame.painter.drawPixmap(QPointF(), self._copy)


def paint_nebula(painter: QPainter, box: QRectF, nebula: QImage) -> None:
    paint_picture(painter, box, nebula)
    painter.fillRect(box, theme.faded(theme.SPACE, _DIMMING))


def _star_dust(pixel_ratio: float) -> QPixmap:
    tile = QPixmap(round(_TILE * pixel_ratio), round(_TILE * pixel_ratio))
    tile.setDevicePixelRatio(pixel_ratio)
    tile.fill(Qt.GlobalColor.transparent)
    with QPainter(tile) as painter:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        paint_star_dust(painter, QRectF(0, 0, _TILE, _TILE), _SPECKS)
    return tile
