"""An evening in the GM's own sector, in the least window with a 4K TV beside it."""

from pypdf import PdfReader
from PySide6.QtCore import Qt
from PySide6.QtGui import QContextMenuEvent
from PySide6.QtWidgets import QApplication

from fernstern.language import render
from fernstern.rules.common.units import DAY, TE
from fernstern.rules.dice.questions import Roll
from fernstern.rules.fights.state import Fate
from fernstern.storage.saves.format import read_campaign
from fernstern.views.maps.exporting.dialog import ExportDialog
from fernstern.views.maps.importing.dialog import ImportDialog
from tests.gui.disks import Disks
from tests.gui.driver import CTRL, written
from tests.gui.fights import choose, end_turn, from_menu, state_of
from tests.gui.inspection import clipped, squeezed
from tests.gui.test_saving import notices

LEAST = (960, 540)
SECRETS = ("Corvo", "Rask", "Toll gate", "Lurker")
"""A hidden system, its owner in the GM's own column, the encounter, and the ship that never shows itself."""
PATIENCE = 60_000

LIST = """Name,Hex,Region,Owner
Arden,0205,Marches,Guild
Bellis,0403,Marches,Guild
Corvo,0902,Deep,Rask
Dunmar,0707,Deep,Nobody
"""
CHANGED_LIST = """Name,Hex,Region,Owner
ARDEN,0205,Marches,Guild
Corvo,1002,Deep,Rask
Dunmar,0808,Deep,Nobody
Fallow,1607,Rim,Cult
"""
SHIPYARDS = "A ring of dead shipyards."


def import_a_list(gm, disks):
    # The list does not say what is secret, so the TV waits.
    gm.press("Use this map", preview(gm, disks, LIST))
    gm.settle()
    gm.menu("File", "Save as…")
    gm.save_as(disks.stick / "Reach")
    gm.settle()
    assert gm.campaign.party_vessel.position.system == "Arden"


def describe_and_hide_places(gm, disks):
    gm.right_click("Corvo", "Hide Corvo")
    gm.settle()
    gm.right_click("Dunmar", "Description and notes")
    gm.settle()
    gm.fill(gm.window.tab.panel.place.description, SHIPYARDS)
    gm.press("Route")
    gm.press("Live")
    assert coloured_hexes(gm) == {(2, 5), (4, 3), (7, 7)}


def make_a_ship_and_a_crew(gm, disks):
    gm.key("4", CTRL)
    gm.fill(gm.field("Name of the ship"), "Heron\n")
    choose(gm, "Tractor beam", "Size class C")
    for name, initiative in (("Mira", 3), ("Jorin", 2), ("Tekla", 1)):
        from_menu(gm, "Add crew", "Player character")
        gm.type(f"{name}\n")
        gm.fill(gm.field("One value for all checks"), "20\n")
        gm.fill(gm.field("Initiative: typed"), f"{initiative}\n")


def jump_while_a_sync_tool_puts_an_old_file_back(gm, disks):
    file = gm.app.context.files.path
    gm.key("1", CTRL)
    gm.click("Dunmar")
    older = file.read_bytes()
    gm.press("Jump now")
    file.write_bytes(older)
    gm.type("16 6\n")
    assert "Another program has put an older file in its place." in notices(gm)
    inspect(gm)
    gm.press("Keep what I see")
    # Five clusters at a day and 1 TE, and 1 TE for leaving the orbit.
    assert (read_campaign(file).clock, gm.model.vessel.fuel, notices(gm)) == (5 * DAY, 44 * TE, "")


def import_the_changed_list(gm, disks):
    dialog = preview(gm, disks, CHANGED_LIST)
    assert "1 added · 2 moved · 1 not in the list · 16 × 10 hexes" in gm.texts(dialog)
    gm.press("Merge the list", dialog)
    gm.settle()
    assert gm.campaign.atlas.galaxy.by_id["Dunmar"].description == SHIPYARDS
    assert gm.campaign.party_vessel.position.cluster == (8, 8)
    gm.press("Go live (F5)")
    gm.key(Qt.Key.Key_F9)
    assert coloured_hexes(gm) == {(2, 5), (4, 3), (8, 8), (16, 7)}


def meet_eleven_other_ships(gm, disks):
    gm.key("3", CTRL)
    gm.fill(gm.field("Name of the encounter"), "Toll gate\n")
    for side, ships in (("The party", ["Skuzy"] * 5), ("Enemies", ["Shark"] * 2 + ["Skuzy"] * 4)):
        for ship in ships:
            gm.press(f"Add {ship}", gm.field(side))
    gm.press("Automatic pilots", gm.field("The party"))
    gm.press("Rolls real dice", gm.field("Enemies"))
    gm.press("Hidden", gm.field("Skuzy 9"))
    gm.fill(gm.field("Name of the ship", gm.field("Skuzy 9")), "Lurker\n")
    gm.press("Set distance")
    gm.fill(gm.field("Clicks"), "1\n")
    gm.press("Start the fight")
    roll_badly(gm)
    board = gm.table.view.board
    assert (len(state_of(gm).units), len(board.pieces)) == (12, 11)
    assert [render(seat.name) for seat in board.seats if seat.player] == ["Mira", "Jorin", "Tekla"]


def the_others_miss_while_the_stick_is_out(gm, disks):
    disks.pull_the_stick(leave_mount_point=True)
    while not gm.window.fight.fights.actor.who.player:
        gm.key(Qt.Key.Key_Space)
        roll_badly(gm)
    assert "Its drive or folder is gone." in notices(gm)
    inspect(gm)
    disks.plug_it_in()


def shoot_a_fighter_to_a_wreck(gm, disks):
    on_the_board(gm, "Skuzy 6", "Is disabled, not destroyed")
    # At 1 click a 20 is halved. Each hit does 10 and 5 for size, against 10 shields and 10 structure.
    for _ in ("Mira", "Jorin"):
        aim_at(gm, "Skuzy 6")
        gm.key("F")
        gm.type("10\n")
        roll_badly(gm)
        if gm.window.fight.fights.actor.who.name == "Mira":
            end_turn(gm)
    assert unit(gm, "Skuzy 6").fate is Fate.DISABLED
    assert told(gm)[-1] == "Skuzy 6 is disabled"
    assert (notices(gm), read_campaign(disks.stick / "Reach.fernstern")) == ("", gm.campaign)


def haul_it_in_and_take_a_surrender(gm, disks):
    gm.press("Haul in")
    on_the_board(gm, "Shark", "Surrender")
    assert told(gm)[-2:] == ["Tekla hauls in Skuzy 6", "Shark surrenders"]


def take_the_prize(gm, disks):
    from_menu(gm, "This fight", "Closing sheet")
    for choice in ("Prize", "Everything"):
        gm.press(choice, gm.field("Shark"))
    inspect(gm)
    gm.press("End the fight")
    heron, prize, wreck = gm.campaign.vessels
    assert (prize.name, prize.owned, wreck.name, wreck.tug) == ("Shark", True, "Skuzy 6", heron.id)
    # Of the half tank that a Shark has, 6 TE fit.
    assert (heron.fuel, prize.fuel) == (50 * TE, 9 * TE)
    assert [who.name for who in heron.ship.crew if who.prisoner] == ["Pilot", "Gunner"]
    assert gm.campaign.stop is None


def print_the_map(gm, disks):
    gm.key("1", CTRL)
    gm.key("P", CTRL)
    dialog = gm.window.findChild(ExportDialog)
    gm.press("Save…", dialog)
    text = printed(gm, disks.stick / "map.pdf")
    assert all(words in text for words in ("Bellis", "Fallow", "Dunmar 8,8 Deep", SHIPYARDS))
    gm.press("Close", dialog)
    gm.settle()
    assert "Corvo (hidden)" in written(gm.canvas)


def print_the_log(gm, disks):
    gm.key("5", CTRL)
    gm.type("Rask will be back\n")
    from_menu(gm, "Export", "Players' version as PDF, to print…")
    text = printed(gm, disks.stick / "log.pdf")
    assert all(words in text for words in ("Surrendered: Shark", "Shark is taken as a prize", "Fuel aboard"))
    assert "Other entry" not in text


STEPS = (
    import_a_list,
    describe_and_hide_places,
    make_a_ship_and_a_crew,
    jump_while_a_sync_tool_puts_an_old_file_back,
    import_the_changed_list,
    meet_eleven_other_ships,
    the_others_miss_while_the_stick_is_out,
    shoot_a_fighter_to_a_wreck,
    haul_it_in_and_take_a_surrender,
    take_the_prize,
    print_the_map,
    print_the_log,
)


def preview(gm, disks, text):
    (file := disks.stick / "Reach.csv").write_text(text, encoding="utf-8")
    gm.key("I", CTRL)
    gm.save_as(file)
    dialog = gm.window.findChildren(ImportDialog)[-1]
    gm.qtbot.waitUntil(lambda: not dialog.job.running, timeout=PATIENCE)
    assert clipped(dialog) == []
    return dialog


def coloured_hexes(gm):
    return {hex_ for shade in gm.table.scene.chart.shades for hex_ in shade.area}


def unit(gm, name):
    return next(unit for unit in state_of(gm).units if unit.name == name)


def told(gm):
    return [render(report.text) for report in gm.table.view.board.reports]


def roll_badly(gm):
    """A 19 fails every check. Critical damage is the harmless 1."""
    while question := gm.model.question:
        face = "1" if question.prompt.id.startswith("Critical") else "19"
        gm.type(f"{face}\n" if isinstance(question, Roll) else "\n")


def aim_at(gm, name):
    choose(gm, "Target", f"{name} · 1 click")


def on_the_board(gm, name, entry):
    QApplication.processEvents()
    board = gm.page.fight.board
    pixel = board.pixel_of(unit(gm, name).id)
    event = QContextMenuEvent(QContextMenuEvent.Reason.Mouse, pixel, board.mapToGlobal(pixel))
    QApplication.sendEvent(board, event)
    gm.pick(QApplication.activePopupWidget(), entry)
    gm.settle()


def secrets_in(text):
    return [secret for secret in SECRETS if secret in text]


def printed(gm, file):
    gm.save_as(file)
    gm.qtbot.waitUntil(file.exists, timeout=PATIENCE)
    text = " ".join(word for page in PdfReader(file).pages for word in page.extract_text().split())
    assert secrets_in(text) == []
    return text


def inspect(gm):
    def fits():
        assert (clipped(gm.window), squeezed(gm.window), gm.window.size().toTuple()) == ([], [], LEAST)

    QApplication.processEvents()
    assert secrets_in(repr(gm.table.view)) == []
    # Nested layouts take several turns of the event loop to settle.
    gm.qtbot.waitUntil(fits)


def test_the_evening(launch, tmp_path, monkeypatch):
    disks, gm = Disks(tmp_path, monkeypatch), launch()
    gm.window.resize(*LEAST)
    gm.open_table()
    assert gm.table.screen().name() == "tv"
    for step in STEPS:
        step(gm, disks)
        inspect(gm)
