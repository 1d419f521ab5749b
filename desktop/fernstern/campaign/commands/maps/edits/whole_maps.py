"""Editing a map's name, notes, size and layout."""

from attrs import evolve, frozen

from fernstern.campaign.commands.maps.edits.finding import map_of, system_map_of
from fernstern.campaign.commands.maps.remapping import with_changed_map
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.state import Campaign, Vessel
from fernstern.rules.dice.questions import Asker
from fernstern.rules.maps.areas import Grid
from fernstern.rules.maps.editing.checks import checked_name
from fernstern.rules.maps.editing.grids import carried, galaxy_grid, galaxy_on, system_grid, system_on
from fernstern.rules.maps.hexes import Hex, Layout
from fernstern.rules.maps.places import Place
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.stored import stored


@stored("map_edits.whole_maps.DescribeMap")
@frozen
class DescribeMap:
    map: str
    name: str
    notes: str
    reconstructed: bool

    @property
    def label(self) -> Message:
        return msg("Change {name}", name=self.name)

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        map_, name = map_of(campaign, self.map), checked_name(self.name)
        changed = evolve(map_, name=name, notes=self.notes, reconstructed=self.reconstructed)
        return with_changed_map(campaign, self.map, changed)


@stored("map_edits.whole_maps.SetGalaxyGrid")
@frozen
class SetGalaxyGrid:
    columns: int
    rows: int
    layout: Layout

    @property
    def label(self) -> Message:
        return msg("Change the grid")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        galaxy, grid = campaign.atlas.galaxy, galaxy_grid(self.columns, self.rows, self.layout)
        if grid.layout is not galaxy.grid.layout:
            campaign = _without_courses(campaign, GALAXY)
        return with_changed_map(campaign, GALAXY, galaxy_on(galaxy, grid))


@stored("map_edits.whole_maps.SetSystemGrid")
@frozen
class SetSystemGrid:
    """The hexes get new numbers, so ships, plans and the picture are carried over."""

    map: str
    radius: int
    layout: Layout

    @property
    def label(self) -> Message:
        return msg("Change the grid")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        system, grid = system_map_of(campaign, self.map), system_grid(self.radius, self.layout)
        if grid == system.grid:
            return campaign
        campaign = _carrying(_without_courses(campaign, self.map), self.map, system.grid, grid)
        return with_changed_map(campaign, self.map, system_on(system, grid))


def _without_courses(campaign: Campaign, key: str) -> Campaign:
    """A course is a list of neighbouring hexes, which means nothing on another grid."""
    for vessel in campaign.vessels:
        if vessel.voyage and vessel.voyage.course.map == key:
            raise Refusal(msg("{ship} is under way on this map. End that flight first.", ship=vessel.name))
        if vessel.last_move and vessel.last_move.map == key:
            campaign = campaign.with_vessel(evolve(vessel, last_move=None))
    return evolve(campaign, shown=None) if campaign.shown and campaign.shown.map == key else campaign


def _carrying(campaign: Campaign, key: str, old: Grid, new: Grid) -> Campaign:
    def hex_(before: Hex) -> Hex:
        return carried(before, old, new)

    def place(before: Place | None) -> Place | None:
        return before and evolve(before, hex=hex_(before.hex))

    def vessel(before: Vessel) -> Vessel:
        there = before.position.place_on(key)
        return evolve(before, position=evolve(before.position, hex=hex_(there.hex))) if there else before

    for each in campaign.vessels:
        plan = each.plan(key)
        via, avoid = tuple(map(hex_, plan.via)), tuple(map(hex_, plan.avoid))
        plan = evolve(plan, origin=place(plan.origin), target=place(plan.target), via=via, avoid=avoid)
        campaign = campaign.with_plan(each.id, key, plan)
    underlay = campaign.underlays.get(key)
    if underlay and underlay.anchors and old.layout.flat == new.layout.flat:
        first, second = (anchor._replace(hex=hex_(anchor.hex)) for anchor in underlay.anchors)
        if (moved := evolve(underlay, anchors=(first, second))).is_sound:
            campaign = evolve(campaign, underlays={**campaign.underlays, key: moved})
    return evolve(campaign, vessels=tuple(map(vessel, campaign.vessels)))
