"""Editing a system's rim and its entry table."""

from attrs import evolve, frozen

from fernstern.campaign.commands.maps.edits.finding import GONE, system_map_of
from fernstern.campaign.commands.maps.remapping import with_changed_map
from fernstern.campaign.state import Campaign
from fernstern.rules.dice.questions import Asker
from fernstern.rules.maps.editing.checks import check_on_map
from fernstern.rules.maps.editing.rims import check_table, with_rim_hex, without_rim_hex
from fernstern.rules.maps.entry_table import RimEntry
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.stored import stored


@stored("map_edits.rims.ReshapeRim")
@frozen
class ReshapeRim:
    """Moves a hex of the rim with its rolls. Without `old` it adds one, and without `new` it removes one."""

    map: str
    old: Hex | None
    new: Hex | None

    @property
    def label(self) -> Message:
        return msg("Reshape the rim")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        system, old, new = system_map_of(campaign, self.map), self.old, self.new
        entries, rim = system.entries, {entry.hex for entry in system.entries}
        if old is not None and old not in rim:
            raise Refusal(GONE)
        if new in rim:
            raise Refusal(msg("Hex {hex} is on the rim already.", hex=str(new)))
        check_on_map(system, filter(None, [new]))
        if old and new:
            entries = tuple(evolve(entry, hex=new) if entry.hex == old else entry for entry in entries)
        elif new:
            entries = with_rim_hex(system.grid, entries, new)
        elif old:
            entries = without_rim_hex(system.grid, entries, old)
        return with_changed_map(campaign, self.map, evolve(system, entries=entries))


@stored("map_edits.rims.SetEntryTable")
@frozen
class SetEntryTable:
    map: str
    entries: tuple[RimEntry, ...]

    @property
    def label(self) -> Message:
        return msg("Renumber the entry table")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        system = system_map_of(campaign, self.map)
        check_on_map(system, (entry.hex for entry in self.entries))
        check_table(self.entries)
        return with_changed_map(campaign, self.map, evolve(system, entries=self.entries))
