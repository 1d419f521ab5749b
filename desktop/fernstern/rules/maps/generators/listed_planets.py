"""A system map for a list that names planets and says nothing of where they are."""

from collections.abc import Sequence
from itertools import chain
from typing import NamedTuple

from attrs import evolve

from fernstern.rules.common.names import fold
from fernstern.rules.maps.generators.named_system import generate_system
from fernstern.rules.maps.model import Body, SystemMap

MOST_PLANETS = 40


class Planet(NamedTuple):
    name: str
    hidden: bool = False


def system_with(name: str, planets: Sequence[Planet]) -> SystemMap:
    """The system's generated map, whose planets take these names. The first open one is the main world."""
    system = generate_system(name)
    star, *generated = system.bodies
    listed: dict[str, Planet] = {}
    for planet in sorted(planets[:MOST_PLANETS], key=lambda each: not each.hidden):
        listed.setdefault(fold(planet.name), planet)
    main = next(body for body in generated if body.main)
    # Where no planet is open, the main world must not share the name of a hidden one.
    unnamed = Planet(name if fold(main.name) in listed else main.name)
    first = next((planet for planet in listed.values() if not planet.hidden), unnamed)
    listed.pop(fold(first.name), None)

    named, spare = [(first, main)], []
    for body in (each for each in generated if not each.main):
        if namesake := listed.pop(fold(body.name), None):
            named.append((namesake, body))
        else:
            spare.append(body)
    layout, taken = system.grid.layout, {body.hex for body in system.bodies}
    outskirts = (hex_ for hex_ in layout.ring(star.hex, system.radius - 1) if hex_ not in taken)
    places = chain(reversed(spare), (Body("", "", hex_) for hex_ in outskirts))
    named += zip(listed.values(), places, strict=False)
    unused = spare[: max(len(spare) - len(listed), 0)]
    named += [(Planet(body.name), body) for body in unused if fold(body.name) != fold(first.name)]

    named.sort(key=lambda each: layout.distance(star.hex, each[1].hex))
    bodies = (evolve(body, id=each.name, name=each.name, hidden=each.hidden) for each, body in named)
    # A planet may bear the system's name, and so the id that the star would have.
    return evolve(system, bodies=(evolve(star, id=f"{name} (star)"), *bodies))
