"""The classes that a saved fight is made of: those of Starslayers, and those of the skirmish kit.

A value without a tag is read as a union's first member, so these grow only at their end.
"""

from typing import TypeAlias

from fernstern.rules.skirmish import orders as skirmish
from fernstern.rules.skirmish.state import AnyLineup, AnySkirmish, Skirmish
from fernstern.rules.starslayers.combat import orders as starslayers
from fernstern.rules.starslayers.combat.encounters import Encounter
from fernstern.rules.starslayers.combat.state import Battle

AnyEncounter: TypeAlias = Encounter | AnyLineup
AnyBattle: TypeAlias = Battle | AnySkirmish
AnyOrder: TypeAlias = starslayers.Order | skirmish.Order


def drafted(draft: object) -> AnyBattle | None:
    """The battle as far as an order has got that waits for dice, if that is what waits."""
    return draft if isinstance(draft, Battle | Skirmish) else None
