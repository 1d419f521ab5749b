"""Escape by jump, and the tractor beam that prevents it."""

import pytest

from fernstern.rules.fights.state import Fate
from fernstern.rules.starslayers.combat.actions.gunnery import FireAtMissile
from fernstern.rules.starslayers.combat.actions.jumping import AbortJump, Navigate, StartJump
from fernstern.rules.starslayers.combat.actions.missiles import Launch
from fernstern.rules.starslayers.combat.actions.tractor import Collect, Release, Seize
from fernstern.rules.starslayers.combat.actors import find_actor
from fernstern.rules.starslayers.combat.offers import offers
from fernstern.rules.starslayers.combat.overrides import SetFate
from fernstern.rules.starslayers.combat.position.roles import Role
from fernstern.rules.starslayers.combat.rounds import NextRound
from fernstern.rules.starslayers.ships.ship import Ordnance, Size
from tests.rules.starslayers.combat.arena import PARKED, apart, dogfight, fly, manned

NAVIGATORS = {"star-navigator": 1}


def test_the_computer_adds_up_its_results_and_jumps_at_the_target_leaving_missiles_behind():
    fight = apart(3, manned("A"), manned("E", ordnance={Ordnance.GUIDED_B: 1}))
    assert fight.rolled_against(StartJump("A/pilot", 20), 9) == 10
    fight.do(NextRound(), 20)
    fight.do(NextRound(), 1)
    fight.do(Launch("E/top", "A", Ordnance.GUIDED_B))
    assert fight["A"].jump.total == 19
    fight.do(NextRound(), 2)
    assert (fight["A"].fate, fight.state.missiles) == (Fate.ESCAPED, ())


@pytest.mark.parametrize(("face", "total"), [(7, 16), (11, 9), (20, 5)])
def test_one_navigator_helps_and_his_fumble_halves_the_total(face, total):
    fight = apart(3, manned("A", talents=NAVIGATORS), manned("E"))
    fight.do(StartJump("A/pilot", 20), 9)
    fight.do(Navigate("A/top"), face)
    assert fight["A"].jump.total == total
    assert "Only one" in fight.refusal(Navigate("A/pilot"))


def test_flight_keeps_the_calculation_and_an_approach_loses_it():
    fight = apart(1)
    fight.do(fly("A", "flee"), 4)
    fight.do(StartJump("A/pilot", 20), 9)
    fight.do(NextRound(), 2)
    fight.do(fly("A", "flee"), 19)
    fight.do(NextRound(), 2)
    assert fight["A"].jump.total == 13
    fight.do(fly("A", "approach", "E"))
    assert fight["A"].jump is None


def test_a_ship_that_holds_its_course_is_hunted_even_by_a_failure():
    fight = dogfight()
    fight.do(StartJump("A/pilot", 20))
    fight.do(NextRound(), 19, 2)
    assert fight.role("A", "E") is Role.HUNTED
    assert "holds its course" in fight.refusal(fly("A", "flee"))


def test_starting_over_gives_the_computer_no_second_roll():
    fight = apart(3)
    fight.do(StartJump("A/pilot", 20), 19)
    fight.do(AbortJump("A/pilot"))
    assert "had its roll" in fight.refusal(StartJump("A/pilot", 20))


def test_a_skuzy_has_no_drive():
    assert "no psi drive" in apart(3, manned("A", "skuzy"), manned("E")).refusal(StartJump("A/pilot", 20))


def towing(beam="C", clicks=1, **prey):
    return apart(clicks, manned("A", tractor_beam=Size(beam)), manned("E", "imperial-fighter", **prey))


def test_a_beam_holds_only_what_is_smaller_than_itself_within_1_click():
    assert "smaller than class B" in towing("B").refusal(Seize("A/top", "E"))
    assert "reaches 1" in towing(clicks=2).refusal(Seize("A/top", "E"))
    debris = towing("B", size="A", state=PARKED)
    debris.do(Seize("A/top", "E"))
    assert debris["E"].grip.holder == "A"


def test_a_ship_that_does_not_break_free_is_drawn_near_and_hauled_in():
    fight = towing()
    fight.do(fly("E", "flee"), 4)
    assert fight.rolled_against(Seize("A/top", "E"), 15) == 15
    assert fight.rolled_against(NextRound(), *(16, 11), *(5, 5)) == 15
    assert fight.clicks("A", "E") == 0
    assert "tractor beam" in fight.refusal(fly("E", "flee"))
    assert fight.rolled_against(NextRound(), 14, 2) == 13
    assert fight["E"].active
    assert fight.rolled_against(NextRound(), 12, 2) == 11
    assert fight["E"].fate is Fate.DISABLED


def test_a_beaten_ship_is_hauled_in_without_a_roll_unless_it_was_left_behind():
    fight = towing()
    assert "beaten" in fight.refusal(Collect("A/top", "E"))
    fight.do(SetFate("E", Fate.DISABLED))
    fight.do(Collect("A/top", "E"))
    assert fight["E"].hauled_by == "A"
    assert "beaten" in fight.refusal(Collect("A/pilot", "E"))
    fight.do(SetFate("A", Fate.DESTROYED))
    assert fight["E"].hauled_by is None

    fight = apart(1, manned("A", tractor_beam=Size.C), manned("E", "imperial-fighter"), manned("F"))
    fight.do(fly("A", "flee"), 4)
    fight.do(SetFate("E", Fate.SURRENDERED))
    fight.do(NextRound())
    assert "reaches 1" in fight.refusal(Collect("A/top", "E"))


def test_a_ship_breaks_free_by_beating_the_beam_and_can_be_caught_again():
    fight = towing()
    fight.do(Seize("A/top", "E"), 16)
    fight.do(Seize("A/pilot", "E"), 5)
    fight.do(NextRound(), 6, 5)
    assert fight["E"].grip is None
    fight.do(Seize("A/top", "E"), 5)


@pytest.mark.parametrize("order", [Release("A/top"), SetFate("A", Fate.DESTROYED)])
def test_the_beam_lets_go(order):
    fight = towing()
    fight.do(Seize("A/top", "E"), 5)
    fight.do(order)
    assert fight["E"].grip is None


def test_a_salvo_on_its_way_is_one_offer_to_fire_at():
    fight = apart(3, manned("A"), manned("E", bays=2, ordnance={Ordnance.GUIDED_B: 2}))
    fight.do(Launch("E/top", "A", Ordnance.GUIDED_B, 2))
    found = offers(fight.rules, fight.state, find_actor(fight.state, "A/top"), "E")
    assert len(fight.state.missiles) == 2
    assert sum(isinstance(offer.action, FireAtMissile) for offer in found) == 1
