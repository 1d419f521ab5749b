"""The eleven components of a ship, and how high it can fly."""

from enum import Enum

from fernstern.rules.messages import msg
from fernstern.rules.stored import stored


@stored("d6.Component")
class Component(Enum):
    CEILING = "ceiling"
    SHIELDS = "shields"
    ACCELERATION = "acceleration"
    HULL = "hull"
    HANDLING = "handling"
    WEAPONS = "weapons"
    SENSORS = "sensors"
    LIFE_SUPPORT = "life_support"
    EQUIPMENT = "equipment"
    NAVIGATION = "navigation"
    FUEL = "fuel"


NAMES = {
    Component.CEILING: msg("Flight ceiling"),
    Component.SHIELDS: msg("Shields"),
    Component.ACCELERATION: msg("Acceleration"),
    Component.HULL: msg("Pressure hull"),
    Component.HANDLING: msg("Handling"),
    Component.WEAPONS: msg("Weapons"),
    Component.SENSORS: msg("Sensors"),
    Component.LIFE_SUPPORT: msg("Life support"),
    Component.EQUIPMENT: msg("Equipment"),
    Component.NAVIGATION: msg("Navigation"),
    Component.FUEL: msg("Fuel supply"),
}


@stored("d6.Ceiling")
class Ceiling(Enum):
    """How high a ship can fly. Each degree of damage takes it one step down this list."""

    SPACE = "space"
    ATMOSPHERE = "atmosphere"
    LOW = "low"
    HOVER = "hover"
    GROUNDED = "grounded"


CEILINGS = tuple(Ceiling)
CEILING_NAMES = {
    Ceiling.SPACE: msg("flies in space"),
    Ceiling.ATMOSPHERE: msg("atmosphere only"),
    Ceiling.LOW: msg("up to 100 m"),
    Ceiling.HOVER: msg("a few metres up"),
    Ceiling.GROUNDED: msg("grounded"),
}
