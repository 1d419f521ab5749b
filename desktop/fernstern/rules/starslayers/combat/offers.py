"""What an actor can do, and why not the rest."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.dice.terms import Value
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.combat.actions.announcements import largest_salvo
from fernstern.rules.starslayers.combat.actions.duties import (
    ChangeStation,
    Look,
    Patch,
    RestartShields,
    lost_from_sight,
)
from fernstern.rules.starslayers.combat.actions.gunnery import Fire, FireAtMissile, Shot
from fernstern.rules.starslayers.combat.actions.jumping import AbortJump, Navigate, StartJump
from fernstern.rules.starslayers.combat.actions.leaving import LeaveOrbit, Surrender, TakeOff, is_hard_pressed
from fernstern.rules.starslayers.combat.actions.manoeuvres import MANOEUVRES, Steer
from fernstern.rules.starslayers.combat.actions.missiles import (
    MISSILES,
    Decoy,
    Flares,
    Launch,
    on_the_tail,
    will_hit,
)
from fernstern.rules.starslayers.combat.actions.tractor import Collect, Release, Seize, adrift, held_by
from fernstern.rules.starslayers.combat.actors import Actor, find_actor, turn_of
from fernstern.rules.starslayers.combat.orders import AnyAction
from fernstern.rules.starslayers.combat.position.arcs import why_unseen
from fernstern.rules.starslayers.combat.position.roles import Role, role
from fernstern.rules.starslayers.combat.state import FightState, Height, Manoeuvre, Missile, Unit
from fernstern.rules.starslayers.ships.ship import Ordnance, Stat
from fernstern.rules.starslayers.ships.words import ORDNANCE_NAMES

# These are nearly always on offer, so they are no reason to stop.
_SIDELINES = (ChangeStation, StartJump, AbortJump, Release, Collect, LeaveOrbit, Surrender)
_PREFERENCE = (Role.HUNTER, Role.UNOPPOSED, Role.HUNTED, Role.LEVEL, Role.DISTANT)


class Offer(NamedTuple):
    """With no `reason` against it, the action will be accepted. `value` is then what it is rolled against."""

    action: AnyAction
    reason: Message | None
    value: Value | None
    free: bool


def appeal(state: FightState, unit: Unit, enemy: Unit) -> tuple[bool, int, int, bool]:
    """The best target has the least: in sight, near, prey before hunters, and the one it is already after."""
    quarry = (unit.flight.target, unit.flight.tailing, unit.lock.target if unit.lock else None)
    return (
        why_unseen(unit, enemy) is not None,
        state.distance(unit, enemy),
        _PREFERENCE.index(role(state, unit, enemy)),
        enemy.id not in quarry,
    )


def likely_target(state: FightState, unit: Unit) -> Unit | None:
    return min(state.enemies(unit), key=lambda enemy: appeal(state, unit, enemy), default=None)


def usual_target(rules: Rulebook, state: FightState, actor: Actor) -> Unit | None:
    """With only a shot to decide on, the best target is one that the gun bears on."""
    unit, likely = actor.unit, likely_target(state, actor.unit)
    if likely is None or (actor.flies and not turn_of(state, actor).acted):
        return likely
    nearest = [likely, *sorted(state.enemies(unit), key=lambda enemy: state.distance(unit, enemy))]
    return next((each for each in nearest if not Fire(actor.id, each.id).objection(rules, state)), likely)


def name_of(thing: Unit | Missile) -> Message:
    if isinstance(thing, Unit):
        return msg("{name}", name=thing.name)
    return Message(
        "{kind} {number}", {"kind": ORDNANCE_NAMES[thing.kind], "number": thing.id.rpartition(" ")[2]}
    )


def object_of(state: FightState, action: AnyAction) -> Message | None:
    """The ship or missile that it is aimed at, or the place that a jump leads to.

    A missile that is after an ally is told by that ship first.
    """
    if isinstance(action, StartJump) and action.to:
        return msg("{name}", name=action.to.name)
    id_ = action.missile if isinstance(action, FireAtMissile | Decoy) else getattr(action, "target", None)
    thing = state.unit(id_) if id_ in state.places else state.missile(id_)
    if isinstance(thing, Missile) and thing.target != find_actor(state, action.actor).unit.id:
        threatened = name_of(state.unit(thing.target))
        return Message("→ {ship} · {missile}", {"ship": threatened, "missile": name_of(thing)})
    return name_of(thing) if thing else None


def offers(
    rules: Rulebook, state: FightState, actor: Actor, target: str | None, shot: Shot | None = None
) -> list[Offer]:
    """Against one target. What the ship or the actor is not fitted for at all is left out."""
    return [
        offer_of(rules, state, actor, action)
        for action in actions(rules, state, actor, target or "", shot or Shot())
    ]


def offer_of(rules: Rulebook, state: FightState, actor: Actor, action: AnyAction) -> Offer:
    reason = action.objection_to(rules, state, actor)
    return Offer(action, reason, None if reason else action.value(rules, state, actor), action.is_free(actor))


def is_idle(rules: Rulebook, state: FightState, actor: Actor) -> bool:
    """A player keeps the turn, and may think of something that the rules do not."""
    if actor.who and actor.who.player:
        return False
    targets = [enemy.id for enemy in state.enemies(actor.unit)]
    return not any(
        not isinstance(action, _SIDELINES) and action.objection_to(rules, state, actor) is None
        for target in targets or [""]
        for action in actions(rules, state, actor, target, Shot())
    )


def _one_of_each(state: FightState, missiles: Iterable[Missile]) -> Iterable[Missile]:
    """Among missiles that are alike, the one with the best result stands for all."""
    alike: dict[object, Missile] = {}
    for each in sorted(missiles, key=lambda missile: -(missile.result or 0)):
        course = each.shooter if each.result is None else will_hit(state, each)
        alike.setdefault((each.kind, each.target, each.clicks, course), each)
    return alike.values()


def actions(rules: Rulebook, state: FightState, actor: Actor, target: str, shot: Shot) -> Iterator[AnyAction]:
    id_, unit, outfit = actor.id, actor.unit, actor.unit.ship.outfit
    incoming = [missile for missile in state.missiles if state.unit(missile.target).side == unit.side]
    if actor.gun is not None:
        yield Fire(id_, target, shot)
        yield from (FireAtMissile(id_, missile.id) for missile in _one_of_each(state, incoming))
    if lost_from_sight(state, unit):
        yield Look(id_)
    if actor.flies:
        if unit.height is Height.GROUND:
            yield TakeOff(id_)
        for manoeuvre, rule in MANOEUVRES.items():
            yield Steer(id_, manoeuvre, target if rule.needs_target else None)
        yield from (
            Steer(id_, Manoeuvre.DIRTY_TRICK, m.id) for m in _one_of_each(state, on_the_tail(state, unit))
        )

    for kind in MISSILES if outfit.bays else ():
        if outfit.ordnance.get(kind):
            for count in sorted({1, max(largest_salvo(state, unit, kind), 1)}):
                yield Launch(id_, target, kind, count)
    if outfit.ordnance.get(Ordnance.FLARES):
        yield Flares(id_)
    if outfit.ordnance.get(Ordnance.DECOY):
        for missile in [missile.id for missile in on_the_tail(state, unit)] or [""]:
            yield Decoy(id_, missile)

    if unit.ship.design.stats.get(Stat.SHIELDS) or unit.shields_down:
        yield RestartShields(id_)
    yield from (Patch(id_, kind) for kind in dict.fromkeys(f.critical for f in unit.ship.faults))
    if outfit.tractor_beam is not None:
        yield Release(id_) if held_by(state, unit) else Seize(id_, target)
        yield from (Collect(id_, other.id) for other in adrift(state))
    if unit.ship.design.cooldown is not None:
        if actor.flies and unit.height is Height.ORBIT:
            yield LeaveOrbit(id_)
        if actor.flies:
            yield AbortJump(id_) if unit.jump else StartJump(id_, rules.whole("calculation.system"))
        if actor.who and actor.who.can_navigate:
            yield Navigate(id_)
    if actor.flies and is_hard_pressed(unit):
        yield Surrender(id_)
    if actor.who is not None:
        stations = (station for station in unit.ship.free_stations if station is not actor.who.station)
        yield from (ChangeStation(id_, station) for station in stations)
