"""An actor's turn, one order at a time: the first idea to which the rules have no objection."""

from collections.abc import Iterator, Sequence

from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.starslayers.combat.actions.duties import ChangeStation, Look, Patch, RestartShields
from fernstern.rules.starslayers.combat.actions.gunnery import FireAtMissile
from fernstern.rules.starslayers.combat.actions.jumping import AbortJump, Navigate, StartJump
from fernstern.rules.starslayers.combat.actors import Actor, pilot_of, turn_of
from fernstern.rules.starslayers.combat.offers import appeal
from fernstern.rules.starslayers.combat.orders import AnyAction
from fernstern.rules.starslayers.combat.rounds import EndTurn
from fernstern.rules.starslayers.combat.state import FightState, Unit
from fernstern.rules.starslayers.pilots.flying import flying
from fernstern.rules.starslayers.pilots.judgement import jump_is_worth_it, threats, wants_out
from fernstern.rules.starslayers.pilots.leaving import getting_clear
from fernstern.rules.starslayers.pilots.salvos import toughness
from fernstern.rules.starslayers.pilots.tactics import lies_low
from fernstern.rules.starslayers.pilots.weapons import countermeasures, heavy_weapons, shots
from fernstern.rules.starslayers.ships.crew import Station


def suggest(rules: Rulebook, state: FightState, actor: Actor) -> AnyAction | EndTurn:
    """Always one of the actor's offers, or the end of the turn."""
    for action in _ideas(rules, state, actor):
        if action.objection_to(rules, state, actor) is None:
            return action
    return EndTurn(actor.id)


def _ideas(rules: Rulebook, state: FightState, actor: Actor) -> Iterator[AnyAction]:
    unit, enemies = actor.unit, state.enemies(actor.unit)
    targets = [enemy for enemy in enemies if unit.id not in enemy.concealed_from]
    if len(targets) < len(enemies):
        yield Look(actor.id)
    if lies_low(state, unit):
        targets = []
    if len(targets) > 1:
        # Among equals, all fire at the one that is nearest its end.
        targets.sort(key=lambda e: (appeal(state, unit, e), toughness(e)))
    if not actor.flies:
        yield from _crewing(rules, state, actor, targets)
        return
    if not turn_of(state, actor).acted:
        leaving = wants_out(unit)
        if leaving or unit.stationary:
            yield from getting_clear(rules, state, actor)
        if leaving and unit.ship.design.cooldown is not None:
            worth_it = jump_is_worth_it(rules, state, unit)
            if worth_it and unit.jump is None:
                yield StartJump(actor.id, rules.whole("calculation.system"))
            elif unit.jump is not None and not worth_it:
                yield AbortJump(actor.id)
        # A jump that the GM has begun is seen through.
        yield from flying(rules, state, actor, targets, leaving=leaving or unit.jump is not None)
        yield from _chores(actor)
    if actor.gun is not None:
        yield from shots(rules, state, actor, targets)
        if state.missiles:
            yield from (FireAtMissile(actor.id, m.id) for m in state.missiles if m.target == unit.id)


def _crewing(
    rules: Rulebook, state: FightState, actor: Actor, targets: Sequence[Unit]
) -> Iterator[AnyAction]:
    unit, who = actor.unit, actor.who
    if state.missiles and (missiles := threats(state, unit)):
        yield from countermeasures(actor, missiles)
        yield from (FireAtMissile(actor.id, missile.id) for missile in missiles)
    if unit.jump is not None:
        yield Navigate(actor.id)
    if unit.shields_down and actor.gun is None:
        yield RestartShields(actor.id)
    # A launch would keep the pilot from fleeing.
    if turn_of(state, pilot_of(unit)).acted or not (unit.jump or wants_out(unit)):
        yield from heavy_weapons(rules, state, actor, targets)
    if actor.gun is not None:
        yield from shots(rules, state, actor, targets)
    yield from (FireAtMissile(actor.id, m.id) for m in state.missiles if m.target == unit.id)
    if unit.shields_down:
        yield RestartShields(actor.id)
    yield from _chores(actor)
    if who and who.station is Station.PASSENGER:
        if who.can_steer(unit.ship.design.vehicle):
            yield ChangeStation(actor.id, Station.PILOT)
        yield from (ChangeStation(actor.id, gun.station) for gun in unit.ship.outfit.guns if gun.is_turret)


def _chores(actor: Actor) -> Iterator[AnyAction]:
    if actor.unit.jump is not None:
        yield Navigate(actor.id)
    for fault in actor.unit.ship.faults:
        if fault.lost:
            yield Patch(actor.id, fault.critical)
