"""A system generated to the GM's options, with moons, belts and stations.

A system without a map gets one from `named_system` instead, whose output saved campaigns rely on.
"""

from attrs import frozen

from fernstern.rules.dice.throws import Chance
from fernstern.rules.maps.areas import Grid
from fernstern.rules.maps.entry_table import table_for
from fernstern.rules.maps.generators.names import Namer
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.looks import Look
from fernstern.rules.maps.model import MAX_RADIUS, Body, BodyKind, SystemMap
from fernstern.rules.messages import BadInput, msg

USUAL_RADIUS = 12
_MOST_ORBITS = 10
_HOT = (Look.LAVA, Look.ROCK, Look.DESERT)
_MILD = (Look.TERRAN, Look.TERRAN, Look.OCEAN, Look.DESERT)
_COLD = (Look.GAS, Look.GAS, Look.ICE, Look.ROCK)


@frozen
class SystemWish:
    """The options for a generated system. Impossible ones raise `BadInput`, and no name means any."""

    seed: int
    radius: int = USUAL_RADIUS
    name: str = ""

    def __attrs_post_init__(self) -> None:
        if not 1 <= self.radius <= MAX_RADIUS:
            raise BadInput(
                msg("A system's radius is 1 to {most}, not {radius}.", most=MAX_RADIUS, radius=self.radius)
            )


class _Builder:
    def __init__(self, wish: SystemWish) -> None:
        self.chance, self.grid = Chance(f"system {wish.seed}"), Grid.disc(wish.radius)
        self._namer, self._radius = Namer(Chance(f"system names {wish.seed}")), wish.radius
        invented = self._namer.name()
        self.name = wish.name or invented
        self.bodies = [Body(self.name, self.name, self.grid.middle, BodyKind.STAR, Look.STAR)]

    def add(self, hex_: Hex, kind: BodyKind, look: Look, *, main: bool = False) -> None:
        while (name := self._namer.name()) == self.name:
            pass
        self.bodies.append(Body(name, name, hex_, kind, look, main, port=main or kind is BodyKind.STATION))

    def add_beside(self, planet: Hex, kind: BodyKind) -> None:
        layout, taken = self.grid.layout, {body.hex for body in self.bodies}
        free = [
            hex_
            for hex_ in layout.neighbours(planet)
            if hex_ not in taken and layout.distance(hex_, self.grid.middle) < self._radius
        ]
        if free:
            self.add(self.chance.pick(free), kind, Look(kind.value))

    def place_on(self, orbit: int) -> Hex:
        """The roomiest of a few places, which spreads the worlds round the star."""
        layout = self.grid.layout
        ring = layout.ring(self.grid.middle, orbit)
        return max(
            (self.chance.pick(ring) for _ in range(4)),
            key=lambda hex_: min((layout.distance(hex_, body.hex) for body in self.bodies[1:]), default=0),
        )


def invent_system(wish: SystemWish) -> SystemMap:
    builder = _Builder(wish)
    chance, grid = builder.chance, builder.grid
    orbits = _orbits(wish.radius, chance)
    mild = min(orbits, key=lambda orbit: abs(3 * orbit - wish.radius))
    belt = chance.pick(orbits)
    for orbit in orbits:
        hex_, main = builder.place_on(orbit), orbit == mild
        if orbit == belt and orbit > mild:
            builder.add(hex_, BodyKind.BELT, Look.BELT)
            continue
        look = chance.pick(_MILD if main else _HOT if orbit < mild else _COLD)
        builder.add(hex_, BodyKind.PLANET, look, main=main)
        if orbit >= mild and chance.between(1, 6) <= (4 if look is Look.GAS else 2):
            builder.add_beside(hex_, BodyKind.MOON)
        if look is Look.GAS and chance.between(1, 6) <= 2:
            builder.add_beside(hex_, BodyKind.STATION)
    if wish.radius - 1 > orbits[-1] + 1 and chance.between(1, 6) <= 2:
        builder.add(builder.place_on(wish.radius - 1), BodyKind.NEBULA, Look.NEBULA)
    entries = table_for(grid.layout.ring(grid.middle, wish.radius))
    return SystemMap(name=builder.name, grid=grid, bodies=tuple(builder.bodies), entries=entries)


def _orbits(radius: int, chance: Chance) -> list[int]:
    """The radii of the orbits: one in each of several bands between the star and the rim."""
    room = radius - 3
    if room < 1:
        return [max(radius - 1, 1)]
    count = min(room, _MOST_ORBITS, chance.between(3, 5) + radius // 10)
    return [2 + chance.between(room * band // count, room * (band + 1) // count - 1) for band in range(count)]
