"""What a shipyard and a doctor ask. The rule text has no figures, so all are ours."""

from attrs import frozen

from fernstern.rules.common.forms import number
from fernstern.rules.messages import msg
from fernstern.rules.stored import stored


@stored("1w6.Prices")
@frozen
class Prices:
    structure: int = number(msg("Credits for a point of structure"), 200, 0, 99_999)
    dent: int = number(msg("Credits for a light damage"), 150, 0, 99_999)
    system: int = number(msg("Credits for a destroyed central system"), 600, 0, 99_999)
    hours: int = number(msg("Hours for each of these"), 4, 0, 999)
    injury: int = number(msg("Credits for healing a point"), 20, 0, 99_999)
    injury_hours: int = number(msg("Hours for healing a point"), 2, 0, 999)


USUAL_PRICES = Prices()
