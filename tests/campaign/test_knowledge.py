"""What the party plans by, and what does not teach the players anything."""

from attrs import evolve

from fernstern.campaign import play
from fernstern.campaign.commands.fleet.ships import DuplicateShip, HideShip, RemoveShip, SetOwned
from fernstern.campaign.commands.maps.edits.sites import AnnotateSite, ChangeBody
from fernstern.campaign.commands.maps.hiding import SetHidden
from fernstern.campaign.commands.port.services import SetPort
from fernstern.campaign.commands.travel.convoys import TakeAlong
from fernstern.campaign.commands.travel.flights import PlaceShip
from fernstern.campaign.commands.travel.planning import SetPlan, ShowCourse
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.players.knowledge import as_known_to, uncharted
from fernstern.campaign.players.view import players_view
from fernstern.campaign.state import Plan
from fernstern.campaign.travel.known_ways import paths_known_to
from fernstern.rules.maps.areas import Area
from fernstern.rules.maps.places import find_place
from fernstern.rules.messages import msg
from fernstern.rules.starslayers.travel.planner import Planner
from tests.campaign.playing import ATLAS, begin, flight, fly

INTERSPACE = next(path for path in ATLAS.galaxy.paths if path.name == "Interspace")
FENDER = ATLAS.system_map("Fender")
MERNOK = find_place(FENDER, "Mernok")


def after(*commands, campaign=None):
    """With a hidden second ship."""
    campaign = campaign or play.run(begin(), DuplicateShip("1"))
    for command in commands:
        campaign = play.run(campaign, command)
    return campaign


def test_one_ships_arrival_leaves_the_plan_of_another():
    plan = Plan(target=find_place(ATLAS.galaxy, "Fender"))
    campaign = after(*(SetPlan(GALAXY, plan, msg("Choose a destination"), id_) for id_ in "12"))
    campaign = fly(campaign, "8,13", vessel="2")
    assert [vessel.plan(GALAXY) for vessel in campaign.vessels] == [plan, Plan()]


def test_only_hidden_strangers_know_a_hidden_path():
    campaign = after(SetHidden(GALAXY, INTERSPACE.id, "", hidden=True, path=True))
    for vessel, knows in zip(campaign.vessels, (False, True), strict=True):
        assert (INTERSPACE.id in [path.id for path in paths_known_to(campaign, vessel)]) == knows
        assert as_known_to(campaign, vessel).atlas.galaxy.paths == paths_known_to(campaign, vessel)


def test_under_the_fog_the_party_knows_the_clear_stretch_and_no_stop_beyond():
    campaign = evolve(begin(), fog=True, explored=Area.of(INTERSPACE.hexes[1:4]))
    galaxy = as_known_to(campaign, campaign.party_vessel).atlas.galaxy
    assert [path.hexes for path in galaxy.paths] == [INTERSPACE.hexes[1:4]]
    assert [system.name for system in galaxy.systems if not system.hidden] == ["Serenissima"]


def test_a_starport_that_comes_or_goes_leaves_the_players_chart_alone():
    body, before = FENDER.by_id[MERNOK.site], uncharted(begin(), "Fender")
    assert body.id in before
    for building in (SetPort("Fender", body.id, True), ChangeBody("Fender", body.id, body.look, False, True)):
        assert uncharted(after(building), "Fender") == before
    mapped = evolve(FENDER, bodies=tuple(evolve(each, port=each is body) for each in FENDER.bodies))
    campaign = evolve(begin(), atlas=ATLAS.with_map("Fender", mapped))
    assert body.id not in uncharted(after(SetPort("Fender", body.id, False), campaign=campaign), "Fender")


def test_a_ship_of_the_party_charts_what_it_visits_unless_it_is_hidden():
    visit = PlaceShip("2", "Fender", MERNOK)
    assert MERNOK.site in uncharted(after(SetOwned("2", True), visit), "Fender")
    assert MERNOK.site not in uncharted(after(SetOwned("2", True), HideShip("2", False), visit), "Fender")


def test_a_shown_course_goes_with_its_own_ship():
    campaign = after(HideShip("2", False))
    course = evolve(flight(campaign, "8,13", vessel="2").course, vessel="2")
    campaign = after(ShowCourse(course), campaign=campaign)
    assert players_view(campaign, "en").plan.routes[0].left is None
    assert players_view(fly(campaign, "7,12"), "en").plan is not None
    for going in (HideShip("2", True), RemoveShip("2"), flight(campaign, "8,13", vessel="2")):
        assert players_view(after(going, campaign=campaign), "en").plan is None


def test_editing_a_hidden_place_leaves_the_compared_routes_on_the_table():
    course = flight(begin(), "Fender").course
    direct = Planner(ATLAS.galaxy, begin().tariff, find_place(ATLAS.galaxy, "Serenissima")).routes(
        course.target
    )
    campaign = after(ShowCourse(evolve(course, others=direct)))
    assert len(players_view(campaign, "en").plan.routes) == 2
    edited = after(AnnotateSite(GALAXY, "Skarn", "The lair"), campaign=campaign)
    assert players_view(edited, "en") == players_view(campaign, "en")


def test_the_table_drops_a_shown_route_when_the_ship_sets_off_on_another():
    shown = flight(begin(), "Fender").course
    campaign = after(ShowCourse(shown))
    elsewhere = after(evolve(flight(campaign, "Tarnara"), to_the_end=False), campaign=campaign)
    assert players_view(elsewhere, "en").plan.target == "Tarnara"
    pirate = after(evolve(flight(campaign, "Tarnara", vessel="2"), to_the_end=False), campaign=campaign)
    assert players_view(pirate, "en") == players_view(campaign, "en")


def test_a_stranger_in_plain_sight_keeps_off_hidden_paths_and_as_an_escort_out_of_the_fog():
    campaign = after(SetHidden(GALAXY, INTERSPACE.id, "", hidden=True, path=True), HideShip("2", False))
    campaign = evolve(campaign, fog=True)
    names = {path.name for path in paths_known_to(campaign, campaign.vessel("2"))}
    assert ("Interspace" in names, "Duranische Schneise" in names) == (False, True)
    escorting = after(TakeAlong("2", ("1",)), campaign=campaign)
    assert paths_known_to(escorting, escorting.vessel("2")) == ()
