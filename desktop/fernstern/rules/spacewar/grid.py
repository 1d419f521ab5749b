"""Distances, directions, lines of fire and routes."""

from collections.abc import Mapping
from functools import lru_cache
from math import atan2, degrees, tau

from fernstern.rules.fights.board import Cell
from fernstern.rules.spacewar.ships import FACINGS, Facing

Route = tuple[Cell, ...]
"""The squares that are entered, in order."""

_STEPS = ((1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1), (0, -1), (1, -1))
_STRAIGHT_FIRST = _STEPS[::2] + _STEPS[1::2]


def distance(one: Cell, other: Cell) -> int:
    """The distance in squares. A diagonal step counts as one, and so does a level."""
    return max(abs(one.x - other.x), abs(one.y - other.y), abs(one.level - other.level))


def bearing(start: Cell, end: Cell) -> Facing:
    return FACINGS[round(atan2(end.y - start.y, end.x - start.x) / tau * 8) % 8]


def is_ahead(start: Cell, facing: Facing, end: Cell, arc: int) -> bool:
    """Whether `end` is within `arc` degrees of the heading. What is straight above or below is not."""
    (dx, dy), x, y = _STEPS[facing.eighths], end.x - start.x, end.y - start.y
    off = degrees(atan2(abs(x * dy - y * dx), x * dx + y * dy))
    return (x, y) != (0, 0) and round(off, 6) <= arc


def straight(start: Cell, facing: Facing, squares: int) -> Route:
    dx, dy = _STEPS[facing.eighths]
    return tuple(Cell(start.x + dx * n, start.y + dy * n, start.level) for n in range(1, squares + 1))


def between(one: Cell, other: Cell) -> list[Cell]:
    """The squares between two others, the same from either end."""
    steps = distance(one, other)
    return [
        Cell(
            *((2 * (a * steps + (b - a) * n) + steps) // (2 * steps) for a, b in zip(one, other, strict=True))
        )
        for n in range(1, steps)
    ]


@lru_cache(maxsize=64)
def routes(
    start: Cell, squares: int, extent: tuple[int, int], blocked: frozenset[Cell], risky: frozenset[Cell]
) -> Mapping[Cell, Route]:
    """A route to each square in reach on this level: the shortest through the fewest `risky` squares."""
    best: dict[Cell, tuple[int, Route]] = {start: (0, ())}
    frontier = dict(best)
    for _ in range(squares):
        reached = {}
        for (x, y, level), (risk, route) in frontier.items():
            for dx, dy in _STRAIGHT_FIRST:
                cell = Cell(x + dx, y + dy, level)
                total = risk + (cell in risky)
                if cell in best and best[cell][0] <= total:
                    continue
                if 0 <= cell.x < extent[0] and 0 <= cell.y < extent[1] and cell not in blocked:
                    best[cell] = reached[cell] = (total, (*route, cell))
        frontier = reached
    return {cell: route for cell, (_, route) in best.items() if route}
