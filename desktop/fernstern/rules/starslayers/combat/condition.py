"""What shape a ship is in."""

from fernstern.rules.starslayers.combat.state import Manoeuvre, Unit
from fernstern.rules.starslayers.ships.crew import Vehicle
from fernstern.rules.starslayers.ships.ship import Size, Stat
from fernstern.rules.starslayers.ships.values import stat_value

SIZE_STEP = 5
BARREL_ROLL = 2
_MUCH_SLOWER = 2
_ON_LAND = (Vehicle.LAND, Vehicle.MECH)


def stat(unit: Unit, which: Stat) -> int:
    return stat_value(unit.ship, which).total


def shields(unit: Unit) -> int:
    return 0 if unit.shields_down else max(stat(unit, Stat.SHIELDS) - unit.shields_lost, 0)


def is_wrecked(unit: Unit, which: Stat) -> bool:
    """Damage has brought the value down to 0. A ship that was built with 0 is not broken."""
    faults = unit.ship.faults
    return bool(faults) and stat(unit, which) <= 0 and any(which in fault.lost for fault in faults)


def has_weapon_control(unit: Unit) -> bool:
    return stat(unit, Stat.WEAPONS) > 0


def is_adrift(unit: Unit) -> bool:
    """It cannot move under its own power."""
    return unit.stationary or unit.speed <= 0


def is_motionless(unit: Unit) -> bool:
    return unit.grip is not None or unit.stationary or unit.speed <= 0


def crawls(unit: Unit, beside: Unit) -> bool:
    """A land vehicle that is much slower than the other."""
    return unit.ship.design.vehicle in _ON_LAND and _MUCH_SLOWER * unit.speed <= beside.speed


def is_stationary_to(unit: Unit, other: Unit) -> bool:
    return is_motionless(unit) or crawls(unit, other)


def is_sluggish(unit: Unit, shooter: Unit) -> bool:
    """It cannot get out of the way of a missile that flies straight."""
    return is_stationary_to(unit, shooter) or unit.ship.size is Size.D


def size_edge(unit: Unit, over: Unit) -> int:
    """What it adds to its damage and its hull against the other. It is negative for the smaller ship."""
    return SIZE_STEP * (unit.ship.size.number - over.ship.size.number)


def barrel_roll_bonus(unit: Unit) -> int:
    return BARREL_ROLL if unit.flight.flown is Manoeuvre.BARREL_ROLL else 0


def loaded_bays(unit: Unit, round_: int) -> int:
    return max(unit.ship.outfit.bays - sum(ready > round_ for ready in unit.reloading), 0)
