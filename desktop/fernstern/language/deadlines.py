"""Words for deadlines and their places."""

from fernstern.campaign.maps.destinations import position_of
from fernstern.campaign.maps.positions import body_at
from fernstern.campaign.parts.atlas import Atlas
from fernstern.campaign.parts.deadlines import Deadline, DeadlineState
from fernstern.language import formats
from fernstern.language.sentences import tr
from fernstern.rules.common.units import time_left
from fernstern.rules.maps.places import Destination


def standing_of(deadline: Deadline, clock: int) -> str:
    """The time that is left, or how it ended."""
    if deadline.is_open:
        return formats.duration(time_left(clock, deadline.due))
    return tr("Met") if deadline.state is DeadlineState.MET else tr("Time is up")


def destination_name(atlas: Atlas, place: Destination) -> str:
    system, body = atlas.galaxy.by_id[place.system].name, body_at(atlas, position_of(atlas, place))
    return f"{system} › {body.name}" if body and body.name != system else system
