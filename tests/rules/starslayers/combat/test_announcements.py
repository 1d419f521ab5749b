"""What may be announced with an action."""

import pytest

from fernstern.campaign.parts.rule_systems import system_of
from fernstern.rules.starslayers.combat.actions.announcements import (
    JumpKind,
    jump_target,
    largest_salvo,
    most_uses,
)
from fernstern.rules.starslayers.combat.actions.missiles import Launch
from fernstern.rules.starslayers.combat.rounds import NextRound
from fernstern.rules.starslayers.ships.crew import Talent
from fernstern.rules.starslayers.ships.ship import Ordnance
from fernstern.storage.rule_tables import book_rules
from tests.rules.starslayers.combat.arena import apart, manned

GUIDED = Ordnance.GUIDED_A


@pytest.mark.parametrize(("bays", "stock", "salvo"), [(4, 9, 4), (4, 3, 3), (4, 0, 0), (0, 3, 0)])
def test_a_salvo_is_one_missile_a_bay_as_far_as_the_stock_goes(bays, stock, salvo):
    fight = apart(3, manned("A", bays=bays, ordnance={GUIDED: stock, Ordnance.STANDARD: 9}), manned("E"))
    assert largest_salvo(fight.state, fight["A"], GUIDED) == salvo


def test_bays_that_reload_add_nothing_to_a_salvo():
    fight = apart(3, manned("A", bays=4, ordnance={GUIDED: 9}), manned("E"))
    fight.do(Launch("A/top", "E", GUIDED, 3))
    fight.do(NextRound())
    assert largest_salvo(fight.state, fight["A"], GUIDED) == 1


@pytest.mark.parametrize(
    ("talent", "uses"),
    [(Talent.DIRECT_HIT, 3), (Talent.DIRTY_SHOT, 3), (Talent.INTERCEPTOR, 1), (Talent.WRECKER, 1)],
)
def test_only_two_talents_stack_within_a_shot(talent, uses):
    state = apart(1, manned("A", talents={talent: 3, Talent.GUNNERY: 3}), manned("E")).state
    actors = {actor.id: actor for actor in system_of(state).order_of_play(state)}
    assert most_uses(state, actors["A/top"], talent) == uses
    assert most_uses(state, actors["E/pilot"], talent) == 0


@pytest.mark.parametrize(
    ("kind", "plain", "charted"),
    [(JumpKind.SYSTEM, 20, 15), (JumpKind.INTERSTELLAR, 25, 20), (JumpKind.PATH, 30, 25)],
)
def test_a_jump_needs_20_25_or_30_and_5_less_with_charts(kind, plain, charted):
    assert [jump_target(book_rules(), kind, charts=charts) for charts in (False, True)] == [plain, charted]
