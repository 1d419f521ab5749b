"""What a route is called."""

from itertools import groupby

from fernstern.rules.maps.model import Galaxy, Map
from fernstern.rules.messages import Message, msg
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
