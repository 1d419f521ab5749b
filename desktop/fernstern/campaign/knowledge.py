"""What the players know of the maps."""

from fernstern.campaign.atlas import GALAXY
from fernstern.campaign.log import Mention
from fernstern.campaign.state import Campaign
from fernstern.rules.maps import Body, BodyKind, PsiPath, Site


def is_charted(campaign: Campaign, system: str, body: Body) -> bool:
    """The star, the main world and every starport are on any chart. The rest takes a scan."""
    famous = body.kind is BodyKind.STAR or body.main or body.port
    return famous or body.id in campaign.charted.get(system, ()) or not campaign.rules.flag("scan.uncharted")


def uncharted(campaign: Campaign, key: str) -> frozenset[str]:
    bodies = () if key == GALAXY else campaign.atlas.system_map(key).bodies
    return frozenset(body.id for body in bodies if not is_charted(campaign, key, body))


def is_secret(campaign: Campaign, key: str, thing: Site | PsiPath) -> bool:
    return thing.hidden or (isinstance(thing, Body) and not is_charted(campaign, key, thing))


def is_known(campaign: Campaign, mention: Mention) -> bool:
    galaxy = campaign.atlas.galaxy
    if mention.path and not any(path.id == mention.path and not path.hidden for path in galaxy.paths):
        return False
    if not mention.system:
        return True
    system = galaxy.by_id.get(mention.system)
    if system is None or system.hidden:
        return False
    if not mention.body:
        return True
    body = campaign.atlas.system_map(system.id).by_id.get(mention.body)
    return body is not None and not is_secret(campaign, system.id, body)
