"""Galaxy and system maps, with everything the GM knows."""

from collections.abc import Mapping
from enum import Enum
from functools import cached_property
from itertools import pairwise
from typing import TypeAlias

from attrs import field, frozen

from fernstern.rules.maps.areas import Area, Grid, straight_line
from fernstern.rules.maps.entry_table import RimEntry
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.looks import Look
from fernstern.rules.messages import Message, msg
from fernstern.rules.stored import stored

MAX_HEXES = 1_000_000
MAX_SYSTEMS = 100_000
MAX_RADIUS = 60


@stored("StarSystem")
@frozen
class StarSystem:
    """A system on the galaxy map. `map` names its drawn map; without one, a map is generated.

    `notes` are for the GM alone, and the `description` is for the players.
    """

    id: str
    name: str
    hex: Hex
    hidden: bool = False
    notes: str = ""
    map: str = ""
    description: str = ""


@stored("PsiPath")
@frozen
class PsiPath:
    id: str
    name: str
    hexes: tuple[Hex, ...]
    colour: str = ""
    hidden: bool = False
    notes: str = ""


@stored("Region")
@frozen
class Region:
    name: str
    area: Area
    colour: str = ""
    customs: int | None = None
    """Per cent of the goods' worth, if it is the same all over the region."""


@stored("BodyKind")
class BodyKind(Enum):
    STAR = "star"
    PLANET = "planet"
    MOON = "moon"
    STATION = "station"
    BELT = "belt"
    NEBULA = "nebula"


@stored("Body")
@frozen
class Body:
    """Its `look` is its kind of world. That also settles whether it is `habitable`, while this is None."""

    id: str
    name: str
    hex: Hex
    kind: BodyKind = BodyKind.PLANET
    look: Look = Look.ROCK
    main: bool = False
    hidden: bool = False
    notes: str = ""
    port: bool = False
    description: str = ""
    habitable: bool | None = None

    @property
    def is_habitable(self) -> bool:
        """Our reading: temperate and ocean planets are, and so is a desert planet that is the main world."""
        if self.habitable is not None:
            return self.habitable
        return self.look in (Look.TERRAN, Look.OCEAN) or (self.look is Look.DESERT and self.main)


Site: TypeAlias = StarSystem | Body


@frozen(kw_only=True)
class _Map:
    name: str
    grid: Grid
    reconstructed: bool = False
    notes: str = ""
    translations: Mapping[str, Mapping[str, str]] = field(factory=dict)
    no_go: Area = field(factory=Area)
    """Hexes that no route enters. The players see them."""

    def translated(self, text: str, language: str) -> str:
        """One of the map's own names or texts, in the language if the map offers it."""
        return self.translations.get(language, {}).get(text, text)


@stored("Galaxy")
@frozen(kw_only=True)
class Galaxy(_Map):
    systems: tuple[StarSystem, ...] = ()
    paths: tuple[PsiPath, ...] = ()
    regions: tuple[Region, ...] = ()

    @property
    def sites(self) -> tuple[StarSystem, ...]:
        return self.systems

    @cached_property
    def by_id(self) -> Mapping[str, StarSystem]:
        return {system.id: system for system in self.systems}

    @cached_property
    def _by_hex(self) -> Mapping[Hex, list[StarSystem]]:
        clusters: dict[Hex, list[StarSystem]] = {}
        for system in self.systems:
            clusters.setdefault(system.hex, []).append(system)
        return clusters

    def sites_at(self, hex_: Hex) -> tuple[StarSystem, ...]:
        return tuple(self._by_hex.get(hex_, ()))

    def paths_at(self, hex_: Hex) -> tuple[PsiPath, ...]:
        return tuple(path for path in self.paths if hex_ in path.hexes)

    @cached_property
    def settled(self) -> Area:
        """The hexes that hold a system."""
        return Area.of(self._by_hex)

    def is_scattered(self, region: Region) -> bool:
        """Whether it is little more than the hexes of its systems, as a region from a list is."""
        return 4 * len(region.area & self.settled) > 3 * len(region.area)

    def region_at(self, hex_: Hex) -> Region | None:
        return next((region for region in reversed(self.regions) if hex_ in region.area), None)


@stored("SystemMap")
@frozen(kw_only=True)
class SystemMap(_Map):
    bodies: tuple[Body, ...] = ()
    entries: tuple[RimEntry, ...] = ()

    @property
    def sites(self) -> tuple[Body, ...]:
        return self.bodies

    @property
    def radius(self) -> int:
        return self.grid.columns // 2

    @cached_property
    def by_id(self) -> Mapping[str, Body]:
        return {body.id: body for body in self.bodies}

    @property
    def worlds(self) -> tuple[Body, ...]:
        """Every body that a ship would fly to."""
        return tuple(body for body in self.bodies if body.kind is not BodyKind.STAR)

    @property
    def main_world(self) -> Body | None:
        return next((body for body in self.worlds if body.main), next(iter(self.worlds), None))

    def sites_at(self, hex_: Hex) -> tuple[Body, ...]:
        return tuple(body for body in self.bodies if body.hex == hex_)


Map: TypeAlias = Galaxy | SystemMap


def too_many_hexes(columns: int, rows: int) -> Message:
    return msg(
        "{columns} × {rows} hexes are more than the limit of {limit:number}.",
        columns=columns,
        rows=rows,
        limit=MAX_HEXES,
    )


def joined(grid: Grid, corners: list[Hex]) -> tuple[Hex, ...]:
    """The corners, with a straight line of hexes wherever two do not touch."""
    hexes = corners[:1]
    for start, end in pairwise(corners):
        line = straight_line(grid.layout, start, end, grid.area) or [
            Hex(min(max(col, 1), grid.columns), min(max(row, 1), grid.rows))
            for col, row in grid.layout.line(start, end)
        ]
        hexes += line[1:]
    return tuple(hexes)
