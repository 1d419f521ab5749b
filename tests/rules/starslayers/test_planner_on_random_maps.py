"""The planner against an independent search."""

from collections import Counter
from itertools import pairwise
from typing import NamedTuple

import networkx
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

from fernstern.rules.maps.areas import Grid
from fernstern.rules.maps.hexes import Hex, Layout
from fernstern.rules.maps.model import Galaxy, PsiPath, SystemMap
from fernstern.rules.maps.places import Place
from fernstern.rules.starslayers.travel.planner import Planner, Reach
from fernstern.rules.starslayers.travel.tariff import Rate, Tariff
from fernstern.storage.rule_tables import book_tariff
from tests import grid_oracle as oracle

HOUR = 3600
BOOK = book_tariff()


class Voyage(NamedTuple):
    galaxy: Galaxy
    tariff: Tariff
    origin: Hex
    via: list
    avoid: list
    targets: list

    def planner(self):
        return Planner(self.galaxy, self.tariff, Place(self.origin), self.via, self.avoid, self.galaxy.paths)

    def is_fast(self, path, start, end):
        if self.tariff.fast_into_paths:
            return end in path.hexes
        return bool({(start, end), (end, start)} & set(pairwise(path.hexes)))

    def step_cost(self, start, end):
        fast = any(self.is_fast(path, start, end) for path in self.galaxy.paths)
        rate = self.tariff.path if fast else self.tariff.cluster
        return rate.seconds, rate.fuel

    def fronts(self, via):
        grid = self.galaxy.grid
        free = set(oracle.rectangle(grid.columns, grid.rows)) - (set(self.avoid) - {self.origin})
        return oracle.fronts(oracle.graph_of(grid.layout.value, free), self.step_cost, self.origin, via)


@st.composite
def voyages(draw):
    random = draw(st.randoms(use_true_random=True))
    layout, size = draw(st.sampled_from(Layout)), (random.randint(1, 10), random.randint(1, 10))
    graph = oracle.graph_of(layout.value, oracle.rectangle(*size))
    hexes = [Hex(*hex_) for hex_ in graph]

    def walk():
        steps = [random.choice(hexes)]
        for _ in range(random.randint(0, 30)):
            # A walk shuns its own trail, and crosses it only where it must.
            around = list(graph[steps[-1]])
            if choices := [near for near in around if near not in steps] or around:
                steps.append(Hex(*random.choice(choices)))
        return tuple(steps)

    paths = tuple(PsiPath(name, name, walk()) for name in "ABCD"[: random.randint(0, 4)])
    # At the book's rates a small map rarely has a trade-off, so a thirstier path is tried as well.
    tariff = evolve(
        BOOK, path=random.choice([BOOK.path, Rate(HOUR, 7)]), fast_into_paths=random.random() < 0.2
    )
    return Voyage(
        Galaxy(name="Random", grid=Grid.rectangle(*size, layout), paths=paths),
        tariff,
        origin=random.choice(hexes),
        via=random.choices(hexes, k=random.choice([0, 0, 1, 2])),
        avoid=random.choices(hexes, k=random.choice([0, 1, len(hexes) // 3])),
        targets=random.choices(hexes, k=6),
    )


def assert_can_be_flown(route, voyage, target):
    hexes = route.hexes
    assert (hexes[0], hexes[-1]) == (voyage.origin, target)
    assert all(hex_ in voyage.galaxy.grid for hex_ in hexes)
    assert oracle.contiguous(voyage.galaxy.grid.layout.value, hexes)
    assert set(hexes) & set(voyage.avoid) <= {voyage.origin}
    passed = 0
    for stop in voyage.via:
        passed = hexes.index(stop, passed)

    costs = [voyage.step_cost(*step) for step in pairwise(hexes)]
    assert (route.seconds, route.fuel) == (sum(time for time, _ in costs), sum(fuel for _, fuel in costs))
    paths = {path.id: path for path in voyage.galaxy.paths}
    for leg in route.legs:
        assert leg.path is None or all(voyage.is_fast(paths[leg.path], *s) for s in pairwise(leg.hexes))


def test_every_unbeaten_route_is_offered_and_can_be_flown():
    choices = Counter()

    @settings(max_examples=300)
    @given(voyages())
    def check(voyage):
        planner, fronts = voyage.planner(), voyage.fronts(voyage.via)
        for target in voyage.targets:
            routes = planner.routes(Place(target))
            assert [(route.seconds, route.fuel) for route in routes] == fronts.get(target, [])
            for route in routes:
                assert_can_be_flown(route, voyage, target)
            choices[min(len(routes), 2)] += 1

    check()
    assert min(choices[count] for count in (0, 1, 2)) >= 30, "the maps must block ways and force trade-offs"


@given(voyages(), st.none() | st.integers(0, 150).map(HOUR.__mul__), st.none() | st.integers(0, 60))
def test_reach_holds_the_hexes_that_one_route_reaches_inside_both_limits(voyage, seconds, fuel):
    expected = {
        hex_
        for hex_, front in voyage.fronts(via=()).items()
        if any((seconds is None or t <= seconds) and (fuel is None or f <= fuel) for t, f in front)
    }
    assert set(voyage.planner().within(Reach(seconds, fuel))) == expected


@given(st.sampled_from(Layout), st.integers(1, 5), st.randoms(use_true_random=True))
def test_a_system_offers_every_mix_along_the_shortest_free_way(layout, radius, random):
    system = SystemMap(name="Random", grid=Grid.disc(radius, layout))
    hexes = list(system.grid.area)
    origin, stop, target, *avoid = random.sample(hexes, 3 + random.randint(0, len(hexes) // 3))
    graph = oracle.graph_of(layout.value, set(hexes) - set(avoid))
    routes = Planner(system, BOOK, Place(origin), [stop], avoid).routes(Place(target))

    steps = networkx.shortest_path_length(graph, stop)
    if origin not in steps or target not in steps:
        assert routes == ()
        return
    days = steps[origin] + steps[target]
    expected = [
        ((days - coasted + 24 * coasted) * HOUR, (days - coasted) * 10) for coasted in range(days + 1)
    ]
    assert [(route.seconds, route.fuel) for route in routes] == expected
    assert all(networkx.is_path(graph, route.hexes) and stop in route.hexes for route in routes)
