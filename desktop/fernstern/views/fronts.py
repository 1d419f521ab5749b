"""The one place where the window learns which widgets go with a rule system."""

from functools import cache

from fernstern.campaign.rule_systems import HOME
from fernstern.views.battle.front import AnyFront


@cache
def front_of(rules: str) -> AnyFront:
    if rules == HOME:
        from fernstern.views.starslayers.front import StarslayersFront

        return StarslayersFront()
    from fernstern.views.skirmish.front import SkirmishFront

    return SkirmishFront(rules)
