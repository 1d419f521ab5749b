"""Dice codes such as 6d+2, and the pools that are built from them."""

import re
from functools import cache
from typing import NamedTuple

from fernstern.rules.messages import BadInput, Message, msg

MOST_DICE = 30
_CODE = re.compile(r"\s*([0-9]{1,2})\s*[dwk]\s*(?:\+\s*([0-9]{1,2})\s*)?", re.IGNORECASE)


class Code(NamedTuple):
    dice: int
    pips: int = 0

    def __str__(self) -> str:
        return f"{self.dice}d+{self.pips}" if self.pips else f"{self.dice}d"


def read_code(typed: str) -> Code:
    """Reads a dice code. The German W and the Polish k do for a d."""
    found = _CODE.fullmatch(typed)
    if not found or int(found[1]) > MOST_DICE:
        raise BadInput(
            msg("“{text}” is no dice code like 4d or 6d+2, of up to {most} dice.", text=typed, most=MOST_DICE)
        )
    return Code(int(found[1]), int(found[2] or 0))


class Pool(NamedTuple):
    """A number of dice and pips, with the terms that add up to them."""

    dice: int = 0
    pips: int = 0
    terms: tuple[Message, ...] = ()

    def add(self, typed: str, reason: Message) -> "Pool":
        code = read_code(typed)
        term = Message("{reason} {code:dice}", {"reason": reason, "code": str(code)})
        return Pool(self.dice + code.dice, self.pips + code.pips, (*self.terms, term))

    def plus(self, dice: int, reason: Message) -> "Pool":
        if not dice:
            return self
        term = msg("{reason} {dice:signed}d", reason=reason, dice=dice)
        return Pool(self.dice + dice, self.pips, (*self.terms, term))

    @property
    def code(self) -> Code:
        """The dice to roll. A penalty of more dice than there are takes the pips too."""
        return Code(self.dice, self.pips) if self.dice >= 0 else Code(0)

    @property
    def working(self) -> Message:
        if len(self.terms) == 1:
            return self.terms[0]
        return Message("{code:dice} ({terms})", {"code": str(self.code), "terms": self.terms})


@cache
def _ways(dice: int) -> tuple[int, ...]:
    """In how many ways plain dice show each sum from 0 up."""
    if not dice:
        return (1,)
    fewer = _ways(dice - 1)
    return tuple(sum(fewer[max(total - 6, 0) : total]) for total in range(6 * dice + 1))


def chance_of(code: Code, difficulty: int) -> float:
    ways = _ways(code.dice)
    return sum(ways[max(difficulty - code.pips, 0) :]) / sum(ways)
