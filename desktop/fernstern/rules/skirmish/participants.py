"""Who takes part and where they stand: newcomers, hidden units, and what makes an encounter sound."""

from collections.abc import Iterator, Sequence
from itertools import count

from attrs import evolve

from fernstern.rules.common.forms import check_form
from fernstern.rules.common.names import LONGEST_NAME, free_name
from fernstern.rules.fights.board import Cell, Field
from fernstern.rules.fights.events import AMBUSH, Kind
from fernstern.rules.fights.secrecy import hidden_forerunner
from fernstern.rules.messages import BadInput, Refusal, msg
from fernstern.rules.skirmish.context import SkirmishContext
from fernstern.rules.skirmish.mechanics import Mechanics
from fernstern.rules.skirmish.state import MOST_UNITS, C, S, SkirmishEncounter, SkirmishState, Unit


def _far_corner(mechanics: Mechanics[S, C], scene: C) -> Cell:
    ground = mechanics.ground(scene)
    if isinstance(ground, Field):
        return Cell(ground.columns - 1, ground.rows - 1, max(len(ground.levels) - 1, 0))
    return Cell(len(ground) - 1, 0)


def _within(cell: Cell, corner: Cell) -> Cell:
    return Cell(*(min(max(part, 0), most) for part, most in zip(cell, corner, strict=True)))


def require_form(form: object, kind: type) -> None:
    if type(form) is not kind:
        raise Refusal(msg("That belongs to another rule system."))
    try:
        check_form(form)
    except BadInput as problem:
        raise Refusal(problem.message) from None


def on_ground(mechanics: Mechanics[S, C], scene: C, units: Sequence[Unit[S]]) -> tuple[Unit[S], ...]:
    """Pulls in those whom a smaller field has left outside."""
    require_form(scene, mechanics.scene_type)
    corner = _far_corner(mechanics, scene)
    return tuple(evolve(unit, cell=_within(unit.cell, corner)) for unit in units)


def require_sound(mechanics: Mechanics[S, C], fight: SkirmishEncounter[S, C] | SkirmishState[S, C]) -> None:
    require_form(fight.scene, mechanics.scene_type)
    sides, corner = {side.id for side in fight.sides}, _far_corner(mechanics, fight.scene)
    if len(sides) < max(len(fight.sides), 2):
        raise Refusal(msg("An encounter needs two different sides or more."))
    if len(fight.units) > MOST_UNITS:
        raise Refusal(msg("No more than {most} can take part under these rules.", most=MOST_UNITS))
    if len({unit.id for unit in fight.units}) < len(fight.units):
        raise Refusal(msg("Everyone in a fight needs an id of their own."))
    members = [unit.member for unit in fight.units if unit.member]
    if len(set(members)) < len(members):
        raise Refusal(msg("Nobody on the roster can be in a fight twice."))
    for unit in fight.units:
        require_form(unit.sheet, mechanics.sheet_type)
        if not unit.name.strip() or len(unit.name) > LONGEST_NAME:
            raise Refusal(msg("A name needs 1 to {most} characters.", most=LONGEST_NAME))
        if unit.side not in sides:
            raise Refusal(msg("That side is not in this fight."))
        if _within(unit.cell, corner) != unit.cell:
            raise Refusal(msg("{name} would be off the board.", name=unit.name))


def _starting_cells(field: Field, place: int) -> Iterator[Cell]:
    """The first side comes from the left, the second from the right, and any other from the middle."""
    home = (1, field.columns - 2, field.columns // 2)[min(place, 2)]
    columns = sorted(range(field.columns), key=lambda x: abs(x - home))
    rows = sorted(range(field.rows), key=lambda y: (abs(y - field.rows // 2) % 2, abs(y - field.rows // 2)))
    return (Cell(x, y, len(field.levels) // 2) for x in columns for y in rows)


def newcomer(
    mechanics: Mechanics[S, C],
    fight: SkirmishEncounter[S, C] | SkirmishState[S, C],
    name: str,
    side: str,
    sheet: S,
) -> Unit[S]:
    """With a name, an id and a place that are free."""
    ground, place = mechanics.ground(fight.scene), [each.id for each in fight.sides].index(side)
    if isinstance(ground, Field):
        cells = [unit.cell for unit in fight.units] + [patch.cell for patch in ground.patches]
        taken = {cell[:2] for cell in cells}
        cell = next((cell for cell in _starting_cells(ground, place) if cell[:2] not in taken), Cell(0, 0))
    else:
        cell = Cell(min(place, 1, len(ground) - 1), 0)
    ids = {unit.id for unit in fight.units}
    return Unit(
        id=next(str(number) for number in count(1) if str(number) not in ids),
        name=free_name(name, [unit.name for unit in fight.units]),
        side=side,
        sheet=mechanics.enlisted(sheet, cell, fight.scene),
        cell=cell,
    )


def take_lowest_number(fight: SkirmishContext[S, C], unit: Unit[S]) -> None:
    unit = fight[unit]
    if lowest := hidden_forerunner(unit, fight.state.units):
        fight.change_unit(unit, name=lowest.name)
        fight.change_unit(lowest, name=unit.name)


def unveil(fight: SkirmishContext[S, C], unit: Unit[S]) -> None:
    fight.change_unit(unit, hidden=False)
    take_lowest_number(fight, unit)
    text = msg("{ship} appears", ship=fight[unit].name)
    fight.note(Kind.APPEAR, text, unit, detail=AMBUSH if unit.hidden else "")
