"""The GM's word, and hidden ships."""

import pytest
from attrs import evolve

from fernstern.language import render
from fernstern.rules.dice.questions import Answer, Asker
from fernstern.rules.fights.state import Fate, Side
from fernstern.rules.starslayers.combat.actions.gunnery import Fire
from fernstern.rules.starslayers.combat.actions.missiles import Launch
from fernstern.rules.starslayers.combat.actors import in_order, rolls_by_hand
from fernstern.rules.starslayers.combat.orders import carry_out
from fernstern.rules.starslayers.combat.overrides import (
    Inflict,
    Join,
    Refit,
    RemoveMissile,
    RenewTurn,
    SetDice,
    SetDistance,
    SetFate,
    SetResult,
    SetStat,
    SetSurroundings,
    SetSwitch,
    Switch,
)
from fernstern.rules.starslayers.combat.position.roles import Role
from fernstern.rules.starslayers.combat.rounds import NextRound
from fernstern.rules.starslayers.ships.ship import Critical, Ordnance, Stat
from tests.rules.starslayers.combat.arena import HIDDEN, SkirmishContext, apart, dogfight, fly, manned


@pytest.mark.parametrize("which", list(Stat))
@pytest.mark.parametrize("value", [0, 4, 9])
def test_any_value_can_be_set_in_spite_of_technicians_and_damage(which, value):
    fight = apart(3, manned("A", talents={"gun-tech": 2, "shield-tech": 2}), manned("E"))
    for hit in (Critical.DRIVE_HEAVY, Critical.WEAPONS, Critical.GENERATOR):
        fight.do(Inflict("A", hit))
    fight.do(SetStat("A", which, value))
    assert fight.stat("A", which.value) == value
    assert fight.state.log[-1].secret or fight["A"].fate is Fate.DISABLED


def test_structure_goes_no_higher_than_built_and_a_revived_ship_has_1():
    fight = apart(3)
    fight.do(SetStat("A", Stat.STRUCTURE, 99))
    assert (fight.stat("A"), fight.outcomes) == (50, ["50"])
    fight.do(SetStat("A", Stat.STRUCTURE, -5))
    assert "out of the fight" in fight.refusal(Fire("A/top", "E"))
    fight.do(SetFate("A", Fate.ACTIVE))
    assert (fight["A"].active, fight.stat("A")) == (True, 1)


@pytest.mark.parametrize(
    ("order", "distances"),
    [
        (SetDistance("E", "A", 1), [0, 1, 1, 2, 1]),
        (SetDistance("E", "A", 0), [0, 0, 0, 2, 2]),
        (SetDistance("E", "A", 99), [0, 9, 9, 2, 7]),
        (SetDistance("B", "A", 1), [1, 2, 1, 2, 0]),
    ],
)
def test_a_dragged_ship_moves_alone(order, distances):
    fight = apart(2, manned("A"), manned("B"), manned("E"), manned("F"))
    fight.do(order)
    assert [fight.clicks(*pair) for pair in ("AB", "AE", "BE", "AF", "EF")] == distances


def test_dragging_an_enemy_does_not_throw_it_at_a_third_side():
    fight = apart(2, manned("A"), manned("E"), manned("X"))
    fight.do(SetDistance("E", "A", 2))
    assert fight.clicks("E", "X") == 2


def test_a_set_result_changes_the_roles():
    fight = dogfight(faces=(10, 19))
    fight.do(SetResult("E", 11))
    fight.do(fly("E", "stay-on", "A"), 5)
    fight.do(SetResult("E", 0))
    assert fight.role("E", "A") is Role.HUNTED


def test_switches():
    fight = dogfight()
    for switch in (Switch.STATIONARY, Switch.REVEALED):
        fight.do(SetSwitch("E", switch, True))
    assert (fight.role("A", "E"), fight["E"].revealed) == (Role.UNOPPOSED, True)
    fight.do(SetSwitch("E", Switch.HIDDEN, True))
    assert "Choose an enemy" in fight.refusal(Fire("A/top", "E"))
    fight.do(SetSwitch("E", Switch.HIDDEN, False))
    assert render(fight.state.log[-1].text) == "E appears"


def test_new_surroundings_bring_cover_at_once_and_obstacles_next_round():
    fight = dogfight()
    fight.do(SetSurroundings(2, cover=True))
    fight.do(fly("A", "hide"), 19)
    fight.do(NextRound(), 10, 5, 3, 4)
    assert fight.state.obstacle_faces == (3, 4)


def test_who_rolls_is_set_by_side_and_by_character():
    fight = apart(3)

    def by_hand():
        return [rolls_by_hand(fight.state, actor) for actor in in_order(fight.state)]

    fight.do(SetDice("party", True))
    fight.do(SetDice("A/top", False))
    assert by_hand() == [True, False, False, False]
    fight.do(SetDice("party", True))
    assert by_hand() == [True, True, False, False]


def test_a_refit_a_renewed_turn_and_a_removed_missile():
    fight = dogfight()
    fight.do(Refit("A", manned("A", bays=1, ordnance={Ordnance.STANDARD: 1}).ship))
    fight.do(Fire("A/top", "E"), 19)
    fight.do(RenewTurn("A/top"))
    fight.do(Launch("A/top", "E"))
    fight.do(RemoveMissile("missile 1"))
    assert "is gone" in fight.refusal(RemoveMissile("missile 1"))


def test_a_newcomer_at_0_joins_one_dogfight_and_rolls_from_the_next_round():
    fight = dogfight()
    fight.do(Join(manned("F"), 3))
    fight.do(Join(manned("B"), 0))
    assert [fight.clicks(*pair) for pair in ("BE", "BA", "BF", "AF")] == [0, 0, 3, 3]
    fight.do(NextRound(), 4, 5, 6)
    assert fight.role("B", "E") is Role.HUNTER


def test_a_newcomer_needs_a_side_and_an_id():
    fight = apart(3)
    assert "id of its own" in fight.refusal(Join(manned("E"), 1))
    assert "side" in fight.refusal(Join(manned("X"), 1))
    fight.do(Join(manned("X"), 1, Side("third", "Patrol")))
    assert (fight.clicks("X", "A"), fight.clicks("X", "E")) == (1, 1)


def test_a_ship_that_leaves_in_mid_roll_does_not_pass_its_die_on():
    fight = SkirmishContext(manned("A"), manned("B"), manned("E"), dice=[10, 9, 5])
    ask = Asker((), lambda question: Answer(question.key, (2 + len(ask.given),)))
    carry_out(fight.rules, fight.state, NextRound(), ask)
    fight.do(SetFate("A", Fate.ESCAPED))
    again = Asker(ask.given[:1], lambda question: Answer(question.key, (12 + len(again.given),)))
    assert carry_out(fight.rules, fight.state, NextRound(), again).unit("B").flight.check.result == 12


def test_a_hidden_ship_creeps_up_unseen_and_has_the_upper_hand_when_it_strikes():
    fight = apart(1, manned("A"), manned("E", state=HIDDEN))
    fight.do(fly("E", "approach", "A"))
    fight.do(NextRound())
    assert fight.clicks("A", "E") == 0
    assert all(event.secret for event in fight.state.log)
    fight.do(Fire("E/top", "A"), 19)
    fight.do(Fire("E/pilot", "A"), 19)
    assert (fight["E"].hidden, fight.role("A", "E")) == (False, Role.HUNTED)
    fight.do(NextRound(), 10, 5)
    assert fight.role("A", "E") is Role.HUNTER


def test_the_numbers_of_visible_ships_leave_no_gap_for_hidden_ones():
    raiders = [
        evolve(manned(id_), name=name, hidden=id_ != "G")
        for id_, name in zip("EFG", ("Raider", "Raider 2", "Raider 3"), strict=True)
    ]
    fight = apart(3, manned("A"), *raiders)
    fight.do(SetSwitch("E", Switch.HIDDEN, False))
    assert (fight["G"].name, fight["E"].name) == ("Raider", "Raider 2")
