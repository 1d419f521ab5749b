"""Shorthand for playing a campaign without a window."""

from fernstern.campaign import play
from fernstern.campaign.commands.travel.flights import Fly, GoOn
from fernstern.campaign.maps.destinations import find_position
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.state import Course
from fernstern.campaign.travel.clock import can_go_on
from fernstern.language import render
from fernstern.rules.maps.places import find_place
from fernstern.rules.starslayers.travel.planner import Planner
from fernstern.storage.maps.atlas import read_atlas
from fernstern.storage.new_campaigns import fresh_campaign

ATLAS = read_atlas()


def begin(at="Serenissima", ship="strider"):
    return fresh_campaign(ATLAS, ship, find_position(ATLAS, at), money=1000, seed=1)


def flight(campaign, name, key=GALAXY, choice=0, vessel="1", **options):
    map_ = campaign.atlas.map(key)
    origin, target = campaign.vessel(vessel).position.place_on(key), find_place(map_, name)
    routes = Planner(map_, campaign.tariff, origin, paths=getattr(map_, "paths", ())).routes(target)
    return Fly(vessel, Course(key, routes[choice], target), **options)


def fly(campaign, *where, **how):
    return play.run(campaign, flight(campaign, *where, **how))


def gone_on(campaign):
    """Through every stop."""
    while can_go_on(campaign):
        campaign = play.run(campaign, GoOn())
    return campaign


def lines(campaign, since=1):
    """Each as its text, hours, TE and credits."""
    return [(render(e.text), e.seconds / 3600, e.fuel / 10, e.credits) for e in campaign.log[since:]]
