"""The whole map as one dark picture, for screens and virtual tabletops."""

import math

from PySide6.QtCore import QBuffer, QIODevice, QRectF, QSize
from PySide6.QtGui import QColor, QImage, QPainter
from PySide6.QtSvg import QSvgGenerator

from fernstern.campaign.players.exports import MapExport
from fernstern.language import tr
from fernstern.rules.common.progress import Report
from fernstern.rules.maps.hexes import SQRT3
from fernstern.rules.messages import BadInput, msg
from fernstern.views.kit import theme
from fernstern.views.maps.exporting.drawing import FULL_SCALE, Drawing
from fernstern.views.maps.exporting.options import checked_hex_size, extent_of, hex_size_note
from fernstern.views.maps.exporting.palette import SCREEN
from fernstern.views.maps.exporting.writing import edition, face, plain, write

_MOST_SVG_HEXES = 250_000
_SVG_HEX = 60
_LEAST_ZOOM = 0.9


class Poster:
    """A poster's size and painting.

    The map starts in the top left corner, and a caption runs along the foot.
    """

    def __init__(self, export: MapExport, hex_size: int) -> None:
        self._export, self._scale = export, hex_size / SQRT3
        self._part = QRectF(*extent_of(export.chart.grid))
        self._box = QRectF(0, 0, self._part.width() * self._scale, self._part.height() * self._scale)
        self._type = min(max(self._box.width() / 90, 9), max(self._scale / FULL_SCALE, 1) * 11)
        self.size = QSize(math.ceil(self._box.width()), math.ceil(self._box.height() + 4.4 * self._type))
        self.note = hex_size_note(export.chart.grid, hex_size)

    @staticmethod
    def for_png(export: MapExport, hex_size: int | None) -> "Poster":
        return Poster(export, checked_hex_size(export.chart.grid, hex_size))

    @staticmethod
    def for_svg(export: MapExport) -> "Poster":
        if (hexes := len(export.chart.grid.area)) > _MOST_SVG_HEXES:
            raise BadInput(
                msg(
                    "An SVG holds up to {limit:number} hexes, and this map has {count:number}. "
                    "Export it as PNG, PDF or CSV.",
                    limit=_MOST_SVG_HEXES,
                    count=hexes,
                )
            )
        return Poster(export, _SVG_HEX)

    def paint(self, painter: QPainter, report: Report) -> None:
        chart, unit = self._export.chart, self._type
        painter.fillRect(0, 0, self.size.width(), self.size.height(), QColor(SCREEN.ground))
        Drawing(chart, SCREEN, _LEAST_ZOOM).paint(painter, self._box, self._part, report)
        line = QRectF(unit, self._box.bottom() + 0.6 * unit, self._box.width() - 2 * unit, 1.7 * unit)
        write(painter, line, chart.title, face(1.2 * unit, bold=True), QColor(theme.TEXT))
        remarks = [self.note, edition(self._export), tr("Reconstructed map") if chart.reconstructed else ""]
        line.translate(0, line.height())
        write(painter, line, "  ·  ".join(filter(None, remarks)), face(0.9 * unit), QColor(theme.QUIET))


def _memory() -> QBuffer:
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    return buffer


def as_png(export: MapExport, hex_size: int | None, report: Report) -> bytes:
    hex_size = checked_hex_size(export.chart.grid, hex_size)
    poster, buffer = Poster(export, hex_size), _memory()
    image = QImage(poster.size, QImage.Format.Format_RGB32)
    if image.isNull():
        raise BadInput(msg("There is too little memory for this picture. Choose smaller hexes."))
    with QPainter(image) as painter:
        poster.paint(painter, lambda share: report(0.8 * share))
    image.setText("Title", plain(export.chart.title))
    image.setText("Description", poster.note)
    image.setText("HexSize", str(hex_size))
    image.save(buffer, "PNG")  # type: ignore[call-overload]
    report(1)
    return bytes(buffer.data().data())


def as_svg(export: MapExport, report: Report) -> bytes:
    poster, buffer, generator = Poster.for_svg(export), _memory(), QSvgGenerator()
    generator.setOutputDevice(buffer)
    generator.setResolution(96)
    generator.setSize(poster.size)
    generator.setViewBox(QRectF(0, 0, poster.size.width(), poster.size.height()))
    generator.setTitle(plain(export.chart.title))
    generator.setDescription(poster.note)
    with QPainter(generator) as painter:
        poster.paint(painter, report)
    # Few readers have our typeface.
    return bytes(buffer.data().data()).replace(b'font-family="Inter"', b'font-family="Inter, sans-serif"')
