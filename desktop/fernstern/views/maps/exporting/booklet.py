"""A map on paper: the whole of it with its legend, closer sheets if it is large, and then its tables."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QBuffer, QIODevice, QMarginsF, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPageLayout, QPageSize, QPainter, QPdfWriter

from fernstern.campaign.players.exports import MapExport
from fernstern.language import tr
from fernstern.rules.common.progress import Report
from fernstern.views.drawing.canvas.camera import Camera, bounds_of
from fernstern.views.drawing.canvas.frame import pen
from fernstern.views.kit import theme
from fernstern.views.maps.exporting.drawing import Drawing
from fernstern.views.maps.exporting.legend import NARROWEST, Legend
from fernstern.views.maps.exporting.options import Paper
from fernstern.views.maps.exporting.palette import PAPER
from fernstern.views.maps.exporting.tables import MOST_LISTED, Table, tables_of
from fernstern.views.maps.exporting.writing import edition, face, plain, write

# A page is laid out in dots, 96 to the inch.
_DPI = 96
_MARGIN = 44
_HEAD = 62
_FOOT = 20
_GAP = 18
_LEAST_ZOOM = 0.58
_READABLE_SCALE = 11.1
"""Dots to a map unit from which every hex has room for its number."""
_SHEET_SCALE = 13
_OVERLAP = 2
_MOST_SHEETS = 64
_SIZES = {Paper.A4: QPageSize.PageSizeId.A4, Paper.LETTER: QPageSize.PageSizeId.Letter}

_Body = Callable[[QPainter, Report], None]


class Booklet:
    def __init__(self, export: MapExport, paper: Paper) -> None:
        self._export, chart = export, export.chart
        self._bounds, self._drawing = bounds_of(chart.grid), Drawing(chart, PAPER, _LEAST_ZOOM)
        wide = self._bounds.width() > 1.15 * self._bounds.height()
        orientation = QPageLayout.Orientation.Landscape if wide else QPageLayout.Orientation.Portrait
        self._layout = QPageLayout(QPageSize(_SIZES[paper]), orientation, QMarginsF())
        self.size = QSizeF(self._layout.fullRectPixels(_DPI).size())
        self._room = QRectF(QPointF(), self.size).adjusted(
            _MARGIN, _MARGIN + _HEAD, -_MARGIN, -_MARGIN - _FOOT
        )
        self._legend, self._legend_corner, self._map_box = self._arrange()
        self.omissions: list[str] = []
        self._sheets = self._cut_sheets()
        if len(export.map.sites) > MOST_LISTED:
            self.omissions.append(tr("Too many places to list: the CSV export has them all."))
        self._pages: list[_Body] = [
            self._paint_whole,
            *(partial(self._paint_sheet, part) for part in self._sheets),
            *(partial(self._paint_tables, tables) for tables in self._flow_tables()),
        ]

    def __len__(self) -> int:
        return len(self._pages)

    def _arrange(self) -> tuple[Legend, QPointF, QRectF]:
        """The legend goes below the map or beside it, whichever leaves the map larger."""
        chart, room = self._export.chart, self._room
        below, beside = Legend(chart, room.width()), Legend(chart, NARROWEST)
        above, left = (
            room.adjusted(0, 0, 0, -below.height - _GAP / 2),
            room.adjusted(0, 0, -NARROWEST - _GAP, 0),
        )
        if beside.height <= room.height() and self._scale_in(left) > self._scale_in(above):
            return beside, room.topRight() + QPointF(-NARROWEST, 4), left
        return below, room.bottomLeft() - QPointF(0, below.height), above

    def _scale_in(self, box: QRectF) -> float:
        return Camera.showing(self._bounds, box.size()).scale

    def _cut_sheets(self) -> list[QRectF]:
        bounds = self._bounds
        if self._scale_in(self._map_box) >= _READABLE_SCALE:
            return []
        most = self._room.size() / _SHEET_SCALE - QSizeF(2 * _OVERLAP, 2 * _OVERLAP)
        across, down = math.ceil(bounds.width() / most.width()), math.ceil(bounds.height() / most.height())
        if across * down > _MOST_SHEETS:
            self.omissions.append(tr("Too large for closer sheets: it is printed as an overview."))
            return []
        width, height = bounds.width() / across, bounds.height() / down
        return [
            QRectF(bounds.left() + col * width, bounds.top() + row * height, width, height)
            for row in range(down)
            for col in range(across)
        ]

    def _flow_tables(self) -> Iterator[list[Table]]:
        page: list[Table] = []
        left = self._room.height()
        for table in tables_of(self._export.map, self._room.width()):
            while table.rows:
                part, rest = table.split(left)
                # A table starts on a new page rather than with a stump.
                if not rest.rows or len(part.rows) >= 4 * table.blocks:
                    page.append(part)
                    table, left = rest, left - part.height - _GAP
                if table.rows:
                    yield page
                    page, left = [], self._room.height()
        if page:
            yield page

    def paint(self, painter: QPainter, page: int, report: Report) -> None:
        chart, room = self._export.chart, self._room
        ink, quiet = PAPER.ink(theme.TEXT), PAPER.ink(theme.QUIET)
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        write(painter, QRectF(_MARGIN, _MARGIN - 6, room.width(), 32), chart.title, face(24, bold=True), ink)
        line = QRectF(_MARGIN, _MARGIN + 26, room.width(), 18)
        scale = tr("A hex is one space day (RT).") if chart.rim else tr("A hex is one cluster.")
        write(painter, line, scale, face(11), quiet)
        warning = quiet if self._export.players else PAPER.ink(theme.RED)
        write(painter, line, edition(self._export), face(11, bold=True), warning, right=True)
        painter.setPen(pen(ink, 0.8))
        painter.drawLine(line.bottomLeft() + QPointF(0, 4), line.bottomRight() + QPointF(0, 4))

        foot = QRectF(_MARGIN, room.bottom() + 10, room.width(), _FOOT)
        remarks = [tr("Reconstructed: positions are ours, not the book's.")] if chart.reconstructed else []
        write(painter, foot.adjusted(0, 0, -50, 0), " ".join(remarks + self.omissions), face(9), quiet)
        write(painter, foot, f"{page + 1} / {len(self)}", face(9), quiet, right=True)
        self._pages[page](painter, report)

    def _paint_whole(self, painter: QPainter, report: Report) -> None:
        box = self._map_box
        self._drawing.paint(painter, box, self._bounds, report)
        to_page = Camera.showing(self._bounds, box.size()).transform
        for page, part in enumerate(self._sheets, start=2):
            outline = to_page.mapRect(part).translated(box.topLeft())
            painter.setPen(pen(PAPER.ink(theme.QUIET), 0.6, dashed=True))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawRect(outline)
            corner = QRectF(outline.topLeft() + QPointF(3, 1), QSizeF(60, 14))
            write(painter, corner, tr("p. {page}", page=page), face(9, bold=True), PAPER.ink(theme.TEXT))
        self._legend.paint(painter, self._legend_corner)

    def _paint_sheet(self, part: QRectF, painter: QPainter, report: Report) -> None:
        wider = part.adjusted(-_OVERLAP, -_OVERLAP, _OVERLAP, _OVERLAP)
        self._drawing.paint(painter, self._room, wider, report)

    def _paint_tables(self, tables: list[Table], painter: QPainter, report: Report) -> None:
        box = QRectF(self._room)
        for table in tables:
            table.paint(painter, box)
            box.translate(0, table.height + _GAP)
        report(1)

    def as_pdf(self, report: Report) -> bytes:
        buffer = QBuffer()
        buffer.open(QIODevice.OpenModeFlag.WriteOnly)
        writer = QPdfWriter(buffer)
        writer.setPageLayout(self._layout)
        writer.setTitle(plain(self._export.chart.title))
        writer.setCreator("Fernstern")
        with QPainter(writer) as painter:
            painter.scale(writer.resolution() / _DPI, writer.resolution() / _DPI)
            for page in range(len(self)):
                if page:
                    writer.newPage()
                self.paint(painter, page, partial(_report_page, report, page, len(self)))
        return bytes(buffer.data().data())


def _report_page(report: Report, page: int, pages: int, share: float) -> None:
    report((page + share) / pages)
