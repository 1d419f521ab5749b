"""The list of all that comes next, in the order of the clock. For the GM's eyes only."""

from collections.abc import Callable, Iterable, Iterator

from attrs import frozen

from fernstern.campaign.maps.destinations import in_words
from fernstern.campaign.parts.deadlines import Deadline
from fernstern.campaign.state import Campaign, Phase, Vessel
from fernstern.campaign.travel.convoys import ready_at
from fernstern.campaign.travel.lookahead.prospects import Prospect
from fernstern.campaign.travel.upkeep import uses_air
from fernstern.rules.common.units import HOUR, divide_up
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.repairs.hazards import air_left, leaked
from fernstern.rules.starslayers.travel.routes import Route


@frozen
class Upcoming:
    """`at` is a reading of the clock. The players don't know of what is `hidden`.

    The end of a `journey` comes by going on, and not by waiting.
    """

    at: int
    text: Message
    hidden: bool = False
    alarming: bool = False
    deadline: Deadline | None = None
    journey: bool = False


def _arrivals(campaign: Campaign) -> Iterator[Upcoming]:
    if journey := campaign.journey:
        text = msg("The party reaches {place}", place=in_words(campaign.atlas, journey.map, journey.target))
        yield Upcoming(campaign.clock + journey.seconds, text, journey=True)
    for vessel in campaign.vessels:
        if vessel.voyage:
            course = vessel.voyage.course
            place = in_words(campaign.atlas, course.map, course.target)
            text = msg("{ship} reaches {place}", ship=vessel.name, place=place)
            ahead = _jump_ahead(campaign, vessel)
            at = ahead[0] + ahead[1].seconds if ahead else campaign.clock + vessel.voyage.left
            yield Upcoming(at, text, vessel.hidden)


def _jump_ahead(campaign: Campaign, vessel: Vessel) -> tuple[int, Route] | None:
    """When a jump that is still to be paid for begins, and its route."""
    voyage = vessel.voyage
    if voyage is None or voyage.phase is Phase.JUMPING:
        return None
    rest = voyage.course.route.part(voyage.done)
    jump = rest.part(rest.legs[0].steps) if voyage.phase is Phase.COASTING else rest
    return (max(campaign.clock + voyage.left, ready_at(campaign, vessel)), jump) if jump.legs else None


def _dry_at(campaign: Campaign, vessel: Vessel) -> int:
    def after_losing(fuel: int) -> int:
        return divide_up((leaked(vessel.ship, campaign.clock) + fuel) * HOUR, leaked(vessel.ship, HOUR))

    if ahead := _jump_ahead(campaign, vessel):
        start, jump = ahead
        if (sooner := after_losing(vessel.fuel - jump.fuel)) >= start:
            return sooner
    return after_losing(vessel.fuel)


def _cooldowns(campaign: Campaign) -> Iterator[Upcoming]:
    for vessel in campaign.vessels:
        yield Upcoming(vessel.ready_at, msg("The drive of {ship} is ready", ship=vessel.name), vessel.hidden)


def _leaks(campaign: Campaign) -> Iterator[Upcoming]:
    for vessel in campaign.vessels:
        if vessel.fuel and leaked(vessel.ship, HOUR):
            text = msg("The leak empties the tank of {ship}", ship=vessel.name)
            yield Upcoming(_dry_at(campaign, vessel), text, vessel.hidden, alarming=True)


def _air(campaign: Campaign) -> Iterator[Upcoming]:
    for vessel in campaign.vessels:
        if uses_air(vessel) and (air := air_left(vessel.ship)):
            text = msg("The air aboard {ship} runs out", ship=vessel.name)
            yield Upcoming(campaign.clock + air, text, vessel.hidden, alarming=True)


def _deadlines(campaign: Campaign) -> Iterator[Upcoming]:
    for each in campaign.deadlines:
        if each.is_open:
            yield Upcoming(each.due, Message("{note}", {"note": each.text}), each.hidden, deadline=each)


_SOURCES: tuple[Callable[[Campaign], Iterable[Upcoming]], ...] = (
    _arrivals,
    _cooldowns,
    _leaks,
    _air,
    _deadlines,
)


def timeline(campaign: Campaign, meetings: Iterable[Prospect] = ()) -> list[Upcoming]:
    """The nearest first. The `meetings` take long to work out, so a window hands them in when it has them."""
    ahead = [Upcoming(each.at, each.text, each.hidden, alarming=True) for each in meetings]
    entries = (entry for source in _SOURCES for entry in source(campaign) if entry.at > campaign.clock)
    return sorted(
        (*entries, *(each for each in ahead if each.at > campaign.clock)), key=lambda entry: entry.at
    )
