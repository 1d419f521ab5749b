"""Times a whole process up to its window's first paint, against a bare QMainWindow. Linux only.

Run it from the checkout: python -m tests.benchmarks.start_up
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
import os, resource
from PySide6.QtWidgets import QApplication, QMainWindow

def painted(*_):
    for _ in range(3):
        QApplication.processEvents()
    print(resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024, flush=True)
    os._exit(0)

QApplication.exec = painted
"""
_BARE = "app = QApplication([]); window = QMainWindow(); window.resize(1600, 900); window.show(); app.exec()"
_OURS = "from fernstern.cli import main; main(['--language', {!r}])"


def started(script: str, home: str) -> tuple[float, int]:
    environment = {"QT_QPA_PLATFORM": "xcb" if "DISPLAY" in os.environ else "offscreen", **os.environ}
    start = time.perf_counter()
    output = subprocess.check_output(
        [sys.executable, "-c", _STOP_WHEN_PAINTED + script], env={**environment, "FERNSTERN_HOME": home}
    )
    return time.perf_counter() - start, int(output)


def main() -> None:
    compileall.compile_dir(Path(fernstern.__file__).parent, quiet=1)
    scripts = {"bare QMainWindow": _BARE, "English": _OURS.format("en"), "German": _OURS.format("de")}
    with tempfile.TemporaryDirectory() as home:
        runs = [[started(script, home) for script in scripts.values()] for _ in range(RUNS)]
    bare = median(run[0][0] for run in runs)
    for name, results in zip(scripts, zip(*runs, strict=True), strict=True):
        seconds, megabytes = median(s for s, _ in results), max(m for _, m in results)
        print(f"{name:17} {seconds:.2f} s  {seconds / bare:.1f} times  {megabytes} MB")
    print("The goals are 2.5 times and 200 MB.")


if __name__ == "__main__":
    main()
