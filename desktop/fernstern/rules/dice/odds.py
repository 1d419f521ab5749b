"""The types in which any rule system gives the odds of an action. The window's chart knows only these."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from attrs import frozen

from fernstern.rules.messages import Message

Distribution: TypeAlias = Mapping[int, float]
"""The chance of each number."""


class Tone(Enum):
    """How an outcome looks to whoever acts."""

    NOTHING = auto()
    GOOD = auto()
    SPECIAL = auto()
    BAD = auto()


class Bar(NamedTuple):
    """One outcome. `special` is the part of its chance that stands out, such as the critical hits."""

    label: int | Message
    chance: float
    tone: Tone = Tone.GOOD
    special: float = 0


class Chance(NamedTuple):
    """A named probability. With a `tone`, it is also the legend of the bars in that tone."""

    of: Message
    chance: float
    tone: Tone | None = None


class Mean(NamedTuple):
    of: Message
    mean: float


Note: TypeAlias = Chance | Mean


@frozen
class Odds:
    """The odds of one action, for its button and its chart.

    `title` says what the bars count, and `premise` what the figures take for granted. Where the `chance` of
    success would say little, a button shows `brief` in its place.
    """

    chance: float
    title: Message
    bars: tuple[Bar, ...] = ()
    notes: tuple[Note, ...] = ()
    premise: Message | None = None
    brief: Message | None = None


def mean(distribution: Distribution) -> float:
    return sum(number * chance for number, chance in distribution.items())


def at_least(distribution: Distribution, least: int) -> float:
    return sum((chance for number, chance in distribution.items() if number >= least), 0.0)


def after(first: float, distribution: Distribution) -> Distribution:
    """The distribution of a roll that needs an earlier success, of chance `first`, and else counts 0."""
    scaled = {number: first * chance for number, chance in distribution.items()}
    return {0: 0.0} | scaled | {0: scaled.get(0, 0.0) + 1 - first}
