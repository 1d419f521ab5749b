"""What a ship looks like."""

from fernstern.rules.fights.scenery import Hull
from fernstern.rules.starslayers.ships.ship import Mount, Ship, Size, Stat

_LENGTHS = {Size.A: 0.55, Size.B: 0.7, Size.C: 1.0, Size.D: 1.45}


def hull_of(ship: Ship) -> Hull:
    design = ship.design
    shape = design.id or (f"size-{design.size.value.lower()}" if design.stats.get(Stat.SPEED) else "station")
    return Hull(
        shape, _LENGTHS[ship.size], tuple(gun.value for gun in ship.outfit.guns if gun is not Mount.BOW)
    )
