"""What a fight has done to a ship of the campaign, and where it has left it."""

from collections.abc import Iterator

from attrs import evolve

from fernstern.campaign.fights.starslayers.daily_talents import with_wreckers_noted
from fernstern.campaign.fights.starslayers.escapes import escape_to, haven_of
from fernstern.campaign.fights.starslayers.place import beside, departure_fuel, is_elsewhere, jump_in_fuel
from fernstern.campaign.logbook.ledger import book
from fernstern.campaign.maps.hosts import host_of, vessel_of
from fernstern.campaign.maps.positions import relocated
from fernstern.campaign.parts.fight_record import FightRecord
from fernstern.campaign.parts.log import Topic
from fernstern.campaign.state import Campaign, Mooring, Plan, Vessel
from fernstern.campaign.travel import voyages
from fernstern.campaign.travel.convoys import is_jumping
from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.fights.events import BY_JUMP, Kind
from fernstern.rules.fights.state import Fate
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.combat.encounters import Encounter, jumpers
from fernstern.rules.starslayers.combat.overrides import Join
from fernstern.rules.starslayers.combat.state import FightState, Height, Unit
from fernstern.rules.starslayers.repairs.hazards import lasting_value, why_no_flight
from fernstern.rules.starslayers.repairs.replacements import destroyed_units, with_ruins_marked
from fernstern.rules.starslayers.repairs.salvage import flotsam
from fernstern.rules.starslayers.repairs.scars import faults_beyond, scarred
from fernstern.rules.starslayers.ships.equipment import WARES
from fernstern.rules.starslayers.ships.ship import Ship, Stat
from fernstern.rules.starslayers.ships.words import CRITICAL_NAMES
from fernstern.rules.starslayers.travel.havens import Haven


def as_they_went_in(fight: FightRecord) -> dict[str, Unit]:
    assert isinstance(fight.encounter, Encounter)
    joined = (step.order.unit for step in fight.steps if isinstance(step.order, Join))
    return {unit.id: unit for unit in (*fight.encounter.units, *joined)}


def brought_home(campaign: Campaign, fight: FightRecord) -> Campaign:
    assert isinstance(fight.encounter, Encounter)
    assert isinstance(fight.state, FightState)
    went_in, host = as_they_went_in(fight), host_of(campaign, fight.encounter)
    jumped_in = {unit.id for unit in jumpers(fight.encounter)}
    for unit in fight.state.units:
        if (vessel := vessel_of(campaign, unit)) is None or (before := went_in.get(unit.id)) is None:
            continue
        if not unit.hidden or (unit.id in fight.seen and not campaign.is_partys(vessel)):
            campaign = campaign.with_vessel(vessel.with_hidden(unit.hidden))
        # A ship that was added by type is new on the maps, and came from nowhere.
        if host and before.vessel and (unit.id in jumped_in or unit.summoned):
            campaign = _arrived(campaign, vessel.id, host, by_jump=unit.id in jumped_in)
        campaign = with_wreckers_noted(campaign, vessel.id, fight.state, unit)
        campaign = _returned(campaign, vessel.id, before.ship, unit)
        campaign = _risen(campaign, vessel.id, before.height, unit)
        if has_jumped(fight.state, unit):
            campaign = campaign.with_vessel(evolve(campaign.vessel(vessel.id), convoy=None, tug=None))
            for left in [each for each in campaign.vessels if each.tug == vessel.id]:
                campaign = campaign.with_vessel(evolve(left, tug=None))
            if not has_hauled(fight.state, unit):
                campaign = _escaped(campaign, vessel.id, haven_of(fight, unit))
                campaign = campaign.with_vessel(evolve(campaign.vessel(vessel.id), convoy=vessel.convoy))
    return campaign


def has_hauled(state: FightState, unit: Unit) -> bool:
    return any(other.hauled_by == unit.id for other in state.units)


def off_with_their_hauls(campaign: Campaign, fight: FightRecord) -> Campaign:
    """A ship that has jumped with something in its beam's lock sets off once that is booked as aboard."""
    assert isinstance(fight.state, FightState)
    for unit in fight.state.units:
        vessel = vessel_of(campaign, unit)
        if vessel and has_jumped(fight.state, unit) and has_hauled(fight.state, unit):
            campaign = _escaped(campaign, vessel.id, haven_of(fight, unit))
    return campaign


def _arrived(campaign: Campaign, id_: str, host: Vessel, *, by_jump: bool) -> Campaign:
    """The jump is taken to have begun early enough, so it takes no time."""
    vessel = campaign.vessel(id_)
    fuel = jump_in_fuel(campaign, vessel, host) if by_jump else None
    if is_elsewhere(vessel, host):
        campaign = campaign.with_vessel(evolve(vessel, voyage=None)).without_course_of(id_)
        campaign = relocated(campaign, id_, beside(host), None)
        if not by_jump:
            return book(campaign, Topic.CORRECTION, msg("Brought into the fight by the GM"), id_)
    if fuel is None:
        return campaign
    cooldown = vessel.ship.design.cooldown or 0
    campaign = campaign.with_vessel(evolve(campaign.vessel(id_), ready_at=campaign.clock + cooldown))
    text = msg("Jumped into the fight. The drive cools for {time:duration}", time=cooldown)
    return book(campaign, Topic.TRAVEL, text, id_, fuel=-min(fuel, vessel.fuel))


def after_the_fight(rules: Rulebook, ship: Ship, went_in: Ship, unit: Unit) -> Ship:
    """Of an exploded ship only flotsam is left. Without a generator, shields stay as they are (L764)."""
    exploded = unit.fate is Fate.DESTROYED
    ship = scarred(ship, went_in, unit.ship, destroyed=exploded)
    drained = max(unit.shields_lost, 0) if Stat.GENERATOR in destroyed_units(ship) else 0
    ship = evolve(ship, exploded=exploded, shields_lost=drained)
    if not exploded:
        return ship
    return evolve(ship, outfit=evolve(ship.outfit, ordnance={}, cargo=flotsam(rules, ship.outfit.cargo)))


def _returned(campaign: Campaign, id_: str, went_in: Ship, unit: Unit) -> Campaign:
    vessel = campaign.vessel(id_)
    ship = after_the_fight(campaign.rules, vessel.ship, went_in, unit)
    campaign = campaign.with_vessel(evolve(vessel, ship=with_ruins_marked(ship), calculation=None))
    if ship.exploded:
        text = msg("{ship} has exploded", ship=vessel.name)
        campaign = book(campaign, Topic.SHIP, text, id_, fuel=-vessel.fuel, private=unit.hidden)
    elif losses := tuple(_losses(vessel.ship, ship)):
        text = msg("After the fight: {losses}", losses=losses)
        campaign = book(campaign, Topic.SHIP, text, id_, private=unit.hidden)
    if unit.fate in (Fate.ACTIVE, Fate.ESCAPED) and not why_no_flight(ship):
        return campaign
    vessel = evolve(campaign.vessel(id_), errand=None)
    campaign = campaign.with_vessel(vessel)
    return voyages.halted(campaign, vessel) if vessel.voyage and not is_jumping(vessel) else campaign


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


def _risen(campaign: Campaign, id_: str, before: Height, unit: Unit) -> Campaign:
    """A ship that was still climbing reaches orbit if it can fly, and else comes down again."""
    vessel = campaign.vessel(id_)
    if unit.height is before or (unit.height is Height.CLIMBING and why_no_flight(vessel.ship)):
        return campaign
    if vessel.position.mooring.landed:
        vessel = evolve(vessel, position=evolve(vessel.position, mooring=Mooring.ORBIT))
        campaign = book(campaign.with_vessel(vessel), Topic.TRAVEL, msg("Take-off"), id_)
    return _in_open_space(campaign, id_) if unit.height is Height.SPACE else campaign


def _in_open_space(campaign: Campaign, id_: str) -> Campaign:
    vessel = campaign.vessel(id_)
    if vessel.position.mooring is Mooring.SPACE or departure_fuel(campaign, vessel) > vessel.fuel:
        return campaign
    return voyages.leave_orbit(campaign, id_)


def has_jumped(state: FightState, unit: Unit) -> bool:
    escapes = (event for event in reversed(state.log) if event.kind is Kind.ESCAPE and event.actor == unit.id)
    return unit.fate is Fate.ESCAPED and next((event.detail == BY_JUMP for event in escapes), False)


def _escaped(campaign: Campaign, id_: str, haven: Haven | None) -> Campaign:
    """It is in psi space as the fight ends."""
    vessel = campaign.vessel(id_)
    if is_jumping(vessel):
        return campaign
    escape = escape_to(campaign, vessel, haven)
    if escape is None:
        return book(campaign, Topic.TRAVEL, msg("The fuel is too little for the jump to lead anywhere"), id_)
    ready, key = evolve(vessel, ready_at=min(vessel.ready_at, campaign.clock)), escape.haven.map
    campaign = voyages.set_off(campaign.with_vessel(ready).without_course_of(id_), id_, escape.course)
    return campaign.with_plan(id_, key, Plan(target=escape.haven.place, avoid=vessel.plan(key).avoid))
