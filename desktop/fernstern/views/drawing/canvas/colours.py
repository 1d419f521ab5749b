"""Colours for things on a map."""

from fernstern.campaign.players.scene import PathShape, RegionShape
from fernstern.rules.maps.colours import colour_by_name


def colour_of(thing: PathShape | RegionShape) -> str:
    """The thing's colour, by default from its name. One by its index could betray a hidden path."""
    return thing.colour or colour_by_name(thing.name)
