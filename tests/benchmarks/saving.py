"""Times an action with its save, by the length of the log: python -m tests.benchmarks.saving"""

import os
import tempfile
import time
from pathlib import Path
from statistics import median

from attrs import evolve
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from fernstern.app import Fernstern
from fernstern.campaign.commands.maps.hiding import SetHidden
from fernstern.campaign.commands.travel.flights import Wait
from fernstern.campaign.direct_flights import fly_directly
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.rules.common.units import HOUR
from fernstern.storage.maps.atlas import read_atlas
from fernstern.storage.new_campaigns import fresh_campaign
from fernstern.storage.saves.format import Encoder
from fernstern.storage.saves.opening import open_campaign
from tests.benchmarks.large_map import write_large_map

RUNS = 25


def with_log(campaign, length):
    lines = fly_directly(fresh_campaign(seed=1), "Fender", (5, 12)).log
    return evolve(campaign, log=tuple(evolve(lines[n % len(lines)], clock=n) for n in range(length)))


def milliseconds(act):
    start = time.perf_counter()
    act()
    return 1000 * (time.perf_counter() - start)


def measure(application, path, campaign):
    path.write_bytes(Encoder().encode(campaign))
    start = time.perf_counter()
    opening = open_campaign(path, "")
    loading = 1000 * (time.perf_counter() - start)
    fernstern = Fernstern(application, opening.campaign, "en")
    fernstern.context.files.begin(opening)
    QTest.qWait(1000)
    model = fernstern.context.model
    actions = [milliseconds(lambda: model.run(Wait(HOUR))) for _ in range(RUNS)]
    undo = median(milliseconds(model.undo) for _ in range(RUNS))
    file, system = fernstern.context.files.autosave.file, model.campaign.atlas.galaxy.systems[-1]
    hidden = SetHidden.toggling(model.campaign, GALAXY, system).apply(model.campaign, None)
    changed_map = milliseconds(lambda: file.save(hidden))
    print(
        f"{path.stem:26} action {median(actions):4.1f} ms (slowest {max(actions):4.1f})  "
        f"undo {undo:4.1f} ms  saving a changed map {changed_map:4.1f} ms  "
        f"loading {loading:3.0f} ms  {path.stat().st_size / 1e6:.1f} MB"
    )
    fernstern.window.close()


def main():
    with tempfile.TemporaryDirectory() as name:
        os.environ.update(QT_QPA_PLATFORM="offscreen", FERNSTERN_HOME=name)
        application, folder = QApplication([]), Path(name)
        write_large_map(folder / "large.toml")
        small, large = (fresh_campaign(read_atlas(map_), seed=1) for map_ in ("galaxy", f"{name}/large.toml"))
        for title, campaign, length in (
            ("", small, 1000),
            ("", small, 10_000),
            (", large map", large, 10_000),
        ):
            measure(application, folder / f"{length:,} entries{title}.fernstern", with_log(campaign, length))
    print("The goal for an action with its save is 50 ms.")


if __name__ == "__main__":
    main()
