"""What the checks of a loaded campaign have in common. Each raises `CorruptSave`, naming the place."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager

from attrs import asdict

from fernstern.rules.messages import msg
from fernstern.rules.starslayers.ships.ship import Ship, Stat
from fernstern.storage.encoding.shapes import CorruptSave

_LARGEST_IN_A_FIELD = 2**31 - 1


@contextmanager
def at(*where: str | int) -> Iterator[None]:
    try:
        yield
    except CorruptSave as damage:
        raise CorruptSave(damage.problem, *where, *damage.where) from None


def require(holds: object, *where: str | int) -> None:
    if not holds:
        raise CorruptSave(msg("This does not fit the rest of the campaign."), *where)


def unique(ids: Sequence[str], key: str) -> None:
    seen = set()
    for number, id_ in enumerate(ids):
        if id_ in seen:
            raise CorruptSave(msg("The id “{id}” is used twice.", id=id_), key, number)
        seen.add(id_)


def check_sizes(data: object, *where: str | int) -> None:
    if isinstance(data, dict | tuple | list):
        for key, item in data.items() if isinstance(data, dict) else enumerate(data):
            check_sizes(item, *where, getattr(key, "value", key))
    elif isinstance(data, int):
        require(abs(data) <= _LARGEST_IN_A_FIELD, *where)


def check_ship(ship: Ship) -> None:
    check_sizes(asdict(ship))
    require(set(ship.design.stats) == set(Stat), "design", "stats")
    require(ship.design.tank >= 0, "design", "tank")
    require(all(min(lot.worth, lot.pay) >= 0 for lot in ship.outfit.cargo.lots), "outfit", "cargo")
    require(all(clusters > 0 for clusters in ship.outfit.capsules), "outfit", "capsules")
    unique([member.id for member in ship.crew], "crew")
