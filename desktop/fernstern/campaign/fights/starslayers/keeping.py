"""What can become of each ship when a fight ends."""

from operator import itemgetter

from attrs import evolve

from fernstern.campaign.fights.starslayers.leave_fight import after_the_fight, as_they_went_in
from fernstern.campaign.fights.starslayers.place import beside, is_elsewhere
from fernstern.campaign.maps.hosts import host_of, vessel_of
from fernstern.campaign.parts.fight_record import FightRecord
from fernstern.campaign.parts.spoils import Keep
from fernstern.campaign.state import Campaign, Vessel
from fernstern.rules.fights.state import Fate
from fernstern.rules.starslayers.combat.encounters import Encounter, jumpers
from fernstern.rules.starslayers.combat.state import FightState, Unit
from fernstern.rules.starslayers.repairs.hazards import is_wreck


def keeps_for(campaign: Campaign, unit: Unit) -> tuple[Keep, ...]:
    """The usual one first. An explosion leaves a wreck only if the GM says so (L778)."""
    vessel = vessel_of(campaign, unit)
    if vessel is not None and campaign.is_partys(vessel):
        return (Keep.GONE, Keep.WRECK) if unit.fate is Fate.DESTROYED else (Keep.STAYS,)
    if unit.fate is Fate.DESTROYED:
        return Keep.GONE, Keep.WRECK, Keep.PRIZE, Keep.RETURNS
    if unit.fate is Fate.ESCAPED:
        keeps: tuple[Keep, ...] = Keep.STAYS, Keep.RETURNS
    elif is_wreck(unit.ship):
        keeps = Keep.WRECK, Keep.PRIZE, Keep.RETURNS
    else:
        keeps = Keep.STAYS, Keep.WRECK, Keep.PRIZE, Keep.RETURNS
    return (*keeps, Keep.GONE) if vessel else (Keep.GONE, *keeps)


def as_kept(unit: Unit, keep: Keep) -> Unit:
    """A destroyed ship that is kept has not exploded after all."""
    return evolve(unit, fate=Fate.DISABLED) if unit.fate is Fate.DESTROYED and keep is not Keep.GONE else unit


def takers(campaign: Campaign, fight: FightRecord) -> list[Vessel]:
    """The ships of the campaign that hold the field, and so can take spoils. The party's come first.

    A disabled ship holds it with its allies.
    """
    assert isinstance(fight.state, FightState)
    host = scene_of(campaign, fight)
    came = {unit.id for unit in fight.state.units if unit.summoned} | jumpers_of(fight)
    sides = {unit.side for unit in fight.state.units if unit.present}
    ranked = [
        ((not campaign.is_partys(vessel), not unit.active, vessel.id != campaign.party), vessel)
        for unit in fight.state.units
        if unit.side in sides and unit.fate in (Fate.ACTIVE, Fate.DISABLED)
        if not (unit.hidden or unit.hauled_by) and (vessel := vessel_of(campaign, unit))
        if unit.id in came or not is_elsewhere(vessel, host)
    ]
    return [vessel for _, vessel in sorted(ranked, key=itemgetter(0))]


def taker_of(campaign: Campaign, fight: FightRecord, unit: Unit, chosen: Vessel | None) -> Vessel | None:
    """What a beam has hauled in is that ship's, also if it has got away with it."""
    assert isinstance(fight.state, FightState)
    if unit.hauled_by is None:
        return chosen
    hauler = fight.state.unit(unit.hauled_by)
    return vessel_of(campaign, hauler) or (None if hauler.fate is Fate.ESCAPED else chosen)


def jumpers_of(fight: FightRecord) -> set[str]:
    assert isinstance(fight.encounter, Encounter)
    return {unit.id for unit in jumpers(fight.encounter)}


def scene_of(campaign: Campaign, fight: FightRecord) -> Vessel:
    """The ship beside which those are put that are new on the maps."""
    assert isinstance(fight.encounter, Encounter)
    return host_of(campaign, fight.encounter) or campaign.party_vessel


def newcomer(campaign: Campaign, fight: FightRecord, unit: Unit) -> Vessel:
    """A ship that was added by type as it would come onto the maps, before the fight's damage."""
    ship = evolve(as_they_went_in(fight).get(unit.id, unit).ship, crew=unit.ship.crew)
    return Vessel(
        id="",
        name=unit.name,
        alias=unit.alias,
        ship=ship,
        position=beside(scene_of(campaign, fight)),
        fuel=ship.design.tank * campaign.rules.whole("aftermath.tank_percent") // 100,
    )


def remains(campaign: Campaign, fight: FightRecord, unit: Unit, keep: Keep) -> Vessel:
    """The ship with all that will be aboard once the fight has ended."""
    vessel = vessel_of(campaign, unit) or newcomer(campaign, fight, unit)
    went_in = as_they_went_in(fight).get(unit.id, unit).ship
    ship = after_the_fight(campaign.rules, vessel.ship, went_in, as_kept(unit, keep))
    return evolve(vessel, ship=ship, fuel=0 if ship.exploded else vessel.fuel)
