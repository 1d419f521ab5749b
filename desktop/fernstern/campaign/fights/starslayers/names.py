"""A ship of the campaign bears the same names on the maps and in the fight that it is in."""

from attrs import evolve

from fernstern.campaign.parts.rule_systems import HOME
from fernstern.campaign.state import Campaign
from fernstern.rules.dice.questions import Asker
from fernstern.rules.starslayers.ships.names import Names, with_names


def named_in_fight(campaign: Campaign, vessel: str, names: Names, ask: Asker) -> Campaign:
    fight = campaign.fight
    if fight is None or fight.state.rules != HOME:
        return campaign
    # Combat is a large import, which a campaign without a fight does not pay for.
    from fernstern.rules.starslayers.combat.secrecy import SetNames
    from fernstern.rules.starslayers.combat.state import FightState

    assert isinstance(fight.state, FightState)
    for unit in fight.state.units:
        if unit.vessel == vessel and with_names(unit, names) != unit:
            return evolve(campaign, fight=fight.after(campaign.rules, SetNames(unit.id, names), ask))
    return campaign
