"""Quotes for a ship of the campaign."""

from collections.abc import Generator, Iterator, Sequence
from typing import NamedTuple

from attrs import evolve

from fernstern.campaign.maps.positions import body_at, orbit_fuel, position_at
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.state import Campaign, Course, Mooring, Phase, Position, Vessel
from fernstern.campaign.travel import convoys
from fernstern.campaign.travel.ports import by_size, has_port, prices_at
from fernstern.campaign.travel.progress import head_start, is_flying, rest_of
from fernstern.campaign.travel.voyages import take_off_time
from fernstern.rules.common.units import DAY, HOUR, ROUND, divide_up
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.repairs.hazards import leaked
from fernstern.rules.starslayers.ships.values import why_no_jump
from fernstern.rules.starslayers.travel import quotes
from fernstern.rules.starslayers.travel.planner import Planner
from fernstern.rules.starslayers.travel.quotes import Harbour, Hop, Item, Quote, Traveller
from fernstern.rules.starslayers.travel.routes import Route
from fernstern.rules.starslayers.travel.tariff import Mode

_INTERSTELLAR = (Mode.CLUSTER, Mode.PATH)


class Trip(NamedTuple):
    """`fees` asks for the landing fees at the destination as well. The `others` fly along.

    A ship in tow needs neither drive nor fuel, and so is none of them.
    """

    campaign: Campaign
    vessel: Vessel
    start: Position
    end: Position
    avoid: Sequence[Hex] = ()
    fees: bool = False
    others: tuple[Vessel, ...] = ()

    @property
    def ships(self) -> tuple[Vessel, ...]:
        return (self.vessel, *self.others)

    def of(self, vessel: Vessel) -> "Trip":
        """The same trip, as one of its other ships makes it."""
        start = vessel.position if self._starts_here else self.start
        others = tuple(other for other in self.ships if other is not vessel)
        return self._replace(vessel=vessel, start=start, others=others)

    @property
    def weakest(self) -> "Trip":
        """For the ship whose tank will be the lowest."""
        return self.of(min(self.ships, key=lambda vessel: vessel.fuel - leaked(vessel.ship, DAY)))

    @property
    def why_no_jump(self) -> Message | None:
        for vessel in self.ships:
            if reason := why_no_jump(vessel.ship):
                return msg("{ship}: {reason}", ship=vessel.name, reason=reason) if self.others else reason
        return None

    @property
    def _starts_here(self) -> bool:
        return self.start == self.vessel.position

    @property
    def traveller(self) -> Traveller:
        campaign, vessel, here = self.campaign, self.vessel, self._starts_here
        moored = self.start.mooring is not Mooring.SPACE
        departure = orbit_fuel(campaign, body_at(campaign.atlas, self.start)) if moored else 0
        convoy = convoys.together(campaign, vessel) if here else ()
        landed = [each for each in convoy if each.position.mooring.landed]
        leak = leaked(vessel.ship, HOUR)
        # A quote leaves out the seconds of the take-off after a stop, but a leak does not.
        if moored and not here:
            departure += divide_up(leak * campaign.rules.whole("travel.take_off_rounds") * ROUND, HOUR)
        return Traveller(
            fuel=vessel.fuel,
            tank=vessel.ship.design.tank,
            cooldown=max(each.ship.design.cooldown or 0 for each in self.ships),
            cooling=max(max(each.ready_at for each in self.ships) - campaign.clock, 0),
            departure=departure,
            leak=leak,
            clock=campaign.clock,
            landed=bool(landed),
            take_off=max(take_off_time(campaign, each) for each in landed or self.ships),
        )

    def traveller_on(self, route: Route) -> Traveller:
        """With what it has flown of this route already."""
        traveller, voyage = self.traveller, self.vessel.voyage
        if not self._starts_here:
            return traveller
        if voyage is None or route != rest_of(voyage):
            return evolve(traveller, headway=head_start(self.campaign, self.vessel, route))
        if voyage.phase is Phase.COOLING:
            return evolve(traveller, cooling=max(traveller.cooling, voyage.left))
        whole = route.seconds if voyage.phase is Phase.JUMPING else route.legs[0].seconds
        return evolve(traveller, headway=whole - voyage.left, paid=True)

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

    def landing_fee(self, position: Position) -> int:
        return by_size(prices_at(self.campaign, position), "port.landing", self.vessel.ship.size)

    def _dues(self, position: Position) -> Iterator[Item]:
        prices = prices_at(self.campaign, position)
        berth, rate = prices.whole("port.berth"), prices.whole("port.customs")
        yield Item(msg("Landing and a day's berth"), fees=self.landing_fee(position) + berth)
        if duty := divide_up(self.vessel.ship.outfit.cargo.worth * rate, 100):
            yield Item(msg("Customs on the cargo"), fees=duty)

    def hop(self, route: Route) -> Hop:
        rolled = self.end.system is not None and any(leg.mode in _INTERSTELLAR for leg in route.legs)
        return Hop(route, self.harbour(self.end, self.fees), rolled)

    def quote(self, route: Route) -> Quote:
        _, harbour, rolled = self.hop(route)
        if harbour and rolled:
            return quotes.jumping_in(self.campaign.tariff, self.traveller_on(route), route, harbour)
        return quotes.known_way(self.traveller_on(route), route, harbour)

    def fitting(self, routes: Sequence[Route]) -> Quote | None:
        """The fastest of these routes that the ship can fly on the fuel it has."""
        if self.why_no_jump:
            routes = [route for route in routes if not route.has_jump]
        harbour, tariff = self.harbour(self.end, self.fees), self.campaign.tariff
        hops = (Hop(route, harbour, self.ends_on_a_rim) for route in routes)
        found = (quotes.surely_fitting(tariff, self.traveller_on(hop.route), hop) for hop in hops)
        return min(filter(None, found), key=lambda quote: quote.seconds.mean, default=None)

    def routes(self) -> Generator[None, None, tuple[Route, ...]]:
        atlas, system = self.campaign.atlas, self.start.system
        key = system if system is not None and system == self.end.system else GALAXY
        origin, target = self.start.place_on(key), self.end.place_on(key)
        if origin is None or target is None:
            return ()
        avoid, paths = (self.avoid, atlas.galaxy.paths) if key == GALAXY else ((), ())
        planner = Planner(atlas.map(key), self.campaign.tariff, origin, avoid=avoid, paths=paths)
        yield from planner.working_towards(target.hex)
        return planner.routes(target)


def trip_from_here(campaign: Campaign, vessel: Vessel, end: Position, *, fees: bool = False) -> Trip:
    """Of a ship and its convoy. For one in tow, it is that of the others."""
    first, *others = convoys.under_power(campaign, vessel)
    return Trip(campaign, first, first.position, end, vessel.plan(GALAXY).avoid, fees, tuple(others))


def flight_of(campaign: Campaign, vessel: Vessel, course: Course, *, orbit: bool = True) -> Quote | None:
    """Exactly what flying a course will do to the clock and the tank. None if the ship cannot start on it.

    A jump between the stars ends on the rim. A flight to a world ends in its `orbit`, or else beside it.
    """
    route, here = course.route, vessel.position.place_on(course.map)
    there_already = here is not None and not route.legs and course.target.site in (None, here.site)
    if vessel.voyage and is_flying(vessel, course):
        route = rest_of(vessel.voyage)
    elif here is None or here.hex != route.start or there_already or convoys.is_jumping(vessel):
        return None
    beside = course.map == GALAXY or not orbit
    end = Position(route.end) if beside else position_at(campaign.atlas, course.map, course.target)
    return trip_from_here(campaign, vessel, end).quote(route)


class Totals(NamedTuple):
    """What a route's card says. The ship leaves normal space after `coasting` seconds.

    `left` is in the lowest tank that the flight draws on afterwards, if the ships can start on the route.
    `others` are the ids of the convoy's other ships under power, each with the fuel that it burns.
    """

    seconds: int
    fuel: int
    coasting: int
    left: int | None = None
    others: tuple[tuple[str, int], ...] = ()
    runs_dry: bool = False
    """A leak empties a tank on the way, which the ships fly all the same."""

    @property
    def burns(self) -> tuple[int, ...]:
        return (self.fuel, *(fuel for _, fuel in self.others))

    @property
    def all_fuel(self) -> int:
        return sum(self.burns)

    @staticmethod
    def of(route: Route) -> "Totals":
        """Of the route alone, for no ship in particular."""
        coasting = sum(leg.seconds for leg in route.legs if leg.mode is Mode.NORMAL_SPACE)
        return Totals(route.seconds, route.fuel, coasting)


def totals_of(campaign: Campaign, vessel: Vessel, course: Course, *, orbit: bool = True) -> Totals:
    """Of the flight as the ship would make it now, or else of the route alone."""
    if campaign.roster:
        return Totals(course.seconds, 0, 0)
    ships = convoys.under_power(campaign, vessel)
    flights = [flight_of(campaign, each, course, orbit=orbit) for each in ships]
    if (own := flights[0]) is None:
        return Totals.of(course.route)
    ship, coasting = own.traveller, Totals.of(own.route).coasting
    if coasting:
        coasting += ship.landed * ship.take_off - ship.headway
    left = min(flight.traveller.fuel - flight.fuel.worst for flight in flights if flight)
    seconds, fuel = own.seconds.worst, own.fuel.worst
    others = [
        (each, f.fuel.worst) for each, f in zip(ships, flights, strict=True) if f and each.id != vessel.id
    ]
    runs_dry = False
    leaking = [flight.traveller for flight in flights if flight and flight.traveller.leak]
    if leaking and (convoys.is_jumping(vessel) or not course.route.has_jump):
        # Nothing is left to pay for, so the ships get there on empty tanks too.
        runs_dry = any(0 < each.fuel <= each.drained(seconds) for each in leaking) or (left < 0 < ship.fuel)
        fuel, left = min(fuel, ship.fuel), max(left, 0)
        others = [(each, min(burnt, each.fuel)) for each, burnt in others]
    if convoys.is_towed(campaign, vessel):
        fuel = min(
            leaked(vessel.ship, campaign.clock + seconds) - leaked(vessel.ship, campaign.clock), vessel.fuel
        )
    return Totals(seconds, fuel, coasting, left, tuple((each.id, burnt) for each, burnt in others), runs_dry)
