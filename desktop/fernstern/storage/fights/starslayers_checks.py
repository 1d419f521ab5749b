"""What makes a loaded Starslayers fight sound. Each check raises `CorruptSave`."""

from collections.abc import Sequence

from attrs import asdict

from fernstern.rules.fights.state import Side
from fernstern.rules.starslayers.combat.actions.missiles import MISSILES
from fernstern.rules.starslayers.combat.encounters import Encounter
from fernstern.rules.starslayers.combat.state import (
    FARTHEST,
    MOST_OBSTACLES,
    FightState,
    Flight,
    Manoeuvre,
    Unit,
)
from fernstern.storage.encoding.checks import at, check_ship, check_sizes, require, unique

_MOST_OVERHEATS = 30
"""Each doubles the time to cool, so no fight gets this far."""


def check_encounter(encounter: Encounter) -> None:
    require(len(encounter.sides) >= 2, "sides")
    check_fleet(encounter.sides, encounter.units)
    require(encounter.opener in (None, *(side.id for side in encounter.sides)), "opener")
    for key in ("clicks", "obstacles"):
        require(getattr(encounter, key) >= 0, key)
        check_sizes(getattr(encounter, key), key)


def check_fleet(sides: Sequence[Side], units: Sequence[Unit]) -> None:
    unique([side.id for side in sides], "sides")
    unique([unit.id for unit in units], "crafts")
    ids = {unit.id for unit in units}
    for number, unit in enumerate(units):
        with at("crafts", number):
            require(any(side.id == unit.side for side in sides), "side")
            _check_unit(unit, ids)


def _check_unit(unit: Unit, ids: set[str]) -> None:
    require("/" not in unit.id, "id")
    with at("ship"):
        check_ship(unit.ship)
    check_sizes(asdict(unit, filter=lambda field, _: field.name != "ship"))
    require(unit.shields_lost >= 0, "shields_lost")
    require(unit.lock is None or unit.lock.target in ids, "lock")
    require(unit.grip is None or unit.grip.holder in ids - {unit.id}, "grip")
    require(unit.hauled_by is None or unit.hauled_by in ids - {unit.id}, "hauled_by")
    require(unit.jump is None or 0 <= unit.jump.total < unit.jump.target, "jump")
    require(all(0 <= heat.overheats <= _MOST_OVERHEATS for heat in unit.heat.values()), "heat")
    require(unit.will_tail in (None, *ids), "will_tail")
    require(ids.issuperset(unit.concealed_from), "concealed_from")
    with at("flight"):
        _check_flight(unit.flight, ids)


def _check_flight(flight: Flight, ids: set[str]) -> None:
    aimless = flight.target is None and flight.flown not in (Manoeuvre.APPROACH, Manoeuvre.PURSUE)
    require(aimless or flight.target in ids, "target")
    require(flight.tailing in (None, *ids), "tailing")
    require(ids.issuperset(flight.shaken), "shaken")
    require(flight.buffer >= 0, "buffer")


def check_state(state: FightState) -> None:
    count, ids = len(state.units), state.places
    require(count >= 2, "crafts")
    check_fleet(state.sides, state.units)
    rows = state.distances
    require(len(rows) == count and all(len(row) == count for row in rows), "distances")
    require(rows == tuple(zip(*rows, strict=True)), "distances")
    for number, row in enumerate(rows):
        require(row[number] == 0 and all(0 <= clicks <= FARTHEST for clicks in row), "distances", number)
    require(state.round >= 1, "round")
    check_sizes(state.round, "round")
    require(0 <= state.obstacles <= MOST_OBSTACLES, "obstacles")
    unique([missile.id for missile in state.missiles], "missiles")
    for number, missile in enumerate(state.missiles):
        known = missile.kind in MISSILES and missile.shooter in ids and missile.target in ids
        require(known and 0 <= missile.clicks <= FARTHEST, "missiles", number)
    for key in ("turns", "roll_offs", "spent", "by_hand"):
        require(all(actor.partition("/")[0] in ids for actor in getattr(state, key)), key)
    for number, event in enumerate(state.log):
        require(all(id_ in ids for id_ in event.units), "log", number, "crafts")
