"""A plausible system map for any name. All of it is our invention."""

from fernstern.rules.common.names import fold
from fernstern.rules.dice.throws import Chance
from fernstern.rules.maps.areas import Grid
from fernstern.rules.maps.entry_table import table_for
from fernstern.rules.maps.looks import Look
from fernstern.rules.maps.model import Body, BodyKind, SystemMap

_NUMERALS = ("I", "II", "III", "IV", "V", "VI", "VII")
_MAIN_LOOKS = (Look.TERRAN, Look.TERRAN, Look.OCEAN, Look.DESERT)
_INNER_LOOKS = (Look.LAVA, Look.ROCK, Look.DESERT)
_OUTER_LOOKS = (Look.GAS, Look.GAS, Look.ICE, Look.ROCK)


def generate_system(name: str) -> SystemMap:
    """The system map for a name. The same name gives the same map on every computer."""
    chance = Chance(fold(name))
    radius = chance.between(10, 14)
    grid = Grid.disc(radius)
    star = grid.middle

    free_orbits = list(range(2, radius - 1))
    orbits = sorted(
        free_orbits.pop(chance.between(0, len(free_orbits) - 1)) for _ in range(chance.between(3, 7))
    )
    main_orbit = min(orbits, key=lambda orbit: abs(orbit - 4))

    bodies = [Body(name, name, star, BodyKind.STAR, Look.STAR)]
    for numeral, orbit in zip(_NUMERALS, orbits, strict=False):
        ring = grid.layout.ring(star, orbit)
        roomy = [h for h in ring if all(grid.layout.distance(h, other.hex) > 2 for other in bodies[1:])]
        main = orbit == main_orbit
        looks = _MAIN_LOOKS if main else _INNER_LOOKS if orbit < main_orbit else _OUTER_LOOKS
        planet = f"{name} {numeral}"
        hex_, look = chance.pick(roomy or ring), chance.pick(looks)
        bodies.append(Body(planet, planet, hex_, look=look, main=main, port=main))

    entries = table_for(grid.layout.ring(star, radius))
    return SystemMap(name=name, grid=grid, reconstructed=True, bodies=tuple(bodies), entries=entries)
