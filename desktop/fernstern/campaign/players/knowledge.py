"""What the players know of the maps. The table shows no more than this, and the party plans by it."""

from typing import TypeVar

from attrs import evolve

from fernstern.campaign.maps.fog import clear_stretches, fogged, fogged_on_paths, in_fog, known_paths
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.parts.log import Mention
from fernstern.campaign.state import Campaign, Vessel
from fernstern.campaign.travel.known_ways import moves_the_party
from fernstern.rules.maps.areas import Area
from fernstern.rules.maps.model import Body, BodyKind, Galaxy, Map, PsiPath, Region, Site, StarSystem
from fernstern.rules.starslayers.travel.routes import Route

_Site = TypeVar("_Site", StarSystem, Body)


def is_listed(campaign: Campaign, system: str, body: Body) -> bool:
    """The star, the main world and every starport are on any chart."""
    port = campaign.listed_ports.get(system, {}).get(body.id, body.port)
    return body.kind is BodyKind.STAR or body.main or port


def keeping_listing(campaign: Campaign, system: str, body: Body) -> Campaign:
    """For a body about to gain or lose its starport: that neither reveals it nor hides it."""
    ports = {body.id: body.port, **campaign.listed_ports.get(system, {})}
    return evolve(campaign, listed_ports={**campaign.listed_ports, system: ports})


def is_charted(campaign: Campaign, system: str, body: Body) -> bool:
    """What is not listed takes a scan or a visit. Only Starslayers has scanners."""
    found = body.id in campaign.charted.get(system, ())
    takes_a_scan = campaign.roster is None and campaign.rules.flag("scan.uncharted")
    return found or is_listed(campaign, system, body) or not takes_a_scan


def uncharted(campaign: Campaign, key: str) -> frozenset[str]:
    bodies = () if key == GALAXY else campaign.atlas.system_map(key).bodies
    return frozenset(body.id for body in bodies if not is_charted(campaign, key, body))


def is_secret(campaign: Campaign, key: str, thing: Site | PsiPath) -> bool:
    return thing.hidden or (isinstance(thing, Body) and not is_charted(campaign, key, thing))


def is_out_of_sight(campaign: Campaign, key: str, site: Site) -> bool:
    """Secret, or in the fog."""
    return is_secret(campaign, key, site) or (key == GALAXY and in_fog(campaign, site.hex))


def players_know(campaign: Campaign, key: str) -> bool:
    """Whether they know that map."""
    system = campaign.atlas.galaxy.by_id.get(key)
    return key == GALAXY or (system is not None and not is_out_of_sight(campaign, GALAXY, system))


def learn_of_sites(before: Campaign, after: Campaign, key: str) -> bool:
    """Whether that map now has systems or bodies in plain sight that they could not see on it before."""

    def names(campaign: Campaign) -> set[str]:
        sites = campaign.atlas.map(key).by_id.values() if players_know(campaign, key) else ()
        return {site.name for site in sites if not is_out_of_sight(campaign, key, site)}

    return not names(after) <= names(before)


def uses_secret_paths(galaxy: Galaxy, route: Route) -> bool:
    return not {path.id for path in galaxy.paths if not path.hidden}.issuperset(route.paths)


def is_open(campaign: Campaign, route: Route) -> bool:
    """Whether none of its paths is hidden or in the fog."""
    return not (uses_secret_paths(campaign.atlas.galaxy, route) or fogged_on_paths(campaign, route))


def _is_drawn(campaign: Campaign, path: PsiPath) -> bool:
    return not path.hidden and (not campaign.fog or any(clear_stretches(path.hexes, fogged(campaign))))


def is_known(campaign: Campaign, mention: Mention) -> bool:
    galaxy = campaign.atlas.galaxy
    if mention.path and not any(p.id == mention.path and _is_drawn(campaign, p) for p in galaxy.paths):
        return False
    if not mention.system:
        return True
    if not players_know(campaign, mention.system):
        return False
    if not mention.body:
        return True
    body = campaign.atlas.system_map(mention.system).by_id.get(mention.body)
    return body is not None and not is_secret(campaign, mention.system, body)


def as_known_to(campaign: Campaign, vessel: Vessel) -> Campaign:
    """A campaign to search for routes and stops in, and never one to keep.

    It lacks the paths that the ship doesn't know, and hides such systems and the worlds of its own system.
    """
    if not moves_the_party(campaign, vessel):
        return campaign

    def veiled(key: str, sites: tuple[_Site, ...]) -> tuple[_Site, ...]:
        return tuple(evolve(s, hidden=True) if is_out_of_sight(campaign, key, s) else s for s in sites)

    atlas, galaxy = campaign.atlas, campaign.atlas.galaxy
    if campaign.fog or any(path.hidden for path in galaxy.paths):
        systems = veiled(GALAXY, galaxy.systems) if campaign.fog else galaxy.systems
        atlas = atlas.with_map(GALAXY, evolve(galaxy, systems=systems, paths=known_paths(campaign)))
    if here := vessel.position.system:
        system = atlas.system_map(here)
        atlas = atlas.with_map(here, evolve(system, bodies=veiled(here, system.bodies)))
    return evolve(campaign, atlas=atlas)


def open_regions(galaxy: Galaxy) -> tuple[Region, ...]:
    """In a scattered region, a coloured hex with no star in it would give a hidden system away."""
    hidden = {system.hex for system in galaxy.systems if system.hidden}
    telling = Area.of(hex_ for hex_ in hidden if all(system.hidden for system in galaxy.sites_at(hex_)))
    regions = []
    for region in galaxy.regions:
        if not (region.area & telling and galaxy.is_scattered(region)):
            regions.append(region)
        elif area := region.area - telling:
            regions.append(evolve(region, area=area))
    return tuple(regions)


def without_hidden(map_: Map) -> Map:
    """What the players know of a map that is in no campaign, and so has no fog and nothing left to scan."""
    if not isinstance(map_, Galaxy):
        return evolve(map_, bodies=tuple(body for body in map_.bodies if not body.hidden))
    systems = tuple(system for system in map_.systems if not system.hidden)
    paths = tuple(path for path in map_.paths if not path.hidden)
    return evolve(map_, systems=systems, paths=paths, regions=open_regions(map_))
