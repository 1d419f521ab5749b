"""Words for the things on a map."""

from fernstern.campaign.atlas import Atlas
from fernstern.campaign.state import Position
from fernstern.language.sentences import render, tr
from fernstern.rules.looks import Look
from fernstern.rules.messages import msg

_LOOKS = {
    Look.STAR: msg("Star"),
    Look.ROCK: msg("Rocky planet"),
    Look.TERRAN: msg("Temperate planet"),
    Look.OCEAN: msg("Ocean planet"),
    Look.DESERT: msg("Desert planet"),
    Look.ICE: msg("Ice planet"),
    Look.LAVA: msg("Lava planet"),
    Look.GAS: msg("Gas giant"),
    Look.MOON: msg("Moon"),
    Look.STATION: msg("Station"),
    Look.BELT: msg("Asteroid belt"),
    Look.NEBULA: msg("Nebula"),
}


def look_name(look: Look) -> str:
    return render(_LOOKS[look])


def whereabouts(atlas: Atlas, position: Position) -> str:
    if position.system is None:
        return tr("Deep space, cluster {hex}", hex=str(position.cluster))
    system = atlas.galaxy.by_id[position.system].name
    if position.arriving:
        return tr("Arriving in {system}", system=system)
    if position.body is None:
        return tr("{system}, hex {hex}", system=system, hex=str(position.hex))
    return tr("At {body}", body=atlas.system_map(position.system).by_id[position.body].name)
