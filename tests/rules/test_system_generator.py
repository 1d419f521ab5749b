from itertools import product

from hypothesis import given
from hypothesis import strategies as st

from fernstern.rules.maps.generators.named_system import generate_system
from fernstern.rules.maps.model import BodyKind


def positions(system):
    return system.radius, [body.hex for body in system.bodies]


def test_a_name_gives_the_map_it_always_gave():
    """A record of released behaviour: if this changes, planets move under running campaigns."""
    system = generate_system("Tarnara")
    bodies = [(body.name, body.hex, body.look.value, body.main) for body in system.bodies]
    assert (system.radius, bodies) == (
        12,
        [
            ("Tarnara", (13, 13), "star", False),
            ("Tarnara I", (11, 12), "lava", False),
            ("Tarnara II", (14, 17), "ocean", True),
            ("Tarnara III", (7, 11), "gas", False),
            ("Tarnara IV", (17, 8), "ice", False),
            ("Tarnara V", (21, 17), "gas", False),
            ("Tarnara VI", (21, 8), "ice", False),
        ],
    )


def test_spelling_does_not_move_planets_but_another_name_does():
    assert positions(generate_system("Jan'Kana")) == positions(generate_system("JÁN’KANA"))
    assert positions(generate_system("Alpha")) != positions(generate_system("Beta"))


@given(st.text(min_size=1))
def test_any_name_gives_a_playable_system(name):
    system = generate_system(name)
    star, *planets = system.bodies
    assert (star.kind, star.hex, system.reconstructed) == (BodyKind.STAR, system.grid.middle, True)
    assert 10 <= system.radius <= 14
    assert 3 <= len(planets) <= 7
    assert [planet for planet in planets if planet.main] == [system.main_world]
    assert len(system.by_id) == len(system.bodies)

    def from_star(thing):
        return system.grid.layout.distance(star.hex, thing.hex)

    orbits = [from_star(planet) for planet in planets]
    assert orbits == sorted(set(orbits))
    assert 0 < orbits[0] < orbits[-1] < system.radius
    assert [from_star(entry) for entry in system.entries] == [system.radius] * 6 * system.radius
    rolls = sorted(roll for entry in system.entries for roll in entry.rolls)
    assert rolls == list(product(range(1, 21), repeat=2))
