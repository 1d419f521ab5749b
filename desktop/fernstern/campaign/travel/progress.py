"""How far a ship has got on its voyage, and what is left of it."""

from fernstern.campaign.state import Campaign, Course, Headway, Phase, Vessel, Voyage
from fernstern.campaign.travel import convoys
from fernstern.rules.starslayers.travel.routes import Route
from fernstern.rules.starslayers.travel.tariff import Mode


def steps_flown(voyage: Voyage) -> int:
    """Only in normal space is a ship anywhere in between."""
    if voyage.phase is not Phase.COASTING:
        return voyage.done
    route = voyage.course.route
    leg = (route.part(voyage.done) if voyage.done else route).legs[0]
    return voyage.done + leg.steps * (leg.seconds - voyage.left) // leg.seconds


def share_flown(voyage: Voyage) -> float:
    """The share of the route's time that has passed, from 0 to 1."""
    route = voyage.course.route
    rest = route.part(voyage.done)
    if voyage.phase is Phase.COOLING:
        return 1 - rest.seconds / max(route.seconds, 1)
    later = rest.seconds - rest.legs[0].seconds if voyage.phase is Phase.COASTING else 0
    return 1 - (voyage.left + later) / max(route.seconds, 1)


def steps_shown(voyage: Voyage) -> int:
    """How far along its route a jumping ship is drawn: past the first hex, and short of the last."""
    rest = voyage.course.route.part(voyage.done)
    spent, steps = rest.seconds - voyage.left, 0
    for leg in rest.legs:
        steps += min(max(leg.steps * spent // max(leg.seconds, 1), 0), leg.steps)
        spent -= leg.seconds
    return voyage.done + min(max(steps, 1), len(rest.hexes) - 2)


def rest_of(voyage: Voyage) -> Route:
    """From the last hex that the ship has reached."""
    return voyage.course.route.part(steps_flown(voyage))


def is_flying(vessel: Vessel, course: Course) -> bool:
    """Whether that is the ship's voyage, or what was left of it at some time."""
    voyage = vessel.voyage
    if voyage is None or (voyage.course.map, voyage.course.target) != (course.map, course.target):
        return False
    whole = voyage.course.route
    behind = len(whole.hexes) - len(course.route.hexes)
    return 0 <= behind <= steps_flown(voyage) and course.route == whole.part(behind)


def headway_of(vessel: Vessel) -> Headway | None:
    """What it has made good of the step that it is taking, or was taking when it stopped."""
    voyage, kept = vessel.voyage, vessel.headway
    if voyage is None:
        return kept if kept and kept.start == vessel.position else None
    if voyage.phase is not Phase.COASTING or not voyage.left:
        return None
    leg = rest_of(voyage).legs[0]
    return (
        Headway(vessel.position, leg.hexes[1], leg.seconds - voyage.left)
        if leg.seconds > voyage.left
        else None
    )


def head_start(campaign: Campaign, vessel: Vessel, route: Route) -> int:
    """The headway that counts for a new route: one that coasts on that way, or to somewhere ahead."""
    system = vessel.position.system
    if system is None or not route.legs or route.legs[0].mode is not Mode.NORMAL_SPACE:
        return 0
    first, distance = route.legs[0], campaign.atlas.system_map(system).grid.layout.distance
    seconds = first.seconds // first.steps - 1
    for headway in map(headway_of, convoys.together(campaign, vessel)):
        if headway is None:
            return 0
        ahead = distance(headway.towards, route.end) < distance(route.start, route.end)
        seconds = min(seconds, headway.seconds if ahead or headway.towards == first.hexes[1] else 0)
    return seconds
