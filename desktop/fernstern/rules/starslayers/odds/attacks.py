"""What a hit does to the structure, as `combat/damage.py` has it. A critical's own effect is not counted."""

from collections import defaultdict
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from fernstern.rules.dice.odds import Distribution
from fernstern.rules.starslayers.check import SIDES
from fernstern.rules.starslayers.combat.actions.gunnery import Shot
from fernstern.rules.starslayers.combat.condition import shields, size_edge, stat
from fernstern.rules.starslayers.combat.damage import Hit, hull_value
from fernstern.rules.starslayers.combat.state import Unit
from fernstern.rules.starslayers.odds.checks import natural_ones, results
from fernstern.rules.starslayers.ships.ship import Stat


class Defence(NamedTuple):
    """`edge` is the attacker's advantage of size, which `hull` already allows for."""

    shields: int
    hull: int
    edge: int = 0


class Damage(NamedTuple):
    """By points of structure lost. `criticals` is the part of `losses` that comes with critical damage."""

    losses: Distribution
    criticals: Distribution


def defence_of(unit: Unit, edge: int = 0, *, halves_hull: bool = False) -> Defence:
    shielded = not unit.shields_down and stat(unit, Stat.SHIELDS) > 0
    hull = hull_value(unit, Hit(unit, 0, edge, halves_hull=halves_hull))
    return Defence(shields(unit) + unit.flight.buffer if shielded else 0, hull.total, edge)


def _struck(hits: Iterable[tuple[int, float, float]], defence: Defence) -> Damage:
    """A hit is its damage, its chance, and the part of that in which any loss is critical."""
    losses: dict[int, float] = defaultdict(float)
    criticals: dict[int, float] = defaultdict(float)
    hull = results(defence.hull).items()
    for damage, chance, telling in hits:
        through = damage + defence.edge - defence.shields
        for held, share in hull:
            if held >= through:
                break
            losses[through - held] += chance * share
            criticals[through - held] += (telling if held else chance) * share
    return Damage({0: 1 - sum(losses.values()), **dict(sorted(losses.items()))}, dict(criticals))


@lru_cache(maxsize=256)
def gun_damage(value: int, defence: Defence, *, doubled: bool = False, aimed: bool = False) -> Damage:
    """Misses are among the losses of 0."""
    telling = results(value) if aimed else natural_ones(value)
    hits = ((result * (1 + doubled), p, telling.get(result, 0)) for result, p in results(value).items())
    return _struck((hit for hit in hits if hit[0]), defence)


def shot_damage(unit: Unit, target: Unit, value: int, shot: Shot) -> Damage:
    defence = defence_of(target, size_edge(unit, target), halves_hull=shot.wrecker)
    return gun_damage(value, defence, doubled=shot.interceptor, aimed=shot.aim is not None)


@lru_cache(maxsize=64)
def missile_damage(defence: Defence) -> Damage:
    """Of one missile that hits: 2d20."""
    sums = range(2, 2 * SIDES + 1)
    return _struck(((n, (SIDES - abs(n - SIDES - 1)) / SIDES**2, 0) for n in sums), defence)


def collision_damage(edge: int) -> Damage:
    """It skips shields and hull, and is always critical."""
    losses: dict[int, float] = defaultdict(float)
    for face in range(1, SIDES + 1):
        losses[max(face + edge, 0)] += 1 / SIDES
    return Damage(dict(losses), dict(losses))


def missile_hit(value: int, count: int, dodges: Iterable[int | None]) -> float:
    """The chance that any of a salvo hits. `dodges` has the target's dogfight value for each attempt."""
    missing, ours = 1.0, results(value).items()
    for dodge in dodges:
        # All the missiles are set against the same roll of the target.
        theirs = {0: 1.0} if dodge is None else results(dodge)
        missing *= sum(
            chance * sum(p for result, p in ours if result < max(needed, 1)) ** count
            for needed, chance in theirs.items()
        )
    return 1 - missing
