"""Times a move in a fight: python -m tests.benchmarks.battle

A move is a click with every roll and decision that it leads to, each answered in the dice prompt.
Its work is all that keeps the program busy meanwhile: the rules, saving, and painting the GM's window,
the odds, the preview and the table's next frame. Left out are the idle time before a lagging view's turn,
and the further frames that the table plays in it, which `scene` times.
The table is playing the beats so far, and each input comes at the worst time: just as a frame is begun.
"""

import os
import tempfile
from collections import defaultdict
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from random import Random
from statistics import median, quantiles
from time import perf_counter, sleep
from typing import NamedTuple
from unittest.mock import patch

from PySide6.QtCore import QEvent, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from fernstern.app import Fernstern
from fernstern.rules.dice.questions import Roll
from fernstern.storage.new_campaigns import fresh_campaign
from fernstern.storage.saves.format import Encoder
from fernstern.storage.saves.opening import open_campaign
from fernstern.views.fights.play.chart_loader import charts_are_loaded
from fernstern.views.kit.following import Follower
from fernstern.views.shell.dice_prompt import DicePrompt
from fernstern.views.shell.table_preview import TablePreview
from tests.gui.fights import begin, crewed

ROUNDS, ACTIONS_A_ROUND = 6, 10
GOAL_MS, GOAL_SHIPS = 50, 20
"""For the answer to an input, and for a whole move's work. With real dice, for the work of each input."""
PAUSE_MS = 120
DESIGNS = ("strider", "shark", "skuzy")
CASES = ((5, False), (20, False), (20, True), (200, False))
"""The number of ships, and whether the party throws real dice."""


class Timing(NamedTuple):
    """Of one click or key, in milliseconds: until the GM's window answers, and all its work."""

    answer: float
    work: float


@contextmanager
def timed_frames(player):
    seconds, paint = [], player.paint

    def timed(*arguments):
        start = perf_counter()
        painted = paint(*arguments)
        seconds.append(perf_counter() - start)
        return painted

    with patch.object(player, "paint", timed):
        yield seconds


class Fight:
    def __init__(self, application, path, ships, real_dice):
        path.write_bytes(Encoder().encode(fresh_campaign(seed=1)))
        opening = open_campaign(path, "")
        self.application, self.dice = application, Random(1)
        self.fernstern = fernstern = Fernstern(application, opening.campaign, "en")
        fernstern.context.files.begin(opening)
        fernstern.context.placement.open()
        # Once shown, as a window opens no larger than the small offscreen monitor.
        QTest.qWait(200)
        fernstern.window.resize(1600, 900)
        fernstern.table_window.resize(1920, 1080)
        self.model = fernstern.context.model
        units = [
            crewed(f"Ship {n + 1}", ("party", "foes")[n % 2], DESIGNS[n % 3], 2 * n) for n in range(ships)
        ]
        begin(self.model, *units, by_hand=(real_dice, False))
        while self.model.question:
            self.model.answer()
        QTest.qWait(1000)
        while not charts_are_loaded():
            QTest.qWait(100)
        self.panel, self.prompt = fernstern.window.fight.panel, fernstern.window.findChild(DicePrompt)
        assert fernstern.window.findChild(TablePreview).screen_copy.isVisible()
        assert fernstern.window.fight.page.fight.odds.pane.isVisible()
        assert (fernstern.window.width(), fernstern.table_window.width()) == (1600, 1920)

    def move(self, button):
        table = self.fernstern.context.table
        if not table.playing:
            table.repeat_beats()
        QTest.qWait(PAUSE_MS)
        assert table.playing
        QTest.mousePress(button, Qt.MouseButton.LeftButton)
        timings = [self._time(partial(QTest.mouseRelease, button, Qt.MouseButton.LeftButton))]
        while question := self.model.question:
            if isinstance(question, Roll):
                faces = (self.dice.randint(1, question.sides) for _ in range(question.count))
                self.prompt.faces.setText(" ".join(map(str, faces)))
            field = self.prompt.faces if self.prompt.faces.isVisible() else self.prompt
            before = self.model.campaign
            timings.append(self._time(partial(QTest.keyClick, field, Qt.Key.Key_Return)))
            assert self.model.campaign is not before, "The prompt took no answer."
        return timings

    def _time(self, give_input):
        screen = self.fernstern.table_window
        start = perf_counter()
        screen.fight.ask_for_a_frame()
        self.application.sendPostedEvents(screen, QEvent.Type.UpdateRequest)
        give_input()
        self.application.sendPostedEvents()
        answer = work = perf_counter() - start
        windows = self.fernstern.window, self.fernstern.table_window
        followers = [follower for window in windows for follower in window.findChildren(Follower)]
        lagging = [follower for follower in followers if follower.is_lagging]
        with timed_frames(screen.fight) as frames:
            work += self._turn_of_the_loop()
            while any(follower.is_lagging for follower in lagging) or not frames:
                sleep(0.002)
                work += self._turn_of_the_loop()
        return Timing(1000 * answer, 1000 * (work - sum(frames[1:])))

    def _turn_of_the_loop(self):
        start = perf_counter()
        self.application.processEvents()
        self.application.sendPostedEvents()
        # Outside `exec`, Qt deletes discarded widgets only on request.
        self.application.sendPostedEvents(None, QEvent.Type.DeferredDelete)
        return perf_counter() - start

    def close(self):
        self.fernstern.window.close()
        self.fernstern.context.placement.close()


def play(fight):
    moves, panel = defaultdict(list), fight.panel
    for _ in range(ROUNDS):
        for _ in range(ACTIONS_A_ROUND):
            if panel.fights.actor:
                moves["action"].append(fight.move(next(iter(panel.choices.buttons), panel.end_turn)))
        moves["next round"].append(fight.move(panel.next_round))
    return moves


def report(kind, moves):
    """Prints the medians, and returns those of a whole move's work, and of an input's work and answer."""
    inputs = [timing for move in moves for timing in move]
    works = [sum(timing.work for timing in move) for move in moves]
    print(
        f"  {kind:10}  work {median(works):6.1f} ms "
        f"(nine in ten within {quantiles(works, n=10, method='inclusive')[-1]:6.1f})  "
        f"{len(inputs) / len(moves):4.1f} inputs, answered in {median(t.answer for t in inputs):5.1f} ms "
        f"with {median(t.work for t in inputs):5.1f} ms of work"
    )
    return median(works), median(t.work for t in inputs), median(t.answer for t in inputs)


def main():
    with tempfile.TemporaryDirectory() as name:
        os.environ.update(QT_QPA_PLATFORM="offscreen", FERNSTERN_HOME=name)
        application = QApplication([])
        for case, (ships, real_dice) in enumerate(CASES):
            fight = Fight(application, Path(name) / f"{case}.fernstern", ships, real_dice)
            print(f"{ships} ships, " + ("the party's dice typed in" if real_dice else "the app's dice"))
            works = {kind: report(kind, moves) for kind, moves in play(fight).items()}
            if ships == GOAL_SHIPS:
                answer = max(answer for _, _, answer in works.values())
                work = max(one if real_dice else move for move, one, _ in works.values())
                for what, slowest in (("answer", answer), ("work", work)):
                    verdict = "missed" if slowest > GOAL_MS else "met"
                    print(f"  The {what}: the goal of {GOAL_MS} ms is {verdict}.")
            fight.close()


if __name__ == "__main__":
    main()
