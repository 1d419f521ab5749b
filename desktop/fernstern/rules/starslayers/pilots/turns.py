"""An actor's turn, one order at a time: the first idea to which the rules have no objection."""

from collections.abc import Iterator, Sequence

from fernstern.rules.rulebook import Rulebook
from fernstern.rules.starslayers.combat.actors import Actor, turn_of
from fernstern.rules.starslayers.combat.condition import shields, stat
from fernstern.rules.starslayers.combat.duties import ChangeStation, Look, Patch, RestartShields
from fernstern.rules.starslayers.combat.gunnery import FireAtMissile
from fernstern.rules.starslayers.combat.jumping import AbortJump, Navigate, StartJump
from fernstern.rules.starslayers.combat.offers import appeal
from fernstern.rules.starslayers.combat.orders import Deed
from fernstern.rules.starslayers.combat.rounds import EndTurn
from fernstern.rules.starslayers.combat.state import Battle, Craft
from fernstern.rules.starslayers.crew import Station
from fernstern.rules.starslayers.pilots.flying import flying
from fernstern.rules.starslayers.pilots.judgement import jump_is_worth_it, threats, wants_out
from fernstern.rules.starslayers.pilots.weapons import countermeasures, heavy_weapons, shots
from fernstern.rules.starslayers.ships import Stat


def suggest(rules: Rulebook, battle: Battle, actor: Actor) -> Deed | EndTurn:
    """Always one of the actor's offers, or the end of the turn."""
    for deed in _ideas(rules, battle, actor):
        if deed.objection_to(rules, battle, actor) is None:
            return deed
    return EndTurn(actor.id)


def _ideas(rules: Rulebook, battle: Battle, actor: Actor) -> Iterator[Deed]:
    craft, enemies = actor.craft, battle.enemies(actor.craft)
    targets = [enemy for enemy in enemies if craft.id not in enemy.concealed_from]
    if len(targets) < len(enemies):
        yield Look(actor.id)
    if len(targets) > 1:
        # Among equals, all fire at the one that is nearest its end.
        targets.sort(key=lambda e: (appeal(battle, craft, e), stat(e, Stat.STRUCTURE) + shields(e)))
    if not actor.flies:
        yield from _crewing(battle, actor, targets)
        return
    if not turn_of(battle, actor).acted:
        leaving = wants_out(craft)
        if leaving and craft.ship.design.cooldown is not None:
            worth_it = jump_is_worth_it(rules, battle, craft)
            if worth_it and craft.jump is None:
                yield StartJump(actor.id, rules.whole("calculation.system"))
            elif craft.jump is not None and not worth_it:
                yield AbortJump(actor.id)
        # A jump that the GM has begun is seen through.
        yield from flying(battle, actor, targets, leaving=leaving or craft.jump is not None)
        yield from _chores(actor)
    if actor.gun is not None:
        yield from shots(battle, actor, targets)


def _crewing(battle: Battle, actor: Actor, targets: Sequence[Craft]) -> Iterator[Deed]:
    craft, who = actor.craft, actor.who
    if battle.missiles and (missiles := threats(battle, craft)):
        yield from countermeasures(actor, missiles)
        yield from (FireAtMissile(actor.id, missile.id) for missile in missiles)
    if craft.jump is not None:
        yield Navigate(actor.id)
    if craft.shields_down and actor.gun is None:
        yield RestartShields(actor.id)
    yield from heavy_weapons(battle, actor, targets)
    if actor.gun is not None:
        yield from shots(battle, actor, targets)
    yield from (FireAtMissile(actor.id, m.id) for m in battle.missiles if m.target == craft.id)
    if craft.shields_down:
        yield RestartShields(actor.id)
    yield from _chores(actor)
    if who and who.station is Station.PASSENGER:
        if who.can_steer(craft.ship.design.vehicle):
            yield ChangeStation(actor.id, Station.PILOT)
        yield from (ChangeStation(actor.id, gun.station) for gun in craft.ship.outfit.guns if gun.is_turret)


def _chores(actor: Actor) -> Iterator[Deed]:
    if actor.craft.jump is not None:
        yield Navigate(actor.id)
    for fault in actor.craft.ship.faults:
        if fault.lost:
            yield Patch(actor.id, fault.critical)
