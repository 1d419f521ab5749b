"""Dropping out of psi space on a system's rim."""

from attrs import frozen

from fernstern.rules.dice.questions import Asker, Roll
from fernstern.rules.maps.entry_table import RimEntry, look_up
from fernstern.rules.maps.model import SystemMap
from fernstern.rules.messages import msg


@frozen
class Arrival:
    dice: tuple[int, int]
    entry: RimEntry


def roll_arrival(system: SystemMap, ask: Asker) -> Arrival:
    first, second = ask.roll(Roll("entry", msg("Entry hex in {system}", system=system.name), count=2))
    return Arrival((first, second), look_up(system.entries, first, second))
