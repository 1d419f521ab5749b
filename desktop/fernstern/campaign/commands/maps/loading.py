"""Bringing whole maps into a campaign."""

from attrs import evolve, frozen

from fernstern.campaign.commands.maps.edits.finding import remembered_ids
from fernstern.campaign.commands.maps.growing import grown
from fernstern.campaign.commands.maps.log_lines import with_open_lines_kept
from fernstern.campaign.commands.maps.remapping import with_changed_map
from fernstern.campaign.logbook.ledger import book
from fernstern.campaign.maps.positions import position_at, relocated
from fernstern.campaign.parts.atlas import GALAXY, Atlas
from fernstern.campaign.parts.log import Topic
from fernstern.campaign.state import Campaign
from fernstern.rules.dice.questions import Asker
from fernstern.rules.maps.areas import Area
from fernstern.rules.maps.editing.merging import Merge, merge
from fernstern.rules.maps.model import SystemMap
from fernstern.rules.maps.places import place_of
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.stored import stored


@stored("maps.UseGalaxy")
@frozen
class UseGalaxy:
    """A ship stays in its system if the new galaxy has that id, and else goes to the first open one."""

    atlas: Atlas

    @property
    def label(self) -> Message:
        return msg("Use the galaxy “{name}”", name=self.atlas.galaxy.name)

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        galaxy = self.atlas.galaxy
        vessels = tuple(evolve(vessel, plans={}, voyage=None) for vessel in campaign.vessels)
        afresh = evolve(
            campaign,
            atlas=self.atlas,
            vessels=vessels,
            shown=None,
            explored=Area(),
            underlays={},
            journey=None,
        )
        changed = with_changed_map(with_open_lines_kept(campaign, afresh), GALAXY, galaxy)
        home = next((system for system in galaxy.systems if not system.hidden), None)
        for vessel in changed.vessels:
            position = vessel.position
            if position.system is None and home is not None:
                position = position_at(changed.atlas, GALAXY, place_of(home))
            changed = relocated(changed, vessel.id, position, None)
        return book(changed, Topic.CORRECTION, self.label, private=True)


@stored("maps.MergeList")
@frozen
class MergeList:
    """Merges a list into the galaxy, `columns` and `rows` further on than it says.

    Its system maps come along only with the systems that it adds.
    """

    atlas: Atlas
    columns: int = 0
    rows: int = 0

    @property
    def label(self) -> Message:
        return msg("Merge the list “{name}”", name=self.atlas.galaxy.name)

    def outcome(self, campaign: Campaign) -> Merge:
        retired = set(remembered_ids(campaign))
        return merge(campaign.atlas.galaxy, self.atlas.galaxy, (self.columns, self.rows), retired)

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        merged = self.outcome(campaign)
        if merged.galaxy == campaign.atlas.galaxy:
            return campaign
        campaign = with_changed_map(grown(campaign, merged.growth), GALAXY, merged.galaxy)
        brought = {merged.ids[id_]: map_ for id_, map_ in self.atlas.system_maps.items() if id_ in merged.ids}
        atlas = evolve(campaign.atlas, system_maps={**campaign.atlas.system_maps, **brought})
        return book(evolve(campaign, atlas=atlas), Topic.CORRECTION, self.label, private=True)


@stored("maps.UseSystemMap")
@frozen
class UseSystemMap:
    system: str
    map: SystemMap

    @property
    def label(self) -> Message:
        return msg("Use the system map “{name}”", name=self.map.name)

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        if self.system not in campaign.atlas.galaxy.by_id:
            raise Refusal(msg("That system is no longer on the map."))
        return with_changed_map(campaign, self.system, self.map)
