"""Guns, cover, shields and energy."""

import pytest
from attrs import evolve

from fernstern.rules.fights.board import Cell
from fernstern.rules.fights.state import Fate
from fernstern.rules.messages import BadInput
from fernstern.rules.spacewar import checks, crew
from fernstern.rules.spacewar.checks import Edge
from fernstern.rules.spacewar.dice_codes import read_dice
from fernstern.rules.spacewar.energy import ShiftEnergy
from fernstern.rules.spacewar.flying.flight import Fly
from fernstern.rules.spacewar.gunnery import Fire
from fernstern.rules.spacewar.ships import Control, Member, Role, Shift, Size
from fernstern.rules.spacewar.space import Obstacle
from tests.rules.skirmish.staging import after
from tests.rules.spacewar.hangar import LASER, PILOT, TORPEDO, fight, next_round, ours, sheet, theirs, why_not

FIRE = Fire(unit="A", target="B", gun=0)
RETURN_FIRE = Fire(unit="B", target="A", gun=0)
REMOTE = evolve(LASER, control=Control.PILOT_REMOTE)


def shifted(state, shift, face=11):
    return after(state, ShiftEnergy(unit="A", shift=shift), 12, face)


@pytest.mark.parametrize(
    ("code", "dice"), [("2d8+3", (2, 8, 3)), ("W6", (1, 6, 0)), ("3 d 10 − 1", (3, 10, -1))]
)
def test_dice_codes(code, dice):
    assert read_dice(code) == dice


@pytest.mark.parametrize("code", ["", "0d6", "21d6", "2d7", "2d6+", "12"])
def test_bad_dice_codes(code):
    with pytest.raises(BadInput):
        read_dice(code)


def test_a_shot_adds_gunner_ship_and_gun_and_must_reach_the_armour_class():
    state = fight(ours(attack=2, guns=(evolve(LASER, bonus=1),)), theirs())
    assert (FIRE.preview(state).figure, FIRE.preview(state).chance) == ("+6", 0.7)
    assert sheet(after(state, FIRE, 6), "B").shields_left == 10
    assert sheet(after(state, FIRE, 7, 2, 3), "B").shields_left == 4


def test_the_hit_that_breaks_the_shields_does_not_spill_over():
    state = after(fight(ours(guns=(evolve(LASER, damage="1d20"),)), theirs(shields=3)), FIRE, 15, 20)
    assert (sheet(state, "B").shields_left, sheet(state, "B").hull_left) == (0, 20)
    assert sheet(after(next_round(state), FIRE, 15, 8), "B").hull_left == 12


def test_natural_rolls_can_be_switched_off():
    ships = ours(), theirs(armour_class=30)
    assert sheet(after(fight(*ships), FIRE, 20, 1, 1, 1, 1), "B").shields_left == 5
    assert FIRE.preview(fight(*ships, naturals=False)).chance == 0


@pytest.mark.parametrize(
    ("gun", "level", "figure", "chance"),
    [
        (LASER, 0, "+3", 0.55),
        (LASER, 1, "+1", 0.45),
        (LASER, 2, "+1", 0.2025),
        (TORPEDO, 1, "+3", 0.55),
        (TORPEDO, 2, "+2", 0.5),
    ],
)
def test_fire_across_levels(gun, level, figure, chance):
    preview = FIRE.preview(fight(ours(level=0, guns=(gun,)), theirs(level=level)))
    assert (preview.figure, preview.chance) == (figure, pytest.approx(chance))


def test_disadvantage_takes_the_lower_die_unless_advantage_cancels_it():
    state = fight(ours(level=0), theirs(level=2))
    assert after(state, FIRE, 20, 11).log[-1].success is False
    assert evolve(FIRE, edge=Edge.ADVANTAGE).preview(state).chance == 0.45


@pytest.mark.parametrize(
    ("size", "chance"), [(Size.FIGHTER, None), (Size.FREIGHTER, 0.45), (Size.CORVETTE, 0.55)]
)
def test_an_ally_or_an_obstacle_gives_cover_by_size(size, chance):
    ships, rock = (ours(), theirs(size=size)), Obstacle(Cell(7, 5, 1), Size.FIGHTER)
    for state in (fight(*ships, ours(7, 5, name="C")), fight(*ships, obstacles=(rock,))):
        assert (None if why_not(state, FIRE) else FIRE.preview(state).chance) == chance
    assert FIRE.preview(fight(*ships, ours(7, 5, 2, name="C"))).chance == 0.55


def test_range_and_arc():
    bow = (evolve(LASER, forward=True),)
    assert "7 squares" in why_not(fight(ours(), theirs(12, 5)), FIRE)
    assert not why_not(fight(ours(guns=bow), theirs(8, 8)), FIRE)
    assert "only ahead" in why_not(fight(ours(guns=bow), theirs(7, 8)), FIRE)


def test_two_remote_guns_cost_four_to_hit_and_two_in_piloting():
    state = fight(ours(guns=(REMOTE, REMOTE)), theirs())
    assert FIRE.preview(state).figure == "−1"
    assert checks.piloting(sheet(state)).total == 2


def test_remote_guns_take_any_action_and_the_third_takes_the_move():
    start = state = fight(ours(guns=(REMOTE,) * 4), theirs())
    for gun in range(3):
        assert crew.squares_left(sheet(state)) == 6
        state = after(state, evolve(FIRE, gun=gun), 2)
    assert "A" in state.done
    state = after(start, Fly(unit="A", to=Cell(6, 5, 1)))
    state = after(after(state, FIRE, 2), evolve(FIRE, gun=1), 2)
    assert "no action" in why_not(state, evolve(FIRE, gun=2))


def test_a_torpedo_takes_the_standard_action_and_runs_out():
    state = after(fight(ours(guns=(evolve(TORPEDO, control=Control.PILOT_REMOTE), LASER)), theirs()), FIRE, 2)
    assert "no action" in why_not(state, evolve(FIRE, gun=1))
    assert "used up" in why_not(next_round(state), FIRE)


def test_each_gunner_has_one_gun_and_a_large_one_reloads():
    battery = evolve(LASER, control=Control.GUNNER, reload=1)
    state = fight(ours(guns=(battery, battery), crew=(PILOT, Member(role=Role.GUNNER, gunnery=7))), theirs())
    assert FIRE.preview(state).figure == "+7"
    assert "Nobody" in why_not(state, evolve(FIRE, gun=1))
    state = next_round(after(state, FIRE, 2))
    assert "not ready" in why_not(state, FIRE)
    assert not why_not(next_round(state), FIRE)


def test_a_wreck_may_leave_a_cloud_that_burns_down():
    state = fight(ours(), theirs(shields=0, hull=5))
    assert not after(state, FIRE, 15, 2, 2, 3).scene.clouds
    state = after(state, FIRE, 15, 2, 2, 4)
    assert (state.unit("B").fate, state.scene.clouds[0].cell) == (Fate.DESTROYED, Cell(9, 5, 1))
    state = next_round(next_round(state))
    assert state.scene.clouds
    assert not next_round(state).scene.clouds


def test_half_speed_doubles_the_shields_until_the_ships_next_turn():
    state = shifted(fight(ours(), theirs()), Shift.SPEED_TO_SHIELDS)
    assert sheet(state).speed_now == 3
    assert sheet(after(next_round(state), RETURN_FIRE, 15, 6, 6)).shields_left == 7
    assert sheet(after(next_round(next_round(state)), RETURN_FIRE, 15, 6, 6)).shields_left == 0


@pytest.mark.parametrize(
    ("shift", "speed", "boost", "sides"), [(Shift.GUNS_TO_SPEED, 7, 0, 4), (Shift.GUNS_TO_SHIELDS, 6, 5, 8)]
)
def test_energy_from_the_guns(shift, speed, boost, sides):
    state = shifted(fight(ours(), theirs()), shift)
    assert (sheet(state).speed_now, sheet(state).boost) == (speed, boost)
    state = after(state, FIRE, 15, 3, 3, 4)
    assert (state.log[-2].sides, state.log[-1].damage) == (sides, 3)
    assert "already" in why_not(after(fight(ours(), theirs()), FIRE, 2), ShiftEnergy(unit="A", shift=shift))


def test_a_failed_shift_does_nothing_and_cannot_be_repeated():
    state = shifted(fight(ours(), theirs()), Shift.SPEED_TO_SHIELDS, face=10)
    assert (sheet(state).speed_now, sheet(state).boost) == (6, 0)
    assert "once" in why_not(state, ShiftEnergy(unit="A"))


def test_a_round_in_which_the_ship_was_hit_is_not_one_of_the_two_for_its_shields():
    state = shifted(after(fight(ours(shields_lost=9), theirs()), RETURN_FIRE, 15, 1, 1), Shift.RECOVERY)
    for _ in range(3):
        assert sheet(state).shields_left == 0
        state = next_round(state)
    assert (state.round, sheet(state).shields_left) == (4, 5)


def test_collapsed_shields_return_at_half_in_the_third_round_unless_it_is_hit():
    state = fight(ours(shields_lost=10, guns=(LASER, TORPEDO)), theirs())
    assert "cannot be boosted" in why_not(state, ShiftEnergy(unit="A"))
    state = next_round(shifted(state, Shift.RECOVERY))
    assert sheet(state).shields_left == 0
    assert after(state, FIRE, 15, 3, 3, 6).log[-1].damage == 1
    assert after(state, evolve(FIRE, gun=1), 15, 3, 3).log[-1].damage == 7
    assert sheet(next_round(state)).shields_left == 5
    assert sheet(next_round(after(state, RETURN_FIRE, 15, 1, 1))).shields_left == 0
