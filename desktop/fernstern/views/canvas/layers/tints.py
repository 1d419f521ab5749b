"""Coloured areas: regions, and what is within reach."""

from collections.abc import Sequence
from functools import cached_property

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QPainterPath

from fernstern.rules.areas import Area, Grid
from fernstern.rules.hexes import SQRT3, Hex
from fernstern.views import theme
from fernstern.views.canvas.frame import Frame, hairline
from fernstern.views.canvas.outlines import block_of, lines_of, open_edges, shape_of

_BLOCK = 24
_TRUE_SHAPES_FROM = 9


class Tints:
    """From afar, one small picture with a pixel for each hex. From near, the hexes' true outline.

    Where areas overlap, the later one shows.
    """

    def __init__(self, grid: Grid, areas: Sequence[tuple[Area, QColor]], border: float) -> None:
        self._grid, self._border = grid, border
        self._areas: list[tuple[Area, QColor]] = []
        covered = Area()
        for area, colour in reversed(areas):
            self._areas.append((area - covered, colour))
            covered |= area
        self._blocks: dict[tuple[int, int], list[tuple[QPainterPath, QPainterPath, QColor]]] = {}

    def paint(self, frame: Frame) -> None:
        if not self._areas:
            return
        with frame.in_map_units() as painter:
            painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
            if frame.scale < _TRUE_SHAPES_FROM:
                painter.drawImage(self._picture_place, self._picture)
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

    @cached_property
    def _picture(self) -> QImage:
        picture = QImage(self._grid.columns, self._grid.rows, QImage.Format.Format_ARGB32_Premultiplied)
        picture.fill(Qt.GlobalColor.transparent)
        with QPainter(picture) as painter:
            for area, colour in self._areas:
                for row, first, last in area.spans():
                    painter.fillRect(first - 1, row - 1, last - first + 1, 1, colour)
        return picture

    @cached_property
    def _picture_place(self) -> QRectF:
        layout = self._grid.layout
        width, height = (1.5, SQRT3) if layout.flat else (SQRT3, 1.5)
        # The corner where the first four hexes meet is one pixel in from the picture's.
        meeting = (QPointF(*layout.centre(Hex(1, 1))) + QPointF(*layout.centre(Hex(2, 2)))) / 2
        return QRectF(
            meeting.x() - width, meeting.y() - height, width * self._grid.columns, height * self._grid.rows
        )
