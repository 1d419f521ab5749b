"""What makes a loaded Starslayers fight sound. Each check raises `Damage`."""

from collections.abc import Sequence

from attrs import asdict

from fernstern.rules.fights import Side
from fernstern.rules.starslayers.combat.encounters import Encounter
from fernstern.rules.starslayers.combat.missiles import MISSILES
from fernstern.rules.starslayers.combat.state import (
    FARTHEST,
    MOST_OBSTACLES,
    Battle,
    Craft,
    Flight,
    Manoeuvre,
)
from fernstern.storage.saves.demands import at, check_ship, check_sizes, require, unique

_MOST_OVERHEATS = 30
"""Each doubles the time to cool, so no fight gets this far."""


def check_encounter(encounter: Encounter) -> None:
    require(len(encounter.sides) >= 2, "sides")
    check_fleet(encounter.sides, encounter.crafts)
    require(encounter.opener in (None, *(side.id for side in encounter.sides)), "opener")
    for key in ("clicks", "obstacles"):
        require(getattr(encounter, key) >= 0, key)
        check_sizes(getattr(encounter, key), key)


def check_fleet(sides: Sequence[Side], crafts: Sequence[Craft]) -> None:
    unique([side.id for side in sides], "sides")
    unique([craft.id for craft in crafts], "crafts")
    ids = {craft.id for craft in crafts}
    for number, craft in enumerate(crafts):
        with at("crafts", number):
            require(any(side.id == craft.side for side in sides), "side")
            _check_craft(craft, ids)


def _check_craft(craft: Craft, ids: set[str]) -> None:
    require("/" not in craft.id, "id")
    with at("ship"):
        check_ship(craft.ship)
    check_sizes(asdict(craft, filter=lambda field, _: field.name != "ship"))
    require(craft.shields_lost >= 0, "shields_lost")
    require(craft.lock is None or craft.lock.target in ids, "lock")
    require(craft.grip is None or craft.grip.holder in ids - {craft.id}, "grip")
    require(craft.jump is None or 0 <= craft.jump.total < craft.jump.target, "jump")
    require(all(0 <= heat.overheats <= _MOST_OVERHEATS for heat in craft.heat.values()), "heat")
    require(craft.will_tail in (None, *ids), "will_tail")
    require(ids.issuperset(craft.concealed_from), "concealed_from")
    with at("flight"):
        _check_flight(craft.flight, ids)


def _check_flight(flight: Flight, ids: set[str]) -> None:
    aimless = flight.target is None and flight.flown not in (Manoeuvre.APPROACH, Manoeuvre.PURSUE)
    require(aimless or flight.target in ids, "target")
    require(flight.tailing in (None, *ids), "tailing")
    require(ids.issuperset(flight.shaken), "shaken")
    require(flight.buffer >= 0, "buffer")


def check_battle(battle: Battle) -> None:
    count, ids = len(battle.crafts), battle.places
    require(count >= 2, "crafts")
    check_fleet(battle.sides, battle.crafts)
    rows = battle.distances
    require(len(rows) == count and all(len(row) == count for row in rows), "distances")
    require(rows == tuple(zip(*rows, strict=True)), "distances")
    for number, row in enumerate(rows):
        require(row[number] == 0 and all(0 <= clicks <= FARTHEST for clicks in row), "distances", number)
    require(battle.round >= 1, "round")
    check_sizes(battle.round, "round")
    require(0 <= battle.obstacles <= MOST_OBSTACLES, "obstacles")
    unique([missile.id for missile in battle.missiles], "missiles")
    for number, missile in enumerate(battle.missiles):
        known = missile.kind in MISSILES and missile.shooter in ids and missile.target in ids
        require(known and 0 <= missile.clicks <= FARTHEST, "missiles", number)
    for key in ("turns", "roll_offs", "spent", "by_hand"):
        require(all(actor.partition("/")[0] in ids for actor in getattr(battle, key)), key)
    for number, event in enumerate(battle.log):
        require(all(id_ in ids for id_ in event.crafts), "log", number, "crafts")
