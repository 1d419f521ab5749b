"""The place of a fight, escapes that lead somewhere, and the closing sheet."""

from contextlib import suppress
from pathlib import Path
from random import Random

import pytest
from attrs import evolve

from fernstern.campaign import play
from fernstern.campaign.commands.fights.closing import CloseFight
from fernstern.campaign.commands.fights.orders import GiveOrder, StartFight
from fernstern.campaign.commands.fleet.ships import AddShip, EditOutfit, HideShip
from fernstern.campaign.commands.port.mooring import Moor
from fernstern.campaign.commands.port.repairs import Repair
from fernstern.campaign.commands.port.services import Maintain
from fernstern.campaign.commands.port.workshop import RepairEverything, ReplaceUnit
from fernstern.campaign.commands.travel.convoys import LeaveConvoy, TakeAlong, Tow
from fernstern.campaign.commands.travel.flights import FlyOn, PlaceShip, Wait
from fernstern.campaign.fights.replay import is_faithful, record
from fernstern.campaign.fights.starslayers.enter_fight import (
    Titles,
    as_it_joins,
    enlisted,
    typical_unit,
    vessel_unit,
)
from fernstern.campaign.fights.starslayers.escapes import as_usual, escapes
from fernstern.campaign.fights.starslayers.keeping import keeps_for
from fernstern.campaign.fights.starslayers.place import why_odd
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.parts.errands import Errand, Task
from fernstern.campaign.parts.spoils import Goods, Keep, Keeping
from fernstern.campaign.parts.stops import StopKind
from fernstern.campaign.players.fight import setting_of
from fernstern.campaign.players.log import players_log
from fernstern.campaign.players.view import players_view
from fernstern.campaign.state import Mooring, Phase
from fernstern.campaign.travel.convoys import is_towed
from fernstern.language import render
from fernstern.rules.common.units import HOUR, TE
from fernstern.rules.dice.questions import Asker
from fernstern.rules.fights.state import Fate, Side
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.model import BodyKind
from fernstern.rules.maps.places import Place, find_place
from fernstern.rules.messages import Message, Refusal
from fernstern.rules.starslayers.combat.actions.duties import RestartShields
from fernstern.rules.starslayers.combat.actions.jumping import StartJump
from fernstern.rules.starslayers.combat.actions.leaving import LeaveOrbit, Surrender, TakeOff
from fernstern.rules.starslayers.combat.actions.manoeuvres import Steer
from fernstern.rules.starslayers.combat.actions.tractor import Collect
from fernstern.rules.starslayers.combat.actors import pilot_of
from fernstern.rules.starslayers.combat.condition import shields
from fernstern.rules.starslayers.combat.context import FightContext
from fernstern.rules.starslayers.combat.criticals import lose_structure
from fernstern.rules.starslayers.combat.encounters import Encounter, Opening
from fernstern.rules.starslayers.combat.overrides import SetFate, SetStat, SetSwitch, Switch
from fernstern.rules.starslayers.combat.rounds import NextRound
from fernstern.rules.starslayers.combat.state import Manoeuvre
from fernstern.rules.starslayers.pilots import suggest
from fernstern.rules.starslayers.ships.cargo import Cargo
from fernstern.rules.starslayers.ships.ship import Critical, Fault, Ordnance, Ship, Size, Stat
from fernstern.rules.starslayers.ships.values import stat_value
from fernstern.storage.recordings.format import encode_recording
from fernstern.storage.recordings.reading import read_recording
from fernstern.storage.saves.format import Encoder, parse_campaign
from fernstern.storage.ship_catalogue import find_design
from tests.campaign.damaged import books_balance, damaged
from tests.campaign.in_port import berthed, changed, do, refitted, why_not
from tests.campaign.playing import begin, flight, fly
from tests.rules.starslayers.combat import chance

SIDES = Side("party", "Party", friendly=True), Side("foes", "Foes")
NO_GENERATOR = Fault(
    Critical.GENERATOR_HEAVY,
    {Stat.GENERATOR: stat_value(Ship.new(find_design("strider")), Stat.GENERATOR).total},
)
FLEE = Steer("1/m", Manoeuvre.FLEE)


def in_orbit():
    return damaged(begin("Mol-Radam"))


def pirate(design="shark", **outfit):
    unit = typical_unit(Ship.new(find_design(design)), "Pirate", Titles("Pilot", "Gunner"))
    return evolve(unit, ship=evolve(unit.ship, outfit=evolve(unit.ship.outfit, **outfit)))


def start(campaign, foe=None, **setting):
    ours = enlisted(campaign, vessel_unit(campaign, campaign.party_vessel), "party", [])
    units = ours, enlisted(campaign, foe or pirate(), "foes", [ours])
    return StartFight(Encounter(sides=SIDES, units=units, **{"opening": Opening.SET, "clicks": 3, **setting}))


def fighting(campaign, *orders, foe=None, **setting):
    return after(do(campaign, start(campaign, foe, **setting)), *orders)


def after(campaign, *orders):
    for order in orders:
        campaign = do(campaign, GiveOrder(order))
    return campaign


def refusal(campaign, order):
    return why_not(campaign, GiveOrder(order))


def closed(campaign, *keeping, **terms):
    campaign = do(campaign, CloseFight({"2": Keeping(*keeping, **terms)} if keeping else {}))
    assert parse_campaign(Path("any"), Encoder().encode(campaign)) == campaign
    return campaign


def with_raider(campaign, at=None):
    campaign = do(do(campaign, AddShip(find_design("shark"), "Raider", "Pilot", "1")), HideShip("2", False))
    if at:
        campaign = do(campaign, PlaceShip("2", "Fender", find_place(campaign.atlas.map("Fender"), at)))
    return campaign, vessel_unit(campaign, campaign.vessel("2"))


def jumped(campaign, jump):
    campaign = after(campaign, jump)
    while campaign.fight.state.unit("1").active:
        campaign = after(campaign, NextRound())
    return campaign


def test_an_escape_leaves_orbit_first_and_is_flown_to_its_destination():
    """Jan'Kana is 9 RT away: 9 hours and 9 TE, and 1 TE for each orbit."""
    campaign = fighting(in_orbit())
    assert refusal(campaign, StartJump("1/m", 20)) == "No jump from an orbit. Leave it first."
    way = next(way for way in escapes(campaign, campaign.party_vessel) if way.haven.name == "Jan'Kana")
    assert (way.target, way.fuel) == (20, 11 * TE)
    campaign = closed(jumped(after(campaign, LeaveOrbit("1/m")), StartJump("1/m", way.target, way.haven)))
    vessel, left = campaign.party_vessel, campaign.clock
    assert (vessel.voyage.phase, vessel.fuel) == (Phase.JUMPING, 40 * TE)
    campaign = do(campaign, FlyOn("1"))
    vessel = campaign.party_vessel
    assert (vessel.position.body, vessel.fuel, campaign.clock - left) == ("Jan'Kana", 39 * TE, 9 * HOUR)
    assert vessel.ready_at == campaign.clock + 10 * HOUR
    assert books_balance(campaign)


@pytest.mark.parametrize(("keeping", "seen"), [((), False), ((Keep.STAYS,), True)])
def test_the_table_does_not_follow_a_foe_that_jumps_away_unless_the_gm_says_so(keeping, seen):
    campaign, raider = with_raider(in_orbit())
    campaign = fighting(campaign, foe=raider)
    pilot = pilot_of(campaign.fight.state.unit("2")).id
    campaign = after(campaign, LeaveOrbit(pilot), NextRound(), StartJump(pilot, 1))
    campaign = closed(campaign, *keeping)
    assert campaign.vessel("2").voyage.phase is Phase.JUMPING
    campaign = do(campaign, Wait(24 * HOUR))
    assert ("Raider" in repr(players_view(campaign, "en").scene)) == seen
    assert "Escaped: Raider" in [render(line.text) for line in players_log(campaign)]


def test_an_escape_needs_its_fuel():
    assert (
        refusal(fighting(changed(in_orbit(), fuel=19)), LeaveOrbit("1/m"))
        == "There is too little fuel for a jump."
    )
    campaign = changed(in_orbit(), fuel=2 * TE)
    assert {way.fuel for way in escapes(campaign, campaign.party_vessel)} == {2 * TE}


def test_between_the_stars_the_sum_is_that_of_an_interstellar_jump():
    campaign = fighting(do(in_orbit(), PlaceShip("1", GALAXY, Place(Hex(2, 2)))))
    for unit in campaign.fight.state.units:
        assert as_usual(campaign, pilot_of(unit), StartJump("", 20)).target in (25, 30)


def test_a_landed_ship_has_no_shields_and_climbs_before_it_can_flee():
    campaign = fighting(damaged(berthed()))
    ours, speed = campaign.fight.state.unit("1"), stat_value(campaign.party_vessel.ship, Stat.SPEED).total
    assert shields(ours) == 0
    assert refusal(campaign, RestartShields("1/m")) == "Shields do not work on the ground."
    assert suggest(campaign.rules, campaign.fight.state, pilot_of(ours)) == TakeOff("1/m")
    assert closed(campaign).party_vessel.position.mooring is Mooring.BERTH
    campaign = after(campaign, TakeOff("1/m"), *[NextRound()] * (20 - speed - 1))
    assert shields(campaign.fight.state.unit("1")) == stat_value(ours.ship, Stat.SHIELDS).total > 0
    assert refusal(campaign, FLEE) == f"The ship is climbing until round {1 + 20 - speed}."
    campaign = after(campaign, NextRound(), FLEE)
    assert closed(campaign).party_vessel.position.mooring is Mooring.ORBIT


def test_there_is_no_fight_in_psi_space():
    campaign = fly(in_orbit(), "Jan'Kana", "Fender", to_the_end=False)
    assert (
        why_not(campaign, start(campaign)) == "Strider: The ship is in psi space, where there is no fighting."
    )


@pytest.mark.parametrize(("kind", "obstacles"), [(BodyKind.BELT, 2), (BodyKind.NEBULA, 0)])
def test_a_belt_or_a_nebula_gives_cover_unless_the_gm_says_otherwise(kind, obstacles):
    campaign = in_orbit()
    system = campaign.atlas.system_map("Fender")
    bodies = tuple(evolve(body, kind=kind) if body.name == "Mol-Radam" else body for body in system.bodies)
    campaign = evolve(campaign, atlas=campaign.atlas.with_map("Fender", evolve(system, bodies=bodies)))
    state = fighting(campaign).fight.state
    assert (state.cover, state.obstacles) == (True, obstacles)
    assert play.objection(fighting(campaign), GiveOrder(StartJump("1/m", 20))) is None
    assert not fighting(campaign, surroundings="open-space").fight.state.cover


def test_a_ship_elsewhere_comes_only_by_the_gms_word():
    campaign, raider = with_raider(in_orbit(), at="Jan'Kana")
    assert why_not(campaign, start(campaign, raider)) == "Raider: The ship is somewhere else."
    with pytest.raises(Refusal):
        as_it_joins(fighting(campaign), raider, summoned=False)
    raider = closed(fighting(campaign, foe=evolve(raider, summoned=True))).vessel("2")
    assert (raider.position.body, raider.fuel) == ("Mol-Radam", 30 * TE)


def test_jumping_in_takes_a_drive_fuel_and_a_cooldown():
    campaign, raider = with_raider(in_orbit(), at="Jan'Kana")
    jump = {"opening": Opening.JUMP, "opener": "foes"}
    assert "no psi drive" in why_not(campaign, start(campaign, pirate("skuzy"), **jump))
    assert "cooling" in why_not(changed(campaign, "2", ready_at=1), start(campaign, raider, **jump))
    assert "takes 11 TE" in why_not(changed(campaign, "2", fuel=10 * TE), start(campaign, raider, **jump))
    campaign = closed(fighting(campaign, foe=raider, **jump))
    raider = campaign.vessel("2")
    assert (raider.position.body, raider.fuel) == ("Mol-Radam", 19 * TE)
    assert raider.ready_at == campaign.clock + 5 * HOUR
    assert books_balance(campaign)


def test_a_ship_that_surrenders_gives_up_fuel_missiles_cargo_and_crew():
    foe = pirate(ordnance={Ordnance.STANDARD: 2}, cargo=Cargo.of_worth(400))
    campaign = fighting(changed(in_orbit(), fuel=10 * TE), Surrender("2/1"), foe=foe)
    assert campaign.fight.state.decided
    assert len(closed(campaign).vessels) == 1
    goods = Goods(fuel=99 * TE, ordnance={Ordnance.STANDARD: 2}, lots=frozenset({0}), crew=frozenset({"1"}))
    [vessel] = closed(campaign, Keep.GONE, goods, prisoners=True).vessels
    outfit = vessel.ship.outfit
    assert (vessel.fuel, outfit.ordnance[Ordnance.STANDARD], outfit.cargo.worth) == (25 * TE, 2, 400)
    assert [(who.name, who.prisoner) for who in vessel.ship.crew] == [("Mira", False), ("Pilot", True)]
    assert [who.name for who in vessel.ship.hands] == ["Mira"]


def test_a_destroyed_ship_can_be_kept_as_a_wreck_a_prize_or_a_foe_who_returns():
    campaign = fighting(in_orbit(), SetFate("2", Fate.DESTROYED))
    wreck, prize, foe = (
        closed(campaign, keep).vessel("2") for keep in (Keep.WRECK, Keep.PRIZE, Keep.RETURNS)
    )
    assert (stat_value(wreck.ship, Stat.STRUCTURE).total, wreck.hidden, wreck.owned) == (0, False, False)
    assert (prize.owned, prize.position.body) == (True, "Mol-Radam")
    campaign = closed(fighting(in_orbit(), SetStat("2", Stat.STRUCTURE, 0)), Keep.RETURNS)
    assert (foe.hidden, stat_value(campaign.vessel("2").ship, Stat.STRUCTURE).total) == (True, 1)


def test_a_wreck_is_out_of_action_in_the_next_fight():
    campaign = closed(fighting(in_orbit(), SetStat("2", Stat.STRUCTURE, 0)), Keep.WRECK)
    state = fighting(campaign, foe=vessel_unit(campaign, campaign.vessel("2"))).fight.state
    assert (state.unit("2").fate, state.decided) == (Fate.DISABLED, True)


def test_an_exploded_ship_is_gone_and_the_partys_own_is_beyond_repair():
    campaign, raider = with_raider(damaged(berthed(money=100_000)))
    campaign = closed(
        fighting(campaign, SetFate("2", Fate.DESTROYED), SetFate("1", Fate.DESTROYED), foe=raider)
    )
    assert [(vessel.id, vessel.fuel) for vessel in campaign.vessels] == [("1", 0)]
    for command in (Repair("1", None), RepairEverything("1"), Moor("1", Mooring.ORBIT)):
        assert why_not(campaign, command) == "The ship has exploded. Only debris is left."


def test_only_a_tractor_beam_collects_flotsam():
    def blown_up(campaign):
        return fighting(campaign, SetFate("2", Fate.DESTROYED), foe=pirate(cargo=Cargo.of_worth(400)))

    goods = Goods(lots=frozenset({0}))
    assert "takes a tractor beam" in why_not(
        blown_up(in_orbit()), CloseFight({"2": Keeping(Keep.GONE, goods)})
    )
    campaign = closed(blown_up(refitted(in_orbit(), tractor_beam=Size.B)), Keep.GONE, goods)
    assert campaign.party_vessel.ship.outfit.cargo.worth == 200


def test_a_ship_that_the_beam_has_hauled_in_stays_with_it():
    campaign = closed(hauling(SetFate("2", Fate.SURRENDERED), pirate("skuzy")))
    assert campaign.vessel("2").tug == "1"
    assert render(players_log(campaign)[-1].text) == "The tractor beam collects Pirate"


def hauling(beaten, foe):
    """A second pirate keeps the fight going."""
    campaign = refitted(in_orbit(), tractor_beam=Size.C)
    encounter = start(campaign, foe, clicks=1).encounter
    units = *encounter.units, enlisted(campaign, pirate("civil-shuttle"), "foes", encounter.units)
    campaign = do(campaign, StartFight(evolve(encounter, units=units)))
    return after(campaign, beaten, Collect("1/m", "2"), NextRound())


def jumped_away(campaign):
    campaign = after(campaign, LeaveOrbit("1/m"), NextRound())
    return jumped(campaign, StartJump("1/m", 1))


def test_a_ship_jumps_away_with_the_wreck_or_the_flotsam_that_it_has_hauled_in():
    campaign = closed(jumped_away(hauling(SetFate("2", Fate.SURRENDERED), pirate("skuzy"))))
    party, catch = do(campaign, FlyOn("1")).vessels
    assert (party.position.body, catch.position, catch.fuel) == (
        "Raif",
        party.position,
        campaign.vessel("2").fuel,
    )

    laden = pirate(cargo=Cargo.of_worth(400))
    campaign = closed(jumped_away(hauling(SetFate("2", Fate.DESTROYED), laden)))
    (party,) = campaign.vessels
    assert (party.voyage.phase, party.ship.outfit.cargo.worth) == (Phase.JUMPING, 200)
    assert books_balance(campaign)


def test_prisoners_from_two_ships_are_told_apart_by_name():
    campaign, everyone = in_orbit(), Goods(crew=frozenset(who.id for who in pirate().ship.crew))
    for _ in range(2):
        campaign = closed(fighting(campaign, SetFate("2", Fate.SURRENDERED)), Keep.GONE, everyone)
    names = [who.name for who in campaign.party_vessel.ship.crew]
    assert names == ["Mira", "Pilot", "Gunner", "Pilot 2", "Gunner 2"]


def test_a_disabled_ship_whose_escort_has_won_takes_the_spoils():
    campaign = in_orbit()
    encounter = start(campaign).encounter
    units = *encounter.units, enlisted(campaign, pirate("skuzy"), "party", encounter.units)
    campaign = do(campaign, StartFight(evolve(encounter, units=units)))
    campaign = after(campaign, SetStat("1", Stat.STRUCTURE, 0), SetFate("2", Fate.SURRENDERED))
    campaign = closed(campaign, Keep.PRIZE, Goods(crew=frozenset(who.id for who in pirate().ship.crew)))
    assert [who.name for who in campaign.party_vessel.ship.crew] == ["Mira", "Pilot", "Gunner"]


def test_a_prize_is_no_contact_and_brings_its_fuel_but_not_its_past_to_the_players_log():
    campaign, raider = with_raider(in_orbit(), "Jan'Kana")
    campaign = fly(campaign, "Mol-Radam", "Fender", vessel="2")
    campaign = fighting(campaign, SetFate("2", Fate.SURRENDERED), foe=raider)
    campaign = closed(campaign, Keep.PRIZE)
    assert [(render(line.text), line.fuel) for line in players_log(campaign) if line.vessel == "2"] == [
        ("Fuel aboard", campaign.vessel("2").fuel),
        ("Raider is taken as a prize", 0),
    ]
    assert closed(fighting(in_orbit(), SetFate("2", Fate.SURRENDERED)), Keep.PRIZE).stop is None


def towing():
    campaign = fighting(in_orbit(), SetStat("2", Stat.STRUCTURE, 0))
    return closed(campaign, Keep.PRIZE, towed=True)


def test_a_wreck_in_tow_jumps_and_lands_with_its_tug_on_no_fuel_of_its_own():
    campaign = fly(do(towing(), Moor("1", Mooring.BERTH)), "Serenissima")
    campaign = play.answer(campaign)
    tug, wreck = campaign.vessels
    assert (wreck.position, wreck.fuel) == (tug.position, 15 * TE)
    assert tug.position.system == "Serenissima"
    assert books_balance(campaign)


def test_a_wreck_that_is_cast_off_stays_and_can_be_picked_up_again():
    campaign = do(towing(), LeaveConvoy("1"))
    assert "wreck" in why_not(campaign, flight(campaign, "Jan'Kana", "Fender", vessel="2"))
    assert fly(campaign, "Jan'Kana", "Fender").vessel("2").position.body == "Mol-Radam"
    assert (
        fly(do(campaign, TakeAlong("1", ("2",))), "Jan'Kana", "Fender").vessel("2").position.body
        == "Jan'Kana"
    )


def test_an_escape_by_jump_parts_the_line():
    campaign = do(closed(jumped_away(fighting(towing()))), FlyOn("1"))
    wreck = campaign.vessel("2")
    assert (wreck.position.body, is_towed(campaign, wreck)) == ("Mol-Radam", False)


def test_a_small_ship_tows_no_larger_one():
    campaign, _ = with_raider(begin("Mol-Radam", "shuttle"))
    assert why_not(campaign, Tow("1", "2")) == "It is too large for a ship of class B to tow."


def test_neither_maintenance_nor_an_upgrade_revives_a_destroyed_value():
    campaign = damaged(berthed(money=100_000), NO_GENERATOR)
    outfit = evolve(campaign.party_vessel.ship.outfit, upgrades={Stat.GENERATOR: 2})
    for command in (Maintain("1"), EditOutfit("1", outfit)):
        mended = do(campaign, command)
        assert stat_value(mended.party_vessel.ship, Stat.GENERATOR).total == 0
        assert (
            stat_value(do(mended, ReplaceUnit("1", Stat.GENERATOR)).party_vessel.ship, Stat.GENERATOR).total
            > 0
        )


def test_without_a_generator_the_shields_stay_down_between_fights():
    def next_time(campaign, left):
        return shields(
            fighting(closed(fighting(campaign, SetStat("1", Stat.SHIELDS, left)))).fight.state.unit("1")
        )

    broken = damaged(in_orbit(), NO_GENERATOR)
    assert (next_time(broken, 0), next_time(broken, 4)) == (0, 4)
    assert next_time(in_orbit(), 0) == stat_value(broken.party_vessel.ship, Stat.SHIELDS).total


def test_a_party_that_jumps_in_fights_at_the_other_ships_place():
    campaign, raider = with_raider(in_orbit(), at="Jan'Kana")
    campaign = fighting(campaign, foe=raider, opening=Opening.JUMP, opener="party")
    assert setting_of(campaign, campaign.fight.state).body == "Jan'Kana"
    vessel = closed(campaign).party_vessel
    assert (vessel.position.body, vessel.fuel) == ("Jan'Kana", 39 * TE)


@pytest.mark.parametrize(("spared", "fate"), [(False, Fate.DESTROYED), (True, Fate.DISABLED)])
def test_the_gm_can_spare_a_ship_the_explosion(spared, fate):
    campaign = fighting(in_orbit(), SetSwitch("2", Switch.SPARED, spared))
    fight = FightContext(campaign.rules, campaign.fight.state, Asker((), lambda question: None))
    lose_structure(fight, fight["2"], 40, None)
    assert fight["2"].fate is fate


def test_an_automatic_pilot_that_wants_out_and_has_no_drive_gives_up():
    foe = pirate(guns=(), ordnance={})
    foe = evolve(foe, ship=evolve(foe.ship, faults=(Fault(Critical.DRIVE_HEAVY, {Stat.SPEED: 99}),)))
    campaign = fighting(in_orbit(), foe=foe)
    state = campaign.fight.state
    assert suggest(campaign.rules, state, pilot_of(state.unit("2"))) == Surrender("2/1")


def test_what_is_done_with_a_ship_that_stayed_hidden_never_reaches_the_table():
    campaign = fighting(in_orbit(), foe=evolve(pirate(), hidden=True))
    views = [
        players_view(closed(campaign, keep), "en")
        for keep in (Keep.GONE, Keep.STAYS, Keep.WRECK, Keep.RETURNS)
    ]
    assert all(view == views[0] for view in views)


@pytest.mark.parametrize("seed", range(12))
def test_any_fight_can_be_closed_in_any_way_and_the_books_balance(seed):
    rng = Random(seed)
    campaign, raider = with_raider(in_orbit())
    campaign = do(campaign, Moor("1", rng.choice([Mooring.SPACE, Mooring.BERTH])))
    campaign = fighting(campaign, foe=rng.choice([raider, pirate(cargo=Cargo.of_worth(90))]), clicks=1)
    for _ in range(12):
        campaign = play.run(
            campaign, GiveOrder(chance.any_order(rng, campaign.rules, campaign.fight.state, 0))
        )
        while campaign.pending:
            campaign = play.answer(campaign)
    campaign = after(campaign, SetFate("2", rng.choice(list(Fate))))
    for keep in keeps_for(campaign, campaign.fight.state.unit("2")):
        closed(campaign, keep)
        with suppress(Refusal):
            ended = closed(campaign, keep, Goods(fuel=rng.randrange(200)), towed=rng.random() < 0.5)
            assert books_balance(play.run(ended, Wait(12 * HOUR)))


def test_a_take_off_and_an_escape_replay_from_their_recording(tmp_path):
    campaign = fighting(damaged(berthed()), TakeOff("1/m"), *[NextRound()] * 10, LeaveOrbit("1/m"))
    jump = as_usual(campaign, pilot_of(campaign.fight.state.unit("1")), StartJump("1/m", 20))
    campaign = jumped(campaign, jump)
    file = tmp_path / "escape.toml"
    file.write_bytes(encode_recording(record(campaign.rules, campaign.fight)))
    assert is_faithful(campaign.rules, read_recording(file), campaign.fight)
    assert closed(campaign).party_vessel.voyage.course.target == jump.to.place


def test_a_flight_that_a_fight_broke_into_goes_on_with_the_wreck_left_behind():
    campaign = fly(in_orbit(), "Jan'Kana", "Fender", choice=-1, to_the_end=False)
    campaign = fighting(do(campaign, Wait(30 * HOUR)), SetStat("2", Stat.STRUCTURE, 0))
    place = campaign.party_vessel.position
    campaign = do(closed(campaign, Keep.WRECK), FlyOn("1"))
    while campaign.party_vessel.voyage:
        campaign = do(campaign, FlyOn("1"))
    assert (campaign.party_vessel.position.body, campaign.vessel("2").position) == ("Jan'Kana", place)


def test_a_pursuer_that_is_beaten_gives_up_its_errand_and_the_meeting_is_over():
    campaign, raider = with_raider(in_orbit())
    campaign = changed(campaign, "2", errand=Errand(Task.FOLLOW, quarry="1", met=("1",)))
    campaign = campaign.stopped(StopKind.MEETING, Message("They meet."), "2", "1")
    assert closed(fighting(campaign, foe=raider)).vessel("2").errand.quarry == "1"
    campaign = closed(fighting(campaign, Surrender("2/1"), foe=raider))
    assert (campaign.vessel("2").errand, campaign.stop) == (None, None)


def test_a_wait_that_a_meeting_broke_into_is_offered_again():
    campaign = in_orbit().stopped(StopKind.MEETING, Message("They meet."), "1")
    stop = closed(fighting(evolve(campaign, stop=evolve(campaign.stop, until=HOUR)))).stop
    assert ([reason.kind for reason in stop.reasons], stop.until) == ([StopKind.FIGHT], HOUR)


def test_a_prize_among_the_enemies_is_pointed_out():
    campaign = closed(fighting(in_orbit(), SetFate("2", Fate.SURRENDERED)), Keep.PRIZE)
    prize = vessel_unit(campaign, campaign.vessel("2"))
    assert why_odd(campaign, prize, SIDES[0]) is None
    assert why_odd(campaign, prize, SIDES[1]).id == "This ship belongs to the party."
