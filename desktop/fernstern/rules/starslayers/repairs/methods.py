"""How each kind of critical damage is repaired. The book's text has lost that, so it is a setting."""

from enum import Enum

from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.starslayers.ships.ship import Critical


class Method(Enum):
    TERMINAL = "terminal"
    MECHATRONICS = "mechatronics"
    EITHER = "either"
    TIMED = "timed"
    OUTSIDE = "outside"
    WORKSHOP = "workshop"


def method_for(rules: Rulebook, critical: Critical) -> Method:
    key = f"critical.{critical.value}.repair"
    return next(
        (method for method in Method if key in rules and method.value == rules.word(key)), Method.WORKSHOP
    )


def needs_parts(rules: Rulebook, critical: Critical) -> bool:
    key = f"critical.{critical.value}.parts"
    return key in rules and rules.flag(key)
