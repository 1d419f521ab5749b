"""Distances, lines of fire and paths. A diagonal step counts as one square."""

from collections import deque
from collections.abc import Iterator, Mapping
from functools import lru_cache
from itertools import pairwise

from fernstern.rules.entaria.people import Passage, Posture
from fernstern.rules.entaria.site.squares import Fighter, Site, State
from fernstern.rules.fights.board import Cell

Paths = Mapping[Cell, tuple[Cell, ...]]
_STEPS = ((1, 0), (-1, 0), (0, 1), (0, -1), (1, 1), (1, -1), (-1, 1), (-1, -1))


def distance(one: Cell, other: Cell) -> int:
    return max(abs(one.x - other.x), abs(one.y - other.y))


@lru_cache(maxsize=4096)
def line(one: Cell, other: Cell) -> tuple[Cell, ...]:
    """The squares from one to the other, with both ends. They are the same from either end."""
    start, end = sorted((one, other))
    length = max(distance(start, end), 1)

    def along(first: int, last: int, step: int) -> int:
        return first + (2 * (last - first) * step + length) // (2 * length)

    return tuple(Cell(along(start.x, end.x, n), along(start.y, end.y, n)) for n in range(length + 1))


def in_sight(site: Site, one: Cell, other: Cell) -> bool:
    if not (screens := site.screens):
        return True
    cells = line(one, other)
    if not screens.isdisjoint(cells[1:-1]):
        return False
    # Walls that touch at a corner leave no gap.
    return not any(
        a.x != b.x and a.y != b.y and Cell(a.x, b.y) in screens and Cell(b.x, a.y) in screens
        for a, b in pairwise(cells)
    )


def _neighbours(cell: Cell, size: tuple[int, int], solid: frozenset[Cell]) -> Iterator[Cell]:
    """The squares one step away. Nobody cuts a wall's corner, so one person can hold a doorway."""
    for across, down in _STEPS:
        x, y = cell.x + across, cell.y + down
        if not (0 <= x < size[0] and 0 <= y < size[1]) or (x, y, 0) in solid:
            continue
        if not (across and down) or ((x, cell.y, 0) not in solid and (cell.x, y, 0) not in solid):
            yield Cell(x, y)


@lru_cache(maxsize=256)
def paths(
    start: Cell,
    steps: int,
    size: tuple[int, int],
    solid: frozenset[Cell],
    barred: frozenset[Cell] = frozenset(),
) -> Paths:
    """The shortest way to each square within so many steps, nearest first."""
    found: dict[Cell, tuple[Cell, ...]] = {start: ()}
    queue = deque([start])
    while queue and len(found[queue[0]]) < steps:
        cell = queue.popleft()
        for neighbour in _neighbours(cell, size, solid):
            if neighbour not in found and neighbour not in barred:
                found[neighbour] = (*found[cell], neighbour)
                queue.append(neighbour)
    return found


def _makes_way(site: Site, other: Fighter, unit: Fighter) -> bool:
    passage = other.sheet.passage if site.letting_pass else Passage.NOBODY
    return passage is Passage.ANYONE or (passage is Passage.ALLIES and other.side == unit.side)


def ways(state: State, unit: Fighter) -> Paths:
    """The paths within what is left of this turn's move, also to squares that can only be passed through.

    A path goes round flames if the move is long enough.
    """
    site = state.scene
    steps = unit.sheet.steps if unit.sheet.posture is Posture.STANDING else 0
    barred = frozenset(other.cell for other in state.present if not _makes_way(site, other, unit))
    size = site.columns, site.rows
    shortest = paths(unit.cell, steps, size, site.impassable, barred)
    if not site.flames:
        return shortest
    return {**shortest, **paths(unit.cell, steps, size, site.impassable, barred | site.flames)}


def destinations(state: State, unit: Fighter) -> list[Cell]:
    taken = {unit.cell, *(other.cell for other in state.present)}
    return [cell for cell in ways(state, unit) if cell not in taken]


def to_edge(site: Site, cell: Cell) -> int:
    return min(cell.x, cell.y, site.columns - 1 - cell.x, site.rows - 1 - cell.y)
