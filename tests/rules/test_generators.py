import re
import tomllib
from itertools import pairwise

import networkx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from fernstern.rules.common.progress import Cancelled
from fernstern.rules.dice.throws import Chance
from fernstern.rules.maps.generators.galaxy import GalaxyWish, invent_galaxy
from fernstern.rules.maps.generators.names import Namer
from fernstern.rules.maps.generators.system import SystemWish, invent_system
from fernstern.storage.maps.format import map_from_data
from fernstern.storage.maps.writer import map_as_toml


@st.composite
def wishes(draw):
    columns, rows = draw(st.integers(1, 60)), draw(st.integers(1, 25))
    return GalaxyWish(draw(st.integers()), columns, rows, draw(st.integers(0, min(columns * rows, 120))))


def reread(map_):
    return map_from_data(tomllib.loads(map_as_toml(map_).decode()))


@given(wishes())
def test_a_galaxy_is_sound(wish):
    galaxy = invent_galaxy(wish)
    assert reread(galaxy) == galaxy == invent_galaxy(wish)
    assert len({s.hex for s in galaxy.systems}) == len({s.name for s in galaxy.systems}) == wish.systems
    net = networkx.Graph()
    for path in galaxy.paths:
        assert galaxy.sites_at(path.hexes[0])
        assert galaxy.sites_at(path.hexes[-1])
        assert len(set(path.hexes)) == len(path.hexes)
        assert all(galaxy.grid.layout.distance(*step) == 1 for step in pairwise(path.hexes))
        networkx.add_path(net, path.hexes)
    assert networkx.number_connected_components(net) <= 1
    claimed = [hex_ for region in galaxy.regions for hex_ in region.area]
    assert len(claimed) == len(set(claimed))


@pytest.mark.parametrize("seed", range(5))
def test_a_usual_galaxy_has_paths_and_regions_and_room_between_its_systems(seed):
    galaxy = invent_galaxy(GalaxyWish(seed, 30, 20, 50))
    assert len(galaxy.paths) >= 3
    assert len(galaxy.regions) >= 3
    layout = galaxy.grid.layout
    assert not any(galaxy.sites_at(near) for s in galaxy.systems for near in layout.neighbours(s.hex))


@given(st.integers(), st.integers(1, 60))
def test_a_system_is_sound(seed, radius):
    system = invent_system(SystemWish(seed, radius))
    assert reread(system) == system
    assert system.radius == radius
    assert [body.port for body in system.bodies if body.main] == [True]
    assert len({b.hex for b in system.bodies}) == len({b.name for b in system.bodies}) == len(system.bodies)


def test_names_can_be_said_and_never_repeat():
    namer = Namer(Chance("names"))
    names = [namer.name() for _ in range(5000)]
    assert len(set(names)) == 5000
    assert all(re.fullmatch("[A-Z][a-z]{3,10}", name) for name in names)
    assert not any(re.search("[^aeiou]{3}|[aeiou]{3}", name.lower()) for name in names)


def test_progress_only_rises_and_can_stop_the_work():
    shares = []

    def report(share):
        shares.append(share)
        if share > 0.9:
            raise Cancelled

    with pytest.raises(Cancelled):
        invent_galaxy(GalaxyWish(1, 30, 20, 50), report)
    assert shares == sorted(shares)
