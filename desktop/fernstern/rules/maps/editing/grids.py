"""Putting a map on a grid of another size or layout."""

import cmath
import math
from collections.abc import Iterable

from attrs import evolve

from fernstern.rules.maps.areas import Area, Grid
from fernstern.rules.maps.editing.rims import edge_table
from fernstern.rules.maps.hexes import Hex, Layout
from fernstern.rules.maps.model import MAX_HEXES, MAX_RADIUS, Galaxy, SystemMap, joined, too_many_hexes
from fernstern.rules.messages import Refusal, msg


def galaxy_grid(columns: int, rows: int, layout: Layout) -> Grid:
    if min(columns, rows) < 1:
        raise Refusal(msg("A map needs at least one hex."))
    if columns * rows > MAX_HEXES:
        raise Refusal(too_many_hexes(columns, rows))
    return Grid.rectangle(columns, rows, layout)


def system_grid(radius: int, layout: Layout) -> Grid:
    if not 1 <= radius <= MAX_RADIUS:
        raise Refusal(msg("A system's radius is from 1 to {most}.", most=MAX_RADIUS))
    return Grid.disc(radius, layout)


def _check_fit(grid: Grid, name: str, hexes: Iterable[Hex]) -> None:
    if not all(hex_ in grid for hex_ in hexes):
        raise Refusal(msg("“{name}” would fall off the map. Move or delete it first.", name=name))


def _clipped(area: Area, grid: Grid) -> Area:
    return area - (area - grid.area)


def galaxy_on(galaxy: Galaxy, grid: Grid) -> Galaxy:
    """The galaxy on another grid, with the same hex numbers. Gaps that this opens in paths are closed."""
    for system in galaxy.systems:
        _check_fit(grid, system.name, [system.hex])
    for path in galaxy.paths:
        _check_fit(grid, path.name, path.hexes)
    return evolve(
        galaxy,
        grid=grid,
        paths=tuple(evolve(path, hexes=joined(grid, list(path.hexes))) for path in galaxy.paths),
        regions=tuple(evolve(region, area=_clipped(region.area, grid)) for region in galaxy.regions),
        no_go=_clipped(galaxy.no_go, grid),
    )


def carried(hex_: Hex, old: Grid, new: Grid) -> Hex:
    """The hex that lies to the new middle as this one did to the old. Pointy tops turn it by 30°."""
    turn = cmath.rect(1, math.pi / 6 * (old.layout.flat - new.layout.flat))
    offset = complex(*old.layout.centre(hex_)) - complex(*old.layout.centre(old.middle))
    point = complex(*new.layout.centre(new.middle)) + offset * turn
    return new.layout.hex_at(point.real, point.imag)


def system_on(system: SystemMap, grid: Grid) -> SystemMap:
    """All distances stay. A rim that the GM has shaped or numbered stays too, as long as it fits."""
    old = system.grid
    bodies = tuple(evolve(body, hex=carried(body.hex, old, grid)) for body in system.bodies)
    for body in bodies:
        _check_fit(grid, body.name, [body.hex])
    entries = tuple(evolve(entry, hex=carried(entry.hex, old, grid)) for entry in system.entries)
    if system.entries == edge_table(old) or not all(entry.hex in grid for entry in entries):
        entries = edge_table(grid)
    no_go = Area.of(filter(grid.__contains__, (carried(hex_, old, grid) for hex_ in system.no_go)))
    return evolve(system, grid=grid, bodies=bodies, entries=entries, no_go=no_go)
