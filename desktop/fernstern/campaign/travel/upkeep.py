"""What time does to a ship by itself: leaks, air, the psilium filter, a calculated jump, berth fees."""

from collections.abc import Iterator

from attrs import evolve

from fernstern.campaign.logbook.ledger import book
from fernstern.campaign.parts.log import Topic
from fernstern.campaign.state import Campaign, Mooring, Vessel
from fernstern.campaign.travel.ports import daily_fee, prices_at
from fernstern.rules.common.units import DAY, HOUR, ROUND, TE, divide_up
from fernstern.rules.dice.questions import Asker
from fernstern.rules.messages import Message, msg, nmsg
from fernstern.rules.starslayers.check import roll_d20
from fernstern.rules.starslayers.repairs.hazards import after_breathing, air_left, leaked


def readings_due(vessel: Vessel, clock: int, drained_until: int) -> Iterator[int]:
    """When something falls due for a ship whose leak is booked as far as `drained_until`."""
    if _is_filtering(vessel) and vessel.filter_left is not None:
        yield clock + vessel.filter_left
    if (rounds := _rounds_valid(vessel)) is not None:
        yield (clock // ROUND + max(rounds, 1)) * ROUND
    if not vessel.ship.faults:
        return
    if uses_air(vessel) and (air := air_left(vessel.ship)):
        yield clock + air
    if vessel.fuel and (hourly := leaked(vessel.ship, HOUR)):
        yield max(divide_up((vessel.fuel + leaked(vessel.ship, drained_until)) * HOUR, hourly), clock)


def aged(vessel: Vessel, since: int, clock: int) -> Vessel:
    """With its countdowns moved on. What ends with them is for `book_what_ended`."""
    if vessel.ship.faults and uses_air(vessel):
        vessel = evolve(vessel, ship=after_breathing(vessel.ship, clock - since))
    if _is_filtering(vessel) and vessel.filter_left is not None:
        vessel = evolve(vessel, filter_left=vessel.filter_left - (clock - since) or None)
    if vessel.calculation and (rounds := _rounds_valid(vessel)) is not None:
        left = rounds - (clock // ROUND - since // ROUND)
        vessel = evolve(vessel, calculation=evolve(vessel.calculation, valid=left) if left > 0 else None)
    return vessel


def book_what_ended(campaign: Campaign, before: Vessel) -> Campaign:
    vessel = campaign.vessel(before.id)
    if air_left(before.ship) and not air_left(vessel.ship):
        campaign = book(campaign, Topic.SHIP, msg("The air has run out"), vessel.id)
    gained = min(TE, vessel.ship.design.tank - vessel.fuel)
    if before.filter_left and not vessel.filter_left and gained > 0:
        campaign = book(campaign, Topic.SHIP, msg("The psilium filter yields fuel"), vessel.id, fuel=gained)
    if _rounds_valid(before) is not None and vessel.calculation is None:
        campaign = book(campaign, Topic.TRAVEL, msg("The calculated jump is out of date"), vessel.id)
    return campaign


def run_out(before: Vessel, after: Vessel) -> Iterator[Message]:
    """What the ship has run out of as time passed."""
    if before.fuel and not after.fuel:
        yield msg("The leak has emptied the tank of {ship}.", ship=after.name)
    if air_left(before.ship) and air_left(after.ship) == 0:
        yield msg("The air aboard {ship} has run out.", ship=after.name)


def _rounds_valid(vessel: Vessel) -> int | None:
    """A calculated jump keeps only while the ship stands still, which one in orbit does not."""
    circling = vessel.position.mooring is Mooring.ORBIT
    return vessel.calculation.valid if vessel.calculation and circling else None


def uses_air(vessel: Vessel) -> bool:
    """A ship that has landed opens its hatches, or is supplied by the port."""
    return air_left(vessel.ship) is not None and not vessel.position.mooring.landed


def drained(campaign: Campaign, id_: str, since: int) -> Campaign:
    vessel = campaign.vessel(id_)
    # Counted from the start of the campaign, so that many short waits lose as much as one long one.
    lost = min(leaked(vessel.ship, campaign.clock) - leaked(vessel.ship, since), vessel.fuel)
    if lost <= 0:
        return campaign
    text = msg("The leak has emptied the tank") if lost == vessel.fuel else msg("Fuel lost through the leak")
    return book(campaign, Topic.SHIP, text, id_, fuel=-lost)


def _is_filtering(vessel: Vessel) -> bool:
    return vessel.ship.outfit.psilium_filter and not vessel.position.mooring.landed


def needs_filter_roll(vessel: Vessel) -> bool:
    return _is_filtering(vessel) and vessel.filter_left is None


def with_filter_set(campaign: Campaign, vessel: Vessel, ask: Asker) -> Campaign:
    prompt = msg("Psilium filter of {ship}: time to the next TE", ship=vessel.name)
    face = roll_d20(ask, f"filter {vessel.id} {campaign.clock}", prompt)
    seconds = face * max(campaign.rules.whole("travel.filter_days"), 1) * DAY
    campaign = campaign.with_vessel(evolve(vessel, filter_left=seconds))
    text = msg("The psilium filter needs {time:duration} for the next TE", time=seconds)
    return book(campaign, Topic.SHIP, text, vessel.id, dice=[face])


def charge_berth(campaign: Campaign, id_: str) -> Campaign:
    """Every day that has begun is paid in full."""
    vessel = campaign.vessel(id_)
    mooring, days = vessel.position.mooring, divide_up(campaign.clock - vessel.paid_until, DAY)
    if not mooring.in_port or days <= 0:
        return campaign
    rate = daily_fee(prices_at(campaign, vessel.position), mooring, vessel.ship.size)
    campaign = campaign.with_vessel(evolve(vessel, paid_until=vessel.paid_until + days * DAY))
    if mooring is Mooring.HANGAR:
        text = nmsg(
            "Hangar, {count} day at {rate:credits}", "Hangar, {count} days at {rate:credits}", days, rate=rate
        )
    else:
        text = nmsg(
            "Berth, {count} day at {rate:credits}", "Berth, {count} days at {rate:credits}", days, rate=rate
        )
    return book(campaign, Topic.PORT, text, id_, money=-days * rate)
