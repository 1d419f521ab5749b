"""Shorthand for ships that have been in a fight."""

from attrs import evolve

from fernstern.rules.common.units import HOUR
from fernstern.rules.starslayers.ships.crew import Character, Score, Station
from fernstern.rules.starslayers.ships.ship import Critical, Fault, Stat

LEAK = Fault(Critical.FUEL_LEAK)
STEERING = Fault(Critical.STEERING, {Stat.AGILITY: 1})
HEAVY_DRIVE = Fault(Critical.DRIVE_HEAVY, {Stat.AGILITY: 2, Stat.SPEED: 4})
WEAPONS = Fault(Critical.WEAPONS, {Stat.WEAPONS: 1})

# Mechatronics: 8 + 3 + 2 × 1 = 13. At a terminal, 2 more for flying.
MIRA = Character(
    id="m",
    name="Mira",
    station=Station.PILOT,
    player=True,
    scores={Score.MIND: 8, Score.INTELLECT: 3},
    talents={"mechatronics": 1, "fly-spacecraft": 1},
)


def air(hours, critical=Critical.OXYGEN):
    return Fault(critical, air=hours * HOUR)


def damaged(campaign, *faults, vessel="1", **fields):
    ship = campaign.vessel(vessel).ship
    return campaign.with_ship(vessel, evolve(ship, faults=faults, **{"crew": (MIRA,), **fields}))


def books_balance(campaign):
    log = campaign.log
    tanks = all(sum(e.fuel for e in log if e.vessel == v.id) == v.fuel >= 0 for v in campaign.vessels)
    totals = sum(entry.seconds for entry in log), sum(entry.credits for entry in log)
    return tanks and totals == (campaign.clock, campaign.credits)
