"""The ship of the campaign at whose place a Starslayers fight is."""

from fernstern.campaign.state import Campaign, Vessel
from fernstern.rules.starslayers.combat.encounters import Encounter, jumpers
from fernstern.rules.starslayers.combat.state import Unit


def vessel_of(campaign: Campaign, unit: Unit) -> Vessel | None:
    return next((vessel for vessel in campaign.vessels if vessel.id == unit.vessel), None)


def host_of(campaign: Campaign, encounter: Encounter) -> Vessel | None:
    """The ship at whose place the fight is: one that is jumped at, and the party's before any other.

    A fight without a ship of the campaign is nowhere in particular.
    """
    jumping = {unit.id for unit in jumpers(encounter)}
    ships = [(unit, vessel) for unit in encounter.units if (vessel := vessel_of(campaign, unit))]

    def claim(unit: Unit, vessel: Vessel) -> tuple[bool, ...]:
        return unit.id in jumping, vessel.id != campaign.party, not vessel.owned, unit.summoned

    return min(ships, key=lambda ship: claim(*ship))[1] if ships else None


def current_host(campaign: Campaign) -> Vessel | None:
    """The host of the fight that is on."""
    encounter = campaign.fight.encounter if campaign.fight else None
    return host_of(campaign, encounter) if isinstance(encounter, Encounter) else None
