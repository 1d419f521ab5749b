"""What a ship looks like."""

from attrs import evolve

from fernstern.rules.fights.appearance import Appearance
from fernstern.rules.fights.scenery import Hull
from fernstern.rules.starslayers.ships.crew import Vehicle
from fernstern.rules.starslayers.ships.ship import Design, Mount, Ship, Size, Stat

_LENGTHS = {Size.A: 0.55, Size.B: 0.7, Size.C: 1.0, Size.D: 1.45}


def hull_of(ship: Ship, appearance: Appearance | None = None) -> Hull:
    """With another `appearance`, what it would look like."""
    design = evolve(ship.design, appearance=appearance) if appearance else ship.design
    turrets = tuple(gun.value for gun in ship.outfit.guns if gun is not Mount.BOW)
    return design.looks.hull(_build(design), turrets, _LENGTHS[ship.size])


def _build(design: Design) -> str:
    if not design.stats.get(Stat.SPEED):
        return "station" if design.size.number > Size.B.number else "size-a"
    # Our drawing of class A has tracks.
    flies = design.size is Size.A and design.vehicle is Vehicle.SPACECRAFT
    return "size-b" if flies else f"size-{design.size.value.lower()}"
