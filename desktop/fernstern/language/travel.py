"""Words for routes, shared by the window and the command line."""

from itertools import groupby

from fernstern.language.sentences import ntr, tr
from fernstern.rules.maps.model import Galaxy, Map
from fernstern.rules.starslayers.travel.routes import Leg, Route
from fernstern.rules.starslayers.travel.tariff import Mode


def _path_name(map_: Map, path: str) -> str:
    paths = map_.paths if isinstance(map_, Galaxy) else ()
    return next((known.name for known in paths if known.id == path), path)


def route_title(map_: Map, route: Route) -> str:
    if route.paths:
        return " › ".join(_path_name(map_, path) for path, _ in groupby(route.paths))
    if route.steps(Mode.CLUSTER):
        return tr("Direct, no psi paths")
    coasted, jumped = route.steps(Mode.NORMAL_SPACE), route.steps(Mode.SYSTEM_JUMP)
    if coasted and jumped:
        return tr("Coast {coasted}, jump {jumped}", coasted=coasted, jumped=jumped)
    if coasted or jumped:
        return tr("Normal space") if coasted else tr("System jump")
    return tr("Already there")


def leg_title(map_: Map, leg: Leg) -> str:
    if leg.path is not None:
        name = _path_name(map_, leg.path)
        return ntr("{path}, {count} cluster", "{path}, {count} clusters", leg.steps, path=name)
    if leg.mode is Mode.CLUSTER:
        return ntr("Off path, {count} cluster", "Off path, {count} clusters", leg.steps)
    if leg.mode is Mode.SYSTEM_JUMP:
        return tr("System jump, {count} RT", count=leg.steps)
    return tr("Normal space, {count} RT", count=leg.steps)
