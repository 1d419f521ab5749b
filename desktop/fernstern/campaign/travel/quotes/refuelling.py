"""What to do when the tank may not suffice. Each search yields wherever it can pause."""

from collections.abc import Generator, Sequence
from fractions import Fraction
from typing import NamedTuple

from attrs import evolve

from fernstern.campaign.maps.positions import body_at, position_at
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.state import Mooring, Position
from fernstern.campaign.travel.convoys import is_jumping
from fernstern.campaign.travel.ports import has_port
from fernstern.campaign.travel.quotes.quoting import Trip
from fernstern.rules.maps.places import Place, place_of
from fernstern.rules.messages import msg
from fernstern.rules.starslayers.travel.planner import Planner
from fernstern.rules.starslayers.travel.quotes import Harbour, Hop, Item, Quote, thrifty_approach
from fernstern.rules.starslayers.travel.routes import Route

_CANDIDATES = 32
"""From each stop, only so many of the ports nearest the destination are tried next."""
_THOROUGH = 40
"""After so many stops tried, the search no longer looks for the best way, only for a way."""
_MOST_TRIES = 240


def ways_out(trip: Trip, routes: Sequence[Route]) -> Generator[None, None, list[Quote]]:
    """The fastest of the routes that fits, and refuelling stops if they are quicker than that."""
    fitting, stopping = trip.weakest.fitting(routes), list[Quote]()
    if routes and not trip.why_no_jump and not is_jumping(trip.vessel):
        stopping = yield from ways_with_stops(trip, to_beat=fitting)
    return [*filter(None, [fitting]), *stopping[:1]]


def ways_with_stops(trip: Trip, to_beat: Quote | None = None) -> Generator[None, None, list[Quote]]:
    """By the quickest stops, one for each route from the last of them that fits. The fastest comes first."""
    return _StopSearch(trip.weakest, to_beat).run()


class _Way(NamedTuple):
    """A way as far as the start of `rest`. Unless it is the trip's own start, the ship refuels there."""

    rest: Trip
    seconds: Fraction = Fraction()
    before: "_Way | None" = None

    def onward(self, stop: Position, seconds: Fraction) -> "_Way":
        trip, clock = self.rest, self.rest.campaign.clock
        vessel, *others = (
            evolve(
                each,
                fuel=each.ship.design.tank,
                ready_at=clock + (each.ship.design.cooldown or 0) if seconds else each.ready_at,
            )
            for each in trip.ships
        )
        rest = trip._replace(vessel=vessel, start=stop, others=tuple(others)).weakest
        return _Way(rest, self.seconds + seconds, self)


class _StopSearch:
    """A* by mean time over the starports of the ship's system and the main worlds of all open ones."""

    def __init__(self, trip: Trip, to_beat: Quote | None) -> None:
        self._trip, self._atlas, self._tariff = trip, trip.campaign.atlas, trip.campaign.tariff
        self._best = to_beat.seconds.mean if to_beat else None
        self._backwards = self._planner(trip.end)
        self._ports: dict[str, tuple[Position, Harbour] | None] = {}

    def _planner(self, position: Position) -> Planner:
        galaxy, origin = self._atlas.galaxy, Place(position.cluster, position.system)
        return Planner(galaxy, self._tariff, origin, avoid=self._trip.avoid, paths=galaxy.paths)

    def run(self) -> Generator[None, None, list[Quote]]:
        trip, found = self._trip, None
        waiting = [(0, way) for way in (yield from self._beginnings())]
        interstellar = trip.end.system is None or trip.ends_on_a_rim
        tried: set[tuple[Position, int]] = set()
        while waiting and len(tried) < _MOST_TRIES:
            thorough = len(tried) < _THOROUGH
            if found and not thorough:
                break
            waiting.sort(key=lambda entry: -(entry[0] + entry[1].seconds * thorough))
            ahead, way = waiting.pop()
            state = (way.rest.start, way.rest.vessel.fuel)
            if state in tried or (self._best is not None and way.seconds + ahead >= self._best):
                continue
            tried.add(state)
            if interstellar:
                planner = self._planner(way.rest.start)
                yield from planner.exploring(way.rest.vessel.fuel)
                waiting += yield from self._next_stops(planner, way)
                last = _jump_time(planner, way.rest, trip.end, trip.harbour(trip.end, fees=False))
            else:
                flight = way.rest.fitting((yield from way.rest.routes()))
                last = flight.seconds.mean if flight else None
            if way.before and last is not None and (self._best is None or way.seconds + last < self._best):
                found, self._best = way, way.seconds + last
        if found is None:
            return []
        fitting = [found.rest.fitting([route]) for route in (yield from found.rest.routes())]
        quotes = []
        for ending in sorted(filter(None, fitting), key=lambda quote: quote.seconds.mean):
            quotes.append((yield from self._quote(found, ending)))
        return quotes

    def _beginnings(self) -> Generator[None, None, list[_Way]]:
        trip, start = self._trip, self._trip.start
        ways = [_Way(trip)]
        if start.system is None or trip.vessel.fuel >= trip.vessel.ship.design.tank:
            return ways
        for body in self._atlas.system_map(start.system).worlds:
            if body.id == start.body and body.port and start.mooring is not Mooring.SPACE:
                ways.append(ways[0].onward(start, Fraction()))
            elif body.port and not body.hidden:
                detour = trip._replace(end=position_at(self._atlas, start.system, place_of(body)))
                if detour.end != trip.end and (flight := detour.fitting((yield from detour.routes()))):
                    ways.append(ways[0].onward(detour.end, flight.seconds.mean))
        return ways

    def _next_stops(self, planner: Planner, way: _Way) -> Generator[None, None, list[tuple[int, _Way]]]:
        """Each with the least time that it still is from the destination."""
        trip, near = way.rest, dict[str, int]()
        for system in self._atlas.galaxy.systems:
            eligible = not system.hidden and system.id not in (trip.start.system, trip.end.system)
            if eligible and any(fuel <= trip.vessel.fuel for _, fuel in planner.known_costs(system.hex)):
                yield from self._backwards.working_towards(system.hex)
                if costs := self._backwards.costs(system.hex):
                    near[system.id] = costs[0][0]
            yield
        stops = []
        for id_ in sorted(near, key=near.__getitem__)[:_CANDIDATES]:
            ahead, system = near[id_], self._atlas.galaxy.by_id[id_]
            if system.id not in self._ports:
                position = position_at(self._atlas, GALAXY, place_of(system))
                harbour = trip.harbour(position, fees=False) if has_port(trip.campaign, position) else None
                self._ports[system.id] = (position, harbour) if harbour else None
            if (port := self._ports[system.id]) and (seconds := _jump_time(planner, trip, *port)):
                stops.append((ahead, way.onward(port[0], seconds)))
            yield
        return stops

    def _quote(self, way: _Way, last: Quote) -> Generator[None, None, Quote]:
        items, hops, stops = list(last.items), list(last.hops), list[str]()
        first_stop = None
        while way.before is not None:
            stop, hop = way.rest.start, way.before.rest._replace(end=way.rest.start, fees=False)
            world = body_at(self._atlas, stop)
            assert world is not None
            assert stop.system is not None
            fees = 0 if stop.mooring.in_port else hop.landing_fee(stop)
            items.insert(0, Item(msg("Land and refuel at {world}", world=world.name), fees=fees, refill=True))
            stops.insert(0, self._atlas.galaxy.by_id[stop.system].name if world.main else world.name)
            if stop != hop.start and (flight := hop.fitting((yield from hop.routes()))):
                items[:0], hops[:0] = flight.items, flight.hops
            else:
                hops.insert(0, Hop(Route(hops[0].route.start), hop.harbour(stop, fees=False)))
            way, first_stop = way.before, (stop.system, world.id)
        return Quote(self._trip.traveller, tuple(hops), tuple(items), Fraction(1), tuple(stops), first_stop)


def _jump_time(planner: Planner, trip: Trip, end: Position, harbour: Harbour | None) -> Fraction | None:
    """The mean time of the fastest way that fits, from the costs alone: building routes is slow."""
    tariff, traveller = trip.campaign.tariff, trip.traveller
    one_cluster = [(tariff.cluster.seconds, tariff.cluster.fuel)]
    times = []
    for seconds, burnt in (
        one_cluster if end.cluster == trip.start.cluster else planner.known_costs(end.cluster)
    ):
        fuel = burnt + traveller.drained(traveller.cooling) + traveller.drained(seconds)
        if harbour is None and traveller.departure + fuel <= traveller.fuel:
            times.append(Fraction(seconds))
        elif harbour and (approach := thrifty_approach(tariff, traveller, fuel, harbour)):
            times.append(seconds + approach.seconds.mean)
    return traveller.cooling + min(times) if times else None
