"""The one clock. Whatever goes on by itself goes on here."""

from collections.abc import Iterable

from attrs import evolve

from fernstern.campaign.logbook.ledger import book
from fernstern.campaign.parts.log import Mention, Topic
from fernstern.campaign.state import Campaign, Mooring, Vessel
from fernstern.campaign.travel import voyages
from fernstern.campaign.travel.ports import daily_fee, prices_at
from fernstern.rules.common.units import DAY, ROUND, TE, divide_up
from fernstern.rules.dice.questions import Asker
from fernstern.rules.messages import Message, Refusal, msg, nmsg
from fernstern.rules.starslayers.check import roll_d20
from fernstern.rules.starslayers.repairs.hazards import after_breathing, air_left, leaked

LONGEST_WAIT = 3650 * DAY


def spend(
    campaign: Campaign,
    ask: Asker,
    seconds: int,
    topic: Topic,
    text: Message,
    vessel: str | None = None,
    *,
    money: int = 0,
    dice: Iterable[int] = (),
    private: bool = False,
    mentions: Iterable[Mention] = (),
) -> Campaign:
    """Books something that takes time, and lets that time pass."""
    if not 0 <= seconds <= LONGEST_WAIT:
        raise Refusal(msg("At most {time:duration} can pass at once.", time=LONGEST_WAIT))
    campaign = book(
        campaign,
        topic,
        text,
        vessel,
        money=money,
        seconds=seconds,
        dice=dice,
        private=private,
        mentions=mentions,
    )
    return _run(campaign, ask, until=campaign.clock + seconds)


def see_through(campaign: Campaign, ask: Asker, vessel: str) -> Campaign:
    """Lets time pass until the ship arrives. Its current phase must be booked; the later ones will be."""
    return _run(campaign, ask, timed=vessel)


def _run(campaign: Campaign, ask: Asker, until: int | None = None, timed: str | None = None) -> Campaign:
    before = campaign
    # A leak is booked only when its own ship has something due, or its lines would time hidden flights.
    drained_until = {vessel.id: campaign.clock for vessel in campaign.vessels}
    while campaign.vessel(timed).voyage if timed else campaign.clock != until:
        for vessel in campaign.vessels:
            campaign = _with_filter_set(campaign, vessel, ask)
        waits = [wait for vessel in campaign.vessels for wait in _waits(vessel)]
        step = min(waits if until is None else [*waits, until - campaign.clock])
        campaign = evolve(campaign, clock=campaign.clock + step)
        for id_ in drained_until:
            if step in _waits(campaign.vessel(id_)):
                campaign = _drained(campaign, id_, drained_until[id_])
                drained_until[id_] = campaign.clock
            campaign = _breathed(campaign, id_, step)
            campaign = _filtered(campaign, id_, step)
            campaign = voyages.go_on(campaign, id_, step, timed=id_ == timed)
    for vessel in before.vessels:
        campaign = _drained(campaign, vessel.id, drained_until[vessel.id])
        campaign = charge_berth(voyages.with_trail(campaign, vessel), vessel.id)
        campaign = _circled(campaign, vessel.id, campaign.clock // ROUND - before.clock // ROUND)
    return campaign


def _circled(campaign: Campaign, id_: str, rounds: int) -> Campaign:
    """A calculated jump keeps only while the ship stands still, which one in orbit does not."""
    vessel = campaign.vessel(id_)
    calculation = vessel.calculation
    if calculation is None or calculation.valid is None or vessel.position.mooring is not Mooring.ORBIT:
        return campaign
    if (left := calculation.valid - rounds) > 0:
        return campaign.with_vessel(evolve(vessel, calculation=evolve(calculation, valid=left)))
    campaign = campaign.with_vessel(evolve(vessel, calculation=None))
    return book(campaign, Topic.TRAVEL, msg("The calculated jump is out of date"), id_)


def _waits(vessel: Vessel) -> Iterable[int]:
    """The seconds until each thing that is due for this ship."""
    if vessel.voyage:
        yield vessel.voyage.left
    if _is_filtering(vessel) and vessel.filter_left is not None:
        yield vessel.filter_left
    if uses_air(vessel) and (air := air_left(vessel.ship)):
        yield air


def uses_air(vessel: Vessel) -> bool:
    """A ship that has landed opens its hatches, or is supplied by the port."""
    return air_left(vessel.ship) is not None and not vessel.position.mooring.landed


def _breathed(campaign: Campaign, id_: str, seconds: int) -> Campaign:
    vessel = campaign.vessel(id_)
    if not uses_air(vessel):
        return campaign
    campaign = campaign.with_ship(id_, after_breathing(vessel.ship, seconds))
    if air_left(vessel.ship) and not air_left(campaign.vessel(id_).ship):
        return book(campaign, Topic.SHIP, msg("The air has run out"), id_)
    return campaign


def _drained(campaign: Campaign, id_: str, since: int) -> Campaign:
    vessel = campaign.vessel(id_)
    # Counted from the start of the campaign, so that many short waits lose as much as one long one.
    lost = min(leaked(vessel.ship, campaign.clock) - leaked(vessel.ship, since), vessel.fuel)
    if lost <= 0:
        return campaign
    text = msg("The leak has emptied the tank") if lost == vessel.fuel else msg("Fuel lost through the leak")
    return book(campaign, Topic.SHIP, text, id_, fuel=-lost)


def _is_filtering(vessel: Vessel) -> bool:
    return vessel.ship.outfit.psilium_filter and not vessel.position.mooring.landed


def _with_filter_set(campaign: Campaign, vessel: Vessel, ask: Asker) -> Campaign:
    if not _is_filtering(vessel) or vessel.filter_left is not None:
        return campaign
    prompt = msg("Psilium filter of {ship}: time to the next TE", ship=vessel.name)
    face = roll_d20(ask, f"filter {vessel.id} {campaign.clock}", prompt)
    seconds = face * max(campaign.rules.whole("travel.filter_days"), 1) * DAY
    campaign = campaign.with_vessel(evolve(vessel, filter_left=seconds))
    text = msg("The psilium filter needs {time:duration} for the next TE", time=seconds)
    return book(campaign, Topic.SHIP, text, vessel.id, dice=[face])


def _filtered(campaign: Campaign, id_: str, seconds: int) -> Campaign:
    vessel = campaign.vessel(id_)
    if not _is_filtering(vessel) or vessel.filter_left is None:
        return campaign
    left = vessel.filter_left - seconds
    campaign = campaign.with_vessel(evolve(vessel, filter_left=left or None))
    gained = 0 if left else min(TE, vessel.ship.design.tank - vessel.fuel)
    if gained <= 0:
        return campaign
    return book(campaign, Topic.SHIP, msg("The psilium filter yields fuel"), id_, fuel=gained)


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
