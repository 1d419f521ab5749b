"""Ships that follow another, head it off or keep a course. The clock sets them off, leg after leg."""

from collections.abc import Collection

from attrs import evolve

from fernstern.campaign.logbook.ledger import book
from fernstern.campaign.parts.errands import Errand, Goal, Task
from fernstern.campaign.parts.log import Topic
from fernstern.campaign.state import Campaign, Course, Vessel
from fernstern.campaign.travel import convoys, voyages
from fernstern.campaign.travel.errands import pursuit
from fernstern.rules.dice.questions import Asker
from fernstern.rules.messages import Message, msg


def with_errand(campaign: Campaign, id_: str, errand: Errand | None) -> Campaign:
    return campaign.with_vessel(evolve(campaign.vessel(id_), errand=errand))


def heads_off(vessel: Vessel, ids: Collection[str]) -> bool:
    errand = vessel.errand
    return errand is not None and errand.task is Task.HEAD_OFF and errand.quarry in ids


def called_off(campaign: Campaign, id_: str) -> Campaign:
    """A convoy has one errand at most, and none once the GM flies it by hand."""
    for each in convoys.together(campaign, campaign.vessel(id_)):
        campaign = with_errand(campaign, each.id, None) if each.errand else campaign
    return campaign


def _is_done_with_a_leg(campaign: Campaign, vessel: Vessel) -> bool:
    if vessel.errand is None or not vessel.errand.goals or convoys.is_jumping(vessel):
        return False
    goal = pursuit.as_mapped(campaign.atlas, vessel.errand.goals[0])
    return goal is None or pursuit.has_reached(campaign.atlas, vessel, goal)


def _new_goal(campaign: Campaign, vessel: Vessel) -> Goal | None:
    """The goal for which the ship has to plan a flight now, if any."""
    errand = vessel.errand
    if errand is None or convoys.is_jumping(vessel) or vessel.position.arriving:
        return None
    goal = pursuit.goal_of(campaign, vessel)
    if goal is None or goal != errand.aim:
        return goal
    if vessel.voyage or errand.hindrance or pursuit.has_reached(campaign.atlas, vessel, goal):
        return None
    return None if pursuit.lies_in_wait(campaign, vessel) else goal


def _is_due(campaign: Campaign, vessel: Vessel) -> bool:
    """A ship for which the clock has just stopped stays where it is until the clock goes on."""
    if campaign.stop and any(
        vessel.id in reason.vessels and reason.clock == campaign.clock for reason in campaign.stop.reasons
    ):
        return False
    return _is_done_with_a_leg(campaign, vessel) or _new_goal(campaign, vessel) is not None


def next_due(campaign: Campaign) -> int | None:
    """Now or never: a goal changes only when something else has happened."""
    waiting = any(_is_due(campaign, vessel) for vessel in campaign.vessels if vessel.errand)
    return campaign.clock if waiting else None


def happen(campaign: Campaign, ask: Asker) -> Campaign:
    for vessel in campaign.vessels:
        if vessel.errand and _is_due(campaign, vessel):
            campaign = steered(campaign, vessel.id)
    return campaign


def steered(campaign: Campaign, id_: str) -> Campaign:
    """The campaign, with the ship on the flight that its errand calls for."""
    while _is_done_with_a_leg(campaign, vessel := campaign.vessel(id_)) and vessel.errand:
        rest = evolve(vessel.errand, goals=vessel.errand.goals[1:], aim=None, hindrance=None)
        campaign = with_errand(campaign, id_, rest)
    goal = _new_goal(campaign, vessel)
    if goal is None or vessel.errand is None:
        return campaign
    errand = evolve(vessel.errand, aim=goal, hindrance=None)
    cut = pursuit.interception(campaign, vessel, goal)
    if cut is None and pursuit.has_reached(campaign.atlas, vessel, goal):
        return with_errand(campaign, id_, errand)
    course = cut or pursuit.course_to(campaign, vessel, goal)
    if isinstance(course, Course):
        return _on_course(with_errand(campaign, id_, errand), vessel, course)
    text = msg("The errand is held up. {reason}", reason=course)
    campaign = with_errand(campaign, id_, evolve(errand, hindrance=course))
    return book(campaign, Topic.TRAVEL, text, id_, private=True)


def _on_course(campaign: Campaign, vessel: Vessel, course: Course) -> Campaign:
    if vessel.voyage is None and not course.route.legs and pursuit.lies_in_wait(campaign, vessel):
        return campaign
    return voyages.set_off(campaign, vessel.id, course)


def status(campaign: Campaign, vessel: Vessel) -> Message | None:
    errand, quarry = vessel.errand, pursuit.quarry_of(campaign, vessel)
    if errand is None:
        return None
    if errand.task is Task.COURSE:
        return msg("Keeps its course:") if errand.goals else msg("Waits at the end of its course.")
    if quarry is None:
        return msg("The ship that it was after is gone.")
    if errand.task is Task.FOLLOW:
        return msg("Follows {ship}.", ship=quarry.name)
    return msg("Heads off {ship}.", ship=quarry.name)
