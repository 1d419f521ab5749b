"""The classes that a saved fight is made of: those of Starslayers, and those of the skirmish kit."""

from collections.abc import Mapping
from functools import reduce
from operator import or_
from typing import get_args

from fernstern.campaign.parts.roster import AnyRoster
from fernstern.rules.fights.state import AnyEncounter, AnyFightState, AnyOrder
from fernstern.rules.skirmish import orders as skirmish
from fernstern.rules.skirmish.roster import Roster
from fernstern.rules.skirmish.state import AnySkirmishEncounter, AnySkirmishState
from fernstern.rules.starslayers.combat import orders as starslayers
from fernstern.rules.starslayers.combat.actions.leaving import LeaveOrbit, Surrender, TakeOff
from fernstern.rules.starslayers.combat.actions.tractor import Collect
from fernstern.rules.starslayers.combat.detection import CatchUp
from fernstern.rules.starslayers.combat.encounters import Encounter
from fernstern.rules.starslayers.combat.overrides import SetStanding
from fernstern.rules.starslayers.combat.secrecy import SetNames
from fernstern.rules.starslayers.combat.state import FightState

_ADDED_LATER = (
    SetNames,
    skirmish.Reorder,
    CatchUp,
    TakeOff,
    LeaveOrbit,
    Surrender,
    Collect,
    SetStanding,
)
_FIRST_ORDERS = [kind for kind in get_args(starslayers.Order | skirmish.Order) if kind not in _ADDED_LATER]

# A value without a tag is read as a union's first member, so these grow only at their end.
KINDS: Mapping[object, object] = {
    AnyRoster: Roster,
    AnyEncounter: Encounter | AnySkirmishEncounter,
    AnyFightState: FightState | AnySkirmishState,
    AnyOrder: reduce(or_, (*_FIRST_ORDERS, *_ADDED_LATER)),
}
