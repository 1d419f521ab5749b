"""An automatic crew."""

from collections.abc import Iterator

from attrs import evolve

from fernstern.rules.ew6.damage import armour_of, scaled, thresholds
from fernstern.rules.ew6.gunnery import Fire, Shot
from fernstern.rules.ew6.manoeuvres import BreakAway, ChangeBand, HoldSteady, manoeuvre_value
from fernstern.rules.ew6.scene import Ew6Scene
from fernstern.rules.ew6.sensors import Scan
from fernstern.rules.ew6.ships import Ew6Ship, ShipUnit, State, range_between
from fernstern.rules.ew6.systems import System
from fernstern.rules.fights.temperaments import Temperament
from fernstern.rules.skirmish.actions import Action

_GOOD_LUCK = 6


def wanted_actions(state: State, unit: ShipUnit) -> Iterator[Action[Ew6Ship, Ew6Scene]]:
    """The actions that the crew would like to take, the most wanted first, possible or not."""
    enemies = sorted(
        state.enemies(unit), key=lambda each: (range_between(unit, each), each.sheet.structure_left)
    )
    if not enemies:
        return
    ship = unit.sheet
    prey = [enemy for enemy in enemies if _can_hurt(ship, enemy.sheet, state.scene)]
    shaken = unit.temperament is Temperament.CAUTIOUS and 2 * ship.structure_left <= ship.structure
    leaving = unit.temperament is Temperament.FLEEING or shaken or not prey
    safe = not any(_can_hurt(enemy.sheet, evolve(ship, steady=True), state.scene) for enemy in enemies)
    yield HoldSteady(unit=unit.id, steady=safe and not leaving)
    if leaving:
        yield BreakAway(unit=unit.id)
        yield ChangeBand(unit=unit.id, outwards=True)
    elif gap := prey[0].cell.x - unit.cell.x:
        yield ChangeBand(unit=unit.id, outwards=gap > 0)
    for enemy in prey:
        yield from Fire.for_each_gun(unit, enemy)
        yield Scan(unit=unit.id, target=enemy.id)


def _can_hurt(ship: Ew6Ship, target: Ew6Ship, scene: Ew6Scene) -> bool:
    """Whether a lucky shot from close by would do at least light damage."""
    if System.WEAPONS in ship.out:
        return False
    enough = armour_of(target, scene) + thresholds(target, scene)[0]
    for gun in ship.guns:
        shot = Shot(ship, gun, target, 0, scene, sitting=not target.evading)
        theirs = manoeuvre_value(target, scene).total
        value = shot.value(manoeuvre_value(ship, scene).total, theirs).total
        margin = value + _GOOD_LUCK - shot.needed(theirs)
        if margin >= 0 and scaled(gun.damage + margin, gun.category - target.hull_category) >= enough:
            return True
    return False
