"""What an actor can do, and why not the rest."""

from collections.abc import Iterator
from typing import NamedTuple

from fernstern.rules.messages import Message, msg
from fernstern.rules.rulebook import Rulebook
from fernstern.rules.starslayers.combat.actors import Actor, turn_of
from fernstern.rules.starslayers.combat.arcs import why_unseen
from fernstern.rules.starslayers.combat.condition import loaded_bays
from fernstern.rules.starslayers.combat.duties import (
    ChangeStation,
    Look,
    Patch,
    RestartShields,
    lost_from_sight,
)
from fernstern.rules.starslayers.combat.gunnery import Fire, FireAtMissile, Shot
from fernstern.rules.starslayers.combat.jumping import AbortJump, Navigate, StartJump
from fernstern.rules.starslayers.combat.manoeuvres import RULES, Steer
from fernstern.rules.starslayers.combat.missiles import MISSILES, Decoy, Flares, Launch, on_the_tail
from fernstern.rules.starslayers.combat.orders import Deed
from fernstern.rules.starslayers.combat.roles import Role, role
from fernstern.rules.starslayers.combat.state import Battle, Craft, Manoeuvre, Missile
from fernstern.rules.starslayers.combat.tractor import Release, Seize, held_by
from fernstern.rules.starslayers.ship_words import ORDNANCE_NAMES
from fernstern.rules.starslayers.ships import Ordnance, Stat
from fernstern.rules.terms import Value

# These are nearly always on offer, so they are no reason to stop.
_SIDELINES = (ChangeStation, StartJump, AbortJump, Release)
_PREFERENCE = (Role.HUNTER, Role.UNOPPOSED, Role.HUNTED, Role.LEVEL, Role.DISTANT)


class Offer(NamedTuple):
    """With no `reason` against it, the deed will be accepted. `value` is then what it is rolled against."""

    deed: Deed
    reason: Message | None
    value: Value | None
    free: bool


def appeal(battle: Battle, craft: Craft, enemy: Craft) -> tuple[bool, int, int, bool]:
    """The best target has the least: in sight, near, prey before hunters, and the one it is already after."""
    quarry = (craft.flight.target, craft.flight.tailing, craft.lock.target if craft.lock else None)
    return (
        why_unseen(craft, enemy) is not None,
        battle.distance(craft, enemy),
        _PREFERENCE.index(role(battle, craft, enemy)),
        enemy.id not in quarry,
    )


def likely_target(battle: Battle, craft: Craft) -> Craft | None:
    return min(battle.enemies(craft), key=lambda enemy: appeal(battle, craft, enemy), default=None)


def usual_target(rules: Rulebook, battle: Battle, actor: Actor) -> Craft | None:
    """With only a shot to decide on, the best target is one that the gun bears on."""
    craft, likely = actor.craft, likely_target(battle, actor.craft)
    if likely is None or (actor.flies and not turn_of(battle, actor).acted):
        return likely
    nearest = [likely, *sorted(battle.enemies(craft), key=lambda enemy: battle.distance(craft, enemy))]
    return next((each for each in nearest if not Fire(actor.id, each.id).objection(rules, battle)), likely)


def name_of(thing: Craft | Missile) -> Message:
    if isinstance(thing, Craft):
        return msg("{name}", name=thing.name)
    return Message(
        "{kind} {number}", {"kind": ORDNANCE_NAMES[thing.kind], "number": thing.id.rpartition(" ")[2]}
    )


def object_of(battle: Battle, deed: Deed) -> Message | None:
    """The ship or missile that it is aimed at."""
    id_ = deed.missile if isinstance(deed, FireAtMissile | Decoy) else getattr(deed, "target", None)
    thing = battle.craft(id_) if id_ in battle.places else battle.missile(id_)
    return name_of(thing) if thing else None


def offers(
    rules: Rulebook, battle: Battle, actor: Actor, target: str | None, shot: Shot | None = None
) -> list[Offer]:
    """Against one target. What the ship or the actor is not fitted for at all is left out."""
    return [
        offer_of(rules, battle, actor, deed)
        for deed in deeds(rules, battle, actor, target or "", shot or Shot())
    ]


def offer_of(rules: Rulebook, battle: Battle, actor: Actor, deed: Deed) -> Offer:
    reason = deed.objection(rules, battle)
    return Offer(deed, reason, None if reason else deed.value(rules, battle, actor), deed.is_free(actor))


def is_idle(rules: Rulebook, battle: Battle, actor: Actor) -> bool:
    """A player keeps the turn, and may think of something that the rules do not."""
    if actor.who and actor.who.player:
        return False
    targets: list[str | None] = [enemy.id for enemy in battle.enemies(actor.craft)]
    return not any(
        offer.reason is None and not isinstance(offer.deed, _SIDELINES)
        for target in targets or [None]
        for offer in offers(rules, battle, actor, target)
    )


def deeds(rules: Rulebook, battle: Battle, actor: Actor, target: str, shot: Shot) -> Iterator[Deed]:
    id_, craft, outfit = actor.id, actor.craft, actor.craft.ship.outfit
    incoming = [missile for missile in battle.missiles if battle.craft(missile.target).side == craft.side]
    if actor.gun is not None:
        yield Fire(id_, target, shot)
        yield from (FireAtMissile(id_, missile.id) for missile in incoming if not actor.flies)
    if lost_from_sight(battle, craft):
        yield Look(id_)
    if actor.flies:
        for manoeuvre, rule in RULES.items():
            yield Steer(id_, manoeuvre, target if rule.needs_target else None)
        yield from (Steer(id_, Manoeuvre.DIRTY_TRICK, m.id) for m in on_the_tail(battle, craft))

    for kind in MISSILES if outfit.bays else ():
        if stock := outfit.ordnance.get(kind, 0):
            for count in sorted({1, max(min(stock, loaded_bays(craft, battle.round)), 1)}):
                yield Launch(id_, target, kind, count)
    if outfit.ordnance.get(Ordnance.FLARES):
        yield Flares(id_)
    if outfit.ordnance.get(Ordnance.DECOY):
        for missile in [missile.id for missile in on_the_tail(battle, craft)] or [""]:
            yield Decoy(id_, missile)

    if craft.ship.design.stats.get(Stat.SHIELDS) or craft.shields_down:
        yield RestartShields(id_)
    yield from (Patch(id_, kind) for kind in dict.fromkeys(f.critical for f in craft.ship.faults))
    if outfit.tractor_beam is not None:
        yield Release(id_) if held_by(battle, craft) else Seize(id_, target)
    if craft.ship.design.cooldown is not None:
        if actor.flies:
            yield AbortJump(id_) if craft.jump else StartJump(id_, rules.whole("calculation.system"))
        if actor.who and actor.who.can_navigate:
            yield Navigate(id_)
    if actor.who is not None:
        stations = (station for station in craft.ship.free_stations if station is not actor.who.station)
        yield from (ChangeStation(id_, station) for station in stations)
