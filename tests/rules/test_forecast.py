from collections import Counter

import pytest

from fernstern.rules.fights.forecast import (
    Ending,
    SideResult,
    Tally,
    Trial,
    mean,
    quantile,
    trial_seeds,
    wilson,
)


@pytest.mark.parametrize(
    ("count", "runs", "low", "high"),
    # Newcombe, "Two-sided confidence intervals for the single proportion" (1998), method 3.
    [(81, 263, 0.2553, 0.3662), (15, 148, 0.0624, 0.1605), (0, 20, 0, 0.1611), (1, 29, 0.0061, 0.1718)],
)
def test_wilsons_interval(count, runs, low, high):
    assert wilson(count, runs) == pytest.approx((count / runs, low, high), abs=5e-5)


def test_nothing_is_known_before_the_first_fight():
    assert (wilson(0, 0), mean(Counter())) == ((0, 0, 1), None)


def test_a_tally_counts_endings_rounds_structure_and_bills():
    def trial(rounds, ours, theirs):
        return Trial(rounds, {"us": SideResult(*ours), "them": SideResult(*theirs)})

    tally, dead = Tally(["us", "them"]), (Ending.DESTROYED, 0)
    won, fled = (Ending.WON, 0.9, 300), (Ending.FLED, 0.3, 900)
    tally.add([trial(2, won, dead), trial(4, won, dead), trial(5, fled, won), trial(9, dead, dead)])
    us = tally.sides["us"]
    assert (tally.runs, tally.without_winner, mean(tally.rounds)) == (4, 1, 5)
    assert (us.share(Ending.WON).value, us.share(Ending.FLED, Ending.DESTROYED).value) == (0.5, 0.5)
    assert (mean(us.structure), mean(us.bills)) == (52.5, 500)
    assert [quantile(tally.rounds, share) for share in (0.1, 0.5, 0.9)] == [2, 4, 9]


def test_forecasts_with_other_seeds_share_no_fight():
    assert not set(trial_seeds(1, 5000)) & {*trial_seeds(2, 5000), *trial_seeds(-1, 5000)}
