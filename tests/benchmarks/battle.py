"""Times a click in a fight: python -m tests.benchmarks.battle

A click is answered once it is saved and the GM's window is repainted. The table follows.
"""

import gc
import os
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from fernstern.app import Fernstern
from fernstern.storage.new_campaigns import fresh_campaign
from fernstern.storage.saves.format import Encoder
from fernstern.storage.saves.opening import open_campaign
from fernstern.views.table.window import TableWindow
from tests.gui.fights import begin, crewed

ACTIONS, ROUNDS = 60, 6
DESIGNS = ("strider", "shark", "skuzy")


def click(application, button):
    """Milliseconds until the answer, and until the table shows it too."""
    QTest.mousePress(button, Qt.MouseButton.LeftButton)
    start = time.perf_counter()
    QTest.mouseRelease(button, Qt.MouseButton.LeftButton)
    # Layouts and painting. The later frames of an animation do not count.
    application.sendPostedEvents()
    answered = time.perf_counter()
    for window in application.topLevelWidgets():
        if isinstance(window, TableWindow) and window.isVisible():
            window.repaint()
    return 1000 * (answered - start), 1000 * (time.perf_counter() - start)


def open_fight(application, path, ships):
    path.write_bytes(Encoder().encode(fresh_campaign(seed=1)))
    opening = open_campaign(path, "")
    fernstern = Fernstern(application, opening.campaign, "en")
    fernstern.context.files.begin(opening)
    fernstern.context.placement.open()
    fernstern.window.resize(1600, 900)
    fernstern.table_window.resize(1920, 1080)
    units = [crewed(f"Ship {n + 1}", ("party", "foes")[n % 2], DESIGNS[n % 3], 2 * n) for n in range(ships)]
    begin(fernstern.context.model, *units, by_hand=(False, False))
    settle(fernstern.context.model)
    QTest.qWait(1000)
    gc.freeze()
    return fernstern


def settle(model):
    """Takes the usual option of every decision."""
    while model.question:
        model.answer()
    QTest.qWait(80)


def measure(application, path, ships):
    fernstern = open_fight(application, path, ships)
    model, panel = fernstern.context.model, fernstern.window.fight.panel
    actions, rounds = [], []
    for _ in range(ROUNDS):
        for _ in range(ACTIONS // ROUNDS):
            if panel.fights.actor:
                actions.append(click(application, next(iter(panel.choices.buttons), panel.end_turn)))
                settle(model)
        rounds.append(click(application, panel.next_round))
        settle(model)
    (actions, actions_shown), (rounds, rounds_shown) = (zip(*each, strict=True) for each in (actions, rounds))
    print(
        f"{ships:3} ships  action {median(actions):5.1f} ms "
        f"(nine in ten within {quantiles(actions, n=10)[-1]:5.1f}, table {median(actions_shown):5.1f})  "
        f"next round {median(rounds):5.1f} ms (table {median(rounds_shown):5.1f})  "
        f"{len(model.campaign.fight.state.log):,} lines of log"
    )
    fernstern.window.close()
    fernstern.context.placement.close()


def main():
    with tempfile.TemporaryDirectory() as name:
        os.environ.update(QT_QPA_PLATFORM="offscreen", FERNSTERN_HOME=name)
        application = QApplication([])
        for ships in (5, 20, 200):
            measure(application, Path(name) / f"{ships}.fernstern", ships)
    print("The goal for a click with 20 ships is 50 ms.")


if __name__ == "__main__":
    main()
