"""Jump fuel: what the tanks hold, and what is in them."""

from attrs import evolve

from fernstern.rules.d6.components import Component
from fernstern.rules.d6.degrees import degree, suffered
from fernstern.rules.d6.ships import TANK, D6Ship


def capacity(ship: D6Ship) -> int:
    """What the tanks that are left can hold."""
    return TANK * (ship.tanks - suffered(ship, Component.FUEL)) if ship.spacefaring else 0


def aboard(ship: D6Ship) -> int:
    return min(max(TANK * ship.tanks - ship.fuel_used, 0), capacity(ship))


def jump_fuel(ship: D6Ship) -> int:
    """What the drive can draw on. A tank that has given up its power keeps its fuel, but is shut off."""
    shut_off = degree(ship, Component.FUEL) - suffered(ship, Component.FUEL)
    return max(aboard(ship) - TANK * max(shut_off, 0), 0)


def with_fuel(ship: D6Ship, units: int) -> D6Ship:
    return evolve(ship, fuel_used=TANK * ship.tanks - max(units, 0)) if ship.spacefaring else ship
