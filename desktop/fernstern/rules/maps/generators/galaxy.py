"""A galaxy of star clouds and voids, with realms, and psi paths between its far ends."""

import math

from attrs import frozen

from fernstern.rules.common.progress import Report, unwatched
from fernstern.rules.dice.throws import Chance
from fernstern.rules.maps.areas import Grid
from fernstern.rules.maps.generators.names import Namer
from fernstern.rules.maps.generators.noise import Noise
from fernstern.rules.maps.generators.paths import lay_paths
from fernstern.rules.maps.generators.regions import found_regions
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.model import MAX_HEXES, MAX_SYSTEMS, Galaxy, StarSystem, too_many_hexes
from fernstern.rules.messages import BadInput, msg

USUAL_SIZE = (30, 20)
_HEXES_PER_SYSTEM = 12
_TRIES_PER_SYSTEM = 12


def usual_systems(columns: int, rows: int) -> int:
    return min(max(columns * rows // _HEXES_PER_SYSTEM, 1), MAX_SYSTEMS)


def usual_size(systems: int) -> tuple[int, int]:
    """The columns and rows of a map in the ratio 3:2, with room for that many systems."""
    rows = math.isqrt(min(max(systems, 0) * _HEXES_PER_SYSTEM, MAX_HEXES) * 2 // 3)
    return max((rows * 3 // 2, rows), USUAL_SIZE)


@frozen
class GalaxyWish:
    """The options for a generated galaxy. Impossible ones raise `BadInput` before any work starts."""

    seed: int
    columns: int
    rows: int
    systems: int

    def __attrs_post_init__(self) -> None:
        hexes = self.columns * self.rows
        if min(self.columns, self.rows) < 1:
            raise BadInput(msg("A galaxy needs at least one column and one row."))
        if hexes > MAX_HEXES:
            raise BadInput(too_many_hexes(self.columns, self.rows))
        if self.systems < 0:
            raise BadInput(msg("The number of systems cannot be negative."))
        if self.systems > MAX_SYSTEMS:
            raise BadInput(
                msg(
                    "{count:number} systems are more than the limit of {limit:number}.",
                    count=self.systems,
                    limit=MAX_SYSTEMS,
                )
            )
        if self.systems > hexes:
            raise BadInput(
                msg(
                    "{count:number} systems do not fit on {columns} × {rows} hexes, at one to a hex.",
                    count=self.systems,
                    columns=self.columns,
                    rows=self.rows,
                )
            )


def invent_galaxy(wish: GalaxyWish, report: Report = unwatched) -> Galaxy:
    grid = Grid.rectangle(wish.columns, wish.rows)
    chance, namer = Chance(f"galaxy {wish.seed}"), Namer(Chance(f"galaxy names {wish.seed}"))
    title = namer.name()
    hexes = _scatter(grid, wish.systems, chance, lambda share: report(0.5 * share))
    systems: list[StarSystem] = []
    for hex_ in hexes:
        report(0.5 + 0.3 * len(systems) / len(hexes))
        name = namer.name()
        systems.append(StarSystem(name, name, hex_))
    paths = lay_paths(grid, hexes, chance, namer, lambda share: report(0.8 + 0.1 * share))
    regions = found_regions(grid, hexes, chance, namer, lambda share: report(0.9 + 0.1 * share))
    return Galaxy(name=title, grid=grid, systems=tuple(systems), paths=paths, regions=regions)


def _scatter(grid: Grid, count: int, chance: Chance, report: Report) -> list[Hex]:
    """Hexes for the systems: in clouds, and a hex apart while there is room, so that names fit."""
    density = Noise(chance, max(math.sqrt(len(grid.area)) / 5, 4))
    taken: dict[Hex, None] = {}
    crowded: set[Hex] = set()
    for _ in range(count * _TRIES_PER_SYSTEM):
        if len(taken) == count:
            break
        report(len(taken) / count)
        hex_ = Hex(chance.between(1, grid.columns), chance.between(1, grid.rows))
        height = density.at(*hex_)
        if hex_ not in crowded and chance.between(0, 100) < 170 * height * height:
            taken[hex_] = None
            crowded.update((hex_, *grid.layout.neighbours(hex_)))
    if len(taken) < count:
        free = [hex_ for hex_ in grid.area if hex_ not in taken]
        while len(taken) < count:
            report(len(taken) / count)
            index = chance.between(0, len(free) - 1)
            free[index], free[-1] = free[-1], free[index]
            taken[free.pop()] = None
    return list(taken)
