"""The deadlines that the players know of."""

from fernstern.campaign.maps.destinations import position_of
from fernstern.campaign.parts.deadlines import Deadline, DeadlineState
from fernstern.campaign.parts.log import Mention
from fernstern.campaign.players.cards import Countdown
from fernstern.campaign.players.knowledge import is_known
from fernstern.campaign.state import Campaign
from fernstern.rules.common.units import DAY, time_left

_SHOWN_AFTERWARDS = DAY


def public_deadlines(campaign: Campaign) -> list[Deadline]:
    return [deadline for deadline in campaign.deadlines if not deadline.hidden]


def countdowns(campaign: Campaign) -> tuple[Countdown, ...]:
    """The open ones, the nearest first, and then those that have just ended."""
    shown = (
        deadline
        for deadline in public_deadlines(campaign)
        if deadline.is_open or 0 <= campaign.clock - (deadline.closed_at or 0) < _SHOWN_AFTERWARDS
    )
    return tuple(
        Countdown(
            deadline.text,
            _known_place(campaign, deadline),
            time_left(campaign.clock, deadline.due) if deadline.is_open else None,
            deadline.state is DeadlineState.MET,
        )
        for deadline in sorted(shown, key=lambda deadline: (not deadline.is_open, deadline.due))
    )


def _known_place(campaign: Campaign, deadline: Deadline) -> str:
    """Empty unless the players know the world, as even its system would tell them that it exists."""
    if deadline.place is None:
        return ""
    system, body = deadline.place.system, position_of(campaign.atlas, deadline.place).body
    if not is_known(campaign, Mention(system, body or "")):
        return ""
    site = campaign.atlas.system_map(system).by_id[body] if body else campaign.atlas.galaxy.by_id[system]
    return site.name
