"""What shape a ship is in."""

from fernstern.rules.starslayers.combat.state import Manoeuvre, Unit
from fernstern.rules.starslayers.ships.ship import Size, Stat
from fernstern.rules.starslayers.ships.values import stat_value

SIZE_STEP = 5
BARREL_ROLL = 2


def stat(unit: Unit, which: Stat) -> int:
    return stat_value(unit.ship, which).total


def shields(unit: Unit) -> int:
    return 0 if unit.shields_down else max(stat(unit, Stat.SHIELDS) - unit.shields_lost, 0)


def is_wrecked(unit: Unit, which: Stat) -> bool:
    """Damage has brought the value down to 0. A ship that was built with 0 is not broken."""
    faults = unit.ship.faults
    return bool(faults) and stat(unit, which) <= 0 and any(which in fault.lost for fault in faults)


def is_motionless(unit: Unit) -> bool:
    return unit.stationary or unit.speed <= 0


def is_sluggish(unit: Unit) -> bool:
    """To a missile, a starship is as good as stationary."""
    return is_motionless(unit) or unit.ship.size is Size.D


def size_edge(unit: Unit, over: Unit) -> int:
    """What it adds to its damage and its hull against the other. It is negative for the smaller ship."""
    return SIZE_STEP * (unit.ship.size.number - over.ship.size.number)


def barrel_roll_bonus(unit: Unit) -> int:
    return BARREL_ROLL if unit.flight.flown is Manoeuvre.BARREL_ROLL else 0


def loaded_bays(unit: Unit, round_: int) -> int:
    return max(unit.ship.outfit.bays - sum(ready > round_ for ready in unit.reloading), 0)
