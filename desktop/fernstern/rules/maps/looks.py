"""How a place is drawn. Shared by the GM's maps and the players' view."""

from enum import Enum

from fernstern.rules.messages import msg
from fernstern.rules.stored import stored


@stored("map.Look")
class Look(Enum):
    STAR = "star"
    ROCK = "rock"
    TERRAN = "terran"
    OCEAN = "ocean"
    DESERT = "desert"
    ICE = "ice"
    LAVA = "lava"
    GAS = "gas"
    MOON = "moon"
    STATION = "station"
    BELT = "belt"
    NEBULA = "nebula"


PLANET_LOOKS = (Look.ROCK, Look.TERRAN, Look.OCEAN, Look.DESERT, Look.ICE, Look.LAVA, Look.GAS)

LOOK_NAMES = {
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
