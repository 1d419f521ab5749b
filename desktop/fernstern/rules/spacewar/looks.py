"""A ship on the board."""

from collections.abc import Iterator

from fernstern.rules.fights.appearance import mounts_for
from fernstern.rules.fights.board import Chip, Gauge, Tone
from fernstern.rules.messages import msg
from fernstern.rules.skirmish.mechanics import Look
from fernstern.rules.spacewar import crew
from fernstern.rules.spacewar.energy import SHIFT_NAMES
from fernstern.rules.spacewar.ships import SIZE_NAMES, Shift, Ship

_BUILDS = (("size-b", 0.7), ("size-c", 1.0), ("size-d", 1.25), ("size-d", 1.6))


def _plain(ship: Ship) -> Iterator[Chip]:
    if ship.overload:
        yield Chip(msg("Overloaded: half speed, no manoeuvres"), Tone.WARNING, msg("Overloaded"))
    if ship.pulling_out or ship.turn.dived:
        yield Chip(msg("Pulling out of a dive"), Tone.WARNING, msg("Nosedive"))


def _inside(ship: Ship) -> Iterator[Chip]:
    if ship.turn.shift and ship.turn.shift is not Shift.RECOVERY:
        yield Chip(SHIFT_NAMES[ship.turn.shift], Tone.ENERGY, msg("Energy shifted"))
    if ship.recovery:
        yield Chip(SHIFT_NAMES[Shift.RECOVERY], Tone.ENERGY, msg("Restoring shields"))
    if ship.course:
        yield Chip(msg("Course plotted"), Tone.GOOD)
    if ship.turn.squares and (left := crew.squares_left(ship)):
        yield Chip(msg("Squares left: {squares}", squares=left), Tone.QUIET)


def look(ship: Ship) -> Look:
    gauges = [Gauge(msg("Hull"), Tone.GOOD, ship.hull_left, ship.hull)]
    if ship.shields:
        boost = ship.boost if ship.shields_left else 0
        gauges.insert(0, Gauge(msg("Shields"), Tone.ENERGY, ship.shields_left + boost, ship.shields + boost))
    build, size = _BUILDS[ship.size.rank - 1]
    turrets = mounts_for(sum(not gun.forward and not gun.missile for gun in ship.guns))
    return Look(
        SIZE_NAMES[ship.size],
        ship.appearance.hull(build if ship.speed else "station", turrets, size),
        tuple(gauges),
        tuple(_plain(ship)),
        tuple(_inside(ship)),
        facing=ship.facing.eighths,
    )
