"""Times whole frames of the real canvas in software, with its art, against one graphics item per hex.

Run it from the checkout: python -m tests.benchmarks.drawing
"""

import gc
import os
import tempfile
import time
from pathlib import Path
from statistics import median, quantiles

from PySide6.QtCore import QPointF, Qt
from PySide6.QtGui import QColor, QPen, QPolygonF
from PySide6.QtWidgets import QApplication, QGraphicsScene, QGraphicsView

from fernstern.app import Fernstern
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.places import Place
from fernstern.rules.starslayers.travel.planner import Reach
from fernstern.storage.maps.atlas import read_atlas
from fernstern.storage.new_campaigns import fresh_campaign
from fernstern.views.drawing.canvas.canvas import Spot
from tests.benchmarks.large_map import SIDE, write_large_map

FULL_HD, FOUR_K = (1920, 1080), (3840, 2160)
FRAME = 1000 / 60
SCALES = [2 * 1.12**step for step in range(38)]
"""Hex radii from 2 to 132 pixels. Each is zoomed on to the next, so that none between is left out."""
FRAMES = 24


def milliseconds(work) -> float:
    start = time.perf_counter()
    work()
    return 1000 * (time.perf_counter() - start)


def summary(times) -> str:
    return f"{median(times):5.1f} {quantiles(times, n=20, method='inclusive')[-1]:5.1f}"


def frames(canvas, move) -> list[float]:
    def frame(number):
        canvas.move_camera(move(canvas.camera, number), smoothly=False)
        canvas.repaint()

    return [milliseconds(lambda number=number: frame(number)) for number in range(FRAMES)]


def middle(camera):
    return QPointF(camera.width, camera.height) / 2


def pan(camera, number):
    return camera.panned(QPointF(9, 4) * (1 if number < FRAMES / 2 else -1))


def zoom(camera, number):
    return camera.zoomed(camera.scale * 1.01 ** (1 if number < FRAMES / 2 else -1), middle(camera))


def resize(canvas, size) -> None:
    canvas.setFixedSize(*size)
    canvas.window().showNormal()
    QApplication.processEvents()
    canvas.window().resize(size[0] + 900, size[1] + 400)
    QApplication.processEvents()
    assert canvas.visibleRegion().boundingRect().size().toTuple() == size
    canvas.frame(None, smoothly=False)
    canvas.grab_with_art()
    assert canvas.renderer.artwork.deliveries


def sweep(canvas, hex_, scales) -> float:
    """Prints the frames at each zoom around that hex, and returns the median for the whole map."""
    print(f"{canvas.width()} x {canvas.height()}: ms a frame, median and 95th percentile")
    print("hex radius   panning       zooming")
    whole = frames(canvas, pan)
    rows = [("whole map", whole, frames(canvas, zoom))]
    for scale in scales:
        canvas.centre_on(hex_)
        canvas.move_camera(canvas.goal.zoomed(scale, middle(canvas.goal)), smoothly=False)
        rows.append((f"{scale:.1f} px", frames(canvas, pan), frames(canvas, zoom)))
    for name, panning, zooming in rows:
        print(f"{name:>9}  {summary(panning)}   {summary(zooming)}")
    slowest, name = max((median(times), name) for name, *both in rows for times in both)
    print(f"Slowest median: {slowest:.1f} ms, at {name} (the goal at 1080p is {FRAME:.1f})")
    return median(whole)


def longest_stall(planning, start_work) -> float:
    """The longest that the event loop is kept waiting until the search is done."""
    stalls, last = [milliseconds(start_work)], time.perf_counter()
    while not planning.background.idle:
        QApplication.processEvents()
        stalls.append(1000 * (time.perf_counter() - last))
        last = time.perf_counter()
    return max(stalls)


def item_per_hex(grid) -> float:
    scene = QGraphicsScene()
    shape, pen = QPolygonF([QPointF(*c) for c in grid.layout.corners()]), QPen(QColor("#27324d"), 0)
    for hex_ in grid.area:
        scene.addPolygon(shape.translated(*grid.layout.centre(hex_)), pen)
    view = QGraphicsView(scene)
    view.resize(*FULL_HD)
    view.show()
    view.fitInView(scene.itemsBoundingRect(), Qt.AspectRatioMode.KeepAspectRatio)
    QApplication.processEvents()
    return median(milliseconds(view.viewport().repaint) for _ in range(5))


def measure(application) -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["FERNSTERN_HOME"] = folder
        fernstern = Fernstern(application, fresh_campaign(seed=1), "en")
        # As `launch` does. The large map is opened after that, which is the slower case.
        gc.freeze()
        write_large_map(Path(folder) / "large.toml")
        atlas = read_atlas(str(Path(folder) / "large.toml"))
        fernstern.context.model.replace(fresh_campaign(atlas, seed=1))
    page = fernstern.window.galaxy.page
    canvas, planning = page.canvas, page.planning
    resize(canvas, FULL_HD)

    planning.set_origin(Place(Hex(1, 1)))
    stall = longest_stall(planning, lambda: planning.set_target(Place(Hex(SIDE, SIDE))))
    reach_stall = longest_stall(planning, lambda: planning.set_reach(Reach(fuel=3000)))
    planning.set_reach(None)

    def hover(hex_):
        canvas.spot = Spot(hex_)
        canvas.hovered.emit(canvas.spot)
        assert planning.preview.end == hex_
        canvas.repaint()

    longest_stall(planning, lambda: planning.set_reach(Reach(fuel=10**6)))
    planning.set_reach(None)
    hovers = [milliseconds(lambda n=n: hover(Hex(SIDE - 3 * n, SIDE - 7 * n))) for n in range(FRAMES)]
    canvas.spot = None
    canvas.hovered.emit(None)

    on_route = planning.route.hexes[len(planning.route.hexes) // 2]
    whole = sweep(canvas, on_route, SCALES)
    resize(canvas, FOUR_K)
    sweep(canvas, on_route, SCALES[::4])
    print(f"Hover preview with its frame: {summary(hovers)} ms (a frame is {FRAME:.1f})")
    print(f"Longest pause in a search: {stall:.0f} ms for routes, {reach_stall:.0f} for the reach (goal 50)")
    peer = item_per_hex(atlas.galaxy.grid)
    print(f"One item per hex, whole map: {peer:.0f} ms, {peer / whole:.0f} times ours (the goal is 30)")


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = QApplication([])
    measure(application)


if __name__ == "__main__":
    main()
