"""Takes the manual's screenshots from the real windows: python -m tests.gui.pictures"""

import os
import tempfile
from pathlib import Path

from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from fernstern.app import Fernstern
from fernstern.rules.starslayers.combat.condition import shields
from fernstern.storage.new_campaigns import fresh_campaign
from tests.gui.driver import FENDER, TARNARA, Gm, Patience
from tests.gui.fights import offered, play_one_step, state_of

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"


def take(window, name):
    QTest.qWait(3000)
    picture = window.grab().toImage().scaledToWidth(1600, Qt.TransformationMode.SmoothTransformation)
    picture.save(str(FOLDER / f"{name}.png"))


def fight(gm):
    """Three against two among asteroids, a few rounds in."""
    gm.key(Qt.Key.Key_3, Qt.KeyboardModifier.ControlModifier)
    gm.press("Add a typical crew")
    for side, ship in (("The party", "Skuzy"), ("Enemies", "Shark")) * 2:
        gm.press(f"Add {ship}", gm.field(side))
    gm.press("Asteroid field")
    gm.press("Start the fight")
    typed = 0
    while gm.model.question or not a_shot_would_tell(gm):
        typed += play_one_step(gm, typed)


def a_shot_would_tell(gm):
    target = gm.window.fight.fights.target
    return "Fire" in offered(gm) and target.side == "2" and state_of(gm).round > 1 and shields(target) < 6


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
        fight(gm)
        gm.key(Qt.Key.Key_F2)
        take(gm.window, "battle")
        take(gm.table, "table-battle")


if __name__ == "__main__":
    main()
