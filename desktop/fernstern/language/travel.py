"""Words for routes, shared by the window and the command line."""

from fernstern.language.sentences import ntr, tr
from fernstern.rules.maps.model import Map
from fernstern.rules.starslayers.travel.routes import Leg
from fernstern.rules.starslayers.travel.tariff import Mode
from fernstern.rules.starslayers.travel.titles import path_name


def leg_title(map_: Map, leg: Leg) -> str:
    if leg.path is not None:
        name = path_name(map_, leg.path)
        return ntr("{path}, {count} cluster", "{path}, {count} clusters", leg.steps, path=name)
    if leg.mode is Mode.CLUSTER:
        return ntr("Off path, {count} cluster", "Off path, {count} clusters", leg.steps)
    if leg.mode is Mode.SYSTEM_JUMP:
        return tr("System jump, {count} RT", count=leg.steps)
    return tr("Normal space, {count} RT", count=leg.steps)
