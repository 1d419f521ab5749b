"""Times whole frames of the real canvas at 1920 × 1080 in software, against one graphics item per hex.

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

FRAME = 1000 / 60
SCALES = (2, 3, 4, 6, 8, 10, 13, 16, 20, 25, 30, 40, 70, 140)
FRAMES = 40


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


def pan(camera, number):
    return camera.panned(QPointF(9, 4) * (1 if number < FRAMES / 2 else -1))


def zoom(camera, number):
    return camera.zoomed(camera.scale * 1.01 ** (1 if number < FRAMES / 2 else -1), QPointF(900, 500))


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
    view.resize(1920, 1080)
    view.show()
    view.fitInView(scene.itemsBoundingRect(), Qt.AspectRatioMode.KeepAspectRatio)
    QApplication.processEvents()
    return median(milliseconds(view.viewport().repaint) for _ in range(5))


def measure(application) -> None:
    with tempfile.TemporaryDirectory() as folder:
        os.environ["FERNSTERN_HOME"] = folder
        write_large_map(Path(folder) / "large.toml")
        atlas = read_atlas(str(Path(folder) / "large.toml"))
        fernstern = Fernstern(application, fresh_campaign(atlas, seed=1), "en")
    gc.freeze()
    window, page = fernstern.window, fernstern.window.galaxy.page
    canvas, planning = page.canvas, page.planning
    canvas.setFixedSize(1920, 1080)
    window.adjustSize()
    QApplication.processEvents()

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

    print("ms a frame, median and 95th percentile, with a route from corner to corner")
    print("hex radius   panning       zooming")
    whole = frames(canvas, pan)
    rows = [("whole map", whole, frames(canvas, zoom))]
    on_route = planning.route.hexes[len(planning.route.hexes) // 2]
    for scale in SCALES:
        canvas.centre_on(on_route)
        canvas.move_camera(canvas.goal.zoomed(scale, QPointF(960, 540)), smoothly=False)
        rows.append((f"{scale} px", frames(canvas, pan), frames(canvas, zoom)))
    for name, panning, zooming in rows:
        print(f"{name:>9}  {summary(panning)}   {summary(zooming)}")
    slowest = max(median(times) for _, *both in rows for times in both)
    print(f"Slowest median: {slowest:.1f} ms, or {1000 / slowest:.0f} frames a second (the goal is 60)")
    print(f"Hover preview with its frame: {summary(hovers)} ms (a frame is {FRAME:.1f})")
    print(f"Longest stall while searching: {stall:.0f} ms for routes, {reach_stall:.0f} ms for the reach")
    peer = item_per_hex(atlas.galaxy.grid)
    print(
        f"One item per hex, whole map: {peer:.0f} ms, {peer / median(whole):.0f} times ours (the goal is 30)"
    )


def main() -> None:
    os.environ["QT_QPA_PLATFORM"] = "offscreen"
    application = QApplication([])
    measure(application)


if __name__ == "__main__":
    main()
