"""A ship's gauges and chips. What anyone can see is kept apart from what takes knowing the ship."""

from collections.abc import Container, Iterable, Iterator, Mapping

from fernstern.rules.common.units import divide_up
from fernstern.rules.fights.board import Chip, Gauge, Tone
from fernstern.rules.fights.events import Event, Kind
from fernstern.rules.fights.secrecy import roughly
from fernstern.rules.fights.state import FATE_NAMES, Fate
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.combat.actions.manoeuvres import MANOEUVRES
from fernstern.rules.starslayers.combat.actions.missiles import will_hit
from fernstern.rules.starslayers.combat.condition import is_adrift, shields, stat
from fernstern.rules.starslayers.combat.position.roles import STAYING_ON
from fernstern.rules.starslayers.combat.state import FightState, Height, Manoeuvre, Missile, Unit
from fernstern.rules.starslayers.ships.ship import Critical, Stat
from fernstern.rules.starslayers.ships.values import STAT_NAMES, intact_value
from fernstern.rules.starslayers.ships.words import CRITICAL_NAMES, MOUNT_NAMES

_MISSILE_CLICKS_A_ROUND = 2
_SHIELD_WORDS = (msg("down"), msg("failing"), msg("weakened"), msg("strong"), msg("full"))
_STRUCTURE_WORDS = (msg("wrecked"), msg("critical"), msg("battered"), msg("scratched"), msg("intact"))
_WITH_A_CHIP_OF_THEIR_OWN = (Manoeuvre.FLEE, Manoeuvre.STAY_ON, Manoeuvre.LOCK_ON, Manoeuvre.HIDE)


def exact_gauges(unit: Unit) -> tuple[Gauge, Gauge]:
    intact = intact_value(unit.ship, Stat.STRUCTURE).total
    return (
        Gauge(STAT_NAMES[Stat.SHIELDS], Tone.ENERGY, shields(unit), stat(unit, Stat.SHIELDS)),
        Gauge(STAT_NAMES[Stat.STRUCTURE], Tone.WARNING, stat(unit, Stat.STRUCTURE), intact),
    )


def rough_gauges(unit: Unit) -> tuple[Gauge, ...]:
    return tuple(map(roughly, exact_gauges(unit), (_SHIELD_WORDS, _STRUCTURE_WORDS)))


def fate_words(unit: Unit) -> Message:
    if unit.hauled_by and unit.fate is not Fate.DESTROYED:
        return msg("hauled in")
    wreck = unit.fate is Fate.DISABLED and stat(unit, Stat.STRUCTURE) <= 0
    return msg("wreck") if wreck else FATE_NAMES[unit.fate]


def missile_chip(state: FightState, missile: Missile) -> Chip:
    if missile.shaken:
        return Chip(msg("Missile shaken off"), Tone.QUIET, msg("shaken off"))
    if missile.result is None:
        arrived = missile.clicks == 0 and missile.launched < state.round
        round_ = state.round + (0 if arrived else max(divide_up(missile.clicks, _MISSILE_CLICKS_A_ROUND), 1))
        text = msg("Missile strikes in round {round}", round=round_)
        return Chip(text, Tone.WARNING, msg("in round {round}", round=round_))
    if will_hit(state, missile):
        return Chip(msg("Missile ({result}) would hit", result=missile.result), Tone.BAD, msg("would hit"))
    return Chip(msg("Missile ({result}) would miss", result=missile.result), Tone.QUIET, msg("would miss"))


def plain_chips(state: FightState, unit: Unit, names: Mapping[str, str]) -> Iterator[Chip]:
    """What anyone can see, most urgent first. Only the ships in `names` are spoken of."""
    flight, check = unit.flight, unit.dogfight_check
    if flight.obstacle:
        yield Chip(msg("Obstacle ahead"), Tone.BAD)
    if unit.height is Height.GROUND:
        yield Chip(msg("On the ground, without shields"), Tone.BAD, msg("Landed"))
    elif unit.height is Height.CLIMBING:
        yield Chip(msg("Taking off"), Tone.WARNING)
    if unit.shields_down and unit.height is not Height.GROUND:
        yield Chip(msg("Shields down"), Tone.BAD, rough=_SHIELD_WORDS[0])
    if unit.grip and (holder := names.get(unit.grip.holder)):
        yield Chip(msg("Held by {ship}", ship=holder), Tone.BAD, msg("Held"))
    if check and check.fumble:
        yield Chip(msg("Check fumbled: no manoeuvre"), Tone.WARNING, msg("Fumbled"))
    elif check and not check.success:
        yield Chip(msg("Check failed: no manoeuvre"), Tone.WARNING, msg("Failed"))
    if flight.sprung:
        yield Chip(msg("Out of hiding: hunts all"), Tone.GOOD, msg("Hunts all"))
    if prey := names.get(flight.tailing or ""):
        text = msg("+{bonus} against {ship}", ship=prey, bonus=STAYING_ON)
        yield Chip(text, Tone.GOOD, msg("Tail +{bonus}", bonus=STAYING_ON))
    if prey := names.get(unit.will_tail or ""):
        yield Chip(msg("On the tail of {ship}", ship=prey), Tone.GOOD, msg("On its tail"))
    if unit.lock and (prey := names.get(unit.lock.target)):
        text = msg("Locked on {ship} +{bonus}", ship=prey, bonus=unit.lock.bonus)
        yield Chip(text, Tone.GOOD, msg("Locked +{bonus}", bonus=unit.lock.bonus))
    if any(enemy in names for enemy in unit.concealed_from):
        yield Chip(msg("In cover"), Tone.GOOD)
    if unit.fleeing or flight.tried is Manoeuvre.FLEE:
        yield Chip(msg("Fleeing"), Tone.WARNING)
    if flight.flown and flight.flown not in _WITH_A_CHIP_OF_THEIR_OWN:
        yield Chip(MANOEUVRES[flight.flown].name, Tone.ENERGY)
    for gun, heat in unit.heat.items():
        if heat.ready > state.round:
            text = msg("{gun} overheated until round {round}", gun=MOUNT_NAMES[gun], round=heat.ready)
            yield Chip(text, Tone.WARNING, msg("Overheated"))
    if is_adrift(unit):
        yield Chip(msg("Stationary"), Tone.QUIET)


def inside_chips(state: FightState, unit: Unit) -> Iterator[Chip]:
    """For those who know the ship's figures."""
    if jump := unit.jump:
        text = msg("Calculating a jump: {total} of {target}", total=jump.total, target=jump.target)
        yield Chip(text, Tone.ENERGY, msg("Jump {total}/{target}", total=jump.total, target=jump.target))
    if unit.height is Height.CLIMBING:
        yield Chip(msg("In orbit in round {round}", round=unit.aloft_in), Tone.QUIET)
    yield from _fault_chips(unit, tuple(Critical))
    if busy := [ready for ready in unit.reloading if ready > state.round]:
        yield Chip(msg("Bay reloading until round {round}", round=min(busy)), Tone.QUIET, msg("Reloading"))


def outside_chips(unit: Unit, witnessed: Container[Critical]) -> Iterator[Chip]:
    """For those who don't. They know only of the damage that they saw it take."""
    if unit.jump:
        yield Chip(msg("Calculating a jump"), Tone.ENERGY, msg("About to jump"))
    yield from _fault_chips(unit, witnessed)


def suffered(log: Iterable[Event], kind: Kind) -> set[tuple[str | None, str]]:
    """The targets and details of those events. An outfit cannot tell a lost gun from one never fitted."""
    return {(event.target, event.detail) for event in log if event.kind is kind}


def gun_chips(unit: Unit, lost: Container[tuple[str | None, str]]) -> Iterator[Chip]:
    for gun, name in MOUNT_NAMES.items():
        if (unit.id, gun.value) in lost and gun not in unit.ship.outfit.guns:
            yield Chip(msg("{gun} destroyed", gun=name), Tone.BAD)


def _fault_chips(unit: Unit, known: Container[Critical]) -> Iterator[Chip]:
    for critical in dict.fromkeys(fault.critical for fault in unit.ship.faults):
        if critical in known:
            yield Chip(CRITICAL_NAMES[critical], Tone.BAD)
