"""Which link to the campaign goes with a rule system."""

from typing import Any

from fernstern.campaign.fights.link import CampaignLink
from fernstern.campaign.fights.starslayers.link import StarslayersLink
from fernstern.campaign.parts.rule_systems import HOME


def link_of(rules: str) -> CampaignLink[Any, Any, Any]:
    if rules == HOME:
        return StarslayersLink()
    from fernstern.campaign.fights.skirmish import SkirmishLink

    return SkirmishLink(rules)
