"""A galaxy together with the system maps it links to."""

from fernstern.campaign.parts.atlas import Atlas
from fernstern.storage.maps.files import DEFAULT_GALAXY, locate_map, read_drawn_maps, read_galaxy


def read_atlas(name: str = DEFAULT_GALAXY) -> Atlas:
    path = locate_map(name)
    galaxy = read_galaxy(path)
    return Atlas(galaxy, read_drawn_maps(galaxy, path.parent))
