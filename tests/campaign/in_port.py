"""Shorthand for the tests of starports and scanners."""

from attrs import evolve

from fernstern.campaign import play
from fernstern.campaign.commands.port.mooring import Moor
from fernstern.campaign.state import Mooring
from fernstern.language import render
from tests.campaign.playing import begin


def do(campaign, command, *faces):
    """Every die is answered on its own, and none may be left open."""
    campaign = play.run(campaign, command)
    for face in faces:
        campaign = play.answer(campaign, (face,))
    assert campaign.pending is None
    return campaign


def why_not(campaign, command):
    return render(play.objection(campaign, command))


def berthed(ship="strider", money=1000):
    """At Mol-Radam, with so many credits left after landing."""
    return evolve(do(begin("Mol-Radam", ship), Moor("1", Mooring.BERTH)), credits=money)


def changed(campaign, vessel="1", **fields):
    return campaign.with_vessel(evolve(campaign.vessel(vessel), **fields))


def refitted(campaign, vessel="1", **outfit):
    ship = campaign.vessel(vessel).ship
    return campaign.with_ship(vessel, evolve(ship, outfit=evolve(ship.outfit, **outfit)))
