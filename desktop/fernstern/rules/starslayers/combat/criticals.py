"""Critical damage, and the end of a ship."""

from attrs import evolve

from fernstern.rules.fights import Fate
from fernstern.rules.messages import Message, msg
from fernstern.rules.rulebook import Rulebook
from fernstern.rules.starslayers.combat.actors import Actor, aboard
from fernstern.rules.starslayers.combat.condition import SIZE_STEP, stat
from fernstern.rules.starslayers.combat.distances import after_fate
from fernstern.rules.starslayers.combat.fight import Fight
from fernstern.rules.starslayers.combat.state import Craft
from fernstern.rules.starslayers.ship_words import CRITICAL_NAMES, MOUNT_NAMES, SCANNER_NAMES
from fernstern.rules.starslayers.ships import Critical, Fault, Mount, Stat
from fernstern.rules.starslayers.values import STAT_NAMES
from fernstern.rules.units import HOUR, divide_up

_TABLE = tuple(Critical)
PART_LOST = msg("{ship} loses a part")
_MORE_ROLLS = 5
_ONCE_ONLY = (Critical.COMMS, Critical.NAV_COMPUTER, Critical.PSI_DRIVE)
_FATES = {
    Fate.ACTIVE: msg("is back in the fight"),
    Fate.ESCAPED: msg("escapes"),
    Fate.DISABLED: msg("is disabled"),
    Fate.DESTROYED: msg("is destroyed"),
}


def aim_penalty(rules: Rulebook, critical: Critical) -> int | None:
    """None for damage that cannot be aimed for."""
    key = f"critical.{critical.value}.aim"
    return rules.whole(key) if key in rules else None


def retire(fight: Fight, craft: Craft, fate: Fate, how: Message | None = None) -> None:
    """Missiles and locks lose a ship that is out of the fight, and its tractor beam lets go."""
    fight.change(craft, fate=fate, jump=None, grip=None, lock=None, fleeing=False)
    fight.set(distances=after_fate(fight.battle, fight[craft]))
    fight.note(msg("{ship} {fate}", ship=craft.name, fate=how or _FATES[fate]), craft)
    fight.set(missiles=tuple(missile for missile in fight.battle.missiles if missile.target != craft.id))
    for other in fight.battle.crafts:
        if other.grip and other.grip.holder == craft.id:
            fight.change(other, grip=None)
        if other.lock and other.lock.target == craft.id:
            fight.change(other, lock=None)


def _has_players(craft: Craft) -> bool:
    return any(member.player for member in craft.ship.crew)


def lose_structure(fight: Fight, craft: Craft, points: int) -> None:
    before = stat(fight[craft], Stat.STRUCTURE)
    after = max(before - points, 0)
    craft = fight.change_ship(craft, structure_lost=fight[craft].ship.structure_lost + before - after)
    figures = msg("structure {before} → {after}", before=before, after=after)
    fight.note(msg("{ship} takes structural damage", ship=craft.name), craft, figures=figures, damage=points)
    if after == 0 and craft.active:
        retire(fight, craft, Fate.DISABLED if _has_players(craft) else Fate.DESTROYED)


def lacks(craft: Craft, critical: Critical) -> bool:
    outfit = craft.ship.outfit
    return (critical is Critical.GUN and not outfit.guns) or (critical is Critical.BAY and not outfit.bays)


def roll_critical(fight: Fight, craft: Craft, by: Actor | Craft, *, after_fatal: bool = False) -> None:
    while fight[craft].active:
        (face,) = fight.dice(by, msg("Critical damage to {ship}", ship=craft.name))
        critical = _TABLE[face - 1]
        if not (lacks(fight[craft], critical) or (after_fatal and critical is Critical.FATAL)):
            inflict(fight, craft, critical, by, (face,))
            return
        text = msg("Critical damage to {ship}", ship=craft.name)
        fight.note(text, craft, faces=(face,), outcome=msg("rolled again"))


def inflict(
    fight: Fight, craft: Craft, critical: Critical, by: Actor | Craft, faces: tuple[int, ...] = ()
) -> None:
    """Without `faces` it was aimed, or is the GM's doing, so which gun it hits is chosen."""
    craft = fight[craft]
    text = msg("Critical damage to {ship}", ship=craft.name)
    fight.note(text, craft, faces=faces, outcome=CRITICAL_NAMES[critical])
    outfit = craft.ship.outfit
    match critical:
        case Critical.FATAL:
            _fatal(fight, craft, by)
        case Critical.CARGO:
            _cargo(fight, craft, by)
        case Critical.ARMOUR:
            (face,) = fight.dice(by, msg("Damage to the armour of {ship}", ship=craft.name))
            _lower(fight, craft, critical, {Stat.HULL: divide_up(face, 2)}, (face,))
        case Critical.LIFE_SUPPORT | Critical.OXYGEN:
            dice = fight.dice(by, text := msg("Hours of air left in {ship}", ship=craft.name), 2)
            fight.note(text, craft, faces=dice, outcome=msg("{time:duration}", time=sum(dice) * HOUR))
            _add_fault(fight, craft, Fault(critical, air=sum(dice) * HOUR))
        case Critical.SCANNER if outfit.scanners:
            scanners = list(outfit.scanners)
            lost = scanners[_pick(fight, craft, by, [SCANNER_NAMES[each] for each in scanners], chosen=False)]
            fight.change_outfit(
                craft, scanners={kind: n for kind, n in outfit.scanners.items() if kind is not lost}
            )
        case Critical.GUN if outfit.guns:
            _gun(fight, craft, by, chosen=not faces)
        case Critical.BAY if outfit.bays:
            fight.change_outfit(craft, bays=outfit.bays - 1)
            fight.change(craft, reloading=tuple(sorted(craft.reloading, reverse=True))[: outfit.bays - 1])
        case Critical.FUEL_LEAK:
            _add_fault(fight, craft, Fault(critical))
        case _ if critical in _ONCE_ONLY:
            pointless = critical is Critical.PSI_DRIVE and craft.ship.design.cooldown is None
            if not (pointless or craft.ship.suffers(critical)):
                _add_fault(fight, craft, Fault(critical))
            if critical is not Critical.COMMS:
                fight.change(craft, jump=None)
        case _:
            keys = {which: f"critical.{critical.value}.{which.value}" for which in Stat}
            _lower(
                fight, craft, critical, {s: fight.rules.whole(k) for s, k in keys.items() if k in fight.rules}
            )


def _add_fault(fight: Fight, craft: Craft, fault: Fault) -> None:
    fight.change_ship(craft, faults=(*fight[craft].ship.faults, fault))


def _lower(
    fight: Fight, craft: Craft, critical: Critical, points: dict[Stat, int], faces: tuple[int, ...] = ()
) -> None:
    lost = {which: least for which, n in points.items() if (least := min(n, stat(craft, which))) > 0}
    if lost:
        _add_fault(fight, craft, Fault(critical, lost))
    for which, amount in lost.items():
        before = stat(craft, which)
        text = msg("{ship} loses {stat}", ship=craft.name, stat=STAT_NAMES[which])
        fight.note(
            text, craft, faces=faces, figures=msg("{before} → {after}", before=before, after=before - amount)
        )


def _pick(fight: Fight, craft: Craft, by: Actor | Craft, parts: list[Message], *, chosen: bool) -> int:
    if chosen or len(parts) == 1:
        place = fight.choose(craft, msg("Which part of {ship} is hit?", ship=craft.name), parts)
    else:
        prompt = msg("Which part of {ship} is hit: {parts}", ship=craft.name, parts=tuple(parts))
        place = fight.dice(by, prompt, sides=len(parts))[0] - 1
    fight.note(Message(PART_LOST.id, {"ship": craft.name}), craft, outcome=parts[place])
    return place


def _gun(fight: Fight, craft: Craft, by: Actor | Craft, *, chosen: bool) -> None:
    guns = craft.ship.outfit.guns
    gun = guns[_pick(fight, craft, by, [MOUNT_NAMES[each] for each in guns], chosen=chosen)]
    gunner = next(
        (actor for actor in aboard(craft) if actor.who and actor.gun is gun and not actor.flies), None
    )
    fight.change_outfit(craft, guns=tuple(other for other in guns if other is not gun))
    heat = {other: state for other, state in craft.heat.items() if other is not gun}
    fight.change(craft, heat=heat, lock=None if gun is Mount.BOW else craft.lock)
    if gunner is not None:
        (face,) = fight.dice(by, text := msg("Injury to {name}", name=gunner.name))
        attacker = by.craft if isinstance(by, Actor) else by
        injury = face + SIZE_STEP * (attacker.ship.size.number - 1)
        fight.note(text, craft, faces=(face,), outcome=msg("{damage} damage", damage=injury))


def _cargo(fight: Fight, craft: Craft, by: Actor | Craft) -> None:
    (face,) = fight.dice(by, text := msg("Damage to the hold of {ship}", ship=craft.name))
    fight.note(text, craft, faces=(face,))
    lose_structure(fight, craft, divide_up(face, 2))
    (share,) = fight.dice(by, text := msg("Cargo that {ship} loses", ship=craft.name))
    fight.note(text, craft, faces=(share,), outcome=msg("{share} %", share=share))
    outfit = fight[craft].ship.outfit
    fight.change_ship(craft, outfit=evolve(outfit, cargo=outfit.cargo - divide_up(outfit.cargo * share, 100)))


def _fatal(fight: Fight, craft: Craft, by: Actor | Craft) -> None:
    explode, roll_on = msg("It explodes"), msg("Five more critical rolls")
    options = (roll_on, explode) if _has_players(craft) else (explode, roll_on)
    if options[fight.choose(craft, msg("A fatal hit on {ship}", ship=craft.name), options)] is explode:
        retire(fight, craft, Fate.DESTROYED, msg("explodes"))
        return
    for _ in range(_MORE_ROLLS):
        roll_critical(fight, craft, by, after_fatal=True)
