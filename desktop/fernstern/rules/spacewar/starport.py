"""What a starport does for money."""

from collections.abc import Iterator

from attrs import evolve

from fernstern.rules.common.forms import entries
from fernstern.rules.common.units import MINUTE
from fernstern.rules.messages import msg
from fernstern.rules.skirmish.mechanics import Service
from fernstern.rules.skirmish.state import Outlay
from fernstern.rules.spacewar.prices import Prices
from fernstern.rules.spacewar.ships import Ship
from fernstern.rules.spacewar.voyage import PARTS_PER_POINT

_CRATE = 5 * PARTS_PER_POINT


def services(ship: Ship, prices: Prices) -> Iterator[Service]:
    if points := ship.hull - ship.hull_left:
        outlay = Outlay(points * prices.hull, points * prices.hull_minutes * MINUTE)
        yield Service(msg("Have a starport mend the hull"), outlay, evolve(ship, hull_lost=0), at_port=True)
    if missiles := sum(min(gun.rounds_used, gun.rounds) for gun in ship.guns):
        loaded = evolve(ship, guns=tuple(evolve(gun, rounds_used=0) for gun in ship.guns))
        yield Service(msg("Replace the missiles"), Outlay(missiles * prices.missile), loaded, at_port=True)
    if (stock := ship.spare_parts + _CRATE) <= entries(ship)["spare_parts"].most:
        name = msg("Buy {parts} spare parts", parts=_CRATE)
        yield Service(
            name, Outlay(_CRATE * prices.part), evolve(ship, spare_parts=stock), extra=True, at_port=True
        )
