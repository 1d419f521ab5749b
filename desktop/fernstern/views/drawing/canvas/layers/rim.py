"""What only a system has: orbits, and the rim with its entry table."""

import math

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor

from fernstern.campaign.players.scene import Chart
from fernstern.language import formats
from fernstern.rules.maps.entry_table import RimEntry
from fernstern.rules.maps.looks import PLANET_LOOKS, Look
from fernstern.views.drawing.canvas.frame import Frame, hairline
from fernstern.views.kit import theme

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


class Rim:
    def __init__(self, chart: Chart) -> None:
        self._entries = [(entry, float(entry.chance), entry.label.split(":")) for entry in chart.rim]
        self._heat = {chance: heat_colour(share) for chance, share in heat_shares(chart.rim).items()}
        layout = chart.grid.layout
        bodies = chart.markers if chart.rim else ()
        star = next((m.hex for m in bodies if m.look is Look.STAR), chart.grid.middle)
        self._star = layout.centre(star)
        orbiting = (m for m in bodies if m.look in (*PLANET_LOOKS, Look.BELT))
        self._orbits = {round(math.dist(self._star, layout.centre(m.hex)), 3) for m in orbiting}

    def paint(self, frame: Frame, heat: bool) -> None:
        painter = frame.painter
        painter.setPen(hairline(theme.faded(theme.QUIET, 0.3)))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for orbit in self._orbits:
            painter.drawEllipse(frame.camera.to_screen(self._star), orbit * frame.scale, orbit * frame.scale)
        painter.setPen(hairline("#3a4a73"))
        for entry, chance, _ in self._entries:
            if frame.sees(entry.hex):
                # Hexes that share their first die share a shade, so the eye finds the group first.
                plain = QColor(theme.CARD if entry.first[0] % 2 else "#222d49")
                painter.setBrush(self._heat[chance] if heat else plain)
                painter.drawPolygon(frame.outline(entry.hex))

    def write_labels(self, frame: Frame, heat: bool) -> None:
        if not frame.style.fine_print or frame.scale < _ONE_LINE_FROM:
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
