"""The classes that a saved fight is made of: those of Starslayers, and those of the skirmish kit."""

from collections.abc import Mapping

from fernstern.rules.fights.state import AnyEncounter, AnyFightState, AnyOrder
from fernstern.rules.skirmish import orders as skirmish
from fernstern.rules.skirmish.state import AnySkirmishEncounter, AnySkirmishState
from fernstern.rules.starslayers.combat import orders as starslayers
from fernstern.rules.starslayers.combat.encounters import Encounter
from fernstern.rules.starslayers.combat.state import FightState

# A value without a tag is read as a union's first member, so these grow only at their end.
KINDS: Mapping[object, object] = {
    AnyEncounter: Encounter | AnySkirmishEncounter,
    AnyFightState: FightState | AnySkirmishState,
    AnyOrder: starslayers.Order | skirmish.Order,
}
