"""Firing a ship's gun."""

from collections.abc import Mapping, Sequence
from functools import cached_property

from attrs import frozen

from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.common.units import divide_up
from fernstern.rules.dice.terms import Term, Value
from fernstern.rules.fights.events import Kind
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.check import Check
from fernstern.rules.starslayers.combat.actions.base import Action, engage, why_no_enemy
from fernstern.rules.starslayers.combat.actions.missiles import will_hit
from fernstern.rules.starslayers.combat.actors import Actor, uses_left
from fernstern.rules.starslayers.combat.condition import (
    barrel_roll_bonus,
    has_weapon_control,
    is_motionless,
    is_wrecked,
    size_edge,
)
from fernstern.rules.starslayers.combat.context import FightContext
from fernstern.rules.starslayers.combat.criticals import aim_penalty, lacks
from fernstern.rules.starslayers.combat.damage import Hit, is_dodged, strike
from fernstern.rules.starslayers.combat.position.arcs import why_not_bearing, why_out_of_arc
from fernstern.rules.starslayers.combat.position.roles import Role, bears_down_on, role
from fernstern.rules.starslayers.combat.state import FightState, Heat, Missile, Unit
from fernstern.rules.starslayers.ships.crew import Score, Skill, Talent
from fernstern.rules.starslayers.ships.ship import Critical, Mount, Stat
from fernstern.rules.starslayers.ships.values import STAT_NAMES, TALENT_NAMES
from fernstern.rules.starslayers.ships.words import CRITICAL_NAMES, ORDNANCE_NAMES
from fernstern.rules.stored import stored

LONGEST_SHOT = 2
_FUMBLED_DOGFIGHT = 2
_COLD = Heat()


@stored("Shot")
@frozen
class Shot:
    """What is announced before an attack: the damage aimed for, and the uses of each talent."""

    aim: Critical | None = None
    direct_hit: int = 0
    dirty_shot: int = 0
    interceptor: bool = False
    wrecker: bool = False

    @cached_property
    def uses(self) -> Mapping[Talent, int]:
        return {
            Talent.DIRECT_HIT: self.direct_hit,
            Talent.DIRTY_SHOT: self.dirty_shot,
            Talent.INTERCEPTOR: int(self.interceptor),
            Talent.WRECKER: int(self.wrecker),
        }

    def damage(self, result: int) -> int:
        return 2 * result if self.interceptor else result


def why_gun_is_silent(state: FightState, actor: Actor) -> Message | None:
    gun, unit = actor.gun, actor.unit
    if gun is None:
        return msg("There is no gun at this station.")
    if is_wrecked(unit, Stat.WEAPONS):
        return msg("The weapon systems are destroyed.")
    if not has_weapon_control(unit):
        return msg("The ship has no weapon control.")
    if gun in unit.flight.fired:
        return msg("This gun has fired this round.")
    if (ready := unit.heat.get(gun, _COLD).ready) > state.round:
        return msg("This gun is overheated until round {round}.", round=ready)
    return None


def why_no_talents(state: FightState, actor: Actor, shot: Shot) -> Message | None:
    for talent, uses in shot.uses.items():
        if uses and not 0 < uses <= uses_left(state, actor, talent):
            return msg("{talent} has no such uses left.", talent=TALENT_NAMES[talent])
    return None


def spend_talents(fight: FightContext, actor: Actor, shot: Shot) -> None:
    for talent, uses in shot.uses.items():
        fight.use(actor, talent, uses)


def _base_value(rules: Rulebook, actor: Actor, shot: Shot) -> Value:
    check, mind = actor.unit.flight.check, actor.who.score(Score.MIND) if actor.who else 0
    value = actor.value(rules, Skill.ATTACK).plus(barrel_roll_bonus(actor.unit), msg("barrel roll"))
    for talent in (Talent.DIRECT_HIT, Talent.DIRTY_SHOT) if mind else ():
        value = value.plus(shot.uses[talent] * mind, TALENT_NAMES[talent])
    return value.plus(-_FUMBLED_DOGFIGHT if check and check.fumble else 0, msg("fumbled dogfight check"))


def _at_range(value: Value, clicks: int) -> Value:
    if not clicks:
        return value
    reason = msg("halved at 1 click") if clicks == 1 else msg("quartered at 2 clicks")
    return value.plus(divide_up(value.total, 2**clicks) - value.total, reason)


def attack_value(
    rules: Rulebook, state: FightState, actor: Actor, target: Unit, shot: Shot, extra: Term | None = None
) -> Value:
    unit, clicks = actor.unit, state.distance(actor.unit, target)
    value = _base_value(rules, actor, shot)
    locked = unit.lock and unit.lock.target == target.id and actor.gun is Mount.BOW
    if unit.lock and locked and bears_down_on(state, unit, target):
        value = value.plus(unit.lock.bonus, msg("locked on"))
    if rank := actor.rank(Talent.DAREDEVIL):
        friends = [c for c in state.units if c.present and c.side == unit.side and c.id != unit.id]
        foremost = friends and all(state.distance(friend, target) > clicks for friend in friends)
        value = value.plus(rank if foremost else 0, TALENT_NAMES[Talent.DAREDEVIL])
    if shot.aim is not None:
        value = value.plus(-(aim_penalty(rules, shot.aim) or 0), msg("aimed"))
    return _at_range(value.plus(extra.amount, extra.reason) if extra else value, clicks)


def pull_trigger(
    fight: FightContext, actor: Actor, text: Message, value: Value, targets: Sequence[Unit]
) -> Check:
    """A fumble overheats a gun that also fired last round, for twice as long each time."""
    gun, round_ = actor.gun, fight.state.round
    assert gun is not None
    engage(fight, actor.unit)
    check = fight.check(Kind.SHOT, actor, text, value, *targets, detail=gun.value)
    unit = fight.change_flight(actor.unit, fired=(*fight[actor.unit].flight.fired, gun))
    heat = unit.heat.get(gun, _COLD)
    if check.fumble and heat.fired == round_ - 1:
        heat = Heat(round_, round_ + 1 + 2**heat.overheats, heat.overheats + 1)
        fight.amend(outcome=msg("fumble: the gun overheats until round {round}", round=heat.ready))
    fleeing = unit.fleeing and gun is not Mount.BOW
    fight.change(unit, heat={**unit.heat, gun: Heat(round_, heat.ready, heat.overheats)}, fleeing=fleeing)
    return check


def land_hit(fight: FightContext, actor: Actor, target: Unit, check: Check, shot: Shot) -> None:
    damage, edge = shot.damage(check.result), size_edge(actor.unit, target)
    if not is_dodged(fight, target, max(damage + edge, 0)):
        strike(fight, target, Hit(actor, damage, edge, check.natural_one, shot.wrecker, shot.aim))


@stored("Fire")
@frozen
class Fire(Action):
    """With the gun of the actor's station. The pilot's shot with the bow gun is free."""

    target: str
    shot: Shot = Shot()

    @property
    def label(self) -> Message:
        return msg("Fire")

    def is_free(self, actor: Actor) -> bool:
        return actor.flies

    def hindrance(self, rules: Rulebook, state: FightState, actor: Actor) -> Message | None:
        if reason := why_gun_is_silent(state, actor) or why_no_enemy(state, actor.unit, self.target):
            return reason
        assert actor.gun is not None
        target = state.unit(self.target)
        if state.distance(actor.unit, target) > LONGEST_SHOT:
            return msg("Guns reach 2 clicks.")
        if self.shot.aim is not None and aim_penalty(rules, self.shot.aim) is None:
            return msg("That damage cannot be aimed for.")
        if self.shot.aim is not None and lacks(target, self.shot.aim):
            return msg("{ship} has no such part to aim for.", ship=target.name)
        return why_no_talents(state, actor, self.shot) or why_out_of_arc(
            rules, state, actor.unit, actor.gun, target
        )

    def value(self, rules: Rulebook, state: FightState, actor: Actor) -> Value:
        return attack_value(rules, state, actor, state.unit(self.target), self.shot)

    def perform(self, fight: FightContext, actor: Actor) -> None:
        target, aim = fight[self.target], self.shot.aim
        text = msg("{name} fires at {ship}", name=actor.name, ship=target.name)
        if aim is not None:
            text = msg("{attack}, aiming for: {damage}", attack=text, damage=CRITICAL_NAMES[aim])
        value = self.value(fight.rules, fight.state, actor)
        spend_talents(fight, actor, self.shot)
        check = pull_trigger(fight, actor, text, value, [target])
        if check.success:
            land_hit(fight, actor, target, check, self.shot)


def _clicks_to(state: FightState, unit: Unit, missile: Missile) -> int:
    return max(missile.clicks, state.distance(unit, state.unit(missile.target)))


def _standing_to(state: FightState, unit: Unit, missile: Missile) -> Role:
    """On its way, a missile lies where its launcher does. Then it hunts, unless it is going to miss."""
    if missile.result is None:
        return role(state, unit, state.unit(missile.shooter))
    if _clicks_to(state, unit, missile):
        return Role.DISTANT
    if is_motionless(unit):
        return Role.UNOPPOSED
    return Role.HUNTED if will_hit(state, missile) else Role.HUNTER


def missile_hull(rules: Rulebook, shot: Shot) -> Value:
    hull = Value((Term(rules.whole("missile.hull"), STAT_NAMES[Stat.HULL]),))
    return hull.plus(divide_up(hull.total, 2) - hull.total, msg("Wrecker")) if shot.wrecker else hull


@stored("FireAtMissile")
@frozen
class FireAtMissile(Action):
    missile: str
    shot: Shot = Shot()

    @property
    def label(self) -> Message:
        return msg("Fire at the missile")

    def is_free(self, actor: Actor) -> bool:
        return actor.flies

    def hindrance(self, rules: Rulebook, state: FightState, actor: Actor) -> Message | None:
        missile = state.missile(self.missile)
        if missile is None:
            return msg("That missile is gone.")
        if reason := why_gun_is_silent(state, actor):
            return reason
        assert actor.gun is not None
        if _clicks_to(state, actor.unit, missile) > LONGEST_SHOT:
            return msg("Guns reach 2 clicks.")
        if self.shot.aim is not None:
            return msg("That damage cannot be aimed for.")
        return why_no_talents(state, actor, self.shot) or why_not_bearing(
            rules, actor.unit, actor.gun, missile.id, _standing_to(state, actor.unit, missile)
        )

    def value(self, rules: Rulebook, state: FightState, actor: Actor) -> Value:
        missile = state.missile(self.missile)
        value = _base_value(rules, actor, self.shot).plus(
            -rules.whole("missile.penalty"), msg("small target")
        )
        return _at_range(value, _clicks_to(state, actor.unit, missile) if missile else 0)

    def perform(self, fight: FightContext, actor: Actor) -> None:
        missile = fight.state.missile(self.missile)
        assert missile is not None
        text = msg("{name} fires at a missile", name=actor.name)
        spend_talents(fight, actor, self.shot)
        check = pull_trigger(fight, actor, text, self.value(fight.rules, fight.state, actor), [])
        if check.success:
            hull, points = missile_hull(fight.rules, self.shot), self.shot.damage(check.result)
            damage = msg("{damage} damage", damage=points)
            text = msg("Hull of {ship} against {damage}", ship=ORDNANCE_NAMES[missile.kind], damage=damage)
            if fight.check(Kind.CHECK, fight[missile.shooter], text, hull).result < points:
                fight.remove_missile(missile)
                fight.note(
                    Kind.MISSILE_LOST, msg("The missile is shot down"), actor.unit, target=missile.target
                )
