"""Finding the routes worth offering."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import groupby, islice, pairwise

from attrs import frozen

from fernstern.rules.maps.areas import Area, Grid, straight_line
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.model import Galaxy, Map, PsiPath
from fernstern.rules.maps.pathfinding import Cost, Network, Search, Trail
from fernstern.rules.maps.places import Place, name_of, place_at
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.travel.routes import Leg, Route, system_route
from fernstern.rules.starslayers.travel.tariff import Mode, Tariff

_SLICE = 500
"""Hexes searched between two chances to pause: well under a millisecond."""


@frozen
class Reach:
    """Limits on a flight; None leaves one open."""

    seconds: int | None = None
    fuel: int | None = None


class Planner:
    """Routes from one origin, through its waypoints, to any target. It searches only as far as it must.

    `routes` and `within` block until they can answer. A window first runs `working_towards`
    or `surveying`, which do the same work in slices.
    """

    def __init__(
        self,
        map_: Map,
        tariff: Tariff,
        origin: Place,
        via: Sequence[Hex] = (),
        avoid: Collection[Hex] = (),
        paths: Sequence[PsiPath] = (),
    ) -> None:
        self._grid, self._tariff, self._origin = map_.grid, tariff, origin
        self._interstellar = isinstance(map_, Galaxy)
        self._paths = paths
        self._stops = (origin.hex, *via)
        self._passable = map_.grid.area - ((map_.no_go | Area.of(avoid)) - Area.of([origin.hex]))
        rate = tariff.cluster if self._interstellar else tariff.system_jump
        self._step: Cost = (rate.seconds, rate.fuel)
        self._searches: dict[Hex, Search] = {}

    @cached_property
    def _lanes(self) -> "_Lanes":
        known_first = sorted(self._paths, key=lambda path: path.hidden)
        paths = tuple((path.id, path.hexes) for path in known_first)
        return _lanes_of(self._grid, paths, self._tariff.fast_into_paths)

    def _search(self, start: Hex) -> Search:
        if start not in self._searches:
            shortcut = (self._tariff.path.seconds, self._tariff.path.fuel)
            self._searches[start] = Search(self._lanes.network, self._passable, start, self._step, shortcut)
        return self._searches[start]

    def _line(self, start: Hex, end: Hex) -> list[Hex] | None:
        return straight_line(self._grid.layout, start, end, self._passable)

    def _plain_line(self, start: Hex, end: Hex) -> list[Hex] | None:
        """Without psi paths nothing beats a free straight line, so no search is needed."""
        return None if self._paths else self._line(start, end)

    def working_towards(self, target: Hex) -> Iterator[None]:
        for start, end in pairwise((*self._stops, target)):
            if self._plain_line(start, end) is None:
                search = self._search(start)
                while not search.knows(end):
                    search.advance(_SLICE)
                    yield

    def routes(self, target: Place, most: int | None = None) -> tuple[Route, ...]:
        """One route for each pair of time and fuel that none beats on both, fastest first."""
        return tuple(islice(self.each_route(target), most))

    def each_route(self, target: Place) -> Iterator[Route]:
        for _ in self.working_towards(target.hex):
            pass
        stages = list(pairwise((*self._stops, target.hex)))
        for costs in self._trade_offs(stages):
            trail = self._trail(stages, costs)
            if not self._interstellar:
                for jumped in reversed(range(len(trail.hexes))):
                    yield system_route(self._tariff, trail.hexes, jumped)
            elif len(trail.hexes) == 1 and target.site not in (None, self._origin.site):
                # Another system in the same cluster is still one cluster away.
                yield Route(target.hex, (Leg.priced(self._tariff, Mode.CLUSTER, [target.hex] * 2),))
            else:
                yield Route(self._origin.hex, tuple(self._legs(trail)))

    def costs(self, target: Hex) -> tuple[Cost, ...]:
        """Straight from the origin, once `working_towards` has got there."""
        return self._costs(self._origin.hex, target)

    def exploring(self, fuel: int) -> Iterator[None]:
        """Searches until `known_costs` has every way that takes no more than this fuel."""
        search = self._search(self._origin.hex)
        while not search.knows_all_below(fuel + 1):
            search.advance(_SLICE)
            yield

    def known_costs(self, target: Hex) -> tuple[Cost, ...]:
        return self._search(self._origin.hex).costs(target)

    def _costs(self, start: Hex, end: Hex) -> tuple[Cost, ...]:
        if line := self._plain_line(start, end):
            return (((len(line) - 1) * self._step[0], (len(line) - 1) * self._step[1]),)
        return self._search(start).costs(end)

    def _trade_offs(self, stages: Iterable[tuple[Hex, Hex]]) -> list[tuple[Cost, ...]]:
        """For each unbeaten total, the cost of every stage."""
        front: list[tuple[Cost, tuple[Cost, ...]]] = [((0, 0), ())]
        for stage in stages:
            costs = self._costs(*stage)
            sums = sorted(
                ((time + cost[0], fuel + cost[1]), (*parts, cost))
                for (time, fuel), parts in front
                for cost in costs
            )
            front = []
            for total, parts in sums:
                if not front or total[1] < front[-1][0][1]:
                    front.append((total, parts))
        return [parts for _, parts in front]

    def _trail(self, stages: Sequence[tuple[Hex, Hex]], costs: Sequence[Cost]) -> Trail:
        whole = Trail([self._origin.hex], [])
        for (start, end), cost in zip(stages, costs, strict=True):
            if line := self._plain_line(start, end):
                part = Trail(line, [False] * (len(line) - 1))
            else:
                part = self._straightened(self._search(start).trail(end, cost))
            whole.hexes.extend(part.hexes[1:])
            whole.shortcuts.extend(part.shortcuts)
        return whole

    def _straightened(self, trail: Trail) -> Trail:
        """Of all the equally long ways over open ground, people expect the straight one."""
        first = 0
        for shortcut, steps in groupby(trail.shortcuts):
            last = first + len(list(steps))
            line = None if shortcut else self._line(trail.hexes[first], trail.hexes[last])
            if line and len(line) == last - first + 1:
                trail.hexes[first : last + 1] = line
            first = last
        return trail

    def _legs(self, trail: Trail) -> Iterator[Leg]:
        followed: list[str | None] = []
        for step, shortcut in zip(pairwise(trail.hexes), trail.shortcuts, strict=True):
            choices: Sequence[str | None] = self._lanes.paths_along(*step) if shortcut else [None]
            followed.append(followed[-1] if followed and followed[-1] in choices else choices[0])
        first = 0
        for path, steps in groupby(followed):
            last = first + len(list(steps))
            mode = Mode.CLUSTER if path is None else Mode.PATH
            yield Leg.priced(self._tariff, mode, trail.hexes[first : last + 1], path)
            first = last

    def surveying(self, reach: Reach) -> Iterator[int | None]:
        """Yields None while it searches, then each row of the area within reach of the origin."""
        search = self._search(self._origin.hex)
        while not search.finished:
            search.advance(_SLICE)
            yield None
        seconds, fuel = reach.seconds, reach.fuel
        if not self._interstellar:
            seconds, fuel = self._farthest_in_system(reach) * self._step[0], None
        yield 0
        for row in range(1, self._grid.rows + 1):
            yield search.row_within(row, seconds, fuel)

    def within(self, reach: Reach) -> Area:
        return Area(row for row in self.surveying(reach) if row is not None)

    def _farthest_in_system(self, reach: Reach) -> int:
        """Space days covered by jumping while the fuel lasts, and coasting for the time that is left.

        Normal space is free, so a limit on fuel alone means: by jump.
        """
        jump, coast = self._tariff.system_jump, self._tariff.normal_space
        jumped = self._grid.columns * self._grid.rows
        if reach.fuel is not None and jump.fuel:
            jumped = reach.fuel // jump.fuel
        if reach.seconds is None:
            return jumped
        jumped = min(jumped, reach.seconds // jump.seconds)
        return jumped + (reach.seconds - jumped * jump.seconds) // coast.seconds


def why_no_route(
    map_: Map, origin: Place, target: Place, via: Sequence[Hex], avoid: Collection[Hex]
) -> Message:
    for stop in (*(place_at(map_, hex_) for hex_ in via), target):
        if stop.hex in map_.no_go and stop.hex != origin.hex:
            return msg("There is no route: {place} lies in a no-go area.", place=name_of(map_, stop))
        if stop.hex in avoid and stop.hex != origin.hex:
            return msg("There is no route: {place} is itself to be avoided.", place=name_of(map_, stop))
    return msg(
        "There is no route from {origin} to {target}: the hexes to avoid block every way.",
        origin=name_of(map_, origin),
        target=name_of(map_, target),
    )


class _Lanes:
    """The steps that psi paths make fast: those along a path, or else all that lead `into` one."""

    def __init__(self, grid: Grid, paths: Iterable[tuple[str, Sequence[Hex]]], into: bool) -> None:
        self._into = into
        self._ids: dict[tuple[Hex | None, Hex], tuple[str, ...]] = {}
        for id_, hexes in paths:
            along = (*pairwise(hexes), *pairwise(reversed(hexes)))
            for step in [(None, hex_) for hex_ in hexes] if into else along:
                self._ids[step] = (*self._ids.get(step, ()), id_)
        starts = grid.layout.neighbours
        self.network = Network(
            grid, ((near, end) for start, end in self._ids for near in ((start,) if start else starts(end)))
        )

    def paths_along(self, start: Hex, end: Hex) -> tuple[str, ...]:
        return self._ids[None if self._into else start, end]


_lanes_of = lru_cache(maxsize=8)(_Lanes)
"""The search for refuelling stops alone makes dozens of planners for one map."""
