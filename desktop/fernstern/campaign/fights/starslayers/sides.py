"""Which side a ship of the campaign is on, and which side opens the fight."""

from collections.abc import Iterable

from attrs import evolve

from fernstern.campaign.fights.starslayers.enter_fight import enlisted, vessel_unit
from fernstern.campaign.state import Campaign, Vessel
from fernstern.rules.fights import lineup
from fernstern.rules.fights.state import Side
from fernstern.rules.starslayers.combat.encounters import Encounter
from fernstern.rules.starslayers.combat.state import Unit


def between(campaign: Campaign, vessels: Iterable[Vessel], party: Side, enemy: Side) -> Encounter:
    """The party's own ships against all the others, who open the fight."""
    units: list[Unit] = []
    for vessel in vessels:
        side = party if campaign.is_partys(vessel) else enemy
        units.append(enlisted(campaign, vessel_unit(campaign, vessel), side.id, units))
    return Encounter(sides=(party, enemy), units=tuple(units), opener=enemy.id)


def without_side(encounter: Encounter, id_: str) -> Encounter:
    """If that side was to open the fight, the last of the others does."""
    rest = lineup.without_side(encounter, id_)
    return evolve(rest, opener=rest.sides[-1].id) if rest.opener == id_ else rest
