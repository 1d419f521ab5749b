"""Single hexes that are singled out."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor

from fernstern.rules.maps.hexes import Hex
from fernstern.views.drawing.canvas.frame import Frame, pen
from fernstern.views.drawing.canvas.symbols import draw_glow, placed
from fernstern.views.kit import theme

_SMALLEST = 5


def _outline(frame: Frame, hex_: Hex, colour: str, width: float, fill: float) -> None:
    frame.painter.setPen(pen(colour, width * frame.style.weight))
    frame.painter.setBrush(theme.faded(colour, fill))
    frame.painter.drawPolygon(frame.outline(hex_, max(_SMALLEST / frame.scale, 1)))


def paint_hover(frame: Frame, hex_: Hex) -> None:
    _outline(frame, hex_, theme.QUIET, 1.2, 0.1)


def paint_lit(frame: Frame, hex_: Hex) -> None:
    with placed(frame.painter, frame.at(hex_), frame.scale):
        draw_glow(frame.painter, theme.PSI, 3, 0.7)
    frame.painter.setPen(pen(theme.PSI, 2 * frame.style.weight))
    frame.painter.setBrush(QColor("#124a63"))
    frame.painter.drawPolygon(frame.outline(hex_))


def paint_avoided(frame: Frame, hexes: Sequence[Hex]) -> None:
    arm = min(frame.scale * 0.42, 14)
    for hex_ in filter(frame.sees, hexes):
        _outline(frame, hex_, theme.RED, 1.4, 0.2)
        for tip in (QPointF(arm, arm), QPointF(arm, -arm)):
            frame.painter.drawLine(frame.at(hex_) - tip, frame.at(hex_) + tip)


def paint_waypoints(frame: Frame, hexes: Sequence[Hex]) -> None:
    for hex_ in filter(frame.sees, hexes):
        _outline(frame, hex_, theme.AMBER, 1.4, 0.12)


def number_waypoints(frame: Frame, hexes: Sequence[Hex]) -> None:
    for number, hex_ in enumerate(hexes, start=1):
        text = frame.lettering.text(str(number), frame.style.text * 0.88, bold=True)
        frame.lettering.pill(text, theme.AMBER, frame.at(hex_), 6)


def paint_meetings(frame: Frame, meetings: Sequence[tuple[Hex, str]], ring: float) -> None:
    radius = ring + 4 * frame.style.weight
    dashed = pen(theme.RED, 1.8 * frame.style.weight)
    dashed.setStyle(Qt.PenStyle.DashLine)
    for hex_, words in meetings:
        if frame.sees(hex_):
            frame.painter.setPen(dashed)
            frame.painter.setBrush(theme.faded(theme.RED, 0.15))
            frame.painter.drawEllipse(frame.at(hex_), radius, radius)
            text = frame.lettering.text(words, frame.style.text * 0.88, bold=True)
            frame.lettering.pill(text, theme.RED, frame.at(hex_), radius)


def paint_target(frame: Frame, centre: QPointF, radius: float) -> None:
    frame.painter.setPen(pen(theme.PSI, 1.8 * frame.style.weight))
    frame.painter.setBrush(Qt.BrushStyle.NoBrush)
    frame.painter.drawEllipse(centre, radius - 1, radius - 1)
    frame.lettering.keep_clear(centre, radius)


def paint_ping(frame: Frame, hex_: Hex, progress: float) -> None:
    """Paints three rings that close in on the hex, one after the other."""
    widest = max(frame.scale * 3.2, 60 * frame.style.weight)
    frame.painter.setBrush(Qt.BrushStyle.NoBrush)
    for ring in range(3):
        age = progress * 2 - ring * 0.4
        if 0 < age < 1:
            frame.painter.setPen(pen(theme.faded(theme.AMBER, age * 1.5), 3 * frame.style.weight))
            radius = widest + (frame.scale * 0.8 - widest) * age
            frame.painter.drawEllipse(frame.at(hex_), radius, radius)
    _outline(frame, hex_, theme.AMBER, 2.4, 0.25)
