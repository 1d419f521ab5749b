"""What a ship's drive and its flight are doing, in words for the GM's screen and the table."""

from fernstern.campaign.state import Campaign, Phase, Vessel, Voyage
from fernstern.campaign.travel.convoys import is_jumping, is_towed
from fernstern.rules.common.units import MINUTE, divide_up
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.repairs.hazards import why_no_flight
from fernstern.rules.starslayers.ships.values import why_no_jump


def is_ready_to_jump(campaign: Campaign, vessel: Vessel) -> bool:
    broken = why_no_flight(vessel.ship) or why_no_jump(vessel.ship)
    busy = is_towed(campaign, vessel) or is_jumping(vessel) or vessel.ready_at > campaign.clock
    return vessel.fuel > 0 and not (broken or busy)


def drive_status(campaign: Campaign, vessel: Vessel) -> Message:
    clock = campaign.clock
    if is_towed(campaign, vessel):
        return msg("In tow")
    if why_no_flight(vessel.ship):
        return msg("Cannot fly")
    if vessel.ship.design.cooldown is None:
        return msg("No psi drive")
    if why_no_jump(vessel.ship):
        return msg("Drive damaged")
    if vessel.voyage and vessel.voyage.phase is Phase.JUMPING:
        return msg("Jumping, {time:duration} more", time=vessel.voyage.left)
    if vessel.ready_at <= clock:
        return msg("Drive ready") if vessel.fuel else msg("No fuel to jump")
    return msg("Cooling, {time:duration}", time=divide_up(vessel.ready_at - clock, MINUTE) * MINUTE)


def voyage_status(voyage: Voyage, place: str) -> Message:
    if voyage.phase is Phase.COASTING:
        return msg("Towards {place}: {time:duration} more in normal space.", place=place, time=voyage.left)
    if voyage.phase is Phase.COOLING:
        return msg("The jump to {place} begins in {time:duration}.", place=place, time=voyage.left)
    return msg("Jumping to {place}: {time:duration} more in psi space.", place=place, time=voyage.left)
