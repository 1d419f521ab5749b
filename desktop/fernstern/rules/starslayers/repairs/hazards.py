"""What damage does to a ship outside a fight."""

from attrs import evolve

from fernstern.rules.common.units import HOUR, TE
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.ships.ship import Critical, Ship, Stat
from fernstern.rules.starslayers.ships.values import stat_value, unserviced

EXPLODED = msg("The ship has exploded. Only debris is left.")


def leaked(ship: Ship, seconds: int) -> int:
    """The fuel that is lost in that time. Each leak drains a TE an hour."""
    return sum(fault.critical is Critical.FUEL_LEAK for fault in ship.faults) * TE * seconds // HOUR


def air_left(ship: Ship) -> int | None:
    """In seconds, or None while the air is in no danger. Of several faults, the shortest rules."""
    return min((fault.air for fault in ship.faults if fault.air is not None), default=None)


def after_breathing(ship: Ship, seconds: int) -> Ship:
    faults = (f if f.air is None else evolve(f, air=max(f.air - seconds, 0)) for f in ship.faults)
    return evolve(ship, faults=tuple(faults))


def without_fault(ship: Ship, place: int) -> Ship:
    return evolve(ship, faults=ship.faults[:place] + ship.faults[place + 1 :])


def lasting_value(ship: Ship, stat: Stat) -> int:
    return stat_value(unserviced(ship), stat).total


def is_wreck(ship: Ship) -> bool:
    return ship.structure_lost > 0 and lasting_value(ship, Stat.STRUCTURE) <= 0


def has_exploded(ship: Ship) -> bool:
    """The GM takes that back by giving it structure again."""
    return ship.exploded and is_wreck(ship)


def why_no_flight(ship: Ship) -> Message | None:
    if has_exploded(ship):
        return EXPLODED
    if is_wreck(ship):
        return msg("The ship is a wreck: no structure is left.")
    return msg("The ship's drive is destroyed.") if lasting_value(ship, Stat.SPEED) <= 0 else None
