"""The party's ships, plans and latest moments, as the players know them."""

from collections.abc import Iterator

from attrs import evolve

from fernstern.campaign.parts.log import LogKind
from fernstern.campaign.players.cards import Happening, Milestone, PlanCard, RouteCard, ShipCard
from fernstern.campaign.players.knowledge import is_open, is_out_of_sight
from fernstern.campaign.players.log import openness
from fernstern.campaign.players.places import place_card
from fernstern.campaign.state import Campaign, Course, Vessel
from fernstern.campaign.travel.convoys import together
from fernstern.campaign.travel.progress import is_flying, rest_of, share_flown
from fernstern.campaign.travel.quotes.quoting import Totals, totals_of
from fernstern.campaign.travel.upkeep import uses_air
from fernstern.campaign.travel.words import drive_status, is_ready_to_jump, voyage_status
from fernstern.rules.common.units import HOUR
from fernstern.rules.maps.places import site_of
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.repairs.hazards import air_left, leaked
from fernstern.rules.starslayers.ships.hulls import hull_of
from fernstern.rules.starslayers.travel.routes import Route
from fernstern.rules.starslayers.travel.titles import route_title

_MILESTONES = {
    LogKind.JUMP: Milestone.JUMP,
    LogKind.ENTRY: Milestone.ENTRY,
    LogKind.ORBIT: Milestone.ORBIT,
    LogKind.LANDING: Milestone.LANDING,
    LogKind.SYSTEM_SCAN: Milestone.SCAN,
}
_MOST_HAPPENINGS = 8


def ship_cards(campaign: Campaign) -> tuple[ShipCard, ...]:
    """The party's own ship comes first."""
    theirs = filter(campaign.is_with_players, campaign.vessels)
    return tuple(
        ShipCard(
            vessel.public_name,
            hull_of(vessel.ship),
            vessel.fuel,
            vessel.ship.design.tank,
            drive_status(campaign, vessel),
            is_ready_to_jump(campaign, vessel),
            tuple(_alarms(vessel)),
        )
        for vessel in sorted(theirs, key=lambda vessel: vessel.id != campaign.party)
    )


def _alarms(vessel: Vessel) -> Iterator[Message]:
    if (hourly := leaked(vessel.ship, HOUR)) and vessel.fuel:
        yield msg("Leak: dry in {time:duration}", time=vessel.fuel * HOUR // hourly)
    elif not vessel.fuel and vessel.ship.design.tank:
        yield msg("The tank is empty")
    if uses_air(vessel) and (air := air_left(vessel.ship)) is not None:
        yield msg("Air for {time:duration}", time=air) if air else msg("No air left")


def routes_on_offer(campaign: Campaign, course: Course) -> list[Route]:
    """In the order of their letters. Under way, there is no other route to choose."""
    under_way = campaign.vessel(course.vessel or campaign.party).voyage
    others = () if under_way else (route for route in course.others if is_open(campaign, route))
    return sorted((course.route, *others), key=lambda route: (route.seconds, route.fuel))


def plan_card(campaign: Campaign, course: Course, language: str) -> PlanCard:
    """The table's card for a course that is open to the players."""
    map_, vessel = campaign.atlas.map(course.map), campaign.vessel(course.vessel or campaign.party)
    site = site_of(map_, course.target)
    known = site and not is_out_of_sight(campaign, course.map, site)
    target = site.name if site and known else str(course.target.hex)
    routes = tuple(_route_card(campaign, course, route) for route in routes_on_offer(campaign, course))
    card = place_card(campaign, course.map, site.id, language) if site else None
    if vessel.voyage is None or vessel.hidden or not is_flying(vessel, course):
        return PlanCard(target, routes, card)
    return PlanCard(target, routes, card, voyage_status(vessel.voyage, target), share_flown(vessel.voyage))


def secret_flight_card(campaign: Campaign, key: str, language: str) -> PlanCard | None:
    """On a way that they don't know, the players still see where they are bound, if they know that place."""
    party = campaign.party_vessel
    if party.hidden or party.voyage is None or party.voyage.course.map != key:
        return None
    site = site_of(campaign.atlas.map(key), party.voyage.course.target)
    card = place_card(campaign, key, site.id, language) if site else None
    if site is None or card is None:
        return None
    return PlanCard(site.name, (), card, voyage_status(party.voyage, site.name), share_flown(party.voyage))


def _route_card(campaign: Campaign, course: Course, route: Route) -> RouteCard:
    totals = public_totals(campaign, evolve(course, route=route))
    vessel = campaign.vessel(course.vessel or campaign.party)
    flying = not vessel.hidden and is_flying(vessel, course)
    ahead = rest_of(vessel.voyage) if vessel.voyage and flying else route
    title = route_title(campaign.atlas.map(course.map), ahead)
    cost, chosen = campaign.tariff.price_of(totals.all_fuel), route is course.route
    if course.terms:
        return RouteCard(route.hexes, title, totals.seconds, (), course.terms.fare, None, True)
    return RouteCard(
        route.hexes, title, totals.seconds, totals.burns, cost, totals.left, chosen, totals.runs_dry
    )


def public_totals(campaign: Campaign, course: Course) -> Totals:
    """The GM's figures, less what would tell of a stranger's drive and tank, or of an unknown world."""
    vessel = campaign.vessel(course.vessel or campaign.party)
    if not campaign.is_with_players(vessel):
        return Totals.of(course.route)
    site = site_of(campaign.atlas.map(course.map), course.target)
    known = site is not None and not is_out_of_sight(campaign, course.map, site)
    totals = totals_of(campaign, vessel, course, orbit=known)
    if all(map(campaign.is_with_players, together(campaign, vessel))) or totals.left is None:
        return totals
    ours = tuple(each for each in totals.others if campaign.is_with_players(campaign.vessel(each[0])))
    return totals._replace(left=vessel.fuel - totals.fuel, others=ours, runs_dry=False)


def happenings(campaign: Campaign) -> tuple[Happening, ...]:
    """The latest, in their order."""
    may_read, found = openness(campaign), list[Happening]()
    for entry in reversed(campaign.log):
        if entry.vessel == campaign.party and entry.kind in _MILESTONES and may_read(entry):
            found.append(Happening(_MILESTONES[entry.kind], entry.text, entry.clock, entry.seconds))
            if len(found) == _MOST_HAPPENINGS:
                break
    return tuple(reversed(found))
