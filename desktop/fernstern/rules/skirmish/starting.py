"""Where units start. A band holds any number, and a square of a field only one on each level."""

from itertools import product

from attrs import evolve

from fernstern.rules.fights.board import Cell, Field
from fernstern.rules.fights.lineup import with_unit
from fernstern.rules.messages import Refusal, msg
from fernstern.rules.skirmish.mechanics import Mechanics
from fernstern.rules.skirmish.participants import newcomer, on_ground
from fernstern.rules.skirmish.state import C, S, SkirmishEncounter, Unit


def twin_of(mechanics: Mechanics[S, C], encounter: SkirmishEncounter[S, C], unit: Unit[S]) -> Unit[S]:
    """A copy with a name and an id of its own: in the same band, or on a free square of the same level."""
    fresh = newcomer(mechanics, encounter, unit.name, unit.side, unit.sheet)
    on_a_field = isinstance(mechanics.ground(encounter.scene), Field)
    cell = fresh.cell._replace(level=unit.cell.level) if on_a_field else unit.cell
    return evolve(unit, id=fresh.id, name=fresh.name, cell=cell, member="")


def with_unit_in(
    mechanics: Mechanics[S, C], encounter: SkirmishEncounter[S, C], unit: Unit[S], cell: Cell
) -> SkirmishEncounter[S, C]:
    if isinstance(mechanics.ground(encounter.scene), Field):
        for other in encounter.units:
            if other.cell == cell and other.id != unit.id:
                raise Refusal(msg("{name} starts there already.", name=other.name))
    return with_unit(encounter, evolve(unit, cell=cell))


def with_scene(
    mechanics: Mechanics[S, C], encounter: SkirmishEncounter[S, C], scene: C
) -> SkirmishEncounter[S, C]:
    """Those whom a smaller field leaves outside come in, each to a square of their own."""
    units = on_ground(mechanics, scene, encounter.units)
    return spread_out(mechanics, evolve(encounter, scene=scene, units=units))


def spread_out(mechanics: Mechanics[S, C], encounter: SkirmishEncounter[S, C]) -> SkirmishEncounter[S, C]:
    """Of those who share a square the first stays. The others take the nearest free ones on their level."""
    field = mechanics.ground(encounter.scene)
    if not isinstance(field, Field):
        return encounter
    taken = {unit.cell for unit in encounter.units} | {patch.cell for patch in field.patches}
    settled: set[Cell] = set()
    for unit in encounter.units:
        if unit.cell in settled:
            cell = _nearest_free(field, unit.cell, taken)
            taken.add(cell)
            encounter = with_unit(encounter, evolve(unit, cell=cell))
        settled.add(unit.cell)
    return encounter


def _nearest_free(field: Field, cell: Cell, taken: set[Cell]) -> Cell:
    """The cell itself on a level that is full."""
    level = (Cell(x, y, cell.level) for x, y in product(range(field.columns), range(field.rows)))
    free = (each for each in level if each not in taken)
    return min(free, key=lambda each: (each.x - cell.x) ** 2 + (each.y - cell.y) ** 2, default=cell)
