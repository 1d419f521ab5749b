"""How a place is drawn. Shared by the GM's maps and the players' view."""

from enum import Enum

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
