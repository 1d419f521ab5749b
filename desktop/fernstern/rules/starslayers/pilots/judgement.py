"""What a crew makes of its situation."""

from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.fights.temperaments import Temperament
from fernstern.rules.starslayers.combat.actions.missiles import MISSILES, on_the_tail, will_hit
from fernstern.rules.starslayers.combat.actors import aboard
from fernstern.rules.starslayers.combat.condition import has_weapon_control, is_motionless, stat
from fernstern.rules.starslayers.combat.position.roles import in_dogfight
from fernstern.rules.starslayers.combat.state import FightState, Missile, Unit
from fernstern.rules.starslayers.odds.checks import mean_result
from fernstern.rules.starslayers.ships.crew import Skill
from fernstern.rules.starslayers.ships.ship import Stat
from fernstern.rules.starslayers.ships.values import intact_value

_PATIENCE = 8
"""The rounds for which a ship will hold its course in a dogfight, rather than try to outrun the enemy."""


def is_armed(unit: Unit) -> bool:
    outfit = unit.ship.outfit
    if outfit.guns and has_weapon_control(unit):
        return True
    has_missiles = bool(outfit.bays) and any(outfit.ordnance.get(kind) for kind in MISSILES)
    return has_missiles or outfit.tractor_beam is not None


def wants_out(unit: Unit) -> bool:
    if unit.temperament is Temperament.FLEEING or not is_armed(unit):
        return True
    return (
        unit.temperament is Temperament.CAUTIOUS
        and 2 * stat(unit, Stat.STRUCTURE) <= intact_value(unit.ship, Stat.STRUCTURE).total
    )


def threats(state: FightState, unit: Unit) -> list[Missile]:
    """The missiles that will hit as the round ends, unless something is done."""
    return [missile for missile in on_the_tail(state, unit) if will_hit(state, missile)]


def jump_is_worth_it(rules: Rulebook, state: FightState, unit: Unit) -> bool:
    """At a distance it costs nothing. In a dogfight it costs every manoeuvre, and so the chance to flee."""
    if is_motionless(unit) or stat(unit, Stat.AGILITY) <= 0 or not in_dogfight(state, unit):
        return True
    navigators = (actor for actor in aboard(unit) if actor.who and actor.who.can_navigate)
    help_ = max((mean_result(actor.value(rules, Skill.NAVIGATE).total) for actor in navigators), default=0)
    missing = unit.jump.target - unit.jump.total if unit.jump else rules.whole("calculation.system")
    return missing <= _PATIENCE * (mean_result(stat(unit, Stat.AUTOPILOT)) + help_)
