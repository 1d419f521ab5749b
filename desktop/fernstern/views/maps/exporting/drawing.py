"""Draws a chart for a file. The canvas takes short cuts to stay quick; this draws true shapes."""

from functools import cached_property

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath, QPolygonF, QTransform

from fernstern.campaign.parts.underlays import Underlay
from fernstern.campaign.players.scene import Chart
from fernstern.rules.common.progress import Report
from fernstern.rules.maps.areas import Area
from fernstern.rules.maps.hexes import Hex
from fernstern.views.drawing.canvas.camera import Camera, bounds_of
from fernstern.views.drawing.canvas.colours import colour_of
from fernstern.views.drawing.canvas.frame import Frame, Style, pen
from fernstern.views.drawing.canvas.layers.backdrop import paint_nebula
from fernstern.views.drawing.canvas.layers.grid import GridLines
from fernstern.views.drawing.canvas.layers.paths import Paths, paint_thread
from fernstern.views.drawing.canvas.layers.regions import Regions
from fernstern.views.drawing.canvas.layers.rim import Rim
from fernstern.views.drawing.canvas.layers.underlay import to_map
from fernstern.views.drawing.canvas.lettering import Lettering, Text, Typesetter
from fernstern.views.drawing.canvas.orbits import Orbits
from fernstern.views.drawing.canvas.outlines import shape_of
from fernstern.views.drawing.canvas.pictures import gas_box, gas_order, paint_picture, sky_order
from fernstern.views.drawing.canvas.stars import paint_star_dust
from fernstern.views.drawing.decoding import image_of
from fernstern.views.kit import theme
from fernstern.views.maps.exporting.palette import Palette
from fernstern.views.maps.exporting.places import Places
from fernstern.views.maps.exporting.writing import face, plain

FULL_SCALE = 22
"""Dots to a map unit at which everything is drawn. A larger picture only magnifies this."""

_STYLE = Style(text=11)
_GRID_FROM = 3
_NUMBERS_FROM = 19
_MOST_NUMBERS = 12_000
_LONGEST_UNDERLAY = 4000
_DOTS_TO_A_SPECK, _MOST_SPECKS = 2700, 2000


class _InkedLettering(Lettering):
    def __init__(self, painter: QPainter, camera: Camera, typesetter: Typesetter, palette: Palette) -> None:
        super().__init__(painter, camera, typesetter)
        self._palette = palette

    def text(self, words: str, pixels: float, *, bold: bool = False, spacing: float = 0) -> Text:
        """Unspaced: Qt writes letter spacing wrongly into a PDF, and not at all into an SVG."""
        return super().text(plain(words), pixels, bold=bold)

    def put(self, text: Text, colour: str | QColor, corner: QPointF) -> None:
        inked = colour if colour == self._palette.numbers else self._palette.ink(colour)
        super().put(text, inked, corner)


class Drawing:
    """Paints one chart in one palette.

    `least_zoom` is how far a dot may shrink in the painter's units before the print gets too small.
    """

    def __init__(self, chart: Chart, palette: Palette, least_zoom: float) -> None:
        self._chart, self._palette, self._least_zoom = chart, palette, least_zoom
        self._typesetter, self._grid = Typesetter(face), GridLines(chart.grid)
        self._regions, self._tracks, self._rim = Regions(chart), Paths(chart), Rim(chart)
        self._orbits = Orbits(chart)
        self._places = Places(chart, palette, self._orbits.centre)
        self._fog = Area() if chart.sees_through else chart.fog

    def paint(self, painter: QPainter, box: QRectF, part: QRectF, report: Report) -> None:
        """Fits this part of the map into the box."""
        scale = min(box.width() / part.width(), box.height() / part.height())
        zoom = max(scale / FULL_SCALE, self._least_zoom)
        camera = Camera.showing(part, box.size() / zoom)
        painter.save()
        try:
            painter.setRenderHints(
                QPainter.RenderHint.Antialiasing | QPainter.RenderHint.SmoothPixmapTransform
            )
            painter.setClipRect(box)
            painter.translate(box.topLeft())
            painter.scale(zoom, zoom)
            frame = Frame(painter, camera, self._chart.grid, _STYLE, self._typesetter)
            frame.lettering = _InkedLettering(painter, camera, self._typesetter, self._palette)
            self._paint_ground(frame, lambda share: report(0.3 * share))
            self._paint_rim(frame)
            self._paint_tracks(frame)
            self._places.paint(frame, lambda share: report(0.3 + 0.5 * share))
            self._tracks.write_names(frame)
            self._regions.write_names(frame)
            self._write_numbers(frame, lambda share: report(0.8 + 0.2 * share))
        finally:
            painter.restore()

    def _shape(self, area: Area) -> QPainterPath:
        return shape_of(self._chart.grid.layout, {row: bits for row, bits in enumerate(area.rows) if bits})

    @cached_property
    def _areas(self) -> list[tuple[QPainterPath, QColor, QColor]]:
        """Each with its fill and its edge."""
        palette, covered, areas = self._palette, Area(), []
        for shade in reversed(self._chart.shades):
            colour = colour_of(shade)
            fill, edge = theme.faded(colour, palette.tint), theme.faded(palette.ink(colour), 0.5)
            areas.append((self._shape(shade.area - covered), fill, edge))
            covered |= shade.area
        areas.append((self._shape(self._chart.no_go), theme.faded(theme.RED, 0.3), palette.ink(theme.RED)))
        return [area for area in areas if not area[0].isEmpty()]

    def _paint_sky(self, frame: Frame) -> None:
        """Makes its pictures itself: an export has its own thread, and the studio serves the window's."""
        painter, box = frame.painter, QRectF(0, 0, frame.camera.width, frame.camera.height)
        if sky := sky_order(self._chart):
            paint_nebula(painter, box, sky.made())
        paint_star_dust(painter, box, min(int(box.width() * box.height() / _DOTS_TO_A_SPECK), _MOST_SPECKS))
        if gas := gas_order(self._chart):
            paint_picture(painter, frame.to_pixels.mapRect(gas_box(bounds_of(self._chart.grid))), gas.made())

    def _paint_ground(self, frame: Frame, report: Report) -> None:
        if not self._palette.light:
            self._paint_sky(frame)
        if self._chart.underlay:
            self._paint_underlay(frame, self._chart.underlay)
        with frame.in_map_units() as painter:
            if self._fog:
                painter.fillPath(self._shape(self._fog), QColor(self._palette.fog))
            for shape, fill, _ in self._areas:
                painter.fillPath(shape, fill)
            blocks = self._grid.in_view(frame) if frame.scale >= _GRID_FROM else []
            line = pen(self._palette.grid, min(0.7 / frame.scale, 0.08))
            for done, (path, x, y) in enumerate(blocks):
                report(done / len(blocks))
                painter.strokePath(path.translated(x, y), line)
            for shape, _, edge in self._areas:
                painter.strokePath(shape, pen(edge, 0.9 / frame.scale))

    def _paint_underlay(self, frame: Frame, underlay: Underlay) -> None:
        """Cut out pixel by pixel. Behind a mere clip, a PDF or SVG would carry the whole picture."""
        picture = image_of(underlay.picture)
        if picture.isNull():
            return
        placement = underlay.placement(self._chart.grid)
        size = QSizeF(frame.camera.width, frame.camera.height)
        fineness = min(
            1 / abs(placement.factor) / frame.scale, _LONGEST_UNDERLAY / max(size.width(), size.height())
        )
        cut = QImage(
            (size * fineness).toSize() + QSizeF(1, 1).toSize(), QImage.Format.Format_ARGB32_Premultiplied
        )
        cut.fill(Qt.GlobalColor.transparent)
        with QPainter(cut) as painter:
            painter.setRenderHint(QPainter.RenderHint.SmoothPixmapTransform)
            painter.setTransform(frame.to_pixels * QTransform.fromScale(fineness, fineness))
            if self._fog:
                clear = self._chart.grid.area - self._fog
                if not clear:
                    return
                painter.setClipPath(self._shape(clear))
            painter.setTransform(to_map(placement), True)
            painter.setOpacity(underlay.opacity / 100)
            painter.drawImage(QRectF(0, 0, underlay.picture.width, underlay.picture.height), picture)
        frame.painter.drawImage(QRectF(QPointF(), QSizeF(cut.size()) / fineness), cut)

    def _paint_rim(self, frame: Frame) -> None:
        chart, painter, palette = self._chart, frame.painter, self._palette
        if not chart.rim:
            return
        if not palette.light:
            self._orbits.paint_light_and_dust(frame)
        star = frame.to_pixels.map(self._orbits.centre)
        painter.setPen(pen(theme.faded(palette.ink(theme.QUIET), 0.5), 0.7))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for radius in self._orbits.radii:
            painter.drawEllipse(star, radius * frame.scale, radius * frame.scale)
        painter.setPen(pen(palette.numbers, 0.7))
        for entry in chart.rim:
            painter.setBrush(QColor(palette.rim[entry.first[0] % 2]))
            painter.drawPolygon(frame.outline(entry.hex))
        self._rim.write_labels(frame, False)

    def _paint_tracks(self, frame: Frame) -> None:
        width = min(max(frame.scale / 10, 1.3), 2.2)
        for track in self._chart.tracks:
            run, colour = QPolygonF([frame.at(hex_) for hex_ in track.hexes]), colour_of(track)
            if self._palette.light or track.dashed:
                frame.painter.setPen(pen(self._palette.ink(colour), width, dashed=track.dashed))
                frame.painter.drawPolyline(run)
            else:
                paint_thread(frame.painter, run, colour, width * 0.8)
        self._tracks.keep_labels_off(frame)

    def _write_numbers(self, frame: Frame, report: Report) -> None:
        if frame.scale < _NUMBERS_FROM or len(frame.columns) * len(frame.rows) > _MOST_NUMBERS:
            return
        lift = frame.scale * (0.8 if frame.layout.flat else 0.68)
        for done, row in enumerate(frame.rows):
            report(done / len(frame.rows))
            for hex_ in (Hex(col, row) for col in frame.columns):
                if hex_ in self._chart.grid:
                    text, centre = frame.lettering.text(str(hex_), 6), frame.at(hex_)
                    spot = centre.x() - text.width / 2, centre.y() - lift
                    frame.lettering.write(text, self._palette.numbers, (spot,), over_lines=True)
