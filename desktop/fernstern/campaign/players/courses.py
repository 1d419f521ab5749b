"""Which routes to a destination the players may be shown."""

from collections.abc import Callable, Sequence

from attrs import evolve

from fernstern.campaign.maps.fog import known_paths
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.players.knowledge import is_open
from fernstern.campaign.state import Campaign, Course, Vessel
from fernstern.rules.maps.model import PsiPath
from fernstern.rules.starslayers.travel.planner import Planner
from fernstern.rules.starslayers.travel.routes import Route, alternatives


def public_course(
    campaign: Campaign,
    vessel: Vessel,
    course: Course,
    choices: Sequence[Route],
    planner_along: Callable[[tuple[PsiPath, ...]], Planner],
) -> Course:
    """The course or, if that takes a hidden or fogged path, the fastest open to the players.

    It comes with up to two other open routes. `choices` are those that the ship knows, the fastest first.
    """
    if course.map == GALAXY and not campaign.is_partys(vessel):
        # A gap in the offer would betray the secret route that has beaten another.
        direct = planner_along(()).routes(course.target, most=1)
        choices = (*planner_along(known_paths(campaign)).routes(course.target), *direct)
    choices = tuple(dict.fromkeys(route for route in choices if is_open(campaign, route))) or choices
    route = course.route if is_open(campaign, course.route) else choices[0]
    return evolve(course, route=route, others=alternatives(route, choices), vessel=vessel.id)
