"""How many more missiles each enemy is worth. These are rough estimates, as they are made in every turn."""

from collections.abc import Iterator, Sequence
from math import ceil

from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.starslayers.combat.actions.missiles import missile_edge, will_hit
from fernstern.rules.starslayers.combat.actors import aboard
from fernstern.rules.starslayers.combat.condition import (
    has_weapon_control,
    is_sluggish,
    shields,
    size_edge,
    stat,
)
from fernstern.rules.starslayers.combat.state import OUT_OF_REACH, FightState, Missile, Unit
from fernstern.rules.starslayers.odds.checks import mean_result, success_chance
from fernstern.rules.starslayers.ships.crew import Skill
from fernstern.rules.starslayers.ships.ship import Stat

_MEAN_OF_2D20 = 21
_HITS_A_DODGER = 0.5
_ROUNDS_TO_IMPACT = 2
_FIXED_GUN_BEARS = 0.5


def toughness(unit: Unit) -> int:
    return stat(unit, Stat.STRUCTURE) + shields(unit)


def _stopped(target: Unit, edge: int) -> float:
    """What the hull takes off a hit, on average over the shields and the structure."""
    share = stat(target, Stat.STRUCTURE) / max(toughness(target), 1)
    return share * mean_result(stat(target, Stat.HULL) - edge)


def gunfire(rules: Rulebook, unit: Unit, target: Unit) -> float:
    """The damage that the ship's guns do in a round at 0 clicks."""
    if not has_weapon_control(unit):
        return 0
    edge, total = size_edge(unit, target), 0.0
    extra = edge - _stopped(target, edge)
    for actor in aboard(unit):
        if gun := actor.gun:
            value = actor.value(rules, Skill.ATTACK).total
            damage = max(mean_result(value) + success_chance(value) * extra, 0)
            total += damage if gun.is_turret else damage * _FIXED_GUN_BEARS
    return total


def _blow(shooter: Unit, target: Unit) -> float:
    edge = missile_edge(shooter, target)
    return max(_MEAN_OF_2D20 + edge - _stopped(target, edge), 1)


def _chance(state: FightState, missile: Missile, usual: float) -> float:
    """One that is going to miss for good counts no longer."""
    spent = missile.result is not None and missile.attempts == 1 and not will_hit(state, missile)
    return 0 if spent else usual


def wanted(
    rules: Rulebook, state: FightState, unit: Unit, targets: Sequence[Unit]
) -> Iterator[tuple[Unit, int]]:
    """Each target with the missiles that it takes, beyond those on their way and what the guns do meanwhile.

    The guns of the side take the `targets` in turn, but cannot be counted on against one that flees.
    """
    friends = [other for other in state.units if other.side == unit.side and other.present]
    rounds: float = _ROUNDS_TO_IMPACT
    for target in targets:
        left: float = toughness(target)
        if rounds > 0 and not target.fleeing:
            near = (friend for friend in friends if state.distance(friend, target) < OUT_OF_REACH)
            if rate := sum(gunfire(rules, friend, target) for friend in near):
                left, rounds = left - rounds * rate, rounds - left / rate
        if left > 0:
            usual = 1 if is_sluggish(target, unit) else _HITS_A_DODGER
            coming = sum(_chance(state, m, usual) for m in state.missiles if m.target == target.id)
            if (count := ceil((left / _blow(unit, target) - coming) / usual)) > 0:
                yield target, count
