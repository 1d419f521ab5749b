"""The table's picture as a file."""

from PySide6.QtCore import QBuffer, QSize
from PySide6.QtGui import QImage

from fernstern.campaign.players.cues import Motion
from fernstern.campaign.players.scene import PlayerView
from fernstern.views.drawing.art.cache import studio
from fernstern.views.table.screen import TableScreen


def table_picture(view: PlayerView, size: QSize) -> QImage:
    """At rest, painted by the screen that the players see."""
    screen, image = TableScreen(), QImage(size, QImage.Format.Format_RGB32)
    screen.set_motion(Motion.OFF)
    screen.resize(size)
    screen.show_view(view)
    with studio().waiting():
        screen.render(image)
    screen.deleteLater()
    return image


def as_png(image: QImage) -> bytes:
    file = QBuffer()
    image.save(file, "PNG")  # type: ignore[call-overload]
    return bytes(file.data().data())
