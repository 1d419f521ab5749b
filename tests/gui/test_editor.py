"""Editing maps with the mouse and the keyboard."""

import pytest
from PySide6.QtCore import Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QFileDialog, QLineEdit

from fernstern.campaign.commands.maps.edits.whole_maps import DescribeMap
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.rules.maps.entry_table import look_up
from fernstern.rules.maps.hexes import Hex, Layout
from fernstern.rules.maps.looks import Look
from fernstern.storage.maps.atlas import read_atlas
from fernstern.storage.saves.format import read_campaign
from tests.gui.driver import LEFT, NONE, SHIFT

Key = Qt.Key

TWO_SYSTEMS = """
[[systems]]
name = "Home"
hex = [5, 3]
[[systems]]
name = "Away"
hex = [5, 9]
"""


@pytest.fixture
def own(start, galaxy_file):
    """A route of six clusters is planned, and the editor is open."""
    gm = start(galaxy_file(TWO_SYSTEMS, size=(14, 12)))
    gm.click("Away")
    gm.key(Key.Key_M)
    return gm


@pytest.fixture
def fender(gm):
    gm.window.open_system("Fender")
    gm.press("Edit the map")
    return gm


def drag(gm, *places, keys=NONE, release=True):
    QApplication.processEvents()
    pixels = [gm.pixel(place) for place in places]
    QTest.mousePress(gm.canvas, LEFT, keys, pixels[0])
    for pixel in pixels[1:]:
        QTest.mouseMove(gm.canvas, pixel)
    if release:
        QTest.mouseRelease(gm.canvas, LEFT, keys, pixels[-1])
    gm.wait_for_search()


def panel(gm):
    return gm.window.tab.editor_panel


def choose(field, text):
    field.setCurrentText(text)
    field.activated.emit(field.currentIndex())


def galaxy(gm):
    return gm.campaign.atlas.galaxy


def steps(gm):
    return len(gm.page.planning.route.hexes) - 1


def on_table(gm):
    return [marker.name for marker in gm.app.context.table.view.scene.chart.markers]


def test_the_editor_takes_the_side_panel_until_it_is_put_down(own):
    assert panel(own).isVisible()
    assert not own.panel.isVisible()
    own.key(Key.Key_M)
    assert own.panel.isVisible()
    assert own.button("Plan a route").isChecked()
    own.menu("Map", "Edit the map")
    own.press("Done")
    assert not panel(own).isVisible()


def test_a_dragged_system_takes_the_route_along_in_one_step(own):
    before, course = own.campaign, panel(own).route.text()
    drag(own, "Away", Hex(5, 8), Hex(5, 6))
    assert (own.hex_of("Away"), steps(own)) == (Hex(5, 6), 3)
    assert panel(own).route.text() not in ("", course)
    own.undo()
    assert own.campaign == before


def test_escape_drops_the_drag_then_the_selection_then_the_editor(own):
    drag(own, "Away", Hex(8, 8), release=False)
    own.key(Key.Key_Escape)
    QTest.mouseRelease(own.canvas, LEFT, pos=own.pixel(Hex(8, 8)))
    assert own.hex_of("Away") == Hex(5, 9)
    assert panel(own).form
    own.key(Key.Key_Escape)
    assert panel(own).form is None
    assert panel(own).isVisible()
    own.key(Key.Key_Escape)
    assert not panel(own).isVisible()


def test_a_hidden_system_is_added_named_revealed_and_deleted(own):
    own.press("Place")
    own.press("New ones start hidden")
    own.click(Hex(9, 4))
    own.type("Warren <b>\n")
    assert own.hex_of("Warren <b>") == Hex(9, 4)
    assert on_table(own) == ["Home", "Away"]
    own.press("Hidden from the players")
    assert on_table(own) == ["Home", "Away", "Warren <b>"]
    own.key(Key.Key_Delete)
    assert on_table(own) == ["Home", "Away"]
    assert len(galaxy(own).systems) == 2


def test_notes_stay_with_the_place_they_were_typed_for(own):
    own.click("Away")
    own.fill(own.field("Notes"), "Pirates")
    own.canvas.setFocus()
    own.click("Home")
    assert [system.notes for system in galaxy(own).systems] == ["", "Pirates"]
    assert own.field("Notes").toPlainText() == ""


def test_bad_entries_are_explained_and_taken_back(own):
    own.click("Away")
    own.fill(own.field("Name"), "  \n")
    assert (own.toast, own.field("Name").text()) == ("The name is empty.", "Away")
    own.fill(own.field("Hex"), "99,1\n")
    assert "not on the map" in own.toast
    assert own.field("Hex").text() == "5,9"
    own.fill(own.field("Hex"), "7,2\n")
    assert own.hex_of("Away") == Hex(7, 2)


def test_a_drawn_path_speeds_the_route_up_and_can_be_redrawn(own):
    slow = own.page.planning.route.seconds
    own.press("Psi path")
    drag(own, "Home", "Away")
    own.type("Lane\n")
    (path,) = galaxy(own).paths
    assert (path.name, path.hexes) == ("Lane", tuple(Hex(5, row) for row in range(3, 10)))
    assert own.page.planning.route.seconds < slow
    drag(own, Hex(5, 5), Hex(6, 5), Hex(6, 6), Hex(5, 7))
    assert galaxy(own).paths[0].hexes[2:6] == (Hex(5, 5), Hex(6, 5), Hex(6, 6), Hex(5, 7))
    own.key(Key.Key_Delete)
    own.wait_for_search()
    assert own.page.planning.route.seconds == slow


def test_a_no_go_area_bends_the_route_and_shift_erases_it(own):
    own.press("No-go")
    drag(own, Hex(5, 5), Hex(5, 6))
    assert list(galaxy(own).no_go) == [Hex(5, 5), Hex(5, 6)]
    assert steps(own) == 7
    drag(own, Hex(5, 4), Hex(5, 7), keys=SHIFT)
    assert not galaxy(own).no_go
    assert steps(own) == 6


def test_a_region_is_painted_named_and_given_customs(own):
    own.press("Region")
    choose(own.field("Brush"), "Small brush")
    drag(own, Hex(9, 5))
    own.type("League\n")
    drag(own, Hex(9, 9))
    own.fill(own.field("Customs"), "12\n")
    (region,) = galaxy(own).regions
    assert (region.name, len(region.area), region.customs) == ("League", 14, 12)


def test_resizing_refuses_to_cut_a_system_off(own):
    own.press("Name, size and file")
    own.fill(own.field("Rows"), "8\n")
    assert "“Away” would fall off" in own.toast
    assert own.field("Rows").value() == 12
    own.fill(own.field("Rows"), "20\n")
    choose(own.field("Grid"), "Pointy tops, odd rows to the right")
    assert (galaxy(own).grid.rows, galaxy(own).grid.layout) == (20, Layout.ODD_R)


def test_the_galaxy_grows_on_each_side(own):
    before = galaxy(own)
    own.press("Name, size and file")
    own.fill(own.field("Columns or rows to add"), "3\n")
    for arrow in "←↑↓→":
        own.press(arrow)
    assert (own.field("Columns").value(), own.field("Rows").value()) == (before.grid.columns + 6, 18)
    assert [s.hex for s in galaxy(own).systems] == [(s.hex.col + 3, s.hex.row + 3) for s in before.systems]
    assert own.campaign.party_vessel.position.cluster == galaxy(own).systems[0].hex


def test_a_system_is_given_the_bundled_map(own):
    own.click("Away")
    menu = own.button("Use another map").menu()
    menu.popup(own.window.pos())
    own.pick(menu, "The bundled Fender map")
    own.press("Open the system map")
    assert own.page.planning.map == read_atlas().system_map("Fender")
    assert panel(own).isVisible()


def test_a_station_is_added_and_given_a_port(fender):
    fender.press("Place")
    choose(fender.field("Kind"), "Station")
    middle = fender.page.planning.map.grid.middle
    fender.click(middle, SHIFT)
    fender.type("Dock\n")
    fender.press("Starport")
    body = fender.page.planning.map.bodies[-1]
    assert (body.name, body.hex, body.look, body.port) == ("Dock", middle, Look.STATION, True)


def test_renumbering_takes_effect_once_every_roll_has_one_hex(fender):
    fender.press("Rim")
    form, before = panel(fender).entry_table, fender.page.planning.map.entries

    def retype(entry, label):
        fender.click(entry.hex)
        form.table.setFocus()
        fender.key(Key.Key_F2)
        fender.type(f"{label}\n")
        QApplication.processEvents()

    first, second = before[0], before[9]
    retype(first, "21:1")
    assert "faces from 1 to 20" in form.verdict.text()
    retype(first, second.label)
    assert f"{len(first.rolls)} rolls have no hex" in form.verdict.text()
    assert fender.page.planning.map.entries == before
    retype(second, first.label)
    assert form.verdict.text() == "All 400 rolls are covered once."
    assert look_up(fender.page.planning.map.entries, *first.rolls[0]).hex == second.hex


def test_a_rim_hex_is_dragged_inwards_with_its_rolls(fender):
    fender.press("Rim")
    system = fender.page.planning.map
    entry, inside = system.entries[0], Hex(system.grid.middle.col, 3)
    drag(fender, entry.hex, inside)
    assert look_up(fender.page.planning.map.entries, *entry.rolls[0]).hex == inside


def test_an_empty_galaxy_gets_its_first_system(gm):
    gm.window.open_system("Fender")
    gm.menu("Map", "New empty galaxy…")
    gm.press("Replace the galaxy", gm.window.findChild(QDialog))
    gm.settle()
    assert galaxy(gm).systems == ()
    gm.window.show_tab(gm.window.galaxy)
    gm.press("Edit the map")
    gm.press("Place")
    gm.click(Hex(4, 4))
    gm.type("Vega\n")
    gm.window.show_tab(gm.window.system)
    assert gm.page.planning.map.main_world.name.startswith("Vega ")


def test_a_saved_galaxy_is_read_back_with_its_systems(own, tmp_path):
    own.click("Away")
    own.fill(own.field("Name"), "Far/Off\n")
    own.menu("Map", "Save the map as a file…")
    dialog = own.window.findChild(QFileDialog)
    dialog.findChild(QLineEdit, "fileNameEdit").setText(str(tmp_path / "mine"))
    dialog.accept()
    read = read_atlas(str(tmp_path / "mine.toml"))
    assert [system.name for system in read.galaxy.systems] == ["Home", "Far/Off"]
    assert read.system_maps == own.campaign.atlas.system_maps


def test_borrowed_clicks_arrive_as_map_points_until_escape(own, qtbot):
    points = []
    own.page.borrow_clicks(points.append)
    own.click("Away")
    assert [galaxy(own).grid.layout.hex_at(p.x(), p.y()) for p in points] == [Hex(5, 9)]
    assert panel(own).form is None
    with qtbot.waitSignal(own.page.clicks_returned):
        own.key(Key.Key_Escape)


def test_a_name_being_typed_outlasts_the_end_of_a_search(own):
    own.press("Place")
    own.click(Hex(9, 9))
    own.type("New ")
    own.page.planning.changed.emit()
    own.type("Haven\n")
    assert galaxy(own).sites_at(Hex(9, 9))[0].name == "New Haven"


def test_a_new_planet_says_that_it_waits_for_a_scan(fender):
    fender.press("Place")
    fender.click(Hex(9, 5))
    assert fender.button("Hidden until it is scanned").isChecked()
    fender.press("Hidden until it is scanned")
    assert not fender.button("Hidden from the players").isChecked()


@pytest.mark.parametrize("field", ["name", "notes"])
def test_what_is_being_typed_is_saved_when_the_window_closes(launch, field):
    gm = launch()
    gm.press("Edit the map")
    gm.click("Fender")
    getattr(panel(gm).form, field).setFocus()
    gm.type(" Deep")
    path = gm.app.context.files.path
    gm.window.close()
    assert " Deep" in getattr(read_campaign(path).atlas.galaxy.by_id["Fender"], field)


def test_a_wide_brush_covers_all_within_its_reach_of_the_stroke(own):
    own.press("No-go")
    choose(own.field("Brush"), "Large brush")
    drag(own, Hex(12, 1), Hex(12, 11))
    grid, stroke = galaxy(own).grid, [Hex(12, row) for row in range(1, 12)]
    near = {hex_ for hex_ in grid.area if min(grid.layout.distance(hex_, each) for each in stroke) <= 3}
    assert set(galaxy(own).no_go) == near


def test_the_title_of_the_window_follows_the_map(own):
    own.model.run(DescribeMap(GALAXY, "Far Reach", "", False))
    assert "Far Reach" in own.window.windowTitle()
