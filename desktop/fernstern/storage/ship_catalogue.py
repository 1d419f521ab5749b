"""The book's ships."""

from collections.abc import Mapping
from functools import cache
from typing import Any

from fernstern.rules.common.names import fold, nearest
from fernstern.rules.common.units import HOUR, TE
from fernstern.rules.messages import BadInput, msg
from fernstern.rules.starslayers.ships.ship import Design, Mount, Size, Stat
from fernstern.storage.bundled import RESOURCES, read_table

DEFAULT_SHIP = "strider"


@cache
def ship_catalogue() -> Mapping[str, Design]:
    return {id_: _design(id_, row) for id_, row in read_table(RESOURCES / "ships.toml").items()}


def _design(id_: str, row: Mapping[str, Any]) -> Design:
    return Design(
        id=id_,
        name=row["name"],
        size=Size(row["size"]),
        stats={Stat(stat): points for stat, points in row["stats"].items()},
        guns=tuple(map(Mount, row["guns"])),
        bays=row["bays"][0],
        most_bays=row["bays"][1],
        typical_pilot=row["typical_pilot"],
        tank=row["tank"] * TE,
        cooldown=row["cooldown"] * HOUR if "cooldown" in row else None,
        least_crew=row["crew"][0],
        most_crew=row["crew"][1],
    )


def find_design(typed: str) -> Design:
    catalogue = ship_catalogue()
    for design in catalogue.values():
        if fold(typed) in (fold(design.id), fold(design.name)):
            return design
    if guess := nearest(typed, catalogue):
        raise BadInput(msg("There is no ship “{name}”. Did you mean “{guess}”?", name=typed, guess=guess))
    raise BadInput(msg("There is no ship “{name}”. There are: {ships}.", name=typed, ships=tuple(catalogue)))
