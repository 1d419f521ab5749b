"""What a damaged ship does to those aboard."""

from attrs import evolve

from fernstern.rules.ew6.die import hampered, record, throw
from fernstern.rules.ew6.ships import MOST_INJURY, Craft, Stage, name_of
from fernstern.rules.ew6.systems import System
from fernstern.rules.messages import msg
from fernstern.rules.terms import Value

HARD = 15


def shake_crew(arena: Stage, unit: Craft, area: System | None) -> None:
    """Heavy damage endangers everyone, light damage only those in its `area`."""
    ship = arena[unit].sheet
    crew = list(ship.crew)
    for index, person in enumerate(ship.crew):
        if area not in (None, person.post):
            continue
        name, needed = name_of(person, index), HARD + person.exposure
        value = Value().plus(person.attribute, msg("Attribute against injury"))
        value = hampered(value, ship, arena.state.scene, System.LIFE_SUPPORT, System.GRAVITY)
        thrown = throw(arena, unit, msg("{person} rolls against injury", person=name), value, needed)
        short = max(needed - thrown.total, 0)
        crew[index] = evolve(person, injury=min(person.injury + short, MOST_INJURY))
        arena.change(unit, crew=tuple(crew))
        # Who is aboard is among a ship's secrets, so the name goes with the figures.
        figures = msg(
            "{person}: {roll}; damage {damage}", person=name, roll=thrown.against(needed), damage=short
        )
        text = msg("Someone aboard {name} rolls against injury", name=unit.name)
        record(arena, text, thrown.faces, figures, unit, success=not short)
