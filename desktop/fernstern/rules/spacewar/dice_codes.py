"""Damage dice such as 2d8+3."""

import re
from typing import NamedTuple

from fernstern.rules.messages import BadInput, msg

_CODE = re.compile(r"([0-9]{1,2})?[dw\u043a](4|6|8|10|12|20)([+-][0-9]{1,3})?")
_MOST_DICE = 20


class Dice(NamedTuple):
    number: int
    sides: int
    bonus: int


def read_dice(code: str) -> Dice:
    """The die may be a d, a German W, or the letter that the Russian text uses."""
    found = _CODE.fullmatch("".join(code.lower().replace("−", "-").split()))
    if not found or not 1 <= int(found[1] or 1) <= _MOST_DICE:
        raise BadInput(
            msg("Write up to {most} dice like 2d8+3, with 4, 6, 8, 10, 12 or 20 sides.", most=_MOST_DICE)
        )
    return Dice(int(found[1] or 1), int(found[2]), int(found[3] or 0))
