"""How deadlines are met and missed. It is one of the clock's schedules."""

from attrs import evolve

from fernstern.campaign.logbook.ledger import book
from fernstern.campaign.maps.destinations import is_at, is_on_the_maps, position_of
from fernstern.campaign.parts.deadlines import Deadline, DeadlineState
from fernstern.campaign.parts.log import Topic
from fernstern.campaign.parts.stops import StopKind
from fernstern.campaign.state import Campaign, Mooring, Vessel
from fernstern.campaign.travel.holds import with_each_lot
from fernstern.rules.common.units import ROUND
from fernstern.rules.dice.questions import Asker
from fernstern.rules.maps.places import Destination
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.ships.cargo import Lot


def has_reached(campaign: Campaign, vessel: Vessel, place: Destination) -> bool:
    """To drift beside a world, for want of the fuel to enter its orbit, is not enough."""
    if not is_at(campaign.atlas, vessel.position, place):
        return False
    return vessel.position.mooring is not Mooring.SPACE or position_of(campaign.atlas, place).body is None


def counts_for(campaign: Campaign, vessel: Vessel, deadline: Deadline) -> bool:
    """While the players carry lots that are tied to a deadline, only a ship with one of them meets it.

    Otherwise the party's ship does, and any other of theirs with a lot for that place.
    """
    theirs = {
        each.id: each.ship.outfit.cargo.lots for each in campaign.vessels if campaign.is_with_players(each)
    }
    if tied := [id_ for id_, lots in theirs.items() if any(lot.deadline == deadline.id for lot in lots)]:
        return vessel.id in tied
    return vessel.id == campaign.party or any(is_for(lot, deadline) for lot in theirs.get(vessel.id, ()))


def is_for(lot: Lot, deadline: Deadline) -> bool:
    """It is tied to that deadline, or to none but bound for its place."""
    if lot.deadline is not None:
        return lot.deadline == deadline.id
    return lot.destination is not None and lot.destination == deadline.place


def outcome_text(deadline: Deadline, state: DeadlineState) -> Message:
    if state is DeadlineState.MET:
        return msg("Deadline met: {text}", text=deadline.text)
    if deadline.place is None:
        return msg("Time is up: {text}", text=deadline.text)
    return msg("Deadline missed: {text}", text=deadline.text)


def closed(campaign: Campaign, deadline: Deadline, state: DeadlineState) -> Campaign:
    campaign = campaign.with_deadline(evolve(deadline, state=state, closed_at=campaign.clock))
    return book(campaign, Topic.TRAVEL, outcome_text(deadline, state), private=deadline.hidden)


def settled(campaign: Campaign) -> Campaign:
    """With those closed that the party has now reached, or whose time is up."""
    for deadline in campaign.deadlines:
        if not deadline.is_open:
            continue
        there = deadline.place is not None and any(
            counts_for(campaign, vessel, deadline) and has_reached(campaign, vessel, deadline.place)
            for vessel in campaign.vessels
        )
        if there and not deadline.on_return and campaign.clock <= deadline.due:
            campaign = closed(campaign, deadline, DeadlineState.MET)
        elif campaign.clock >= deadline.due:
            campaign = closed(campaign, deadline, DeadlineState.MISSED)
        elif deadline.on_return and not there:
            campaign = campaign.with_deadline(evolve(deadline, on_return=False))
    return campaign


def next_due(campaign: Campaign) -> int | None:
    if settled(campaign) is not campaign:
        return campaign.clock
    return min((deadline.due for deadline in campaign.deadlines if deadline.is_open), default=None)


def happen(campaign: Campaign, ask: Asker) -> Campaign:
    after = settled(campaign)
    for old, new in zip(campaign.deadlines, after.deadlines, strict=True):
        if new.state is not old.state:
            after = after.stopped(StopKind.REMINDER, outcome_text(new, new.state))
    return after


def due_in_the_fight(campaign: Campaign) -> tuple[Deadline, ...]:
    """Those that the rounds so far will have passed, once they are on the clock."""
    fight = campaign.fight
    if fight is None or fight.playback:
        return ()
    now = campaign.clock + fight.state.round * ROUND
    return tuple(each for each in campaign.deadlines if each.is_open and each.due < now)


def without_lost_places(campaign: Campaign) -> Campaign:
    """After a map has changed. A deadline whose place is gone stays as a reminder, and a lot stays aboard."""

    def is_lost(place: Destination | None) -> bool:
        return place is not None and not is_on_the_maps(campaign.atlas, place)

    for deadline in campaign.deadlines:
        if is_lost(deadline.place):
            campaign = campaign.with_deadline(evolve(deadline, place=None, on_return=False))
            if deadline.is_open:
                text = msg("“{text}” has lost its place, because the map has changed", text=deadline.text)
                campaign = _told(campaign, text)
    for vessel in campaign.vessels:
        for lot in vessel.ship.outfit.cargo.lots:
            if is_lost(lot.destination):
                text = msg("The cargo “{text}” has lost its destination", text=lot.title)
                campaign = _told(campaign, text)
    return with_each_lot(
        campaign, lambda lot: evolve(lot, destination=None) if is_lost(lot.destination) else lot
    )


def _told(campaign: Campaign, text: Message) -> Campaign:
    return book(campaign, Topic.CORRECTION, text, private=True).stopped(StopKind.REMINDER, text)
