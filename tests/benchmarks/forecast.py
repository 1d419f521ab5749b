"""The forecast's speed and the automatic pilots' skill: python -m tests.benchmarks.forecast

Every worker imports this module, so Qt is imported only where the window is measured.
"""

import os
import tempfile
import time
from itertools import pairwise
from statistics import median, quantiles

from fernstern.rules.fights.forecast import Ending, Tally, trial_seeds
from fernstern.rules.starslayers.pilots.trials import matchup
from fernstern.storage.rule_tables import book_rules
from fernstern.workers import play_trials
from tests.rules.starslayers.pilots.duels import duel, wins_against_random

RUNS, AGAINST_RANDOM = 1000, 300
ARMED = ("imperial-fighter", "shark", "skuzy", "strider", "vandenberg")
FRAME_MS = 16


def timed(fight, workers):
    start = time.perf_counter()
    trials = [trial for batch in play_trials(fight.trial, trial_seeds(1, RUNS), workers) for trial in batch]
    return time.perf_counter() - start, trials


def speed():
    fight = matchup(book_rules(), duel("strider", "shark"))
    (one, alone), (two, shared) = timed(fight, 1), timed(fight, 2)
    assert alone == shared
    print(f"{RUNS:,} fights of a Strider and a Shark, with the start of the workers (goals: 5 s, 1.6 times)")
    print(f"  one worker {one:.2f} s, two workers {two:.2f} s: {one / two:.2f} times the rate")


def skill():
    print("Mirror matches (goal: about half each), and the aggressive pilot against random play (goal: 80 %)")
    for design in ARMED:
        fight, start = matchup(book_rules(), duel(design, design)), time.process_time()
        tally = Tally(fight.sides)
        tally.add(map(fight.trial, trial_seeds(1, RUNS)))
        cpu = 1000 * (time.process_time() - start) / RUNS
        first, second = (side.share(Ending.WON).value for side in tally.sides.values())
        plain, dogged = (wins_against_random(design, AGAINST_RANDOM, dogged=each) for each in (False, True))
        print(
            f"  {design:17}mirror {first:.1%} : {second:.1%}, {cpu:4.1f} ms of CPU a fight   "
            f"against random {plain:.0%}, or {dogged:.0%} if that never passes or leaves a station"
        )


def frames():
    from PySide6.QtCore import QEventLoop, Qt, QTimer
    from PySide6.QtTest import QTest
    from PySide6.QtWidgets import QApplication

    from fernstern.app import Fernstern
    from fernstern.storage.new_campaigns import fresh_campaign
    from fernstern.views.fights.forecast.window import ForecastWindow

    fernstern = Fernstern(QApplication([]), fresh_campaign(seed=1), "en")
    fernstern.window.resize(1600, 900)
    window, fight = ForecastWindow(fernstern.window), matchup(book_rules(), duel("strider", "shark"))
    window.show()
    QTest.qWait(1000)
    stamps, loop = [], QEventLoop()

    def frame():
        fernstern.window.repaint()
        stamps.append(time.perf_counter())
        if not window.forecast.running:
            loop.quit()

    timer = QTimer(interval=FRAME_MS, timerType=Qt.TimerType.PreciseTimer)
    timer.timeout.connect(frame)
    window.show_subject(lambda: fight, fernstern.context.model.changed)
    timer.start()
    loop.exec()
    gaps = [1000 * (later - earlier) for earlier, later in pairwise(stamps)]
    print(
        f"Repainting the whole window during a forecast: {1000 * len(gaps) / sum(gaps):.0f} frames a second "
        f"(goal: 60), median {median(gaps):.1f} ms, 99 in 100 within {quantiles(gaps, n=100)[-1]:.1f} ms"
    )
    fernstern.window.close()


def main():
    speed()
    skill()
    with tempfile.TemporaryDirectory() as name:
        os.environ.update(QT_QPA_PLATFORM="offscreen", FERNSTERN_HOME=name)
        frames()


if __name__ == "__main__":
    main()
