"""What the players know of the maps."""

from fernstern.campaign.maps.fog import clear_stretches, fogged, in_fog
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.parts.log import Mention
from fernstern.campaign.state import Campaign
from fernstern.rules.maps.model import Body, BodyKind, PsiPath, Site


def is_charted(campaign: Campaign, system: str, body: Body) -> bool:
    """The star, the main world and every starport are on any chart. The rest takes a scan."""
    famous = body.kind is BodyKind.STAR or body.main or body.port
    return famous or body.id in campaign.charted.get(system, ()) or not campaign.rules.flag("scan.uncharted")


def uncharted(campaign: Campaign, key: str) -> frozenset[str]:
    bodies = () if key == GALAXY else campaign.atlas.system_map(key).bodies
    return frozenset(body.id for body in bodies if not is_charted(campaign, key, body))


def is_secret(campaign: Campaign, key: str, thing: Site | PsiPath) -> bool:
    return thing.hidden or (isinstance(thing, Body) and not is_charted(campaign, key, thing))


def is_out_of_sight(campaign: Campaign, key: str, site: Site) -> bool:
    """Secret, or in the fog."""
    return is_secret(campaign, key, site) or (key == GALAXY and in_fog(campaign, site.hex))


def _is_drawn(campaign: Campaign, path: PsiPath) -> bool:
    return not path.hidden and (not campaign.fog or any(clear_stretches(path.hexes, fogged(campaign))))


def is_known(campaign: Campaign, mention: Mention) -> bool:
    galaxy = campaign.atlas.galaxy
    if mention.path and not any(p.id == mention.path and _is_drawn(campaign, p) for p in galaxy.paths):
        return False
    if not mention.system:
        return True
    system = galaxy.by_id.get(mention.system)
    if system is None or is_out_of_sight(campaign, GALAXY, system):
        return False
    if not mention.body:
        return True
    body = campaign.atlas.system_map(system.id).by_id.get(mention.body)
    return body is not None and not is_secret(campaign, system.id, body)
