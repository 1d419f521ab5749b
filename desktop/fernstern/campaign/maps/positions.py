"""Putting a ship somewhere."""

from attrs import evolve

from fernstern.campaign.maps.fog import visiting
from fernstern.campaign.parts.atlas import GALAXY, Atlas
from fernstern.campaign.state import Campaign, Mooring, Move, Position
from fernstern.rules.maps.model import Body, BodyKind
from fernstern.rules.maps.places import Place, place_of


def position_at(atlas: Atlas, key: str, place: Place) -> Position:
    """Where a ship is that simply is at a place: in orbit, and for a system, round its main world."""
    if key != GALAXY:
        body, cluster = atlas.system_map(key).by_id.get(place.site or ""), atlas.galaxy.by_id[key].hex
        if body is None or body.kind is BodyKind.STAR:
            return Position(cluster, key, place.hex)
        return Position(cluster, key, place.hex, body.id, Mooring.ORBIT)
    if place.site is None:
        return Position(place.hex)
    system = atlas.system_map(place.site)
    world = system.main_world
    return position_at(atlas, place.site, place_of(world) if world else Place(system.entries[0].hex))


def body_at(atlas: Atlas, position: Position) -> Body | None:
    if position.system is None or position.body is None:
        return None
    return atlas.system_map(position.system).by_id.get(position.body)


def orbit_fuel(campaign: Campaign, body: Body | None) -> int:
    """It is gravity that costs fuel, so stations, belts and nebulae are free."""
    heavy = body is not None and body.kind in (BodyKind.PLANET, BodyKind.MOON)
    return campaign.rules.whole("travel.orbit_fuel") if heavy else 0


def relocated(campaign: Campaign, vessel: str, position: Position, move: Move | None) -> Campaign:
    """A jump calculation holds only for the place where it was made."""
    moved = evolve(campaign.vessel(vessel), position=position, last_move=move, calculation=None, headway=None)
    campaign = visiting(campaign.with_vessel(moved), moved)
    if position.system is None:
        return campaign
    campaign = evolve(campaign, atlas=campaign.atlas.keeping(position.system))
    if position.body is not None and campaign.is_with_players(moved):
        campaign = campaign.charting(position.system, [position.body])
    return campaign
