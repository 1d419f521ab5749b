"""What the players may see. Nothing gets in here unless it is named here."""

from typing import TYPE_CHECKING

from fernstern.campaign.maps.fog import fogged_on_paths
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.players.charts import chart_of, entry_hex_of, line_of, tokens_of, uses_secret_paths
from fernstern.campaign.players.knowledge import is_out_of_sight
from fernstern.campaign.players.scene import PlayerView, Scene
from fernstern.campaign.state import Campaign, Course
from fernstern.rules.dice.questions import Waiting
from fernstern.rules.maps.places import site_of
from fernstern.rules.messages import Message, msg

if TYPE_CHECKING:
    from fernstern.rules.fights.board import Board


def players_know(campaign: Campaign, key: str) -> bool:
    system = campaign.atlas.galaxy.by_id.get(key)
    return key == GALAXY or (system is not None and not is_out_of_sight(campaign, GALAXY, system))


def shown_course(campaign: Campaign) -> Course | None:
    """A course is withdrawn while its map or one of its paths is hidden or in the fog."""
    course = campaign.shown
    if course is None or not players_know(campaign, course.map):
        return None
    secret = uses_secret_paths(campaign.atlas.galaxy, course.route) or fogged_on_paths(campaign, course.route)
    return None if secret else course


def stage(campaign: Campaign) -> str:
    """The map on which the action is."""
    if course := shown_course(campaign):
        return course.map
    party = campaign.party_vessel
    move = None if party.hidden else party.last_move
    return move.map if move and players_know(campaign, move.map) else GALAXY


def players_view(
    campaign: Campaign, language: str, wanted: str | None = None, waiting: Waiting | None = None
) -> PlayerView:
    """The view of the `wanted` map, or of the stage if there is none or the players don't know it.

    `waiting` is the stop of a command that waits for dice.
    """
    key = wanted if wanted is not None and players_know(campaign, wanted) else stage(campaign)
    course = shown_course(campaign)
    course = course if course and course.map == key and course.route.legs else None
    party = campaign.party_vessel
    lit = None if party.hidden else entry_hex_of(party, key)
    scene = Scene(
        chart_of(campaign, key, language, secrets=False),
        tokens_of(campaign, (v for v in campaign.vessels if not v.hidden), key, secrets=False),
        line_of(course.route) if course else None,
        lit,
    )
    dice = party.last_move.dice if lit and party.last_move else ()
    caption = _caption(campaign, course) if course else None
    fuel = None if party.hidden else party.fuel
    return PlayerView(scene, campaign.clock, caption, dice, fuel, _board(campaign, waiting))


def _board(campaign: Campaign, waiting: Waiting | None) -> "Board | None":
    if campaign.fight is None and not (waiting and waiting.draft):
        return None
    from fernstern.campaign.players.fight import board_at_rest, setting_of, shown_state

    state = shown_state(campaign, waiting)
    # A roll that has nothing to do with the fight is no part of it.
    question = waiting.question if waiting and waiting.draft else None
    return board_at_rest(campaign.rules, state, setting_of(campaign, state), question) if state else None


def _caption(campaign: Campaign, course: Course) -> Message:
    site = site_of(campaign.atlas.map(course.map), course.target)
    known = site and not is_out_of_sight(campaign, course.map, site)
    return msg(
        "Course to {place}: {time:duration}, {fuel:fuel}",
        place=site.name if site and known else str(course.target.hex),
        time=course.route.seconds,
        fuel=course.route.fuel,
    )
