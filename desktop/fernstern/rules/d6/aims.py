"""What a gunner can announce to aim at."""

from enum import Enum

from fernstern.rules.d6.components import NAMES, Component
from fernstern.rules.messages import msg
from fernstern.rules.stored import stored


@stored("d6.Aim")
class Aim(Enum):
    ANYWHERE = "anywhere"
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

    @property
    def component(self) -> Component | None:
        return None if self is Aim.ANYWHERE else Component(self.value)


AIM_NAMES = {aim: NAMES[aim.component] if aim.component else msg("the whole ship") for aim in Aim}
