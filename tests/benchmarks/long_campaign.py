"""Times an action after 100 fights against one in a fresh campaign: python -m tests.benchmarks.long_campaign

Both windows are open at once and take turns, so that the machine's moods fall on both alike.
"""

import os
import tempfile
from contextlib import closing
from pathlib import Path
from statistics import median
from time import perf_counter

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from fernstern.app import Fernstern
from fernstern.campaign import play
from fernstern.campaign.commands.fights.ending import EndFight
from fernstern.campaign.commands.fights.orders import StartFight
from fernstern.campaign.commands.fights.pilots import PlayPilots
from fernstern.campaign.commands.travel.flights import Wait
from fernstern.rules.common.units import HOUR
from fernstern.rules.fights.state import Side
from fernstern.rules.starslayers.combat.encounters import Encounter
from fernstern.storage.new_campaigns import fresh_campaign
from fernstern.storage.saves.campaign_file import CampaignFile
from fernstern.storage.saves.opening import open_campaign
from tests.gui.fights import crewed

FIGHTS, RUNS, GOAL = 100, 150, 1.5
SHIPS = (("party", "strider"), ("party", "skuzy"), ("foes", "shark"), ("foes", "skuzy"))


def through(campaign, command):
    campaign = play.run(campaign, command)
    while play.waiting(campaign):
        campaign = play.answer(campaign)
    return campaign


def after_a_fight(campaign, number):
    """Four ships fight it out, flown by the automatic pilots."""
    sides = Side("party", "Party", True, automatic=True), Side("foes", "Pirates")
    units = tuple(crewed(f"Ship {number}.{n}", *ship, 2 * n + 8) for n, ship in enumerate(SHIPS))
    campaign = through(campaign, StartFight(Encounter(sides=sides, units=units)))
    while play.objection(campaign, PlayPilots()) is None and campaign.fight.state.round < 12:
        campaign = through(campaign, PlayPilots())
    return through(campaign, EndFight())


def window_with(application, path, campaign):
    with closing(CampaignFile(path)) as file:
        file.save(campaign)
    opening = open_campaign(path, "")
    fernstern = Fernstern(application, opening.campaign, "en")
    fernstern.begin(opening)
    return fernstern


def time_an_action(application, fernstern):
    """In milliseconds: until it is on the disk, and until it is painted too."""
    start = perf_counter()
    assert fernstern.context.model.run(Wait(HOUR))
    saved = perf_counter()
    application.processEvents()
    assert fernstern.context.files.autosave.in_order
    return 1000 * (saved - start), 1000 * (perf_counter() - start)


def main():
    fresh = long = fresh_campaign(seed=1)
    for number in range(FIGHTS):
        long = after_a_fight(long, number)
    with tempfile.TemporaryDirectory() as name:
        os.environ.update(QT_QPA_PLATFORM="offscreen", FERNSTERN_HOME=name)
        application = QApplication([])
        paths = Path(name) / "fresh.fernstern", Path(name) / "long.fernstern"
        windows = [window_with(application, *each) for each in zip(paths, (fresh, long), strict=True)]
        QTest.qWait(1500)
        sizes = [path.stat().st_size / 1000 for path in paths]
        print(f"{len(long.log):,} lines in the logbook; {sizes[1]:.0f} kB against {sizes[0]:.0f} kB")
        runs = [[time_an_action(application, window) for window in windows] for _ in range(RUNS)]
        for place, until in enumerate(("saved", "saved and painted")):
            first, later = (median(run[which][place] for run in runs) for which in (0, 1))
            verdict = f"The goal of {GOAL} is {'met' if later <= GOAL * first else 'missed'}."
            print(
                f"Until {until}: {later:.1f} ms against {first:.1f} ms, {later / first:.2f} times. {verdict}"
            )
        for window in windows:
            window.window.close()


if __name__ == "__main__":
    main()
