"""What the symbols of a printed map mean."""

import math
from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QColor, QPainter

from fernstern.campaign.players.scene import Chart
from fernstern.language import tr
from fernstern.language.places import look_name
from fernstern.rules.maps.looks import Look
from fernstern.views.drawing.canvas.colours import colour_of
from fernstern.views.drawing.canvas.frame import pen
from fernstern.views.drawing.canvas.symbols import draw_printed_place, placed
from fernstern.views.kit import theme
from fernstern.views.maps.exporting.palette import PAPER
from fernstern.views.maps.exporting.places import draw_hidden_ring
from fernstern.views.maps.exporting.writing import face, write

_MOST_OF_A_KIND = 12
_LINE = 18
NARROWEST = 172

Sample = Callable[[QPainter], None]
"""Paints round 0, 0."""


def _dot(painter: QPainter) -> None:
    with placed(painter, QPointF(), 3):
        painter.setBrush(PAPER.ink(theme.TEXT))
        painter.drawEllipse(QPointF(), 1, 1)


def _body(look: Look, painter: QPainter) -> None:
    with placed(painter, QPointF(), 6):
        draw_printed_place(painter, look)


def _line(colour: str, dashed: bool, painter: QPainter) -> None:
    painter.setPen(pen(PAPER.ink(colour), 2, dashed=dashed))
    painter.drawLine(-10, 0, 10, 0)


def _patch(fill: QColor, edge: QColor, painter: QPainter) -> None:
    painter.setPen(pen(edge, 0.8))
    painter.setBrush(fill)
    painter.drawRoundedRect(-10, -5, 20, 10, 2, 2)


def _samples(chart: Chart) -> Iterator[tuple[Sample, str]]:
    for look in dict.fromkeys(marker.look for marker in chart.markers):
        yield (partial(_body, look), look_name(look)) if chart.rim else (_dot, tr("System"))
    if chart.rim:
        yield partial(_patch, QColor(PAPER.rim[1]), QColor(PAPER.numbers)), tr("Entry hex, with its roll")
    # The fog cuts a path into several tracks.
    paths = dict.fromkeys((track.name, colour_of(track), track.dashed) for track in chart.tracks)
    for name, colour, dashed in list(paths)[:_MOST_OF_A_KIND]:
        yield partial(_line, colour, dashed), name
    for shade in chart.shades[:_MOST_OF_A_KIND]:
        colour = colour_of(shade)
        yield partial(_patch, theme.faded(colour, PAPER.tint), PAPER.ink(colour)), shade.name
    if chart.no_go:
        yield partial(_patch, theme.faded(theme.RED, 0.3), PAPER.ink(theme.RED)), tr("No-go area")
    if chart.fog and not chart.sees_through:
        yield partial(_patch, QColor(PAPER.fog), QColor(PAPER.grid)), tr("Unexplored")
    if any(marker.dashed for marker in chart.markers) or any(track.dashed for track in chart.tracks):
        yield (
            partial(draw_hidden_ring, palette=PAPER, centre=QPointF(), radius=5),
            tr("Hidden from the players"),
        )


class Legend:
    def __init__(self, chart: Chart, width: float) -> None:
        self._samples = list(_samples(chart))
        columns = int(width // NARROWEST)
        self._width, self._rows = width / columns, math.ceil(len(self._samples) / columns)
        self.height = (self._rows + 1) * _LINE + 4

    def paint(self, painter: QPainter, corner: QPointF) -> None:
        ink = PAPER.ink(theme.TEXT)
        write(
            painter,
            QRectF(corner.x(), corner.y(), self._width, _LINE),
            tr("Legend"),
            face(12, bold=True),
            ink,
        )
        for index, (sample, words) in enumerate(self._samples):
            across, down = divmod(index, self._rows)
            spot = corner + QPointF(across * self._width, (down + 1) * _LINE + 4)
            with placed(painter, spot + QPointF(11, _LINE / 2), 1):
                sample(painter)
            write(painter, QRectF(spot.x() + 29, spot.y(), self._width - 34, _LINE), words, face(10), ink)
