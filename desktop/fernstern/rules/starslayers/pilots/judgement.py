"""What a crew makes of its situation."""

from fernstern.rules.rulebook import Rulebook
from fernstern.rules.starslayers.combat.actors import aboard
from fernstern.rules.starslayers.combat.condition import is_motionless, is_wrecked, stat
from fernstern.rules.starslayers.combat.missiles import MISSILES, on_the_tail, will_hit
from fernstern.rules.starslayers.combat.roles import in_dogfight
from fernstern.rules.starslayers.combat.state import Battle, Craft, Missile
from fernstern.rules.starslayers.crew import Skill
from fernstern.rules.starslayers.odds.checks import mean_result
from fernstern.rules.starslayers.ships import Stat
from fernstern.rules.starslayers.values import intact_value
from fernstern.rules.temperaments import Temperament

_PATIENCE = 8
"""The rounds for which a ship will hold its course in a dogfight, rather than try to outrun the enemy."""


def is_armed(craft: Craft) -> bool:
    outfit = craft.ship.outfit
    if outfit.guns and not is_wrecked(craft, Stat.WEAPONS):
        return True
    has_missiles = bool(outfit.bays) and any(outfit.ordnance.get(kind) for kind in MISSILES)
    return has_missiles or outfit.tractor_beam is not None


def wants_out(craft: Craft) -> bool:
    if craft.temperament is Temperament.FLEEING or not is_armed(craft):
        return True
    return (
        craft.temperament is Temperament.CAUTIOUS
        and 2 * stat(craft, Stat.STRUCTURE) <= intact_value(craft.ship, Stat.STRUCTURE).total
    )


def threats(battle: Battle, craft: Craft) -> list[Missile]:
    """The missiles that will hit as the round ends, unless something is done."""
    return [missile for missile in on_the_tail(battle, craft) if will_hit(battle, missile)]


def jump_is_worth_it(rules: Rulebook, battle: Battle, craft: Craft) -> bool:
    """At a distance it costs nothing. In a dogfight it costs every manoeuvre, and so the chance to flee."""
    if is_motionless(craft) or stat(craft, Stat.AGILITY) <= 0 or not in_dogfight(battle, craft):
        return True
    navigators = (actor for actor in aboard(craft) if actor.who and actor.who.can_navigate)
    help_ = max((mean_result(actor.value(rules, Skill.NAVIGATE).total) for actor in navigators), default=0)
    missing = craft.jump.target - craft.jump.total if craft.jump else rules.whole("calculation.system")
    return missing <= _PATIENCE * (mean_result(stat(craft, Stat.AUTOPILOT)) + help_)
