"""What an actor can do, and why not the rest."""

from collections.abc import Iterator
from enum import Enum, auto
from typing import NamedTuple

from fernstern.rules.messages import Message
from fernstern.rules.rulebook import Rulebook
from fernstern.rules.starslayers.combat.actors import Actor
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
from fernstern.rules.starslayers.combat.state import Battle, Craft, Manoeuvre
from fernstern.rules.starslayers.combat.tractor import Release, Seize, held_by
from fernstern.rules.starslayers.ships import Ordnance, Stat
from fernstern.rules.terms import Value

_PREFERENCE = (Role.HUNTER, Role.UNOPPOSED, Role.HUNTED, Role.LEVEL, Role.DISTANT)


class Group(Enum):
    GUNS = auto()
    FLYING = auto()
    MISSILES = auto()
    SHIP = auto()
    STATIONS = auto()


class Offer(NamedTuple):
    """With no `reason` against it, the deed will be accepted. `value` is then what it is rolled against."""

    deed: Deed
    group: Group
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


def offers(
    rules: Rulebook, battle: Battle, actor: Actor, target: str | None, shot: Shot | None = None
) -> list[Offer]:
    """Against one target. What the ship or the actor is not fitted for at all is left out."""
    found = []
    for group, deed in _deeds(rules, battle, actor, target or "", shot or Shot()):
        reason = deed.objection(rules, battle)
        found.append(
            Offer(
                deed, group, reason, None if reason else deed.value(rules, battle, actor), deed.is_free(actor)
            )
        )
    return found


def _deeds(
    rules: Rulebook, battle: Battle, actor: Actor, target: str, shot: Shot
) -> Iterator[tuple[Group, Deed]]:
    id_, craft, outfit = actor.id, actor.craft, actor.craft.ship.outfit
    incoming = [missile for missile in battle.missiles if battle.craft(missile.target).side == craft.side]
    if actor.gun is not None:
        yield Group.GUNS, Fire(id_, target, shot)
        yield from ((Group.GUNS, FireAtMissile(id_, missile.id)) for missile in incoming if not actor.flies)
    if lost_from_sight(battle, craft):
        yield Group.GUNS, Look(id_)
    if actor.flies:
        for manoeuvre, rule in RULES.items():
            yield Group.FLYING, Steer(id_, manoeuvre, target if rule.needs_target else None)
        yield from (
            (Group.FLYING, Steer(id_, Manoeuvre.DIRTY_TRICK, m.id)) for m in on_the_tail(battle, craft)
        )

    for kind in MISSILES if outfit.bays else ():
        if stock := outfit.ordnance.get(kind, 0):
            for count in sorted({1, max(min(stock, loaded_bays(craft, battle.round)), 1)}):
                yield Group.MISSILES, Launch(id_, target, kind, count)
    if outfit.ordnance.get(Ordnance.FLARES):
        yield Group.MISSILES, Flares(id_)
    if outfit.ordnance.get(Ordnance.DECOY):
        for missile in [missile.id for missile in on_the_tail(battle, craft)] or [""]:
            yield Group.MISSILES, Decoy(id_, missile)

    if craft.ship.design.stats.get(Stat.SHIELDS) or craft.shields_down:
        yield Group.SHIP, RestartShields(id_)
    yield from (
        (Group.SHIP, Patch(id_, kind)) for kind in dict.fromkeys(f.critical for f in craft.ship.faults)
    )
    if outfit.tractor_beam is not None:
        yield Group.SHIP, Release(id_) if held_by(battle, craft) else Seize(id_, target)
    if craft.ship.design.cooldown is not None:
        if actor.flies:
            yield (
                Group.SHIP,
                AbortJump(id_) if craft.jump else StartJump(id_, rules.whole("calculation.system")),
            )
        if actor.who and actor.who.can_navigate:
            yield Group.SHIP, Navigate(id_)
    if actor.who is not None:
        stations = (station for station in craft.ship.free_stations if station is not actor.who.station)
        yield from ((Group.STATIONS, ChangeStation(id_, station)) for station in stations)
