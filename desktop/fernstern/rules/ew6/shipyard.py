"""What a shipyard and a doctor do for money."""

from collections.abc import Iterator

from attrs import evolve

from fernstern.rules.common.units import HOUR
from fernstern.rules.ew6.prices import Prices
from fernstern.rules.ew6.ships import Ew6Ship
from fernstern.rules.ew6.systems import CENTRAL, NAMES, System
from fernstern.rules.messages import msg
from fernstern.rules.skirmish.mechanics import Service
from fernstern.rules.skirmish.state import Outlay


def services(ship: Ew6Ship, prices: Prices) -> Iterator[Service]:
    if points := ship.structure - ship.structure_left:
        outlay = Outlay(points * prices.structure, points * prices.hours * HOUR)
        yield Service(msg("Restore the structure"), outlay, evolve(ship, lost=0))
    for system in System:
        if service := _mending(ship, system, prices):
            yield service
    if injuries := [person.injury for person in ship.crew if person.injury]:
        healed = evolve(ship, crew=tuple(evolve(person, injury=0) for person in ship.crew))
        outlay = Outlay(sum(injuries) * prices.injury, max(injuries) * prices.injury_hours * HOUR)
        yield Service(msg("Treat the wounds"), outlay, healed)


def _mending(ship: Ew6Ship, system: System, prices: Prices) -> Service | None:
    """A destroyed system is replaced, dents and all. A minor one that is out has had one light damage."""
    out, mended = system in ship.out, evolve(ship, out=ship.out - {system})
    jobs, price = int(out), prices.dent
    if system in CENTRAL:
        jobs, price = (1, prices.system) if out else (getattr(ship.dents, system.value), prices.dent)
        mended = evolve(mended, dents=evolve(ship.dents, **{system.value: 0}))
    name = msg("Repair: {part}", part=NAMES[system])
    return Service(name, Outlay(jobs * price, jobs * prices.hours * HOUR), mended) if jobs else None
