"""Critical damage, and the end of a ship."""

from collections.abc import Mapping
from typing import TypeVar

from attrs import evolve

from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.common.units import HOUR, divide_up
from fernstern.rules.fights.events import Kind
from fernstern.rules.fights.state import FATE_KINDS, Fate
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.combat.actors import Actor, aboard
from fernstern.rules.starslayers.combat.condition import SIZE_STEP, stat
from fernstern.rules.starslayers.combat.context import FightContext
from fernstern.rules.starslayers.combat.position.distances import after_fate
from fernstern.rules.starslayers.combat.state import Unit
from fernstern.rules.starslayers.ships.ship import Critical, Fault, Mount, Scanner, Stat
from fernstern.rules.starslayers.ships.values import STAT_NAMES
from fernstern.rules.starslayers.ships.words import CRITICAL_NAMES, MOUNT_NAMES, SCANNER_NAMES

_Part = TypeVar("_Part", Mount, Scanner)

_TABLE = tuple(Critical)
_MORE_ROLLS = 5
_ONCE_ONLY = (Critical.COMMS, Critical.NAV_COMPUTER, Critical.PSI_DRIVE)
_FATES = {
    Fate.ACTIVE: msg("is back in the fight"),
    Fate.ESCAPED: msg("escapes"),
    Fate.DISABLED: msg("is disabled"),
    Fate.DESTROYED: msg("is destroyed"),
    Fate.SURRENDERED: msg("surrenders"),
}


def aim_penalty(rules: Rulebook, critical: Critical) -> int | None:
    """None for damage that cannot be aimed for."""
    key = f"critical.{critical.value}.aim"
    return rules.whole(key) if key in rules else None


def retire(
    fight: FightContext,
    unit: Unit,
    fate: Fate,
    how: Message | None = None,
    *,
    by: Actor | Unit | None = None,
    detail: str = "",
) -> None:
    """Missiles and locks lose a ship that is out of the fight, and its tractor beam lets go.

    What it has hauled in is adrift again only if it explodes.
    """
    fight.change(
        unit, fate=fate, tracker=None, jump=None, grip=None, hauled_by=None, lock=None, fleeing=False
    )
    fight.set(distances=after_fate(fight.state, fight[unit]))
    text = msg("{ship} {fate}", ship=unit.name, fate=how or _FATES[fate])
    fight.note(FATE_KINDS[fate], text, unit, by=by, detail=detail)
    fight.set(missiles=tuple(missile for missile in fight.state.missiles if missile.target != unit.id))
    for other in fight.state.units:
        if other.grip and other.grip.holder == unit.id:
            fight.change(other, grip=None)
        if other.hauled_by == unit.id and fate is Fate.DESTROYED:
            fight.change(other, hauled_by=None)
        if other.lock and other.lock.target == unit.id:
            fight.change(other, lock=None)


def _cause(unit: Unit, by: Actor | Unit | None) -> Actor | Unit | None:
    """A ship rolls for its own collisions, but is not their cause."""
    return None if isinstance(by, Unit) and by.id == unit.id else by


def _is_spared(unit: Unit) -> bool:
    return unit.spared or any(member.player for member in unit.ship.crew)


def lose_structure(fight: FightContext, unit: Unit, points: int, by: Actor | Unit | None) -> None:
    before = stat(fight[unit], Stat.STRUCTURE)
    after = max(before - points, 0)
    unit = fight.change_ship(unit, structure_lost=fight[unit].ship.structure_lost + before - after)
    figures = msg("structure {before} → {after}", before=before, after=after)
    text = msg("{ship} takes structural damage", ship=unit.name)
    fight.note(
        Kind.DAMAGE, text, unit, by=_cause(unit, by), figures=figures, damage=points, structure=before - after
    )
    if after == 0 and unit.active:
        retire(fight, unit, Fate.DISABLED if _is_spared(unit) else Fate.DESTROYED, by=_cause(unit, by))


def lacks(unit: Unit, critical: Critical) -> bool:
    outfit = unit.ship.outfit
    return (critical is Critical.GUN and not outfit.guns) or (critical is Critical.BAY and not outfit.bays)


def roll_critical(fight: FightContext, unit: Unit, by: Actor | Unit, *, after_fatal: bool = False) -> None:
    while fight[unit].active:
        (face,) = fight.dice(by, msg("Critical damage to {ship}", ship=unit.name))
        critical = _TABLE[face - 1]
        missing, outfit = lacks(fight[unit], critical), fight[unit].ship.outfit
        if not (missing or (after_fatal and critical is Critical.FATAL)):
            inflict(fight, unit, critical, by, (face,))
            return
        stands = missing and bool(outfit.guns or outfit.bays)
        outcome = msg("no effect, as the ship has no such part") if stands else msg("rolled again")
        text = msg("Critical damage to {ship}", ship=unit.name)
        fight.note(Kind.CHECK, text, unit, faces=(face,), outcome=outcome)
        if stands:
            return


def inflict(
    fight: FightContext, unit: Unit, critical: Critical, by: Actor | Unit, faces: tuple[int, ...] = ()
) -> None:
    """Without `faces` it was aimed, or is the GM's doing, so which gun it hits is chosen."""
    unit = fight[unit]
    text = msg("Critical damage to {ship}", ship=unit.name)
    outcome = CRITICAL_NAMES[critical]
    fight.note(
        Kind.CRITICAL, text, unit, by=_cause(unit, by), detail=critical.value, faces=faces, outcome=outcome
    )
    outfit = unit.ship.outfit
    match critical:
        case Critical.FATAL:
            _fatal(fight, unit, by)
        case Critical.CARGO:
            _cargo(fight, unit, by)
        case Critical.ARMOUR:
            (face,) = fight.dice(by, msg("Damage to the armour of {ship}", ship=unit.name))
            _lower(fight, unit, critical, {Stat.HULL: divide_up(face, 2)}, (face,))
        case Critical.LIFE_SUPPORT | Critical.OXYGEN:
            dice, hours = fight.pool(by, text := msg("Hours of air left in {ship}", ship=unit.name), 2)
            fight.note(Kind.LOSS, text, unit, faces=dice, outcome=msg("{time:duration}", time=hours * HOUR))
            _add_fault(fight, unit, Fault(critical, air=hours * HOUR))
        case Critical.SCANNER if outfit.scanners:
            lost = _pick(
                fight, unit, by, {each: SCANNER_NAMES[each] for each in outfit.scanners}, chosen=False
            )
            fight.change_outfit(
                unit, scanners={kind: n for kind, n in outfit.scanners.items() if kind is not lost}
            )
        case Critical.GUN if outfit.guns:
            _gun(fight, unit, by, chosen=not faces)
        case Critical.BAY if outfit.bays:
            fight.change_outfit(unit, bays=outfit.bays - 1)
            fight.change(unit, reloading=tuple(sorted(unit.reloading, reverse=True))[: outfit.bays - 1])
        case Critical.FUEL_LEAK:
            _add_fault(fight, unit, Fault(critical))
        case _ if critical in _ONCE_ONLY:
            pointless = critical is Critical.PSI_DRIVE and unit.ship.design.cooldown is None
            if not (pointless or unit.ship.suffers(critical)):
                _add_fault(fight, unit, Fault(critical))
            if critical is not Critical.COMMS:
                fight.change(unit, jump=None)
        case _:
            keys = {which: f"critical.{critical.value}.{which.value}" for which in Stat}
            _lower(
                fight, unit, critical, {s: fight.rules.whole(k) for s, k in keys.items() if k in fight.rules}
            )


def _add_fault(fight: FightContext, unit: Unit, fault: Fault) -> None:
    fight.change_ship(unit, faults=(*fight[unit].ship.faults, fault))


def _lower(
    fight: FightContext, unit: Unit, critical: Critical, points: dict[Stat, int], faces: tuple[int, ...] = ()
) -> None:
    lost = {which: least for which, n in points.items() if (least := min(n, stat(unit, which))) > 0}
    if lost:
        _add_fault(fight, unit, Fault(critical, lost))
    for which, amount in lost.items():
        before = stat(unit, which)
        text = msg("{ship} loses {stat}", ship=unit.name, stat=STAT_NAMES[which])
        figures = msg("{before} → {after}", before=before, after=before - amount)
        fight.note(Kind.LOSS, text, unit, detail=which.value, faces=faces, figures=figures)


def _pick(
    fight: FightContext, unit: Unit, by: Actor | Unit, named: Mapping[_Part, Message], *, chosen: bool
) -> _Part:
    parts = list(named.values())
    if chosen or len(parts) == 1:
        place = fight.choose(unit, msg("Which part of {ship} is hit?", ship=unit.name), parts)
    else:
        prompt = msg("Which part of {ship} is hit: {parts}", ship=unit.name, parts=tuple(parts))
        place = fight.dice(by, prompt, sides=len(parts))[0] - 1
    lost, text = list(named)[place], msg("{ship} loses a part", ship=unit.name)
    fight.note(Kind.LOSS, text, unit, detail=lost.value, outcome=parts[place])
    return lost


def _gun(fight: FightContext, unit: Unit, by: Actor | Unit, *, chosen: bool) -> None:
    guns = unit.ship.outfit.guns
    gun = _pick(fight, unit, by, {each: MOUNT_NAMES[each] for each in guns}, chosen=chosen)
    gunner = next(
        (actor for actor in aboard(unit) if actor.who and actor.gun is gun and not actor.flies), None
    )
    fight.change_outfit(unit, guns=tuple(other for other in guns if other is not gun))
    heat = {other: state for other, state in unit.heat.items() if other is not gun}
    fight.change(unit, heat=heat, lock=None if gun is Mount.BOW else unit.lock)
    if gunner is not None:
        (face,) = fight.dice(by, text := msg("Injury to {name}", name=gunner.name))
        attacker = by.unit if isinstance(by, Actor) else by
        injury = face + SIZE_STEP * (attacker.ship.size.number - 1)
        fight.note(Kind.LOSS, text, unit, faces=(face,), outcome=msg("{damage} damage", damage=injury))


def _cargo(fight: FightContext, unit: Unit, by: Actor | Unit) -> None:
    (face,) = fight.dice(by, text := msg("Damage to the hold of {ship}", ship=unit.name))
    fight.note(Kind.LOSS, text, unit, faces=(face,))
    lose_structure(fight, unit, divide_up(face, 2), by)
    (share,) = fight.dice(by, text := msg("Cargo that {ship} loses", ship=unit.name))
    fight.note(Kind.LOSS, text, unit, faces=(share,), outcome=msg("{share} %", share=share))
    outfit = fight[unit].ship.outfit
    cargo = outfit.cargo.less(divide_up(outfit.cargo.worth * share, 100))
    fight.change_ship(unit, outfit=evolve(outfit, cargo=cargo))


def _fatal(fight: FightContext, unit: Unit, by: Actor | Unit) -> None:
    explode, roll_on = msg("It explodes"), msg("Five more critical rolls")
    options = (roll_on, explode) if _is_spared(unit) else (explode, roll_on)
    if options[fight.choose(unit, msg("A fatal hit on {ship}", ship=unit.name), options)] is explode:
        retire(fight, unit, Fate.DESTROYED, msg("explodes"), by=_cause(unit, by))
        return
    for _ in range(_MORE_ROLLS):
        roll_critical(fight, unit, by, after_fatal=True)
