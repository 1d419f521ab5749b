"""The changes that the editor makes to a lineup."""

from typing import Any

from attrs import evolve

from fernstern.models.encounters import further_side
from fernstern.rules.board import Cell, Field
from fernstern.rules.fights import Side
from fernstern.rules.messages import Refusal, msg
from fernstern.rules.skirmish.orders import AnyMechanics
from fernstern.rules.skirmish.roster import newcomer, on_ground
from fernstern.rules.skirmish.state import AnyLineup, Scene, Unit


def with_side(lineup: AnyLineup, side: Side) -> AnyLineup:
    return evolve(lineup, sides=tuple(side if each.id == side.id else each for each in lineup.sides))


def with_further_side(lineup: AnyLineup) -> AnyLineup:
    return evolve(lineup, sides=(*lineup.sides, further_side(lineup.sides)))


def without_side(lineup: AnyLineup, id_: str) -> AnyLineup:
    """Its units go with it."""
    sides = tuple(side for side in lineup.sides if side.id != id_)
    return evolve(lineup, sides=sides, units=tuple(unit for unit in lineup.units if unit.side != id_))


def with_unit(lineup: AnyLineup, unit: Unit[Any]) -> AnyLineup:
    """In place of the one with its id, or else at the end."""
    return evolve(lineup, units=tuple(({each.id: each for each in lineup.units} | {unit.id: unit}).values()))


def without_unit(lineup: AnyLineup, id_: str) -> AnyLineup:
    return evolve(lineup, units=tuple(unit for unit in lineup.units if unit.id != id_))


def twin_of(mechanics: AnyMechanics, lineup: AnyLineup, unit: Unit[Any]) -> Unit[Any]:
    fresh = newcomer(mechanics, lineup, unit.name, unit.side, unit.sheet)
    on_a_field = isinstance(mechanics.ground(lineup.scene), Field)
    cell = fresh.cell._replace(level=unit.cell.level) if on_a_field else unit.cell
    return evolve(unit, id=fresh.id, name=fresh.name, cell=cell)


def with_unit_in(mechanics: AnyMechanics, lineup: AnyLineup, unit: Unit[Any], cell: Cell) -> AnyLineup:
    """A band holds any number, and a square of a field only one on each level."""
    if isinstance(mechanics.ground(lineup.scene), Field):
        for other in lineup.units:
            if other.cell == cell and other.id != unit.id:
                raise Refusal(msg("{name} starts there already.", name=other.name))
    return with_unit(lineup, evolve(unit, cell=cell))


def with_scene(mechanics: AnyMechanics, lineup: AnyLineup, scene: Scene) -> AnyLineup:
    return evolve(lineup, scene=scene, units=on_ground(mechanics, scene, lineup.units))
