"""The preview of an export, painted by the code that writes it."""

from collections.abc import Callable
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPaintEvent
from PySide6.QtWidgets import QWidget

from fernstern.campaign.players.exports import MapExport
from fernstern.language import ntr, tr
from fernstern.rules.common.progress import Report
from fernstern.storage.text_files import decode
from fernstern.views.kit import theme
from fernstern.views.maps.exporting.booklet import Booklet
from fernstern.views.maps.exporting.files import exported
from fernstern.views.maps.exporting.options import Format, Options
from fernstern.views.maps.exporting.palette import PAPER
from fernstern.views.maps.exporting.poster import Poster
from fernstern.views.maps.exporting.writing import face, write

_PIXELS = QSizeF(1800, 1500)
_CSV_LINES = 30


class Proof(NamedTuple):
    image: QImage
    about: str
    page: int = 0
    pages: int = 1


def proof_of(export: MapExport, options: Options, page: int, report: Report) -> Proof:
    if options.format is Format.PDF:
        booklet = Booklet(export, options.paper)
        page = min(page, len(booklet) - 1)
        about = [ntr("{count} page, light for printing.", "{count} pages, light for printing.", len(booklet))]
        image = _painted(booklet.size, lambda painter: booklet.paint(painter, page, report))
        return Proof(image, "\n".join(about + booklet.omissions), page, len(booklet))
    if options.format is Format.CSV:
        lines = decode(exported(export, options)).split("\n", _CSV_LINES)[:_CSV_LINES]
        image = _painted(QSizeF(760, 20 * _CSV_LINES + 32), lambda painter: _list(painter, lines))
        return Proof(image, tr("It opens in a spreadsheet, and can be imported again."))
    png = options.format is Format.PNG
    poster = Poster.for_png(export, options.hex_size) if png else Poster.for_svg(export)
    size = tr("{width} × {height} pixels", width=poster.size.width(), height=poster.size.height())
    return Proof(_painted(QSizeF(poster.size), lambda p: poster.paint(p, report)), f"{size}\n{poster.note}")


def _painted(size: QSizeF, paint: Callable[[QPainter], None]) -> QImage:
    zoom = min(_PIXELS.width() / size.width(), _PIXELS.height() / size.height())
    image = QImage((size * zoom).expandedTo(QSizeF(1, 1)).toSize(), QImage.Format.Format_RGB32)
    image.fill(QColor(PAPER.ground))
    with QPainter(image) as painter:
        painter.scale(zoom, zoom)
        paint(painter)
    return image


def _list(painter: QPainter, lines: list[str]) -> None:
    for number, line in enumerate(lines):
        write(painter, QRectF(20, 16 + 20 * number, 720, 20), line[:200], face(13), PAPER.ink(theme.TEXT))


class ProofView(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.setAccessibleName(tr("Preview of the map"))
        self.setMinimumSize(320, 240)
        self.image = QImage()

    def show_image(self, image: QImage) -> None:
        self.image = image
        self.update()

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.fillRect(self.rect(), QColor(theme.CARD))
            if self.image.isNull():
                return
            ratio = self.devicePixelRatioF()
            room = self.rect().adjusted(16, 16, -16, -16).size() * ratio
            fitted = self.image.scaled(
                room, Qt.AspectRatioMode.KeepAspectRatio, Qt.TransformationMode.SmoothTransformation
            )
            fitted.setDevicePixelRatio(ratio)
            half = QPointF(fitted.width(), fitted.height()) / ratio / 2
            painter.drawImage((QRectF(self.rect()).center() - half).toPoint(), fitted)
