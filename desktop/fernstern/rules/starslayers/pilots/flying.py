"""What a pilot does with the turn's action. Each function yields its ideas, the best first."""

from collections.abc import Iterator, Sequence

from fernstern.rules.starslayers.combat.actors import Actor, aboard, turn_of
from fernstern.rules.starslayers.combat.duties import RestartShields
from fernstern.rules.starslayers.combat.manoeuvres import Steer
from fernstern.rules.starslayers.combat.orders import Deed
from fernstern.rules.starslayers.combat.roles import Role, role
from fernstern.rules.starslayers.combat.state import Battle, Craft, Manoeuvre
from fernstern.rules.starslayers.pilots.judgement import threats
from fernstern.rules.starslayers.pilots.weapons import countermeasures, heavy_weapons
from fernstern.rules.starslayers.ships import Mount
from fernstern.rules.temperaments import Temperament


def flying(battle: Battle, pilot: Actor, targets: Sequence[Craft], *, leaving: bool) -> Iterator[Deed]:
    craft = pilot.craft
    missiles = threats(battle, craft) if battle.missiles else []
    if missiles or craft.flight.obstacle:
        yield Steer(pilot.id, Manoeuvre.SHAKE_OFF)
    if missiles:
        yield from countermeasures(pilot, missiles)
    if leaving:
        yield Steer(pilot.id, Manoeuvre.FLEE)
    yield from heavy_weapons(battle, pilot, targets)
    # Against an enemy who is getting away, the shields can wait.
    if targets and targets[0].fleeing and craft.temperament is Temperament.AGGRESSIVE and not leaving:
        yield Steer(pilot.id, Manoeuvre.PURSUE, targets[0].id)
    if craft.shields_down:
        yield RestartShields(pilot.id)
    check = craft.flight.check
    if targets and not leaving and (check is None or check.success):
        yield from _manoeuvres(battle, pilot, targets)


def _manoeuvres(battle: Battle, pilot: Actor, targets: Sequence[Craft]) -> Iterator[Deed]:
    craft, target = pilot.craft, targets[0]
    standing = role(battle, craft, target)
    if standing is Role.DISTANT:
        yield Steer(pilot.id, Manoeuvre.APPROACH, target.id)
        return
    if standing is Role.HUNTED:
        yet_to_fire = Mount.BOW in target.ship.outfit.guns and Mount.BOW not in target.flight.fired
        if yet_to_fire and craft.temperament is Temperament.CAUTIOUS:
            yield Steer(pilot.id, Manoeuvre.SHAKE_OFF)
        if not yet_to_fire:
            yield Steer(pilot.id, Manoeuvre.FLIP)
        yield Steer(pilot.id, Manoeuvre.LOOP)
    elif standing is not Role.LEVEL:
        yield from _pressing_on(battle, pilot, targets, standing)
    yield Steer(pilot.id, Manoeuvre.BARREL_ROLL)


def _pressing_on(battle: Battle, pilot: Actor, targets: Sequence[Craft], standing: Role) -> Iterator[Deed]:
    target, guns = targets[0], pilot.craft.ship.outfit.guns
    if standing is Role.UNOPPOSED:
        if sum(each.stationary and not battle.distance(pilot.craft, each) for each in targets) > 1:
            yield Steer(pilot.id, Manoeuvre.STRAFE)
        yield Steer(pilot.id, Manoeuvre.LOCK_ON, target.id)
        return
    if Mount.LEFT in guns or Mount.RIGHT in guns:
        # A broadside costs the shot with the bow gun, and helps only gunners whose turn is yet to come.
        broadside = sum(
            actor.gun in (Mount.LEFT, Mount.RIGHT) and not turn_of(battle, actor).acted
            for actor in aboard(pilot.craft)
        )
        if broadside == 1 and Mount.BOW not in guns:
            yield Steer(pilot.id, Manoeuvre.DRAW_LEVEL, target.id)
        if broadside > (Mount.BOW in guns):
            yield Steer(pilot.id, Manoeuvre.WIDE_ARC)
    yield Steer(pilot.id, Manoeuvre.STAY_ON, target.id)
