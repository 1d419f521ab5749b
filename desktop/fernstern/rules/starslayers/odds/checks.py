"""The odds of a check, without going through all 20ⁿ throws.

A check scores every face in a slot of 20, less what the cheapest face loses by going to the remainder.
So throws are counted by that least loss, and each count is a product of one polynomial for each die.
"""

from collections.abc import Iterable, Iterator
from functools import lru_cache
from types import MappingProxyType

from fernstern.rules.dice.odds import Distribution
from fernstern.rules.messages import BadInput, msg
from fernstern.rules.starslayers.check import SIDES, dice_for

LARGEST_VALUE = 200
"""Two distributions of this size can still be set against each other within a click."""

_FACES = range(1, SIDES + 1)
_NO_FUMBLE = range(1, SIDES)


def _score(face: int) -> int:
    return SIDES if face == 1 else face


def _faces_by_loss(value: int) -> Iterator[tuple[int, list[int]]]:
    """Each loss, from the greatest down, with the faces that lose at least as much."""
    remainder = max(value - SIDES * (dice_for(value) - 1), 1)
    losses = {face: SIDES - remainder if face == 1 else face * (face > remainder) for face in _FACES}
    for least in sorted(set(losses.values()), reverse=True):
        yield least, [face for face in _FACES if losses[face] >= least]


def _chances(value: int, first_faces: Iterable[int]) -> dict[int, float]:
    """The successes whose first die shows one of these faces.

    A polynomial is one long integer with `width` bytes for each coefficient, so Python multiplies it exactly.
    """
    if value > LARGEST_VALUE:
        raise BadInput(msg("Exact odds go up to a check value of {most}.", most=LARGEST_VALUE))
    dice, first = dice_for(value), set(first_faces)
    throws = SIDES**dice
    width = throws.bit_length() // 8 + 1

    def polynomial(faces: Iterable[int]) -> int:
        return sum(1 << 8 * width * _score(face) for face in faces)

    total = counted = 0
    for loss, faces in _faces_by_loss(value):
        at_least = polynomial(first.intersection(faces)) * polynomial(faces) ** (dice - 1)
        total += (at_least - counted) >> 8 * width * loss
        counted = at_least
    best = max(value, 1)
    digits = total.to_bytes(width * (best + 1), "little")
    counts = ((n, int.from_bytes(digits[n * width : (n + 1) * width], "little")) for n in range(1, best + 1))
    return {result: count / throws for result, count in counts if count}


@lru_cache(maxsize=256)
def results(value: int) -> Distribution:
    """The chance of each result, in rising order. Failures are under 0."""
    return MappingProxyType({0: (SIDES - _succeeding(value)) / SIDES, **_chances(value, _NO_FUMBLE)})


@lru_cache(maxsize=256)
def natural_ones(value: int) -> Distribution:
    """The part of `results` in which the first die shows a 1."""
    return MappingProxyType(_chances(value, [1]))


def _succeeding(value: int) -> int:
    """The faces of the first die with which the check succeeds. With several dice, only a fumble fails."""
    return min(max(value, 1), SIDES - 1)


@lru_cache(maxsize=1024)
def success_chance(value: int) -> float:
    return _succeeding(value) / SIDES


@lru_cache(maxsize=1024)
def mean_result(value: int) -> float:
    """A failure counts as 0. This is quick for any value."""
    others = dice_for(value) - 1
    total = sum(map(_score, _NO_FUMBLE)) / SIDES
    total += others * len(_NO_FUMBLE) / SIDES * sum(map(_score, _FACES)) / SIDES
    counted = 0.0
    for loss, faces in _faces_by_loss(value):
        at_least = sum(face != SIDES for face in faces) / SIDES * (len(faces) / SIDES) ** others
        total -= loss * (at_least - counted)
        counted = at_least
    return total


def beats(value: int, other: int, *, times: int = 1) -> float:
    """The chance that the result of one check, taken so many `times`, is higher than that of another."""
    ours, theirs = results(value).items(), results(other).items()
    return sum(p * q for result, p in ours for against, q in theirs if times * result > against)
