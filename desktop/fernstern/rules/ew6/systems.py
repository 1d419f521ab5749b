"""The systems of a ship that damage can reach."""

from enum import Enum

from fernstern.rules.messages import msg
from fernstern.rules.stored import stored


@stored("1w6.System")
class System(Enum):
    WEAPONS = "weapons"
    LIFE_SUPPORT = "life_support"
    DRIVE = "drive"
    ELECTRONICS = "electronics"
    HULL = "hull"
    SCANNER = "scanner"
    TARGETING = "targeting"
    CAMERAS = "cameras"
    GRAVITY = "gravity"


CENTRAL = (System.WEAPONS, System.LIFE_SUPPORT, System.DRIVE, System.ELECTRONICS, System.HULL)
MINOR = (System.SCANNER, System.TARGETING, System.CAMERAS, System.GRAVITY)

NAMES = {
    System.WEAPONS: msg("Weapons"),
    System.LIFE_SUPPORT: msg("Life support"),
    System.DRIVE: msg("Propulsion"),
    System.ELECTRONICS: msg("Electronics"),
    System.HULL: msg("Outer hull"),
    System.SCANNER: msg("Scanner"),
    System.TARGETING: msg("Targeting"),
    System.CAMERAS: msg("Outside cameras"),
    System.GRAVITY: msg("Artificial gravity"),
}
