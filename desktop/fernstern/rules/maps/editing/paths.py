"""Drawing and rerouting psi paths by hand."""

from collections.abc import Sequence

from fernstern.rules.maps.areas import Grid
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.model import joined

Hexes = tuple[Hex, ...]


def traced(grid: Grid, trail: Hexes, to: Hex) -> Hexes:
    """The pointer's trail, extended to a new hex. Going back over the last few hexes rubs them out."""
    for hex_ in joined(grid, [trail[-1], to])[1:]:
        recent = trail[-3:]
        trail = (
            trail[: len(trail) - len(recent) + recent.index(hex_) + 1] if hex_ in recent else (*trail, hex_)
        )
    return trail


def rerouted(grid: Grid, path: Hexes, trail: Hexes) -> Hexes:
    """The path after one of its hexes was dragged along this trail.

    A trail that meets the path again replaces the stretch in between. Otherwise an end follows the trail,
    and any other hex pulls the path along like a rubber band.
    """
    last = len(path) - 1
    held = last if trail[0] == path[-1] else path.index(trail[0])
    at_end = held in (0, last)
    if trail[-1] not in path:
        if at_end:
            return path + trail[1:] if held == last else trail[:0:-1] + path
        return _bent(grid, path, held, trail[-1])
    met = min((n for n, hex_ in enumerate(path) if hex_ == trail[-1]), key=lambda n: abs(n - held))
    if at_end and met not in (0, last) and _runs_along(trail, path):
        return path[met:] if held == 0 else path[: met + 1]
    if met == held:
        return path
    if met > held:
        return path[:held] + trail + path[met + 1 :]
    return path[:met] + trail[::-1] + path[held + 1 :]


def _runs_along(trail: Sequence[Hex], path: Hexes) -> bool:
    return set(trail) <= set(path)


def _bent(grid: Grid, path: Hexes, held: int, to: Hex) -> Hexes:
    """The path with one hex pulled aside. The further the pull, the longer the stretch that follows."""
    slack = grid.layout.distance(path[held], to)
    before, after = max(held - slack, 0), min(held + slack, len(path) - 1)
    return path[:before] + joined(grid, [path[before], to, path[after]]) + path[after + 1 :]
