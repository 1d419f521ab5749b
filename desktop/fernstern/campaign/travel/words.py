"""What a route and a ship's drive are called, on the GM's screen and on the table."""

from itertools import groupby

from fernstern.campaign.state import Phase, Vessel, Voyage
from fernstern.rules.common.units import MINUTE, divide_up
from fernstern.rules.maps.model import Galaxy, Map
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.repairs.hazards import why_no_flight
from fernstern.rules.starslayers.ships.values import why_no_jump
from fernstern.rules.starslayers.travel.routes import Route
from fernstern.rules.starslayers.travel.tariff import Mode


def path_name(map_: Map, id_: str) -> str:
    paths = map_.paths if isinstance(map_, Galaxy) else ()
    return next((path.name for path in paths if path.id == id_), id_)


def route_title(map_: Map, route: Route) -> Message:
    if route.paths:
        return msg("{name}", name=" › ".join(path_name(map_, path) for path, _ in groupby(route.paths)))
    if route.steps(Mode.CLUSTER):
        return msg("Direct, no psi paths")
    coasted, jumped = route.steps(Mode.NORMAL_SPACE), route.steps(Mode.SYSTEM_JUMP)
    if coasted and jumped:
        return msg("Coast {coasted}, jump {jumped}", coasted=coasted, jumped=jumped)
    if coasted or jumped:
        return msg("Normal space") if coasted else msg("System jump")
    return msg("Already there")


def drive_status(vessel: Vessel, clock: int) -> Message:
    if why_no_flight(vessel.ship):
        return msg("Cannot fly")
    if vessel.ship.design.cooldown is None:
        return msg("No psi drive")
    if why_no_jump(vessel.ship):
        return msg("Drive damaged")
    if vessel.voyage and vessel.voyage.phase is Phase.JUMPING:
        return msg("Jumping, {time:duration} more", time=vessel.voyage.left)
    if vessel.ready_at <= clock:
        return msg("Drive ready")
    return msg("Cooling, {time:duration}", time=divide_up(vessel.ready_at - clock, MINUTE) * MINUTE)


def voyage_status(voyage: Voyage, place: str) -> Message:
    if voyage.phase is Phase.COASTING:
        return msg("Towards {place}: {time:duration} more in normal space.", place=place, time=voyage.left)
    if voyage.phase is Phase.COOLING:
        return msg("The jump to {place} begins in {time:duration}.", place=place, time=voyage.left)
    return msg("Jumping to {place}: {time:duration} more in psi space.", place=place, time=voyage.left)
