"""From the first start to the rim of Fender, on two monitors."""

from PySide6.QtCore import Qt

from fernstern.rules.hexes import Hex
from tests.gui.driver import CTRL, FENDER, SERENISSIMA, TARNARA, written

# The 19th hex of the rim, clockwise from the top: rolls 5 and 7 to 13.
RIM_HEX = Hex(29, 12)


def jump_to_fender(gm):
    gm.click(FENDER)
    gm.press("Jump now")


def test_the_gm_plans_jumps_and_rolls_while_the_players_watch(gm):
    assert gm.window.windowTitle().endswith("Fernstern")
    gm.open_table()
    assert gm.table.windowTitle() == "Fernstern Table"
    assert (gm.table.screen().name(), gm.table.isFullScreen()) == ("tv", True)
    assert gm.window.screen().name() == "gm"

    gm.click(TARNARA)
    assert gm.panel.origin.text() == "Serenissima"
    assert gm.cards() == [("4 d 18 h", "5.8 TE", "290 Cr"), ("11 d", "11 TE", "550 Cr")]
    assert gm.table.scene.course is None
    gm.press("Show on table")
    assert "4 d 18 h" in written(gm.table)

    jump_to_fender(gm)
    (ship,) = gm.table.motion.gliding
    assert (ship.trail[0], ship.hex) == (SERENISSIMA, FENDER)

    gm.type("5 9\n")
    assert gm.window.tab is gm.window.system
    assert "Entry hex 5:7-13" in gm.texts()
    assert gm.panel.target.text() == "Mol-Radam"
    for scene in (gm.canvas.scene, gm.table.scene):
        assert (scene.chart.title, scene.lit, scene.tokens[0].hex) == ("Fender", RIM_HEX, RIM_HEX)
        assert scene.course.stretches[-1].hexes[-1] == gm.hex_of("Mol-Radam")
    assert gm.table.view.dice == (5, 9)
    # From column 29 to column 11.
    assert "18 h · 18 TE" in gm.texts()


def test_enter_rolls_the_apps_dice_and_undo_keeps_their_faces(gm):
    jump_to_fender(gm)
    gm.type("\n")
    rolled = gm.campaign.party_vessel.last_move.dice
    gm.undo()
    assert gm.window.side.prompt.isVisible()
    gm.press("Roll")
    assert gm.campaign.party_vessel.last_move.dice == rolled
    gm.press("Roll anew")
    assert gm.campaign.party_vessel.last_move.dice != rolled


def test_impossible_faces_are_named_and_the_roll_stays_open(gm):
    jump_to_fender(gm)
    gm.type("5 21\n")
    assert "A d20 shows 1 to 20, not 21." in gm.texts()
    assert gm.campaign.party_vessel.position.arriving


def test_undo_and_redo_move_ship_and_clock_together(gm):
    start = gm.campaign
    jump_to_fender(gm)
    gm.type("5 9\n")
    end = gm.campaign
    for _ in ("roll", "jump", "destination"):
        gm.undo()
    assert gm.campaign == start
    assert gm.window.strip.date.text() == "Day 1, 00:00"
    for _ in range(3):
        gm.key(Qt.Key.Key_Y, CTRL)
    assert gm.campaign == end


def test_undo_works_while_the_dice_field_has_the_keyboard(gm):
    jump_to_fender(gm)
    gm.undo()
    assert gm.campaign.party_vessel.position.cluster == SERENISSIMA


def test_a_system_without_a_drawn_map_takes_entry_rolls(gm):
    gm.click(TARNARA)
    gm.press("Jump now")
    gm.type("20 20\n")
    assert gm.canvas.scene.chart.title == "Tarnara"
    assert gm.canvas.scene.lit == gm.canvas.scene.chart.rim[-1].hex


def test_the_language_changes_at_once_and_is_remembered(gm, start):
    gm.click(TARNARA)
    english = gm.window
    gm.menu("View", "Language", "Deutsch")
    gm.qtbot.waitUntil(lambda: gm.window is not english)
    gm.settle()
    assert gm.cards()[0] == ("4 T 18 h", "5,8 TE", "290 Cr")
    assert "IMPERIUM" in written(gm.canvas)
    assert gm.table.scene.chart.title == "Die Bekannte Galaxie"
    assert "Nach" in start(language=None).texts()


def test_digits_reach_the_roll_after_a_click_on_the_map(gm):
    jump_to_fender(gm)
    gm.click(TARNARA)
    gm.type("5 9\n")
    assert gm.campaign.party_vessel.position.hex == RIM_HEX


def test_a_destination_that_was_typed_but_not_entered_is_planned_rather_than_ignored(gm):
    gm.click(TARNARA)
    gm.fill(gm.panel.target, "5,5")
    gm.press("Jump now")
    assert (gm.campaign.clock, gm.panel.target.text()) == (0, "5,5")
