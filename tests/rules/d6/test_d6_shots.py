"""Dice codes, classes, shots and flying."""

from itertools import product

import pytest
from attrs import evolve

from fernstern.language import render
from fernstern.rules.d6.aims import Aim
from fernstern.rules.d6.checks import Check
from fernstern.rules.d6.codes import Code, chance_of, read_code
from fernstern.rules.d6.effects import Skill
from fernstern.rules.d6.flying import Evade, Fly, Jump
from fernstern.rules.d6.gunnery import Fire, damage_pool, hit_pool, soak_pool
from fernstern.rules.d6.scene import WildDie
from fernstern.rules.d6.ships import D6Ship, Degrees, Gun
from fernstern.rules.d6.system import MECHANICS
from fernstern.rules.fights.state import Fate
from fernstern.rules.fights.temperaments import Temperament
from fernstern.rules.messages import BadInput
from fernstern.rules.skirmish.boards import players_board
from fernstern.rules.skirmish.orders import Pass, PutSheet
from tests.rules.d6.yard import alone, duel, harmed, next_round, ship
from tests.rules.skirmish.staging import after

FIRE = Fire(unit="a", target="b")


@pytest.mark.parametrize(("typed", "code"), [("6d+2", (6, 2)), (" 4D ", (4, 0)), ("3W + 1", (3, 1))])
def test_a_dice_code_is_read(typed, code):
    assert read_code(typed) == code


@pytest.mark.parametrize("typed", ["", "d", "4", "4d6", "4d-1", "31d", "4d+"])
def test_anything_else_is_refused(typed):
    with pytest.raises(BadInput):
        read_code(typed)


@pytest.mark.parametrize("difficulty", [0, 5, 6, 13, 20, 21])
def test_the_chance_is_that_of_counting_all_throws(difficulty):
    good = sum(sum(faces) + 2 >= difficulty for faces in product(range(1, 7), repeat=3))
    assert chance_of(Code(3, 2), difficulty) == pytest.approx(good / 216)


@pytest.mark.parametrize(("armour", "hull", "integrity"), [("4d", 32, 9), ("6d+2", 40, 11)])
def test_hull_and_integrity_follow_from_the_first_armour_only(armour, hull, integrity):
    state = alone(D6Ship(armour=armour))
    state = after(state, PutSheet("a", evolve(state.unit("a").sheet, armour="9d")))
    figures = MECHANICS.figures(state.unit("a"))
    assert (figures["hull"], figures["integrity"]) == (hull, integrity)


@pytest.mark.parametrize(
    ("attacker", "weapon", "defender", "dice"),
    [(6, 0, 6, (5, 7, 4)), (6, 0, 9, (8, 7, 7)), (9, 0, 6, (2, 10, 4)), (12, 6, 6, (5, 7, 4))],
)
def test_the_class_difference_goes_to_hitting_damage_and_soak(attacker, weapon, defender, dice):
    shot = D6Ship(class_dice=attacker), Gun(class_dice=weapon), D6Ship(class_dice=defender)
    assert tuple(pool(*shot).dice for pool in (hit_pool, damage_pool, soak_pool)) == dice


@pytest.mark.parametrize(("degree", "dice"), [(0, (5, 7)), (1, (4, 7)), (2, (4, 4))])
def test_a_damaged_gun_hits_less_and_then_hurts_less(degree, dice):
    shot = D6Ship(), Gun(degree=degree), D6Ship()
    assert (hit_pool(*shot).dice, damage_pool(*shot).dice) == dice


@pytest.mark.parametrize(
    ("degree", "energy", "dice"), [(0, True, 2), (0, False, 0), (1, True, 1), (3, True, 0)]
)
def test_shields_soak_only_energy(degree, energy, dice):
    assert soak_pool(ship(), Gun(energy=energy), harmed(shields=degree)).dice == dice


@pytest.mark.parametrize(("answers", "lost"), [((0, 3), 5), ((1,), 8)])
def test_at_two_degrees_one_side_has_no_shields(answers, lost):
    state = after(duel(ship(), harmed(shields=2)), FIRE, 4, 3, 3, 2, 2, 2, 2, *answers)
    assert state.unit("b").sheet.lost == lost


def test_a_shot_has_to_reach_its_difficulty():
    state = duel(ship(), band=1)
    assert FIRE.preview(state).chance == pytest.approx(20 / 216)
    assert evolve(FIRE, aim=Aim.NAVIGATION, harder=-2).difficulty(state) == 15 + 15 - 2
    missed = after(state, FIRE, 5, 5, 4)
    assert missed.log[-1].success is False
    assert "has fired" in render(FIRE.hindrance(missed))
    assert after(state, FIRE, 5, 5, 5, 1, 2, 3, 1).unit("b").sheet.lost == 7


@pytest.mark.parametrize(
    ("attacker", "band", "reason"),
    [
        (ship(guns=(Gun(degree=3),)), 0, "out of action"),
        (ship(), 3, "reach"),
        (ship(class_dice=9), 0, "no die"),
        (ship(guns=()), 0, "no such weapon"),
    ],
)
def test_a_hindered_shot_says_why(attacker, band, reason):
    assert reason in render(FIRE.hindrance(duel(attacker, band=band)))


@pytest.mark.parametrize(
    ("wild", "faces", "total"),
    [
        (WildDie.NONE, (6, 2, 3, 4), 15),
        (WildDie.CANCELS, (6, 2, 3, 4, 6, 1), 22),
        (WildDie.CANCELS, (1, 2, 5, 4), 6),
        (WildDie.CANCELS, (2, 6, 1, 4), 13),
        (WildDie.COMPLICATES, (1, 2, 5, 4), 12),
    ],
)
def test_the_wild_die(wild, faces, total):
    state = after(duel(ship(), wild_die=wild), Evade(unit="a"), *faces)
    assert state.unit("a").sheet.evasion == total
    assert (state.log[-1].outcome is not None) == (wild is WildDie.COMPLICATES)


def test_evading_lasts_until_the_next_turn_and_its_result_stays_secret():
    state = next_round(after(duel(ship()), Evade(unit="b"), 6, 6, 6, 5))
    assert FIRE.difficulty(state) == 23
    report = players_board(MECHANICS, after(state, FIRE, 1, 1, 1)).reports[-1]
    assert "23" not in " ".join(map(render, report.results))
    assert FIRE.difficulty(after(state, Pass("b"))) == 10


def test_speed_adds_up_to_bands_and_to_escape():
    state, bands = duel(ship(speed=6)), []
    for _ in range(3):
        state = next_round(after(state, Fly(unit="a", outwards=True)))
        bands.append(state.unit("a").cell.x)
    assert bands == [1, 3, 3]
    assert state.unit("a").fate is Fate.ESCAPED


def test_locked_controls_leave_only_the_way_ahead():
    state = duel(ship(), harmed(handling=3), band=2)
    assert Fly(unit="b").hindrance(state) is None
    assert Fly(unit="b", outwards=True).hindrance(state)
    assert Evade(unit="b").hindrance(state)


@pytest.mark.parametrize("harm", [{"navigation": 2}, {"hull": 2}, {"fuel": 2}, {"ceiling": 1}])
def test_what_bars_a_jump(harm):
    lighter = {key: degree - 1 for key, degree in harm.items()}
    assert Jump(unit="a").hindrance(duel(harmed(**harm)))
    assert Jump(unit="a").hindrance(duel(harmed(**lighter))) is None


def test_a_check_takes_the_penalties_of_the_damage():
    state = alone(harmed(navigation=1, life_support=1))
    assert after(state, Check(unit="a", skill=Skill.ASTROGATION, difficulty=9), 4, 5).log[-1].success
    assert Check(unit="a", skill=Skill.SENSORS).hindrance(alone(ship(degrees=Degrees(sensors=3))))


@pytest.mark.parametrize(
    ("temperament", "kind"),
    [(Temperament.AGGRESSIVE, Evade), (Temperament.CAUTIOUS, Fly), (Temperament.FLEEING, Fly)],
)
def test_only_the_aggressive_stay_in_a_battered_ship(temperament, kind):
    state = after(duel(ship(lost=70)), FIRE, 1, 1, 1)
    assert type(MECHANICS.suggest(state, evolve(state.unit("a"), temperament=temperament))) is kind
