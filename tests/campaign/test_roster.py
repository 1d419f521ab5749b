"""Campaigns under the further rule systems: what lasts, what it costs, and what the players learn."""

from contextlib import suppress
from random import Random

import pytest
from attrs import evolve

from fernstern.campaign import play
from fernstern.campaign.commands.deadlines import AddDeadline
from fernstern.campaign.commands.fights.encounters import PutEncounter
from fernstern.campaign.commands.fights.ending import EndFight
from fernstern.campaign.commands.fights.orders import GiveOrder, StartFight
from fernstern.campaign.commands.maps.edits.sites import DeleteSite
from fernstern.campaign.commands.maps.fog import SetFog
from fernstern.campaign.commands.maps.hiding import SetHidden
from fernstern.campaign.commands.roster.members import AddMember, Adopt, PutMember, RemoveMember
from fernstern.campaign.commands.roster.upkeep import Buy, BuyAll, DoChore
from fernstern.campaign.commands.travel.flights import DismissStop, GoOn, PlaceShip, Wait
from fernstern.campaign.commands.travel.journeys import Travel
from fernstern.campaign.maps.fog import fogged
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.parts.deadlines import Deadline, DeadlineState
from fernstern.campaign.parts.rule_systems import KIT_SYSTEMS, mechanics_of
from fernstern.campaign.players.knowledge import uncharted
from fernstern.campaign.players.log import players_log
from fernstern.campaign.players.view import players_view
from fernstern.campaign.state import Course, Terms
from fernstern.campaign.travel.clock import can_go_on
from fernstern.campaign.travel.lookahead.timeline import timeline
from fernstern.language import render
from fernstern.language.log_export import as_markdown
from fernstern.rules.common.units import HOUR, MINUTE
from fernstern.rules.d6.components import Component
from fernstern.rules.d6.repairs import PatchHull, Repair
from fernstern.rules.fights.lineup import with_unit
from fernstern.rules.fights.state import Fate
from fernstern.rules.fights.temperaments import Temperament
from fernstern.rules.maps.places import Destination, Place, place_of
from fernstern.rules.messages import BadInput, Refusal, msg
from fernstern.rules.skirmish import upkeep
from fernstern.rules.skirmish.lasting import as_new
from fernstern.rules.skirmish.orders import Enlist, NewRound, PutScene, PutSheet, PutUnit, Reorder
from fernstern.rules.skirmish.play import suggestion
from fernstern.rules.skirmish.roster import Role, recruit
from fernstern.rules.skirmish.state import SkirmishEncounter
from fernstern.rules.spacewar.voyage import Land, PlotCourse
from fernstern.rules.starslayers.travel.planner import Planner
from fernstern.rules.starslayers.travel.routes import Route
from fernstern.storage.fights.armoury import armoury
from fernstern.storage.new_campaigns import Setup
from fernstern.storage.saves.format import Encoder, parse_campaign
from tests.campaign.playing import flight, gone_on
from tests.cli.running import answer, complaint
from tests.rules.skirmish.staging import SIDES, altered


def begun(system, money=5000):
    return Setup(system, money=money).campaign(seed=1)


def run(campaign, *commands):
    for command in commands:
        campaign = play.run(campaign, command)
        while campaign.pending:
            campaign = play.answer(campaign)
    return campaign


def answered(campaign, command, *answers):
    campaign = play.run(campaign, command)
    for faces in answers:
        campaign = play.answer(campaign, faces)
    assert campaign.pending is None
    return campaign


def hero(campaign):
    return campaign.roster.members[0]


def worn(campaign, **changes):
    return run(campaign, PutMember(evolve(hero(campaign), sheet=evolve(hero(campaign).sheet, **changes))))


def owed(campaign):
    return upkeep.owed_by_the_party(mechanics_of(campaign.system), campaign.roster)


def duel(campaign):
    """The first on the roster against a copy."""
    encounter = SkirmishEncounter(rules=campaign.system, sides=SIDES, scene=campaign.roster.scene)
    for side in SIDES[:2]:
        encounter = with_unit(
            encounter, recruit(mechanics_of(campaign.system), encounter, hero(campaign), side.id)
        )
    return encounter


def reopened(campaign):
    return parse_campaign(None, Encoder().encode(campaign))


@pytest.mark.parametrize("system", KIT_SYSTEMS)
def test_what_real_fights_leave_behind_can_be_paid_off(system):
    campaign, mechanics, bills = begun(system, 10**6), mechanics_of(system), []
    whole = hero(campaign)
    for _ in range(3):
        campaign = run(
            campaign,
            PutMember(whole),
            StartFight(duel(evolve(campaign, roster=campaign.roster.with_member(whole)))),
        )
        while not (state := campaign.fight.state).decided and state.round < 4:
            campaign = run(campaign, GiveOrder(suggestion(mechanics, state)))
        campaign = run(campaign, EndFight())
        assert (
            mechanics.look(hero(campaign).unit, state.scene).gauges[-1]
            == (mechanics.look(state.units[0], state.scene).gauges[-1])
        )
        bill, before = owed(campaign), campaign.credits
        with suppress(Refusal):
            campaign = run(campaign, BuyAll("1"))
        while system == "d6" and owed(campaign):
            campaign = run(campaign, DoChore(upkeep.chores(mechanics, campaign.roster, hero(campaign))[0]))
        assert (owed(campaign), before - campaign.credits >= bill) == (0, True)
        bills.append(bill)
    assert any(bills)
    assert sum(line.credits for line in campaign.log) == campaign.credits
    assert sum(line.seconds for line in campaign.log) == campaign.clock
    assert reopened(campaign) == campaign


@pytest.mark.parametrize("system", KIT_SYSTEMS)
def test_any_sheet_is_served_or_refused(system):
    campaign, mechanics, rng = begun(system, 10**9), mechanics_of(system), Random(1)
    for _ in range(40):
        member = hero(campaign)
        services = upkeep.services(mechanics, campaign.roster, member)
        commands = [Buy("1", place, each.name) for place, each in enumerate(services)]
        commands += map(DoChore, upkeep.chores(mechanics, campaign.roster, member))
        changed = PutMember(evolve(member, sheet=altered(rng, member.sheet)))
        with suppress(Refusal):
            campaign = run(campaign, rng.choice([*commands, *[changed] * (len(commands) + 1)]))
    assert reopened(campaign) == campaign


def test_a_failed_d6_repair_costs_only_time_again():
    campaign = begun("d6")
    ship, row = hero(campaign).sheet, campaign.roster.scene.table.sensors
    campaign = worn(campaign, lost=5, degrees=evolve(ship.degrees, sensors=2))
    assert owed(campaign) == 500 + row.cost
    repair = DoChore(Repair(unit="1", component=Component.SENSORS))
    waiting = play.run(campaign, repair)
    assert (reopened(waiting), players_view(waiting, "en", None, play.waiting(waiting)).board) == (
        waiting,
        None,
    )
    campaign = answered(campaign, repair, (1,) * 6)
    assert (campaign.credits, campaign.clock, owed(campaign)) == (5000 - row.cost, 16 * HOUR, 500)
    campaign = answered(campaign, repair, (6,) * 6)
    assert (campaign.credits, campaign.clock) == (5000 - row.cost, 32 * HOUR)
    assert hero(campaign).sheet.degrees.sensors == 0


def test_a_repair_after_the_last_shot_is_booked_with_the_fight():
    campaign = worn(begun("d6"), lost=5)
    encounter = duel(campaign)
    tables = evolve(encounter.scene, per_band=7)
    orders = (PutUnit("2", fate=Fate.ESCAPED), PatchHull(unit="1"), PutScene(tables))
    campaign = run(campaign, StartFight(encounter), *map(GiveOrder, orders), EndFight())
    assert (campaign.credits, owed(campaign), campaign.roster.scene.per_band) == (4500, 0, 7)


def test_astrogation_and_landing_need_no_fight():
    campaign = worn(begun("spacewar"), hyperdrive=True, shields=0)
    campaign = answered(campaign, DoChore(PlotCourse(unit="1")), (12,), (20,))
    assert (hero(campaign).sheet.course, campaign.clock) == (True, 10 * MINUTE)
    campaign = answered(campaign, DoChore(Land(unit="1")), (30,), (1,), (4,))
    assert (hero(campaign).sheet.hull_lost, campaign.clock, owed(campaign)) == (4, 25 * MINUTE, 400)
    with pytest.raises(Refusal):
        run(evolve(campaign, credits=399), BuyAll("1"))


def test_the_fallen_stay_away_until_they_are_healed():
    campaign = begun("entaria")
    encounter, sheet = duel(campaign), hero(campaign).sheet
    fall = PutSheet("1", evolve(sheet, lost=sheet.life))
    campaign = run(campaign, StartFight(encounter), GiveOrder(fall), EndFight())
    assert [unit.id for unit in run(campaign, StartFight(encounter)).fight.state.units] == ["2"]
    with pytest.raises(Refusal):
        run(campaign, PutMember(evolve(hero(campaign), fate=Fate.ACTIVE)))
    campaign = run(campaign, BuyAll("1"), StartFight(encounter))
    assert (len(campaign.fight.state.present), campaign.credits) == (2, 5000 - 20 * sheet.life)


def test_a_foe_returns_as_he_left_and_the_players_learn_nothing_of_him():
    campaign = begun("1w6")
    encounter, mechanics = duel(campaign), mechanics_of("1w6")
    hit = GiveOrder(PutSheet("2", evolve(hero(campaign).sheet, lost=2)))
    campaign = run(campaign, StartFight(encounter), hit, Adopt("2", Role.OTHER), EndFight())
    foe = campaign.roster.members[1]
    again = run(campaign, StartFight(encounter))
    for damage in (2, 0):  # In person, and then a copy.
        unit = recruit(mechanics, again.fight.state, foe, SIDES[1].id)
        again = run(again, GiveOrder(Enlist(unit)))
        assert unit.sheet.lost == damage
    with pytest.raises(Refusal):
        run(again, RemoveMember(foe.id))
    mended = run(campaign, BuyAll(foe.id), AddMember(evolve(foe, role=Role.TEMPLATE)))
    assert mended.roster.members[1].sheet == as_new(foe.sheet)
    assert (players_view(mended, "en"), players_log(mended)) == (
        players_view(campaign, "en"),
        players_log(campaign),
    )


@pytest.mark.parametrize("system", KIT_SYSTEMS)
def test_a_member_keeps_its_alias_and_temperament(system):
    campaign = begun(system)
    member = evolve(hero(campaign), alias="Ghost", temperament=list(Temperament)[-1])
    assert hero(run(campaign, PutMember(member))) == member


def test_a_later_alias_reaches_the_whole_logbook_and_outlasts_its_bearer():
    campaign = begun("d6")
    name = hero(campaign).name
    campaign = worn(run(campaign, StartFight(duel(campaign)), EndFight()), lost=5)
    campaign = run(campaign, DoChore(PatchHull(unit="1")))
    campaign = run(campaign, PutMember(evolve(hero(campaign), alias="Ghost")))
    gone = run(campaign, RemoveMember("1"), AddMember(evolve(hero(campaign), name="Other", alias="")))
    for each in (campaign, reopened(gone)):
        lines = [render(line.text) for line in players_log(each)]
        assert [line.count("Ghost") for line in lines] == [0, 1, 1, 1]
        assert name not in "".join(lines[2:])


@pytest.mark.parametrize(
    ("system", "old", "corrected"),
    [
        ("d6", {"stop_at_enemies": False}, {"stop_at_enemies": True}),
        ("1w6", {"wreck_injures": False, "fixed_per_band": 0}, {"wreck_injures": True, "fixed_per_band": 3}),
        ("entaria", {"duels_in_lulls": False}, {"duels_in_lulls": True}),
    ],
)
def test_an_old_encounter_is_fought_under_the_corrected_rules(system, old, corrected):
    encounter = duel(begun(system))
    encounter = evolve(encounter, scene=evolve(encounter.scene, **old))
    for campaign in (begun(system), begun("starslayers")):
        scene = run(campaign, StartFight(encounter)).fight.state.scene
        assert {key: getattr(scene, key) for key in corrected} == corrected
    assert armoury(system).scene == armoury(system).scene.corrected()


def test_no_world_waits_for_a_scan_under_rules_without_scanners():
    assert uncharted(begun("starslayers"), "Fender")
    assert not uncharted(begun("d6"), "Fender")


def test_a_newcomer_does_not_take_the_place_of_one_who_has_left():
    campaign = begun("d6")
    member = hero(campaign)
    campaign = run(campaign, PutEncounter(0, duel(campaign), msg("New encounter")), RemoveMember("1"))
    campaign = run(campaign, AddMember(evolve(member, name="Other")))
    assert run(campaign, StartFight(campaign.encounters[0])).fight.state.units[0].name == member.name


def test_the_gms_order_of_turns_outlasts_the_round():
    campaign = begun("entaria")
    campaign = run(worn(campaign, reflexes=30), StartFight(duel(campaign)))
    campaign = run(campaign, GiveOrder(Reorder("1", "2")), GiveOrder(NewRound()))
    assert reopened(campaign).fight.state.order == ("2", "1")


@pytest.mark.parametrize(("hours", "state"), [(48, DeadlineState.MET), (49, DeadlineState.MISSED)])
def test_a_journey_meets_or_misses_a_deadline(hours, state):
    campaign = begun("entaria")
    target = place_of(campaign.atlas.galaxy.by_id["Tarnara"])
    deadline = Deadline(id=0, text="Deliver", due=48 * HOUR, place=Destination("Tarnara"))
    journey = Travel(Course(GALAXY, Route(target.hex), target, terms=Terms(hours * HOUR, 300)))
    campaign = gone_on(run(campaign, AddDeadline(deadline), journey))
    assert (campaign.deadlines[0].state, campaign.credits) == (state, 4700)


def test_a_d6_journey_between_the_stars_burns_a_tank():
    def to(name, **terms):
        target = place_of(campaign.atlas.galaxy.by_id[name])
        return Travel(Course(GALAXY, Route(target.hex), target, terms=Terms(HOUR, **terms)))

    campaign = begun("d6")
    campaign = run(worn(campaign, tanks=1), to("Tarnara"))
    assert hero(campaign).sheet.fuel_used == 6  # L95
    assert render(play.objection(campaign, to("Fender"))).endswith("It has no jump fuel.")
    assert run(campaign, to("Fender", burns_fuel=False)).party_vessel.position.system == "Fender"


@pytest.mark.parametrize(
    ("good", "bad"),
    [
        (b'"rules":"d6"', b'"rules":"1w6"'),
        (b'"rules":"d6"', b'"rules":"starslayers"'),
        (b'"lost":5', b'"lost":-5'),
    ],
)
def test_a_roster_that_does_not_fit_is_refused(good, bad):
    saved = Encoder().encode(worn(begun("d6"), lost=5))
    assert good in saved
    with pytest.raises(BadInput):
        parse_campaign(None, saved.replace(good, bad))


def test_on_the_command_line(tmp_path):
    file = str(tmp_path / "d6.fernstern")
    assert "There is no template" in complaint("campaign", "new", file, "--system", "d6", "--ship", "x")
    new = answer("campaign", "new", file, "--system", "d6")
    assert (new["rules"], new["roster"][0]["hull"], new["owed"]) == ("d6", 32, 0)
    assert answer("campaign", "fly", file, "Tarnara")["system"] == "Tarnara"


def journey_to(campaign, name, hours, fare=0):
    return Travel(evolve(flight(campaign, name).course, terms=Terms(hours * HOUR, fare)))


def test_a_reminder_stops_a_journey_on_the_way_and_the_rest_is_paid_for():
    campaign = run(begun("d6"), AddDeadline(Deadline(id=0, text="Pirates", due=24 * HOUR)))
    campaign = run(campaign, PlaceShip("1", GALAXY, place_of(campaign.atlas.galaxy.by_id["Fender"])))
    # Half the time is one and a half of the three clusters.
    journey = journey_to(campaign, "Tarnara", 48, 300)
    hexes = journey.course.route.hexes
    stopped = reopened(run(campaign, journey))
    assert (stopped.clock, stopped.party_vessel.position.cluster) == (24 * HOUR, hexes[1])
    there = reopened(run(stopped, GoOn()))
    assert (there.clock, there.credits, there.stop) == (48 * HOUR, 4700, None)
    assert (there.party_vessel.position.system, there.roster) == ("Tarnara", stopped.roster)
    assert (players_view(stopped, "en").plan.target, timeline(stopped)[0].at) == ("Tarnara", 48 * HOUR)

    later = run(stopped, DismissStop(), Wait(HOUR), GoOn())
    assert (later.clock, later.party_vessel.position.system) == (49 * HOUR, "Tarnara")
    assert not can_go_on(run(stopped, DismissStop(), DismissStop()))
    lost = reopened(run(stopped, DeleteSite(GALAXY, "Tarnara")))
    assert "lost its destination" in render(lost.stop.reasons[-1].text)


def test_a_stop_on_the_way_lifts_no_fog():
    campaign = run(begun("d6"), SetFog(True), AddDeadline(Deadline(id=0, text="Spy", due=HOUR, hidden=True)))
    beyond = Place(campaign.party_vessel.position.cluster._replace(col=12))
    route = Planner(campaign.atlas.galaxy, campaign.tariff, campaign.party_vessel.position.place_on(GALAXY))
    stopped = run(campaign, Travel(Course(GALAXY, route.routes(beyond)[0], beyond, terms=Terms(2 * HOUR))))
    assert (stopped.clock, fogged(stopped)) == (HOUR, fogged(campaign))


def test_the_players_books_sum_over_a_secret_stop_and_have_no_fuel():
    campaign = run(begun("spacewar"), SetHidden(GALAXY, "Fender", "Fender", True))
    for name, fare in (("Fender", 100), ("Tarnara", 250)):
        campaign = run(campaign, journey_to(campaign, name, 5, fare))
    assert sum(line.credits for line in players_log(campaign)) == 4650
    assert b"TE" not in as_markdown(campaign, players=True)


def test_a_hidden_ally_on_the_roster_is_not_listed_on_the_table():
    campaign = begun("d6")
    encounter = duel(campaign)
    spy = evolve(encounter.units[0], id="9", name="Spy", member=None, hidden=True)
    campaign = run(
        campaign, PutEncounter(0, with_unit(encounter, spy), msg("New encounter")), Adopt("9", Role.PARTY, 0)
    )
    assert campaign.roster.members[-1].name == "Spy"
    assert "Spy" not in repr(players_view(campaign, "en"))
