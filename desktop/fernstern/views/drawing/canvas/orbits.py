"""The light of a system's sun, the orbits round it, and the dust of its belts."""

import math
from functools import lru_cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPolygonF

from fernstern.campaign.players.scene import Chart, Marker
from fernstern.rules.dice.throws import Chance
from fernstern.rules.maps.looks import PLANET_LOOKS, Look
from fernstern.views.drawing.canvas.frame import Frame, hairline, pen
from fernstern.views.drawing.canvas.stars import star_of
from fernstern.views.drawing.canvas.symbols import draw_glow, placed
from fernstern.views.kit import theme

_SUNLIGHT = 10
"""How far it is seen, in map units."""
_GRAINS = 420


def sun_of(chart: Chart) -> Marker | None:
    return next((m for m in chart.markers if m.look is Look.STAR), None) if chart.rim else None


def colour_of_sun(chart: Chart, star: Marker) -> str:
    """The first star has the colour that its system has on the galaxy's map."""
    return star_of(chart.title if star == sun_of(chart) else star.name).colour


class Orbits:
    def __init__(self, chart: Chart) -> None:
        layout, sun = chart.grid.layout, sun_of(chart)
        self.centre = QPointF(*layout.centre(sun.hex if sun else chart.grid.middle))
        self._light = colour_of_sun(chart, sun) if sun else None
        orbiting = [
            (m, round(math.dist((self.centre.x(), self.centre.y()), layout.centre(m.hex)), 3))
            for m in (chart.markers if chart.rim else ())
            if m.look in (*PLANET_LOOKS, Look.BELT)
        ]
        self.radii = sorted({radius for _, radius in orbiting})
        self._belts = [(m.name, radius) for m, radius in orbiting if m.look is Look.BELT]

    def paint(self, frame: Frame) -> None:
        self.paint_light_and_dust(frame)
        painter, centre = frame.painter, frame.to_pixels.map(self.centre)
        painter.setPen(hairline(theme.faded("#a9b6dc", min(0.22 * frame.thinness, 1))))
        painter.setBrush(Qt.BrushStyle.NoBrush)
        for radius in self.radii:
            painter.drawEllipse(centre, radius * frame.scale, radius * frame.scale)

    def paint_light_and_dust(self, frame: Frame) -> None:
        painter, centre = frame.painter, frame.to_pixels.map(self.centre)
        if self._light:
            with placed(painter, centre, frame.scale):
                draw_glow(painter, self._light, _SUNLIGHT, 0.4)
        for name, radius in self._belts:
            for size, grains in zip((0.07, 0.11, 0.17), _dust(name, radius), strict=True):
                grain = pen(theme.faded("#b5a696", 0.55), size * min(frame.scale, 30))
                grain.setCapStyle(Qt.PenCapStyle.SquareCap)
                painter.setPen(grain)
                painter.drawPoints(frame.to_pixels.map(grains.translated(self.centre)))


@lru_cache(maxsize=16)
def _dust(name: str, radius: float) -> tuple[QPolygonF, ...]:
    """Fine, middling and coarse grains round 0, 0."""
    chance = Chance(f"dust {name}")

    def grain() -> QPointF:
        turn = math.tau * chance.between(0, 9999) / 10000
        out = radius + (chance.between(-50, 50) + chance.between(-50, 50)) / 100
        return QPointF(math.cos(turn), math.sin(turn)) * out

    return tuple(QPolygonF([grain() for _ in range(_GRAINS // rarity)]) for rarity in (1, 2, 7))
