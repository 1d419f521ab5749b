"""The table's picture as a file."""

from PySide6.QtCore import QBuffer, QSize
from PySide6.QtGui import QImage

from fernstern.campaign.players.cues import Motion
from fernstern.campaign.players.scene import PlayerView
from fernstern.views.table.screen import TableScreen


def table_picture(view: PlayerView, size: QSize) -> QImage:
    """At rest, painted by the screen that the players see."""
    screen = TableScreen()
    screen.set_motion(Motion.OFF)
    screen.resize(size)
    screen.show_view(view)
    screen.show_part(None)
    image = screen.grab_with_art()
    screen.deleteLater()
    return image


def as_png(image: QImage) -> bytes:
    file = QBuffer()
    image.save(file, "PNG")  # type: ignore[call-overload]
    return bytes(file.data().data())
