"""A hit, on its way through shields and hull to the structure. Collisions skip both."""

from collections.abc import Sequence
from typing import NamedTuple

from fernstern.rules.messages import msg
from fernstern.rules.starslayers.combat.actors import Actor, pilot_of, uses_left
from fernstern.rules.starslayers.combat.condition import barrel_roll_bonus, shields, size_edge, stat
from fernstern.rules.starslayers.combat.criticals import inflict, lose_structure, roll_critical
from fernstern.rules.starslayers.combat.fight import Fight
from fernstern.rules.starslayers.combat.state import Craft, Decision
from fernstern.rules.starslayers.crew import Talent
from fernstern.rules.starslayers.ships import Critical, Stat
from fernstern.rules.starslayers.values import stat_value
from fernstern.rules.terms import Value
from fernstern.rules.units import divide_up


class Hit(NamedTuple):
    """`edge` is the attacker's advantage of size."""

    by: Actor | Craft
    damage: int
    edge: int = 0
    natural_one: bool = False
    halves_hull: bool = False
    aimed: Critical | None = None


def is_dodged(fight: Fight, craft: Craft, damage: int | None = None) -> bool:
    """A Hotshot can wait to be hit before deciding to ignore it."""
    pilot = pilot_of(fight[craft])
    left = uses_left(fight.battle, pilot, Talent.HOTSHOT)
    if not left or damage == 0 or stat(pilot.craft, Stat.AGILITY) <= 0:
        return False
    if damage is None:
        prompt = msg(
            "A missile is about to hit {ship}. Does {name} use Hotshot?", ship=craft.name, name=pilot.name
        )
    else:
        prompt = msg(
            "{ship} is hit for {damage}. Does {name} use Hotshot?",
            ship=craft.name,
            damage=damage,
            name=pilot.name,
        )
    options = msg("Take the hit"), msg("Ignore it ({left} left)", left=left)
    if not fight.choose(craft, prompt, options, Decision.HOTSHOT, damage):
        return False
    fight.use(pilot, Talent.HOTSHOT)
    fight.note(msg("{name} uses Hotshot", name=pilot.name), craft, outcome=msg("the hit is ignored"))
    return True


def hull_value(craft: Craft, hit: Hit) -> Value:
    value = stat_value(craft.ship, Stat.HULL).plus(barrel_roll_bonus(craft), msg("barrel roll"))
    value = value.plus(-hit.edge, msg("size"))
    return value.plus(divide_up(value.total, 2) - value.total, msg("Wrecker")) if hit.halves_hull else value


def strike(fight: Fight, craft: Craft, hit: Hit) -> None:
    through = _past_the_shields(fight, fight[craft], max(hit.damage + hit.edge, 0))
    if not through:
        return
    damage = msg("{damage} damage", damage=through)
    text = msg("Hull of {ship} against {damage}", ship=craft.name, damage=damage)
    hull = fight.check(craft, text, hull_value(fight[craft], hit))
    if through <= hull.result:
        return
    lose_structure(fight, craft, through - hull.result)
    if hit.aimed is not None and fight[craft].active:
        inflict(fight, craft, hit.aimed, hit.by)
    if hit.natural_one or not hull.success:
        roll_critical(fight, craft, hit.by)


def _past_the_shields(fight: Fight, craft: Craft, damage: int) -> int:
    if not damage:
        fight.note(msg("{ship} is too large to be harmed by that", ship=craft.name), craft)
    if not damage or craft.shields_down or stat(craft, Stat.SHIELDS) <= 0:
        return damage
    before, buffered = shields(craft), min(craft.flight.buffer, damage)
    absorbed = min(before, damage - buffered)
    down = damage > buffered and absorbed == before
    fight.change_flight(craft, buffer=craft.flight.buffer - buffered)
    fight.change(craft, shields_lost=craft.shields_lost + absorbed, shields_down=down)
    fight.note(
        msg("The shields of {ship} take the hit", ship=craft.name),
        craft,
        outcome=msg("they are down") if down else None,
        figures=msg("shields {before} → {after}", before=before, after=before - absorbed),
        damage=damage if damage == absorbed + buffered else 0,
    )
    return damage - buffered - absorbed


def collide(fight: Fight, craft: Craft, others: Sequence[Craft] = (), *, cushioned: bool = False) -> None:
    """With the largest of the others or, given none, with an obstacle. `cushioned` is a perfect ram."""
    if fight[craft].active:
        batter(fight, craft, max((size_edge(other, craft) for other in others), default=0), halved=cushioned)
        if not cushioned:
            roll_critical(fight, craft, craft)


def batter(fight: Fight, craft: Craft, edge: int = 0, *, halved: bool = False) -> None:
    (face,) = fight.dice(craft, text := msg("Collision damage to {ship}", ship=craft.name))
    damage = divide_up(max(face + edge, 0), 2 if halved else 1)
    fight.note(text, craft, faces=(face,), outcome=msg("{damage} damage", damage=damage))
    if damage:
        lose_structure(fight, craft, damage)
