"""Realms round a few capitals, with ragged borders and unclaimed space at the edges."""

import math
from collections.abc import Callable, Iterator, Sequence
from itertools import pairwise

from fernstern.rules.common.progress import Report
from fernstern.rules.dice.throws import Chance
from fernstern.rules.maps.areas import Area, Grid, Span
from fernstern.rules.maps.generators.names import Namer
from fernstern.rules.maps.generators.noise import Noise
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.model import Region

_COLOURS = ("#7aa2f7", "#f2647c", "#5ddc9a", "#f4c152", "#c792ea", "#3fcfb0", "#ff9e64", "#f78fb3")
_CUSTOMS = (0, 5, 5, 10, 10, 15, 20)
_FEWEST_SYSTEMS = 6
_CANDIDATES = 12
_SAMPLES = 40
_MOST_ROWS = 1500
_NOBODY = -1


def found_regions(
    grid: Grid, systems: Sequence[Hex], chance: Chance, namer: Namer, report: Report
) -> tuple[Region, ...]:
    if len(systems) < _FEWEST_SYSTEMS:
        return ()
    count = min(math.isqrt(len(systems)) // 3 + 2, len(_COLOURS))
    capitals = [chance.pick(systems)]
    while len(capitals) < count:
        rivals = [chance.pick(systems) for _ in range(_CANDIDATES)]
        capitals.append(max(rivals, key=lambda rival: min(grid.layout.distance(rival, c) for c in capitals)))
    owner = _ownership(grid, capitals, chance)
    spans: dict[int, list[Span]] = {}
    stride = grid.rows // _MOST_ROWS + 1
    for top in range(1, grid.rows + 1, stride):
        report(top / grid.rows)
        for realm, first, last in _runs(owner, top, grid.columns):
            rows = range(top, min(top + stride, grid.rows + 1))
            spans.setdefault(realm, []).extend(Span(row, first, last) for row in rows)
    return tuple(
        Region(namer.name(), Area.of_spans(spans[realm]), _COLOURS[realm], chance.pick(_CUSTOMS))
        for realm in range(count)
        if realm in spans
    )


def _ownership(grid: Grid, capitals: Sequence[Hex], chance: Chance) -> Callable[[int, int], int]:
    reach = 1.25 * math.sqrt(len(grid.area) / len(capitals))
    across, down = Noise(chance, reach * 0.6), Noise(chance, reach * 0.6)

    def warped(hex_: Hex) -> tuple[float, float]:
        x, y = grid.layout.centre(hex_)
        return x + across.at(x, y) * reach * 0.6, y + down.at(x, y) * reach * 0.6

    seats = [warped(capital) for capital in capitals]

    def owner(col: int, row: int) -> int:
        x, y = warped(Hex(col, row))
        squares = [(x - sx) * (x - sx) + (y - sy) * (y - sy) for sx, sy in seats]
        return squares.index(min(squares)) if min(squares) <= reach * reach else _NOBODY

    return owner


def _runs(owner: Callable[[int, int], int], row: int, columns: int) -> Iterator[tuple[int, int, int]]:
    """Each owner along a row, with its first and last column. Only the borders are searched hex by hex."""
    first, realm = 1, owner(1, row)
    for low, sample in pairwise((*range(1, columns, columns // _SAMPLES + 1), columns)):
        while owner(sample, row) != realm:
            high = sample
            while high - low > 1:
                middle = (low + high) // 2
                low, high = (middle, high) if owner(middle, row) == realm else (low, middle)
            yield realm, first, low
            first, realm, low = high, owner(high, row), high
    yield realm, first, columns
