"""Range, overheating, shields, hulls, sizes and talents."""

import pytest
from attrs import evolve

from fernstern.language import render
from fernstern.rules.fights.state import Fate
from fernstern.rules.starslayers.combat.actions.duties import RestartShields
from fernstern.rules.starslayers.combat.actions.gunnery import Fire, Shot
from fernstern.rules.starslayers.combat.overrides import Join, RenewTurn, SetStat
from fernstern.rules.starslayers.combat.rounds import NextRound
from fernstern.rules.starslayers.ships.crew import Score
from fernstern.rules.starslayers.ships.ship import Critical, Stat
from tests.rules.starslayers.combat.arena import apart, dogfight, fly, manned, member, unit


def under_fire(attack=20, target=None, **ours):
    """E shoots at A, a Strider unless another is given."""
    return dogfight(target or manned("A", **ours), manned("E", attack=attack), faces=(5, 10))


@pytest.mark.parametrize(("clicks", "attack", "value"), [(1, 12, 6), (1, 13, 7), (2, 12, 3), (2, 13, 4)])
def test_range_halves_and_quarters_the_attack_rounding_up(clicks, attack, value):
    fight = apart(clicks, manned("A", attack=attack), manned("E", attack=attack))
    for one, other in ("AE", "EA"):
        fight.do(fly(one, "approach", other))
        assert fight.rolled_against(Fire(f"{one}/pilot", other), 19) == value


def test_penalties_come_before_the_range_and_guns_end_at_2_clicks():
    assert apart(1).rolled_against(Fire("A/top", "E", Shot(Critical.STEERING)), 19) == (12 - 4) / 2
    assert "reach 2" in apart(3).refusal(Fire("A/top", "E"))


def test_a_gun_that_also_fired_last_round_overheats_for_1_2_4_and_8_rounds():
    fight, shot, pauses = apart(1), Fire("A/top", "E"), []
    for _ in range(4):
        fight.do(shot, 20)
        fight.do(NextRound())
        fight.do(shot, 20)
        fight.do(NextRound())
        pauses.append(0)
        while shot.objection(fight.rules, fight.state):
            pauses[-1] += 1
            fight.do(Fire("A/pilot", "E"), 19)
            fight.do(NextRound())
    assert pauses == [1, 2, 4, 8]


@pytest.mark.parametrize(
    ("dice", "shields", "down", "structure"),
    [((10,), 5, False, 50), ((15,), 0, True, 50), ((19, 3), 0, True, 49), ((19, 4), 0, True, 50)],
)
def test_a_hit_goes_through_shields_and_hull(dice, shields, down, structure):
    fight = under_fire()
    fight.do(Fire("E/top", "A"), *dice)
    assert (fight.stat("A", "shields"), fight["A"].shields_down, fight.stat("A")) == (
        shields,
        down,
        structure,
    )


def test_20_damage_on_shields_of_15_leave_5_for_the_hull():
    fight = under_fire()
    fight.do(Fire("E/top", "A"), 1, 5)
    assert render(fight.state.log[-1].text) == "Hull of A against 5 damage"


@pytest.mark.parametrize(
    ("attack", "dice", "damage"),
    [
        (12, (9, 4), 5),
        (12, (1, 2, 1), 10),
        (
            44,
            (
                2,
                1,
                17,
                9,
            ),
            30,
        ),
    ],
)
def test_the_check_gives_the_damage(attack, dice, damage):
    fight = under_fire(attack)
    fight.do(SetStat("A", Stat.SHIELDS, 0))
    fight.do(Fire("E/top", "A"), *dice)
    assert fight.stat("A") == 50 - damage


def test_the_generator_refills_up_to_the_maximum_and_rests_when_full():
    fight = apart(3, manned("A", "skuzy"), manned("E"))
    fight.do(SetStat("A", Stat.SHIELDS, 6))
    fight.do(NextRound(), 11)
    assert fight.stat("A", "shields") == 6
    fight.do(NextRound(), 8)
    fight.do(NextRound())
    assert fight.stat("A", "shields") == 10


def test_shields_that_are_down_need_a_restart_and_then_fill_from_0():
    fight = apart(3)
    assert "not down" in fight.refusal(RestartShields("A/top"))
    fight.do(SetStat("A", Stat.SHIELDS, 0))
    fight.do(RestartShields("A/top"), 11)
    fight.do(NextRound())
    fight.do(RestartShields("A/top"), 10)
    assert fight.stat("A", "shields") == 0
    fight.do(NextRound(), 7)
    assert fight.stat("A", "shields") == 7


def test_a_fighter_hits_a_starship_for_10_less_against_10_more_hull():
    fight = dogfight(manned("A", "imperial-fighter", attack=16), manned("E", size="D"), faces=())
    fight.do(SetStat("E", Stat.SHIELDS, 0))
    fight.do(Fire("A/pilot", "E"), 16, 2)
    assert (fight.state.log[-2].value.total, fight.stat("E")) == (20, 40 - (6 - 2))


def test_a_larger_ship_hits_harder_but_a_miss_stays_a_miss():
    fight = under_fire(12, manned("A", "imperial-fighter"))
    fight.do(Fire("E/pilot", "A"), 13)
    fight.do(Fire("E/top", "A"), 4, 3)
    assert (fight.state.log[-2].value.total, fight.stat("A")) == (10, 20 - (9 - 3))


@pytest.mark.parametrize(
    ("dice", "agility"), [((1, 12), 3), ((1, 2, 8), 2), ((9, 16, 8), 2), ((1, 16, 8), 2), ((9, 2), 3)]
)
def test_a_damaging_natural_1_or_a_failed_hull_check_gives_one_critical(dice, agility):
    fight = under_fire(12)
    fight.do(SetStat("A", Stat.SHIELDS, 0))
    fight.do(Fire("E/top", "A"), *dice)
    assert fight.stat("A", "agility") == agility


@pytest.mark.parametrize(("dice", "speed"), [((9, 9), 10), ((9, 2), 8), ((9, 16, 9), 6)])
def test_an_aimed_critical_needs_structural_damage_and_comes_on_top(dice, speed):
    fight = under_fire(12)
    fight.do(SetStat("A", Stat.SHIELDS, 0))
    assert fight.rolled_against(Fire("E/top", "A", Shot(Critical.DRIVE)), *dice) == 10
    assert fight.stat("A", "speed") == speed


def test_not_everything_can_be_aimed_for():
    assert "cannot be aimed" in under_fire().refusal(Fire("E/top", "A", Shot(Critical.ARMOUR)))
    assert "no such part" in under_fire().refusal(Fire("E/top", "A", Shot(Critical.BAY)))


@pytest.mark.parametrize(("player", "fate"), [(False, Fate.DESTROYED), (True, Fate.DISABLED)])
def test_without_structure_a_ship_explodes_unless_players_are_aboard(player, fate):
    pilot = evolve(member("pilot", "pilot", 3, pilot=15), player=player)
    fight = under_fire(19, unit("A", "party", "imperial-fighter", pilot))
    fight.do(Fire("E/top", "A"), 19, 16)
    assert (fight["A"].fate, fight.stat("A")) == (fate, 0)


def gifted(**talents):
    """Their MND is 6."""
    return manned("A", talents={talent.replace("_", "-"): rank for talent, rank in talents.items()})


@pytest.mark.parametrize("talent", ["direct_hit", "dirty_shot"])
def test_direct_hit_and_dirty_shot_add_the_mind_once_a_rank(talent):
    fight = dogfight(gifted(gunnery=3, **{talent: 3}))
    assert fight.rolled_against(Fire("A/top", "E", Shot(**{talent: 2})), 20, 20) == 24
    fight.do(NextRound(), 10, 5)
    assert "no such uses" in fight.refusal(Fire("A/top", "E", Shot(**{talent: 2})))
    assert fight.rolled_against(Fire("A/top", "E", Shot(**{talent: 1})), 19) == 18


def test_personal_talents_count_only_up_to_the_rank_in_gunnery():
    fight = dogfight(gifted(gunnery=2, dirty_shot=3))
    assert "no such uses" in fight.refusal(Fire("A/top", "E", Shot(dirty_shot=3)))
    assert "no such uses" in dogfight(gifted(wrecker=1)).refusal(Fire("A/top", "E", Shot(wrecker=True)))


def test_interceptor_doubles_the_damage_before_size_and_is_spent_on_a_miss_too():
    fight, doubled = dogfight(gifted(interceptor=1), manned("E", size="D"), faces=()), Shot(interceptor=True)
    fight.do(Fire("A/top", "E", doubled), 9)
    assert fight.stat("E", "shields") == 20 - (18 - 5)
    fight.do(Fire("A/pilot", "E", doubled), 19)
    fight.do(NextRound(), 19)
    assert "no such uses" in fight.refusal(Fire("A/pilot", "E", doubled))


def test_wrecker_halves_the_hull():
    fight = dogfight(gifted(gunnery=1, wrecker=1), manned("E", "strider"))
    fight.do(SetStat("E", Stat.SHIELDS, 0))
    fight.do(Fire("A/top", "E", Shot(wrecker=True)), 8, 8)
    assert fight.state.log[-1].value.total == 8


@pytest.mark.parametrize(("companion", "value"), [(None, 12), (0, 12), (1, 14)])
def test_a_daredevil_needs_companions_and_must_be_ahead_of_them(companion, value):
    fight = dogfight(gifted(gunnery=2, daredevil=3))
    if companion is not None:
        fight.do(Join(manned("B"), companion))
    assert fight.rolled_against(Fire("A/top", "E"), 19) == value


def test_a_flying_ace_is_asked_before_dogfight_and_manoeuvre_checks_while_he_has_uses():
    fight = dogfight(gifted(flying_ace=3), faces=(10, 20, 5), choices=[2])
    assert fight.state.log[0].value.total == 27
    assert fight.rolled_against(fly("A", "barrel-roll"), 20, choices=[1]) == 19
    assert fight.rolled_against(NextRound(), 10, 5) == 15


def test_a_hotshot_ignores_a_hit_once_he_knows_of_it_and_shakes_off_better():
    fight = under_fire(12, gifted(hotshot=1))
    fight.do(Fire("E/pilot", "A"), 3, choices=[0])
    fight.do(Fire("E/top", "A"), 9, choices=[1])
    assert fight.stat("A", "shields") == 12
    assert fight.rolled_against(fly("A", "shake-off"), 19) == 15 - 2 + 2
    fight.do(RenewTurn("E/top"))
    fight.do(Fire("E/top", "A"), 9)


def test_a_hotshot_needs_agility():
    fight = under_fire(12, gifted(hotshot=1))
    fight.do(SetStat("A", Stat.AGILITY, 0))
    fight.do(Fire("E/top", "A"), 9)
    assert fight.stat("A", "shields") == 6


def test_the_lasting_talents_of_a_full_character():
    talents = {
        "fly-spacecraft": 2,
        "steer-vehicles": 1,
        "combat-pilot": 1,
        "gunnery": 2,
        "gun-tech": 1,
        "shield-tech": 2,
    }
    scores = {Score.MIND: 6, Score.DEXTERITY: 1, Score.INTELLECT: 2}
    hero = evolve(member("pilot", "pilot", 3), talents=talents, scores=scores)
    fight = dogfight(unit("A", "party", "strider", hero))
    assert fight.state.log[0].value.total == 6 + 1 + 4 + 1 + 1 + 3
    assert fight.rolled_against(Fire("A/pilot", "E"), 19) == 6 + 1 + 2 + (1 + 1)
    assert (fight.stat("A", "shields"), fight.stat("A", "generator")) == (17, 17)
    fight.do(SetStat("A", Stat.SHIELDS, 0))
    assert fight.rolled_against(RestartShields("A/pilot"), 19) == 6 + 2 + 4 + (4 + 1)
