"""Openings, and Approach, Flee and Pursue."""

import pytest

from fernstern.rules.fights.state import Fate
from fernstern.rules.starslayers.combat.actions.duties import RestartShields
from fernstern.rules.starslayers.combat.actions.gunnery import Fire
from fernstern.rules.starslayers.combat.actions.jumping import StartJump
from fernstern.rules.starslayers.combat.encounters import Opening
from fernstern.rules.starslayers.combat.overrides import SetDistance, SetFate, SetStat
from fernstern.rules.starslayers.combat.position.roles import Role
from fernstern.rules.starslayers.combat.rounds import Delay, NextRound
from fernstern.rules.starslayers.ships.ship import Stat
from tests.rules.starslayers.combat.arena import (
    ALL_GUNS,
    PARKED,
    SkirmishContext,
    apart,
    dogfight,
    fly,
    manned,
)


@pytest.mark.parametrize(("face", "clicks"), [(5, 0), (6, 1), (10, 1), (11, 2), (15, 2), (16, 3), (20, 3)])
def test_jumping_onto_a_ship(face, clicks):
    fight = SkirmishContext(
        manned("A"), manned("E"), opening=Opening.JUMP, dice=[face, 10, 5] if face == 5 else [face]
    )
    assert fight.clicks("A", "E") == clicks
    assert "cooling down" in fight.refusal(StartJump("E/pilot", 20))


def test_a_star_navigator_shifts_the_arrival_by_up_to_his_rank():
    def arrival(option):
        ships = manned("A"), manned("E", talents={"star-navigator": 2})
        return SkirmishContext(*ships, opening=Opening.JUMP, dice=[16], choices=[option]).clicks("A", "E")

    assert [arrival(option) for option in range(3)] == [3, 2, 1]


def test_an_interception_opens_at_3_clicks():
    assert SkirmishContext(manned("A"), manned("E"), opening=Opening.INTERCEPTED).clicks("A", "E") == 3


def test_ships_on_opposite_courses_pass_if_nobody_engages():
    fight = SkirmishContext(manned("A"), manned("E"), opening=Opening.HEAD_ON)
    seen = [fight.state.drift]
    for _ in range(3):
        fight.do(NextRound())
        seen.append(fight.state.drift)
    assert seen == [2, 0, -2, -4]
    assert (fight["A"].fate, fight["E"].fate) == (Fate.ACTIVE, Fate.ESCAPED)


def test_ships_on_opposite_courses_that_both_approach_are_in_a_dogfight():
    fight = SkirmishContext(manned("A"), manned("E"), opening=Opening.HEAD_ON)
    fight.do(fly("A", "approach", "E"))
    fight.do(fly("E", "approach", "A"))
    assert fight.clicks("A", "E") == 2
    fight.do(NextRound(), 10, 5)
    assert (fight.clicks("A", "E"), fight.role("A", "E")) == (0, Role.HUNTER)


@pytest.mark.parametrize(
    ("flight", "pursuit", "clicks"),
    [(4, None, 3), (4, 19, 3), (4, 7, 2), (16, 7, 1), (16, 19, 2), (1, 7, 4), (4, 1, 0), (1, 1, 2)],
)
def test_flight_and_pursuit_from_2_clicks(flight, pursuit, clicks):
    fight = apart(2, manned("A", "imperial-fighter"), manned("E"))
    assert fight.rolled_against(fly("A", "flee"), flight) == 15
    if pursuit:
        assert fight.rolled_against(fly("E", "pursue", "A"), pursuit) == 12
    fight.do(NextRound(), *([10, 5] if clicks == 0 else []))
    assert (fight.clicks("A", "E"), fight["A"].fate is Fate.ESCAPED) == (clicks, clicks == 4)


def test_a_failed_pursuer_still_fires_at_the_old_distance():
    fight = apart(1)
    fight.do(fly("A", "flee"), 4)
    fight.do(fly("E", "pursue", "A"), 19)
    assert fight.rolled_against(Fire("E/pilot", "A"), 19) == 6


def test_a_ship_escapes_beyond_3_clicks_and_the_fight_is_decided():
    fight = apart(3)
    fight.do(fly("A", "flee"), 4)
    fight.do(NextRound())
    assert (fight["A"].fate, fight.state.decided, fight.state.round) == (Fate.ESCAPED, True, 1)


def test_a_ship_counts_as_fleeing_until_its_pilot_does_something_else():
    fight = apart(1, manned("A", guns=ALL_GUNS), manned("E"))
    assert "not fleeing" in fight.refusal(fly("E", "pursue", "A"))
    fight.do(fly("A", "flee"), 19)
    fight.do(SetStat("A", Stat.SHIELDS, 0))
    fight.do(NextRound())
    assert "has to be pursued" in fight.refusal(fly("E", "approach", "A"))
    fight.do(Fire("A/rear", "E"), 19)
    fight.do(RestartShields("A/pilot"), 19)
    fight.do(fly("E", "approach", "A"))


def test_the_bow_gun_and_flight_exclude_each_other_in_either_order():
    fight = apart(1)
    fight.do(Fire("A/pilot", "E"), 19)
    assert "after firing" in fight.refusal(fly("A", "flee"))
    fight.do(fly("E", "flee"), 19)
    assert fight.refusal(Fire("E/pilot", "A"))


@pytest.mark.parametrize(("name", "value"), [("A", 10 + 4), ("E", 12)])
def test_flight_from_a_dogfight_gives_one_click_even_on_a_natural_1(name, value):
    fight = dogfight()
    assert fight.rolled_against(fly(name, "flee"), 1) == value
    fight.do(NextRound())
    assert fight.clicks("A", "E") == 1


def test_flight_from_a_dogfight_needs_the_dogfight_check_even_in_a_ship_that_has_just_arrived():
    fight = apart(2)
    fight.do(SetDistance("E", "A", 0))
    assert fight.rolled_against(fly("A", "flee"), 19) == 15
    assert fight["A"].flight.flown is None


def test_pursuit_out_of_a_dogfight_leaves_the_other_enemies_behind():
    fight = SkirmishContext(manned("A"), manned("E"), manned("F"), dice=[10, 5, 4])
    assert "got away" in fight.refusal(fly("A", "pursue", "E"))
    fight.do(Delay("A/pilot"))
    fight.do(fly("E", "flee"), 4)
    fight.do(fly("A", "pursue", "E"), 4)
    fight.do(NextRound(), 10, 5)
    assert [fight.clicks(*pair) for pair in ("AE", "AF", "EF")] == [0, 1, 1]


def test_allies_part_and_meet_again():
    fight = apart(1, manned("A"), manned("B"), manned("E"), manned("F"))
    fight.do(fly("A", "approach", "E"))
    fight.do(NextRound(), 10, 5, 4)
    assert [fight.clicks(*pair) for pair in ("AE", "AF", "AB", "BE", "BF")] == [0, 0, 1, 1, 1]
    fight.do(fly("B", "approach", "F"))
    fight.do(NextRound(), 10, 9, 5, 4)
    assert {clicks for row in fight.state.distances for clicks in row} == {0}


def test_an_approach_stands_when_its_target_is_destroyed():
    fight = apart(2, manned("A"), manned("E"), manned("F"))
    fight.do(fly("A", "approach", "E"))
    fight.do(SetFate("E", Fate.DESTROYED))
    fight.do(NextRound())
    assert fight.clicks("A", "F") == 1


def test_a_ship_escapes_only_from_all_its_enemies():
    fight = apart(3, manned("A"), manned("E"), manned("F"))
    fight.do(SetDistance("F", "A", 1))
    fight.do(fly("A", "flee"), 4)
    fight.do(NextRound())
    assert (fight.clicks("A", "E"), fight.clicks("A", "F"), fight["A"].active) == (4, 2, True)


def test_three_sides_that_are_linked_at_0_are_one_dogfight():
    fight = apart(1, manned("A"), manned("E"), manned("X"))
    fight.do(fly("A", "approach", "E"))
    fight.do(fly("X", "approach", "E"))
    fight.do(NextRound(), 10, 5, 4)
    assert fight.role("A", "X") is Role.HUNTER


def test_flight_from_a_station_needs_no_roll_and_from_a_starship_it_does():
    station, starship = (
        dogfight(theirs=manned("E", **kind), faces=()) for kind in ({"state": PARKED}, {"size": "D"})
    )
    station.do(fly("A", "flee"))
    starship.do(fly("A", "flee"), 11)
    for fight, clicks in ((station, 1), (starship, 0)):
        fight.do(NextRound())
        assert fight.clicks("A", "E") == clicks
