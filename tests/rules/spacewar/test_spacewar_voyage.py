"""Astrogation, take-off, landing and repair."""

from fernstern.language import render
from fernstern.rules.fights.state import Fate
from fernstern.rules.spacewar.gunnery import Fire
from fernstern.rules.spacewar.ships import Member, Role, Size
from fernstern.rules.spacewar.voyage import Jump, Land, PlotCourse, Repair, Swerve, TakeOff
from tests.rules.skirmish.staging import after
from tests.rules.spacewar.hangar import COPILOT, PILOT, fight, next_round, ours, sheet, theirs, why_not

PLOT, JUMP, FIRE = PlotCourse(unit="A"), Jump(unit="A"), Fire(unit="A", target="B", gun=0)
REPAIR = Repair(unit="A")


def test_a_course_takes_the_pilots_action_and_allows_a_jump_next_turn():
    state = fight(ours(), theirs())
    assert "plotted first" in why_not(next_round(after(state, PLOT, 15, 12)), JUMP)
    state = after(state, PLOT, 15, 13)
    assert "no action" in why_not(state, FIRE)
    assert "next turn" in why_not(state, JUMP)
    assert after(next_round(state), JUMP).unit("A").fate is Fate.ESCAPED


def test_a_navigator_leaves_the_pilot_free():
    state = after(
        fight(ours(crew=(PILOT, Member(role=Role.NAVIGATOR, astrogation=6))), theirs()), PLOT, 15, 9
    )
    assert sheet(state).course
    assert not why_not(state, FIRE)


def test_each_hand_shortens_the_take_off_down_to_a_minute():
    state, both = fight(ours(crew=(PILOT, COPILOT))), TakeOff(unit="A", hands=2)
    assert render(after(state, both, 10, 16, 7).log[-1].text) == "A can take off in 5 minutes"
    assert render(after(state, both, 3, 16, 7).log[-1].text) == "A can take off in 1 minute"
    assert "not that large" in why_not(fight(ours()), both)


def test_a_failed_landing_or_swerve_does_the_damage_that_the_gm_sets():
    for action, needed in ((Land(unit="A"), 11), (Swerve(unit="A"), 13)):
        assert sheet(after(fight(ours()), action, 15, needed)).shields_left == 10
        assert sheet(after(fight(ours()), action, 15, needed - 1, 7)).shields_left == 3


def test_a_point_of_hull_takes_a_check_and_fifteen_parts():
    state = fight(ours(hull_lost=9, spare_parts=100))
    results = [sheet(after(state, REPAIR, 10, *given)) for given in ((9,), (8,), (19, 6))]
    assert [(each.hull_lost, each.spare_parts) for each in results] == [(8, 85), (9, 100), (8, 91)]
    assert "15 spare parts" in why_not(fight(ours(hull_lost=9, spare_parts=14)), REPAIR)
    assert "repair kit" in why_not(fight(ours(hull_lost=9, spare_parts=60, repair_kit=False)), REPAIR)


def test_four_points_of_hull_take_sixty_parts_and_an_hour_for_each_check():
    shift = Repair(unit="A", hours=8)
    state = after(fight(ours(hull_lost=9, spare_parts=60)), shift, 10, 9, 9, 1, 9, 9)
    assert (sheet(state).hull_lost, sheet(state).spare_parts) == (5, 0)
    assert sum("An hour passes" in event.text.id for event in state.log) == 4
    damaged = ours(size=Size.FREIGHTER, hull_lost=9, spare_parts=60)
    assert "once an hour" in why_not(fight(damaged, theirs()), shift)


def test_anyone_can_plot_or_repair_while_the_pilot_flies():
    hands = Member(role=Role.GUNNER, astrogation=1), Member(role=Role.CODEBREAKER, mechanics=5)
    state = fight(ours(size=Size.FREIGHTER, crew=(PILOT, *hands), hull_lost=9, spare_parts=60), theirs())
    plot, repair = (kind.by_the_best(state, state.unit("A")) for kind in (PlotCourse, Repair))
    assert (plot.post, repair.post) == (Role.GUNNER, Role.CODEBREAKER)
    state = after(after(state, plot, 15, 14), repair, 15, 10)
    assert (sheet(state).course, sheet(state).hull_lost, why_not(state, FIRE)) == (True, 8, "")
    assert "no action" in why_not(state, plot)
    assert "Nobody aboard" in why_not(state, PlotCourse(unit="A", post=Role.COPILOT))


def test_a_repair_can_be_tried_once_an_hour():
    damaged = ours(size=Size.FREIGHTER, hull_lost=9, spare_parts=200)
    assert "once an hour" in why_not(next_round(after(fight(damaged, theirs()), REPAIR, 10, 1)), REPAIR)
    state = after(after(fight(damaged), REPAIR, 10, 1), REPAIR, 10, 1)
    assert render(state.log[-2].text) == "An hour passes aboard A"
    assert "too small" in why_not(fight(ours(hull_lost=9, spare_parts=60), theirs()), REPAIR)
