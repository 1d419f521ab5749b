"""Where the squares of a field and the tokens on them go."""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from attrs import frozen
from PySide6.QtCore import QLineF, QPointF, QRectF

from fernstern.rules.fights.board import Cell, Field, Piece

RULER = 18
LEGEND = 22
_LARGEST_SQUARE = 84


class Token(NamedTuple):
    """A piece's disc on the field. One that is `crowded` shares its square."""

    piece: Piece
    centre: QPointF
    radius: float
    crowded: bool

    @property
    def box(self) -> QRectF:
        reach = QPointF(self.radius, self.radius)
        return QRectF(self.centre - reach, self.centre + reach)


@frozen
class Grid:
    """A field in pixels. `tokens` come from the lowest level up, which is the order to paint them in."""

    field: Field
    box: QRectF
    tokens: dict[str, Token]

    @property
    def side(self) -> float:
        return self.box.width() / self.field.columns

    def square(self, cell: Cell) -> QRectF:
        side = self.side
        return QRectF(self.box.left() + cell.x * side, self.box.top() + cell.y * side, side, side)

    def stripe(self, cell: Cell) -> QRectF:
        """A level's share of its square, with the highest at the top."""
        square, levels = self.square(cell), len(self.field.levels) or 1
        height = square.height() / levels
        return QRectF(square.left(), square.bottom() - (cell.level + 1) * height, square.width(), height)

    def cell_at(self, point: QPointF) -> Cell | None:
        """The square at a point, on the level whose stripe is there."""
        across, down = (point.x() - self.box.left()) / self.side, (point.y() - self.box.top()) / self.side
        if not (0 <= across < self.field.columns and 0 <= down < self.field.rows):
            return None
        levels = len(self.field.levels) or 1
        return Cell(int(across), int(down), levels - 1 - int(down % 1 * levels))

    def token_at(self, point: QPointF, reach: float = 1.25) -> Token | None:
        """The token within `reach` radii of a point."""
        away = {id_: QLineF(point, each.centre).length() / each.radius for id_, each in self.tokens.items()}
        nearest = min(away, key=away.__getitem__, default=None)
        return self.tokens[nearest] if nearest is not None and away[nearest] <= reach else None


def _legend_height(field: Field) -> int:
    return LEGEND if field.levels or field.patches else 0


def square_side(field: Field, width: float, height: float) -> int:
    fitting = min((width - RULER) / field.columns, (height - RULER - _legend_height(field)) / field.rows)
    return max(min(int(fitting), _LARGEST_SQUARE), 4)


def lay_out_grid(field: Field, pieces: Iterable[Piece], room: QRectF) -> Grid:
    side = square_side(field, room.width(), room.height())
    width, height = side * field.columns, side * field.rows
    left = room.left() + (room.width() + RULER - width) // 2
    top = room.top() + (room.height() + RULER - _legend_height(field) - height) // 2
    grid = Grid(field, QRectF(left, top, width, height), {})
    stacks = defaultdict[Cell, list[Piece]](list)
    standing = [(piece.cell, piece) for piece in pieces if piece.cell and not piece.fate]
    for cell, piece in sorted(standing, key=lambda pair: pair[0].level):
        stacks[cell._replace(level=0)].append(piece)
    for cell, stack in stacks.items():
        centre, count = grid.square(cell).center(), len(stack)
        radius = side * (0.4 if count == 1 else 0.28 if count == 2 else 0.23)
        for number, piece in enumerate(stack):
            # A stack climbs from the lower left to the upper right.
            way = (side - 1.7 * radius) * (number / (count - 1) - 0.5) if count > 1 else 0
            grid.tokens[piece.id] = Token(piece, centre + QPointF(way, -way), radius, count > 1)
    return grid
