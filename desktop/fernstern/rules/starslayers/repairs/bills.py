"""What it costs to make a ship whole."""

from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.starslayers.repairs.jobs import fault_job, structure_job, structure_to_repair
from fernstern.rules.starslayers.repairs.replacements import (
    destroyed_units,
    missing_wares,
    unit_price,
    with_new_unit,
)
from fernstern.rules.starslayers.ships.ship import Ship


def repair_bill(prices: Rulebook, ship: Ship) -> int:
    """The parts and replacements, if every repair succeeds at the first try."""
    total = sum(ware.price(prices, ship.size) or 0 for ware in missing_wares(prices, ship))
    for stat in destroyed_units(ship) if ship.faults else ():
        total += unit_price(prices, ship, stat).amount
        ship = with_new_unit(ship, stat)
    if ship.structure_lost:
        total += structure_job(prices, ship, structure_to_repair(ship)).price
    return total + sum(fault_job(prices, ship, fault).price for fault in ship.faults)
