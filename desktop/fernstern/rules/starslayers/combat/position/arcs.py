"""Which guns bear on which target."""

from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.combat.condition import is_motionless
from fernstern.rules.starslayers.combat.position.roles import Role, role
from fernstern.rules.starslayers.combat.state import FightState, Manoeuvre, Unit
from fernstern.rules.starslayers.ships.ship import Mount

_ARCS = {Mount.BOW: "bow", Mount.LEFT: "side", Mount.RIGHT: "side", Mount.REAR: "rear"}
_ROWS = {Role.HUNTER: "hunter", Role.HUNTED: "hunted", Role.UNOPPOSED: "stationary", Role.LEVEL: "level"}
_BLIND = {
    "hunted": msg("A hunted ship cannot bring this gun to bear."),
    "level": msg("Neither hunts the other, so only turrets bear."),
    "flee": msg("A fleeing ship cannot bring this gun to bear."),
}
_HELD = msg("A ship in a tractor beam cannot turn, so only turrets bear.")
_ON_COURSE = msg("The ship holds its course for the jump.")
_OTHER_SIDE = {Mount.LEFT: Mount.RIGHT, Mount.RIGHT: Mount.LEFT}


def _row(unit: Unit, gun: Mount, target: str, standing: Role) -> str:
    """The row of the fire-arc table that applies."""
    if unit.grip is not None:
        return "level"
    flight = unit.flight
    special = {
        Manoeuvre.HIDE: True,
        Manoeuvre.WIDE_ARC: standing is not Role.HUNTED and standing is not Role.LEVEL,
        Manoeuvre.DRAW_LEVEL: flight.target == target,
        Manoeuvre.RAM: flight.target == target,
        Manoeuvre.FLIP: standing is Role.HUNTED,
        Manoeuvre.LOOP: standing is Role.HUNTER,
    }
    # Until its pilot acts again, a ship that fled last round still shows its stern.
    still_fleeing = unit.fleeing and standing is Role.DISTANT and gun is not Mount.BOW
    if flight.tried is Manoeuvre.FLEE or still_fleeing or unit.calculating:
        return "flee"
    if flight.flown is not None and special.get(flight.flown):
        return flight.flown.value
    if standing is Role.DISTANT:
        if is_motionless(unit):
            return "stationary"
        return "pursue" if flight.tried is Manoeuvre.PURSUE else "approach"
    return _ROWS[standing]


def why_unseen(unit: Unit, target: Unit) -> Message | None:
    if not target.present or target.side == unit.side:
        return msg("Choose an enemy that is in the fight.")
    if unit.id in target.concealed_from:
        return msg("{ship} is out of sight.", ship=target.name)
    return None


def why_out_of_arc(
    rules: Rulebook, state: FightState, unit: Unit, gun: Mount, target: Unit
) -> Message | None:
    if unit.id in target.flight.shaken:
        return msg("{ship} has shaken this ship off.", ship=target.name)
    return why_not_bearing(rules, unit, gun, target.id, role(state, unit, target))


def why_not_bearing(rules: Rulebook, unit: Unit, gun: Mount, target: str, standing: Role) -> Message | None:
    """`target` is a ship or a missile, and `standing` what the unit is to it."""
    row = _row(unit, gun, target, standing)
    if not rules.flag(f"arc.{row}.{_ARCS.get(gun, 'turret')}"):
        if unit.grip or unit.calculating:
            return _HELD if unit.grip else _ON_COURSE
        return _BLIND.get(row) or msg("The target is not in this gun's arc.")
    one_sided = row in (Manoeuvre.DRAW_LEVEL.value, Manoeuvre.WIDE_ARC.value) and not unit.flight.both_sides
    if one_sided and _OTHER_SIDE.get(gun) in unit.flight.fired:
        return msg("Only the guns of one side bear.")
    return None
