"""Times a whole process until its window is usable, side panel included, against a bare QMainWindow.

Run it from the checkout, on a Linux desktop or under xvfb-run: python -m tests.benchmarks.start_up
"""

import compileall
import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path
from statistics import median

import fernstern

RUNS = 9
GOAL, GOAL_MEGABYTES = 3.3, 200

# It stands in for the event loop, and ends the process once the window is on the screen and painted.
_STOP_WHEN_USABLE = """
import os, resource, time
from PySide6.QtWidgets import QApplication

def run_until_usable(*_):
    window = next(w for w in QApplication.topLevelWidgets() if w.isVisible())
    while not window.windowHandle().isExposed():
        QApplication.processEvents()
    for _ in range(4):
        QApplication.processEvents()
    end = time.time()
    assert is_usable(window)
    print(end, resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024, flush=True)
    os._exit(0)

QApplication.exec = run_until_usable
"""
_BARE = f"""
{_STOP_WHEN_USABLE}
from PySide6.QtWidgets import QMainWindow
is_usable = QMainWindow.isVisible
app = QApplication([]); window = QMainWindow(); window.resize(1600, 900); window.show(); app.exec()
"""
# As in the command itself, its module is loaded before Qt.
_OURS = f"""
import fernstern.cli.window
{_STOP_WHEN_USABLE}
def is_usable(window):
    maps = window.tab.page.canvas, window.side.preview.screen_copy
    return window.tab.panel.planner.target.isVisible() and all(each.renderer.written for each in maps)

fernstern.cli.main(["--language", LANGUAGE])
"""


def started(script: str, home: str) -> tuple[float, float]:
    """Seconds and megabytes."""
    environment = {**os.environ, "QT_QPA_PLATFORM": "xcb", "FERNSTERN_HOME": home}
    start = time.time()
    end, megabytes = map(
        float, subprocess.check_output([sys.executable, "-c", script], env=environment).split()
    )
    return end - start, megabytes


def main() -> None:
    compileall.compile_dir(Path(fernstern.__file__).parent, quiet=1)
    scripts = {
        "bare QMainWindow": _BARE,
        "English": f"LANGUAGE = 'en'{_OURS}",
        "German": f"LANGUAGE = 'de'{_OURS}",
    }
    with tempfile.TemporaryDirectory() as home:
        runs = [[started(script, home) for script in scripts.values()] for _ in range(RUNS)]
    bare = median(run[0][0] for run in runs)
    for name, results in zip(scripts, zip(*runs, strict=True), strict=True):
        seconds, megabytes = map(median, zip(*results, strict=True))
        print(f"{name:17} {seconds:.2f} s ({seconds / bare:.1f} times)  {megabytes:.0f} MB")
    print(f"The goals are {GOAL} times and {GOAL_MEGABYTES} MB.")


if __name__ == "__main__":
    main()
