"""The automatic player."""

from collections.abc import Iterable
from typing import TypeAlias

from attrs import evolve

from fernstern.rules.entaria import rolls
from fernstern.rules.entaria.blazes import FIRE_DAMAGE
from fernstern.rules.entaria.choices import offers
from fernstern.rules.entaria.fighting import modifiers
from fernstern.rules.entaria.fighting.attacks import armour_against, ignites, why_unusable
from fernstern.rules.entaria.fire import Smother
from fernstern.rules.entaria.moves import GetUp, Walk, Withdraw
from fernstern.rules.entaria.people import Person, Posture
from fernstern.rules.entaria.site.ground import destinations, distance, in_sight, paths, to_edge, ways
from fernstern.rules.entaria.site.squares import Door, Fighter, Site, State
from fernstern.rules.entaria.surprise import off_guard
from fernstern.rules.entaria.weapons import Weapon
from fernstern.rules.fights.board import Cell
from fernstern.rules.fights.temperaments import Temperament
from fernstern.rules.skirmish.actions import Action

Plan: TypeAlias = Action[Person, Site] | None
_FAR = 999
_TARGETS_WEIGHED = 3
_SQUARES_WEIGHED = 4


def suggest(state: State, unit: Fighter) -> Plan:
    sheet = unit.sheet
    if off_guard(state.scene, sheet) or not state.enemies(unit):
        return None
    if sheet.posture is not Posture.STANDING:
        return _first(state, [GetUp(unit=unit.id)]) or _attack(state, unit)
    cautious = unit.temperament is Temperament.CAUTIOUS
    if unit.temperament is Temperament.FLEEING or (cautious and 3 * sheet.life_left <= sheet.life):
        return _flee(state, unit) or _attack(state, unit) or _break_door(state, unit)
    if sheet.blaze.alight and (smother := _first(state, [Smother(unit=unit.id, target=unit.id)])):
        return smother
    empty = (action for action in offers.reloads(state.scene, unit) if not sheet.weapons[action.weapon].shots)
    return (
        (None if sheet.walked else _advance(state, unit))
        or _attack(state, unit)
        or _first(state, empty)
        or _break_door(state, unit)
    )


def _first(state: State, actions: Iterable[Action[Person, Site]]) -> Plan:
    return next((action for action in actions if not action.hindrance(state)), None)


def _worth(state: State, unit: Fighter, weapon: Weapon, target: Fighter) -> float:
    """Roughly the share of the target's remaining life that an attack takes."""
    site = state.scene
    if distance(unit.cell, target.cell) > weapon.reach or not in_sight(site, unit.cell, target.cell):
        return 0
    ticked = modifiers.seen(state, unit, weapon, target)
    chance = rolls.chance(site, modifiers.attack_value(unit.sheet, weapon, ticked, site.haze))
    damage = 3.5 * site.damage_dice + weapon.damage + (FIRE_DAMAGE if ignites(site, weapon) else 0)
    damage *= 2 if modifiers.doubles(ticked) else 1
    through = max(damage - armour_against(site, target.sheet, weapon, ticked), 0.5)
    return chance * through / max(target.sheet.life_left, 1)


def _attack(state: State, unit: Fighter) -> Plan:
    rated = [
        (_worth(state, unit, unit.sheet.weapon(attack.weapon), target), attack)
        for target in state.enemies(unit)
        for attack in offers.attacks(state, unit, target)
        if not attack.hindrance(state)
    ]
    worth, best = max(rated, key=lambda pair: pair[0], default=(0, None))
    return best if worth else None


def _break_door(state: State, unit: Fighter) -> Plan:
    site = state.scene
    actions = (
        action
        for action in offers.attacks_on_objects(state, unit)
        if site.at(action.cell).door is Door.LOCKED
    )
    return _first(state, sorted(actions, key=lambda action: -unit.sheet.weapon(action.weapon).damage))


def _safe_cells(state: State, unit: Fighter) -> list[Cell]:
    """The squares in reach that do not burn. The unit's own comes first, and so wins a tie.

    It waits for flames that will go out, and is willing to cross those that will not.
    """
    site, cells = state.scene, [unit.cell, *destinations(state, unit)]
    if not site.flames:
        return cells
    passing, way = {cell for cell in site.flames if not site.at(cell).blaze.alight}, ways(state, unit)
    clear = [cell for cell in cells if cell not in site.flames]
    return [cell for cell in clear if passing.isdisjoint(way[cell])] or clear or cells


def _walk(unit: Fighter, cell: Cell) -> Plan:
    return None if cell == unit.cell else Walk(unit=unit.id, cell=cell)


def _towards(site: Site, goals: Iterable[Cell], unit: Fighter, cells: list[Cell]) -> Plan:
    """Heads for the nearest goal, by way of a locked door if there is no other."""
    size, goals = (site.columns, site.rows), list(goals)
    for solid in (site.impassable, site.walls):
        outwards = paths(unit.cell, _FAR, size, solid)
        if reachable := [goal for goal in goals if goal in outwards]:
            back = paths(min(reachable, key=lambda goal: len(outwards[goal])), _FAR, size, solid)
            return _walk(unit, min(cells, key=lambda cell: len(back[cell]) if cell in back else _FAR))
    return None


def _advance(state: State, unit: Fighter) -> Plan:
    """A walk to the square with the best attack. The cautious prefer cover, and keep out of reach."""
    site, sheet, cells = state.scene, unit.sheet, _safe_cells(state, unit)
    enemies = sorted(state.enemies(unit), key=lambda enemy: distance(unit.cell, enemy.cell))
    weapons = [
        sheet.weapon(index) for index in offers.arms(site, sheet) if not why_unusable(site, sheet, index)
    ]
    cautious = unit.temperament is Temperament.CAUTIOUS
    if cautious:
        cells.sort(key=lambda cell: site.at(cell).cover is None)
    best, most = unit.cell, 0.0
    for enemy in enemies[:_TARGETS_WEIGHED]:
        for weapon in weapons:
            for cell in _firing_places(site, weapon, enemy.cell, cells):
                worth = _worth(state, evolve(unit, cell=cell), weapon, enemy)
                if cautious:
                    worth *= (1.5 if site.at(cell).cover else 1) * (1 if weapon.ranged else 0.5)
                if worth > most:
                    best, most = cell, worth
    return _walk(unit, best) if most else _towards(site, (enemy.cell for enemy in enemies), unit, cells)


def _firing_places(site: Site, weapon: Weapon, target: Cell, cells: list[Cell]) -> list[Cell]:
    """A few squares at a good range from the target. Weighing every square would be slow."""

    def awkward(cell: Cell) -> bool:
        return weapon.ranged and not 1 < distance(cell, target) <= weapon.normal_range

    able = [cell for cell in cells if distance(cell, target) <= weapon.reach and in_sight(site, cell, target)]
    return sorted(able, key=lambda cell: distance(cell, target) if awkward(cell) else 0)[:_SQUARES_WEIGHED]


def _flee(state: State, unit: Fighter) -> Plan:
    site = state.scene
    if not to_edge(site, unit.cell):
        return Withdraw(unit=unit.id)
    taken = {other.cell for other in state.present}
    field = (Cell(x, y) for x in range(site.columns) for y in range(site.rows))
    exits = (cell for cell in field if not to_edge(site, cell) and cell not in taken)
    return _towards(site, exits, unit, _safe_cells(state, unit))
