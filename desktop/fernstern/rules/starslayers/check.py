"""The d20 check, with one more die for every 20 that the check value passes."""

from collections.abc import Sequence
from functools import lru_cache

from attrs import frozen

from fernstern.rules.common.units import divide_up
from fernstern.rules.dice.questions import Asker, Roll
from fernstern.rules.dice.terms import Value
from fernstern.rules.messages import Message
from fernstern.rules.stored import stored

SIDES = 20


@stored("Check")
@frozen
class Check:
    """The result of a failure is 0."""

    value: int
    faces: tuple[int, ...]
    result: int

    @property
    def success(self) -> bool:
        return self.result > 0

    @property
    def fumble(self) -> bool:
        return self.faces[:1] == (SIDES,)

    @property
    def natural_one(self) -> bool:
        return self.faces[:1] == (1,)


def dice_for(value: int) -> int:
    return max(divide_up(value, SIDES), 1)


def evaluate(value: int, faces: Sequence[int]) -> Check:
    """All slots but one hold 20, so the only choice is which face goes to the remainder."""
    return _evaluate(value, tuple(faces))


@lru_cache(maxsize=4096)
def _evaluate(value: int, faces: tuple[int, ...]) -> Check:
    remainder = max(value - SIDES * (len(faces) - 1), 1)

    def score(face: int, slot: int) -> int:
        return slot if face == 1 else face if face <= slot else 0

    full = sum(score(face, SIDES) for face in faces)
    best = max(full - score(face, SIDES) + score(face, remainder) for face in faces)
    return Check(value, faces, 0 if faces[0] == SIDES else best)


def ask_check(ask: Asker, question: Roll) -> Check:
    """A result that was typed instead of the faces is never a natural 1 or a fumble."""
    assert question.value is not None
    answer, total = ask.answer(question), question.value.total
    return evaluate(total, answer.faces) if answer.result is None else Check(total, (), answer.result)


def roll_check(ask: Asker, key: str, prompt: Message, value: Value) -> Check:
    return ask_check(ask, Roll(key, prompt, dice_for(value.total), value=value))


def roll_d20(ask: Asker, key: str, prompt: Message) -> int:
    return ask.roll(Roll(key, prompt))[0]
