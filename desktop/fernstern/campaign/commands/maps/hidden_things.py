"""What is hidden at the moment, each as the command that would reveal it."""

from fernstern.campaign.commands.maps.fog import ShowClusters
from fernstern.campaign.commands.maps.hiding import SetHidden
from fernstern.campaign.maps.fog import fogged_on_paths, in_fog
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.players.knowledge import is_secret
from fernstern.campaign.state import Campaign, Course, Vessel
from fernstern.rules.maps.areas import Area
from fernstern.rules.maps.model import PsiPath, Site
from fernstern.rules.maps.places import site_of


def _reveals(campaign: Campaign, key: str, *things: Site | PsiPath | None) -> list[SetHidden]:
    return [SetHidden.toggling(campaign, key, t) for t in things if t and is_secret(campaign, key, t)]


def secrets_of_map(campaign: Campaign, key: str) -> list[SetHidden]:
    galaxy = campaign.atlas.galaxy
    if key == GALAXY:
        return _reveals(campaign, key, *galaxy.paths, *galaxy.systems)
    return _reveals(campaign, GALAXY, galaxy.by_id[key]) + _reveals(
        campaign, key, *campaign.atlas.map(key).sites
    )


def hidden_ships(campaign: Campaign, key: str) -> list[Vessel]:
    """The hidden ships in that system, or all of them for the galaxy."""
    return [v for v in campaign.vessels if v.hidden and key in (GALAXY, v.position.system)]


def secrets_of_course(campaign: Campaign, key: str, course: Course | None) -> list[SetHidden]:
    """What keeps the players from seeing this course as the GM does."""
    galaxy = campaign.atlas.galaxy
    found = _reveals(campaign, GALAXY, galaxy.by_id.get(key))
    if course is not None:
        found += _reveals(campaign, key, site_of(campaign.atlas.map(key), course.target))
        found += _reveals(campaign, GALAXY, *(path for path in galaxy.paths if path.id in course.route.paths))
    return found


def fog_over_course(campaign: Campaign, key: str, course: Course | None) -> list[ShowClusters]:
    """The fog that does the same."""
    galaxy = campaign.atlas.galaxy
    system = galaxy.by_id.get((course.target.site or "") if course and key == GALAXY else key)
    found = []
    if system and in_fog(campaign, system.hex):
        found.append(ShowClusters(Area.of([system.hex]), name=system.name))
    if course and (hexes := fogged_on_paths(campaign, course.route)):
        names = (path.name for path in galaxy.paths if path.id in course.route.paths)
        found.append(ShowClusters(Area.of(hexes), name=", ".join(names)))
    return found
