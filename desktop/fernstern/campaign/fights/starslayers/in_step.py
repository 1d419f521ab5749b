"""A ship of the campaign has the same names, secrecy and means to jump on the maps and in its fight."""

from typing import TYPE_CHECKING

from attrs import evolve

from fernstern.campaign.parts.rule_systems import HOME
from fernstern.campaign.state import Campaign, Vessel
from fernstern.rules.dice.questions import Asker
from fernstern.rules.starslayers.ships.names import Names, with_names

if TYPE_CHECKING:
    from fernstern.rules.starslayers.combat.orders import Order
    from fernstern.rules.starslayers.combat.state import Unit


def _unit_of(campaign: Campaign, vessel: str) -> "Unit | None":
    fight = campaign.fight
    if fight is None or fight.state.rules != HOME:
        return None
    # Combat is a large import, which a campaign without a fight does not pay for.
    from fernstern.rules.starslayers.combat.state import FightState

    assert isinstance(fight.state, FightState)
    return next((unit for unit in fight.state.units if unit.vessel == vessel), None)


def _after(campaign: Campaign, order: "Order", ask: Asker) -> Campaign:
    return evolve(campaign, fight=campaign.fight and campaign.fight.after(campaign.rules, order, ask))


def named_in_fight(campaign: Campaign, vessel: str, names: Names, ask: Asker) -> Campaign:
    unit = _unit_of(campaign, vessel)
    if unit is None or with_names(unit, names) == unit:
        return campaign
    from fernstern.rules.starslayers.combat.secrecy import SetNames

    return _after(campaign, SetNames(unit.id, names), ask)


def is_hidden_now(campaign: Campaign, vessel: Vessel) -> bool:
    """What a fight has revealed or hidden reaches the maps only when it ends."""
    unit = _unit_of(campaign, vessel.id)
    return unit.hidden if unit else vessel.hidden


def hidden_in_fight(campaign: Campaign, vessel: str, ask: Asker) -> Campaign:
    unit, hidden = _unit_of(campaign, vessel), campaign.vessel(vessel).hidden
    if unit is None or unit.hidden == hidden:
        return campaign
    from fernstern.rules.starslayers.combat.overrides import SetSwitch, Switch

    return standing_in_fight(_after(campaign, SetSwitch(unit.id, Switch.HIDDEN, hidden), ask), vessel, ask)


def standing_in_fight(campaign: Campaign, vessel: str, ask: Asker) -> Campaign:
    """The drive of a ship that has jumped into the fight cools in any case.

    One that has been hidden again keeps the name that the players saw, which their logbook will have.
    """
    if (unit := _unit_of(campaign, vessel)) is None or campaign.fight is None:
        return campaign
    from fernstern.campaign.fights.starslayers.enter_fight import as_it_is_now
    from fernstern.campaign.fights.starslayers.keeping import jumpers_of
    from fernstern.campaign.maps.hosts import current_host
    from fernstern.rules.starslayers.combat.overrides import SetStanding

    now = as_it_is_now(campaign, unit, current_host(campaign))
    grounded = unit.grounded if unit.id in jumpers_of(campaign.fight) else now.grounded
    name = unit.name if unit.hidden and unit.id in campaign.fight.seen else now.name
    if (name, grounded) == (unit.name, unit.grounded):
        return campaign
    return _after(campaign, SetStanding(unit.id, name, grounded), ask)
