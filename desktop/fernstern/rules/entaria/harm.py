"""Damage meets armour, for people, their weapons, and objects on the field."""

from typing import Any

from attrs import evolve

from fernstern.rules.entaria import morale
from fernstern.rules.entaria.site.squares import Door, Fighter, Square, Stage
from fernstern.rules.entaria.site.terrain import thing_at
from fernstern.rules.entaria.things import BUILDS
from fernstern.rules.fights.board import Cell
from fernstern.rules.fights.state import Fate
from fernstern.rules.messages import Message, msg


def _sum(damage: int, armour: int, left: int) -> Message:
    return msg(
        "{damage} damage against armour {armour}; {left} left", damage=damage, armour=armour, left=left
    )


def hurt(fight: Stage, unit: Fighter, damage: int, armour: int) -> int:
    """Wounds a person, and returns the damage that got through the armour."""
    sheet = fight[unit].sheet
    loss = max(damage - armour, 0)
    unit = fight.change(unit, lost=min(sheet.lost + loss, sheet.life))
    text = msg("{name} is wounded", name=unit.name) if loss else msg("{name} is unhurt", name=unit.name)
    fight.note(text, unit, damage=loss, figures=_sum(damage, armour, unit.sheet.life_left))
    fall_if_spent(fight, unit)
    return loss


def fall_if_spent(fight: Stage, unit: Fighter) -> None:
    if unit.active and not unit.sheet.life_left:
        fight.retire(unit, Fate.DISABLED)
        morale.shake(fight, unit)


def change_weapon(fight: Stage, unit: Fighter, index: int, **changes: Any) -> None:
    weapons = list(fight[unit].sheet.weapons)
    weapons[index] = evolve(weapons[index], **changes)
    fight.change(unit, weapons=tuple(weapons))


def hurt_weapon(fight: Stage, unit: Fighter, index: int, damage: int) -> None:
    weapon = fight[unit].sheet.weapons[index]
    build = BUILDS[weapon.frame]
    lost = min(weapon.lost + max(damage - build.armour, 0), build.points)
    change_weapon(fight, unit, index, lost=lost)
    fight.note(
        msg("The weapon of {name} is hit", name=unit.name),
        unit,
        outcome=msg("it holds") if lost < build.points else msg("it is destroyed"),
        figures=_sum(damage, build.armour, build.points - lost),
    )


def change_square(fight: Stage, cell: Cell, **changes: Any) -> None:
    site = fight.state.scene
    fight.set(scene=site.with_square(evolve(site.at(cell), **changes)))


def hurt_thing(fight: Stage, square: Square, damage: int) -> int:
    """Damages an object, and returns what got through. A door opens at a third of its points."""
    if square.thing is None:
        return 0
    build = BUILDS[square.thing]
    loss = max(damage - build.armour, 0)
    hit, outcome = evolve(square, lost=square.lost + loss), msg("it holds")
    if not hit.points_left:
        hit, outcome = Square(cell=square.cell, cover=square.cover), msg("it is destroyed")
    elif square.door in (Door.CLOSED, Door.LOCKED) and 3 * hit.points_left <= build.points:
        hit, outcome = evolve(hit, door=Door.OPEN), msg("it bursts open")
    fight.set(scene=fight.state.scene.with_square(hit))
    figures = _sum(damage, build.armour, hit.points_left)
    fight.note(msg("{what} is hit", what=thing_at(square)), outcome=outcome, figures=figures)
    return loss
