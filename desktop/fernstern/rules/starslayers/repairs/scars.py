"""What a fight leaves on a ship.

The GM may have edited the ship while it fought, so only the difference between going in and coming out
is carried over. The GM's changes to values and stations in the fight end with it.
"""

from attrs import evolve

from fernstern.rules.starslayers.repairs.hazards import is_wreck, lasting_value, without_fault
from fernstern.rules.starslayers.repairs.replacements import destroyed_units, with_new_unit, with_ruins_marked
from fernstern.rules.starslayers.ships.ship import Fault, Outfit, Ship, Stat
from fernstern.rules.starslayers.ships.values import intact_value, stat_value, unserviced


def scarred(ship: Ship, went_in: Ship, came_out: Ship, *, destroyed: bool = False) -> Ship:
    ship = evolve(
        ship,
        outfit=_stripped(ship.outfit, went_in.outfit, came_out.outfit),
        serviced=ship.serviced and not went_in.serviced,
    )
    whole = _whole_structure(ship)
    taken = came_out.structure_lost - went_in.structure_lost
    # The point that servicing added is the first to go, so a ship that was left with 1 keeps it.
    taken -= 1 if went_in.serviced and taken > 0 else 0
    lost = whole if destroyed else min(max(ship.structure_lost + taken, 0), whole)
    ship = evolve(ship, structure_lost=lost)

    for mended in faults_beyond(went_in, came_out):
        ship = _without(ship, mended)
    for fault in faults_beyond(came_out, went_in):
        ship = _with(ship, fault, came_out)
    return ship


def _whole_structure(ship: Ship) -> int:
    return max(intact_value(unserviced(ship), Stat.STRUCTURE).total, 0)


def wrecked(ship: Ship) -> Ship:
    return evolve(ship, structure_lost=_whole_structure(ship), serviced=False)


def patched_up(ship: Ship) -> Ship:
    """Just enough to fly again."""
    if Stat.SPEED in destroyed_units(ship):
        ship = with_new_unit(ship, Stat.SPEED)
    return evolve(ship, structure_lost=max(min(ship.structure_lost, _whole_structure(ship) - 1), 0))


def refitted(ship: Ship, outfit: Outfit) -> Ship:
    """No upgrade revives a destroyed value or a wreck."""
    changed = evolve(with_ruins_marked(ship), outfit=outfit)
    return wrecked(changed) if is_wreck(ship) else changed


def faults_beyond(ship: Ship, other: Ship) -> list[Fault]:
    """The faults that the ship has and the other lacks."""
    faults = list(ship.faults)
    for fault in other.faults:
        if fault in faults:
            faults.remove(fault)
    return faults


def _without(ship: Ship, mended: Fault) -> Ship:
    """Its air may have run down on the campaign's clock meanwhile."""
    for place, fault in enumerate(ship.faults):
        if (fault.critical, fault.lost) == (mended.critical, mended.lost):
            return without_fault(ship, place)
    return ship


def _with(ship: Ship, fault: Fault, came_out: Ship) -> Ship:
    """What still worked when the fight ended is not destroyed by the end of a bonus."""
    room = {stat: lasting_value(ship, stat) - (stat_value(came_out, stat).total > 0) for stat in fault.lost}
    lost = {stat: min(points, room[stat]) for stat, points in fault.lost.items() if room[stat] > 0}
    if fault.lost and not lost:
        return ship
    return evolve(ship, faults=(*ship.faults, evolve(fault, lost=lost)))


def _stripped(outfit: Outfit, went_in: Outfit, came_out: Outfit) -> Outfit:
    def less(now: int, before: int, after: int) -> int:
        return max(now - max(before - after, 0), 0)

    ordnance = {
        kind: less(stock, went_in.ordnance.get(kind, 0), came_out.ordnance.get(kind, 0))
        for kind, stock in outfit.ordnance.items()
    }
    return evolve(
        outfit,
        guns=tuple(gun for gun in outfit.guns if gun in came_out.guns or gun not in went_in.guns),
        scanners={
            kind: bonus
            for kind, bonus in outfit.scanners.items()
            if kind in came_out.scanners or kind not in went_in.scanners
        },
        bays=less(outfit.bays, went_in.bays, came_out.bays),
        ordnance={kind: stock for kind, stock in ordnance.items() if stock},
        cargo=outfit.cargo.less(went_in.cargo.worth - came_out.cargo.worth),
    )
