"""Repairs and replacements. The prices are the book's for class C."""

import pytest
from attrs import evolve

from fernstern.campaign import play
from fernstern.campaign.commands.fleet.faults import AddFault, ClearFault
from fernstern.campaign.commands.logbook import CorrectCredits
from fernstern.campaign.commands.port.mooring import Moor
from fernstern.campaign.commands.port.repairs import Repair
from fernstern.campaign.commands.port.services import SetPortPrice
from fernstern.campaign.commands.port.workshop import RepairEverything, ReplaceUnit
from fernstern.campaign.state import Mooring
from fernstern.rules.common.units import HOUR, MINUTE
from fernstern.rules.starslayers.ships.ship import Critical, Fault, Mount, Stat
from tests.campaign.damaged import HEAVY_DRIVE, LEAK, STEERING, WEAPONS, air, books_balance, damaged
from tests.campaign.in_port import berthed, do, refitted, why_not
from tests.campaign.playing import begin, fly

BY_MIRA = Repair("1", 0, "m")


def ship(campaign):
    return campaign.party_vessel.ship


def test_a_failed_try_costs_time_and_only_a_success_costs_parts():
    campaign = do(refitted(damaged(begin(), STEERING), spares=300), BY_MIRA, 12, 14)
    assert (campaign.clock, ship(campaign).faults, ship(campaign).outfit.spares) == (720, (STEERING,), 300)
    campaign = do(campaign, BY_MIRA, 3, 13)
    assert (campaign.clock, ship(campaign).faults, ship(campaign).outfit.spares) == (900, (), 50)


@pytest.mark.parametrize(("method", "value"), [("terminal", 15), ("either", 15), ("mechatronics", 13)])
def test_a_quick_repair_is_one_check_and_no_time(method, value):
    campaign = damaged(begin(), Fault(Critical.COMMS))
    campaign = evolve(campaign, rules=campaign.rules.changed({"critical.comms.repair": method}))
    assert ship(do(campaign, BY_MIRA, value + 1)).faults
    campaign = do(campaign, BY_MIRA, value)
    assert (campaign.clock, ship(campaign).faults) == (0, ())


def test_a_leak_drains_while_it_is_mended():
    campaign = do(damaged(begin(), LEAK, air(2)), BY_MIRA, 18, 2)
    assert (campaign.party_vessel.fuel, ship(campaign).faults[0].air) == (497, 102 * MINUTE)


def test_heavy_damage_takes_hours_in_a_workshop_and_no_spares():
    campaign = do(refitted(damaged(berthed(money=2000), HEAVY_DRIVE), spares=5000), BY_MIRA, 7, 5)
    # 2 × 250 + 4 × 316, and the first day's berth.
    assert (campaign.clock, campaign.credits, ship(campaign).outfit.spares) == (7 * HOUR, 231, 5000)


def test_structure_is_paid_from_spares_first_and_at_the_ports_own_price():
    campaign = refitted(damaged(berthed(), structure_lost=9), spares=150)
    campaign = do(campaign, SetPortPrice("Fender", "Mol-Radam", "repair.point.structure.C", 100))
    campaign = do(campaign, Repair("1", None, "m", until_done=True, points=4))
    assert (ship(campaign).structure_lost, ship(campaign).outfit.spares, campaign.credits) == (5, 0, 745)


@pytest.mark.parametrize(
    ("campaign", "command", "reason"),
    [
        (damaged(begin(), STEERING), BY_MIRA, "The parts cost 250 Cr"),
        (damaged(begin(), HEAVY_DRIVE), BY_MIRA, "needs a workshop"),
        (damaged(begin(), LEAK), Repair("1", 0), "needs a workshop"),
        (damaged(begin(), LEAK), Repair("1", 0, "gone"), "no longer aboard"),
        (damaged(begin(), LEAK), Repair("1", -1, "m"), "no such damage"),
        (damaged(begin(), structure_lost=3), Repair("1", None, "m", True, 4), "From 1 to 3"),
        (damaged(begin(), WEAPONS), BY_MIRA, "Replace this first: Weapon control"),
        (fly(damaged(begin(), LEAK), "Tarnara", to_the_end=False), BY_MIRA, "psi space"),
        (damaged(berthed(), HEAVY_DRIVE), BY_MIRA, "That costs 1,764 Cr"),
        (damaged(berthed(), HEAVY_DRIVE), RepairEverything("1"), "That costs 1,764 Cr"),
        (berthed(), RepairEverything("1"), "Nothing is damaged"),
        (berthed(), ReplaceUnit("1", Stat.SHIELDS), "no such damage"),
        (begin(), AddFault("1", Critical.FATAL), "leaves no fault"),
        (damaged(begin(), WEAPONS), AddFault("1", Critical.WEAPONS), "at 0 already"),
        (begin(), ClearFault("1", 0), "no such damage"),
    ],
)
def test_refusals_name_their_cause(campaign, command, reason):
    assert reason in why_not(campaign, command)


@pytest.mark.parametrize(
    ("stat", "points", "price"),
    [
        (Stat.HULL, 10, 1880),
        (Stat.GENERATOR, 10, 12_500),
        (Stat.AGILITY, 4, 4096),
        (Stat.SPEED, 12, 13_824),
        (Stat.WEAPONS, 3, 2500),
    ],
)
def test_new_units_for_a_shark(stat, points, price):
    campaign = damaged(berthed("shark", 20_000), Fault(Critical.DRIVE, {stat: points}), serviced=True)
    campaign = do(campaign, ReplaceUnit("1", stat))
    assert (20_000 - campaign.credits, ship(campaign).faults) == (price, ())


def test_repair_everything_costs_what_was_shown():
    campaign = do(do(begin("Mol-Radam"), Moor("1", Mooring.BERTH)), CorrectCredits(20_000, "Reward"))
    campaign = refitted(damaged(campaign, STEERING, HEAVY_DRIVE, LEAK, structure_lost=10), guns=(Mount.TOP,))
    # New steering 6⁴, a bow gun, 4 points of speed and 10 of structure.
    total = 1296 + 7500 + 4 * 316 + 10 * 125
    assert RepairEverything("1").estimate(campaign).total == total
    after = do(campaign, RepairEverything("1"))
    paid = -sum(e.credits for e in after.log[len(campaign.log) :] if "Berth" not in e.text.id)
    assert (paid, ship(after)) == (total, ship(damaged(begin())))
    assert books_balance(after)


def test_the_gm_adds_damage_with_its_dice_and_clears_it():
    campaign = do(do(begin(), AddFault("1", Critical.ARMOUR), 7), AddFault("1", Critical.DRIVE_HEAVY))
    campaign = play.answer(play.run(campaign, AddFault("1", Critical.OXYGEN)), (4, 8))
    assert ship(campaign).faults == (Fault(Critical.ARMOUR, {Stat.HULL: 4}), HEAVY_DRIVE, air(12))
    assert ship(do(campaign, ClearFault("1", 0))).faults == (HEAVY_DRIVE, air(12))
