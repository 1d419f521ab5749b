"""Ships on an errand coming upon their quarry or the party. The clock stops there."""

from collections.abc import Iterator

from attrs import evolve

from fernstern.campaign.logbook.ledger import book
from fernstern.campaign.maps.destinations import in_words
from fernstern.campaign.parts.atlas import Atlas
from fernstern.campaign.parts.errands import Errand, Goal, Task
from fernstern.campaign.parts.log import LogKind, Topic
from fernstern.campaign.parts.stops import Reason, StopKind
from fernstern.campaign.state import Campaign, Phase, Vessel
from fernstern.campaign.travel import convoys
from fernstern.campaign.travel.errands import pursuit
from fernstern.campaign.travel.errands.steering import with_errand
from fernstern.campaign.travel.progress import steps_flown
from fernstern.rules.common.units import divide_up
from fernstern.rules.dice.questions import Asker
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.messages import Message, msg

_PARTED_BEYOND = 1
"""In RT. Ships that coast side by side enter each hex at different times, and have not parted for that."""


def place_name(atlas: Atlas, goal: Goal) -> Message:
    words = in_words(atlas, goal.map, goal.place)
    return words if isinstance(words, Message) else msg("{name}", name=words)


def distance(campaign: Campaign, one: Vessel, other: Vessel) -> int | None:
    """In RT, if both are in the normal space of one system or cluster."""
    here, there = one.position, other.position
    if (here.cluster, here.system) != (there.cluster, there.system):
        return None
    if here.arriving or there.arriving or convoys.is_jumping(one) or convoys.is_jumping(other):
        return None
    if here.system is None or here.hex is None or there.hex is None:
        return 0
    return campaign.atlas.system_map(here.system).grid.layout.distance(here.hex, there.hex)


def _step_ahead(campaign: Campaign, vessel: Vessel, count: int = 1) -> tuple[int, Hex] | None:
    """When a coasting ship will be so many hexes on, or at the end of its coast, and where that is."""
    voyage = vessel.voyage
    if voyage is None or voyage.phase is not Phase.COASTING:
        return None
    coast = voyage.course.route.part(voyage.done).legs[0]
    step = min(steps_flown(voyage) - voyage.done + count, coast.steps)
    began = campaign.clock + voyage.left - coast.seconds
    return began + divide_up(step * coast.seconds, coast.steps), coast.hexes[step]


def next_approach(campaign: Campaign, one: Vessel, other: Vessel, reach: int) -> int | None:
    """The first time at which coasting could bring two ships within `reach` of each other, or out of it."""
    apart = distance(campaign, one, other)
    if apart is None:
        return None
    # One of the two has to cover half the gap.
    count = max(divide_up(apart - reach, 2), 1)
    steps = (_step_ahead(campaign, each, count) for each in (one, other))
    return min((step[0] for step in steps if step), default=None)


def _pass_head_on(campaign: Campaign, one: Vessel, other: Vessel) -> bool:
    """They are about to swap hexes, so they will never share one."""
    ours, theirs = _step_ahead(campaign, one), _step_ahead(campaign, other)
    return bool(ours and ours[1] == other.position.hex and theirs == (ours[0], one.position.hex))


def sought_by(campaign: Campaign, vessel: Vessel) -> list[Vessel]:
    """Those that it is worth stopping for: its quarry and, for a stranger, the party's ships."""
    wanted = vessel.errand.quarry if vessel.errand else None
    along = {each.id for each in convoys.together(campaign, vessel)}
    return [
        other
        for other in campaign.vessels
        if (other.id == wanted or (other.owned and not vessel.owned)) and other.id not in along
    ]


def company(campaign: Campaign, vessel: Vessel) -> tuple[str, ...]:
    """The ships that it meets now, or has met and not yet parted from."""
    return _company(campaign, vessel, sought_by(campaign, vessel))


def _company(campaign: Campaign, vessel: Vessel, sought: list[Vessel]) -> tuple[str, ...]:
    met, found = vessel.errand.met if vessel.errand else (), []
    for other in sought:
        apart = distance(campaign, vessel, other)
        if apart is None or apart > _PARTED_BEYOND:
            continue
        if apart == 0 or other.id in met or _pass_head_on(campaign, vessel, other):
            found.append(other.id)
    return tuple(found)


def _seekers(campaign: Campaign) -> Iterator[tuple[Vessel, Errand, list[Vessel]]]:
    """The ships on an errand that may meet or part from another, each with those that it seeks."""
    partys = {vessel.position.cluster for vessel in campaign.vessels if vessel.owned}
    for vessel in campaign.vessels:
        errand = vessel.errand
        if errand and (errand.quarry or errand.met or vessel.position.cluster in partys):
            yield vessel, errand, sought_by(campaign, vessel)


def next_due(campaign: Campaign) -> int | None:
    times: list[int | None] = []
    for vessel, errand, sought in _seekers(campaign):
        if _company(campaign, vessel, sought) != errand.met:
            return campaign.clock
        times += (next_approach(campaign, vessel, other, 1) for other in sought)
    return min((time for time in times if time is not None), default=None)


def happen(campaign: Campaign, ask: Asker) -> Campaign:
    for vessel, errand, sought in _seekers(campaign):
        if (met := _company(campaign, vessel, sought)) == errand.met:
            continue
        newly = [campaign.vessel(id_) for id_ in met if id_ not in errand.met]
        if errand.task is Task.HEAD_OFF and errand.quarry in met:
            # Having caught its quarry, it stays with it.
            errand = evolve(errand, task=Task.FOLLOW, aim=None)
        campaign = with_errand(campaign, vessel.id, evolve(errand, met=met))
        campaign = _met(campaign, vessel, newly) if newly else campaign
    return campaign


def _met(campaign: Campaign, vessel: Vessel, others: list[Vessel]) -> Campaign:
    ships = [each for one in (vessel, *others) for each in convoys.together(campaign, one)]
    text = msg(
        "{pursuer} meets {others} at {place}",
        pursuer=vessel.name,
        others=tuple(other.name for other in others),
        place=place_name(campaign.atlas, pursuit.goal_at(others[0].position)),
    )
    campaign = book(
        campaign, Topic.TRAVEL, text, vessel.id, kind=LogKind.MEETING, target=others[0].id, private=True
    )
    kind = StopKind.ARRIVAL if all(each.owned for each in ships) else StopKind.MEETING
    return campaign.stopped(kind, text, *(dict.fromkeys(each.id for each in ships)))


def ships_of(campaign: Campaign, meeting: Reason) -> list[Vessel]:
    """The ships of a meeting, and those that came upon any of them at the same moment."""
    reasons = campaign.stop.reasons if campaign.stop else ()
    ids = {
        id_
        for each in (meeting, *reasons)
        if (each.kind, each.clock) == (meeting.kind, meeting.clock)
        and set(each.vessels) & set(meeting.vessels)
        for id_ in each.vessels
    }
    return [vessel for vessel in campaign.vessels if vessel.id in ids]
