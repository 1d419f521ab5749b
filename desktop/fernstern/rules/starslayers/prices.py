"""The prices that can differ from one starport to the next."""

from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.repairs.jobs import REPAIRABLE
from fernstern.rules.starslayers.ships.equipment import WARES
from fernstern.rules.starslayers.ships.ship import Size
from fernstern.rules.starslayers.ships.values import STAT_NAMES

CUSTOMS = "port.customs"
HIGHEST_PRICE = 999_999_999

_SERVICES = {
    "port.fuel": msg("Psilium, per TE"),
    "port.charts": msg("Current charts"),
    "port.landing": msg("Landing, per class"),
    "port.berth": msg("Berth, per day"),
    "port.hangar": msg("Hangar, per class and day"),
    "port.maintenance": msg("Maintenance, per class and day"),
    "port.paint": msg("Paint, per point of structure"),
    CUSTOMS: msg("Customs rate"),
    "message.capsule": msg("Messenger capsule, per cluster"),
    "message.spacecom": msg("Spacecom, per cluster"),
}
REPAIR_RATES = {
    **{f"repair.point.{stat.value}": msg("{stat}, per point", stat=STAT_NAMES[stat]) for stat in REPAIRABLE},
    "replace.generator": msg("New generator, per point"),
    "replace.weapons": msg("New weapon control"),
}
"""Each has a price for every size class."""
_SHARED = {"equipment.gun.*": msg("Fixed gun"), "equipment.turret.*": msg("Turret")}


def price_names(rules: Rulebook) -> dict[str, Message]:
    """Every price by its key, services first."""
    names = dict(_SERVICES)
    for ware in WARES.values():
        name = _SHARED.get(ware.key, ware.name)
        for size in Size:
            sized = msg("{name}, class {size}", name=name, size=size.value) if "*" in ware.key else name
            names.setdefault(ware.price_key(size), sized)
    for key, name in REPAIR_RATES.items():
        for size in Size:
            names[f"{key}.{size.value}"] = msg("{name}, class {size}", name=name, size=size.value)
    return {key: name for key, name in names.items() if key in rules}


def highest_price(key: str) -> int:
    return 100 if key == CUSTOMS else HIGHEST_PRICE
