"""The component table and the base rules, both of which the text leans on and lacks."""

from enum import Enum
from typing import Self

from attrs import evolve, frozen

from fernstern.rules.common.forms import STAND_IN, Note, choice, number, part
from fernstern.rules.d6.components import CEILING_NAMES, NAMES, Ceiling, Component
from fernstern.rules.messages import msg
from fernstern.rules.skirmish.state import Scene
from fernstern.rules.stored import stored

LAST_BAND = 3


@stored("d6.WildDie")
class WildDie(Enum):
    NONE = "none"
    CANCELS = "cancels"
    COMPLICATES = "complicates"


_WILD_NAMES = {
    WildDie.NONE: msg("no wild die"),
    WildDie.CANCELS: msg("a 1 cancels the highest die"),
    WildDie.COMPLICATES: msg("a 1 brings a complication"),
}


@stored("d6.Row")
@frozen
class Row:
    penetration: int = number(msg("Damage needed beyond Integrity"), 0, 0, 99, STAND_IN)
    aim: int = number(msg("Added difficulty of an aimed shot"), 0, 0, 99, STAND_IN)
    cost: int = number(msg("Cost of a repair"), 0, 0, 1_000_000, STAND_IN)
    difficulty: int = number(msg("Difficulty of a repair"), 0, 0, 99, STAND_IN)


_BLANK_ROW = Row()


@stored("d6.Table")
@frozen
class Table:
    ceiling: Row = part(NAMES[Component.CEILING], _BLANK_ROW)
    shields: Row = part(NAMES[Component.SHIELDS], _BLANK_ROW)
    acceleration: Row = part(NAMES[Component.ACCELERATION], _BLANK_ROW)
    hull: Row = part(NAMES[Component.HULL], _BLANK_ROW)
    handling: Row = part(NAMES[Component.HANDLING], _BLANK_ROW)
    weapons: Row = part(NAMES[Component.WEAPONS], _BLANK_ROW)
    sensors: Row = part(NAMES[Component.SENSORS], _BLANK_ROW)
    life_support: Row = part(NAMES[Component.LIFE_SUPPORT], _BLANK_ROW)
    equipment: Row = part(NAMES[Component.EQUIPMENT], _BLANK_ROW)
    navigation: Row = part(NAMES[Component.NAVIGATION], _BLANK_ROW)
    fuel: Row = part(NAMES[Component.FUEL], _BLANK_ROW)

    def row(self, component: Component) -> Row:
        row: Row = getattr(self, component.value)
        return row


_BLANK_TABLE = Table()


@stored("d6.D6Scene")
@frozen
class D6Scene(Scene):
    wild_die: WildDie = choice(
        msg("Wild die"),
        WildDie.NONE,
        _WILD_NAMES,
        Note(msg("The first die of each roll. On a 6 it is rolled again and added.")),
    )
    height: Ceiling = choice(
        msg("Flight ceiling that the fight needs"),
        Ceiling.SPACE,
        {each: name for each, name in CEILING_NAMES.items() if each is not Ceiling.GROUNDED},
        Note(msg("A ship whose damaged ceiling falls short of it can neither fly nor evade."), staging=True),
    )
    jump_units: int = number(msg("Units of fuel for a jump"), 6, 0, 99, STAND_IN)
    difficulty: int = number(msg("Difficulty of a shot within one band"), 10, 0, 99, STAND_IN)
    per_band: int = number(msg("Added difficulty for each band between"), 5, 0, 99, STAND_IN)
    band_width: int = number(msg("Speed it takes to cross a band"), 4, 1, 99, STAND_IN)
    jump_difficulty: int = number(msg("Difficulty of a jump"), 20, 0, 99, STAND_IN)
    fuel_price: int = number(msg("Price of a unit of jump fuel"), 50, 0, 99_999, STAND_IN)
    table: Table = part(msg("Component table"), _BLANK_TABLE, STAND_IN)
    stop_at_enemies: bool = False

    def corrected(self) -> Self:
        return evolve(self, stop_at_enemies=True)
