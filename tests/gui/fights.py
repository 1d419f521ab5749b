"""Fights for the tests and the benchmark of the Battle tab."""

from fernstern.campaign.commands.battle import StartBattle
from fernstern.rules.starslayers.combat.encounters import Encounter, Opening
from fernstern.rules.starslayers.combat.state import Side
from tests.rules.starslayers.combat.arena import craft, member


def begin(model, *crafts, by_hand=(True, False), **setting):
    sides = Side("party", "Party", True, by_hand[0]), Side("foes", "Pirates", False, by_hand[1])
    assert model.run(StartBattle(Encounter(sides=sides, crafts=crafts, **{"opening": Opening.SET, **setting})))


def crewed(name, side, design, initiative, **outfit):
    """A pilot, and one place behind them a gunner if there is a turret."""
    crew = [member("Pilot", "pilot", initiative, pilot=14, attack=12, restart_shields=11)]
    crew += [member("Gunner", "top", initiative - 1, attack=13)] * (design != "skuzy")
    return craft(name, side, design, *crew, **outfit)
