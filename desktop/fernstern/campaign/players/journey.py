"""The party's ships, plans and latest moments, as the players know them."""

from collections.abc import Iterator

from fernstern.campaign.parts.log import LogKind
from fernstern.campaign.players.cards import Happening, Milestone, PlanCard, RouteCard, ShipCard
from fernstern.campaign.players.knowledge import is_open, is_out_of_sight
from fernstern.campaign.players.log import openness
from fernstern.campaign.players.places import place_card
from fernstern.campaign.state import Campaign, Course, Position, Vessel
from fernstern.campaign.travel.progress import share_flown
from fernstern.campaign.travel.quoting import Trip
from fernstern.campaign.travel.words import drive_status, route_title, voyage_status
from fernstern.rules.common.units import HOUR
from fernstern.rules.maps.places import site_of
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.repairs.hazards import air_left, leaked
from fernstern.rules.starslayers.ships.hulls import hull_of
from fernstern.rules.starslayers.ships.values import why_no_jump
from fernstern.rules.starslayers.travel.routes import Route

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
            drive_status(vessel, campaign.clock),
            vessel.ready_at <= campaign.clock and not why_no_jump(vessel.ship),
            tuple(_alarms(vessel)),
        )
        for vessel in sorted(theirs, key=lambda vessel: vessel.id != campaign.party)
    )


def _alarms(vessel: Vessel) -> Iterator[Message]:
    if (hourly := leaked(vessel.ship, HOUR)) and vessel.fuel:
        yield msg("Leak: dry in {time:duration}", time=vessel.fuel * HOUR // hourly)
    if (air := air_left(vessel.ship)) is not None:
        yield msg("Air for {time:duration}", time=air) if air else msg("No air left")


def plan_card(campaign: Campaign, course: Course, language: str) -> PlanCard:
    """Of a course that is open to the players. Under way, there is no other route to choose."""
    map_, party = campaign.atlas.map(course.map), campaign.vessel(course.vessel or campaign.party)
    site = site_of(map_, course.target)
    known = site and not is_out_of_sight(campaign, course.map, site)
    target = site.name if site and known else str(course.target.hex)
    voyage = party.voyage if party.voyage and party.voyage.course.route == course.route else None
    others = () if party.voyage else (route for route in course.others if is_open(campaign, route))
    routes = tuple(
        RouteCard(
            route.hexes,
            route_title(map_, route),
            route.seconds,
            route.fuel,
            campaign.tariff.price_of(route.fuel),
            None if party.voyage else _fuel_left(campaign, party, course.map, route),
            chosen=route is course.route,
        )
        for route in sorted((course.route, *others), key=lambda route: (route.seconds, route.fuel))
    )
    card = place_card(campaign, course.map, site.id, language) if site else None
    if voyage is None or party.hidden:
        return PlanCard(target, routes, card)
    return PlanCard(target, routes, card, voyage_status(voyage, target), share_flown(voyage))


def _fuel_left(campaign: Campaign, party: Vessel, key: str, route: Route) -> int | None:
    """Where the route ends. What lies beyond, such as the way in from a rim, may be unknown to them."""
    place = party.position.place_on(key)
    if not campaign.is_with_players(party) or place is None or place.hex != route.start:
        return None
    return party.fuel - Trip(campaign, party, party.position, Position(route.end)).quote(route).fuel.worst


def happenings(campaign: Campaign) -> tuple[Happening, ...]:
    """The latest, in their order."""
    may_read, found = openness(campaign), list[Happening]()
    for entry in reversed(campaign.log):
        if entry.vessel == campaign.party and entry.kind in _MILESTONES and may_read(entry):
            found.append(Happening(_MILESTONES[entry.kind], entry.text, entry.clock, entry.seconds))
            if len(found) == _MOST_HAPPENINGS:
                break
    return tuple(reversed(found))
