"""Keeping regions with their systems, and neighbouring ones in different colours."""

from collections import Counter
from collections.abc import Sequence
from colorsys import hls_to_rgb
from itertools import chain, count
from operator import and_

from attrs import evolve

from fernstern.rules.maps.areas import Area
from fernstern.rules.maps.colours import COLOURS, colour_by_name
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.model import Galaxy

_GOLDEN_TURN = 0.381966


def _further_colour(number: int) -> str:
    red, green, blue = (round(255 * part) for part in hls_to_rgb(number * _GOLDEN_TURN % 1, 0.68, 0.7))
    return f"#{red:02x}{green:02x}{blue:02x}"


def _surroundings(area: Area) -> list[int]:
    """The rows of the area widened by a column and a row on each side, which suits every layout."""
    wide = [0, *(bits | bits << 1 | bits >> 1 for bits in area.rows), 0, 0]
    return [above | bits | below for above, bits, below in zip(wide, wide[1:], wide[2:], strict=False)]


def with_distinct_regions(galaxy: Galaxy, known: int = 0) -> Galaxy:
    """Gives a region a colour where its name would give it a neighbour's.

    After the first `known` regions, one also avoids the colours of distant ones while others are free.
    """
    regions = list(galaxy.regions)
    painted: dict[str, Area] = {}
    uses: Counter[str] = Counter()
    for index, region in sorted(enumerate(regions), key=lambda each: not each[1].colour):
        colour = region.colour or colour_by_name(region.name)
        if not region.colour:
            around, fresh = _surroundings(region.area), index >= known
            usual = sorted(COLOURS, key=lambda each: (uses[each], each != colour))
            choices = chain([] if fresh else [colour], usual, map(_further_colour, count()))
            free = next(c for c in choices if not any(map(and_, around, painted.get(c, Area()).rows)))
            if free != colour:
                regions[index], colour = evolve(region, colour=free), free
        painted[colour] = painted.get(colour, Area()) | region.area
        uses[colour] += 1
    return evolve(galaxy, regions=tuple(regions))


def with_regions_following(old: Galaxy, new: Galaxy, moves: Sequence[tuple[Hex, Hex | None]]) -> Galaxy:
    """A scattered region moves with its systems, and leaves no coloured hexes behind.

    Each move is from a hex to another, or to None for a system that is deleted.
    """
    regions = []
    for region in old.regions:
        own = [(origin, hex_) for origin, hex_ in moves if origin in region.area]
        if not (own and old.is_scattered(region)):
            regions.append(region)
            continue
        left = Area.of(origin for origin, _ in own) - new.settled
        if area := (region.area - left) | Area.of(hex_ for _, hex_ in own if hex_):
            regions.append(evolve(region, area=area))
    return new if tuple(regions) == new.regions else evolve(new, regions=tuple(regions))
