import pickle

import pytest
from attrs import evolve

from fernstern.rules.fights.forecast import MOST_ROUNDS, Ending, SideResult, Tally
from fernstern.rules.fights.state import Fate
from fernstern.rules.starslayers.combat.overrides import SetFate, SetStat
from fernstern.rules.starslayers.pilots.trials import matchup
from fernstern.rules.starslayers.repairs.bills import repair_bill
from fernstern.rules.starslayers.ships.ship import Critical, Fault, Mount, Stat
from fernstern.storage.rule_tables import book_rules
from tests.rules.starslayers.combat.arena import HIDDEN, PARKED, apart, manned
from tests.rules.starslayers.pilots.duels import duel, wins_against_random

RULES = book_rules()


@pytest.mark.parametrize("design", ["shark", "imperial-fighter"])
def test_in_a_mirror_match_each_side_wins_about_half(design):
    fight = matchup(RULES, duel(design, design))
    tally = Tally(fight.sides)
    tally.add(map(fight.trial, range(120)))
    assert all(0.38 < side.share(Ending.WON).value < 0.62 for side in tally.sides.values())


@pytest.mark.parametrize("design", ["shark", "imperial-fighter"])
def test_the_aggressive_pilot_beats_random_play(design):
    assert wins_against_random(design, 40) >= 0.8


def test_a_copy_of_a_fight_plays_the_same():
    trial = matchup(RULES, duel("strider", "shark")).trial
    first = [trial(seed) for seed in range(5)]
    assert [pickle.loads(pickle.dumps(trial))(seed) for seed in range(5)] == first
    assert first[0] != first[1]


def test_each_side_is_judged_by_the_best_fate_of_its_ships():
    fight = apart(2, manned("A"), manned("B"), manned("E"), manned("X"))
    fight.do(SetStat("E", Stat.STRUCTURE, 10))
    for name, fate in (("A", Fate.ESCAPED), ("B", Fate.DESTROYED), ("X", Fate.DESTROYED)):
        fight.do(SetFate(name, fate))
    trial = matchup(RULES, fight.state).trial(1)
    # The damage from before the forecast is not on its bill.
    assert trial.sides == {
        "party": SideResult(Ending.FLED, 0.5, 0),
        "foes": SideResult(Ending.WON, 0.25, 0),
        "third": SideResult(Ending.DESTROYED, 0, None),
    }
    assert trial.winner == "foes"


def test_a_fight_that_cannot_end_is_called_off():
    trial = matchup(RULES, apart(3, manned("A", state=PARKED), manned("E", state=PARKED)).state).trial(1)
    assert (trial.winner, trial.rounds, trial.sides["party"].ending) == (None, MOST_ROUNDS, Ending.UNDECIDED)


def test_a_hidden_ship_joins_in():
    state = apart(2, manned("A", "skuzy"), manned("E", attack=30, state=HIDDEN)).state
    assert matchup(RULES, state).trial(1).winner == "foes"


def test_the_bill_sums_structure_faults_and_lost_guns():
    ship = manned("A").ship
    assert repair_bill(RULES, ship) == 0
    faults = (Fault(Critical.ARMOUR, {Stat.HULL: 3}), Fault(Critical.COMMS))
    ship = evolve(ship, structure_lost=7, faults=faults, outfit=evolve(ship.outfit, guns=(Mount.BOW,)))
    prices = {"repair.point.structure.C": 100, "repair.point.hull.C": 10, "equipment.turret.C": 5000}
    assert repair_bill(RULES.changed(prices), ship) == 700 + 30 + 5000
