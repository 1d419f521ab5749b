"""Ranges, and the figures that the text leaves to its base rules."""

from typing import Self

from attrs import evolve, frozen

from fernstern.rules.common.forms import STAND_IN, Note, number, part, switch
from fernstern.rules.ew6.prices import USUAL_PRICES, Prices
from fernstern.rules.messages import msg
from fernstern.rules.skirmish.state import Scene
from fernstern.rules.stored import stored

LONG_RANGE = 2
"""Range is the number of bands between two ships: short, medium, or at the limit of the sensors."""
PER_RANGE = 3
PER_CATEGORY = 6


@stored("1w6.Ew6Scene")
@frozen
class Ew6Scene(Scene):
    open_ended: bool = switch(
        msg("Roll a 5 or a 6 again"), note=Note(msg("The same face counts again, up to three times in all."))
    )
    gm_picks: bool = switch(msg("The GM picks the damaged system"), note=Note(msg("Otherwise a die does.")))
    sensor_target: int = number(
        msg("Sensor target number at medium range"), 12, 0, 60, Note(msg("It is 3 more at long range."), True)
    )
    gunner_target: int = number(
        msg("Gunners' target number at short range"), 12, 0, 60, Note(msg("It rises by 3 a band."), True)
    )
    fixed_per_band: int = number(
        msg("Added to a fixed gun's target number for each band"), 0, 0, 12, STAND_IN
    )
    light_share: int = number(msg("Light damage starts at the hull value divided by"), 3, 1, 12, STAND_IN)
    heavy_percent: int = number(
        msg("Heavy damage starts at this percentage of the hull value"), 100, 1, 999, STAND_IN
    )
    heavy_weight: int = number(msg("Structure lost to heavy damage"), 3, 1, 99, STAND_IN)
    penalty: int = number(msg("Penalty for each light damage"), 3, 0, 12, STAND_IN)
    prices: Prices = part(msg("Prices between fights"), USUAL_PRICES, STAND_IN)
    wreck_injures: bool = False

    def corrected(self) -> Self:
        """The two rules came together, so a scene that has the first may have its range at 0 on purpose."""
        return self if self.wreck_injures else evolve(self, wreck_injures=True, fixed_per_band=PER_RANGE)
