import pytest
from PySide6.QtCore import Qt

from tests.gui.driver import CTRL, FENDER, TARNARA, written

WITH_A_SECRET_PATH = """
[[systems]]
name = "Home"
hex = [2, 2]
[[systems]]
name = "Goal"
hex = [2, 12]
[[paths]]
name = "Smugglers' run"
hexes = [[2, 2], [7, 7], [2, 12]]
hidden = true
"""


@pytest.fixture
def gm(gm):
    gm.open_table()
    return gm


def test_the_table_is_sharp_and_large_on_a_4k_monitor(gm):
    assert gm.table.grab().size().toTuple() == (3840, 2160)
    assert gm.table.map_style().text == 28
    assert min(box.height() for _, box in gm.table.renderer.written) >= 28


def test_private_work_does_not_change_a_pixel(gm):
    before = gm.table.grab_with_art()
    gm.click("Skarn")
    gm.hover("Echo Nine")
    gm.click(TARNARA, CTRL)
    gm.type("ne")
    gm.window.open_system("Skarn")
    gm.key(Qt.Key.Key_F9)
    assert gm.toast == "The players don't know this system. Reveal it first."
    assert gm.table.grab_with_art() == before


def test_one_click_reveals_and_undo_hides_again(gm):
    gm.click("Skarn")
    assert "Skarn" not in written(gm.table)
    gm.press("Reveal")
    assert "Skarn" in written(gm.table)
    gm.undo()
    assert "Skarn" not in written(gm.table)
    gm.right_click("Tarnara", "Hide Tarnara")
    assert "Tarnara" not in written(gm.table)


def test_a_shown_course_does_not_bend_along_a_hidden_path(start, galaxy_file):
    gm = start(galaxy_file(WITH_A_SECRET_PATH))
    gm.click("Goal")
    assert gm.panel.routes.cards[-1].badge.text() == "secret"
    gm.panel.routes.cards[-1].click()
    gm.press("Show on table")
    assert {hex_.col for stretch in gm.table.scene.course.stretches for hex_ in stretch.hexes} == {2}
    gm.press("Jump now")
    assert {hex_.col for hex_ in gm.table.scene.tokens[0].trail} == {2}


def test_arriving_in_a_hidden_system_does_not_show_it(gm):
    gm.click("Skarn")
    gm.press("Jump now")
    gm.type("\n")
    assert gm.canvas.scene.chart.title == "Skarn"
    assert "Skarn" not in repr(gm.table.view)


def test_freeze_holds_the_picture_and_blackout_clears_it(gm):
    frozen = gm.table.view
    gm.key(Qt.Key.Key_F6)
    gm.click(FENDER)
    gm.press("Show on table")
    assert gm.table.view == frozen
    gm.key(Qt.Key.Key_F7)
    for screen in (gm.table, gm.window.side.preview.screen_copy):
        picture = screen.grab().toImage()
        assert set(bytes(picture.convertToFormat(picture.Format.Format_RGB888).scaled(64, 36).bits())) == {0}
    gm.press("Live")
    assert gm.table.scene.course is not None
    assert gm.window.side.preview.screen_copy.view == gm.table.view


def test_the_table_never_takes_the_keyboard(gm):
    gm.key(Qt.Key.Key_F4)
    gm.key(Qt.Key.Key_F4)
    assert gm.table.isVisible()
    assert gm.table.windowFlags() & Qt.WindowType.WindowDoesNotAcceptFocus


def test_the_table_keeps_its_view_until_told_to_follow(gm):
    own = gm.table.goal
    gm.type("++")
    assert gm.table.goal == own
    gm.key(Qt.Key.Key_F8)
    assert gm.table.goal.scale > own.scale
    followed = gm.table.goal
    gm.key(Qt.Key.Key_F, CTRL)
    gm.type("skarn\n")
    gm.key(Qt.Key.Key_2, CTRL)
    gm.key(Qt.Key.Key_1, CTRL)
    assert gm.table.goal == followed
    gm.window.open_system("Fender")
    assert gm.table.scene.chart.title == "Fender"


def test_a_ping_reaches_the_table_only_on_the_map_it_shows(gm):
    gm.hover(TARNARA)
    gm.key(Qt.Key.Key_P)
    assert gm.table.motion.pinged == TARNARA
    gm.window.open_system("Fender")
    gm.right_click("Raif", "Ping on the table")
    assert gm.toast == "The table is not showing this map."
    assert gm.table.motion.pinged == TARNARA


def test_the_monitor_and_the_turn_are_remembered(gm, start):
    gm.menu("Table", "Turn by a quarter")
    gm.menu("Table", "Monitor", "In a window")
    again = start()
    again.window.table_menu.open.trigger()
    assert again.table.isVisible()
    assert not again.table.isFullScreen()
    assert again.table.camera.height > again.table.camera.width


def test_closing_the_gms_window_closes_the_table(gm):
    gm.window.close()
    assert not gm.table.isVisible()


@pytest.mark.parametrize("key", [Qt.Key.Key_F6, Qt.Key.Key_F7], ids=["frozen", "black"])
def test_a_table_that_was_not_live_is_black_after_a_crash_and_closed_after_a_quit(launch, key):
    crashed = launch()
    crashed.open_table()
    crashed.key(key)
    crashed.app.context.files.autosave.close()
    crashed.window.hide()
    resumed = launch()
    assert (resumed.table.isVisible(), resumed.table.view) == (True, None)
    resumed.window.close()
    assert not launch().table.isVisible()
