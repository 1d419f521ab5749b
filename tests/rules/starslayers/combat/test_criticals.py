"""The twenty rows of critical damage, rolled against a Shark."""

import pytest

from fernstern.rules.common.units import HOUR
from fernstern.rules.fights.state import Fate
from fernstern.rules.starslayers.combat.actions.duties import Patch, RestartShields
from fernstern.rules.starslayers.combat.actions.gunnery import Fire
from fernstern.rules.starslayers.combat.actions.jumping import StartJump
from fernstern.rules.starslayers.combat.overrides import Inflict, SetStat
from fernstern.rules.starslayers.combat.rounds import NextRound
from fernstern.rules.starslayers.ships.cargo import Cargo
from fernstern.rules.starslayers.ships.ship import Critical, Mount, Scanner, Stat
from tests.rules.starslayers.combat.arena import apart, dogfight, fly, manned

SHARK = {"structure": 38, "hull": 10, "generator": 10, "agility": 4, "speed": 12, "weapons": 3}
"""After the 2 points that the shot itself costs."""


def critical(*dice, target=None, choices=()):
    fight = dogfight(theirs=target)
    fight.do(SetStat("E", Stat.SHIELDS, 0))
    fight.do(Fire("A/top", "E"), 2, 19, *dice, choices=choices)
    return fight


@pytest.mark.parametrize(
    ("dice", "changed"),
    [
        ((1,), {}),
        ((3, 7, 1), {"structure": 34}),
        ((5, 7), {"hull": 6}),
        ((7,), {"generator": 8}),
        ((8,), {"agility": 3}),
        ((9,), {"agility": 3, "speed": 10}),
        ((11,), {"weapons": 2}),
        ((16,), {"agility": 2}),
        ((17,), {"agility": 2, "speed": 8}),
        ((18,), {"generator": 6}),
    ],
)
def test_the_rows_that_lower_values(dice, changed):
    fight = critical(*dice)
    assert {which: fight.stat("E", which) for which in SHARK} == SHARK | changed


def test_comms_can_be_patched_in_the_fight_and_a_fuel_leak_cannot():
    fight = critical(2)
    fight.do(Patch("E/top", Critical.COMMS), 11)
    assert fight["E"].ship.suffers(Critical.COMMS)
    fight.do(Patch("E/pilot", Critical.COMMS), 10)
    assert fight["E"].ship.faults == ()
    assert "during a fight" in critical(4).refusal(Patch("E/top", Critical.FUEL_LEAK))


def test_a_hit_in_the_hold_costs_a_share_of_the_cargo():
    hit = critical(3, 7, 15, target=manned("E", cargo=Cargo.of_worth(2000)))
    assert hit["E"].ship.outfit.cargo.worth == 1700


@pytest.mark.parametrize(("face", "kind"), [(6, Critical.LIFE_SUPPORT), (15, Critical.OXYGEN)])
def test_2d20_hours_of_air(face, kind):
    (fault,) = critical(face, 11, 20)["E"].ship.faults
    assert (fault.critical, fault.air) == (kind, 31 * HOUR)


@pytest.mark.parametrize(("face", "cause"), [(10, "navigation computer"), (19, "psi drive")])
def test_no_more_jumps(face, cause):
    fight = dogfight()
    fight.do(StartJump("E/pilot", 20))
    fight.do(SetStat("E", Stat.SHIELDS, 0))
    fight.do(Fire("A/top", "E"), 2, 19, face)
    fight.do(NextRound(), 10, 5)
    assert fight["E"].jump is None
    assert cause in fight.refusal(StartJump("E/pilot", 20))


def test_a_random_scanner_is_destroyed():
    assert set(Scanner) - set(critical(12, 2)["E"].ship.outfit.scanners) == {Scanner.COM}


def test_a_random_gun_is_destroyed_and_its_gunner_takes_10_more_from_class_c():
    fight = critical(13, 2, 7)
    assert (fight["E"].ship.outfit.guns, fight.outcomes[-1]) == ((Mount.BOW,), "17 damage")
    assert "no gun" in fight.refusal(Fire("E/top", "A"))
    assert critical(13, 1)["E"].ship.outfit.guns == (Mount.TOP,)


def test_an_overheated_gun_can_be_destroyed_and_is_then_no_longer_hot():
    fight = apart(1)
    for _ in range(2):
        fight.do(Fire("E/pilot", "A"), 20)
        fight.do(NextRound())
    fight.do(Inflict("E", Critical.GUN), choices=[0])
    assert (fight["E"].heat, fight["E"].ship.outfit.guns) == ({}, (Mount.TOP,))


def test_a_bay_is_destroyed():
    assert critical(14)["E"].ship.outfit.bays == 1


def test_a_gun_or_bay_that_is_not_there_is_rolled_again_and_other_rows_do_nothing():
    assert critical(13, 14, 8, target=manned("E", guns=(), bays=0)).stat("E", "agility") == 3
    for face in (7, 12, 19):
        fighter = manned("E", "imperial-fighter" if face == 7 else "skuzy", scanners={})
        assert critical(face, target=fighter)["E"].ship.faults == ()


def test_the_gm_chooses_between_the_explosion_and_five_rolls_without_another_20():
    assert critical(20, choices=[0])["E"].fate is Fate.DESTROYED
    fight = critical(20, 8, 20, 8, 7, 1, 11, choices=[1])
    assert [fight.stat("E", which) for which in ("agility", "generator", "weapons")] == [2, 8, 2]


@pytest.mark.parametrize(
    ("design", "hits", "order", "cause"),
    [
        ("strider", [Critical.WEAPONS], Fire("E/top", "A"), "weapon systems are destroyed"),
        ("vandenberg", [Critical.STEERING_HEAVY], fly("E", "shake-off"), "Without agility"),
        ("shark", [Critical.DRIVE_HEAVY] * 3, fly("E", "flee"), "cannot move"),
        ("shark", [Critical.GENERATOR_HEAVY] * 3, RestartShields("E/top"), "generator is destroyed"),
    ],
)
def test_a_value_at_0_is_destroyed(design, hits, order, cause):
    fight = dogfight(theirs=manned("E", design))
    fight.do(SetStat("E", Stat.SHIELDS, 0))
    for hit in hits:
        fight.do(Inflict("E", hit))
    assert cause in fight.refusal(order)
