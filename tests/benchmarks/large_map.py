"""The galaxy that the benchmarks run on: 250,000 hexes, the same every time."""

import math
from collections.abc import Iterator
from pathlib import Path

from fernstern.rules.dice.throws import Chance
from fernstern.rules.maps.areas import Grid
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.model import joined

SIDE = 500
PATHS = 8
PATH_LENGTH = 400

# Most seeds leave one best route from corner to corner. This one leaves five to choose from.
_SEED = "large map 7"
_GRID = Grid.rectangle(SIDE, SIDE)
_SYLLABLES = ("al", "bel", "cor", "dra", "en", "fal", "gor", "hy", "is", "jan", "kes", "lum", "mer", "nox")
_REGION_COLOURS = ("#f2647c", "#5b9cf5", "#a78bfa", "#3fcfb0")


def write_large_map(path: Path, systems: int = 10_000) -> None:
    """The paths and regions do not depend on the number of systems."""
    head = f'format = 1\nkind = "galaxy"\nname = "Large reach"\nsize = [{SIDE}, {SIDE}]\n'
    path.write_text("\n".join([head, *_systems(systems), *_paths(), *_regions()]), encoding="utf-8")


def _random_hex(chance: Chance) -> Hex:
    return Hex(chance.between(1, SIDE), chance.between(1, SIDE))


def _systems(count: int) -> Iterator[str]:
    chance = Chance(f"{_SEED}/systems")
    names: dict[str, None] = {}
    while len(names) < count:
        names["".join(chance.pick(_SYLLABLES) for _ in range(chance.between(2, 5))).title()] = None
    for name in names:
        yield f'[[systems]]\nname = "{name}"\nhex = {list(_random_hex(chance))}\n'


def _winding_run(chance: Chance, across: bool) -> list[Hex]:
    """A wave from west to east, or from north to south, tilted at random."""
    start, level = chance.between(1, SIDE - PATH_LENGTH), chance.between(1, SIDE)
    tilt = (chance.between(1, SIDE) - level) / SIDE
    height, length = chance.between(5, 30), chance.between(10, 40)
    corners = []
    for along in range(start, SIDE + 1, 5):
        aside = round(level + tilt * (along - start) + height * math.sin(along / length))
        aside = min(max(aside, 1), SIDE)
        corners.append(Hex(along, aside) if across else Hex(aside, along))
    return list(joined(_GRID, corners))[:PATH_LENGTH]


def _paths() -> Iterator[str]:
    chance = Chance(f"{_SEED}/paths")
    for number in range(1, PATHS + 1):
        hexes = [list(hex_) for hex_ in _winding_run(chance, across=number % 2 == 0)]
        yield f'[[paths]]\nname = "Run {number}"\nhexes = {hexes}\n'


def _regions() -> Iterator[str]:
    """The four quarters of the map, with a wavy border between east and west."""
    half = SIDE // 2
    for quarter, colour in enumerate(_REGION_COLOURS):
        south, east = divmod(quarter, 2)
        spans = []
        for row in range(south * half + 1, (south + 1) * half + 1):
            border = half + round(40 * math.sin(row / 30))
            spans.append([row, border + 1, SIDE] if east else [row, 1, border])
        yield f'[[regions]]\nname = "Quarter {quarter + 1}"\ncolour = "{colour}"\nspans = {spans}\n'
