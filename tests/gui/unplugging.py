"""Run on an X server by test_unplugging.py. Prints where the table is after each change of monitors."""

import subprocess

from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from fernstern.app import Fernstern
from fernstern.storage.new_campaigns import fresh_campaign

PLUG_IN = ("--setmonitor", "TV", "1920/508x1080/286+1920+0", "none")
UNPLUG = ("--delmonitor", "TV")


def main():
    application = QApplication([])
    fernstern = Fernstern(application, fresh_campaign(seed=1))
    table = fernstern.table_window

    def state():
        if not table.isVisible():
            return "hidden"
        return f"full screen at {table.geometry().getRect()}" if table.isFullScreen() else "a window"

    def report(monitors):
        for _ in range(200):
            QTest.qWait(50)
            if len(application.screens()) == monitors:
                break
        QTest.qWait(700)
        print(state(), flush=True)

    fernstern.context.placement.open()
    report(1)
    for change, monitors in ((PLUG_IN, 2), (UNPLUG, 1), (PLUG_IN, 2)):
        subprocess.run(["xrandr", *change], check=True, stdout=subprocess.DEVNULL)
        report(monitors)


if __name__ == "__main__":
    main()
