"""A system's rim, with its entry table."""

import math

from PySide6.QtCore import QPointF
from PySide6.QtGui import QColor

from fernstern.campaign.players.scene import Chart
from fernstern.language import formats
from fernstern.rules.maps.entry_table import RimEntry
from fernstern.rules.maps.hexes import Hex, Layout
from fernstern.views.drawing.canvas.frame import Frame, hairline
from fernstern.views.kit import theme

RIM_SHADES = ("#0e202d", "#163646")
RIM_EDGE = "#2a5d72"
_TWO_LINES_FROM = 11.5
_ONE_LINE_FROM = 7
_CHANCES_FROM = 34


def heat_colour(share: float) -> QColor:
    """A colour from dim blue for the rarest hex to amber for the likeliest. White text reads on all."""
    cold, hot = QColor("#1b2a55"), QColor("#a5560f")
    return QColor.fromRgbF(
        cold.redF() + (hot.redF() - cold.redF()) * share,
        cold.greenF() + (hot.greenF() - cold.greenF()) * share,
        cold.blueF() + (hot.blueF() - cold.blueF()) * share,
    )


def heat_shares(rim: tuple[RimEntry, ...]) -> dict[float, float]:
    """For each chance on the rim, lowest first, how hot it is drawn."""
    chances = sorted({float(entry.chance) for entry in rim})
    spread = chances[-1] - chances[0] if chances else 0
    return {chance: (chance - chances[0]) / spread if spread else 0.5 for chance in chances}


def _midmost(layout: Layout, hexes: list[Hex]) -> Hex:
    points = [layout.centre(hex_) for hex_ in hexes]
    return min(hexes, key=lambda hex_: sum(math.dist(layout.centre(hex_), point) ** 2 for point in points))


class Rim:
    def __init__(self, chart: Chart) -> None:
        self._entries = [(entry, float(entry.chance), entry.label.split(":")) for entry in chart.rim]
        self._heat = {chance: heat_colour(share) for chance, share in heat_shares(chart.rim).items()}
        self._middle = chart.grid.middle
        stretches: dict[str, list[Hex]] = {}
        for entry, _, (first, _) in self._entries:
            stretches.setdefault(first, []).append(entry.hex)
        self._stretches = {first: _midmost(chart.grid.layout, hexes) for first, hexes in stretches.items()}

    def paint(self, frame: Frame, heat: bool) -> None:
        painter = frame.painter
        painter.setPen(hairline(RIM_EDGE))
        for entry, chance, _ in self._entries:
            if frame.sees(entry.hex):
                # Hexes that share their first die share a shade, so the eye finds the group first.
                plain = QColor(RIM_SHADES[entry.first[0] % 2])
                painter.setBrush(self._heat[chance] if heat else plain)
                painter.drawPolygon(frame.outline(entry.hex))

    def _number_stretches(self, frame: Frame) -> None:
        """Writes the first die beside its stretch, large enough for the table: outside, if there is room."""
        for first, hex_ in self._stretches.items():
            text, centre = frame.lettering.text(first, frame.style.text), frame.at(hex_)
            outward = centre - frame.at(self._middle)
            outward /= math.hypot(outward.x(), outward.y()) or 1
            gap = frame.scale + max(text.width, text.height) * 0.7
            corner = centre - QPointF(text.width, text.height) / 2
            aside = QPointF(math.copysign(1.2, outward.x()), 0)
            spots = (corner + way * gap for way in (outward, aside + outward * 0.4, -outward))
            frame.lettering.write(text, theme.QUIET, ((p.x(), p.y()) for p in spots), over_lines=True)

    def write_labels(self, frame: Frame, heat: bool) -> None:
        if not frame.style.fine_print:
            self._number_stretches(frame)
            return
        if frame.scale < _ONE_LINE_FROM:
            return
        lettering, pixels = frame.lettering, min(frame.scale * 0.56, 17)
        for entry, chance, (first, second) in self._entries:
            if not frame.sees(entry.hex):
                continue
            lines = [lettering.text(first, max(pixels, 8), bold=True)]
            if frame.scale >= _TWO_LINES_FROM:
                lines.append(lettering.text(second, pixels))
            if heat and frame.scale >= _CHANCES_FROM:
                lines.append(lettering.text(formats.percent(chance, 2), min(pixels, frame.scale * 0.3)))
            centre = frame.at(entry.hex)
            lettering.keep_clear(centre, frame.scale * 0.85)
            top = centre.y() - sum(line.height for line in lines) / 2 - (pixels * 0.2 if lines[1:] else 0)
            for line in lines:
                lettering.put(line, theme.TEXT, QPointF(centre.x() - line.width / 2, top))
                top += line.height
