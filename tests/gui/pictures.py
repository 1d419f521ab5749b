"""Takes the manual's screenshots from the real windows: python -m tests.gui.pictures"""

import os
import tempfile
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from fernstern.app import Fernstern
from fernstern.storage.new_campaigns import fresh_campaign
from tests.gui.driver import FENDER, TARNARA, Gm, Patience

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"


def take(window, name):
    QTest.qWait(2000)
    picture = window.grab().toImage().scaledToWidth(1600, Qt.TransformationMode.SmoothTransformation)
    picture.save(str(FOLDER / f"{name}.png"))


def main():
    screens = os.path.relpath(Path(__file__).with_name("two_screens.json"))
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(QT_QPA_PLATFORM=f"offscreen:configfile={screens}", FERNSTERN_HOME=home)
        gm = Gm(Fernstern(QApplication([]), fresh_campaign(seed=1), "en"), Patience())
        gm.open_table()
        gm.click(TARNARA)
        take(gm.window, "galaxy")
        gm.click(FENDER)
        gm.press("Jump now")
        gm.type("5 9\n")
        take(gm.window, "system")
        take(gm.table, "table")


if __name__ == "__main__":
    main()
