"""The fight knows nothing of the charts that a ship has bought, so the campaign puts them into its orders."""

from typing import TypeVar

from fernstern.campaign.state import Campaign
from fernstern.rules.starslayers.combat.actors import Actor
from fernstern.rules.starslayers.combat.jumping import StartJump
from fernstern.rules.starslayers.combat.state import Craft
from fernstern.rules.starslayers.travel.calculation import calculation_target

T = TypeVar("T")


def has_charts(campaign: Campaign, craft: Craft) -> bool:
    return any(v.id == craft.vessel and campaign.clock < v.charts_until for v in campaign.vessels)


def as_usual(campaign: Campaign, actor: Actor, order: T) -> T | StartJump:
    if not isinstance(order, StartJump):
        return order
    target = calculation_target(campaign.rules, order.target, charts=has_charts(campaign, actor.craft))
    return StartJump(order.actor, target.total)
