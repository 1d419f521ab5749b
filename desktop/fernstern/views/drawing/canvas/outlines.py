"""The edges of a set of hexes, found with a few operations on whole rows."""

from collections.abc import Iterator, Mapping

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QPainterPath, QPolygonF

from fernstern.rules.maps.areas import Area
from fernstern.rules.maps.hexes import Hex, Layout, Point

Rows = Mapping[int, int]
"""Some rows of an `Area`, by number."""

Edge = tuple[Point, Point]


def block_of(area: Area, across: int, down: int, size: int, margin: int = 0) -> dict[int, int]:
    first = max(across * size - margin, 0)
    columns = (1 << (across + 1) * size + margin) - (1 << first)
    numbers = range(max(down * size - margin, 0), min((down + 1) * size + margin, len(area.rows)))
    return {row: area.rows[row] & columns for row in numbers if area.rows[row] & columns}


def columns_in(bits: int) -> Iterator[int]:
    while bits:
        lowest = bits & -bits
        yield lowest.bit_length() - 1
        bits ^= lowest


def open_edges(layout: Layout, rows: Rows, beside: Rows, sides: range = range(6)) -> Iterator[Edge]:
    """Each of these sides of the hexes in `rows` that has no hex of `beside` behind it."""
    corners = layout.corners()
    steps = {
        (col % 2, row % 2): [(near.col - col, near.row - row) for near in layout.neighbours(Hex(col, row))]
        for col in (1, 2)
        for row in (1, 2)
    }
    for row, bits in rows.items():
        even = (1 << (bits.bit_length() | 1) + 1) // 3
        for parity, ours in enumerate((bits & even, bits & ~even)):
            for side in sides:
                right, down = steps[parity, row % 2][side]
                behind = beside.get(row + down, 0) << 1 >> right + 1
                for col in columns_in(ours & ~behind):
                    x, y = layout.centre(Hex(col, row))
                    (x1, y1), (x2, y2) = corners[side], corners[(side + 1) % 6]
                    yield (x + x1, y + y1), (x + x2, y + y2)


def lines_of(edges: Iterator[Edge]) -> QPainterPath:
    path = QPainterPath()
    for start, end in edges:
        path.moveTo(*start)
        path.lineTo(*end)
    return path


def shape_of(layout: Layout, rows: Rows) -> QPainterPath:
    """The hexes as one shape to fill."""

    def key(point: Point) -> tuple[int, int]:
        return round(point[0] * 4), round(point[1] * 4)

    # Three hexes meet at a corner, so at most one open edge starts there.
    onward = {key(start): end for start, end in open_edges(layout, rows, rows)}
    path = QPainterPath()
    path.setFillRule(Qt.FillRule.OddEvenFill)
    while onward:
        point: Point | None = onward.popitem()[1]
        loop = []
        while point is not None:
            loop.append(QPointF(*point))
            point = onward.pop(key(point), None)
        path.addPolygon(QPolygonF(loop))
        path.closeSubpath()
    return path
