"""The GM's picture under the grid."""

import math
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF, QSize, Qt
from PySide6.QtGui import QImage, QPainter, QTransform

from fernstern.campaign.parts.underlays import Picture, Placement, Underlay
from fernstern.campaign.players.scene import Chart
from fernstern.rules.maps.areas import Area
from fernstern.rules.maps.hexes import Layout
from fernstern.views.drawing.canvas.frame import Frame
from fernstern.views.drawing.canvas.outlines import shape_of
from fernstern.views.drawing.decoding import image_of

_MOST_KEPT_PIXELS = 12_000_000
_SMOOTH = QPainter.RenderHint.SmoothPixmapTransform
_WITH_ALPHA = QImage.Format.Format_ARGB32_Premultiplied


def to_map(placement: Placement) -> QTransform:
    factor, shift = placement
    return QTransform(factor.real, factor.imag, -factor.imag, factor.real, shift.real, shift.imag)


class _Sizes:
    """An image at half its size, a quarter and so on, since Qt shrinks well only by up to a half."""

    def __init__(self, image: QImage) -> None:
        self._images = [image]
        self._laid: tuple[QTransform, QImage | None] = (QTransform(), None)
        self._rect = QRectF(image.rect())

    def _draw(self, painter: QPainter, transform: QTransform, zoom: float) -> None:
        halvings = min(max(int(-math.log2(zoom)), 0), 6)
        while len(self._images) <= halvings:
            last = self._images[-1]
            size = (last.size() / 2).expandedTo(QSize(1, 1))
            self._images.append(last.scaled(size, mode=Qt.TransformationMode.SmoothTransformation))
        painter.setRenderHint(_SMOOTH)
        painter.setTransform(transform, True)
        painter.drawImage(self._rect, self._images[halvings])

    def paint(self, painter: QPainter, transform: QTransform, ratio: float) -> None:
        """Paints the image. While the zoom stays the same, a copy at that very size is reused."""
        shape = QTransform(transform.m11(), transform.m12(), transform.m21(), transform.m22(), 0, 0)
        shape *= QTransform.fromScale(ratio, ratio)
        zoom, box = math.hypot(shape.m11(), shape.m12()), shape.mapRect(self._rect)
        before, copy = self._laid
        if shape != before or not 1 <= box.width() * box.height() <= _MOST_KEPT_PIXELS:
            self._laid = shape, None
            self._draw(painter, transform, zoom)
            return
        if copy is None:
            copy = QImage(math.ceil(box.width()), math.ceil(box.height()), _WITH_ALPHA)
            copy.fill(Qt.GlobalColor.transparent)
            with QPainter(copy) as copier:
                copier.translate(-box.topLeft())
                self._draw(copier, shape, zoom)
            copy.setDevicePixelRatio(ratio)
            self._laid = shape, copy
        painter.drawImage(transform.map(QPointF()) + box.topLeft() / ratio, copy)


@lru_cache(maxsize=3)
def _sizes(picture: Picture, placement: Placement, layout: Layout, clear: Area | None) -> _Sizes:
    """The picture's sizes with the fogged pixels wiped, which is quicker than clipping each frame."""
    image = image_of(picture)
    if clear is None:
        return _Sizes(image)
    wiped = QImage(image.size(), _WITH_ALPHA)
    wiped.fill(Qt.GlobalColor.transparent)
    with QPainter(wiped) as painter:
        painter.setClipPath(
            to_map(placement).inverted()[0].map(shape_of(layout, dict(enumerate(clear.rows))))
        )
        painter.drawImage(0, 0, image)
    return _Sizes(wiped)


class UnderlayLayer:
    def __init__(self, chart: Chart, underlay: Underlay) -> None:
        self._underlay, self._grid = underlay, chart.grid
        self._placement = underlay.placement(chart.grid)
        self._clear = chart.grid.area - chart.fog if chart.fog and not chart.sees_through else None

    def paint(self, frame: Frame) -> None:
        self.paint_on(frame.painter, frame.to_pixels, frame.pixel_ratio, self._underlay.opacity)

    def paint_on(self, painter: QPainter, to_pixels: QTransform, ratio: float, opacity: int) -> None:
        picture = self._underlay.picture
        if opacity and not image_of(picture).isNull():
            sizes = _sizes(picture, self._placement, self._grid.layout, self._clear)
            painter.save()
            painter.setOpacity(opacity / 100)
            sizes.paint(painter, to_map(self._placement) * to_pixels, ratio)
            painter.restore()
