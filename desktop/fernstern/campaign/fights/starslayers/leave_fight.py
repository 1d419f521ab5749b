"""What a fight has done to a ship of the campaign."""

from collections.abc import Iterator, Mapping

from attrs import evolve

from fernstern.campaign.fights.starslayers.daily_talents import with_wreckers_noted
from fernstern.campaign.logbook.ledger import book
from fernstern.campaign.parts.log import Topic
from fernstern.campaign.state import Campaign, Phase
from fernstern.campaign.travel.voyages import halted
from fernstern.rules.fights.events import BY_JUMP, Kind
from fernstern.rules.fights.state import Fate
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.combat.state import FightState, Unit
from fernstern.rules.starslayers.repairs.hazards import lasting_value, why_no_flight
from fernstern.rules.starslayers.repairs.scars import faults_beyond, scarred
from fernstern.rules.starslayers.ships.equipment import WARES
from fernstern.rules.starslayers.ships.ship import Ship, Stat
from fernstern.rules.starslayers.ships.words import CRITICAL_NAMES


def brought_home(campaign: Campaign, state: FightState, went_in: Mapping[str, Ship]) -> Campaign:
    """`went_in` has each unit's ship as it was when it joined."""
    vessels = {vessel.id for vessel in campaign.vessels}
    for unit in state.units:
        if unit.vessel in vessels and unit.id in went_in:
            campaign = with_wreckers_noted(campaign, unit.vessel, state, unit)
            campaign = _returned(campaign, unit.vessel, went_in[unit.id], unit)
            if _has_jumped(state, unit):
                campaign = _cooling(campaign, unit.vessel, private=unit.hidden)
    return campaign


def _returned(campaign: Campaign, id_: str, went_in: Ship, unit: Unit) -> Campaign:
    if not unit.hidden:
        campaign = campaign.with_vessel(campaign.vessel(id_).with_hidden(False))
    before = campaign.vessel(id_).ship
    ship = scarred(before, went_in, unit.ship, destroyed=unit.fate is Fate.DESTROYED)
    campaign = campaign.with_vessel(evolve(campaign.vessel(id_), ship=ship, calculation=None))
    if losses := tuple(_losses(before, ship)):
        text = msg("After the fight: {losses}", losses=losses)
        campaign = book(campaign, Topic.SHIP, text, id_, private=unit.hidden)
    voyage = campaign.vessel(id_).voyage
    stranded = voyage is not None and voyage.phase is not Phase.JUMPING and why_no_flight(ship)
    return halted(campaign, campaign.vessel(id_)) if stranded else campaign


def _losses(before: Ship, after: Ship) -> Iterator[Message]:
    old, new = (lasting_value(ship, Stat.STRUCTURE) for ship in (before, after))
    if old != new:
        yield msg("structure {before} → {after}", before=old, after=new)
    for fault in faults_beyond(after, before):
        yield CRITICAL_NAMES[fault.critical]
    for ware in WARES.values():
        if (gone := ware.held(before.outfit) - ware.held(after.outfit)) > 0:
            yield Message("−{count} {ware}", {"count": gone, "ware": ware.name})
    if gone := before.outfit.cargo.worth - after.outfit.cargo.worth:
        yield msg("cargo worth {worth:credits} lost", worth=gone)


def _has_jumped(state: FightState, unit: Unit) -> bool:
    jumps = (event for event in state.log if (event.kind, event.detail) == (Kind.ESCAPE, BY_JUMP))
    return unit.fate is Fate.ESCAPED and any(event.actor == unit.id for event in jumps)


def _cooling(campaign: Campaign, id_: str, *, private: bool) -> Campaign:
    vessel = campaign.vessel(id_)
    cooldown = vessel.ship.design.cooldown or 0
    campaign = campaign.with_vessel(evolve(vessel, ready_at=campaign.clock + cooldown))
    text = msg("Escaped by psi jump. The drive cools for {time:duration}", time=cooldown)
    return book(campaign, Topic.TRAVEL, text, id_, private=private)
