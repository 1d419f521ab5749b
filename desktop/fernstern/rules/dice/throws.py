"""The app's own dice, and reading the ones that people type."""

import random
import re
from collections.abc import Sequence
from typing import TypeVar

from attrs import evolve, frozen

from fernstern.rules.messages import BadInput, msg, nmsg
from fernstern.rules.stored import stored

T = TypeVar("T")


class Chance:
    """Seeded draws built on `random()` alone, the one method that Python keeps stable across versions."""

    def __init__(self, seed: str) -> None:
        self._random = random.Random(seed.encode(errors="replace"))

    def between(self, low: int, high: int) -> int:
        return low + int(self._random.random() * (high - low + 1))

    def pick(self, choices: Sequence[T]) -> T:
        return choices[self.between(0, len(choices) - 1)]


@stored("Cup")
@frozen
class DiceSeed:
    """The seed of the app's dice. It is part of the state, so a roll made again after an undo is the same."""

    seed: int
    throws: int = 0

    def throw(self, count: int, sides: int) -> tuple[tuple[int, ...], "DiceSeed"]:
        chance = Chance(f"{self.seed}/{self.throws}")
        return tuple(chance.between(1, sides) for _ in range(count)), evolve(self, throws=self.throws + 1)


def check_faces(faces: Sequence[int], count: int, sides: int) -> None:
    if len(faces) != count:
        raise BadInput(
            nmsg(
                "This roll takes {count} die, not {given}.",
                "This roll takes {count} dice, not {given}.",
                count,
                given=len(faces),
            )
        )
    for face in faces:
        if not 1 <= face <= sides:
            raise BadInput(msg("A d{sides} shows 1 to {sides}, not {face}.", sides=sides, face=face))


def parse_faces(typed: str) -> tuple[int, ...]:
    """Reads `5 12`, `5,12`, `5:12` and the like."""
    words = [word for word in re.split(r"[\s,;:/+]+", typed) if word]
    for word in words:
        if not re.fullmatch(r"-?\d{1,6}", word):
            raise BadInput(msg("“{text}” is not the face of a die.", text=word))
    return tuple(int(word) for word in words)
