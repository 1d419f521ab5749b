"""Plays the sample campaign in the real windows, for the manual's screenshots and the README's animation.

python -m tests.gui.pictures [FOLDER]
"""

import os
import sys
import tempfile
from pathlib import Path

from attrs import evolve
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from fernstern.app import Fernstern
from fernstern.models.sample import sample_campaign
from fernstern.rules.dice.throws import DiceSeed
from fernstern.rules.fights.events import Kind
from fernstern.rules.starslayers.combat.condition import shields
from fernstern.storage.new_campaigns import fresh_campaign
from fernstern.views.drawing.art.cache import studio
from fernstern.views.help.sample_picture import sample_picture
from tests.campaign.scenes import all_beats, played_on
from tests.gui.driver import Gm, Patience
from tests.gui.fights import offered, play_one_step, state_of
from tests.gui.film import Film

FOLDER = Path(__file__).parents[2] / "docs" / "pictures"
SEED = 1
"""Of the app's dice. After a change of the rules, another may make a better fight."""


def take(gm, window, path):
    gm.key(Qt.Key.Key_F2)
    QTest.qWait(1500)
    gm.qtbot.waitUntil(lambda: not studio().busy, timeout=60_000)
    QTest.qWait(1500)
    window.grab().toImage().scaledToWidth(1600, Qt.TransformationMode.SmoothTransformation).save(str(path))


def journey(gm, folder):
    """Returns what the table got before the jump, after it, on the rim, and in orbit."""
    table = gm.app.context.table
    take(gm, gm.table, folder / "handout.png")
    gm.key(Qt.Key.Key_F12)
    gm.click("Drusus")
    take(gm, gm.window, folder / "galaxy.png")
    gm.click("Fender")
    gm.press("Show on table")
    views = [table.view]
    gm.press("Jump now")
    views.append(table.view)
    gm.type("5 9\n")
    views.append(table.view)
    take(gm, gm.window, folder / "system.png")
    take(gm, gm.table, folder / "table.png")
    gm.press("Fly there")
    return [*views, table.view]


def fight(gm, folder):
    """The ambush, with an escort for each side, a few rounds in."""
    gm.press("Prepare the fight")
    for side, ship in (("The party", "Skuzy"), ("The party", "Skuzy"), ("Pirates", "Shark")):
        gm.press(f"Add {ship}", gm.field(side))
    gm.press("Hidden", gm.field("Red Moray"))
    gm.press("Start the fight")
    typed = 0
    while gm.model.question or not a_shot_would_tell(gm):
        typed += play_one_step(gm, typed)
    take(gm, gm.window, folder / "battle.png")
    take(gm, gm.table, folder / "table-battle.png")


def a_shot_would_tell(gm):
    target = gm.window.fight.fights.target
    return "Fire" in offered(gm) and target.side == "2" and state_of(gm).round > 1 and shields(target) < 6


def film(views, campaign, path):
    """The journey, and the beats that lead up to the party's first kill."""
    *_, campaign = played_on(campaign)
    beats = all_beats(campaign)
    ours = next(piece.id for piece in beats[0].board.pieces if piece.name == campaign.party_vessel.name)
    kill = next(
        place
        for place, beat in enumerate(beats)
        if beat.report.kind is Kind.DESTROYED and beat.report.actor == ours
    )
    (planned, jumped, on_the_rim, in_orbit), reel = views, Film()
    reel.journey(planned, 1000)
    reel.journey(jumped, 0)
    reel.journey(on_the_rim, 500)
    reel.journey(in_orbit, 2000, tunnel=False)
    shown = [beat for beat in beats[kill - 4 : kill + 1] if beat.report.kind is not Kind.DEFENCE]
    reel.fight(beats[kill - 5].board, shown)
    reel.save(path)


def main(folder=FOLDER):
    screens = os.path.relpath(Path(__file__).with_name("two_screens.json"))
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(QT_QPA_PLATFORM=f"offscreen:configfile={screens}", FERNSTERN_HOME=home)
        gm = Gm(Fernstern(QApplication([]), fresh_campaign(), "en"), Patience())
        gm.model.replace(evolve(sample_campaign(sample_picture()), dice_seed=DiceSeed(SEED)))
        gm.open_table()
        views = journey(gm, Path(folder))
        fight(gm, Path(folder))
        film(views, gm.campaign, Path(folder, "table.webp"))


if __name__ == "__main__":
    main(*sys.argv[1:])
