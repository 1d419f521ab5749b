"""Systems and bodies on an exported map, with their names."""

from collections import Counter

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter

from fernstern.campaign.players.scene import Chart, Marker
from fernstern.language import tr
from fernstern.rules.common.progress import Report
from fernstern.rules.maps.hexes import Hex
from fernstern.views.drawing.art.cache import density_of
from fernstern.views.drawing.canvas.bodies import draw_body, radius_of
from fernstern.views.drawing.canvas.frame import Frame, pen
from fernstern.views.drawing.canvas.layers.markers import Markers
from fernstern.views.drawing.canvas.pictures import body_order
from fernstern.views.drawing.canvas.stars import draw_star, star_of
from fernstern.views.drawing.canvas.symbols import STARLIGHT, bearing, draw_printed_place, placed
from fernstern.views.kit import theme
from fernstern.views.maps.exporting.palette import Palette

_MOST_GLOWS = 2000
_ALL_NAMES_FROM = 13
_FEW = 200
_SHRINKING = (1, 0.84, 0.66)


def draw_hidden_ring(painter: QPainter, palette: Palette, centre: QPointF, radius: float) -> None:
    painter.setPen(pen(palette.ink(STARLIGHT), 1, dashed=True))
    painter.setBrush(Qt.BrushStyle.NoBrush)
    painter.drawEllipse(centre, radius, radius)


class Places:
    def __init__(self, chart: Chart, palette: Palette, sun: QPointF) -> None:
        self._chart, self._palette, self._sun = chart, palette, sun
        spread = Markers(chart)
        self._company: Counter[Hex] = Counter()
        self._points = []
        for marker in chart.markers:
            self._points.append((marker, spread.point_of(marker.hex, self._company[marker.hex])))
            self._company[marker.hex] += 1

    def paint(self, frame: Frame, report: Report) -> None:
        seen = [(m, frame.camera.to_screen(point)) for m, point in self._points if frame.sees(m.hex)]
        painted = []
        for done, (marker, centre) in enumerate(seen):
            report(0.5 * done / len(seen))
            radius = (
                self._body(frame, marker, centre) if self._chart.rim else self._system(frame, marker, centre)
            )
            if marker.dashed:
                radius += 2
                draw_hidden_ring(frame.painter, self._palette, centre, radius)
            frame.lettering.keep_clear(centre, radius)
            painted.append((marker, centre, radius))
        if frame.scale < _ALL_NAMES_FROM and len(seen) > _FEW:
            return
        for done, (marker, centre, radius) in enumerate(sorted(painted, key=lambda each: not each[0].major)):
            report(0.5 + 0.5 * done / len(seen))
            words = tr("{name} (hidden)", name=marker.name) if marker.dashed else marker.name
            for share in _SHRINKING:
                text = frame.lettering.text(
                    words, frame.style.text * share * (1.25 if self._chart.rim else 1), bold=marker.major
                )
                if frame.lettering.name(text, theme.QUIET if marker.dashed else theme.TEXT, centre, radius):
                    break

    def _body(self, frame: Frame, marker: Marker, centre: QPointF) -> float:
        radius = radius_of(marker, self._company[marker.hex]) * max(frame.scale, 7)
        with placed(frame.painter, centre, radius):
            if self._palette.light:
                draw_printed_place(frame.painter, marker.look, marker.name)
            else:
                lit_from = bearing(frame.to_pixels.map(self._sun) - centre)
                order = body_order(marker, density_of(frame.painter), lit_from)
                draw_body(frame.painter, self._chart, marker, lit_from, order.made() if order else None)
        return radius

    def _system(self, frame: Frame, marker: Marker, centre: QPointF) -> float:
        painter, radius = frame.painter, max(frame.scale * 0.16, 0.5 if len(self._points) > _FEW else 2)
        if marker.dashed:
            return radius
        if self._palette.light or len(self._points) > _MOST_GLOWS:
            painter.setPen(Qt.PenStyle.NoPen)
            painter.setBrush(self._palette.ink(STARLIGHT))
            painter.drawEllipse(centre, radius, radius)
        else:
            colour, size = star_of(marker.name)
            with placed(painter, centre, radius * size):
                draw_star(painter, colour)
        return radius
