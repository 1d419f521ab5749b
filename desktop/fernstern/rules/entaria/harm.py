"""Damage meets armour, for people, their weapons, and objects on the field."""

from typing import Any

from attrs import evolve

from fernstern.rules.entaria import morale, surprise
from fernstern.rules.entaria.site.squares import Context, Door, Fighter, Square
from fernstern.rules.entaria.site.terrain import thing_at
from fernstern.rules.entaria.things import BUILDS
from fernstern.rules.fights.board import Cell, square_name
from fernstern.rules.fights.events import Kind
from fernstern.rules.fights.state import Fate
from fernstern.rules.messages import Message, msg


def _sum(damage: int, armour: int, left: int) -> Message:
    return msg("{damage} rolled, less armour {armour}; {left} left", damage=damage, armour=armour, left=left)


def hurt(
    fight: Context, unit: Fighter, damage: int, armour: int, by: Fighter | None = None, detail: str = ""
) -> int:
    """Wounds a person, and returns the damage that got through the armour."""
    sheet = fight[unit].sheet
    loss = max(damage - armour, 0)
    unit = fight.change(unit, lost=min(sheet.lost + loss, sheet.life))
    text = msg("{name} is wounded", name=unit.name) if loss else msg("{name} is unhurt", name=unit.name)
    figures, lost = _sum(damage, armour, unit.sheet.life_left), sheet.life_left - unit.sheet.life_left
    fight.note(Kind.DAMAGE, text, unit, by=by, detail=detail, damage=loss, structure=lost, figures=figures)
    retire_if_beaten(fight, unit, by)
    surprise.rouse(fight, unit)
    return loss


def retire_if_beaten(fight: Context, unit: Fighter, by: Fighter | None = None) -> None:
    if unit.active and not unit.sheet.life_left:
        fight.retire(unit, Fate.DISABLED, by=by)
        morale.shake(fight, unit)


def change_weapon(fight: Context, unit: Fighter, index: int, **changes: Any) -> None:
    weapons = list(fight[unit].sheet.weapons)
    weapons[index] = evolve(weapons[index], **changes)
    fight.change(unit, weapons=tuple(weapons))


def hurt_weapon(fight: Context, unit: Fighter, index: int, damage: int, by: Fighter) -> None:
    weapon = fight[unit].sheet.weapons[index]
    build = BUILDS[weapon.frame]
    lost = min(weapon.lost + max(damage - build.armour, 0), build.points)
    change_weapon(fight, unit, index, lost=lost)
    fight.note(
        Kind.LOSS,
        msg("The weapon of {name} is hit", name=unit.name),
        unit,
        by=by,
        detail="weapon",
        outcome=msg("it holds") if lost < build.points else msg("it is destroyed"),
        figures=_sum(damage, build.armour, build.points - lost),
    )


def change_square(fight: Context, cell: Cell, **changes: Any) -> None:
    site = fight.state.scene
    fight.set(scene=site.with_square(evolve(site.at(cell), **changes)))


def hurt_thing(fight: Context, square: Square, damage: int, by: Fighter | None = None) -> int:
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
    text, where = msg("{what} is hit", what=thing_at(square)), square_name(square.cell)
    fight.note(Kind.DAMAGE, text, by=by, detail=where, damage=loss, outcome=outcome, figures=figures)
    return loss
