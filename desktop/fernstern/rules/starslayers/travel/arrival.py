"""Dropping out of psi space on a system's rim."""

from attrs import frozen

from fernstern.rules.entry_table import Entry, look_up
from fernstern.rules.maps import SystemMap
from fernstern.rules.messages import msg
from fernstern.rules.questions import Asker, Roll


@frozen
class Arrival:
    dice: tuple[int, int]
    entry: Entry


def roll_arrival(system: SystemMap, ask: Asker) -> Arrival:
    first, second = ask.roll(Roll("entry", msg("Entry hex in {system}", system=system.name), count=2))
    return Arrival((first, second), look_up(system.entries, first, second))
