"""Roles, ties, obstacles, starships, autopilots and the order of turns."""

import pytest

from fernstern.rules.starslayers.combat.actions.duties import ChangeStation
from fernstern.rules.starslayers.combat.actions.gunnery import Fire
from fernstern.rules.starslayers.combat.actions.manoeuvres import Steer
from fernstern.rules.starslayers.combat.actors import in_order, whose_turn
from fernstern.rules.starslayers.combat.encounters import Opening
from fernstern.rules.starslayers.combat.position.roles import Role
from fernstern.rules.starslayers.combat.rounds import Delay, NextRound
from fernstern.rules.starslayers.combat.state import Manoeuvre
from fernstern.rules.starslayers.ships.crew import Station
from fernstern.storage.rule_tables import book_rules
from tests.rules.starslayers.combat.arena import (
    ALL_GUNS,
    PARKED,
    SkirmishContext,
    apart,
    dogfight,
    fly,
    manned,
    member,
    unit,
)


def test_the_higher_result_hunts_the_lower():
    fight = SkirmishContext(manned("A", guns=ALL_GUNS), manned("E"), manned("X"), dice=[5, 12, 15])
    assert {fight.role(*pair) for pair in ("XE", "XA", "EA")} == {Role.HUNTER}
    assert "hunted" in fight.refusal(Fire("A/pilot", "E"))
    fight.do(Fire("A/rear", "E"), 19)
    fight.do(Fire("A/top", "X"), 19)


@pytest.mark.parametrize(
    ("theirs", "faces", "role"),
    [
        (15, (2, 16), Role.HUNTER),
        (14, (17, 16), Role.HUNTER),
        (16, (17, 18), Role.HUNTED),
        (15, (17, 18), Role.LEVEL),
        (18, (1, 17), Role.HUNTED),
        (14, (20, 16), Role.HUNTER),
    ],
)
def test_failures_and_natural_ones(theirs, faces, role):
    assert dogfight(theirs=manned("E", pilot=theirs), faces=faces).role("A", "E") is role


def test_a_failure_forbids_manoeuvres_and_a_fumble_costs_2_on_every_gun():
    fight = dogfight(faces=(20, 5))
    assert "check failed" in fight.refusal(fly("A", "flee"))
    assert fight.rolled_against(Fire("A/top", "E"), 19) == 10


def test_after_a_tie_only_turrets_bear():
    fight = dogfight(faces=(7, 7, 3, 3))
    assert (fight.role("A", "E"), fight.stat("A"), fight.stat("E")) == (Role.LEVEL, 50, 40)
    assert "only turrets" in fight.refusal(Fire("A/pilot", "E"))
    assert "hunts" in fight.refusal(fly("A", "ram", "E"))
    fight.do(Fire("A/top", "E"), 19)


def test_one_failed_swerve_damages_both_and_costs_that_pilot_his_turn():
    fight = dogfight(faces=(7, 7, 19, 3, *(6, 8), *(4, 1)))
    assert (fight.stat("A"), fight.stat("A", "agility"), fight.stat("A", "shields"), fight.stat("E")) == (
        44,
        2,
        15,
        36,
    )
    assert "turn is over" in fight.refusal(fly("A", "barrel-roll"))
    fight.do(fly("E", "barrel-roll"), 19)


def test_two_fumbles_are_a_tie_each_failure_counts_and_a_fumbled_swerve_adds_a_die():
    fight = dogfight(faces=(20, 20, 20, 19, *(2, 1, 3, 1), 10, *(4, 1, 5, 1)))
    assert (fight.stat("A"), fight.stat("E")) == (50 - 2 - 10 - 4, 40 - 3 - 5)


def test_allies_can_collide():
    fight = SkirmishContext(manned("A"), manned("B"), manned("E"), dice=[7, 7, 5, 19, 3, 2, 1, 3, 1])
    assert [fight.stat(name) for name in "ABE"] == [48, 47, 40]


def test_an_obstacle_hits_the_pilot_whose_result_it_matches_when_the_round_ends():
    fight = dogfight(faces=(13, 8, 18, 13), obstacles=2)
    assert (fight["A"].flight.obstacle, fight["E"].flight.obstacle, fight.stat("A")) == (True, False, 50)
    fight.do(NextRound(), 9, 1, *(10, 5, 2, 2))
    assert (fight.stat("A"), fight.stat("E")) == (41, 40)


def test_two_matching_dice_are_one_collision_and_a_failed_pilot_is_safe():
    fight = dogfight(faces=(13, 17, 13, 13, 17), obstacles=3)
    fight.do(NextRound(), 9, 1, *(10, 5, 2, 2, 2))
    assert (fight.stat("A"), fight.stat("E")) == (41, 40)


@pytest.mark.parametrize("kind", [{"state": PARKED}, {"size": "D"}])
def test_against_a_station_or_starship_the_check_is_rolled_only_for_a_manoeuvre(kind):
    fight = dogfight(manned("A", guns=ALL_GUNS), manned("E", **kind), faces=())
    for gun in ("A/pilot", "A/left", "A/rear", "A/top"):
        fight.do(Fire(gun, "E"), 19)
    fight.do(Fire("E/pilot", "A"), 19)
    fight.do(fly("A", "lock-on", "E"), 10, 10)
    assert fight["A"].lock.bonus == 1


def test_two_starships_dogfight_with_fewer_manoeuvres():
    ships = manned("A", size="D"), manned("E", size="D")
    assert "starship" in dogfight(*ships).refusal(fly("A", "loop"))
    fight = dogfight(*ships, rules=book_rules().changed({"starship.loop": True}))
    fight.do(fly("E", "loop"), 5)
    assert fight.role("E", "A") is Role.HUNTER


def test_an_autopilot_acts_last_and_rolls_its_bare_value_except_for_speed():
    fight = dogfight(theirs=unit("E", "foes", "imperial-fighter"), faces=(5, 10))
    assert (fight.state.log[-1].value.total, in_order(fight.state)[-1].id) == (12, "E/")
    assert fight.rolled_against(Fire("E/", "A"), 19) == 12
    assert fight.rolled_against(Steer("E/", Manoeuvre.BARREL_ROLL), 19) == 10
    fight.do(NextRound(), 10, 5)
    assert fight.rolled_against(Steer("E/", Manoeuvre.FLEE), 19) == 15


def lone_pilots(ours, theirs):
    return [
        unit(name, side, "skuzy", member("pilot", "pilot", initiative, pilot=15))
        for name, side, initiative in (("A", "party", ours), ("E", "foes", theirs))
    ]


def test_a_tie_in_initiative_is_rolled_off_once():
    fight = apart(3, *lone_pilots(9, 9), dice=[4, 15])
    fight.do(NextRound())
    assert whose_turn(fight.state).id == "E/pilot"


def test_an_ambush_is_worth_10_in_the_first_round():
    fight = apart(3, *lone_pilots(14, 5), opening=Opening.AMBUSH, opener="foes")
    assert whose_turn(fight.state).id == "E/pilot"
    fight.do(NextRound())
    assert whose_turn(fight.state).id == "A/pilot"


def test_whoever_delays_goes_last_and_only_a_hunter_keeps_his_manoeuvres():
    fight = dogfight()
    fight.do(Delay("A/pilot"))
    fight.do(Delay("E/pilot"))
    assert [actor.id for actor in in_order(fight.state)] == ["A/top", "E/top", "A/pilot", "E/pilot"]
    assert "Only a hunter can delay" in fight.refusal(fly("E", "shake-off"))
    fight.do(fly("A", "stay-on", "E"), 5)


def test_a_move_cannot_be_delayed():
    fight = apart(2)
    fight.do(Delay("A/pilot"))
    assert "cannot be delayed" in fight.refusal(fly("A", "approach", "E"))
    fight.do(Fire("A/pilot", "E"), 19)


@pytest.mark.parametrize(("clicks", "due"), [(2, "A/pilot"), (3, "A/top")])
def test_a_pilots_turn_stays_open_only_for_a_free_shot_that_bears(clicks, due):
    fight = apart(clicks)
    fight.do(fly("A", "approach", "E"))
    assert whose_turn(fight.state).id == due


def test_the_free_shot_can_come_first_and_there_is_only_one():
    fight = apart(2)
    fight.do(Fire("A/pilot", "E"), 19)
    assert "has fired" in fight.refusal(Fire("A/pilot", "E"))
    fight.do(fly("A", "approach", "E"))
    assert whose_turn(fight.state).id == "A/top"


def test_a_pilot_who_leaves_the_helm_hands_it_to_the_autopilot_from_the_next_round():
    fight = dogfight()
    fight.do(ChangeStation("A/pilot", Station.ENGINEER))
    assert "turn is over" in fight.refusal(Fire("A/", "E"))
    fight.do(NextRound(), 10, 5)
    assert fight.state.log[-2].value.total == 10
    fight.do(ChangeStation("A/top", Station.PILOT))
    assert "turn is over" in fight.refusal(Fire("A/top", "E"))
    fight.do(NextRound(), 10, 5)
    assert fight.state.log[-2].value.total == 15
    assert "not free" in fight.refusal(ChangeStation("A/pilot", Station.PILOT))
