"""What may be announced with an action: a salvo's size, uses of talents, a jump's target."""

from enum import Enum

from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.starslayers.combat.actors import Actor, uses_left
from fernstern.rules.starslayers.combat.condition import loaded_bays
from fernstern.rules.starslayers.combat.state import FightState, Unit
from fernstern.rules.starslayers.ships.crew import Talent
from fernstern.rules.starslayers.ships.ship import Ordnance
from fernstern.rules.starslayers.travel.calculation import calculation_target

STACKING_TALENTS = frozenset({Talent.DIRECT_HIT, Talent.DIRTY_SHOT})
"""Several uses of these may go into one shot. Any other talent is used once or not at all."""


class JumpKind(Enum):
    """The values name the sums in the rule table `calculation`."""

    SYSTEM = "system"
    INTERSTELLAR = "interstellar"
    PATH = "path"


def largest_salvo(state: FightState, unit: Unit, kind: Ordnance) -> int:
    """One missile from each loaded bay, as far as the stock goes."""
    return min(unit.ship.outfit.ordnance.get(kind, 0), loaded_bays(unit, state.round))


def most_uses(state: FightState, actor: Actor, talent: Talent) -> int:
    """How many uses of the talent the actor can put into one shot."""
    left = uses_left(state, actor, talent)
    return left if talent in STACKING_TALENTS else min(left, 1)


def jump_target(rules: Rulebook, kind: JumpKind, *, charts: bool) -> int:
    """The sum that the jump's calculation must reach."""
    return calculation_target(rules, rules.whole(f"calculation.{kind.value}"), charts=charts).total
