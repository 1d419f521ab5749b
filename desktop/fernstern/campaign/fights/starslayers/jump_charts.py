"""The fight knows nothing of the charts that a ship has, so the campaign puts them into its orders."""

from typing import TypeVar

from fernstern.campaign.state import Campaign
from fernstern.rules.starslayers.combat.actions.jumping import StartJump
from fernstern.rules.starslayers.combat.actors import Actor
from fernstern.rules.starslayers.combat.state import Unit
from fernstern.rules.starslayers.travel.calculation import calculation_target

T = TypeVar("T")


def has_charts(campaign: Campaign, unit: Unit, *, within_system: bool = False) -> bool:
    vessel = next((vessel for vessel in campaign.vessels if vessel.id == unit.vessel), None)
    if vessel is None:
        return False
    return vessel.has_charts(campaign.clock, vessel.position.system if within_system else None)


def as_usual(campaign: Campaign, actor: Actor, order: T) -> T | StartJump:
    """The usual jump stays within the system."""
    if not isinstance(order, StartJump):
        return order
    charts = has_charts(campaign, actor.unit, within_system=True)
    target = calculation_target(campaign.rules, order.target, charts=charts)
    return StartJump(order.actor, target.total)
