"""What a damaged ship does to those aboard."""

from attrs import evolve

from fernstern.rules.dice.terms import Value
from fernstern.rules.ew6.die import hampered, log_roll, throw
from fernstern.rules.ew6.scene import Ew6Scene
from fernstern.rules.ew6.ships import MOST_INJURY, Context, Ew6Ship, Person, ShipUnit, name_of
from fernstern.rules.ew6.systems import System
from fernstern.rules.fights.events import Kind
from fernstern.rules.messages import msg

HARD = 15


def hardiness(person: Person, ship: Ew6Ship, scene: Ew6Scene) -> Value:
    value = Value().plus(person.attribute, msg("Attribute against injury"))
    return hampered(value, ship, scene, System.LIFE_SUPPORT, System.GRAVITY)


def shake_crew(fight: Context, unit: ShipUnit, area: System | None) -> None:
    """Rolls against injury for those in the `area` that was hit, or without one for everyone."""
    ship = fight[unit].sheet
    crew = list(ship.crew)
    for index, person in enumerate(ship.crew):
        if area not in (None, person.post):
            continue
        name, needed = name_of(person, index), HARD + person.exposure
        value = hardiness(person, ship, fight.state.scene)
        thrown = throw(fight, unit, msg("{person} rolls against injury", person=name), value, needed)
        short = max(needed - thrown.total, 0)
        crew[index] = evolve(person, injury=min(person.injury + short, MOST_INJURY))
        fight.change(unit, crew=tuple(crew))
        # Who is aboard is among a ship's secrets, so the name goes with the figures.
        figures = msg(
            "{person}: {roll}; damage {damage}", person=name, roll=thrown.against(needed), damage=short
        )
        text = msg("Someone aboard {name} rolls against injury", name=unit.name)
        log_roll(fight, Kind.CHECK, text, thrown.faces, figures, unit, success=not short)
