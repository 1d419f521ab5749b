"""The underlay and the fog in the window, and dropped files."""

import pytest
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QDragEnterEvent, QDropEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QFileDialog

from fernstern.campaign.commands.maps.fog import SetFog, ShowClusters
from fernstern.campaign.commands.maps.underlays import AlignPicture, FadePicture, ShowPicture
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.parts.underlays import Anchor
from fernstern.rules.maps.areas import Area
from fernstern.rules.maps.hexes import Hex
from fernstern.storage.saves.format import Encoder, read_campaign
from fernstern.views.drawing.canvas.layers.underlay import to_map
from tests.gui.driver import FENDER, LEFT, NONE, SERENISSIMA, written
from tests.gui.scans import printed_centre, printed_map
from tests.gui.test_editor import drag

# Qt 6.8 has only the constructor that later versions frown on.
pytestmark = pytest.mark.filterwarnings("ignore:.*QDragEnterEvent:DeprecationWarning")


def drop(gm, *paths):
    data, copy = QMimeData(), Qt.DropAction.CopyAction
    data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    QApplication.sendEvent(gm.window, QDragEnterEvent(QPoint(300, 300), copy, data, LEFT, NONE))
    QApplication.sendEvent(gm.window, QDropEvent(QPointF(300, 300), copy, data, LEFT, NONE))
    QApplication.processEvents()


def lay(gm, path):
    before = gm.campaign
    edit = gm.window.map_actions.edit
    editing = edit.isChecked()
    if not editing:
        gm.press("Edit the map")
    drop(gm, path)
    gm.qtbot.waitUntil(lambda: gm.campaign is not before)
    if not editing:
        gm.press("Done")


def open_panel(gm, title):
    gm.press("Edit the map")
    gm.press(title)


def is_red(view, hex_):
    pixel = view.camera.to_screen(view.scene.chart.grid.layout.centre(hex_)).toPoint() + QPoint(6, 6)
    colour = view.grab().toImage().pixelColor(pixel * view.devicePixelRatioF())
    return colour.red() > 1.5 * colour.blue()


def click_in_picture(gm, point):
    placement = gm.campaign.underlays[GALAXY].placement(gm.campaign.atlas.galaxy.grid)
    pixel = (to_map(placement) * gm.canvas.camera.transform).map(point)
    QTest.mouseClick(gm.canvas, LEFT, NONE, pixel.toPoint())


def align(gm, pointy=False):
    gm.press("Align by two hexes")
    click_in_picture(gm, printed_centre(2, 2, pointy))
    gm.type("0202")
    click_in_picture(gm, printed_centre(25, 16, pointy))
    gm.type("25,16\n")


@pytest.mark.parametrize("pointy", [False, True])
def test_two_clicks_put_every_printed_hex_on_its_own(gm, tmp_path, pointy):
    lay(gm, printed_map(tmp_path / "scan.png", pointy, red=[(23, 3), (3, 16)]))
    open_panel(gm, "Picture under the grid")
    if pointy:
        gm.field("Grid").setFocus()
        gm.key(Qt.Key.Key_Down)
        gm.key(Qt.Key.Key_Down)
        gm.key(Qt.Key.Key_Return)
    align(gm, pointy)
    assert "Aligned on the hexes 2,2 and 25,16." in gm.texts()
    layout = gm.campaign.atlas.galaxy.grid.layout
    for _ in range(2):  # The second round is painted from the kept copy.
        gm.canvas.move_camera(gm.canvas.camera.panned(QPointF(3, 2)), smoothly=False)
        assert is_red(gm.canvas, Hex(23, 3))
        assert is_red(gm.canvas, Hex(3, 16))
        assert not any(is_red(gm.canvas, near) for near in layout.neighbours(Hex(23, 3)))
    gm.undo()
    assert gm.campaign.underlays[GALAXY].anchors is None


def test_the_wrong_kind_of_hexes_is_pointed_out(gm, tmp_path):
    lay(gm, printed_map(tmp_path / "scan.png", pointy=True))
    open_panel(gm, "Picture under the grid")
    align(gm, pointy=True)
    assert any("pick another kind of hexes" in text for text in gm.texts())


def test_one_hex_twice_is_refused_and_escape_gives_the_clicks_back(gm, tmp_path):
    open_panel(gm, "Picture under the grid")
    gm.press("Choose a picture…")
    dialog = gm.window.findChild(QFileDialog)
    dialog.selectFile(str(printed_map(tmp_path / "scan.jpg")))
    dialog.accept()
    gm.qtbot.waitUntil(lambda: bool(gm.campaign.underlays))
    gm.settle()
    gm.press("Align by two hexes")
    gm.click(Hex(3, 3))
    gm.click(Hex(9, 9))
    gm.type("33\n")
    assert "Type the hex as 7,13 or 0713." in gm.texts()
    gm.fill(gm.field("Hex of point 2"), "3,3\n")
    assert "two different hexes" in gm.toast
    gm.key(Qt.Key.Key_Escape)
    assert gm.canvas.borrower is None
    assert gm.button("Align by two hexes")


def test_a_run_of_opacity_changes_is_one_step(gm, tmp_path):
    lay(gm, printed_map(tmp_path / "scan.png"))
    open_panel(gm, "Picture under the grid")
    for _ in range(3):
        QTest.keyClick(gm.field("Opacity"), Qt.Key.Key_Right)
    assert gm.campaign.underlays[GALAXY].opacity == 50
    gm.undo()
    assert gm.field("Opacity").value() == 35
    gm.press("Remove")
    assert gm.canvas.scene.chart.underlay is None


def test_the_table_gets_the_picture_only_when_told_and_only_outside_the_fog(gm, tmp_path):
    near, far = Hex(11, 15), Hex(23, 3)
    path = printed_map(tmp_path / "scan.png", red=[near, far])
    lay(gm, path)
    anchors = [
        Anchor(*(printed_centre(*hex_) * 100).toPoint().toTuple(), hex_) for hex_ in (Hex(1, 1), Hex(26, 17))
    ]
    gm.model.run(AlignPicture(GALAXY, *anchors))
    gm.open_table()
    screen = gm.table
    screen.resize(1280, 720)
    assert screen.scene.chart.underlay is None
    assert not is_red(screen, far)
    open_panel(gm, "Picture under the grid")
    gm.press("Show the picture on the table")
    assert "The players see all that is drawn on the picture, even what you have hidden." in gm.texts()
    assert is_red(screen, near)
    assert is_red(screen, far)
    for command in (SetFog(True), ShowClusters(Area.of([near])), FadePicture(GALAXY, 100)):
        gm.model.run(command)
    assert is_red(screen, near)
    assert not is_red(screen, far)
    assert is_red(gm.canvas, far)
    lay(gm, path)
    assert screen.scene.chart.underlay is None


def test_aligning_shows_the_picture_alone_until_a_tool_is_chosen(gm, tmp_path):
    def spot():
        placement = gm.campaign.underlays[GALAXY].placement(gm.campaign.atlas.galaxy.grid)
        pixel = (to_map(placement) * gm.canvas.camera.transform).map(printed_centre(5, 5)).toPoint()
        return gm.canvas.grab().toImage().pixelColor(pixel * gm.canvas.devicePixelRatioF())

    lay(gm, printed_map(tmp_path / "scan.png", red=[Hex(5, 5)]))
    open_panel(gm, "Picture under the grid")
    faded = spot()
    gm.press("Align by two hexes")
    assert spot().red() > 200 > faded.red()
    gm.press("Place")
    assert spot() == faded
    gm.click(Hex(2, 2))
    assert gm.campaign.atlas.galaxy.sites_at(Hex(2, 2))


def test_the_mouse_shows_and_covers_clusters(gm):
    gm.open_table()
    screen = gm.table
    screen.resize(1280, 720)
    open_panel(gm, "Fog")
    gm.press("Fog over the galaxy")
    assert "Fender" not in written(screen)
    assert "Fender" in written(gm.canvas)
    QTest.keyClick(gm.field("Brush"), Qt.Key.Key_Down)
    gm.click(FENDER)
    assert "Fender" in written(screen)
    assert "The players see 8 of 442 clusters." in gm.texts()
    gm.press("Cover clusters")
    gm.click(FENDER)
    gm.click(SERENISSIMA)
    assert "The players see 1 of 442 clusters." in gm.texts()


def test_a_stroke_through_the_fog_is_one_step_and_unseen_until_it_ends(gm):
    open_panel(gm, "Fog")
    before = gm.campaign
    gm.click(FENDER)
    assert gm.campaign is before
    gm.press("Fog over the galaxy")
    foggy = gm.campaign
    drag(gm, Hex(2, 2), Hex(2, 6), release=False)
    gm.key(Qt.Key.Key_Escape)
    QTest.mouseRelease(gm.canvas, LEFT, NONE, gm.pixel(Hex(2, 6)))
    assert gm.campaign is foggy
    drag(gm, Hex(2, 2), Hex(2, 6))
    drag(gm, Hex(2, 3), Hex(2, 5), keys=Qt.KeyboardModifier.ShiftModifier)
    assert list(gm.campaign.explored - foggy.explored) == [Hex(2, 2), Hex(2, 6)]
    gm.undo()
    assert len(gm.campaign.explored - foggy.explored) == 5
    gm.undo()
    QTest.keyClick(gm.field("Brush"), Qt.Key.Key_End)
    gm.click(FENDER)
    assert gm.campaign.explored - foggy.explored == gm.campaign.atlas.galaxy.region_at(FENDER).area


def test_in_play_the_fog_is_lifted_by_right_click_or_from_the_planner(gm):
    gm.model.run(SetFog(True))
    gm.right_click(Hex(2, 2), "Lift the fog here")
    assert list(gm.campaign.explored) == [Hex(2, 2), SERENISSIMA]
    gm.click("Fender")
    gm.press("Show on table")
    view = gm.app.context.table.view
    route = gm.page.planning.route
    assert (view.scene.course.seconds, len(route.paths)) == (route.seconds, 0)
    assert "Fender" not in repr(view)
    assert "In the fog: Fender" in gm.texts()
    gm.press("Reveal")
    assert FENDER in gm.campaign.explored


def test_the_picture_is_saved_in_the_campaign_and_a_dropped_campaign_opens(launch, tmp_path):
    gm = launch()
    lay(gm, printed_map(tmp_path / "scan.png"))
    gm.model.run(ShowPicture(GALAXY, True))
    (tmp_path / "scan.png").unlink()
    saved = read_campaign(gm.app.context.files.path)
    assert saved.underlays == gm.campaign.underlays
    gm.undo()
    (tmp_path / "Other.fernstern").write_bytes(Encoder().encode(saved))
    drop(gm, tmp_path / "Other.fernstern")
    assert (gm.app.context.files.path.name, gm.campaign) == ("Other.fernstern", saved)


def test_other_drops_are_imported_or_explained(gm, tmp_path, monkeypatch):
    imported, before = [], gm.campaign
    monkeypatch.setattr(gm.window.map_files, "import_map", imported.append)
    drop(gm, tmp_path / "Spin.xml", tmp_path / "Spin.tab")
    assert imported == [tmp_path / "Spin.tab"]
    drop(gm, tmp_path / "a.png", tmp_path / "b.toml")
    assert gm.toast == "Drop one file at a time."
    (tmp_path / "a.webp").write_bytes(b"RIFF")
    drop(gm, tmp_path / "a.webp")
    gm.qtbot.waitUntil(lambda: "not a PNG or JPEG" in gm.toast)
    assert gm.campaign is before


def test_the_current_row_of_an_open_list_can_be_read(gm):
    open_panel(gm, "Region")
    field = gm.field("Region to paint")
    field.showPopup()
    view = field.view()
    row = view.viewport().grab(view.visualRect(view.currentIndex())).toImage()
    field.hidePopup()
    light = [row.pixelColor(x, row.height() // 2).lightness() for x in range(row.width())]
    assert max(light) - min(light) > 100
