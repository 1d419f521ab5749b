"""The hex lines, and the hexes' numbers."""

import math
from functools import lru_cache

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainter, QPainterPath, QPixmap

from fernstern.rules.maps.areas import Grid
from fernstern.rules.maps.hexes import Hex, Layout
from fernstern.views.drawing.canvas.frame import Frame, hairline
from fernstern.views.drawing.canvas.outlines import block_of, lines_of, open_edges
from fernstern.views.kit import theme

_BLOCK = 12
"""Even, so that every block has the same pattern of shifted columns."""
_FADES_IN = (4.0, 14.0)
_STAMPED_BELOW = 26
_MOST_NUMBERS = 650
_NUMBER_WIDTH = 34

_Pattern = tuple[tuple[tuple[int, int], ...], tuple[tuple[int, int], ...]]
"""The rows of a block and of its surroundings, moved to block 1, 1."""


class GridLines:
    """The hex lines, in blocks. Like blocks share a path, which from afar is painted once and copied."""

    def __init__(self, grid: Grid) -> None:
        self._grid = grid
        self._blocks: dict[tuple[int, int], tuple[QPainterPath, float, float]] = {}

    def paint(self, frame: Frame, *, over_picture: bool = False) -> None:
        faintest, fullest = _FADES_IN
        if frame.scale < faintest:
            return
        opacity = 0.3 + 0.7 * min((frame.scale - faintest) / (fullest - faintest), 1)
        colour, strength = (theme.PSI, 0.5) if over_picture else ("#8496c8", 0.15)
        line = hairline(theme.faded(colour, strength * opacity * frame.thinness))
        blocks = self.in_view(frame)
        if frame.scale >= _STAMPED_BELOW:
            with frame.in_map_units() as painter:
                for path, x, y in blocks:
                    painter.strokePath(path.translated(x, y), line)
            return

        stamps: dict[int, tuple[QPixmap, QPointF]] = {}
        for path, x, y in blocks:
            if id(path) not in stamps:
                bounds = path.boundingRect()
                corner = bounds.topLeft() * frame.scale - QPointF(1, 1)
                size = (bounds.size() * frame.scale * frame.pixel_ratio).toSize()
                stamp = QPixmap(size.width() + 6, size.height() + 6)
                stamp.setDevicePixelRatio(frame.pixel_ratio)
                stamp.fill(Qt.GlobalColor.transparent)
                with QPainter(stamp) as painter:
                    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                    painter.translate(-corner)
                    painter.scale(frame.scale, frame.scale)
                    painter.strokePath(path, line)
                stamps[id(path)] = stamp, corner
            stamp, corner = stamps[id(path)]
            frame.painter.drawPixmap(frame.to_pixels.map(QPointF(x, y)) + corner, stamp)

    def in_view(self, frame: Frame) -> list[tuple[QPainterPath, float, float]]:
        """Each block's lines, and how far to move them."""
        return [self._blocks.get(block) or self._block(*block) for block in frame.blocks(_BLOCK)]

    def _block(self, across: int, down: int) -> tuple[QPainterPath, float, float]:
        def moved(margin: int) -> tuple[tuple[int, int], ...]:
            rows = block_of(self._grid.area, across, down, _BLOCK, margin)
            return tuple(
                (row - (down - 1) * _BLOCK, bits << _BLOCK >> across * _BLOCK) for row, bits in rows.items()
            )

        layout = self._grid.layout
        x, y = layout.centre(Hex(across * _BLOCK, down * _BLOCK))
        home_x, home_y = layout.centre(Hex(_BLOCK, _BLOCK))
        self._blocks[across, down] = _lines(layout, (moved(0), moved(1))), x - home_x, y - home_y
        return self._blocks[across, down]


@lru_cache(maxsize=256)
def _lines(layout: Layout, pattern: _Pattern) -> QPainterPath:
    """Shared by all views of all maps."""
    rows, beside = map(dict, pattern)
    # A hex draws three of its sides, and the others only where no neighbour does.
    path = lines_of(open_edges(layout, rows, {}, range(3)))
    path.addPath(lines_of(open_edges(layout, rows, beside, range(3, 6))))
    return path


def write_numbers(frame: Frame, grid: Grid) -> None:
    """Writes the number of every hex if there is room, or else of every second, fifth or tenth."""
    in_view = min(len(frame.columns) * len(frame.rows), len(grid.area))
    least = max(math.sqrt(in_view / _MOST_NUMBERS), _NUMBER_WIDTH / (2 * frame.scale))
    stride = next((step for step in (1, 2, 5, 10, 20, 50, 100) if step >= least), 200)
    pixels = 9 if frame.scale < 36 else 11
    lift = 0.8 * frame.scale if frame.layout.flat else 0.6 * frame.scale
    for row in frame.rows[-frame.rows.start % stride :: stride]:
        for col in frame.columns[-frame.columns.start % stride :: stride]:
            hex_ = Hex(col, row)
            if hex_ in grid:
                text, centre = frame.lettering.text(str(hex_), pixels), frame.at(hex_)
                spot = (centre.x() - text.width / 2, centre.y() - max(lift, text.height / 2))
                frame.lettering.write(text, theme.QUIET, (spot,), over_lines=True)
