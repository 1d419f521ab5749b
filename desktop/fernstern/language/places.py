"""Words for the things on a map."""

from fernstern.campaign.parts.atlas import Atlas
from fernstern.campaign.state import Mooring, Phase, Vessel, Voyage
from fernstern.language.sentences import render, tr
from fernstern.rules.common.units import MINUTE, divide_up
from fernstern.rules.maps.looks import LOOK_NAMES, Look
from fernstern.rules.maps.places import name_of
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.repairs.hazards import why_no_flight
from fernstern.rules.starslayers.ships.values import why_no_jump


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


def drive_status(vessel: Vessel, clock: int) -> str:
    if why_no_flight(vessel.ship):
        return tr("Cannot fly")
    if vessel.ship.design.cooldown is None:
        return tr("No psi drive")
    if why_no_jump(vessel.ship):
        return tr("Drive damaged")
    if vessel.ready_at <= clock:
        return tr("Drive ready")
    return tr("Cooling, {time:duration}", time=divide_up(vessel.ready_at - clock, MINUTE) * MINUTE)


def voyage_status(atlas: Atlas, voyage: Voyage) -> str:
    place = name_of(atlas.map(voyage.course.map), voyage.course.target)
    if voyage.phase is Phase.COASTING:
        return tr("Towards {place}: {time:duration} more in normal space.", place=place, time=voyage.left)
    if voyage.phase is Phase.COOLING:
        return tr("The jump to {place} begins in {time:duration}.", place=place, time=voyage.left)
    return tr("Jumping to {place}: {time:duration} more in psi space.", place=place, time=voyage.left)
