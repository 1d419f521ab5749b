"""The sky and the rocks of the GM's board. Each is missing until the studio has made it."""

from attrs import evolve
from PySide6.QtCore import QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter

from fernstern.rules.fights.scenery import Setting
from fernstern.views.drawing.art.cache import studio
from fernstern.views.kit import theme

_SKY = QSizeF(1280, 720)
"""One size serves every window, so that resizing orders no picture."""
_DIMMING = 0.45
_KINDS_OF_ROCK, _ROCK_PIXELS = 8, 96


# The art is imported in these two, so that it is the studio's thread that waits for numpy.
def _sky(setting: Setting) -> QImage:
    from fernstern.views.drawing.art.backdrop import backdrop

    image = backdrop(
        setting.sky, setting.body, setting.look, setting.rocks, int(_SKY.width()), int(_SKY.height())
    )
    with QPainter(image) as painter:
        painter.fillRect(image.rect(), theme.faded(theme.SPACE, _DIMMING))
    return image


def _rock(number: int) -> QImage:
    from fernstern.views.drawing.art.rocks import rock

    return rock(number, _ROCK_PIXELS)


def paint_sky(painter: QPainter, setting: Setting, box: QRectF) -> None:
    """Covers the box. What is cut off is at the top or the right, away from the world that is near."""
    if (sky := studio().later(_sky, evolve(setting, title=None))) is not None:
        part = box.size().scaled(_SKY, Qt.AspectRatioMode.KeepAspectRatio)
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(box, sky, QRectF(0, _SKY.height() - part.height(), part.width(), part.height()))


def paint_rock(painter: QPainter, number: int, box: QRectF) -> None:
    if (rock := studio().later(_rock, number % _KINDS_OF_ROCK)) is not None:
        painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
        painter.drawImage(box, rock)
