"""The regions of a galaxy."""

import math
from functools import lru_cache

from fernstern.campaign.players.scene import Chart, RegionShape
from fernstern.rules.maps.hexes import Hex, Layout, Point
from fernstern.views.drawing.canvas.colours import colour_of
from fernstern.views.drawing.canvas.frame import Frame
from fernstern.views.drawing.canvas.layers.tints import Tints
from fernstern.views.kit import theme

_MOST_NAMES = 24
_SAMPLES = 120


class Regions:
    def __init__(self, chart: Chart, before: "Regions | None" = None) -> None:
        areas = [(shade.area, theme.faded(colour_of(shade), 0.06)) for shade in chart.shades]
        self._tints: Tints = Tints(chart.grid, areas, 0.45, before._tints if before else None)
        largest = sorted(chart.shades, key=lambda shade: -len(shade.area))[:_MOST_NAMES]
        self._spots = [(shade, _spots(chart.grid.layout, shade)) for shade in largest if shade.area]

    def paint(self, frame: Frame) -> None:
        self._tints.paint(frame)

    def write_names(self, frame: Frame) -> None:
        pixels = frame.style.text * (1.35 if frame.style.fine_print else 1)
        for shade, spots in self._spots:
            text = frame.lettering.text(shade.name.upper(), pixels, bold=True, spacing=round(pixels / 4))
            half = text.width / 2 / frame.scale
            corners = (
                frame.camera.to_screen((x - half, y - text.height / 2 / frame.scale))
                for x, y in spots
                if frame.visible.contains(x, y)
                and frame.layout.hex_at(x - half, y) in shade.area
                and frame.layout.hex_at(x + half, y) in shade.area
            )
            colour = theme.faded(colour_of(shade), 0.85)
            frame.lettering.write(text, colour, ((p.x(), p.y()) for p in corners), over_lines=False)


@lru_cache(maxsize=2 * _MOST_NAMES)
def _spots(layout: Layout, shade: RegionShape) -> list[Point]:
    """Points spread over the region, those nearest its middle first."""
    stride = max(round(math.sqrt(len(shade.area) / _SAMPLES)), 1)
    spans = list(shade.area.spans())
    points = [
        layout.centre(Hex(col, row))
        for row, first, last in spans
        if (row - spans[0].row) % stride == 0
        for col in range(first, last + 1, stride)
    ]
    middle = (sum(x for x, _ in points) / len(points), sum(y for _, y in points) / len(points))
    return sorted(points, key=lambda point: math.dist(point, middle))[:_SAMPLES]
