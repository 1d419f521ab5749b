"""Dropping out of psi space."""

from attrs import evolve

from fernstern.campaign.logbook.ledger import book
from fernstern.campaign.maps.positions import position_at, relocated
from fernstern.campaign.parts.log import LogKind, Topic
from fernstern.campaign.state import Campaign, Course, Move
from fernstern.campaign.travel import voyages
from fernstern.campaign.travel.convoys import together
from fernstern.rules.dice.questions import Asker
from fernstern.rules.maps.places import Place, place_of
from fernstern.rules.messages import msg
from fernstern.rules.starslayers.travel.arrival import Arrival, roll_arrival
from fernstern.rules.starslayers.travel.planner import Planner
from fernstern.rules.starslayers.travel.routes import Route, alternatives


def enter_system(campaign: Campaign, ask: Asker, id_: str, key: str) -> Campaign:
    """Rolls for a hex on the system's rim, and puts the convoy there, with a course to the main world."""
    arrival = roll_arrival(campaign.atlas.system_map(key), ask)
    for vessel in together(campaign, campaign.vessel(id_)):
        campaign = _entered(campaign, vessel.id, key, arrival)
    return campaign


def _entered(campaign: Campaign, id_: str, key: str, arrival: Arrival) -> Campaign:
    system = campaign.atlas.system_map(key)
    rim = Place(arrival.entry.hex)
    position = position_at(campaign.atlas, key, rim)
    campaign = relocated(campaign, id_, position, Move(key, Route(rim.hex), arrival.dice))
    campaign = voyages.ended(campaign, id_, key)
    name = campaign.atlas.galaxy.by_id[key].name
    text = msg("Into {system} at entry hex {label}", system=name, label=arrival.entry.label)
    campaign = book(
        campaign,
        Topic.TRAVEL,
        text,
        id_,
        kind=LogKind.ENTRY,
        target=key,
        dice=arrival.dice,
    )
    if system.main_world is None:
        return campaign

    target, plan = place_of(system.main_world), campaign.vessel(id_).plan(key)
    campaign = campaign.with_plan(id_, key, evolve(plan, target=target))
    if id_ != campaign.party:
        return campaign
    # The players get the plain routes: bending them round the GM's avoided hexes would show them.
    routes = Planner(system, campaign.tariff, rim).routes(target)
    course = Course(key, routes[0], target, alternatives(routes[0], routes))
    return evolve(campaign, shown=None if system.main_world.hidden else course)
