"""What the players may see. Nothing gets in here unless it is named here."""

from typing import TYPE_CHECKING

from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.players.cards import MemberCard, PlaceCard
from fernstern.campaign.players.charts import chart_of, course_line, entry_hex_of, tokens_of
from fernstern.campaign.players.deadlines import countdowns
from fernstern.campaign.players.journey import (
    happenings,
    plan_card,
    public_totals,
    secret_flight_card,
    ship_cards,
)
from fernstern.campaign.players.knowledge import is_open, is_out_of_sight, players_know
from fernstern.campaign.players.places import place_card
from fernstern.campaign.players.scene import PlayerView, Scene
from fernstern.campaign.players.shown_handout import as_shown
from fernstern.campaign.state import Campaign, Course
from fernstern.rules.dice.questions import Waiting
from fernstern.rules.maps.places import site_of

if TYPE_CHECKING:
    from fernstern.rules.fights.board import Board


def shown_course(campaign: Campaign) -> Course | None:
    """The one that the GM shows, or else the party's flight. None while its ship, map or a path is secret."""
    vessel, course = campaign.shown_vessel, campaign.shown
    if vessel is None or vessel.hidden:
        vessel = campaign.party_vessel
        course = vessel.voyage.course if vessel.voyage and not vessel.hidden else _open_journey(campaign)
    known = course and players_know(campaign, course.map) and is_open(campaign, course.route)
    return course if known else None


def _open_journey(campaign: Campaign) -> Course | None:
    journey = campaign.journey
    if journey is None or not (site := site_of(campaign.atlas.map(journey.map), journey.target)):
        return journey
    return None if is_out_of_sight(campaign, journey.map, site) else journey


def stage(campaign: Campaign) -> str:
    """The map on which the action is."""
    if course := shown_course(campaign):
        return course.map
    party = campaign.party_vessel
    move = None if party.hidden else party.last_move
    return move.map if move and players_know(campaign, move.map) else GALAXY


def players_view(
    campaign: Campaign,
    language: str,
    wanted: str | None = None,
    waiting: Waiting | None = None,
    place: tuple[str, str] | None = None,
) -> PlayerView:
    """The view of the `wanted` map, or of the stage if there is none or the players don't know it.

    `waiting` is the stop of a command that waits for dice. `place` is the map and the id of a place whose
    card is wanted. By itself, the table has the card of where the party is, unless it has a course.
    """
    key = wanted if wanted is not None and players_know(campaign, wanted) else stage(campaign)
    course = shown_course(campaign)
    course = course if course and course.map == key and course.route.legs else None
    party = campaign.party_vessel
    lit = None if party.hidden else entry_hex_of(party, key)
    scene = Scene(
        chart_of(campaign, key, language, secrets=False),
        tokens_of(campaign, (v for v in campaign.vessels if not v.hidden), key, secrets=False),
        course_line(course, public_totals(campaign, course)) if course else None,
        lit,
    )
    dice = party.last_move.dice if lit and party.last_move else ()
    plan = plan_card(campaign, course, language) if course else secret_flight_card(campaign, key, language)
    return PlayerView(
        scene,
        campaign.clock,
        campaign.credits,
        () if campaign.roster else ship_cards(campaign),
        dice,
        plan,
        _card(campaign, language, place, here=plan is None),
        happenings(campaign),
        _board(campaign, waiting),
        as_shown(campaign.handout(campaign.shown_handout)),
        countdowns=countdowns(campaign),
        members=_members(campaign),
    )


def _members(campaign: Campaign) -> tuple[MemberCard, ...]:
    if campaign.roster is None:
        return ()
    from fernstern.campaign.players.roster import member_cards

    return member_cards(campaign)


def _card(
    campaign: Campaign, language: str, place: tuple[str, str] | None, *, here: bool
) -> PlaceCard | None:
    party, places = campaign.party_vessel, [place] if place else []
    if here and not party.hidden and (system := party.position.system):
        places += [(system, party.position.body or ""), (GALAXY, system)]
    return next(filter(None, (place_card(campaign, key, id_, language) for key, id_ in places)), None)


def _board(campaign: Campaign, waiting: Waiting | None) -> "Board | None":
    if campaign.fight is None and not (waiting and waiting.draft):
        return None
    from fernstern.campaign.players.fight import board_at_rest, setting_of, shown_state

    state = shown_state(campaign, waiting)
    # A roll that has nothing to do with the fight is no part of it.
    question = waiting.question if waiting and waiting.draft else None
    return board_at_rest(campaign.rules, state, setting_of(campaign, state), question) if state else None
