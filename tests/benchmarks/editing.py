"""Times edits on 250,000 hexes, from the mouse button's release to the painted window, with autosave on.

The table's preview is in the time. The route is searched anew in slices after that.
The peer is a text editor's way: read the changed map file again, and draw it.
Run it from the checkout: python -m tests.benchmarks.editing
"""

import os
import tempfile
from pathlib import Path
from statistics import median

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from fernstern.app import Fernstern
from fernstern.campaign.commands.maps.fog import SetFog
from fernstern.campaign.players.charts import whole_chart
from fernstern.campaign.players.scene import Scene
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.places import Place
from fernstern.storage.maps.atlas import read_atlas
from fernstern.storage.maps.files import read_map
from fernstern.storage.new_campaigns import fresh_campaign
from fernstern.storage.saves.campaign_file import CampaignFile
from fernstern.views.drawing.canvas.view import MapView
from fernstern.views.maps.editor.editor import Mode
from tests.benchmarks.drawing import milliseconds, summary
from tests.benchmarks.large_map import SIDE, write_large_map
from tests.gui.driver import LEFT, Gm, Patience

GOAL = 50
EDITS = 9


def stroke(gm, mode, start, end) -> float:
    gm.page.editor.set_mode(mode)
    gm.canvas.centre_on(start)
    gm.wait_for_camera()
    gm.qtbot.waitUntil(lambda: not gm.page.planning.offer.searching, timeout=30_000)
    QTest.mousePress(gm.canvas, LEFT, pos=gm.pixel(start))
    QTest.mouseMove(gm.canvas, gm.pixel(end))
    QApplication.processEvents()
    views = gm.canvas, gm.window.side.preview.screen_copy
    before, painted = gm.campaign, [(view.scene, view.renderer.written) for view in views]

    def release():
        QTest.mouseRelease(gm.canvas, LEFT, pos=gm.pixel(end))
        # Layouts and painting.
        QApplication.sendPostedEvents()

    time = milliseconds(release)
    assert gm.campaign is not before
    assert gm.canvas.renderer.written
    for view, (scene, written) in zip(views, painted, strict=True):
        assert view.scene is not scene
        assert view.renderer.written is not written
    return time


def strokes(galaxy):
    def free(hexes):
        return [h for h in hexes if not galaxy.sites_at(h) and not galaxy.paths_at(h)][:EDITS]

    def aside(hexes):
        return [(hex_, Hex(hex_.col + (3 if hex_.col < SIDE / 2 else -3), hex_.row)) for hex_ in hexes]

    empty = free(Hex(100 + 7 * n, 200 + n) for n in range(2 * EDITS))
    yield "Move a system", Mode.SELECT, aside(system.hex for system in galaxy.systems[100 : 100 + EDITS])
    yield "Add a system", Mode.PLACE, [(hex_, hex_) for hex_ in empty]
    yield "Bend a psi path", Mode.PATH, aside(galaxy.paths[0].hexes[10::20][:EDITS])
    yield "Paint a region", Mode.REGION, aside(empty)
    yield "Paint a no-go area", Mode.NO_GO, aside(empty)
    yield "Lift the fog", Mode.FOG, aside(empty)


def measure(application, folder) -> None:
    file = folder / "large.toml"
    write_large_map(file)
    campaign = fresh_campaign(read_atlas(str(file)), seed=1)
    fernstern = Fernstern(application, campaign, "en")
    autosave = fernstern.context.files.autosave
    autosave.use(CampaignFile(folder / "large.fernstern"))
    autosave.save()
    gm = Gm(fernstern, Patience())
    gm.window.showNormal()
    gm.window.resize(1600, 900)
    gm.page.planning.set_target(Place(Hex(SIDE // 2, SIDE // 2)))
    gm.window.map_actions.edit.trigger()

    print("ms an edit with 10,000 systems and a planned route, median and 95th percentile")
    medians = []
    for name, mode, ends in strokes(campaign.atlas.galaxy):
        if mode is Mode.FOG:
            gm.model.run(SetFog(True))
        times = [stroke(gm, mode, *each) for each in ends]
        medians.append(median(times))
        print(f"{name:<20}{summary(times)}")
    peer = median(
        milliseconds(lambda: MapView(Scene(whole_chart(read_map(file), "en"))).grab()) for _ in range(3)
    )
    print(f"Slowest median: {max(medians):.0f} ms (the goal is {GOAL})")
    print(f"Reading and drawing the map anew: {peer:.0f} ms, {peer / max(medians):.0f} times ours")
    autosave.close()


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    with tempfile.TemporaryDirectory() as folder:
        os.environ["FERNSTERN_HOME"] = folder
        measure(QApplication([]), Path(folder))


if __name__ == "__main__":
    main()
