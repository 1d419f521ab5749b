"""Single sentences of the book, and our rulings on them."""

import pytest
from attrs import evolve

from fernstern.rules.starslayers.combat.actions.gunnery import Fire, FireAtMissile, Shot
from fernstern.rules.starslayers.combat.actions.jumping import Navigate, StartJump
from fernstern.rules.starslayers.combat.actions.missiles import Launch, will_hit
from fernstern.rules.starslayers.combat.actions.tractor import Seize
from fernstern.rules.starslayers.combat.actors import find_actor
from fernstern.rules.starslayers.combat.offers import offer_of
from fernstern.rules.starslayers.combat.overrides import SetDistance, SetStat
from fernstern.rules.starslayers.combat.position.roles import Role
from fernstern.rules.starslayers.combat.rounds import Delay, NextRound
from fernstern.rules.starslayers.odds.offers import odds_of
from fernstern.rules.starslayers.ships.crew import Vehicle
from fernstern.rules.starslayers.ships.ship import Mount, Ordnance, Size, Stat
from tests.rules.starslayers.combat.arena import ALL_GUNS, PARKED, apart, dogfight, fly, manned

GUIDED = Ordnance.GUIDED_A
ARMED = {"bays": 2, "ordnance": {GUIDED: 2, Ordnance.STANDARD: 2}}


def odds(fight, action):
    actor = find_actor(fight.state, action.actor)
    return odds_of(fight.rules, fight.state, actor, offer_of(fight.rules, fight.state, actor, action))


def tank(name, speed):
    unit = manned(name, "skuzy")
    design = unit.ship.design
    design = evolve(design, vehicle=Vehicle.LAND, stats={**design.stats, Stat.SPEED: speed})
    return evolve(unit, ship=evolve(unit.ship, design=design))


def test_a_round_with_a_dogfight_check_does_not_count_for_a_jump():
    fight = dogfight(manned("A", talents={"star-navigator": 1}))
    assert odds(fight, StartJump("A/pilot", 1)).chance == 0
    fight.do(StartJump("A/pilot", 20))
    assert (fight["A"].jump.total, fight.role("A", "E")) == (0, Role.HUNTER)
    assert "begins next round" in fight.refusal(Navigate("A/top"))
    fight.do(NextRound(), 5, 7)
    assert (fight["A"].flight.check, fight["A"].jump.total) == (None, 7)


@pytest.mark.parametrize(
    ("order", "dice"),
    [(Fire("A/pilot", "E"), [19]), (Launch("A/top", "E", GUIDED), []), (fly("A", "approach", "E"), [])],
)
def test_nor_does_one_with_the_bow_towards_the_enemy(order, dice):
    fight = apart(2, manned("A", **ARMED), manned("E"))
    fight.do(order, *dice)
    fight.do(StartJump("A/pilot", 20))
    assert not fight["A"].calculating


def test_a_ship_that_calculates_fires_astern_only():
    fight = apart(2, manned("A", guns=ALL_GUNS, **ARMED), manned("E"))
    fight.do(StartJump("A/pilot", 20), 5)
    for order in Fire("A/pilot", "E"), Launch("A/top", "E", GUIDED):
        assert "holds its course" in fight.refusal(order)
    assert fight.rolled_against(Fire("A/rear", "E"), 19) == 3
    assert fight.rolled_against(fly("A", "flee"), 19) == 10


def test_no_jump_at_speed_0():
    fight = apart(3, manned("A", talents={"star-navigator": 1}), manned("E"))
    fight.do(StartJump("A/pilot", 20), 9)
    fight.do(SetStat("A", Stat.SPEED, 0))
    assert "cannot move" in fight.refusal(Navigate("A/top"))
    fight.do(NextRound())
    assert (fight["A"].jump, fight["A"].active) == (None, True)


def test_a_launch_and_flight_exclude_each_other_whoever_acts_first():
    first, second = (apart(2, manned("A", **ARMED), manned("E")) for _ in range(2))
    first.do(Launch("A/top", "E", GUIDED))
    assert "after launching" in first.refusal(fly("A", "flee"))
    second.do(fly("A", "flee"), 19)
    assert "bow arc" in second.refusal(Launch("A/top", "E", GUIDED))


def test_a_starship_launches_in_all_directions_and_still_flees():
    fight = apart(2, manned("A", size="D", **ARMED), manned("E"))
    fight.do(Launch("A/top", "E", GUIDED))
    assert fight.rolled_against(fly("A", "flee"), 5) == 10


def test_pursuit_leads_away_from_all_who_did_not_flee_at_any_distance():
    fight = apart(2, manned("A"), manned("E"), manned("F"))
    fight.do(fly("E", "flee"), 5)
    fight.do(fly("A", "pursue", "E"), 5)
    fight.do(NextRound())
    assert (fight.clicks("A", "E"), fight.clicks("A", "F")) == (2, 3)


def test_nor_does_approach_get_a_ship_away_from_a_starship():
    fight = apart(0, manned("A"), manned("E", size="D"), manned("F", size="A", state=PARKED))
    fight.do(SetDistance("F", "A", 2))
    assert "only by Flee" in fight.refusal(fly("A", "approach", "F"))


def test_after_a_tie_nobody_can_delay_a_manoeuvre():
    fight = dogfight(faces=(7, 7, 5, 5))
    fight.do(Delay("A/pilot"))
    assert "Only a hunter" in fight.refusal(fly("A", "barrel-roll"))


def test_guns_need_a_weapon_control():
    fight = dogfight()
    fight.do(SetStat("A", Stat.WEAPONS, 0))
    assert "no weapon control" in fight.refusal(Fire("A/top", "E"))


def test_row_13_is_rolled_again_only_for_an_unarmed_ship():
    for bays, faces in ((1, [13]), (0, [13, 14, 1])):
        fight = dogfight(theirs=manned("E", guns=(), bays=bays))
        fight.do(SetStat("E", Stat.SHIELDS, 0))
        fight.do(Fire("A/top", "E"), 2, 19, *faces)
        assert fight["E"].ship.outfit.bays == bays


@pytest.mark.parametrize(("face", "hits"), [(8, False), (9, True)])
def test_a_starship_in_a_dogfight_rolls_against_a_missile(face, hits):
    fight = dogfight(manned("A", size="D", **ARMED), manned("E", size="D"))
    assert odds(fight, Launch("A/top", "E")).chance < 0.9
    fight.do(Launch("A/top", "E"))
    fight.do(NextRound(), 10, 9, face)
    assert will_hit(fight.state, fight.state.missiles[0]) is hits


def test_a_late_dogfight_check_meets_obstacles_and_leaves_the_choice_of_manoeuvre_open():
    fight = apart(0, manned("A"), manned("E", state=PARKED), obstacles=2)
    fight.do(fly("A", "barrel-roll"), 13, *(18, 13))
    assert fight["A"].flight.obstacle
    fight.do(fly("A", "shake-off"), 5)
    assert not fight["A"].flight.obstacle


def test_a_late_dogfight_check_can_tie():
    fight = apart(0, manned("A"), manned("B"), manned("E", state=PARKED))
    fight.do(fly("A", "barrel-roll"), 9, 19)
    # B fails to swerve, so both take a d20 and a critical, and B flies nothing.
    fight.do(fly("B", "barrel-roll"), 9, *(19, 5), *(4, 1), *(6, 1))
    assert (fight.stat("B"), fight.stat("A"), fight["B"].flight.flown) == (46, 44, None)


def test_two_fumbles_collide_only_between_enemies():
    allies = apart(0, manned("A"), manned("B"), manned("E"), dice=(20, 20, 5))
    enemies = apart(0, manned("A"), manned("B"), manned("E"), dice=(20, 5, 20, *(3, 3)))
    assert (allies.role("A", "E"), enemies.role("A", "E")) == (Role.HUNTED, Role.LEVEL)


def test_a_land_vehicle_of_half_the_speed_counts_as_stationary():
    assert dogfight(theirs=tank("E", 6)).role("A", "E") is Role.HUNTER
    fight = apart(0, manned("A"), tank("E", 5))
    assert fight.role("A", "E") is Role.UNOPPOSED
    fight.do(fly("A", "flee"))
    fight.do(fly("E", "ram", "A"), 4, 9)
    fight.do(NextRound())
    assert (fight.clicks("A", "E"), fight.stat("A")) == (1, 50)


def test_the_odds_of_a_starships_ram_allow_for_the_other_pilots_roll():
    fight = apart(0, manned("A", size="D", pilot=2), manned("E", pilot=2))
    # With a value of 2, a 1 or a 2 gives 2, and the rest fail.
    assert odds(fight, fly("A", "ram", "E")).chance == pytest.approx(0.1 * 0.9 * 0.1)


def test_size_counts_for_a_portable_launcher():
    fight = apart(0, manned("A", size="A", **ARMED), manned("E", state=PARKED))
    fight.do(Launch("A/top", "E"))
    fight.do(NextRound(), 5)
    fight.do(NextRound(), *(10, 8), 19)
    assert fight.stat("E", "shields") == 20 - (18 - 10)


def test_talents_apply_to_a_strafing_run():
    talents = {"direct-hit": 1, "interceptor": 1, "dirty-shot": 1, "gunnery": 1}
    row = (manned(name, "skuzy", state=PARKED) for name in "EF")
    fight = apart(0, manned("A", "skuzy", talents=talents), *row)
    assert "single target" in fight.refusal(fly("A", "strafe", shot=Shot(dirty_shot=1)))
    # 12 − 2 + MND 6, so that only Direct hit lets the 16 hit, and 32 is more than shields and structure.
    fight.do(fly("A", "strafe", shot=Shot(direct_hit=1, interceptor=True)), 5, 5, 16, 10, 10)
    assert [fight[name].active for name in "EF"] == [False, False]
    assert fight.state.spent["A/pilot"] == {"direct-hit": 1, "interceptor": 1}


def test_talents_apply_to_a_shot_at_a_missile():
    fight = dogfight(manned("A", **ARMED), manned("E", talents={"direct-hit": 1, "interceptor": 1}))
    fight.do(Launch("A/top", "E"))
    shot = FireAtMissile("E/top", "missile 1", Shot(direct_hit=1, interceptor=True))
    assert fight.rolled_against(shot, 6, 10) == 12 - 4 + 6
    assert not fight.state.missiles


@pytest.mark.parametrize(("face", "bears", "blind"), [(12, "rear", "pilot"), (3, "pilot", "rear")])
def test_a_missile_that_would_hit_is_astern_and_one_that_misses_ahead(face, bears, blind):
    fight = dogfight(manned("A", **ARMED), manned("E", guns=(Mount.BOW, Mount.REAR)))
    fight.do(Launch("A/top", "E"))
    fight.do(NextRound(), 10, 5, face)
    assert fight.refusal(FireAtMissile(f"E/{blind}", "missile 1"))
    assert fight.rolled_against(FireAtMissile(f"E/{bears}", "missile 1"), 19) == 8


def test_a_held_ship_fires_its_turrets_and_nothing_else():
    fight = apart(1, manned("A", tractor_beam=Size.C), manned("E", size="B", **ARMED))
    fight.do(Seize("A/top", "E"), 5)
    assert "only turrets" in fight.refusal(Fire("E/pilot", "A"))
    assert "bow arc" in fight.refusal(Launch("E/pilot", "A", GUIDED))
    assert "tractor beam" in fight.refusal(StartJump("E/pilot", 20))
    assert fight.rolled_against(Fire("E/top", "A"), 19) == 6


@pytest.mark.parametrize(
    ("surroundings", "cover"),
    [("fast-asteroids", True), ("debris", True), ("slow-asteroids", False), ("reactor-shaft", False)],
)
def test_only_dense_fields_give_cover(surroundings, cover):
    fight = dogfight(faces=(10, 5, 20), obstacles=1, surroundings=surroundings)
    assert (fly("A", "hide").objection(fight.rules, fight.state) is None) is cover


def test_a_hunter_that_is_shaken_off_is_no_longer_astern():
    fight = dogfight(theirs=manned("E", guns=ALL_GUNS))
    fight.do(fly("E", "shake-off"), 5)
    assert "only turrets" in fight.refusal(Fire("E/rear", "A"))
    assert fight.rolled_against(Fire("E/top", "A"), 19) == 12
