"""The odds against icepool, and against every throw that the real rules can get."""

from collections import Counter
from itertools import product

import icepool
import pytest
from attrs import evolve
from pytest import approx  # noqa: PT013

from fernstern.language.odds import chance_text
from fernstern.rules.dice.odds import mean
from fernstern.rules.starslayers.check import dice_for, evaluate
from fernstern.rules.starslayers.combat.position.roles import Role, are_tied, role
from fernstern.rules.starslayers.combat.state import Flight, Jump
from fernstern.rules.starslayers.odds.attacks import Defence, gun_damage, missile_damage
from fernstern.rules.starslayers.odds.chases import Move, chase
from fernstern.rules.starslayers.odds.checks import mean_result, natural_ones, results, success_chance
from fernstern.rules.starslayers.odds.dogfights import Pilot, collides, hunts
from fernstern.rules.starslayers.odds.jumps import Calculator, rounds_to_jump
from tests.rules.starslayers.combat.arena import dogfight
from tests.rules.starslayers.odds.peer import chances, icepool_check

FACES = range(1, 21)


def throws(value):
    return [evaluate(value, faces) for faces in product(FACES, repeat=dice_for(value))]


@pytest.mark.parametrize("value", [-3, 0, 1, 2, 12, 19, 20, 21, 22, 28, 39, 40, 41, 44, 60])
def test_a_check_is_what_all_its_throws_come_to(value):
    checks = throws(value)
    every, lucky = Counter(c.result for c in checks), Counter(c.result for c in checks if c.natural_one)
    assert results(value) == {result: n / len(checks) for result, n in every.items()}
    assert natural_ones(value) == {result: n / len(checks) for result, n in lucky.items()}
    assert success_chance(value) == sum(c.success for c in checks) / len(checks)
    assert mean_result(value) == approx(sum(c.result for c in checks) / len(checks))


@pytest.mark.parametrize("value", [12, 61, 77, 81, 100])
def test_a_check_agrees_with_icepool(value):
    assert dict(results(value)) == approx(chances(icepool_check(value)), rel=1e-12)
    assert mean_result(value) == approx(mean(results(value)))


@pytest.mark.parametrize(
    ("value", "defence", "doubled"),
    [(16, Defence(4, 10), False), (28, Defence(0, 25, -10), False), (9, Defence(15, -5, 15), True)],
)
def test_a_shot_is_what_all_its_throws_come_to(value, defence, doubled):
    pairs, losses, criticals = list(product(throws(value), throws(defence.hull))), Counter(), 0
    for attack, hull in pairs:
        through = attack.result * (2 if doubled else 1) + defence.edge - defence.shields
        loss = max(through - hull.result, 0) if attack.success else 0
        losses[loss] += 1
        criticals += loss > 0 and (attack.natural_one or not hull.success)
    damage = gun_damage(value, defence, doubled=doubled)
    assert damage.losses == approx({loss: n / len(pairs) for loss, n in losses.items()})
    assert sum(damage.criticals.values()) == approx(criticals / len(pairs))


def test_a_missile_agrees_with_icepool():
    expected = (2 @ icepool.d20 - 15 - icepool_check(10)).map(lambda loss: max(loss, 0))
    assert missile_damage(Defence(15, 10)).losses == approx(chances(expected))


@pytest.mark.parametrize(
    ("ours", "theirs", "tail"), [(14, 14, None), (9, 15, "E"), (23, 4, "E"), (0, 19, None)]
)
def test_the_roles_are_those_of_every_pair_of_throws(ours, theirs, tail):
    state = dogfight().state
    (a, e), roles, ties = state.units, Counter(), 0
    pairs = list(product(throws(ours), throws(theirs)))
    for one, other in pairs:
        rolled = evolve(a, flight=Flight(check=one, tailing=tail)), evolve(e, flight=Flight(check=other))
        roles[role(state, *rolled)] += 1 / len(pairs)
        ties += are_tied(*rolled) / len(pairs)
    first, second = Pilot(evolve(a, will_tail=tail), ours, 0.5), Pilot(e, theirs, 0.8)
    assert (hunts(first, second), hunts(second, first)) == approx((roles[Role.HUNTER], roles[Role.HUNTED]))
    assert collides(first, [second]) == approx(ties * (1 - 0.5 * 0.8))


def test_a_ship_that_holds_its_course_is_hunted_and_safe_from_collisions():
    a, e = dogfight().state.units
    jumper, other = Pilot(evolve(a, jump=Jump(20)), 19, 0.5), Pilot(e, 2, 0.5)
    assert (hunts(jumper, other), hunts(other, jumper)) == (0, 1)
    assert collides(jumper, [other]) == collides(other, [jumper]) == 0


def test_the_first_round_of_a_chase_by_hand():
    found = chase(3, (Move.rolled(10), Move.rolled(12)), (10, 12))
    # A natural 1 that no other cancels, or a success against a failure.
    assert found.escapes[1] == approx(0.05 * 0.95 + 0.45 * 0.4)
    assert found.catches[1] == approx(0.05 * 0.95)
    assert sum(found.escapes.values()) + sum(found.catches.values()) == approx(1)


def test_a_computer_alone_agrees_with_icepool():
    computer = (Calculator(10),)
    done = rounds_to_jump(Jump(20), computer, computer)
    for rolls in (1, 2, 3, 8):
        by_then = (rolls @ icepool_check(10)).probability(">=", 20)
        assert sum(done[round_] for round_ in range(rolls)) == approx(float(by_then))


def test_only_what_is_certain_reads_as_certain():
    texts = [chance_text(chance) for chance in (0, -1e-17, 0.004, 0.6, 0.996, 1 - 1e-15)]
    assert texts == ["0 %", "0 %", "< 1 %", "60 %", "> 99 %", "100 %"]
