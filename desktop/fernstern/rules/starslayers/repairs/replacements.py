"""What is beyond repair, and the price of a new one."""

from attrs import evolve

from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.common.units import divide_up
from fernstern.rules.dice.terms import Term
from fernstern.rules.messages import msg
from fernstern.rules.starslayers.repairs.hazards import lasting_value
from fernstern.rules.starslayers.repairs.jobs import parts_for, point_key
from fernstern.rules.starslayers.ships.equipment import BAY, WARES, Ware
from fernstern.rules.starslayers.ships.ship import Scanner, Ship, Size, Stat
from fernstern.rules.starslayers.ships.values import STAT_NAMES

UNIT_NAMES = {
    Stat.HULL: msg("Hull armour"),
    Stat.GENERATOR: msg("Shield generator"),
    Stat.AGILITY: msg("Steering units"),
    Stat.SPEED: msg("Main drive"),
    Stat.WEAPONS: msg("Weapon control"),
}
_DRIVE_DIVISOR = 5


def destroyed_units(ship: Ship) -> list[Stat]:
    """The values that damage has brought to 0. One that was built with 0 is not broken."""
    damaged = {stat for fault in ship.faults for stat in fault.lost}
    return [stat for stat in UNIT_NAMES if stat in damaged and lasting_value(ship, stat) <= 0]


def with_ruins_marked(ship: Ship) -> Ship:
    """What is destroyed now stays so, whatever raises the value later (L781)."""
    faults = list(ship.faults)
    for stat in destroyed_units(ship):
        if not any(stat in fault.ruins for fault in faults):
            last = max(place for place, fault in enumerate(faults) if stat in fault.lost)
            faults[last] = evolve(faults[last], ruins=(*faults[last].ruins, stat))
    return evolve(ship, faults=tuple(faults))


def with_new_unit(ship: Ship, stat: Stat) -> Ship:
    """A fault that also lowered another value stays, for that value."""
    faults = (
        evolve(
            fault,
            lost={other: points for other, points in fault.lost.items() if other is not stat},
            ruins=tuple(other for other in fault.ruins if other is not stat),
        )
        for fault in ship.faults
        if set(fault.lost) != {stat}
    )
    return evolve(ship, faults=tuple(faults))


def unit_key(stat: Stat, size: Size) -> str:
    """The key of its rate, which the two that go by a formula lack."""
    if stat is Stat.HULL:
        return point_key(stat, size)
    return f"replace.{stat.value}.{size.value}" if stat in (Stat.GENERATOR, Stat.WEAPONS) else ""


def unit_price(prices: Rulebook, ship: Ship, stat: Stat) -> Term:
    base = max(ship.design.stats[stat], 1)
    if stat is Stat.HULL:
        return parts_for(prices, ship, stat, sum(fault.lost.get(stat, 0) for fault in ship.faults))
    if stat is Stat.AGILITY:
        formula = msg("(2 × agility {agility})⁴", agility=base)
        return _scaled(prices.whole("replace.steering_percent"), Term((2 * base) ** 4, formula))
    if stat is Stat.SPEED:
        last = Stat(prices.word("replace.drive_term"))
        factor = ship.design.stats[last]
        formula = msg("speed {speed}³ × {stat} {value} / 5", speed=base, stat=STAT_NAMES[last], value=factor)
        price = divide_up(base**3 * factor, _DRIVE_DIVISOR)
        return _scaled(prices.whole("replace.drive_percent"), Term(price, formula))
    rate = prices.whole(unit_key(stat, ship.size))
    if stat is Stat.GENERATOR:
        return Term(base * rate, msg("base value {base} × {rate:credits}", base=base, rate=rate))
    return Term(rate, msg("The price for a ship of class {size}", size=ship.size.value))


def _scaled(percent: int, price: Term) -> Term:
    reason = msg("{percent} % of {formula}, which is our guess", percent=percent, formula=price.reason)
    return Term(divide_up(price.amount * percent, 100), reason)


def missing_wares(rules: Rulebook, ship: Ship) -> list[Ware]:
    """The guns, bays and scanners that the ship was built with and lacks, once for each piece."""
    design, outfit = ship.design, ship.outfit
    wares = (
        *(WARES[f"gun.{mount.value}"] for mount in design.guns if mount not in outfit.guns),
        *[BAY] * (min(design.bays, design.most_bays) - outfit.bays),
        *(WARES[f"scanner.{kind.value}"] for kind in Scanner if kind not in outfit.scanners),
    )
    return [ware for ware in wares if ware.price(rules, ship.size) is not None]
