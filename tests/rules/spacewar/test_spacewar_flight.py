"""Movement, manoeuvres, overload, collisions and clouds."""

import pytest
from attrs import evolve

from fernstern.rules.fights.board import Cell
from fernstern.rules.fights.state import Fate
from fernstern.rules.spacewar import crew
from fernstern.rules.spacewar.flying.flight import ChangeLevel, Fly, Ram, Way, Withdraw, reach
from fernstern.rules.spacewar.flying.manoeuvres import Manoeuvre, Pattern
from fernstern.rules.spacewar.ships import Control, Facing, Size
from fernstern.rules.spacewar.space import Cloud, Obstacle
from fernstern.rules.spacewar.system import MECHANICS
from tests.rules.skirmish.staging import after, opened
from tests.rules.spacewar.hangar import COPILOT, LASER, PILOT, fight, next_round, ours, sheet, theirs, why_not

BEAR, SHAKE_OFF = 0, 1
ROLL = Manoeuvre(unit="A", pattern=Pattern.ROLL_LEFT)
REVERSAL = Manoeuvre(unit="A", pattern=Pattern.REVERSAL)


def fly(x, y):
    return Fly(unit="A", to=Cell(x, y, 1))


def speeds(state):
    """In the next three rounds."""
    return [sheet(state := next_round(state)).speed_now for _ in range(3)]


def test_initiative_holds_for_the_whole_fight():
    state = opened("spacewar", ours(), theirs(), given=(4, 5))
    assert state.order == next_round(state).order == ("B", "A")


def test_movement_can_be_split_and_turns_the_ship():
    state = after(fight(ours()), fly(1, 1))
    assert (sheet(state).facing, crew.squares_left(sheet(state))) == (Facing.UP_LEFT, 2)
    assert why_not(state, fly(4, 1))
    assert sheet(after(state, fly(1, 3))).facing is Facing.DOWN


def test_a_route_goes_around_what_is_in_the_way():
    wall = tuple(Obstacle(Cell(6, y, 1), Size.FIGHTER) for y in (4, 5, 6))
    state = fight(ours(), theirs(), obstacles=wall)
    routes = reach(state, state.unit("A"))
    assert len(routes[Cell(7, 5, 1)]) == 4
    assert Cell(9, 5, 1) not in routes


def test_a_level_takes_the_whole_speed_and_a_small_ship():
    down = ChangeLevel(unit="A", way=Way.DOWN)
    state = after(fight(ours()), down)
    assert (state.unit("A").cell, crew.squares_left(sheet(state))) == (Cell(5, 5, 0), 0)
    assert "no level" in why_not(next_round(state), down)
    assert "whole speed" in why_not(after(fight(ours()), fly(6, 5)), down)
    for action in (down, Manoeuvre(unit="A", pattern=Pattern.SLOPE_UP)):
        assert "larger than a freighter" in why_not(fight(ours(size=Size.CORVETTE)), action)


@pytest.mark.parametrize(
    ("pattern", "level", "end", "left", "overloads", "later"),
    [
        (Pattern.ROLL_LEFT, 1, (5, 2, 1), 3, False, [6, 6, 6]),
        (Pattern.ROLL_RIGHT, 1, (5, 8, 1), 3, False, [6, 6, 6]),
        (Pattern.SLOPE_UP, 1, (8, 5, 2), 0, False, [6, 6, 6]),
        (Pattern.SLOPE_DOWN, 1, (8, 5, 0), 0, False, [6, 6, 6]),
        (Pattern.CLIMB, 0, (6, 5, 2), 0, True, [3, 6, 6]),
        (Pattern.DIVE, 2, (6, 5, 0), 0, False, [3, 6, 6]),
        (Pattern.REVERSAL, 1, (11, 5, 1), 0, True, [3, 6, 6]),
    ],
)
def test_each_manoeuvre(pattern, level, end, left, overloads, later):
    state = after(fight(ours(level=level)), Manoeuvre(unit="A", pattern=pattern), 8, *[BEAR] * overloads)
    assert (state.unit("A").cell, crew.squares_left(sheet(state))) == (end, left)
    assert sheet(state).facing is (Facing.LEFT if pattern is Pattern.REVERSAL else Facing.RIGHT)
    assert speeds(state) == later


def test_a_failed_manoeuvre_costs_its_price_and_overloads():
    state = after(fight(ours()), ROLL, 7, BEAR)
    assert (state.unit("A").cell, sheet(state).turn.squares) == (Cell(5, 5, 1), 3)
    assert "overloaded" in why_not(next_round(state), ROLL)
    assert not why_not(next_round(next_round(state)), ROLL)


def test_manoeuvres_overload_in_two_rounds_running_but_not_after_a_pause():
    state, back = next_round(after(fight(ours()), ROLL, 8)), evolve(ROLL, pattern=Pattern.ROLL_RIGHT)
    assert sheet(after(state, back, 8, BEAR)).overload
    assert not sheet(after(next_round(state), back, 8)).overload


@pytest.mark.parametrize(("face", "later"), [(11, [6, 6, 6]), (10, [3, 3, 6])])
def test_shaking_off_an_overload_ends_or_lengthens_it(face, later):
    assert speeds(after(fight(ours()), REVERSAL, 8, SHAKE_OFF, 15, face)) == later


def test_the_copilot_helps_once_a_round():
    state = fight(ours(crew=(PILOT, COPILOT)))
    # With +3, six faces give nothing, five give 1, five give 2 and four give 3: 27/20 on average.
    assert ROLL.preview(state).chance == pytest.approx((13 + 27 / 20) / 20)
    state = after(state, ROLL, 12, 6)
    assert state.unit("A").cell == Cell(5, 2, 1)
    two_sided = after(fight(ours(crew=(PILOT, COPILOT)), theirs()), ROLL, 12, 6)
    assert evolve(ROLL, pattern=Pattern.ROLL_RIGHT).preview(two_sided).chance == 13 / 20


def test_a_copilot_at_a_remote_gun_is_no_help():
    state = fight(ours(crew=(PILOT, COPILOT), guns=(evolve(LASER, control=Control.COPILOT_REMOTE),)))
    assert ROLL.preview(state).chance == 13 / 20


def test_a_manoeuvre_into_a_ship_collides_unless_either_saves():
    state = fight(ours(), theirs(8, 5))
    assert after(state, REVERSAL, 8, 12, 9, 10, BEAR).unit("A").cell == Cell(11, 5, 1)
    state = after(state, REVERSAL, 8, 12, 9, 9, 4, 7, BEAR)
    assert state.unit("A").cell == Cell(7, 5, 1)
    assert (sheet(state).shields_left, sheet(state, "B").shields_left) == (3, 6)


def test_a_rammed_ship_saves_with_advantage_from_its_copilot():
    state, ram = fight(ours(), theirs(crew=(PILOT, COPILOT))), Ram(unit="A", target="B")
    assert sheet(after(state, ram, 12, 1, 10), "B").shields_left == 10
    state = after(state, ram, 12, 9, 9, 8, 5)
    assert (sheet(state).shields_left, sheet(state, "B").shields_left) == (5, 2)
    assert state.unit("A").cell == Cell(8, 5, 1)


def test_a_cloud_is_flown_around_if_there_is_room_and_else_takes_a_save():
    cloud = (Cloud(Cell(6, 5, 1), Size.FIGHTER),)
    assert after(fight(ours(), clouds=cloud), fly(7, 5)).unit("A").cell == Cell(7, 5, 1)
    wall = fight(ours(), clouds=tuple(Cloud(Cell(6, y, 1), Size.FIGHTER) for y in range(10)))
    assert sheet(after(wall, fly(7, 5), 12, 10)).shields_left == 10
    assert sheet(after(wall, fly(7, 5), 12, 9, 6)).shields_left == 4


def test_a_ship_leaves_from_the_edge_only():
    assert "edge" in why_not(fight(ours()), Withdraw(unit="A"))
    assert after(fight(ours(x=0)), Withdraw(unit="A")).unit("A").fate is Fate.ESCAPED


def test_terrain_replaces_what_was_on_the_square():
    space, cell = fight(ours()).scene, Cell(2, 2, 0)
    rocky = next(iter(MECHANICS.terrain(space, cell)))[1]
    *others, (_, cleared) = MECHANICS.terrain(rocky, cell)
    assert cleared == space
    assert all([patch.cell for patch in MECHANICS.ground(scene).patches] == [cell] for _, scene in others)
