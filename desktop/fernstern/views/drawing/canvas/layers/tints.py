"""Coloured areas: regions, and what is within reach."""

from collections.abc import Sequence
from functools import cached_property
from itertools import zip_longest

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath

from fernstern.rules.maps.areas import Area, Grid
from fernstern.rules.maps.hexes import SQRT3, Hex
from fernstern.views.drawing.canvas.frame import Frame, hairline
from fernstern.views.drawing.canvas.outlines import block_of, lines_of, open_edges, shape_of
from fernstern.views.kit import theme

_BLOCK = 24
_TRUE_SHAPES_FROM = 9


class Tints:
    """Coloured areas, drawn from afar as a picture with a pixel for each hex and from near as outlines.

    Where areas overlap, the later one shows. What looks as it did `before` is not worked out again.
    """

    def __init__(
        self, grid: Grid, areas: Sequence[tuple[Area, QColor]], border: float, before: "Tints | None" = None
    ) -> None:
        self._grid, self._border = grid, border
        self._areas: list[tuple[Area, QColor]] = []
        covered = Area()
        for area, colour in reversed(areas):
            self._areas.append((area - covered, colour))
            covered |= area
        self._blocks: dict[tuple[int, int], list[tuple[QPainterPath, QPainterPath, QColor]]] = {}
        self._picture: QImage | None = None
        self._stale = grid.area
        """Where the picture has yet to be painted."""
        if before is not None:
            self._take_over(before)

    def _take_over(self, before: "Tints") -> None:
        changed = Area()
        pairs = zip_longest(reversed(before._areas), reversed(self._areas), fillvalue=(Area(), QColor()))
        for (old, old_colour), (new, colour) in pairs:
            if old_colour != colour:
                changed |= old | new
            elif old != new:
                changed |= old ^ new
        self._blocks = {
            block: shapes
            for block, shapes in before._blocks.items()
            if not block_of(changed, *block, _BLOCK, margin=1)
        }
        if before._picture is not None:
            self._picture, self._stale = QImage(before._picture), before._stale | changed

    def paint(self, frame: Frame) -> None:
        if not self._areas:
            return
        with frame.in_map_units() as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            if frame.scale < _TRUE_SHAPES_FROM:
                painter.drawImage(self._picture_place, self._fresh_picture())
                return
            shapes = [shape for block in frame.blocks(_BLOCK) for shape in self._shapes(block)]
            for inside, _, colour in shapes:
                painter.fillPath(inside, colour)
            painter.setRenderHint(QPainter.RenderHint.Antialiasing)
            for _, border, colour in shapes:
                painter.strokePath(border, hairline(theme.faded(colour, self._border)))

    def _shapes(self, block: tuple[int, int]) -> list[tuple[QPainterPath, QPainterPath, QColor]]:
        if block not in self._blocks:
            layout, shapes = self._grid.layout, []
            for area, colour in self._areas:
                if rows := block_of(area, *block, _BLOCK):
                    border = open_edges(layout, rows, block_of(area, *block, _BLOCK, margin=1))
                    shapes.append((shape_of(layout, rows), lines_of(border), colour))
            self._blocks[block] = shapes
        return self._blocks[block]

    def _fresh_picture(self) -> QImage:
        if self._picture is None:
            grid = self._grid
            self._picture = QImage(grid.columns, grid.rows, QImage.Format.Format_ARGB32_Premultiplied)
            self._picture.fill(Qt.GlobalColor.transparent)
        if self._stale:
            with QPainter(self._picture) as painter:
                painter.setCompositionMode(QPainter.CompositionMode.CompositionMode_Source)
                for area, colour in ((self._stale, QColor(Qt.GlobalColor.transparent)), *self._areas):
                    for row, first, last in (area & self._stale).spans():
                        painter.fillRect(first - 1, row - 1, last - first + 1, 1, colour)
            self._stale = Area()
        return self._picture

    @cached_property
    def _picture_place(self) -> QRectF:
        layout = self._grid.layout
        width, height = (1.5, SQRT3) if layout.flat else (SQRT3, 1.5)
        # The corner where the first four hexes meet is one pixel in from the picture's.
        meeting = (QPointF(*layout.centre(Hex(1, 1))) + QPointF(*layout.centre(Hex(2, 2)))) / 2
        return QRectF(
            meeting.x() - width, meeting.y() - height, width * self._grid.columns, height * self._grid.rows
        )
