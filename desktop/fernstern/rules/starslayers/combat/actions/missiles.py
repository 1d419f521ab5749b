"""Missiles, flares and decoys."""

from attrs import frozen

from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.common.units import divide_up
from fernstern.rules.dice.terms import Term, Value
from fernstern.rules.fights.events import Kind
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.combat.actions.base import Action, engage, why_no_enemy
from fernstern.rules.starslayers.combat.actors import Actor
from fernstern.rules.starslayers.combat.condition import is_sluggish, is_stationary_to, loaded_bays, size_edge
from fernstern.rules.starslayers.combat.context import FightContext
from fernstern.rules.starslayers.combat.damage import Hit, is_dodged, strike
from fernstern.rules.starslayers.combat.position.arcs import why_out_of_arc
from fernstern.rules.starslayers.combat.state import FightState, Missile, Unit
from fernstern.rules.starslayers.ships.ship import Mount, Ordnance, Size
from fernstern.rules.starslayers.ships.words import ORDNANCE_NAMES
from fernstern.rules.stored import stored

MISSILES = tuple(kind for kind in Ordnance if kind not in (Ordnance.FLARES, Ordnance.DECOY))
_RANGE = 3
_CLICKS_A_ROUND = 2
_READY_AFTER = 2


def _own_value(rules: Rulebook, kind: Ordnance) -> Value:
    return Value((Term(rules.whole(f"missile.{kind.value}.value"), ORDNANCE_NAMES[kind]),))


def on_the_tail(state: FightState, unit: Unit) -> list[Missile]:
    """The missiles that are close enough to be shaken off or tricked."""
    return [m for m in state.missiles if m.target == unit.id and m.clicks == 0 and not m.shaken]


def will_hit(state: FightState, missile: Missile) -> bool:
    target = state.unit(missile.target)
    check = None if is_stationary_to(target, state.unit(missile.shooter)) else target.dogfight_check
    return not missile.shaken and (missile.result or 0) >= max(check.result if check else 0, 1)


def close_in(fight: FightContext) -> None:
    for missile in fight.state.missiles:
        fight.change_missile(
            missile, clicks=max(missile.clicks - _CLICKS_A_ROUND, 0), result=None, shaken=False
        )


def roll_attacks(fight: FightContext) -> None:
    for missile in fight.state.missiles:
        if missile.clicks == 0:
            target = fight[missile.target]
            text = msg("{missile} homes in on {ship}", missile=ORDNANCE_NAMES[missile.kind], ship=target.name)
            value = _own_value(fight.rules, missile.kind)
            check = fight.check(Kind.HOMING, fight[missile.shooter], text, value, target)
            fight.change_missile(missile, result=check.result)


def missile_edge(shooter: Unit, target: Unit) -> int:
    """Size counts only for a portable launcher, and against a target of class A."""
    return size_edge(shooter, target) if Size.A in (shooter.ship.size, target.ship.size) else 0


def detonate(fight: FightContext, missile: Missile, target: Unit) -> None:
    shooter = fight[missile.shooter]
    fight.remove_missile(missile)
    text = msg("{missile} hits {ship}", missile=ORDNANCE_NAMES[missile.kind], ship=target.name)
    faces, damage = fight.pool(shooter, text, 2)
    outcome = msg("{damage} damage", damage=damage)
    fight.note(Kind.IMPACT, text, target, by=shooter, faces=faces, outcome=outcome, success=True)
    strike(fight, target, Hit(shooter, damage, missile_edge(shooter, target)))


def impacts(fight: FightContext) -> None:
    for id_ in [missile.id for missile in fight.state.missiles]:
        missile = fight.state.missile(id_)
        if missile is None or (missile.result is None and not missile.shaken):
            continue
        target, name = fight[missile.target], ORDNANCE_NAMES[missile.kind]
        if will_hit(fight.state, missile) and not is_dodged(fight, target):
            detonate(fight, missile, target)
            continue
        if missile.attempts > 1:
            fight.change_missile(missile, attempts=missile.attempts - 1)
            text = msg("{missile} misses {ship} and turns round", missile=name, ship=target.name)
        else:
            fight.remove_missile(missile)
            text = msg("{missile} misses {ship} and is gone", missile=name, ship=target.name)
        fight.note(Kind.IMPACT, text, target, by=fight[missile.shooter], success=False)


def _why_not_loaded(state: FightState, unit: Unit, kind: Ordnance, count: int) -> Message | None:
    outfit = unit.ship.outfit
    if not outfit.bays:
        return msg("The ship has no missile bay.")
    if not 1 <= count <= outfit.ordnance.get(kind, 0):
        return msg("There are not that many aboard.")
    return msg("The bays are reloading.") if count > loaded_bays(unit, state.round) else None


def _empty_bays(fight: FightContext, unit: Unit, kind: Ordnance, count: int) -> None:
    stock, round_ = fight[unit].ship.outfit.ordnance, fight.state.round
    left = {**stock, kind: stock[kind] - count}
    unit = fight.change_outfit(unit, ordnance={each: number for each, number in left.items() if number})
    busy = [ready for ready in unit.reloading if ready > round_]
    fight.change(unit, reloading=(*busy, *[round_ + _READY_AFTER] * count))


@stored("Launch")
@frozen
class Launch(Action):
    target: str
    kind: Ordnance = Ordnance.STANDARD
    count: int = 1

    @property
    def label(self) -> Message:
        return msg("Launch {count} × {missile}", count=self.count, missile=ORDNANCE_NAMES[self.kind])

    def hindrance(self, rules: Rulebook, state: FightState, actor: Actor) -> Message | None:
        unit = actor.unit
        if self.kind not in MISSILES:
            return msg("That is no missile.")
        if reason := _why_not_loaded(state, unit, self.kind, self.count) or why_no_enemy(
            state, unit, self.target
        ):
            return reason
        target = state.unit(self.target)
        clicks = state.distance(unit, target)
        if clicks > _RANGE:
            return msg("Missiles reach 3 clicks.")
        if clicks and self.kind is Ordnance.STANDARD and not is_sluggish(target, unit):
            return msg("At a distance, a standard missile only hits stationary targets and starships.")
        if unit.ship.size is Size.D or not (blind := why_out_of_arc(rules, state, unit, Mount.BOW, target)):
            return None
        return blind if unit.calculating else msg("The target is not in the bow arc.")

    def perform(self, fight: FightContext, actor: Actor) -> None:
        unit, target, state = actor.unit, fight[self.target], fight.state
        salvo = [
            Missile(
                id=f"missile {state.launches + number + 1}",
                kind=self.kind,
                shooter=unit.id,
                target=target.id,
                clicks=state.distance(unit, target),
                attempts=fight.rules.whole(f"missile.{self.kind.value}.attempts"),
                launched=state.round,
            )
            for number in range(self.count)
        ]
        engage(fight, unit)
        if unit.ship.size is not Size.D:
            fight.change(fight.change_flight(unit, launched=True), fleeing=False)
        _empty_bays(fight, unit, self.kind, self.count)
        fight.set(missiles=(*state.missiles, *salvo), launches=state.launches + self.count)
        name = ORDNANCE_NAMES[self.kind]
        text = msg(
            "{name} launches {count} × {missile} at {ship}",
            name=actor.name,
            count=self.count,
            missile=name,
            ship=target.name,
        )
        fight.note(Kind.LAUNCH, text, unit, target, by=actor, detail=self.kind.value, count=self.count)


def _attacking(state: FightState, unit: Unit) -> list[Missile]:
    return [missile for missile in on_the_tail(state, unit) if missile.result is not None]


@stored("Flares")
@frozen
class Flares(Action):
    @property
    def label(self) -> Message:
        return msg("Drop flares")

    def hindrance(self, rules: Rulebook, state: FightState, actor: Actor) -> Message | None:
        unready = _why_not_loaded(state, actor.unit, Ordnance.FLARES, 1)
        return unready or (
            None if _attacking(state, actor.unit) else msg("No missile is attacking this round.")
        )

    def perform(self, fight: FightContext, actor: Actor) -> None:
        _empty_bays(fight, actor.unit, Ordnance.FLARES, 1)
        (face,) = fight.dice(actor, text := msg("{name} drops flares", name=actor.name))
        drop = divide_up(face, 2)
        fight.note(
            Kind.COUNTERMEASURE,
            text,
            actor.unit,
            by=actor,
            detail=Ordnance.FLARES.value,
            faces=(face,),
            outcome=msg("the missiles' results drop by {drop}", drop=drop),
        )
        for missile in _attacking(fight.state, actor.unit):
            fight.change_missile(missile, result=max((missile.result or 0) - drop, 0))


@stored("Decoy")
@frozen
class Decoy(Action):
    missile: str

    @property
    def label(self) -> Message:
        return msg("Launch a decoy")

    def hindrance(self, rules: Rulebook, state: FightState, actor: Actor) -> Message | None:
        attacking = state.missile(self.missile) in _attacking(state, actor.unit)
        unready = _why_not_loaded(state, actor.unit, Ordnance.DECOY, 1)
        return unready or (None if attacking else msg("No missile is attacking this round."))

    def value(self, rules: Rulebook, state: FightState, actor: Actor) -> Value:
        return _own_value(rules, Ordnance.DECOY)

    def perform(self, fight: FightContext, actor: Actor) -> None:
        missile = fight.state.missile(self.missile)
        assert missile is not None
        _empty_bays(fight, actor.unit, Ordnance.DECOY, 1)
        text = msg("{name} launches a decoy against a {result}", name=actor.name, result=missile.result or 0)
        value = _own_value(fight.rules, Ordnance.DECOY)
        check = fight.check(Kind.COUNTERMEASURE, actor, text, value, detail=Ordnance.DECOY.value)
        if check.result > (missile.result or 0):
            fight.remove_missile(missile)
            fight.note(
                Kind.MISSILE_LOST, msg("The missile follows the decoy"), actor.unit, target=missile.target
            )
