"""Psi paths that wind from system to system. Each starts on an earlier one, so they form one net."""

import math
from collections.abc import Sequence

from fernstern.rules.common.progress import Report
from fernstern.rules.dice.throws import Chance
from fernstern.rules.maps.areas import Grid
from fernstern.rules.maps.generators.names import Namer
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.model import PsiPath, joined

_COLOURS = ("#f4c152", "#5ddc9a", "#c792ea", "#ff9e64", "#f78fb3", "#7aa2f7", "#9ece6a", "#f2647c")
_MOST_PATHS = 16
_CANDIDATES = 40
_DRAFTS = 6
_SHORTEST = 3
_LONGEST = 1500
_DETOUR = 2


def lay_paths(
    grid: Grid, systems: Sequence[Hex], chance: Chance, namer: Namer, report: Report
) -> tuple[PsiPath, ...]:
    if len(systems) < 2:
        return ()
    distance, settled = grid.layout.distance, set(systems)
    wanted = min(max(math.isqrt(len(systems)) * 3 // 5, 1), _MOST_PATHS)
    ends = [chance.pick(systems) for _ in range(_CANDIDATES)]
    first = max(ends, key=lambda end: distance(end, grid.middle))
    junctions, used = [first], {first}
    paths: list[PsiPath] = []
    for number in range(wanted):
        report(number / wanted)
        gaps = {end: min(distance(end, junction) for junction in junctions) for end in ends}
        goal = max((end for end in ends if gaps[end] <= _LONGEST), key=gaps.__getitem__)
        if gaps[goal] < _SHORTEST:
            break
        starts = [junction for junction in junctions if distance(junction, goal) <= _LONGEST]
        drafts = [_wind(grid, chance.pick(starts), goal, settled, chance) for _ in range(_DRAFTS)]
        # A path that runs along another adds nothing.
        hexes = min(drafts, key=lambda draft: len(used.intersection(draft)))
        used.update(hexes)
        junctions += [hex_ for hex_ in hexes if hex_ in settled]
        name = f"Via {namer.name()}"
        paths.append(PsiPath(name, name, hexes, _COLOURS[number % len(_COLOURS)]))
    return tuple(paths)


def _wind(grid: Grid, start: Hex, goal: Hex, settled: set[Hex], chance: Chance) -> tuple[Hex, ...]:
    """The hexes of a path that follows an arc and calls at the systems beside it."""
    layout, length = grid.layout, grid.layout.distance(start, goal)
    (x1, y1), (x2, y2) = layout.centre(start), layout.centre(goal)
    bow, hops = chance.between(-70, 70) / 100, min(max(length // 4, 1), 40)
    corners = [start]
    for hop in range(1, hops):
        along = hop / hops
        aside = bow * along * (1 - along)
        col, row = layout.hex_at(
            x1 + (x2 - x1) * along - (y2 - y1) * aside, y1 + (y2 - y1) * along + (x2 - x1) * aside
        )
        bend = Hex(min(max(col, 1), grid.columns), min(max(row, 1), grid.rows))
        near = (hex_ for radius in range(_DETOUR + 1) for hex_ in layout.ring(bend, radius))
        corners.append(next((hex_ for hex_ in near if hex_ in settled), bend))
    return _without_loops(joined(grid, [*corners, goal]))


def _without_loops(hexes: Sequence[Hex]) -> tuple[Hex, ...]:
    last_visit = {hex_: index for index, hex_ in enumerate(hexes)}
    kept, index = [], 0
    while index < len(hexes):
        kept.append(hexes[index])
        index = last_visit[hexes[index]] + 1
    return tuple(kept)
