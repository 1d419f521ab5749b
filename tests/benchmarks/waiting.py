"""Times a day's wait with 50 ships under way, from the menu's action to the painted window, with autosave on.

The ships are hidden and keep courses between systems and within them. The meetings ahead are searched in
slices after that. The peers are the same wait with the party alone, and the usual way of a game:
to move every ship in fixed steps, here of an hour.
Run it from the checkout: python -m tests.benchmarks.waiting
"""

import gc
import os
import tempfile
from functools import partial
from pathlib import Path
from random import Random
from statistics import median

from PySide6.QtGui import QAction
from PySide6.QtWidgets import QApplication

from fernstern.app import Fernstern
from fernstern.campaign.commands.fleet.ships import AddShip
from fernstern.campaign.commands.travel.errands import KeepCourse, Pursue
from fernstern.campaign.commands.travel.flights import GoOn, PlaceShip
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.parts.errands import Goal
from fernstern.campaign.travel import clock
from fernstern.campaign.travel.own_dice import own_dice
from fernstern.rules.common.units import DAY, HOUR
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.places import Place, place_of
from fernstern.storage.maps.atlas import read_atlas
from fernstern.storage.new_campaigns import fresh_campaign
from fernstern.storage.saves.campaign_file import CampaignFile
from fernstern.storage.ship_catalogue import find_design
from tests.benchmarks.drawing import milliseconds, summary
from tests.gui.driver import Gm, Patience

GOAL = 50
SHIPS = 50
DAYS = 9


def send_out_ships(model) -> None:
    """Of every five, two fly between systems, two coast across one, and one follows the ship before it."""
    chance, atlas = Random(1), model.campaign.atlas
    for number in range(SHIPS):
        before = model.campaign.vessels[-1].id
        model.run(AddShip(find_design("shark"), f"Ship {number}", "Pilot", "1"))
        id_ = model.campaign.vessels[-1].id
        home, *ports = chance.sample(atlas.galaxy.systems, 4)
        if number % 5 in (0, 2):
            model.run(PlaceShip(id_, GALAXY, place_of(home)))
            model.run(KeepCourse(id_, tuple(Goal(GALAXY, place_of(port)) for port in ports)))
        elif number % 5 in (1, 3):
            system = home.id if number % 10 > 1 else model.campaign.vessels[0].position.system
            grid = atlas.system_map(system).grid
            hexes = (Hex(col, row) for col in range(grid.columns) for row in range(grid.rows))
            start, *legs = chance.sample([hex_ for hex_ in hexes if hex_ in grid], 4)
            model.run(PlaceShip(id_, system, Place(start)))
            model.run(KeepCourse(id_, tuple(Goal(system, Place(leg)) for leg in legs), coasts=True))
        else:
            model.run(Pursue(id_, before))


def in_steps(campaign, step) -> None:
    dice = own_dice(campaign, campaign.vessels[0])
    until = campaign.clock + DAYS * DAY
    while campaign.clock < until:
        campaign = clock.wait(campaign, dice, min(step, until - campaign.clock))


def measure(application, folder) -> None:
    fernstern = Fernstern(application, fresh_campaign(read_atlas(), seed=1), "en")
    autosave = fernstern.context.files.autosave
    autosave.use(CampaignFile(folder / "fleet.fernstern"))
    gm = Gm(fernstern, Patience())
    gm.window.showNormal()
    gm.window.resize(1600, 900)
    autosave.save()
    gc.freeze()
    [action] = (each for each in gm.window.findChildren(QAction) if each.text() == "Wait 1 d")

    def wait_a_day():
        until = gm.campaign.clock + DAY
        action.trigger()
        while gm.campaign.clock < until:
            gm.model.run(GoOn())
        # Layouts and painting.
        QApplication.sendPostedEvents()

    def timed():
        gm.qtbot.waitUntil(lambda: gm.page.planning.prospects.background.idle, timeout=60_000)
        return milliseconds(wait_a_day)

    alone = median(timed() for _ in range(DAYS))
    send_out_ships(gm.model)
    gm.model.select(gm.campaign.party)
    print(f"The first day, on which all {SHIPS} plan their routes: {timed():.0f} ms")
    start, times, under_way = gm.campaign, [], []
    for _ in range(DAYS):
        under_way.append(sum(vessel.voyage is not None for vessel in gm.campaign.vessels))
        times.append(timed())
    print(f"ms for each further day, median and 95th percentile: {summary(times)} (the goal is {GOAL})")
    print(f"Under way: {min(under_way)} to {max(under_way)} ships")
    print(f"With the party alone: {alone:.0f} ms, and ours is {median(times) / alone:.1f} times that")
    ours, peer = (milliseconds(partial(in_steps, start, step)) / DAYS for step in (DAY, HOUR))
    print(
        f"The rules alone: {ours:.0f} ms a day. In fixed steps: {peer:.0f} ms, {peer / ours:.1f} times ours"
    )
    autosave.close()


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    with tempfile.TemporaryDirectory() as folder:
        os.environ["FERNSTERN_HOME"] = folder
        measure(QApplication([]), Path(folder))


if __name__ == "__main__":
    main()
