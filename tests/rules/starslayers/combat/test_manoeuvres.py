"""Every manoeuvre but Flee and Pursue, which are with the distances."""

import pytest

from fernstern.language import render
from fernstern.rules.starslayers.combat.actions.duties import Look
from fernstern.rules.starslayers.combat.actions.gunnery import Fire
from fernstern.rules.starslayers.combat.actions.manoeuvres import MANOEUVRES, Steer
from fernstern.rules.starslayers.combat.overrides import Join, SetResult
from fernstern.rules.starslayers.combat.position.roles import Role
from fernstern.rules.starslayers.combat.rounds import NextRound
from fernstern.rules.starslayers.combat.state import Manoeuvre
from fernstern.rules.starslayers.hotkeys import hotkey_of
from fernstern.rules.starslayers.ships.ship import Mount
from tests.rules.starslayers.combat.arena import (
    ALL_GUNS,
    HIDDEN,
    PARKED,
    SkirmishContext,
    apart,
    dogfight,
    fly,
    manned,
)


def chased(**setting):
    """E and F hunt A."""
    return SkirmishContext(
        manned("A"), manned("E"), manned("F"), dice=[4, 10, 9, *[2] * setting.get("obstacles", 0)], **setting
    )


@pytest.mark.parametrize("manoeuvre", ["draw-level", "stay-on", "lock-on", "ram"])
def test_these_are_for_hunters(manoeuvre):
    assert "that this one hunts" in dogfight().refusal(fly("E", manoeuvre, "A"))


@pytest.mark.parametrize("manoeuvre", ["shake-off", "dirty-trick", "flip"])
def test_these_are_for_the_hunted(manoeuvre):
    fight = dogfight(manned("A", "skuzy"), faces=(10, 5, 2), obstacles=1)
    assert "hunte" in fight.refusal(fly("A", manoeuvre, "E"))


def test_shake_off_costs_2_a_hunter_and_silences_all_their_guns_for_the_round():
    fight = chased()
    assert fight.rolled_against(fly("A", "shake-off"), 11) == 11
    assert all("shaken" in fight.refusal(Fire(gun, "A")) for gun in ("E/pilot", "E/top", "F/top"))
    fight.do(NextRound(), 4, 10, 9)
    fight.do(Fire("E/pilot", "A"), 19)


def test_shake_off_can_leave_a_hunter_alone():
    fight = chased()
    assert fight.rolled_against(fly("A", "shake-off", others=("F",)), 13) == 13
    assert (fight.role("E", "A"), fight.role("F", "A")) == (Role.HUNTER, Role.LEVEL)


def test_a_hunter_can_shake_off_an_obstacle():
    fight = dogfight(faces=(13, 8, 13), obstacles=1)
    assert fight.rolled_against(fly("A", "shake-off"), 5) == 15
    fight.do(NextRound(), 10, 5, 2)
    assert fight.stat("A") == 50


def test_cover_lasts_until_the_ship_is_noticed():
    assert "nothing to hide in" in dogfight().refusal(fly("E", "hide"))
    fight = dogfight(cover=True)
    assert fight.rolled_against(fly("E", "hide"), 9) == 9
    assert "out of sight" in fight.refusal(Fire("A/top", "E"))
    fight.do(Look("A/pilot"), 11)
    assert "has looked" in fight.refusal(Look("A/top"))
    fight.do(NextRound(), 10, 5)
    fight.do(Look("A/top"), 10)
    fight.do(Fire("A/top", "E"), 19)


def test_firing_gives_up_cover():
    fight = dogfight(cover=True)
    assert fight.rolled_against(fly("A", "hide"), 9) == 15
    fight.do(Fire("A/top", "E"), 19)
    fight.do(Fire("E/top", "A"), 19)


def test_draw_level_brings_one_side_to_bear_on_a_slower_ship():
    assert "slower" in dogfight().refusal(fly("A", "draw-level", "E"))
    fight = dogfight(theirs=manned("E", guns=ALL_GUNS), faces=(5, 10))
    assert "arc" in fight.refusal(Fire("E/left", "A"))
    fight.do(fly("E", "draw-level", "A"), 5)
    fight.do(Fire("E/left", "A"), 19)
    assert "one side" in fight.refusal(Fire("E/right", "A"))


def test_staying_on_adds_4_to_one_result_against_one_ship():
    fight = SkirmishContext(manned("A"), manned("E"), manned("F"), dice=[10, 5, 4])
    fight.do(fly("A", "stay-on", "E"), 5)
    fight.do(NextRound(), 6, 9, 8)
    assert (fight.role("A", "E"), fight.role("A", "F")) == (Role.HUNTER, Role.HUNTED)
    fight.do(NextRound(), 6, 9, 8)
    assert fight.role("A", "E") is Role.HUNTED


@pytest.mark.parametrize(("faces", "role"), [((16, 2), Role.HUNTED), ((5, 9, 3, 3), Role.LEVEL)])
def test_staying_on_does_not_save_a_failure_and_can_make_a_tie(faces, role):
    fight = dogfight()
    fight.do(fly("A", "stay-on", "E"), 5)
    fight.do(NextRound(), *faces)
    assert fight.role("A", "E") is role


def test_one_strafing_attack_hits_the_whole_row():
    parked = [manned(name, "skuzy", state=PARKED) for name in "EFG"]
    fight = SkirmishContext(manned("A", "skuzy"), *parked)
    fight.do(fly("A", "strafe", others=("E", "F"), gaps=1), 10, 10, 7)
    assert [event.value.total for event in fight.state.log if event.value] == [15, 15, 12 - 4]
    assert [fight.stat(name, "shields") for name in "EFG"] == [3, 3, 10]
    assert "class A or B" in dogfight(theirs=manned("E", state=PARKED), faces=()).refusal(fly("A", "strafe"))


def test_a_barrel_roll_adds_2_to_weapons_shields_and_hull_for_the_round():
    fight = dogfight(theirs=manned("E", attack=19))
    assert fight.rolled_against(fly("A", "barrel-roll"), 13) == 13
    assert fight.rolled_against(Fire("A/top", "E"), 19) == 14
    fight.do(Fire("E/top", "A"), 19, 17)
    assert (fight.state.log[-1].value.total, render(fight.state.log[-1].text)) == (
        17,
        "Hull of A against 2 damage",
    )
    fight.do(NextRound(), 10, 5)
    assert fight.rolled_against(Fire("A/top", "E"), 19) == 12


def test_a_lock_grows_to_5_helps_only_the_bow_gun_and_is_lost_with_the_upper_hand():
    fight, values = dogfight(), []
    for _ in range(6):
        fight.do(fly("A", "lock-on", "E"), 5)
        values.append(fight.rolled_against(Fire("A/pilot", "E"), 19))
        fight.do(NextRound(), 10, 5)
    assert (values, fight.rolled_against(Fire("A/top", "E"), 19)) == ([13, 14, 15, 16, 17, 17], 12)
    fight.do(NextRound(), 5, 10)
    assert fight["A"].lock is None


@pytest.mark.parametrize("answer", ["shake-off", "loop"])
def test_the_prey_can_break_a_lock(answer):
    fight = dogfight()
    fight.do(fly("A", "lock-on", "E"), 5)
    fight.do(fly("E", answer), 5)
    fight.do(NextRound(), 10, 5)
    assert fight.rolled_against(Fire("A/pilot", "E"), 19) == 12


def test_no_lock_ends_at_the_move_of_a_hidden_ship():
    fight = dogfight()
    fight.do(Join(manned("F", state=HIDDEN), 2))
    fight.do(fly("A", "lock-on", "E"), 5)
    fight.do(SetResult("E", 20))
    before = fight["A"]
    fight.do(fly("F", "approach", "A"))
    assert fight["A"] == before


@pytest.mark.parametrize(("dice", "structure"), [((11, 7, 1), 33), ((10,), 40)])
def test_a_dirty_trick_sends_a_hunter_who_does_not_notice_into_an_obstacle(dice, structure):
    fight = chased(obstacles=1)
    fight.do(fly("A", "dirty-trick", "E"), 5, *dice)
    assert [fight.stat(name) for name in "AEF"] == [50, structure, 40]


def test_a_dirty_trick_sends_two_hunters_into_each_other():
    fight = chased()
    fight.do(fly("A", "dirty-trick", "E"), 5, 11, 11, 7, 1, 3, 1)
    assert [fight.stat(name) for name in "EF"] == [33, 37]
    assert "nothing for it" in dogfight().refusal(fly("E", "dirty-trick", "A"))


def test_a_fighter_flips_to_fire_at_its_hunter_or_pays_for_failing():
    assert "class B" in dogfight().refusal(fly("E", "flip"))
    fight = dogfight(theirs=manned("E", "skuzy"))
    fight.do(fly("E", "flip"), 5)
    fight.do(Fire("E/pilot", "A"), 19)
    for face, value in ((16, 15), (5, 13)):
        fight.do(NextRound(), 10, 5)
        assert fight.state.log[-1].value.total == value
        fight.do(fly("E", "flip"), face)


def test_a_loop_swaps_all_roles_and_lets_the_rear_gun_bear():
    fight = SkirmishContext(manned("A", guns=ALL_GUNS), manned("E"), manned("F"), dice=[7, 10, 4])
    assert fight.rolled_against(fly("A", "loop"), 11) == 11
    assert (fight.role("A", "E"), fight.role("A", "F")) == (Role.HUNTER, Role.HUNTED)
    for gun in ("A/pilot", "A/rear", "A/top"):
        fight.do(Fire(gun, "E"), 19)


def test_ramming_damages_both_by_their_sizes():
    fight = dogfight(theirs=manned("E", "imperial-fighter"))
    fight.do(fly("A", "ram", "E"), 5, *(6, 8), *(9, 8))
    assert (fight.stat("E"), fight.stat("E", "agility")) == (20 - 11, 4)
    assert (fight.stat("A"), fight.stat("A", "agility"), fight.stat("A", "shields")) == (50 - 4, 2, 15)


def test_a_perfect_ram_halves_the_rammers_damage_and_spares_him_the_critical():
    fight = dogfight()
    fight.do(fly("A", "ram", "E"), 1, *(6, 1), 9)
    assert (fight.stat("A"), fight.stat("E")) == (45, 34)


@pytest.mark.parametrize(("face", "both"), [(5, True), (16, False)])
def test_a_wide_arc_gives_one_side_or_with_the_check_both_and_always_costs_2(face, both):
    fight = dogfight(manned("A", guns=ALL_GUNS))
    fight.do(fly("A", "wide-arc"), face)
    fight.do(Fire("A/left", "E"), 19)
    assert (Fire("A/right", "E").objection(fight.rules, fight.state) is None) == both
    assert fight.rolled_against(NextRound(), 10, 5) == 13


def test_a_wide_arc_bears_on_a_distant_ship_but_not_on_a_hunter():
    distant = apart(1, manned("A", guns=(Mount.LEFT,)), manned("E"))
    distant.do(fly("A", "wide-arc"), 10)
    distant.do(Fire("A/left", "E"), 19)
    hunted = dogfight(manned("A", guns=(Mount.LEFT,)), faces=(5, 10))
    hunted.do(fly("A", "wide-arc"))
    assert "hunted" in hunted.refusal(Fire("A/left", "E"))


def test_every_manoeuvre_has_its_rule_and_a_key_of_its_own():
    assert set(MANOEUVRES) == set(Manoeuvre)
    assert len({hotkey_of(Steer("A/", each)) for each in Manoeuvre}) == len(Manoeuvre)
