"""Colours for things on a map."""

from zlib import crc32

from fernstern.campaign.players.scene import PathShape, RegionShape

_CHOICES = ("#f4c152", "#5ddc9a", "#c792ea", "#ff9e64", "#f78fb3", "#9ece6a", "#7aa2f7", "#f2647c", "#3fcfb0")


def colour_of(thing: PathShape | RegionShape) -> str:
    """The thing's colour, by default from its name. One by its index could betray a hidden path."""
    return thing.colour or _CHOICES[crc32(thing.name.encode(errors="replace")) % len(_CHOICES)]
