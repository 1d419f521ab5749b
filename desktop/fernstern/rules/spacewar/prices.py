"""What a starport asks, and how long checks take. The rule text has no figures, so all are ours."""

from attrs import frozen

from fernstern.rules.common.forms import number
from fernstern.rules.messages import msg
from fernstern.rules.stored import stored


@stored("spacewar.Prices")
@frozen
class Prices:
    hull: int = number(msg("Credits for a point of hull"), 100, 0, 99_999)
    hull_minutes: int = number(msg("Minutes for a point of hull"), 30, 0, 9999)
    part: int = number(msg("Credits for a spare part"), 4, 0, 99_999)
    missile: int = number(msg("Credits for a missile"), 250, 0, 99_999)
    plotting_minutes: int = number(msg("Minutes to plot a course"), 10, 0, 9999)
    landing_minutes: int = number(msg("Minutes to land"), 15, 0, 9999)


USUAL_PRICES = Prices()
