"""What a doctor and a gunsmith ask. The rule text has no figures, so all are ours."""

from attrs import frozen

from fernstern.rules.common.forms import number
from fernstern.rules.messages import msg
from fernstern.rules.stored import stored


@stored("entaria.Prices")
@frozen
class Prices:
    wound: int = number(msg("Credits for healing a point"), 20, 0, 99_999)
    wound_hours: int = number(msg("Hours for healing a point"), 2, 0, 999)
    magazine: int = number(msg("Credits for a magazine"), 10, 0, 99_999)
    weapon: int = number(msg("Credits for a construction point"), 15, 0, 99_999)


USUAL_PRICES = Prices()
