"""The end of a fight, and leaks and air on the clock."""

from pathlib import Path

import pytest
from attrs import evolve
from hypothesis import given, settings
from hypothesis import strategies as st

from fernstern.campaign import play
from fernstern.campaign.commands.fights.ending import EndFight
from fernstern.campaign.commands.fights.orders import GiveOrder, StartFight
from fernstern.campaign.commands.fleet.ships import AddShip
from fernstern.campaign.commands.port.mooring import Moor
from fernstern.campaign.commands.travel.flights import Wait
from fernstern.campaign.maps.destinations import find_position
from fernstern.campaign.players.log import players_log
from fernstern.campaign.players.view import players_view
from fernstern.campaign.state import Mooring
from fernstern.campaign.travel.quotes.quoting import Trip
from fernstern.campaign.travel.quotes.refuelling import ways_out
from fernstern.language import render
from fernstern.language.damage import alerts
from fernstern.rules.common.units import DAY, HOUR, MINUTE
from fernstern.rules.fights.state import Fate, Side
from fernstern.rules.starslayers.combat.actions.jumping import StartJump
from fernstern.rules.starslayers.combat.actions.leaving import LeaveOrbit
from fernstern.rules.starslayers.combat.encounters import Encounter, Opening
from fernstern.rules.starslayers.combat.overrides import Inflict, Join, Refit, SetFate, SetStat
from fernstern.rules.starslayers.combat.state import Unit
from fernstern.rules.starslayers.ships.cargo import Cargo
from fernstern.rules.starslayers.ships.ship import Critical, Mount, Ordnance, Scanner, Stat
from fernstern.rules.starslayers.ships.values import stat_value
from fernstern.storage.saves.format import Encoder, parse_campaign
from fernstern.storage.ship_catalogue import find_design
from tests.campaign.damaged import LEAK, STEERING, air, books_balance, damaged
from tests.campaign.in_port import berthed, changed, do, refitted, why_not
from tests.campaign.playing import begin, flight, fly, gone_on, lines
from tests.rules.starslayers.combat.arena import unit

SIDES = (Side("party", "Party", friendly=True, by_hand=True), Side("foes", "Foes"))


def unit_of(campaign, id_, side, **fields):
    vessel = campaign.vessel(id_)
    return Unit(id=id_, name=vessel.name, side=side, ship=vessel.ship, vessel=id_, **fields)


def fighting(campaign=None, lurker=False):
    """The party against the Raider, with the Lurker on the maps and perhaps lying in wait."""
    campaign = campaign or damaged(begin())
    for name in ("Raider", "Lurker"):
        campaign = do(campaign, AddShip(find_design("shark"), name, "Pilot", "1"))
    units = (unit_of(campaign, "1", "party"), unit_of(campaign, "2", "foes"))
    units += (unit_of(campaign, "3", "foes", hidden=True),) * lurker
    encounter = Encounter(name="Betrayal", sides=SIDES, units=units, opening=Opening.SET, clicks=2)
    campaign = play.run(campaign, StartFight(encounter))
    while campaign.pending:
        campaign = play.answer(campaign)
    return campaign


def order(campaign, given, *faces):
    campaign = play.run(campaign, GiveOrder(given))
    for answer in faces:
        campaign = play.answer(campaign, answer if isinstance(answer, tuple) else (answer,))
    return campaign


def ended(campaign):
    return do(campaign, EndFight())


def test_damage_follows_the_ship_and_overrides_do_not():
    campaign = fighting(refitted(damaged(begin()), cargo=Cargo.of_worth(1000), bays=1, guns=(Mount.BOW,)))
    campaign = order(campaign, Inflict("1", Critical.CARGO), 13, 10)
    campaign = order(campaign, Inflict("1", Critical.OXYGEN), (5, 9))
    campaign = order(campaign, Inflict("1", Critical.SCANNER), 1)
    for critical in (Critical.STEERING, Critical.GUN, Critical.BAY):
        campaign = order(campaign, Inflict("1", critical))
    campaign = ended(order(campaign, SetStat("1", Stat.SPEED, 18)))
    ship = campaign.party_vessel.ship
    assert (ship.structure_lost, ship.faults, ship.outfit.cargo.worth) == (7, (air(14), STEERING), 900)
    assert (ship.outfit.guns, ship.outfit.bays, ship.outfit.upgrades) == ((), 0, {})
    assert Scanner.BIO not in ship.outfit.scanners
    assert (campaign.fight, campaign.clock) == (None, 5)
    assert books_balance(campaign)
    assert parse_campaign(Path("any"), Encoder().encode(campaign)) == campaign


def test_edits_made_during_the_fight_are_kept():
    campaign = fighting(refitted(damaged(begin()), bays=1, ordnance={Ordnance.STANDARD: 3}))
    fired = refitted(campaign, ordnance={Ordnance.STANDARD: 1}).party_vessel.ship
    campaign = order(order(campaign, Refit("1", fired)), SetStat("1", Stat.STRUCTURE, 40))
    campaign = refitted(damaged(campaign, LEAK, structure_lost=3), ordnance={Ordnance.STANDARD: 10})
    ship = ended(campaign).party_vessel.ship
    assert (ship.structure_lost, ship.faults, ship.outfit.ordnance) == (13, (LEAK,), {Ordnance.STANDARD: 8})


def test_the_end_of_servicing_destroys_nothing():
    campaign = fighting(damaged(begin(), serviced=True))
    campaign = order(order(campaign, SetStat("1", Stat.STRUCTURE, 1)), Inflict("1", Critical.WEAPONS))
    ship = ended(campaign).party_vessel.ship
    assert not ship.serviced
    assert [stat_value(ship, stat).total for stat in (Stat.STRUCTURE, Stat.WEAPONS)] == [1, 1]


def test_a_wreck_stays_on_the_maps_and_cannot_fly():
    under_way = fly(damaged(begin("Mol-Radam")), "Jan'Kana", "Fender", choice=-1, to_the_end=False)
    campaign = ended(order(fighting(under_way), SetStat("1", Stat.STRUCTURE, 0)))
    assert (campaign.party_vessel.ship.structure_lost, campaign.party_vessel.voyage) == (50, None)
    campaign = damaged(campaign, structure_lost=50, serviced=True)
    assert "wreck" in why_not(campaign, flight(campaign, "Jan'Kana", "Fender"))
    assert "wreck" in why_not(damaged(berthed(), structure_lost=50), Moor("1", Mooring.ORBIT))


def test_only_an_escape_by_jump_leads_away():
    campaign = order(fighting(), SetFate("2", Fate.ESCAPED))
    campaign = order(campaign, Join(unit_of(campaign, "3", "foes"), 2))
    campaign = order(campaign, SetStat("3", Stat.STRUCTURE, 25))
    campaign = ended(order(order(campaign, LeaveOrbit("1/m")), StartJump("1/m", 5), 7))
    assert [vessel.voyage is not None for vessel in campaign.vessels] == [True, False, False]
    assert campaign.vessel("3").ship.structure_lost == 15


def test_the_players_learn_nothing_of_a_ship_that_stayed_hidden():
    with_it = ended(order(fighting(lurker=True), SetFate("3", Fate.DESTROYED)))
    assert [vessel.hidden for vessel in with_it.vessels] == [False, False, True]
    assert players_log(with_it) == players_log(ended(fighting()))
    assert render(players_log(with_it)[-1].text) == "A fight of 1 round: Strider, Raider"
    assert any("Lurker is destroyed" in render(entry.text) for entry in with_it.log)


def test_an_open_roll_goes_with_the_fight_and_a_dropped_fight_leaves_nothing():
    before = order(order(fighting(), SetStat("1", Stat.STRUCTURE, 9)), Inflict("1", Critical.CARGO), 4)
    assert before.pending
    assert ended(before).pending is None
    assert do(before, EndFight(carry_back=False)) == evolve(before, fight=None, pending=None)
    assert why_not(begin(), EndFight()) == "There is no fight."


def test_each_leak_drains_a_te_an_hour_until_the_tank_is_empty():
    campaign = do(damaged(begin(), LEAK, LEAK), Wait(8 * HOUR))
    assert alerts(campaign.party_vessel) == ["Leaking 2 TE an hour: empty in 17 h."]
    campaign = do(do(campaign, Wait(DAY)), Wait(DAY))
    assert [line for line in lines(campaign) if line[2]] == [
        ("Fuel lost through the leak", 0, -16, 0),
        ("The leak has emptied the tank", 0, -34, 0),
    ]


def why_stopped(campaign):
    return [render(reason.text) for reason in campaign.stop.reasons]


def test_a_wait_stops_when_the_partys_air_runs_out():
    campaign = do(damaged(begin("Mol-Radam"), air(7)), Wait(DAY))
    assert (campaign.clock, why_stopped(campaign)) == (7 * HOUR, ["The air aboard Strider has run out."])
    assert gone_on(campaign).clock == DAY


def test_a_jump_pays_up_front_and_the_leak_takes_the_rest():
    campaign = fly(changed(damaged(begin("Mol-Radam"), LEAK), fuel=150), "Jan'Kana", "Fender")
    # 15 TE, less 1 for the orbit and 9 for the jump, leaves 5 for 9 hours of leaking.
    assert (campaign.clock, why_stopped(campaign)) == (
        5 * HOUR,
        ["The leak has emptied the tank of Strider."],
    )
    campaign = gone_on(campaign)
    assert [line[2] for line in lines(campaign) if line[2]] == [-1, -9, -5]
    assert why_stopped(campaign) == ["Strider has too little fuel to enter orbit at Jan'Kana."]
    assert [render(alarm) for alarm in players_view(campaign, "en").ships[0].alarms] == ["The tank is empty"]
    assert (campaign.party_vessel.position.body, campaign.party_vessel.position.mooring) == (
        "Jan'Kana",
        Mooring.SPACE,
    )


@pytest.mark.parametrize(("cooling", "needed"), [(0, 200), (10, 300)])
def test_a_quote_counts_the_leak_to_the_last_drop(cooling, needed):
    """1 TE for each orbit, 9 for the jump, and 1 for each of its 9 hours and of those spent waiting."""
    for fuel in (needed - 1, needed):
        campaign = changed(damaged(begin("Mol-Radam"), LEAK), fuel=fuel, ready_at=cooling * HOUR)
        vessel, flown = campaign.party_vessel, flight(campaign, "Jan'Kana", "Fender")
        trip = Trip(campaign, vessel, vessel.position, find_position(campaign.atlas, "Jan'Kana"))
        quote, arrived = trip.quote(flown.course.route), play.run(campaign, flown).party_vessel
        assert quote.fuel.worst == needed
        assert quote.chance == (arrived.position.mooring is Mooring.ORBIT) == (fuel == needed)


def test_a_leak_calls_for_a_refuelling_stop_that_a_sound_ship_can_skip():
    """The 20 TE of the flight above are 11 without the leak. A main world goes by its system's name."""
    for faults, stops in (((), [()]), ((LEAK,), [("Fender",)])):
        campaign = changed(damaged(berthed(), *faults), fuel=110)
        vessel = campaign.party_vessel
        trip = Trip(campaign, vessel, vessel.position, find_position(campaign.atlas, "Jan'Kana"))
        ways = finished(ways_out(trip, finished(trip.routes())))
        assert [way.stops for way in ways] == stops
        assert all(point.least >= 0 for way in ways for point in way.gauge())


def finished(search):
    try:
        while True:
            next(search)
    except StopIteration as end:
        return end.value


def test_a_leak_during_the_cooldown_can_break_off_the_jump():
    campaign = changed(damaged(begin("Mol-Radam"), LEAK), fuel=150, ready_at=10 * HOUR)
    campaign = fly(campaign, "Jan'Kana", "Fender")
    assert "broken off" in lines(campaign)[-1][0]
    assert (campaign.clock, campaign.party_vessel.fuel) == (10 * HOUR, 40)


def test_the_shorter_air_rules_and_running_out_is_logged_once():
    campaign = do(damaged(begin(), air(20), air(5, Critical.LIFE_SUPPORT)), Wait(2 * HOUR))
    assert alerts(campaign.party_vessel) == ["The air runs out in 3 h."]
    campaign = do(do(campaign, Wait(DAY)), Wait(DAY))
    assert [e.clock for e in campaign.log if render(e.text) == "The air has run out"] == [5 * HOUR]


def test_a_landed_ship_saves_its_air_and_still_leaks():
    vessel = do(damaged(berthed(), air(5), LEAK), Wait(DAY)).party_vessel
    assert (vessel.ship.faults[0], vessel.fuel) == (air(5), 500 - 240)


def test_the_lines_of_a_leak_do_not_time_a_hidden_flight():
    campaign = do(damaged(begin("Mol-Radam"), LEAK), AddShip(find_design("shark"), "Lurker", "Pilot", "1"))
    flying = fly(campaign, "Jan'Kana", "Fender", vessel="2", to_the_end=False)
    assert players_log(do(flying, Wait(DAY))) == players_log(do(campaign, Wait(DAY)))


@settings(max_examples=30)
@given(st.integers(1, 3), st.lists(st.integers(1, 600), min_size=1, max_size=8), st.booleans())
def test_the_ledger_sums_with_leaks_however_time_is_split(leaks, minutes, under_way):
    campaign = damaged(begin("Mol-Radam"), *[LEAK] * leaks, air(7))
    campaign = fly(campaign, "Jan'Kana", "Fender", choice=-1, to_the_end=False) if under_way else campaign
    fuel = campaign.party_vessel.fuel
    for wait in minutes:
        campaign = gone_on(do(campaign, Wait(wait * MINUTE)))
        assert books_balance(campaign)
    assert campaign.party_vessel.fuel == max(fuel - leaks * sum(minutes) // 6, 0)


def test_an_ambush_that_is_never_sprung_stays_out_of_the_players_log():
    before = begin()
    sides = Side("party", "Party", True, False), Side("foes", "Foes", False, False)
    units = unit("Strider", "party", "strider"), evolve(unit("Shark", "foes", "shark"), hidden=True)
    after = do(do(before, StartFight(Encounter(sides=sides, units=units, opening=Opening.SET))), EndFight())
    assert len(after.log) > len(before.log)
    assert [line for line in players_log(after) if "fight" in render(line.text)] == []
