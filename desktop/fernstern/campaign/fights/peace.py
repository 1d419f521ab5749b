"""What has to wait until a fight is over."""

from fernstern.campaign.state import Campaign
from fernstern.rules.messages import Refusal, msg


def is_fighting(campaign: Campaign, id_: str) -> bool:
    if (fight := campaign.fight) is None:
        return False
    from fernstern.campaign.fights.registry import link_of

    return link_of(fight.state.rules).involves(fight, id_)


def require_peace(campaign: Campaign, id_: str) -> None:
    if is_fighting(campaign, id_):
        raise Refusal(msg("The ship is in a fight. End that first."))


def require_time_to_spare(campaign: Campaign) -> None:
    """Hours cannot pass in the middle of a round. A fight with no ship of the campaign is outside time."""
    if any(is_fighting(campaign, vessel.id) for vessel in campaign.vessels):
        raise Refusal(msg("A fight is on. End it first."))
