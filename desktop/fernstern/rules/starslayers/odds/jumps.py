"""How long a jump takes to calculate in a fight, as `actions/jumping.py` has it."""

from collections import defaultdict
from functools import lru_cache
from itertools import chain, repeat
from typing import NamedTuple

from fernstern.rules.common.units import divide_up
from fernstern.rules.dice.odds import Distribution
from fernstern.rules.starslayers.check import SIDES
from fernstern.rules.starslayers.combat.state import Jump
from fernstern.rules.starslayers.odds.checks import results

HORIZON = 20
"""No fight waits longer than this many rounds."""


class Calculator(NamedTuple):
    """A navigator's fumble halves the total, and the computer's does not."""

    value: int
    human: bool = False


def _add(totals: Distribution, by: Calculator, target: int) -> dict[int, float]:
    """The totals that still fall short."""
    short: dict[int, float] = defaultdict(float)
    rolls = results(by.value).items()
    for total, chance in totals.items():
        for result, share in rolls:
            if total + result >= target:
                break
            short[total + result] += chance * share
        if by.human:
            short[total] -= chance / SIDES
            short[divide_up(total, 2)] += chance / SIDES
    return short


@lru_cache(maxsize=128)
def rounds_to_jump(jump: Jump, now: tuple[Calculator, ...], later: tuple[Calculator, ...]) -> Distribution:
    """By rounds to wait, where 0 is this one. What is missing from the sum takes longer than the horizon."""
    totals: Distribution = {jump.total: 1.0}
    done = {}
    for round_, calculators in zip(range(HORIZON + 1), chain([now], repeat(later)), strict=False):
        before = sum(totals.values())
        for each in calculators:
            totals = _add(totals, each, jump.target)
        done[round_] = max(before - sum(totals.values()), 0.0)
    return done
