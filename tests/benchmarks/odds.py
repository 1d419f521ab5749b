"""Times a check's exact odds against icepool's, with nothing cached: python -m tests.benchmarks.odds"""

import math
import sys
import time
from statistics import median

from fernstern.rules.starslayers.odds.checks import results
from tests.rules.starslayers.odds.peer import chances, icepool_check

VALUES = (12, 28, 44, 77, 100)
RUNS = 9


def timed(work, value):
    start = time.perf_counter()
    found = work(value)
    return 1000 * (time.perf_counter() - start), found


def main():
    ratios = []
    for value in VALUES:
        # They take turns, so that a busy moment of the computer slows both.
        runs = [(timed(results.__wrapped__, value), timed(icepool_check, value)) for _ in range(RUNS)]
        (_, found), (_, die) = runs[0]
        expected = chances(die)
        if found.keys() != expected.keys() or not all(math.isclose(found[n], expected[n]) for n in found):
            sys.exit(f"The odds of a check of {value} differ from icepool's.")
        ours, theirs = (median(run[side][0] for run in runs) for side in (0, 1))
        ratios.append(theirs / ours)
        print(f"check {value:3}  {ours:5.2f} ms  icepool {theirs:6.2f} ms  {ratios[-1]:6.1f} times as fast")
    print("The goal is 1 for every value.")
    return 0 if min(ratios) >= 1 else 1


if __name__ == "__main__":
    raise SystemExit(main())
