"""A ship's sheet."""

from typing import TypeAlias

from attrs import frozen

from fernstern.rules.common.forms import (
    IN_PLAY,
    STAND_IN,
    WEAR,
    Note,
    choice,
    derived,
    number,
    part,
    rows,
    switch,
    text,
    ticks,
)
from fernstern.rules.ew6.scene import LONG_RANGE, Ew6Scene
from fernstern.rules.ew6.systems import CENTRAL, NAMES, System
from fernstern.rules.messages import Message, msg
from fernstern.rules.skirmish.context import SkirmishContext
from fernstern.rules.skirmish.state import Sheet, SkirmishState, Unit
from fernstern.rules.stored import stored

MOST_DENTS = 9
MOST_INJURY = 999
MOST_PENALTIES = 3

_WEAPON_CATEGORIES = Note(msg("A rifle has 4, a small ship's gun 5, a large one's 6, a fortress's 7."))
_HULL_CATEGORIES = Note(msg("A fighter has 5, a larger ship 6, a capital ship 7."))
_HIGHER_IS_SLOWER = Note(msg("The higher, the more sluggish. We number them like the hulls."), stand_in=True)


@stored("1w6.Gun")
@frozen
class Gun:
    name: str = text(msg("Name"))
    damage: int = number(msg("Weapon damage"), 8, 0, 99, STAND_IN)
    category: int = number(msg("Weapon category"), 5, 1, 9, _WEAPON_CATEGORIES)
    speed: int = derived(msg("Speed category"), msg("as ship"), 9, Note(msg("At 0 it is the ship's.")))
    fixed: bool = switch(msg("Rigidly mounted"), True, Note(msg("The pilot's manoeuvre roll is its attack.")))
    gunner: int = number(msg("Gunner's skill"), 12, 0, 40)
    fired: bool = switch(msg("Has fired this round"), note=IN_PLAY)


@stored("1w6.Person")
@frozen
class Person:
    name: str = text(msg("Name"))
    attribute: int = number(msg("Attribute against injury"), 12, 0, 40)
    post: System = choice(msg("Is near"), System.ELECTRONICS, NAMES)
    exposure: int = number(
        msg("Added to the target number of 15"),
        0,
        -15,
        15,
        Note(msg("Above 0 if unprepared or in a dangerous spot, below 0 in a cushioned seat.")),
    )
    injury: int = number(msg("Damage taken"), 0, 0, MOST_INJURY, WEAR)


@stored("1w6.Dents")
@frozen
class Dents:
    """How often each central system has taken light damage."""

    weapons: int = number(NAMES[System.WEAPONS], 0, 0, MOST_DENTS)
    life_support: int = number(NAMES[System.LIFE_SUPPORT], 0, 0, MOST_DENTS)
    drive: int = number(NAMES[System.DRIVE], 0, 0, MOST_DENTS)
    electronics: int = number(NAMES[System.ELECTRONICS], 0, 0, MOST_DENTS)
    hull: int = number(NAMES[System.HULL], 0, 0, MOST_DENTS)


_UNDENTED = Dents()


@stored("1w6.Ew6Ship")
@frozen
class Ew6Ship(Sheet):
    pilot: int = number(msg("Pilot's skill"), 12, 0, 40)
    manoeuvre: int = number(msg("Manoeuvre value"), 12, 0, 40)
    manoeuvre_category: int = number(msg("Manoeuvre category"), 5, 1, 9, _HIGHER_IS_SLOWER)
    operator: int = number(
        msg("Skill at the sensors"), 12, 0, 40, Note(msg("The pilot's or the computer's."))
    )
    sensors: int = number(msg("Sensor value"), 12, 0, 40)
    hull: int = number(msg("Hull value"), 12, 1, 99)
    hull_category: int = number(msg("Hull category"), 5, 1, 9, _HULL_CATEGORIES)
    armour: int = number(msg("Armour"), 4, 0, 99)
    armour_category: int = derived(
        msg("Armour category"), lambda ship: ship.hull_category, 9, Note(msg("At 0 it is the hull's."))
    )
    structure: int = number(
        msg("Structure"), 6, 1, 99, Note(msg("Each light damage takes 1. At 0 the ship is a wreck."), True)
    )
    guns: tuple[Gun, ...] = rows(msg("Weapons"), Gun, 0, 12)
    crew: tuple[Person, ...] = rows(msg("Crew"), Person, 0, 12)
    lost: int = number(msg("Structure lost"), 0, 0, 99, WEAR)
    dents: Dents = part(msg("Light damage"), _UNDENTED, WEAR)
    out: frozenset[System] = ticks(msg("Systems that are out"), NAMES, note=WEAR)
    steady: bool = switch(msg("Has given up evasion"), note=IN_PLAY)
    contact: int = number(msg("Sensor contact, in bands"), 0, 0, LONG_RANGE, IN_PLAY)
    scanned: bool = switch(msg("Has used its sensors this round"), note=IN_PLAY)
    moved: bool = switch(msg("Has changed band this round"), note=IN_PLAY)
    manoeuvred: bool = switch(msg("Has made this round's manoeuvre roll"), note=IN_PLAY)
    result: int = number(msg("Result of the manoeuvre roll"), 0, -999, 999, IN_PLAY)

    @property
    def structure_left(self) -> int:
        return max(self.structure - self.lost, 0)

    @property
    def adrift(self) -> bool:
        return System.DRIVE in self.out

    @property
    def evading(self) -> bool:
        return not self.steady and not self.adrift

    def harm(self, system: System) -> int:
        """How often it has taken light damage. For a minor system, that is once if it is out."""
        dents: int = getattr(self.dents, system.value) if system in CENTRAL else int(system in self.out)
        return dents

    def penalties(self, system: System) -> int:
        """How many it brings. A destroyed central system brings the most, so it is never the better one."""
        destroyed = system in CENTRAL and system in self.out
        return MOST_PENALTIES if destroyed else min(self.harm(system), MOST_PENALTIES)


def name_of(item: Gun | Person, index: int) -> Message:
    if item.name.strip():
        return msg("{name}", name=item.name)
    if isinstance(item, Gun):
        return msg("Weapon {number}", number=index + 1)
    return msg("Crew member {number}", number=index + 1)


ShipUnit: TypeAlias = Unit[Ew6Ship]
State: TypeAlias = SkirmishState[Ew6Ship, Ew6Scene]
Context: TypeAlias = SkirmishContext[Ew6Ship, Ew6Scene]


def range_between(one: ShipUnit, other: ShipUnit) -> int:
    return abs(one.cell.x - other.cell.x)
