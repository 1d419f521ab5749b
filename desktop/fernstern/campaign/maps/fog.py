"""Which clusters of the galaxy the players see."""

from collections.abc import Iterable, Iterator
from itertools import groupby

from attrs import evolve

from fernstern.campaign.state import Campaign, Vessel
from fernstern.rules.maps.areas import Area
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.model import PsiPath
from fernstern.rules.starslayers.travel.routes import Route


def _occupied(campaign: Campaign) -> list[Hex]:
    return [vessel.position.cluster for vessel in campaign.vessels if campaign.is_with_players(vessel)]


def fogged(campaign: Campaign) -> Area:
    """The cluster where a ship of the players lies is always clear."""
    if not campaign.fog:
        return Area()
    return campaign.atlas.galaxy.grid.area - campaign.explored - Area.of(_occupied(campaign))


def in_fog(campaign: Campaign, cluster: Hex) -> bool:
    return campaign.fog and cluster not in campaign.explored and cluster not in _occupied(campaign)


def visiting(campaign: Campaign, vessel: Vessel) -> Campaign:
    """Visits count while the fog is off too, so that it can be switched on in mid-campaign."""
    cluster = vessel.position.cluster
    if cluster in campaign.explored or not campaign.is_with_players(vessel):
        return campaign
    return evolve(campaign, explored=campaign.explored | Area.of([cluster]))


def clear_stretches(hexes: Iterable[Hex], fog: Area) -> Iterator[tuple[Hex, ...]]:
    """The parts of a line that lead from one clear cluster to the next."""
    for covered, run in groupby(hexes, fog.__contains__):
        if not covered and len(stretch := tuple(run)) > 1:
            yield stretch


def known_paths(campaign: Campaign) -> tuple[PsiPath, ...]:
    """Under the fog, each clear stretch counts as a path."""
    paths = tuple(path for path in campaign.atlas.galaxy.paths if not path.hidden)
    if not (fog := fogged(campaign)):
        return paths
    return tuple(evolve(path, hexes=part) for path in paths for part in clear_stretches(path.hexes, fog))


def fogged_on_paths(campaign: Campaign, route: Route) -> list[Hex]:
    """Where drawing the route would trace a psi path that the players cannot see."""
    return [hex_ for leg in route.legs if leg.path for hex_ in leg.hexes if in_fog(campaign, hex_)]
