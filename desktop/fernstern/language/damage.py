"""Words for what is broken, and for what will come of it."""

from fernstern.campaign.state import Vessel
from fernstern.campaign.travel.upkeep import uses_air
from fernstern.language import formats
from fernstern.language.quotes import between
from fernstern.language.sentences import render, tr
from fernstern.rules.common.units import HOUR, MINUTE
from fernstern.rules.messages import msg
from fernstern.rules.starslayers.repairs.hazards import air_left, leaked, why_no_flight
from fernstern.rules.starslayers.ships.ship import Critical, Fault
from fernstern.rules.starslayers.ships.values import STAT_NAMES
from fernstern.rules.starslayers.travel.quotes import Quote, Spread

_EFFECTS = {
    Critical.COMMS: msg("no radio and no scanners"),
    Critical.FUEL_LEAK: msg("−1 TE an hour"),
    Critical.LIFE_SUPPORT: msg("no gravity"),
    Critical.NAV_COMPUTER: msg("no jumps"),
    Critical.PSI_DRIVE: msg("no jumps"),
}


def _in_minutes(seconds: int) -> int:
    """Rounded down, to promise no more than is left."""
    return seconds // MINUTE * MINUTE or seconds


def effect(fault: Fault) -> str:
    effects = [f"{render(STAT_NAMES[stat])} {formats.signed(-points)}" for stat, points in fault.lost.items()]
    if fault.critical in _EFFECTS:
        effects.append(render(_EFFECTS[fault.critical]))
    if fault.air is not None:
        effects.append(tr("air for {time:duration}", time=_in_minutes(fault.air)))
    return ", ".join(effects)


def alerts(vessel: Vessel) -> list[str]:
    """What the GM should know before letting time pass."""
    lines = [render(reason)] if (reason := why_no_flight(vessel.ship)) else []
    air, rate = air_left(vessel.ship), leaked(vessel.ship, HOUR)
    if air == 0:
        lines.append(tr("The ship has no air left."))
    elif air and uses_air(vessel):
        lines.append(tr("The air runs out in {time:duration}.", time=_in_minutes(air)))
    elif air:
        lines.append(tr("After take-off, the air lasts {time:duration}.", time=_in_minutes(air)))
    if rate and vessel.fuel:
        time = _in_minutes(vessel.fuel * HOUR // rate)
        lines.append(tr("Leaking {rate:fuel} an hour: empty in {time:duration}.", rate=rate, time=time))
    elif rate:
        lines.append(tr("The tank is empty, and still has a leak."))
    return lines


def leak_note(quote: Quote) -> str:
    least, most = map(quote.traveller.drained, (quote.seconds.best, quote.seconds.worst))
    if not quote.route.has_jump and not quote.stops:
        least, most = (min(each, quote.traveller.fuel) for each in (least, most))
    if not most:
        return ""
    lost = between(least, most, formats.fuel)
    return tr("These figures include the {fuel} that the leak drains.", fuel=lost)


def leak_danger(quote: Quote) -> list[str]:
    if not (quote.traveller.leak and quote.traveller.fuel):
        return []
    if not quote.chance or quote.traveller.drained(quote.seconds.best) > quote.traveller.fuel:
        return [tr("The tank runs dry on the way.")]
    return [tr("The tank may run dry on the way.")] if quote.chance < 1 else []


def air_danger(vessel: Vessel, seconds: Spread) -> list[str]:
    air = air_left(vessel.ship)
    if not air or air >= seconds.worst:
        return []
    return [
        tr("The air runs out on the way.") if air < seconds.best else tr("The air may run out on the way.")
    ]
