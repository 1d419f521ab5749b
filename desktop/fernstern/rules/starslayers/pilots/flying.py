"""What a pilot does with the turn's action. Each function yields its ideas, the best first."""

from collections.abc import Iterator, Sequence

from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.fights.temperaments import Temperament
from fernstern.rules.starslayers.combat.actions.duties import RestartShields
from fernstern.rules.starslayers.combat.actions.manoeuvres import Steer
from fernstern.rules.starslayers.combat.actors import Actor, aboard, turn_of
from fernstern.rules.starslayers.combat.orders import AnyAction
from fernstern.rules.starslayers.combat.position.roles import Role, role
from fernstern.rules.starslayers.combat.state import FightState, Manoeuvre, Unit
from fernstern.rules.starslayers.pilots.judgement import threats
from fernstern.rules.starslayers.pilots.tactics import cover_pays, ram_pays
from fernstern.rules.starslayers.pilots.weapons import countermeasures, heavy_weapons
from fernstern.rules.starslayers.ships.ship import Mount


def flying(
    rules: Rulebook, state: FightState, pilot: Actor, targets: Sequence[Unit], *, leaving: bool
) -> Iterator[AnyAction]:
    unit = pilot.unit
    missiles = threats(state, unit) if state.missiles else []
    if missiles or unit.flight.obstacle:
        yield Steer(pilot.id, Manoeuvre.SHAKE_OFF)
    if missiles:
        yield from countermeasures(pilot, missiles)
    if leaving:
        if cover_pays(rules, state, pilot):
            yield Steer(pilot.id, Manoeuvre.HIDE)
        yield Steer(pilot.id, Manoeuvre.FLEE)
    yield from heavy_weapons(rules, state, pilot, targets)
    # Against an enemy who is getting away, the shields can wait.
    if targets and targets[0].fleeing and unit.temperament is Temperament.AGGRESSIVE and not leaving:
        yield Steer(pilot.id, Manoeuvre.PURSUE, targets[0].id)
    if unit.shields_down:
        yield RestartShields(pilot.id)
    check = unit.flight.check
    if targets and not leaving and (check is None or check.success):
        if not state.distance(unit, targets[0]) and ram_pays(rules, unit, targets[0]):
            yield Steer(pilot.id, Manoeuvre.RAM, targets[0].id)
        yield from _manoeuvres(state, pilot, targets)


def _manoeuvres(state: FightState, pilot: Actor, targets: Sequence[Unit]) -> Iterator[AnyAction]:
    unit, target = pilot.unit, targets[0]
    standing = role(state, unit, target)
    if standing is Role.DISTANT:
        yield Steer(pilot.id, Manoeuvre.APPROACH, target.id)
        return
    if standing is Role.HUNTED:
        yet_to_fire = Mount.BOW in target.ship.outfit.guns and Mount.BOW not in target.flight.fired
        if yet_to_fire and unit.temperament is Temperament.CAUTIOUS:
            yield Steer(pilot.id, Manoeuvre.SHAKE_OFF)
        if not yet_to_fire:
            yield Steer(pilot.id, Manoeuvre.FLIP)
        yield Steer(pilot.id, Manoeuvre.LOOP)
    elif standing is not Role.LEVEL:
        yield from _pressing_on(state, pilot, targets, standing)
    yield Steer(pilot.id, Manoeuvre.BARREL_ROLL)


def _pressing_on(
    state: FightState, pilot: Actor, targets: Sequence[Unit], standing: Role
) -> Iterator[AnyAction]:
    target, guns = targets[0], pilot.unit.ship.outfit.guns
    if standing is Role.UNOPPOSED:
        if sum(each.stationary and not state.distance(pilot.unit, each) for each in targets) > 1:
            yield Steer(pilot.id, Manoeuvre.STRAFE)
        yield Steer(pilot.id, Manoeuvre.LOCK_ON, target.id)
        return
    if Mount.LEFT in guns or Mount.RIGHT in guns:
        # A broadside costs the shot with the bow gun, and helps only gunners whose turn is yet to come.
        broadside = sum(
            actor.gun in (Mount.LEFT, Mount.RIGHT) and not turn_of(state, actor).acted
            for actor in aboard(pilot.unit)
        )
        if broadside == 1 and Mount.BOW not in guns:
            yield Steer(pilot.id, Manoeuvre.DRAW_LEVEL, target.id)
        if broadside > (Mount.BOW in guns):
            yield Steer(pilot.id, Manoeuvre.WIDE_ARC)
    yield Steer(pilot.id, Manoeuvre.STAY_ON, target.id)
