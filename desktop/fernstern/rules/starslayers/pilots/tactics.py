"""When it pays to aim for a part, to ram, or to take cover."""

from math import prod

from attrs import evolve

from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.dice.odds import Distribution, at_least, mean
from fernstern.rules.fights.temperaments import Temperament
from fernstern.rules.starslayers.check import SIDES
from fernstern.rules.starslayers.combat.actions.gunnery import Shot, attack_value
from fernstern.rules.starslayers.combat.actions.manoeuvres import Steer
from fernstern.rules.starslayers.combat.actors import Actor, aboard
from fernstern.rules.starslayers.combat.condition import is_motionless, shields, size_edge, stat
from fernstern.rules.starslayers.combat.state import FightState, Manoeuvre, Unit
from fernstern.rules.starslayers.odds.attacks import collision_damage, shot_damage
from fernstern.rules.starslayers.odds.checks import LARGEST_VALUE, success_chance
from fernstern.rules.starslayers.pilots.judgement import wants_out
from fernstern.rules.starslayers.pilots.salvos import gunfire, toughness
from fernstern.rules.starslayers.ships.crew import Skill
from fernstern.rules.starslayers.ships.ship import Critical, Stat

_WORTH_SILENCING = 0.3
"""The chance from which a shot at the last point of weapons beats one for damage."""
_DAMAGE_KEPT = 0.7
_SURE_RAM = 0.75
_LONG_SLOG = 8
"""The rounds of gunfire that a ram has to save."""


def _is_running(unit: Unit) -> bool:
    return unit.fleeing or unit.jump is not None


def aimed(rules: Rulebook, state: FightState, actor: Actor, target: Unit, shot: Shot) -> Shot:
    """With the shields down: at weapons that one hit silences, or at the drive of a ship that runs."""
    structure, plain = stat(target, Stat.STRUCTURE), attack_value(rules, state, actor, target, shot).total
    if shields(target) or structure <= plain or max(plain, stat(target, Stat.HULL)) > LARGEST_VALUE // 2:
        return shot

    def losses(each: Shot) -> Distribution:
        value = attack_value(rules, state, actor, target, each).total
        return shot_damage(actor.unit, target, value, each).losses

    if target.ship.outfit.guns and 0 < stat(target, Stat.WEAPONS) <= rules.whole("critical.weapons.weapons"):
        silencing = evolve(shot, aim=Critical.WEAPONS)
        if at_least(losses(silencing), 1) >= _WORTH_SILENCING:
            return silencing
    # A jump is no slower for a damaged drive.
    if target.fleeing and target.jump is None and not is_motionless(target):
        laming = evolve(shot, aim=Critical.DRIVE)
        if mean(losses(laming)) >= _DAMAGE_KEPT * mean(losses(shot)) > 0:
            return laming
    return shot


def ram_pays(rules: Rulebook, unit: Unit, target: Unit) -> bool:
    """It is likely to wreck a ship that is getting away or that the guns hardly harm.

    Even then the rammer must be able to take the worst of it, and it risks a critical.
    """
    edge, structure = size_edge(unit, target), stat(target, Stat.STRUCTURE)
    rounds = 2 if _is_running(target) else _LONG_SLOG
    return (
        structure <= SIDES + edge
        and unit.temperament is Temperament.AGGRESSIVE
        and stat(unit, Stat.STRUCTURE) > SIDES - edge
        and at_least(collision_damage(edge).losses, structure) >= _SURE_RAM
        and toughness(target) > rounds * gunfire(rules, unit, target)
    )


def cover_pays(rules: Rulebook, state: FightState, pilot: Actor) -> bool:
    """For a ship that wants out: it is likelier to hide and stay unseen for a round than to flee."""
    if not state.cover or pilot.unit.concealed_from:
        return False

    def chance(manoeuvre: Manoeuvre) -> float:
        value = Steer(pilot.id, manoeuvre).value(rules, state, pilot)
        return success_chance(value.total) if value else 1

    crews = map(aboard, state.enemies(pilot.unit))
    notice = (max(actor.value(rules, Skill.NOTICE).total for actor in crew) for crew in crews)
    unseen = prod(1 - success_chance(value) for value in notice)
    return chance(Manoeuvre.HIDE) * unseen > chance(Manoeuvre.FLEE)


def lies_low(state: FightState, unit: Unit) -> bool:
    """It wants out and no enemy sees it, so a shot would only give it away."""
    return (
        bool(unit.concealed_from)
        and wants_out(unit)
        and all(enemy.id in unit.concealed_from for enemy in state.enemies(unit))
    )
