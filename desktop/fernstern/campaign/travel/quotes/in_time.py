"""Whether a trip meets a deadline, and the best plan for that."""

from collections.abc import Generator, Sequence
from fractions import Fraction
from typing import NamedTuple

from fernstern.campaign.maps.destinations import position_of
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.parts.deadlines import Deadline
from fernstern.campaign.state import Campaign, Position, Vessel
from fernstern.campaign.travel.convoys import is_jumping, together
from fernstern.campaign.travel.deadlines import counts_for
from fernstern.campaign.travel.quotes.quoting import Trip
from fernstern.campaign.travel.quotes.refuelling import ways_with_stops
from fernstern.rules.maps.places import Place
from fernstern.rules.starslayers.travel.punctuality import Outlook, outlook
from fernstern.rules.starslayers.travel.quotes import Quote
from fernstern.rules.starslayers.travel.routes import Route


class Race(NamedTuple):
    """A deadline that is met at `end`. On the map, the ship makes for the `target`."""

    deadline: Deadline
    end: Position
    target: Place


def races(campaign: Campaign, vessel: Vessel, key: str) -> list[Race]:
    """The deadlines that a flight of this ship on this map can meet, the nearest first."""
    found, here, ships = [], vessel.position.system, together(campaign, vessel)
    for deadline in sorted(campaign.deadlines, key=lambda each: each.due):
        theirs = any(counts_for(campaign, each, deadline) for each in ships)
        if theirs and deadline.is_open and deadline.place and not deadline.on_return:
            end = position_of(campaign.atlas, deadline.place)
            if key == (here if here == end.system else GALAXY) and (target := end.place_on(key)):
                found.append(Race(deadline, end, target))
    return found


def outlook_of(trip: Trip, way: Quote, due: int | None, *, thrifty: bool = False) -> Outlook | None:
    """For the whole convoy, each ship on its own tank. None if they cannot get there that way."""
    if trip.why_no_jump and any(hop.route.has_jump for hop in way.hops):
        return None
    ships = [trip.of(vessel).traveller_on(way.hops[0].route) for vessel in trip.ships]
    limit = None if due is None else due - trip.campaign.clock
    return outlook(trip.campaign.tariff, ships, way.hops, limit, thrifty=thrifty)


class TimelyPlan(NamedTuple):
    way: Quote
    outlook: Outlook


def best_plan(trip: Trip, routes: Sequence[Route], due: int) -> Generator[None, None, TimelyPlan | None]:
    """The cheapest that is surely in time, or else the likeliest, or else the least late.

    It yields wherever it can pause.
    """
    plans = yield from _judged(trip, [trip.quote(route) for route in routes], due)
    # A way with stops burns more than the tank holds, so it is never cheaper than a sure one without.
    sure = any(plan.outlook.in_time == 1 for plan in plans)
    if routes and not (sure or trip.why_no_jump or is_jumping(trip.vessel)):
        plans += yield from _judged(trip, (yield from ways_with_stops(trip)), due)
    return min(plans, key=_rank, default=None)


def _judged(trip: Trip, ways: Sequence[Quote], due: int) -> Generator[None, None, list[TimelyPlan]]:
    plans = []
    for way in ways:
        if found := outlook_of(trip, way, due, thrifty=True):
            plans.append(TimelyPlan(way, found))
        yield
    return plans


def _rank(plan: TimelyPlan) -> tuple[Fraction, ...]:
    in_time, arriving, seconds, fuel = plan.outlook
    return (-in_time, fuel.mean, seconds.mean) if in_time else (in_time, -arriving, seconds.mean, fuel.mean)
