"""Times a whole process up to its window's first paint, against a bare QMainWindow. Linux only.

Run it from the checkout, on a desktop or under xvfb-run: python -m tests.benchmarks.start_up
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

_STOP_WHEN_PAINTED = """
import os, resource, time

def painted(*_):
    from PySide6.QtWidgets import QApplication
    window = next(w for w in QApplication.topLevelWidgets() if w.isVisible())
    while not window.windowHandle().isExposed():
        QApplication.processEvents()
    first_paint = time.time()
    for _ in range(4):
        QApplication.processEvents()
    print(first_paint, time.time(), resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024, flush=True)
    os._exit(0)

def with_qt():
    from PySide6.QtWidgets import QApplication
    QApplication.exec = painted
"""
_BARE = """
with_qt()
from PySide6.QtWidgets import QApplication, QMainWindow
app = QApplication([]); window = QMainWindow(); window.resize(1600, 900); window.show(); app.exec()
"""
# Qt is loaded where the app itself loads it, as it slows down the imports that follow.
_OURS = """
import sys
sys.addaudithook(lambda event, what: event == "import" and what[0] == "fernstern.app" and with_qt())
from fernstern.cli import main; main(['--language', {!r}])
"""


def started(script: str, home: str) -> tuple[float, float, float]:
    """Seconds until the window is painted, seconds until nothing is left to do, and megabytes."""
    environment = {**os.environ, "QT_QPA_PLATFORM": "xcb", "FERNSTERN_HOME": home}
    start = time.time()
    output = subprocess.check_output([sys.executable, "-c", _STOP_WHEN_PAINTED + script], env=environment)
    painted, settled, megabytes = map(float, output.split())
    return painted - start, settled - start, megabytes


def main() -> None:
    compileall.compile_dir(Path(fernstern.__file__).parent, quiet=1)
    scripts = {"bare QMainWindow": _BARE, "English": _OURS.format("en"), "German": _OURS.format("de")}
    with tempfile.TemporaryDirectory() as home:
        runs = [[started(script, home) for script in scripts.values()] for _ in range(RUNS)]
    bare = median(run[0][0] for run in runs)
    for name, results in zip(scripts, zip(*runs, strict=True), strict=True):
        painted, settled, megabytes = map(median, zip(*results, strict=True))
        print(
            f"{name:17} painted {painted:.2f} s ({painted / bare:.1f} times)  "
            f"all built {settled:.2f} s ({settled / bare:.1f} times)  {megabytes:.0f} MB"
        )
    print("The goals are 2.5 times and 200 MB.")


if __name__ == "__main__":
    main()
