"""What shape a ship is in."""

from fernstern.rules.starslayers.combat.state import Craft, Manoeuvre
from fernstern.rules.starslayers.ships import Size, Stat
from fernstern.rules.starslayers.values import stat_value

SIZE_STEP = 5
BARREL_ROLL = 2


def stat(craft: Craft, which: Stat) -> int:
    return stat_value(craft.ship, which).total


def shields(craft: Craft) -> int:
    return 0 if craft.shields_down else max(stat(craft, Stat.SHIELDS) - craft.shields_lost, 0)


def is_wrecked(craft: Craft, which: Stat) -> bool:
    """Damage has brought the value down to 0. A ship that was built with 0 is not broken."""
    return any(which in fault.lost for fault in craft.ship.faults) and stat(craft, which) <= 0


def is_motionless(craft: Craft) -> bool:
    return craft.stationary or craft.speed <= 0


def is_sluggish(craft: Craft) -> bool:
    """To a missile, a starship is as good as stationary."""
    return is_motionless(craft) or craft.ship.size is Size.D


def size_edge(craft: Craft, over: Craft) -> int:
    """What it adds to its damage and its hull against the other. It is negative for the smaller ship."""
    return SIZE_STEP * (craft.ship.size.number - over.ship.size.number)


def barrel_roll_bonus(craft: Craft) -> int:
    return BARREL_ROLL if craft.flight.flown is Manoeuvre.BARREL_ROLL else 0


def loaded_bays(craft: Craft, round_: int) -> int:
    return max(craft.ship.outfit.bays - sum(ready > round_ for ready in craft.reloading), 0)
