"""Starslayers in files. A recording may name a ship's design in place of its figures."""

from collections.abc import Sequence
from typing import Any

from attrs import asdict

from fernstern.rules.messages import BadInput, msg
from fernstern.rules.starslayers.combat.encounters import Encounter
from fernstern.rules.starslayers.combat.orders import Order
from fernstern.rules.starslayers.combat.overrides import Join, Refit
from fernstern.rules.starslayers.combat.state import Battle, Craft
from fernstern.rules.starslayers.ships import Ship
from fernstern.rules.stored import tag_of
from fernstern.storage.fights import starslayers_checks as checks
from fernstern.storage.fights.dialect import Data, Dialect
from fernstern.storage.saves.codec import plain_data
from fernstern.storage.saves.demands import at, check_ship, check_sizes
from fernstern.storage.saves.records import TAG
from fernstern.storage.saves.shapes import Damage, require_object, unexpected
from fernstern.storage.ship_catalogue import find_design

MOST_SHIPS = 500
MOST_BAYS = 1000
_SET_BY_THE_RULES = ("flight", "will_tail", "will_lag", "lock", "heat", "jump", "grip")


class StarslayersDialect(Dialect[Encounter, Battle, Order]):
    order_type = Order

    def check_encounter(self, encounter: Encounter) -> None:
        checks.check_encounter(encounter)

    def check_opened(self, encounter: Encounter) -> None:
        checks.check_fleet(encounter.sides, encounter.crafts)

    def check_battle(self, battle: Battle) -> None:
        checks.check_battle(battle)

    def check_order(self, order: Order) -> None:
        if isinstance(order, Join | Refit):
            check_ship(order.craft.ship if isinstance(order, Join) else order.ship)

    def check_recorded(self, encounter: Encounter, orders: Sequence[Order]) -> None:
        if len(encounter.crafts) + sum(isinstance(order, Join) for order in orders) > MOST_SHIPS:
            raise Damage(
                msg("A recording holds {most} ships at most.", most=MOST_SHIPS), "encounter", "crafts"
            )
        for number, craft in enumerate(encounter.crafts):
            with at("encounter", "crafts", number):
                _check_craft(craft)
        for number, order in enumerate(orders):
            if isinstance(order, Join):
                with at("steps", number, "craft"):
                    _check_craft(order.craft)
            elif isinstance(order, Refit):
                with at("steps", number):
                    _check_armed_ship(order.ship)

    def spell_out_encounter(self, data: Data, language: str) -> Data:
        return {**_with_whole_ships(data), TAG: tag_of(Encounter)}

    def spell_out_order(self, data: Data, language: str) -> Data:
        return dict(_with_whole_ships(data))


def _with_whole_ships(data: Any) -> Any:
    if not isinstance(data, dict | list):
        return data
    parts: dict[Any, Any] = {}
    for key, item in data.items() if isinstance(data, dict) else enumerate(data):
        with at(key):
            parts[key] = _with_whole_ships(item)
    if isinstance(data, list):
        return list(parts.values())
    return _whole_ship(parts) if "design" in parts else parts


def _whole_ship(ship: dict[str, Any]) -> dict[str, Any]:
    design, outfit = ship["design"], ship.get("outfit", {})
    if isinstance(design, dict):
        # TOML has no null.
        return {**ship, "design": {"cooldown": None, **design}, "outfit": outfit}
    if not isinstance(design, str):
        return ship
    try:
        stock = plain_data(Ship, Ship.new(find_design(design)))
    except BadInput as problem:
        raise Damage(problem.message, "design") from None
    with at("outfit"):
        require_object(outfit)
    return {**ship, "design": stock["design"], "outfit": stock["outfit"] | outfit}


def _check_craft(craft: Craft) -> None:
    fresh = Craft(id=craft.id, name=craft.name, side=craft.side, ship=craft.ship)
    for key in _SET_BY_THE_RULES:
        if getattr(craft, key) != getattr(fresh, key):
            raise Damage(msg("This arises during a fight, and cannot be given."), key)
    check_sizes(asdict(craft))
    _check_armed_ship(craft.ship)


def _check_armed_ship(ship: Ship) -> None:
    with at("ship"):
        check_ship(ship)
        if (bays := ship.outfit.bays) > MOST_BAYS:
            with at("outfit", "bays"):
                raise unexpected(msg("a number from 1 to {most}", most=MOST_BAYS), bays)
