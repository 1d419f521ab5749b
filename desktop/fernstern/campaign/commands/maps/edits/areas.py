"""Painting regions and no-go areas. A region goes by its place in the galaxy's list."""

from attrs import evolve, frozen

from fernstern.campaign.commands.maps.edits.finding import GONE, map_of, replaced
from fernstern.campaign.commands.maps.remapping import with_changed_map
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.state import Campaign
from fernstern.rules.dice.questions import Asker
from fernstern.rules.maps.areas import Area
from fernstern.rules.maps.editing.checks import check_on_map, checked_colour, checked_name
from fernstern.rules.maps.editing.colouring import with_distinct_regions
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.model import Map, Region
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.stored import stored


def _area(map_: Map, hexes: tuple[Hex, ...]) -> Area:
    check_on_map(map_, hexes)
    return Area.of(hexes)


def _region(campaign: Campaign, number: int) -> Region:
    regions = campaign.atlas.galaxy.regions
    if not 0 <= number < len(regions):
        raise Refusal(GONE)
    return regions[number]


def _cleared(campaign: Campaign, area: Area) -> tuple[Region, ...]:
    """A region that loses nothing stays the very same, so that it is not saved anew."""
    regions = campaign.atlas.galaxy.regions
    return tuple(evolve(each, area=each.area - area) if each.area & area else each for each in regions)


def _with_regions(campaign: Campaign, regions: tuple[Region, ...]) -> Campaign:
    galaxy = with_distinct_regions(evolve(campaign.atlas.galaxy, regions=regions), len(regions))
    return with_changed_map(campaign, GALAXY, galaxy)


@stored("map_edits.areas.AddRegion")
@frozen
class AddRegion:
    name: str
    hexes: tuple[Hex, ...]

    @property
    def label(self) -> Message:
        return msg("Add {name}", name=self.name)

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        area = _area(campaign.atlas.galaxy, self.hexes)
        return _with_regions(campaign, (*_cleared(campaign, area), Region(checked_name(self.name), area)))


@stored("map_edits.areas.PaintRegion")
@frozen
class PaintRegion:
    """The hexes leave any other region. Without a `region`, they belong to none."""

    region: int | None
    hexes: tuple[Hex, ...]

    @property
    def label(self) -> Message:
        return msg("Paint a region")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        area = _area(campaign.atlas.galaxy, self.hexes)
        regions = _cleared(campaign, area)
        if self.region is not None:
            region = _region(campaign, self.region)
            regions = replaced(regions, self.region, evolve(region, area=region.area | area))
        return _with_regions(campaign, regions)


@stored("map_edits.areas.DescribeRegion")
@frozen
class DescribeRegion:
    region: int
    name: str
    colour: str
    customs: int | None

    @property
    def label(self) -> Message:
        return msg("Change {name}", name=self.name)

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        if not 0 <= (self.customs or 0) <= 100:
            raise Refusal(msg("Customs are from 0 to 100 per cent."))
        area = _region(campaign, self.region).area
        region = Region(checked_name(self.name), area, checked_colour(self.colour), self.customs)
        return _with_regions(campaign, replaced(campaign.atlas.galaxy.regions, self.region, region))


@stored("map_edits.areas.DeleteRegion")
@frozen
class DeleteRegion:
    region: int

    @property
    def label(self) -> Message:
        return msg("Delete a region")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        _region(campaign, self.region)
        return _with_regions(campaign, replaced(campaign.atlas.galaxy.regions, self.region))


@stored("map_edits.areas.PaintNoGo")
@frozen
class PaintNoGo:
    map: str
    hexes: tuple[Hex, ...]
    erase: bool = False

    @property
    def label(self) -> Message:
        return msg("Paint a no-go area")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        map_ = map_of(campaign, self.map)
        area = _area(map_, self.hexes)
        no_go = map_.no_go - area if self.erase else map_.no_go | area
        return with_changed_map(campaign, self.map, evolve(map_, no_go=no_go))
