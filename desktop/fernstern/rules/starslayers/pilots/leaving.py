"""When a pilot takes off, makes for open space, or gives up."""

from collections.abc import Iterator

from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.starslayers.combat.actions.leaving import LeaveOrbit, Surrender, TakeOff
from fernstern.rules.starslayers.combat.actors import Actor
from fernstern.rules.starslayers.combat.condition import is_wrecked
from fernstern.rules.starslayers.combat.orders import AnyAction
from fernstern.rules.starslayers.combat.state import FightState, Height
from fernstern.rules.starslayers.pilots.judgement import jump_is_worth_it, wants_out
from fernstern.rules.starslayers.ships.ship import Stat


def getting_clear(rules: Rulebook, state: FightState, pilot: Actor) -> Iterator[AnyAction]:
    """Whether the players give up is for them to say."""
    unit = pilot.unit
    if is_wrecked(unit, Stat.SPEED) and wants_out(unit) and not state.side(unit.side).friendly:
        yield Surrender(pilot.id)
    if unit.height is Height.GROUND:
        yield TakeOff(pilot.id)
    elif unit.height is Height.ORBIT and wants_out(unit) and jump_is_worth_it(rules, state, unit):
        yield LeaveOrbit(pilot.id)
