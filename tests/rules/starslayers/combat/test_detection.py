"""Scanners and jammers, in an ambush and after a flight."""

import pytest
from attrs import evolve

from fernstern.rules.fights.events import Kind
from fernstern.rules.fights.state import Fate
from fernstern.rules.starslayers.boards.players import players_board
from fernstern.rules.starslayers.combat.detection import CatchUp
from fernstern.rules.starslayers.combat.encounters import Opening
from fernstern.rules.starslayers.combat.rounds import NextRound
from fernstern.rules.starslayers.ships.ship import Critical, Fault, Scanner
from tests.rules.starslayers.combat.arena import HIDDEN, apart, fly, manned

JAMMER = {"jammer": 3, "jamming": True}


def ambush(prey, *waiting, dice, **setting):
    return apart(1, prey, *waiting, opening=Opening.AMBUSH, opener="foes", scanned=True, dice=dice, **setting)


def scans(fight):
    return [event for event in fight.state.log if event.kind is Kind.SCAN]


@pytest.mark.parametrize(("face", "clicks", "surprised"), [(5, 3, False), (6, 1, True)])
def test_an_ambush_has_to_get_past_the_scanners(face, clicks, surprised):
    prey = manned("A", scanners={Scanner.BIO: 0, Scanner.TEC: 2})
    fight = ambush(prey, manned("E", **JAMMER), dice=[face], cover=True)
    assert scans(fight)[0].value.total == 10 + 2 - 4 - 3
    assert (fight.clicks("A", "E"), fight["E"].ambusher) == (clicks, surprised)


def test_the_weakest_jammer_counts_and_one_that_is_off_does_not():
    fight = ambush(manned("A"), manned("E", **JAMMER), manned("F", jammer=5), dice=[19])
    assert scans(fight)[0].value.total == 10


def test_a_ship_without_working_scanners_flies_into_it():
    prey = manned("A")
    prey = evolve(prey, ship=evolve(prey.ship, faults=(Fault(Critical.COMMS),)))
    assert ambush(prey, manned("E"), dice=[])["E"].ambusher


def test_the_players_hear_of_a_hidden_ambush_only_if_they_find_it():
    missed = ambush(manned("A"), manned("E", state=HIDDEN), dice=[11])
    assert (missed["E"].hidden, players_board(missed.state).events) == (True, 0)
    assert not ambush(manned("A"), manned("E", state=HIDDEN), dice=[10])["E"].hidden


def after_flight(quarry, pursuer, *dice):
    fight = apart(3, quarry, pursuer)
    fight.do(fly("A", "flee"), 5)
    fight.do(NextRound(), *dice)
    assert fight["A"].fate is Fate.ESCAPED
    return fight


def test_a_faster_ship_catches_up_at_3_clicks():
    fight = after_flight(manned("A"), manned("E", "shark"))
    fight.do(CatchUp("A"))
    assert (fight["A"].active, fight.clicks("A", "E"), fight["A"].tracker) == (True, 3, None)


def test_one_that_is_no_faster_does_not():
    assert "No faster ship" in after_flight(manned("A"), manned("E", "strider")).refusal(CatchUp("A"))


@pytest.mark.parametrize(("face", "tracker"), [(7, "E"), (8, None)])
def test_a_jammer_leaves_the_pursuer_one_scan(face, tracker):
    assert after_flight(manned("A", **JAMMER), manned("E"), face)["A"].tracker == tracker
