"""What can go otherwise between the first start and the rim of Fender."""

from PySide6.QtCore import Qt

from fernstern.rules.maps.hexes import Hex
from tests.gui.driver import CTRL, FENDER, SERENISSIMA, TARNARA, written

# The 19th hex of the rim, clockwise from the top: rolls 5 and 7 to 13.
RIM_HEX = Hex(29, 12)


def jump_to_fender(gm):
    gm.click(FENDER)
    gm.press("Jump now")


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
    assert gm.cards()[0] == ("4 Tage 18 h", "6,8 TE", "340 Cr")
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
