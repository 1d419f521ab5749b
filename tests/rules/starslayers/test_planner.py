import pytest
from attrs import evolve

from fernstern.rules.maps.areas import Grid
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.model import Galaxy, PsiPath, joined
from fernstern.rules.maps.places import Place, find_place
from fernstern.rules.starslayers.travel.planner import Planner, Reach
from fernstern.rules.starslayers.travel.tariff import Mode
from fernstern.storage.maps.files import locate_map, read_map
from fernstern.storage.rule_tables import book_tariff

HOUR = 3600
BOOK = book_tariff()
GALAXY, FENDER = (read_map(locate_map(name)) for name in ("galaxy", "fender"))


def routes(map_, origin, target, paths=()):
    return Planner(map_, BOOK, find_place(map_, origin), paths=paths).routes(find_place(map_, target))


def figures(route):
    return route.seconds / HOUR, route.fuel / 10, BOOK.price_of(route.fuel), route.calculation(BOOK)


def path_through(grid, name, *corners, hidden=False):
    return PsiPath(name, name, joined(grid, [Hex(*corner) for corner in corners]), hidden=hidden)


def test_the_books_route_a():
    (route,) = routes(GALAXY, "Serenissima", "Tarnara")
    assert figures(route) == (11 * 24, 11, 550, 25)


def test_the_books_route_b():
    (route,) = routes(GALAXY, "Serenissima", "Tarnara", GALAXY.paths)
    assert figures(route) == (4 * 24 + 18, 5.8, 290, 30)
    legs = [(leg.path, leg.steps) for leg in route.legs]
    assert legs == [(None, 1), ("Aresweg", 5), ("Interspace", 13), (None, 3)]


def test_mol_radam_to_jankana_by_jump_normal_space_and_every_mix():
    jump, *mixes, coast = routes(FENDER, "Mol-Radam", "Jan'Kana")
    assert figures(jump) == (9, 9, 450, 20)
    assert figures(coast) == (9 * 24, 0, 0, 0)
    assert [figures(mix)[:2] for mix in mixes] == [(9 + 23 * days, 9 - days) for days in range(1, 9)]
    assert all([leg.mode for leg in mix.legs] == [Mode.NORMAL_SPACE, Mode.SYSTEM_JUMP] for mix in mixes)


def test_a_long_psi_path_saves_time_but_not_fuel():
    grid = Grid.rectangle(3, 12)
    hairpin = path_through(grid, "Hairpin", (1, 1), (1, 12), (3, 12), (3, 1))
    found = routes(Galaxy(name="Test", grid=grid), "1,1", "3,1", [hairpin])
    assert [figures(route)[:2] for route in found] == [(24, 2.4), (48, 2)]


def test_a_step_between_two_paths_that_only_touch_is_slow():
    grid = Grid.rectangle(1, 6)
    paths = [path_through(grid, "North", (1, 1), (1, 3)), path_through(grid, "South", (1, 4), (1, 6))]
    (route,) = routes(Galaxy(name="Test", grid=grid), "1,1", "1,6", paths)
    assert figures(route)[:2] == (28, 1.4)


def test_a_shared_stretch_is_named_after_the_path_that_the_players_know():
    grid = Grid.rectangle(1, 4)
    paths = [path_through(grid, name, (1, 1), (1, 4), hidden=name == "Secret") for name in ("Secret", "Open")]
    (route,) = routes(Galaxy(name="Test", grid=grid), "1,1", "1,4", paths)
    assert route.paths == ("Open",)


def test_another_system_in_the_same_cluster_is_one_cluster_away():
    (route,) = routes(GALAXY, "Merrow", "Merrow Minor", GALAXY.paths)
    assert figures(route) == (24, 1, 50, 25)


@pytest.mark.parametrize(("map_", "place"), [(GALAXY, "Merrow"), (FENDER, "Raif")])
def test_staying_costs_nothing(map_, place):
    (route,) = routes(map_, place, place)
    assert (figures(route), len(route.hexes)) == ((0, 0, 0, 0), 1)


def test_a_price_is_rounded_up():
    assert evolve(BOOK, fuel_price=33).price_of(1) == 4


@pytest.mark.parametrize(
    ("reach", "days"),
    [
        (Reach(fuel=35), 3),
        (Reach(seconds=5 * HOUR), 5),
        (Reach(seconds=50 * HOUR, fuel=20), 4),
        (Reach(seconds=49 * HOUR, fuel=20), 3),
        (Reach(seconds=23 * HOUR, fuel=0), 0),
        (Reach(), 14),
    ],
)
def test_reach_in_a_system_jumps_while_the_fuel_lasts_and_then_coasts(reach, days):
    area = Planner(FENDER, BOOK, find_place(FENDER, "Fender")).within(reach)
    assert len(area) == 1 + 3 * days * (days + 1)


def test_a_search_that_stops_early_still_finds_the_slow_thrifty_route():
    grid = Grid.rectangle(150, 150)
    hairpin = path_through(grid, "Hairpin", (1, 1), (1, 150), (15, 150), (15, 1))
    galaxy = Galaxy(name="Test", grid=grid)
    found = routes(galaxy, "1,1", "15,1", [hairpin])
    assert [figures(route)[:2] for route in found] == [(312, 31.2), (336, 14)]


def test_a_near_target_takes_few_of_the_slices_that_a_far_one_does():
    galaxy = Galaxy(name="Test", grid=Grid.rectangle(150, 150))
    planner = Planner(
        galaxy, BOOK, Place(Hex(1, 1)), paths=[path_through(galaxy.grid, "Run", (2, 2), (4, 4))]
    )
    assert len(list(planner.working_towards(Hex(5, 5)))) == 1
    assert len(list(planner.working_towards(Hex(150, 150)))) > 20
    assert list(planner.working_towards(Hex(70, 70))) == []
