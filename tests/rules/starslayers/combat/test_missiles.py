"""Missiles and what helps against them."""

import pytest

from fernstern.rules.fights.state import Fate
from fernstern.rules.starslayers.combat.actions.gunnery import FireAtMissile
from fernstern.rules.starslayers.combat.actions.missiles import Decoy, Flares, Launch
from fernstern.rules.starslayers.combat.overrides import SetFate
from fernstern.rules.starslayers.combat.rounds import NextRound
from fernstern.rules.starslayers.ships.ship import Ordnance
from tests.rules.starslayers.combat.arena import PARKED, apart, dogfight, fly, manned

STOCK = dict.fromkeys(Ordnance, 3)
GUIDED = Ordnance.GUIDED_A


def armed(name, **more):
    return manned(name, bays=2, ordnance=STOCK, **more)


def incoming(*faces, kind=Ordnance.STANDARD, count=1, target=None, **setting):
    """The round after A has launched at E in a dogfight. A has rolled 10, E 8, and the missiles `faces`."""
    rocks = [2] * setting.get("obstacles", 0)
    fight = dogfight(armed("A"), target or armed("E"), faces=(10, 5, *rocks), **setting)
    fight.do(Launch("A/top", "E", kind, count))
    fight.do(NextRound(), 10, 8, *rocks, *faces)
    return fight


@pytest.mark.parametrize(
    ("kind", "value", "attempts"),
    [("standard", 20, 1), ("guided-a", 20, 2), ("guided-b", 20, 3), ("guided-c", 25, 2), ("guided-d", 30, 2)],
)
def test_each_type_has_its_value_and_its_attempts(kind, value, attempts):
    fumble = [20] * (1 + (value > 20))
    fight = incoming(*fumble, kind=Ordnance(kind))
    assert fight.state.log[-1].value.total == value
    for _ in range(attempts - 1):
        fight.do(NextRound(), 10, 8, *fumble)
    fight.do(NextRound(), 10, 8)
    assert (fight.state.missiles, fight.stat("E", "shields")) == ((), 20)


def test_an_equal_result_hits_for_2d20_when_the_round_ends_and_a_lower_one_misses():
    fight = incoming(8)
    fight.do(NextRound(), *(19, 6), 3, *(10, 8))
    assert (fight.stat("E", "shields"), fight.stat("E"), fight.state.missiles) == (0, 38, ())
    incoming(7).do(NextRound(), 10, 8)


@pytest.mark.parametrize(("clicks", "rounds"), [(1, 1), (2, 1), (3, 2)])
def test_a_missile_covers_2_clicks_a_round_and_its_target_rolls_against_it_alone(clicks, rounds):
    fight = apart(clicks, armed("A"), manned("E"))
    assert "stationary targets" in fight.refusal(Launch("A/top", "E"))
    fight.do(Launch("A/top", "E", GUIDED))
    assert "threatens" in fight.refusal(fly("E", "shake-off"))
    for _ in range(rounds - 1):
        fight.do(NextRound())
    fight.do(NextRound(), 5, 12)
    assert fight.rolled_against(fly("E", "shake-off"), 15) == 15
    fight.do(NextRound(), 5, 12)
    assert (fight.stat("E", "shields"), fight.state.missiles[0].attempts) == (20, 1)


@pytest.mark.parametrize("kind", [{"state": PARKED}, {"size": "D"}])
def test_a_station_or_starship_cannot_dodge_and_size_does_not_count(kind):
    fight = apart(2, armed("A"), manned("E", **kind))
    fight.do(Launch("A/top", "E"))
    fight.do(NextRound(), 2)
    fight.do(NextRound(), 4, 3, 19)
    assert fight.stat("E", "shields") == 13


def test_size_counts_against_class_a():
    fight = incoming(12, target=manned("E", size="A"))
    fight.do(NextRound(), 4, 3, 10, 8, 19)
    assert fight.stat("E", "shields") == 20 - 17


def test_only_a_starship_launches_outside_its_bow_arc():
    assert "bow arc" in dogfight(armed("A"), faces=(5, 10)).refusal(Launch("A/top", "E"))
    dogfight(armed("A", size="D"), manned("E", size="D"), faces=(5, 10)).do(Launch("A/top", "E"))
    assert "reach 3" in apart(4, armed("A"), manned("E")).refusal(Launch("A/top", "E", GUIDED))


def test_a_salvo_takes_one_bay_each_and_they_reload_for_a_round():
    assert "reloading" in dogfight(armed("A")).refusal(Launch("A/top", "E", count=3))
    fight = incoming(2, 2, count=2)
    assert "reloading" in fight.refusal(Launch("A/top", "E"))
    fight.do(NextRound(), 10, 8)
    assert "not that many" in fight.refusal(Launch("A/top", "E", count=2))
    fight.do(Launch("A/top", "E"))


def test_a_missile_can_be_shaken_off_in_the_round_of_its_launch_at_no_penalty():
    fight = dogfight(armed("A"))
    fight.do(Launch("A/top", "E"))
    assert fight.rolled_against(fly("E", "shake-off"), 13) == 13
    fight.do(NextRound(), 10, 8)
    assert fight.state.missiles == ()


def test_flight_is_no_help():
    fight = apart(3, armed("A"), manned("E"))
    fight.do(Launch("A/top", "E", GUIDED))
    fight.do(fly("E", "flee"), 1)
    fight.do(NextRound())
    fight.do(NextRound(), 5, 12)
    fight.do(fly("E", "flee"))
    fight.do(NextRound(), 4, 3)
    assert (fight.stat("E", "shields"), fight["E"].fate) == (13, Fate.ESCAPED)


@pytest.mark.parametrize(("dice", "left"), [((9,), 1), ((4, 4), 1), ((4, 3), 0), ((2, 11), 0)])
def test_a_turret_fires_at_a_missile_at_minus_4(dice, left):
    fight = incoming(12)
    assert "hunted ship cannot" in fight.refusal(FireAtMissile("E/pilot", "missile 1"))
    assert fight.rolled_against(FireAtMissile("E/top", "missile 1"), *dice) == 8
    assert len(fight.state.missiles) == left


def test_flares_lower_every_missiles_result_by_half_a_d20():
    fight = incoming(12, 11, count=2)
    fight.do(Flares("E/top"), 7)
    assert ([missile.result for missile in fight.state.missiles], fight["E"].reloading) == ([8, 7], (4,))
    fight.do(NextRound(), 2, 2, 10, 8, 19)
    assert (fight.stat("E", "shields"), fight["E"].ship.outfit.ordnance[Ordnance.FLARES]) == (16, 2)


@pytest.mark.parametrize(("face", "left"), [(12, 1), (13, 0)])
def test_a_decoy_must_beat_the_missile(face, left):
    fight = incoming(12)
    assert fight.rolled_against(Decoy("E/top", "missile 1"), face, 6) == 25
    assert (len(fight.state.missiles), fight["E"].ship.outfit.ordnance[Ordnance.DECOY]) == (left, 2)


def test_a_dirty_trick_sends_a_missile_into_an_obstacle_or_into_the_hunter():
    fight = incoming(12, obstacles=1)
    fight.do(fly("E", "dirty-trick", "missile 1"), 5)
    assert fight.state.missiles == ()
    fight = incoming(12)
    fight.do(fly("E", "dirty-trick", "missile 1"), 5, 11, 4, 3)
    assert (fight.state.missiles, fight.stat("A", "shields")) == ((), 8)


def test_a_guided_missile_that_a_hotshot_ignores_tries_again():
    fight = incoming(12, kind=GUIDED, target=manned("E", talents={"hotshot": 1}))
    fight.do(NextRound(), 10, 8, 12, choices=[1])
    assert (fight.stat("E", "shields"), len(fight.state.missiles)) == (20, 1)


def test_a_missile_outlives_its_shooter_and_a_salvo_ends_with_its_target():
    fight = incoming(12, 12, count=2, target=manned("E", "skuzy"))
    fight.do(SetFate("A", Fate.DESTROYED))
    assert not fight.state.decided
    fight.do(NextRound(), 19, 19, 19)
    assert (fight["E"].fate, fight.state.decided) == (Fate.DESTROYED, True)
