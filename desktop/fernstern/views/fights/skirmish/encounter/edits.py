"""The changes that the editor makes to an encounter."""

from typing import Any

from attrs import evolve

from fernstern.models.fights.encounters import further_side
from fernstern.rules.fights.board import Cell, Field
from fernstern.rules.fights.state import Side
from fernstern.rules.messages import Refusal, msg
from fernstern.rules.skirmish.orders import AnyMechanics
from fernstern.rules.skirmish.roster import newcomer, on_ground
from fernstern.rules.skirmish.state import AnySkirmishEncounter, Scene, Unit


def with_side(encounter: AnySkirmishEncounter, side: Side) -> AnySkirmishEncounter:
    return evolve(encounter, sides=tuple(side if each.id == side.id else each for each in encounter.sides))


def with_further_side(encounter: AnySkirmishEncounter) -> AnySkirmishEncounter:
    return evolve(encounter, sides=(*encounter.sides, further_side(encounter.sides)))


def without_side(encounter: AnySkirmishEncounter, id_: str) -> AnySkirmishEncounter:
    """Its units go with it."""
    sides = tuple(side for side in encounter.sides if side.id != id_)
    return evolve(encounter, sides=sides, units=tuple(unit for unit in encounter.units if unit.side != id_))


def with_unit(encounter: AnySkirmishEncounter, unit: Unit[Any]) -> AnySkirmishEncounter:
    """In place of the one with its id, or else at the end."""
    return evolve(
        encounter, units=tuple(({each.id: each for each in encounter.units} | {unit.id: unit}).values())
    )


def without_unit(encounter: AnySkirmishEncounter, id_: str) -> AnySkirmishEncounter:
    return evolve(encounter, units=tuple(unit for unit in encounter.units if unit.id != id_))


def twin_of(mechanics: AnyMechanics, encounter: AnySkirmishEncounter, unit: Unit[Any]) -> Unit[Any]:
    fresh = newcomer(mechanics, encounter, unit.name, unit.side, unit.sheet)
    on_a_field = isinstance(mechanics.ground(encounter.scene), Field)
    cell = fresh.cell._replace(level=unit.cell.level) if on_a_field else unit.cell
    return evolve(unit, id=fresh.id, name=fresh.name, cell=cell)


def with_unit_in(
    mechanics: AnyMechanics, encounter: AnySkirmishEncounter, unit: Unit[Any], cell: Cell
) -> AnySkirmishEncounter:
    """A band holds any number, and a square of a field only one on each level."""
    if isinstance(mechanics.ground(encounter.scene), Field):
        for other in encounter.units:
            if other.cell == cell and other.id != unit.id:
                raise Refusal(msg("{name} starts there already.", name=other.name))
    return with_unit(encounter, evolve(unit, cell=cell))


def with_scene(
    mechanics: AnyMechanics, encounter: AnySkirmishEncounter, scene: Scene
) -> AnySkirmishEncounter:
    return evolve(encounter, scene=scene, units=on_ground(mechanics, scene, encounter.units))
