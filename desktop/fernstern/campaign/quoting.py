"""Quotes for a ship of the campaign, and the search for refuelling stops."""

from collections.abc import Generator, Iterator, Sequence
from fractions import Fraction
from typing import NamedTuple

from attrs import evolve

from fernstern.campaign.atlas import GALAXY
from fernstern.campaign.ports import by_size, daily_fee, has_port, prices_at
from fernstern.campaign.positions import body_at, orbit_fuel, position_at
from fernstern.campaign.state import Campaign, Mooring, Position, Vessel
from fernstern.rules.hexes import Hex
from fernstern.rules.messages import msg
from fernstern.rules.places import Place, place_of
from fernstern.rules.starslayers.travel import quotes
from fernstern.rules.starslayers.travel.planner import Planner
from fernstern.rules.starslayers.travel.quotes import Harbour, Item, Quote, Traveller
from fernstern.rules.starslayers.travel.routes import Route
from fernstern.rules.starslayers.values import why_no_jump
from fernstern.rules.units import divide_up

_CANDIDATES = 32
"""From each stop, only so many of the ports nearest the destination are tried next."""
_THOROUGH = 40
"""After so many stops tried, the search no longer looks for the best way, only for a way."""
_MOST_TRIES = 240


class Trip(NamedTuple):
    """`fees` asks for the landing fees at the destination as well."""

    campaign: Campaign
    vessel: Vessel
    start: Position
    end: Position
    avoid: Sequence[Hex] = ()
    fees: bool = False

    @property
    def traveller(self) -> Traveller:
        campaign, vessel, design = self.campaign, self.vessel, self.vessel.ship.design
        moored = self.start.mooring is not Mooring.SPACE
        departure = orbit_fuel(campaign, body_at(campaign.atlas, self.start)) if moored else 0
        cooling = max(vessel.ready_at - campaign.clock, 0)
        return Traveller(vessel.fuel, design.tank, design.cooldown or 0, cooling, departure)

    @property
    def ends_on_a_rim(self) -> bool:
        return self.end.system not in (None, self.start.system)

    def harbour(self, position: Position, fees: bool) -> Harbour | None:
        world = body_at(self.campaign.atlas, position)
        if world is None or position.system is None:
            return None
        from_rim = quotes.distances_from_rim(self.campaign.atlas.system_map(position.system), world.hex)
        dues = tuple(self._dues(position)) if fees and has_port(self.campaign, position) else ()
        return Harbour(world.name, from_rim, orbit_fuel(self.campaign, world), dues)

    def _dues(self, position: Position) -> Iterator[Item]:
        prices, ship = prices_at(self.campaign, position), self.vessel.ship
        landing = by_size(prices, "port.landing", ship.size) + daily_fee(prices, Mooring.BERTH, ship.size)
        yield Item(msg("Landing and a day's berth"), fees=landing)
        if position == self.end and (
            duty := divide_up(ship.outfit.cargo * prices.whole("port.customs"), 100)
        ):
            yield Item(msg("Customs on the cargo"), fees=duty)

    def quote(self, route: Route) -> Quote:
        harbour = self.harbour(self.end, self.fees)
        if harbour and self.ends_on_a_rim:
            return quotes.jumping_in(self.campaign.tariff, self.traveller, route, harbour)
        return quotes.known_way(self.traveller, route, harbour)

    def ways_out(self, routes: Sequence[Route]) -> Generator[None, None, list[Quote]]:
        """For a tank that may not suffice: the fastest route that fits, and stops if they are quicker."""
        if why_no_jump(self.vessel.ship):
            routes = [route for route in routes if not route.has_jump]
        harbour = self.harbour(self.end, self.fees)
        fitting = quotes.fastest_that_fits(
            self.campaign.tariff, self.traveller, routes, harbour, self.ends_on_a_rim
        )
        stopping = None
        if self.end.system is None or self.ends_on_a_rim:
            stopping = (yield from _StopSearch(self, fitting).run()) if routes else None
        elif fitting and self.can_refuel_first:
            full = self._replace(vessel=evolve(self.vessel, fuel=self.traveller.tank))
            onward = quotes.fastest_that_fits(self.campaign.tariff, full.traveller, routes, harbour, False)
            if onward and onward.seconds.mean < fitting.seconds.mean:
                stopping = _joined(self, self.refuelling(self.start), [onward])
        return [quote for quote in (fitting, stopping) if quote]

    @property
    def can_refuel_first(self) -> bool:
        at_port = has_port(self.campaign, self.start) and self.start.mooring is not Mooring.SPACE
        return at_port and self.vessel.fuel < self.traveller.tank

    def refuelling(self, position: Position) -> "_Stop":
        world = body_at(self.campaign.atlas, position)
        assert world is not None
        assert position.system is not None
        fees = 0 if position.mooring.in_port else sum(item.fees for item in self._dues(position))
        item = Item(msg("Land and refuel at {world}", world=world.name), fees=fees, refill=True)
        return _Stop(self.campaign.atlas.galaxy.by_id[position.system].name, item)


class _Stop(NamedTuple):
    name: str
    item: Item


def _joined(trip: Trip, first: _Stop | None, hops: Sequence[Quote], between: Sequence[_Stop] = ()) -> Quote:
    items = [first.item] if first else []
    for hop, stop in zip(hops, (*between, None), strict=True):
        items += [*hop.items, stop.item] if stop else hop.items
    stops = tuple(stop.name for stop in (first, *between) if stop)
    return Quote(trip.traveller, hops[0].route, tuple(items), Fraction(1), stops)


class _Way(NamedTuple):
    """A way as far as `position`, with a full tank there unless it is the unrefuelled start."""

    position: Position
    traveller: Traveller
    seconds: Fraction = Fraction()
    before: "_Way | None" = None
    refuelled_first: bool = False


class _StopSearch:
    """A* over the open systems with a starport, by mean time. It yields wherever it can pause."""

    def __init__(self, trip: Trip, to_beat: Quote | None) -> None:
        self._trip, self._tariff = trip, trip.campaign.tariff
        self._best = to_beat.seconds.mean if to_beat else None
        self._backwards = self._planner(trip.end)
        self._harbours: dict[str, tuple[Position, Harbour] | None] = {}

    def _planner(self, position: Position) -> Planner:
        galaxy, origin = self._trip.campaign.atlas.galaxy, Place(position.cluster, position.system)
        return Planner(galaxy, self._tariff, origin, avoid=self._trip.avoid, paths=galaxy.paths)

    def run(self) -> Generator[None, None, Quote | None]:
        trip, traveller = self._trip, self._trip.traveller
        if trip.can_refuel_first:
            # Refuelling where the ship is takes no time, so it is never the slower choice.
            traveller = evolve(traveller, fuel=traveller.tank)
        waiting = [(0, _Way(trip.start, traveller, refuelled_first=trip.can_refuel_first))]
        tried: set[str | None] = set()
        found = None
        while waiting and len(tried) < _MOST_TRIES:
            thorough = len(tried) < _THOROUGH
            waiting.sort(key=lambda entry: -(entry[0] + entry[1].seconds * thorough))
            ahead, way = waiting.pop()
            if found and not thorough:
                break
            if way.position.system in tried or (self._best is not None and way.seconds + ahead >= self._best):
                continue
            tried.add(way.position.system)
            planner = self._planner(way.position)
            yield from planner.exploring(way.traveller.fuel)
            ports = yield from self._ports_in_range(planner, way.traveller.fuel, tried)
            for ahead, position, harbour in ports:
                if onward := self._hop(planner, way, position, harbour):
                    waiting.append((ahead, onward))
                yield
            last = self._hop(planner, way, trip.end, trip.harbour(trip.end, False))
            if last and (self._best is None or last.seconds < self._best):
                found, self._best = last, last.seconds
        return None if found is None else (yield from self._quote(found))

    def _ports_in_range(
        self, planner: Planner, fuel: int, tried: set[str | None]
    ) -> Generator[None, None, list[tuple[int, Position, Harbour]]]:
        near = []
        for system in self._trip.campaign.atlas.galaxy.systems:
            open_ = not system.hidden and system.id not in tried and system.id != self._trip.end.system
            if open_ and any(cost[1] <= fuel for cost in planner.known_costs(system.hex)):
                yield from self._backwards.working_towards(system.hex)
                if costs := self._backwards.costs(system.hex):
                    near.append((costs[0][0], system))
            yield
        ports = []
        for ahead, system in sorted(near, key=lambda entry: entry[0])[:_CANDIDATES]:
            if system.id not in self._harbours:
                position = position_at(self._trip.campaign.atlas, GALAXY, place_of(system))
                harbour = self._trip.harbour(position, False)
                usable = harbour is not None and has_port(self._trip.campaign, position)
                self._harbours[system.id] = (position, harbour) if harbour and usable else None
                yield
            if port := self._harbours[system.id]:
                ports.append((ahead, *port))
        return ports

    def _hop(self, planner: Planner, way: _Way, end: Position, harbour: Harbour | None) -> _Way | None:
        traveller, rate = way.traveller, self._tariff.cluster
        same_cluster = end.cluster == way.position.cluster
        times = []
        for seconds, fuel in (
            [(rate.seconds, rate.fuel)] if same_cluster else planner.known_costs(end.cluster)
        ):
            if harbour is None and traveller.departure + fuel <= traveller.fuel:
                times.append(Fraction(seconds))
            elif harbour and (approach := quotes.thrifty_approach(self._tariff, traveller, fuel, harbour)):
                times.append(seconds + approach.seconds.mean)
        if not times:
            return None
        departure = harbour.orbit_fuel if harbour else 0
        refuelled = evolve(traveller, fuel=traveller.tank, cooling=traveller.cooldown, departure=departure)
        return _Way(end, refuelled, way.seconds + traveller.cooling + min(times), way)

    def _quote(self, way: _Way) -> Generator[None, None, Quote | None]:
        trip, hops, stops = self._trip, [], []
        while way.before is not None:
            planner, target = (
                self._planner(way.before.position),
                Place(way.position.cluster, way.position.system),
            )
            yield from planner.working_towards(target.hex)
            final = not hops
            harbour = trip.harbour(way.position, final and trip.fees)
            hop = quotes.fastest_that_fits(
                self._tariff, way.before.traveller, planner.routes(target), harbour, True
            )
            assert hop is not None
            hops.append(hop)
            stops += [] if final else [trip.refuelling(way.position)]
            way = way.before
        first = trip.refuelling(trip.start) if way.refuelled_first else None
        return _joined(trip, first, hops[::-1], stops[::-1]) if first or stops else None
