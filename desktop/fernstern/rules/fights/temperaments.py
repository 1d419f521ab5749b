"""How an automatic pilot behaves, in any rule system."""

from enum import Enum

from fernstern.rules.messages import msg
from fernstern.rules.stored import stored


@stored("Temperament")
class Temperament(Enum):
    AGGRESSIVE = "aggressive"
    CAUTIOUS = "cautious"
    FLEEING = "fleeing"


TEMPERAMENT_NAMES = {
    Temperament.AGGRESSIVE: msg("Aggressive"),
    Temperament.CAUTIOUS: msg("Cautious"),
    Temperament.FLEEING: msg("Fleeing"),
}
TEMPERAMENT_HINTS = {
    Temperament.AGGRESSIVE: msg("Pursues, and fights for as long as it has a weapon."),
    Temperament.CAUTIOUS: msg("Lets a fleeing enemy go, and breaks off when it is half wrecked."),
    Temperament.FLEEING: msg("Tries to get away from the start."),
}
