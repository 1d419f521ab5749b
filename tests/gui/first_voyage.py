"""Plays a voyage in the real app, and is killed without warning. test_first_voyage.py runs it."""

import os
import signal

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from fernstern.app import Fernstern
from fernstern.models.files import last_opening
from fernstern.models.settings import Settings
from tests.gui.driver import CTRL, FENDER, Gm, Patience


def play(gm):
    gm.click(FENDER)
    gm.press("Jump now")
    gm.type("5 9\n")
    gm.key(Qt.Key.Key_D, CTRL)
    gm.press("Scan")
    gm.press("Scan the system")
    gm.type("12\n")
    gm.press("Route")
    gm.press("Fly there")
    gm.press("Port")
    gm.press("Berth")
    gm.fill(gm.field("Worth of the goods"), "1000\n")
    gm.press("Pay customs")
    gm.press("Fill up")
    gm.key(Qt.Key.Key_T, CTRL)


def main():
    application = QApplication([])
    opening = last_opening(Settings())
    fernstern = Fernstern(application, opening.campaign, "en")
    fernstern.desk.files.begin(opening)
    play(Gm(fernstern, Patience()))
    print("played", flush=True)
    os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))


if __name__ == "__main__":
    main()
