"""The rule systems. Each is imported only when an encounter uses it."""

from collections.abc import Mapping
from functools import cache
from importlib import import_module
from typing import TYPE_CHECKING, Any, NamedTuple

from fernstern.rules.fights.state import AnyFight
from fernstern.rules.messages import Message, Refusal, msg

if TYPE_CHECKING:
    from fernstern.rules.fights.system import AnySystem
    from fernstern.rules.skirmish.mechanics import Mechanics


class Listing(NamedTuple):
    """The `package` of `fernstern.rules` has a module `system`, with its `SYSTEM`."""

    name: Message
    package: str


HOME = "starslayers"
"""The system of the campaign itself. All others build on the skirmish kit."""

SYSTEMS: Mapping[str, Listing] = {
    HOME: Listing(msg("Starslayers"), "starslayers"),
    "spacewar": Listing(msg("Space War d20"), "spacewar"),
    "d6": Listing(msg("D6 ship damage"), "d6"),
    "1w6": Listing(msg("1w6 ship combat"), "ew6"),
    "entaria": Listing(msg("Entaria: fights on foot"), "entaria"),
}
KIT_SYSTEMS = tuple(id_ for id_ in SYSTEMS if id_ != HOME)

FOREIGN = msg("That belongs to another rule system.")


@cache
def rule_system(id_: str) -> "AnySystem":
    if id_ not in SYSTEMS:
        raise Refusal(msg("There is no rule system “{id}”.", id=id_))
    system: AnySystem = import_module(f"fernstern.rules.{SYSTEMS[id_].package}.system").SYSTEM
    return system


def system_of(fight: AnyFight, *orders: object) -> "AnySystem":
    """Refuses a fight that only claims to be of that system, and orders from any other."""
    system = rule_system(fight.rules)
    if not all(map(system.owns, (fight, *orders))):
        raise Refusal(FOREIGN)
    return system


def mechanics_of(id_: str) -> "Mechanics[Any, Any]":
    from fernstern.rules.skirmish.system import SkirmishSystem

    if not isinstance(system := rule_system(id_), SkirmishSystem):
        raise Refusal(FOREIGN)
    return system.mechanics
