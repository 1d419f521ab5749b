"""Words for the things on a map."""

from fernstern.campaign.parts.atlas import Atlas
from fernstern.campaign.state import Mooring, Phase, Vessel
from fernstern.language.sentences import render, tr
from fernstern.rules.maps.looks import LOOK_NAMES, Look
from fernstern.rules.messages import Message, msg


def look_name(look: Look) -> str:
    return render(LOOK_NAMES[look])


_MOORINGS = {
    Mooring.SPACE: msg("Near {body}"),
    Mooring.ORBIT: msg("In orbit of {body}"),
    Mooring.WILDS: msg("Landed on {body}"),
    Mooring.BERTH: msg("In port on {body}"),
    Mooring.HANGAR: msg("In a hangar on {body}"),
}


def whereabouts(atlas: Atlas, vessel: Vessel) -> str:
    position = vessel.position
    if vessel.voyage and vessel.voyage.phase is Phase.JUMPING:
        return tr("In psi space")
    if position.system is None:
        return tr("Deep space, cluster {hex}", hex=str(position.cluster))
    system = atlas.galaxy.by_id[position.system].name
    if position.arriving:
        return tr("Arriving in {system}", system=system)
    if position.body is None:
        return tr("{system}, hex {hex}", system=system, hex=str(position.hex))
    body = atlas.system_map(position.system).by_id[position.body].name
    return render(Message(_MOORINGS[position.mooring].id, {"body": body}))


def marked_name(vessel: Vessel) -> str:
    """For the GM."""
    return tr("{name} (hidden)", name=vessel.name) if vessel.hidden else vessel.name
