"""Changes to the sides and units of an encounter that are the same under all rules."""

from typing import TypeVar

from fernstern.rules.fights.state import AnyEncounter, AnyUnit, Side, changed

EncounterT = TypeVar("EncounterT", bound=AnyEncounter)


def with_side(encounter: EncounterT, side: Side) -> EncounterT:
    """In place of the one with its id, or else at the end."""
    sides = {each.id: each for each in encounter.sides} | {side.id: side}
    return changed(encounter, sides=tuple(sides.values()))


def without_side(encounter: EncounterT, id_: str) -> EncounterT:
    """Its units go with it."""
    sides = tuple(side for side in encounter.sides if side.id != id_)
    return changed(encounter, sides=sides, units=tuple(unit for unit in encounter.units if unit.side != id_))


def with_unit(encounter: EncounterT, unit: AnyUnit) -> EncounterT:
    """In place of the one with its id, or else at the end."""
    units = {each.id: each for each in encounter.units} | {unit.id: unit}
    return changed(encounter, units=tuple(units.values()))


def without_unit(encounter: EncounterT, id_: str) -> EncounterT:
    return changed(encounter, units=tuple(unit for unit in encounter.units if unit.id != id_))


def has_spare_side(encounter: AnyEncounter) -> bool:
    return len(encounter.sides) > 2
