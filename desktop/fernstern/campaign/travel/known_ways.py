"""The psi paths that a ship plans by, whether the GM flies it or it flies by itself."""

from fernstern.campaign.maps.fog import known_paths
from fernstern.campaign.state import Campaign, Vessel
from fernstern.campaign.travel.convoys import together
from fernstern.rules.maps.model import PsiPath


def moves_the_party(campaign: Campaign, vessel: Vessel) -> bool:
    """Whether it is a ship of the party, or takes one along."""
    return any(map(campaign.is_partys, together(campaign, vessel)))


def paths_known_to(campaign: Campaign, vessel: Vessel) -> tuple[PsiPath, ...]:
    """The party knows what the players know. A stranger in plain sight would give a hidden path away."""
    if moves_the_party(campaign, vessel):
        return known_paths(campaign)
    return tuple(path for path in campaign.atlas.galaxy.paths if vessel.hidden or not path.hidden)
