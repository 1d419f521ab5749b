"""What the colours and symbols on the map mean."""

from collections.abc import Callable, Iterator
from functools import partial

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QFrame, QWidget

from fernstern.campaign.players.scene import Chart
from fernstern.language import formats, tr
from fernstern.language.places import look_name
from fernstern.models.kit.keys import by_position
from fernstern.rules.maps.looks import Look
from fernstern.rules.starslayers.travel.tariff import Rate, Tariff
from fernstern.views.drawing.canvas.colours import colour_of
from fernstern.views.drawing.canvas.frame import pen
from fernstern.views.drawing.canvas.layers.fog import fog_colour, no_go_colour
from fernstern.views.drawing.canvas.layers.rim import heat_colour, heat_shares
from fernstern.views.drawing.canvas.symbols import STARLIGHT, draw_place, draw_ship, placed
from fernstern.views.kit import theme
from fernstern.views.kit.keyed_list import KeyedList
from fernstern.views.kit.widgets.labels import ElidedLabel, Label, set_role
from fernstern.views.kit.widgets.layouts import column, row

_MOST_OF_A_KIND = 8

Sample = Callable[[QPainter], None]
"""Paints a symbol, centred on 0, 0."""


class _Swatch(QWidget):
    def __init__(self, sample: Sample) -> None:
        super().__init__()
        self.sample = sample
        self.setFixedSize(26, 18)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            painter.translate(QRectF(self.rect()).center())
            self.sample(painter)


class _Entry(QWidget):
    def __init__(self, entry: tuple[Sample, str]) -> None:
        super().__init__()
        self._swatch, self._text = _Swatch(entry[0]), ElidedLabel()
        self.setLayout(row(self._swatch, self._text))

    def show_entry(self, entry: tuple[Sample, str]) -> None:
        self._swatch.sample, text = entry
        self._swatch.update()
        self._text.setText(text)


def _line(colour: str, dashed: bool, painter: QPainter) -> None:
    painter.setPen(pen(colour, 2, dashed=dashed))
    painter.drawLine(-11, 0, 11, 0)


def _patch(colour: QColor, painter: QPainter) -> None:
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(colour)
    painter.drawRoundedRect(-10, -6, 20, 12, 3, 3)


def _outlined(colour: QColor, edge: str, painter: QPainter) -> None:
    painter.setPen(pen(edge))
    painter.setBrush(colour)
    painter.drawRoundedRect(QRectF(-9.5, -5.5, 19, 11), 3, 3)


def _place(look: Look, painter: QPainter) -> None:
    with placed(painter, QPointF(), 3.5 if look is Look.STAR else 6.5):
        draw_place(painter, look)


def _ship(painter: QPainter) -> None:
    with placed(painter, QPointF(), 7, -50):
        draw_ship(painter, theme.PSI)


def _hidden(painter: QPainter) -> None:
    painter.setPen(pen(STARLIGHT, 1.2, dashed=True))
    painter.drawEllipse(QPointF(), 6, 6)


def _entries(chart: Chart, heat: bool) -> Iterator[tuple[Sample, str]]:
    yield _ship, tr("The party's ship")
    for look in dict.fromkeys(marker.look for marker in chart.markers):
        yield partial(_place, look), look_name(look) if chart.rim else tr("System")
    # The fog can cut a path into several tracks.
    lines = dict.fromkeys((track.name, colour_of(track), track.dashed) for track in chart.tracks)
    for name, colour, dashed in list(lines)[:_MOST_OF_A_KIND]:
        yield partial(_line, colour, dashed), name
    for shade in chart.shades[:_MOST_OF_A_KIND]:
        yield partial(_patch, theme.faded(colour_of(shade), 0.45)), shade.name
    if chart.no_go:
        yield partial(_outlined, no_go_colour(), theme.RED), tr("No-go area")
    if chart.fog:
        words = tr("Fog: unseen by the players") if chart.sees_through else tr("Unexplored")
        yield partial(_outlined, fog_colour(chart), theme.QUIET), words
    if chart.rim:
        yield partial(_line, theme.TEXT, False), tr("System jump")
        yield partial(_line, theme.TEXT, True), tr("Normal space")
    for chance, share in list(heat_shares(chart.rim).items())[:_MOST_OF_A_KIND] if heat else ():
        yield (
            partial(_patch, heat_colour(share)),
            tr("Entry chance {chance}", chance=formats.percent(chance, 2)),
        )
    yield _hidden, tr("Dashed: hidden from the players")


def _scale(chart: Chart, tariff: Tariff) -> str:
    def rate(of: Rate) -> str:
        time = formats.duration(of.seconds)
        return f"{time}, {formats.fuel(of.fuel)}" if of.fuel else time

    if chart.rim:
        return tr(
            "A hex is one space day (RT). By jump: {jump}. In normal space: {coast}.",
            jump=rate(tariff.system_jump),
            coast=rate(tariff.normal_space),
        )
    return tr(
        "A hex is one cluster: {plain}. Along a psi path: {fast}.",
        plain=rate(tariff.cluster),
        fast=rate(tariff.path),
    )


class Legend(QFrame):
    def __init__(self) -> None:
        super().__init__()
        set_role(self, "floating")
        self.setFixedWidth(262)
        self._shown: object = None
        lines = column(spacing=2, margins=10)
        self._entries = KeyedList(lines, _Entry, _Entry.show_entry, key=by_position)
        self._scale = Label(role="quiet", wrap=True)
        lines.addSpacing(4)
        lines.addWidget(self._scale)
        self.setLayout(lines)

    def explain(self, chart: Chart, tariff: Tariff, heat: bool) -> None:
        if self._shown == (chart, tariff, heat):
            return
        self._shown = (chart, tariff, heat)
        self._entries.show(list(_entries(chart, heat)))
        self._scale.setText(_scale(chart, tariff))
