"""Starslayers in files. A recording may name a ship's design in place of its figures."""

from collections.abc import Sequence
from typing import Any

from attrs import asdict

from fernstern.rules.messages import BadInput, msg
from fernstern.rules.starslayers.combat.encounters import Encounter
from fernstern.rules.starslayers.combat.orders import Order
from fernstern.rules.starslayers.combat.overrides import Join, Refit
from fernstern.rules.starslayers.combat.state import FightState, Unit
from fernstern.rules.starslayers.ships.ship import Ship
from fernstern.rules.stored import tag_of
from fernstern.storage.encoding.checks import at, check_ship, check_sizes
from fernstern.storage.encoding.codec import plain_data
from fernstern.storage.encoding.records import TAG
from fernstern.storage.encoding.shapes import CorruptSave, require_object, unexpected
from fernstern.storage.fights import starslayers_checks as checks
from fernstern.storage.fights.format import Data, FightFormat
from fernstern.storage.ship_catalogue import find_design

MOST_SHIPS = 500
MOST_BAYS = 1000
_SET_BY_THE_RULES = ("flight", "will_tail", "will_lag", "lock", "heat", "jump", "grip", "hauled_by")


class StarslayersFormat(FightFormat[Encounter, FightState, Order]):
    order_type = Order

    def check_encounter(self, encounter: Encounter) -> None:
        checks.check_encounter(encounter)

    def check_opened(self, encounter: Encounter) -> None:
        checks.check_fleet(encounter.sides, encounter.units)

    def check_state(self, state: FightState) -> None:
        checks.check_state(state)

    def check_order(self, order: Order) -> None:
        if isinstance(order, Join | Refit):
            check_ship(order.unit.ship if isinstance(order, Join) else order.ship)

    def check_recorded(self, encounter: Encounter, orders: Sequence[Order]) -> None:
        if len(encounter.units) + sum(isinstance(order, Join) for order in orders) > MOST_SHIPS:
            raise CorruptSave(
                msg("A recording holds {most} ships at most.", most=MOST_SHIPS), "encounter", "crafts"
            )
        for number, unit in enumerate(encounter.units):
            with at("encounter", "crafts", number):
                _check_unit(unit)
        for number, order in enumerate(orders):
            if isinstance(order, Join):
                with at("steps", number, "craft"):
                    _check_unit(order.unit)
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
        raise CorruptSave(problem.message, "design") from None
    with at("outfit"):
        require_object(outfit)
    return {**ship, "design": stock["design"], "outfit": stock["outfit"] | outfit}


def _check_unit(unit: Unit) -> None:
    fresh = Unit(id=unit.id, name=unit.name, side=unit.side, ship=unit.ship)
    for key in _SET_BY_THE_RULES:
        if getattr(unit, key) != getattr(fresh, key):
            raise CorruptSave(msg("This arises during a fight, and cannot be given."), key)
    check_sizes(asdict(unit))
    _check_armed_ship(unit.ship)


def _check_armed_ship(ship: Ship) -> None:
    with at("ship"):
        check_ship(ship)
        if (bays := ship.outfit.bays) > MOST_BAYS:
            with at("outfit", "bays"):
                raise unexpected(msg("a number from 1 to {most}", most=MOST_BAYS), bays)
