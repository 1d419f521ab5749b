"""A ship on the board, with its components as a diagram."""

from collections.abc import Iterator

from fernstern.rules.d6.components import NAMES, Component
from fernstern.rules.d6.degrees import burden, bypassed, degree, last_degree
from fernstern.rules.d6.effects import effect
from fernstern.rules.d6.fuel import aboard
from fernstern.rules.d6.ships import TANK, D6Ship
from fernstern.rules.fights.appearance import mounts_for
from fernstern.rules.fights.board import Chip, Gauge, Part, Tone
from fernstern.rules.messages import msg
from fernstern.rules.skirmish.mechanics import Look

_PLACES = {
    Component.FUEL: (1, 0),
    Component.SHIELDS: (2, 0),
    Component.SENSORS: (3, 0),
    Component.ACCELERATION: (0, 1),
    Component.HULL: (1, 1),
    Component.LIFE_SUPPORT: (2, 1),
    Component.NAVIGATION: (3, 1),
    Component.WEAPONS: (4, 1),
    Component.HANDLING: (1, 2),
    Component.CEILING: (2, 2),
    Component.EQUIPMENT: (3, 2),
}
_TURRETS_FROM = 9
_CLASSES = (
    (24, msg("Station"), "station", 1.7),
    (12, msg("Dreadnought"), "size-d", 1.45),
    (9, msg("Cruiser"), "size-c", 1.0),
    (6, msg("Starfighter"), "size-b", 0.7),
    (0, msg("Speeder"), "size-b", 0.55),
)


def look(ship: D6Ship) -> Look:
    name, build, size = next(each[1:] for each in _CLASSES if ship.class_dice >= each[0])
    turrets = mounts_for(len(ship.guns)) if ship.class_dice >= _TURRETS_FROM else ()
    return Look(
        kind=msg("{kind}, class {dice}d", kind=name, dice=ship.class_dice),
        hull=ship.appearance.hull(build, turrets, size),
        gauges=(Gauge(msg("Hull"), Tone.GOOD, ship.hull_left, ship.full_hull),),
        plain=(Chip(msg("Flying evasively"), Tone.ENERGY),) if ship.evasion else (),
        inside=tuple(_chips(ship)),
        parts=tuple(_part(ship, each) for each in Component),
    )


def _chips(ship: D6Ship) -> Iterator[Chip]:
    yield Chip(msg("Integrity {value}", value=ship.threshold), Tone.QUIET)
    if ship.spacefaring and ship.tanks:
        left = msg("Jump fuel {left} of {most}", left=aboard(ship), most=TANK * ship.tanks)
        yield Chip(
            left, Tone.QUIET if aboard(ship) else Tone.WARNING, msg("{left} in the tanks", left=aboard(ship))
        )
    if any(detour.bypassed for detour in ship.detours):
        yield Chip(msg("Power rerouted"), Tone.WARNING)


def _part(ship: D6Ship, component: Component) -> Part:
    most, said = last_degree(ship, component), effect(ship, component)
    if not most:
        said = msg("not fitted")
    elif bypassed(ship, component) or burden(ship, component):
        said = msg("{effect} (rerouted)", effect=said or msg("works"))
    return Part(NAMES[component], _PLACES[component], degree(ship, component), max(most, 1), said)
