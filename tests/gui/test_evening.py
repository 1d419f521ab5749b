"""One evening, from the first start to the printed log, on a small laptop with a TV beside it.

The first half runs in a process of its own, which is killed in mid-roll. The test resumes from what it left.
"""

import os
import signal
import subprocess
import sys

import pytest
from pypdf import PdfReader
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication

from fernstern.app import Fernstern
from fernstern.language import formats, render, tr
from fernstern.models.overrides import guard_overrides
from fernstern.rules.common.units import DAY, HOUR, MINUTE
from fernstern.rules.starslayers.ships.ship import Critical
from fernstern.storage.new_campaigns import fresh_campaign
from fernstern.storage.saves.opening import Opening
from fernstern.views.fights.forecast.window import ForecastWindow
from fernstern.views.help.menu import welcome
from fernstern.views.maps.exporting.dialog import ExportDialog
from tests.gui.driver import CTRL, FENDER, SERENISSIMA, Gm, Patience, written
from tests.gui.fights import from_menu
from tests.gui.inspection import clipped

LAPTOP = (1366, 740)
SECRETS = ("Skarn", "Echo Nine", "Trap at the beacon", "Rask", "Lurker")
"""Two hidden systems, and the ambush's name, its note and the ship that never shows itself."""
PATIENCE = 60_000


def first_start(gm):
    assert gm.button(tr("Open the sample campaign")).isEnabled()
    gm.open_table()
    assert (gm.table.screen().name(), gm.table.isFullScreen()) == ("tv", True)
    assert tr("{name} (hidden)", name="Skarn") in written(gm.canvas)


def make_a_ship_and_a_crew(gm):
    gm.key("4", CTRL)
    gm.fill(gm.field(tr("Name of the ship")), "Elster\n")
    for name, initiative in (("Mira", 12), ("Jorin", 9), ("Tekla", 5)):
        from_menu(gm, tr("Add crew"), tr("Player character"))
        gm.type(f"{name}\n")
        gm.fill(gm.field(tr("One value for all checks")), "12\n")
        gm.fill(gm.field(tr("{check}: typed", check=tr("Initiative"))), f"{initiative}\n")
    crew = gm.model.vessel.ship.crew
    assert {who.name: who.station.value for who in crew} == {
        "Mira": "pilot",
        "Jorin": "top",
        "Tekla": "engineer",
    }


def prepare_the_ambush(gm):
    gm.key("3", CTRL)
    gm.fill(gm.field(tr("Name of the encounter")), "Trap at the beacon\n")
    for side, ship in (
        ("The party", "Skuzy"),
        ("The party", "Skuzy"),
        ("Enemies", "Shark"),
        ("Enemies", "Skuzy"),
    ):
        gm.press(tr("Add {name}", name=ship), gm.field(tr(side)))
    gm.press(tr("Rolls real dice"), gm.field(tr("Enemies")))
    gm.press(tr("Hidden"), gm.field("Skuzy 3"))
    gm.fill(gm.field(tr("Name of the ship"), gm.field("Skuzy 3")), "Lurker\n")
    gm.press(tr("Ambush"))
    gm.press(tr("Asteroid field"))
    gm.fill(gm.field(tr("Notes")), "Rask wants the cargo")
    gm.key(Qt.Key.Key_Tab)
    assert "Shark" not in repr(gm.table.view)


def check_the_forecast(gm):
    before = gm.campaign
    gm.press(tr("Forecast"))
    window = gm.window.findChild(ForecastWindow)
    gm.qtbot.waitUntil(lambda: window.forecast.tally.runs > 0, timeout=PATIENCE)
    assert clipped(window) == []
    gm.key(Qt.Key.Key_Escape)
    gm.settle()
    assert gm.campaign == before


def compare_routes(gm):
    gm.key("1", CTRL)
    gm.click(FENDER)
    # Three clusters at a day and 1 TE, and 24 on paths at an hour and 0.1 TE. Or 14 straight across.
    assert gm.cards() == [
        (formats.duration(days * DAY), formats.fuel(tenths), formats.money(tenths * 5))
        for days, tenths in ((4, 10 + 54), (14, 10 + 140))
    ]
    assert gm.table.scene.course is None
    gm.press(tr("Show on table"))
    for card, days in zip(reversed(gm.panel.routes.cards), (14, 4), strict=True):
        gm.press(card.accessibleName())
        assert formats.duration(days * DAY) in written(gm.table)


def jump(gm):
    gm.press(tr("Jump now"))
    (ship,) = gm.table.motion.gliding
    assert (ship.trail[0], ship.hex) == (SERENISSIMA, FENDER)
    # Leaving the orbit took 1 TE more.
    assert (gm.campaign.clock, gm.model.vessel.fuel) == (4 * DAY, 500 - 54 - 10)


def roll_entry(gm):
    gm.type("16 6\n")
    assert gm.window.tab is gm.window.system
    assert tr("Entry hex {label}", label="16:5-8") in gm.texts()
    assert (gm.table.scene.chart.title, gm.table.view.dice) == ("Fender", (16, 6))
    assert gm.table.scene.lit == gm.table.scene.tokens[0].hex == gm.model.vessel.position.hex
    # From column 1 to column 11, after 10 h of cooldown, and into orbit.
    assert (gm.panel.target.text(), gm.cards()[0][:2]) == ("Mol-Radam", ("20 h", "11 TE"))


def scan(gm):
    assert "Kallos" not in repr(gm.table.view)
    gm.press(tr("Scan"))
    gm.press(tr("Scan the system"))
    gm.type("12\n")
    # The jump may still be playing over the map.
    gm.table.journey.skip()
    assert "Kallos" in written(gm.table)
    assert gm.campaign.clock == 4 * DAY + 12 * MINUTE


def get_ambushed(gm):
    gm.key("3", CTRL)
    gm.press(tr("Start the fight"))
    # The dogfight checks of the Elster, her two escorts and the Shark, and then the asteroids.
    gm.type("11\n8\n6\n14\n2 3\n")
    assert list(units(gm)) == ["Elster", "Skuzy", "Skuzy 2", "Shark", "Lurker"]
    assert "Shark" in repr(gm.table.view.board)


def the_pirates_launch_a_missile(gm):
    gm.key(Qt.Key.Key_Space)  # The Lurker bides its time.
    gm.press(tr("Launch {count} × {missile}", count=1, missile=tr("Standard missile")))
    gm.press(tr("Next round"))
    # Now the Shark is hunted, and its 4 meets an asteroid. The missile's 12 beats the Elster's 11.
    gm.type("11\n8\n6\n4\n4 17\n12\n")


def take_back_a_mistake(gm):
    gm.press(tr("Fire"))
    before = gm.table.view
    gm.type("2\n")
    assert gm.table.view != before
    gm.undo()
    assert gm.table.view == before
    gm.type("12\n")


def unplug_the_tv(gm):
    """With the news that Qt would bring. In test_unplugging.py, an X server really loses a monitor."""
    application, tv, before = QApplication.instance(), gm.table.screen(), gm.table.view
    application.screenRemoved.emit(tv)
    assert not gm.table.isVisible()
    application.screenAdded.emit(tv)
    assert (gm.table.screen(), gm.table.isFullScreen(), gm.table.view) == (tv, True, before)
    gm.settle()


def the_asteroid_and_the_missile_hit(gm):
    gm.press(tr("Next round"))
    # The Shark takes 19, and its critical is the harmless 1. Then come the missile's 2d20.
    gm.type("19\n1\n12 13\n")


def resume_in_mid_roll(gm):
    assert (gm.table.screen().name(), gm.table.isFullScreen()) == ("tv", True)
    assert gm.table.view.board is not None
    assert ("Elster" in render(gm.model.question.prompt), gm.model.question.value.total) == (True, 15)
    # Of 25 points, the shields took 15. The hull check fails, and critical 4 is the fuel leak.
    gm.type("19\n4\n")
    lost = {name: unit.ship.structure_lost for name, unit in units(gm).items()}
    assert lost == {"Elster": 10, "Skuzy": 0, "Skuzy 2": 0, "Shark": 19, "Lurker": 0}


def the_pirates_break_off(gm):
    """Round 3 has begun and asks for its first die. What round 2 did must stand all the same."""
    assert gm.model.question is not None
    from_menu(gm, tr("This fight"), tr("End the fight"))
    assert gm.model.vessel.ship.suffers(Critical.FUEL_LEAK)
    assert (gm.campaign.clock, gm.table.view.board) == (4 * DAY + 12 * MINUTE + 3 * 5, None)


def limp_to_port(gm):
    gm.key("2", CTRL)
    assert gm.panel.alerts.isVisible()
    gm.press(tr("Fly there"))
    gm.press(tr("Port"))
    gm.press(tr("Berth"))
    # The drive is ready at 10:00, and the jump takes 10 h and 10 TE. The tank has leaked since 00:12.
    assert (gm.campaign.clock, gm.model.vessel.fuel) == (4 * DAY + 20 * HOUR, 436 - 100 - 198 - 10)


def repair(gm):
    gm.press(f"{tr('Try once')}: {tr('Fuel leak')}")
    gm.type("12\n5\n")
    assert (gm.model.vessel.ship.faults, gm.model.vessel.fuel) == ((), 128 - 2)
    gm.press(tr("Repair everything"))
    assert gm.model.vessel.ship.structure_lost == 0


def refuel(gm):
    gm.press(tr("Fill up"))
    # The landing, a day's berth, 10 points of structure, and 37.4 TE.
    assert gm.campaign.credits == 5000 - 15 - 5 - 10 * 125 - 374 * 5 == 1860
    assert {"50 / 50 TE", formats.money(1860)} <= set(gm.texts(gm.window.strip))


def print_the_map(gm):
    gm.key("1", CTRL)
    gm.key("P", CTRL)
    dialog = gm.window.findChild(ExportDialog)
    assert clipped(dialog) == []
    gm.press(tr("Save…"), dialog)
    assert {"Fender", "Serenissima"} <= set(printed(gm, "map.pdf").split())
    gm.press(tr("Close"), dialog)
    gm.settle()


def print_the_log(gm):
    gm.key("5", CTRL)
    gm.type("Rask will be back\n")
    from_menu(gm, tr("Export"), tr("Players' version as PDF, to print…"))
    log = printed(gm, "log.pdf")
    for words in ("Shark", tr("Fuel lost through the leak"), formats.money(1860), tr("Total")):
        assert words in log


UNTIL_THE_KILL = (
    first_start,
    make_a_ship_and_a_crew,
    prepare_the_ambush,
    check_the_forecast,
    compare_routes,
    jump,
    roll_entry,
    scan,
    get_ambushed,
    the_pirates_launch_a_missile,
    take_back_a_mistake,
    unplug_the_tv,
    the_asteroid_and_the_missile_hit,
)
AFTER_THE_KILL = (
    resume_in_mid_roll,
    the_pirates_break_off,
    limp_to_port,
    repair,
    refuel,
    print_the_map,
    print_the_log,
)


def units(gm):
    return {unit.name: unit for unit in gm.window.fight.fights.state.units}


def secrets_in(text):
    return [secret for secret in SECRETS if secret in text]


def printed(gm, name):
    file = gm.app.context.files.path.with_name(name)
    gm.save_as(file)
    gm.qtbot.waitUntil(file.exists, timeout=PATIENCE)
    text = " ".join(word for page in PdfReader(file).pages for word in page.extract_text().split())
    assert secrets_in(text) == []
    return text


def play(gm, steps):
    gm.window.resize(*LAPTOP)
    gm.settle()
    for step in steps:
        step(gm)
        QApplication.processEvents()
        # The table paints from its view alone.
        assert secrets_in(repr(gm.table.view)) == [], step.__name__
        assert (gm.toast, clipped(gm.window)) == ("", []), (step.__name__, gm.toast, clipped(gm.window))
        assert gm.window.size().toTuple() == LAPTOP, step.__name__


@pytest.mark.parametrize("language", ["de", "en"])
def test_the_evening(launch, language):
    killed = subprocess.run([sys.executable, "-m", __spec__.name, language], capture_output=True, timeout=180)
    assert (killed.stdout.strip(), killed.returncode != 0) == (b"rolling", True), killed.stderr.decode()
    assert b"Traceback" not in killed.stderr
    play(launch(language), AFTER_THE_KILL)


def first_half(language):
    application, campaign = QApplication([]), fresh_campaign(seed=1)
    guard_overrides()
    fernstern = Fernstern(application, campaign, language)
    welcome(fernstern.context)
    fernstern.begin(Opening(campaign))
    play(Gm(fernstern, Patience()), UNTIL_THE_KILL)
    print("rolling", flush=True)
    os.kill(os.getpid(), getattr(signal, "SIGKILL", signal.SIGTERM))


if __name__ == "__main__":
    first_half(sys.argv[1])
