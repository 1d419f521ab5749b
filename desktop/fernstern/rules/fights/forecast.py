"""Forecasts: the results of playing one fight many times, in any rule system."""

from collections import Counter
from collections.abc import Callable, Iterable, Mapping
from enum import Enum
from math import sqrt
from typing import NamedTuple, TypeAlias

from fernstern.rules.fights.state import AnyFight, AnyFightState, Fate

MOST_RUNS = 1_000_000
MOST_ROUNDS = 100
"""A fight that lasts this many rounds more is called off as undecided."""
_Z = 1.959963984540054
"""95 % of a normal distribution lie within this many standard deviations."""


class Ending(Enum):
    """How a fight ended for a side. It has fled if any unit got away, and is destroyed only if all are."""

    WON = "won"
    FLED = "fled"
    DISABLED = "disabled"
    DESTROYED = "destroyed"
    UNDECIDED = "undecided"


class SideResult(NamedTuple):
    """What one trial left of a side.

    `structure` is the share that is left. There is no `bill` without prices, or with nothing to repair.
    """

    ending: Ending
    structure: float
    bill: int | None = None


class Trial(NamedTuple):
    """One fight, played out. `sides` is by id."""

    rounds: int
    sides: Mapping[str, SideResult]

    @property
    def winner(self) -> str | None:
        return next((id_ for id_, side in self.sides.items() if side.ending is Ending.WON), None)


Player: TypeAlias = Callable[[int], Trial]
"""Plays the fight with the dice of a seed. It must be picklable, and is best comparable."""


class Matchup(NamedTuple):
    """A fight to forecast. `sides` has the name for each id, with the party first."""

    sides: Mapping[str, str]
    trial: Player


def contestants(start: AnyFight) -> dict[str, str]:
    """The name of each side that has units, by id and with the party first."""
    manned = {unit.side for unit in start.units}
    sides = sorted((side for side in start.sides if side.id in manned), key=lambda side: not side.friendly)
    return {side.id: side.name for side in sides}


def ending_of(state: AnyFightState, side: str) -> Ending:
    fates = {unit.fate for unit in state.units if unit.side == side}
    if Fate.ACTIVE in fates:
        # An enemy that has never come out of hiding takes no victory away.
        won = state.decided or {unit.side for unit in state.units if unit.present} == {side}
        return Ending.WON if won else Ending.UNDECIDED
    if Fate.ESCAPED in fates:
        return Ending.FLED
    return Ending.DISABLED if fates & {Fate.DISABLED, Fate.SURRENDERED} else Ending.DESTROYED


def trial_seeds(seed: int, runs: int) -> range:
    """The seed of each trial. Forecasts share no trial, and a longer one begins like a shorter."""
    return range(seed * MOST_RUNS, seed * MOST_RUNS + runs)


class Share(NamedTuple):
    """A share of all trials, with its 95 % confidence interval."""

    value: float
    low: float
    high: float


def wilson(count: int, runs: int) -> Share:
    """The share with Wilson's interval, which also holds for what never or always happened."""
    if not runs:
        return Share(0, 0, 1)
    middle = (count + _Z**2 / 2) / (runs + _Z**2)
    reach = _Z * sqrt(count * (runs - count) / runs + _Z**2 / 4) / (runs + _Z**2)
    return Share(count / runs, middle - reach if count else 0, middle + reach if count < runs else 1)


def mean(counts: Counter[int]) -> float | None:
    return sum(value * count for value, count in counts.items()) / counts.total() if counts else None


def quantile(counts: Counter[int], share: float) -> int:
    """The least value that this share of all does not exceed."""
    left = share * counts.total()
    for value in sorted(counts):
        left -= counts[value]
        if left <= 0:
            return value
    return 0


class SideTally:
    """The counted results of one side."""

    def __init__(self) -> None:
        self.endings: Counter[Ending] = Counter()
        self.structure: Counter[int] = Counter()
        """By whole per cent."""
        self.bills: Counter[int] = Counter()

    def add(self, result: SideResult) -> None:
        self.endings[result.ending] += 1
        self.structure[round(100 * result.structure)] += 1
        if result.bill is not None:
            self.bills[result.bill] += 1

    def share(self, *endings: Ending) -> Share:
        return wilson(sum(self.endings[ending] for ending in endings), self.endings.total())


class Tally:
    """The counted results of a forecast. The order of the trials makes no difference."""

    def __init__(self, sides: Iterable[str]) -> None:
        self.runs = self.without_winner = 0
        self.rounds: Counter[int] = Counter()
        self.sides = {id_: SideTally() for id_ in sides}

    def add(self, trials: Iterable[Trial]) -> None:
        for trial in trials:
            self.runs += 1
            self.without_winner += trial.winner is None
            self.rounds[trial.rounds] += 1
            for id_, side in self.sides.items():
                side.add(trial.sides[id_])
