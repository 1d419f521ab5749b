"""An automatic crew."""

from collections.abc import Iterator

from fernstern.rules.d6.codes import chance_of
from fernstern.rules.d6.components import Component
from fernstern.rules.d6.degrees import degree, gun_degree
from fernstern.rules.d6.effects import Skill, skill_pool, too_high
from fernstern.rules.d6.flying import Evade, Fly, Jump
from fernstern.rules.d6.gunnery import Fire, bands_between, damage_pool, hit_pool, soak_pool
from fernstern.rules.d6.rerouting import Reroute
from fernstern.rules.d6.scene import D6Scene
from fernstern.rules.d6.ships import GUN_DEAD, D6Ship, ShipUnit, State
from fernstern.rules.fights.temperaments import Temperament
from fernstern.rules.skirmish.actions import Action

_HOPELESS = -2
"""Damage dice less soak dice, below which shooting is not worth staying for."""
_WORTH_A_DETOUR = 0.5


def wanted_actions(state: State, unit: ShipUnit) -> Iterator[Action[D6Ship, D6Scene]]:
    """The actions that the crew would like to take, the most wanted first, possible or not."""
    enemies = sorted(state.enemies(unit), key=lambda each: (bands_between(unit, each), each.sheet.hull_left))
    if not enemies:
        return
    ship = unit.sheet
    prey = [enemy for enemy in enemies if _can_hurt(ship, enemy.sheet)]
    shaken = unit.temperament is Temperament.CAUTIOUS and 3 * ship.hull_left <= ship.full_hull
    leaving = unit.temperament is Temperament.FLEEING or shaken or not prey
    if too_high(ship, state.scene):
        yield Reroute(unit=unit.id, source=Component.CEILING)
    for component in (Component.NAVIGATION, Component.ACCELERATION) if leaving else (Component.WEAPONS,):
        detour = Reroute(unit=unit.id, source=component)
        if degree(ship, component) >= 2 and (not prey or _likely(state, detour)):
            yield detour
    if not leaving and (gap := prey[0].cell.x - unit.cell.x):
        shortest = min(gun.reach for gun in ship.guns)
        if abs(gap) > shortest or unit.temperament is Temperament.AGGRESSIVE:
            yield Fly(unit=unit.id, outwards=gap > 0)
    for enemy in prey:
        yield from Fire.for_each_gun(unit, enemy)
    if leaving:
        if chance_of(skill_pool(ship, Skill.ASTROGATION).code, state.scene.jump_difficulty) >= 1 / 4:
            yield Jump(unit=unit.id)
        yield Fly(unit=unit.id, outwards=True, past=True)
        yield Jump(unit=unit.id)
    yield Evade(unit=unit.id)


def _likely(state: State, detour: Reroute) -> bool:
    if detour.hindrance(state):
        return False
    pool = skill_pool(state.unit(detour.unit).sheet, Skill.REPAIR)
    return chance_of(pool.code, state.scene.table.row(detour.source).difficulty) >= _WORTH_A_DETOUR


def _can_hurt(ship: D6Ship, target: D6Ship) -> bool:
    return any(
        gun_degree(ship, gun) < GUN_DEAD
        and hit_pool(ship, gun, target).dice >= 2
        and damage_pool(ship, gun, target).dice - soak_pool(ship, gun, target).dice >= _HOPELESS
        for gun in ship.guns
    )
