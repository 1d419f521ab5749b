"""A hit, on its way through shields and hull to the structure. Collisions skip both."""

from collections.abc import Sequence
from typing import NamedTuple

from fernstern.rules.common.units import divide_up
from fernstern.rules.dice.terms import Value
from fernstern.rules.fights.events import HULL_HOLDS, SHIELDS_DOWN, SHIELDS_HOLD, Kind
from fernstern.rules.messages import msg
from fernstern.rules.starslayers.combat.actors import Actor, pilot_of, uses_left
from fernstern.rules.starslayers.combat.condition import barrel_roll_bonus, shields, size_edge, stat
from fernstern.rules.starslayers.combat.context import FightContext
from fernstern.rules.starslayers.combat.criticals import inflict, lose_structure, roll_critical
from fernstern.rules.starslayers.combat.state import Decision, Unit
from fernstern.rules.starslayers.ships.crew import Talent
from fernstern.rules.starslayers.ships.ship import Critical, Stat
from fernstern.rules.starslayers.ships.values import stat_value


class Hit(NamedTuple):
    """`edge` is the attacker's advantage of size."""

    by: Actor | Unit
    damage: int
    edge: int = 0
    natural_one: bool = False
    halves_hull: bool = False
    aimed: Critical | None = None


def is_dodged(fight: FightContext, unit: Unit, damage: int | None = None) -> bool:
    """A Hotshot can wait to be hit before deciding to ignore it."""
    pilot = pilot_of(fight[unit])
    left = uses_left(fight.state, pilot, Talent.HOTSHOT)
    if not left or damage == 0 or stat(pilot.unit, Stat.AGILITY) <= 0:
        return False
    if damage is None:
        prompt = msg(
            "A missile is about to hit {ship}. Does {name} use Hotshot?", ship=unit.name, name=pilot.name
        )
    else:
        prompt = msg(
            "{ship} is hit for {damage}. Does {name} use Hotshot?",
            ship=unit.name,
            damage=damage,
            name=pilot.name,
        )
    options = msg("Take the hit"), msg("Ignore it ({left} left)", left=left)
    if not fight.choose(unit, prompt, options, Decision.HOTSHOT, damage):
        return False
    fight.use(pilot, Talent.HOTSHOT)
    text, outcome = msg("{name} uses Hotshot", name=pilot.name), msg("the hit is ignored")
    fight.note(Kind.DEFENCE, text, unit, by=pilot, outcome=outcome, success=True)
    return True


def hull_value(unit: Unit, hit: Hit) -> Value:
    value = stat_value(unit.ship, Stat.HULL).plus(barrel_roll_bonus(unit), msg("barrel roll"))
    value = value.plus(-hit.edge, msg("size"))
    return value.plus(divide_up(value.total, 2) - value.total, msg("Wrecker")) if hit.halves_hull else value


def strike(fight: FightContext, unit: Unit, hit: Hit) -> None:
    through = _past_the_shields(fight, fight[unit], max(hit.damage + hit.edge, 0), hit.by)
    if not through:
        return
    damage = msg("{damage} damage", damage=through)
    text = msg("Hull of {ship} against {damage}", ship=unit.name, damage=damage)
    hull = fight.check(Kind.DEFENCE, unit, text, hull_value(fight[unit], hit))
    if through <= hull.result:
        fight.amend(detail=HULL_HOLDS)
        return
    lose_structure(fight, unit, through - hull.result, hit.by)
    if hit.aimed is not None and fight[unit].active:
        inflict(fight, unit, hit.aimed, hit.by)
    if hit.natural_one or not hull.success:
        roll_critical(fight, unit, hit.by)


def _past_the_shields(fight: FightContext, unit: Unit, damage: int, by: Actor | Unit) -> int:
    if not damage:
        fight.note(
            Kind.DEFENCE, msg("{ship} is too large to be harmed by that", ship=unit.name), unit, success=True
        )
    if not damage or unit.shields_down or stat(unit, Stat.SHIELDS) <= 0:
        return damage
    before, buffered = shields(unit), min(unit.flight.buffer, damage)
    absorbed = min(before, damage - buffered)
    down = damage > buffered and absorbed == before
    fight.change_flight(unit, buffer=unit.flight.buffer - buffered)
    fight.change(unit, shields_lost=unit.shields_lost + absorbed, shields_down=down)
    text = msg("The shields of {ship} take the hit", ship=unit.name)
    if not (absorbed or buffered):
        text = msg("The shields of {ship} have nothing left to stop the hit", ship=unit.name)
    fight.note(
        Kind.DAMAGE,
        text,
        unit,
        by=by,
        detail=SHIELDS_DOWN if down else SHIELDS_HOLD,
        shields=absorbed,
        outcome=msg("they are down") if down else None,
        figures=msg("shields {before} → {after}", before=before, after=before - absorbed),
        damage=damage if damage == absorbed + buffered else 0,
    )
    return damage - buffered - absorbed


def collide(fight: FightContext, unit: Unit, others: Sequence[Unit] = (), *, cushioned: bool = False) -> None:
    """With the largest of the others or, given none, with an obstacle. `cushioned` is a perfect ram."""
    if fight[unit].active:
        batter(fight, unit, max((size_edge(other, unit) for other in others), default=0), halved=cushioned)
        if not cushioned:
            roll_critical(fight, unit, unit)


def batter(fight: FightContext, unit: Unit, edge: int = 0, *, halved: bool = False) -> None:
    (face,) = fight.dice(unit, text := msg("Collision damage to {ship}", ship=unit.name))
    damage = divide_up(max(face + edge, 0), 2 if halved else 1)
    fight.note(Kind.COLLISION, text, unit, faces=(face,), outcome=msg("{damage} damage", damage=damage))
    if damage:
        lose_structure(fight, unit, damage, None)
