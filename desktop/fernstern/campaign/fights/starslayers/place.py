"""Where a fight is, what that means for it, and who can be there."""

from attrs import evolve

from fernstern.campaign.maps.hosts import host_of, vessel_of
from fernstern.campaign.maps.positions import body_at, orbit_fuel
from fernstern.campaign.state import Campaign, Mooring, Position, Vessel
from fernstern.campaign.travel.convoys import in_one_place, is_jumping
from fernstern.rules.fights.state import Side
from fernstern.rules.maps.model import BodyKind
from fernstern.rules.maps.places import Place, name_of
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.combat.encounters import Encounter, jumpers
from fernstern.rules.starslayers.combat.state import Height, Unit
from fernstern.rules.starslayers.repairs.hazards import EXPLODED, has_exploded, is_wreck, why_no_flight
from fernstern.rules.starslayers.ships.crew import Vehicle
from fernstern.rules.starslayers.ships.ship import Stat
from fernstern.rules.starslayers.ships.values import why_no_jump

ELSEWHERE = msg("The ship is somewhere else.")
FROM_THE_MAP, BY_HAND = "map", "own"
"""As an encounter's `surroundings`: its obstacles and cover follow the map, or are the GM's."""


def is_elsewhere(vessel: Vessel, host: Vessel | None) -> bool:
    return host is not None and vessel.id != host.id and not in_one_place(vessel, host)


def beside(host: Vessel) -> Position:
    """Where a ship is that comes to the fight. It does not land."""
    position = host.position
    return evolve(position, mooring=Mooring.ORBIT) if position.mooring.landed else position


def at_the_scene(vessel: Vessel, host: Vessel | None) -> Vessel:
    if host is None or not is_elsewhere(vessel, host):
        return vessel
    return evolve(vessel, position=beside(host), voyage=None)


def departure_fuel(campaign: Campaign, vessel: Vessel) -> int:
    moored = vessel.position.mooring is not Mooring.SPACE
    return orbit_fuel(campaign, body_at(campaign.atlas, vessel.position)) if moored else 0


def height_at(campaign: Campaign, unit: Unit, position: Position) -> Height:
    """Only what flies has a height, and only a planet or a moon has an orbit that bars a jump."""
    design, body = unit.ship.design, body_at(campaign.atlas, position)
    if design.vehicle is not Vehicle.SPACECRAFT or not design.stats.get(Stat.SPEED):
        return Height.SPACE
    if position.mooring.landed:
        return Height.GROUND
    heavy = body is not None and body.kind in (BodyKind.PLANET, BodyKind.MOON)
    return Height.ORBIT if heavy and position.mooring is Mooring.ORBIT else Height.SPACE


def _kinds_around(campaign: Campaign, position: Position) -> set[BodyKind]:
    if position.system is None or position.hex is None:
        return set()
    return {body.kind for body in campaign.atlas.system_map(position.system).sites_at(position.hex)}


def in_its_surroundings(campaign: Campaign, encounter: Encounter, host: Vessel | None) -> Encounter:
    """A belt gives obstacles and cover, and a nebula cover (L686), unless the GM has set either."""
    untouched = not (encounter.surroundings or encounter.obstacles or encounter.cover)
    if not untouched and encounter.surroundings != FROM_THE_MAP:
        return encounter
    kinds = _kinds_around(campaign, host.position) if host else set()
    cover = bool(kinds & {BodyKind.BELT, BodyKind.NEBULA})
    obstacles = campaign.rules.whole("aftermath.belt_obstacles") if BodyKind.BELT in kinds else 0
    return evolve(encounter, surroundings=FROM_THE_MAP if cover else "", obstacles=obstacles, cover=cover)


def place_words(campaign: Campaign, host: Vessel) -> Message:
    position, body = host.position, body_at(campaign.atlas, host.position)
    if is_jumping(host) or position.arriving:
        return msg("In psi space, where there is no fighting")
    if position.system is None or position.hex is None:
        return msg("Between the stars, in cluster {hex}", hex=str(position.cluster))
    if body is None or position.mooring is Mooring.SPACE:
        place = name_of(campaign.atlas.system_map(position.system), Place(position.hex, position.body))
        system = campaign.atlas.galaxy.by_id[position.system].name
        return msg("In open space at {place}, {system}", place=place, system=system)
    if position.mooring.landed:
        return msg("Landed at {body}: no shields, and no flight before take-off", body=body.name)
    if body.kind in (BodyKind.PLANET, BodyKind.MOON):
        return msg("In orbit at {body}: no jump before leaving it", body=body.name)
    return msg("At {body}", body=body.name)


def _has_just_jumped(campaign: Campaign, vessel: Vessel) -> bool:
    cooldown = vessel.ship.design.cooldown
    return bool(cooldown) and vessel.ready_at - campaign.clock == cooldown


def jump_in_fuel(campaign: Campaign, vessel: Vessel, host: Vessel) -> int | None:
    """None for a ship whose jump on the map has only just ended here, and is paid for."""
    if not is_elsewhere(vessel, host) and _has_just_jumped(campaign, vessel):
        return None
    here, there, days = vessel.position, host.position, 1
    if there.system and here.system == there.system and here.hex and there.hex:
        days = max(campaign.atlas.system_map(there.system).grid.layout.distance(here.hex, there.hex), 1)
    orbits = departure_fuel(campaign, vessel) + departure_fuel(campaign, host)
    return days * campaign.tariff.system_jump.fuel + orbits


def _why_no_jump_in(campaign: Campaign, unit: Unit, host: Vessel | None) -> Message | None:
    vessel = vessel_of(campaign, unit)
    if reason := why_no_jump(unit.ship):
        return reason
    if vessel is None or host is None or (fuel := jump_in_fuel(campaign, vessel, host)) is None:
        return None
    if reason := why_no_flight(vessel.ship):
        return reason
    if vessel.ready_at > campaign.clock:
        return msg("The drive is cooling down.")
    if fuel > vessel.fuel:
        return msg("That takes {needed:fuel}, and the tank holds {fuel:fuel}.", needed=fuel, fuel=vessel.fuel)
    return None


def needs_summons(campaign: Campaign, encounter: Encounter, unit: Unit) -> bool:
    """Whether it is elsewhere, and cannot come by itself. A ship jumps in from within the system (L561)."""
    vessel, host = vessel_of(campaign, unit), host_of(campaign, encounter)
    if vessel is None or host is None or is_jumping(vessel) or not is_elsewhere(vessel, host):
        return False
    same_system = host.position.system is not None and vessel.position.system == host.position.system
    return not (same_system and unit in jumpers(encounter))


def why_unfit(vessel: Vessel) -> Message | None:
    """Why not even the GM's word brings it into a fight (L294)."""
    if is_jumping(vessel) or vessel.position.arriving:
        return msg("The ship is in psi space, where there is no fighting.")
    return EXPLODED if has_exploded(vessel.ship) else None


def why_absent(campaign: Campaign, encounter: Encounter, unit: Unit) -> Message | None:
    """Why the unit cannot be in this fight."""
    vessel = vessel_of(campaign, unit)
    if vessel is not None and (reason := why_unfit(vessel)):
        return reason
    if needs_summons(campaign, encounter, unit) and not unit.summoned:
        return ELSEWHERE
    if unit in jumpers(encounter) and (
        reason := _why_no_jump_in(campaign, unit, host_of(campaign, encounter))
    ):
        return msg("It cannot jump in. {reason}", reason=reason)
    return None


def why_odd(campaign: Campaign, unit: Unit, side: Side) -> Message | None:
    """Why the GM may not have meant the unit to be on that side, though it can be."""
    if is_wreck(unit.ship):
        return msg("The ship is a wreck: no structure is left.")
    vessel = vessel_of(campaign, unit)
    turned = vessel is not None and campaign.is_partys(vessel) and not side.friendly
    return msg("This ship belongs to the party.") if turned else None
