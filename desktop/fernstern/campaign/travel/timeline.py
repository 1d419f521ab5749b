"""What the clock will bring if the GM gives no further order. For the GM's eyes only."""

from collections.abc import Callable, Iterable, Iterator

from attrs import frozen

from fernstern.campaign.parts.deadlines import Deadline
from fernstern.campaign.state import Campaign, Phase, Vessel, Voyage
from fernstern.campaign.travel.clock import uses_air
from fernstern.rules.common.units import HOUR, divide_up
from fernstern.rules.maps.places import name_of
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.repairs.hazards import air_left, leaked


@frozen
class Upcoming:
    """`at` is a reading of the clock. The players don't know of what is `hidden`."""

    at: int
    text: Message
    hidden: bool = False
    alarming: bool = False
    deadline: Deadline | None = None


def _arrivals(campaign: Campaign) -> Iterator[Upcoming]:
    for vessel in campaign.vessels:
        if vessel.voyage:
            course = vessel.voyage.course
            place = name_of(campaign.atlas.map(course.map), course.target)
            text = msg("{ship} reaches {place}", ship=vessel.name, place=place)
            yield Upcoming(_arrival(campaign, vessel, vessel.voyage), text, vessel.hidden)


def _arrival(campaign: Campaign, vessel: Vessel, voyage: Voyage) -> int:
    end, rest = campaign.clock + voyage.left, voyage.course.route.part(voyage.done)
    if voyage.phase is Phase.COOLING:
        return end + rest.seconds
    if voyage.phase is Phase.COASTING and rest.has_jump:
        return max(end, vessel.ready_at) + rest.seconds - rest.legs[0].seconds
    return end


def _cooldowns(campaign: Campaign) -> Iterator[Upcoming]:
    for vessel in campaign.vessels:
        yield Upcoming(vessel.ready_at, msg("The drive of {ship} is ready", ship=vessel.name), vessel.hidden)


def _leaks(campaign: Campaign) -> Iterator[Upcoming]:
    for vessel in campaign.vessels:
        if hourly := leaked(vessel.ship, HOUR):
            dry = divide_up((leaked(vessel.ship, campaign.clock) + vessel.fuel) * HOUR, hourly)
            text = msg("The leak empties the tank of {ship}", ship=vessel.name)
            yield Upcoming(dry, text, vessel.hidden, alarming=True)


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


def timeline(campaign: Campaign) -> list[Upcoming]:
    """The nearest first."""
    entries = (entry for source in _SOURCES for entry in source(campaign) if entry.at > campaign.clock)
    return sorted(entries, key=lambda entry: entry.at)
