"""Handouts, from the drop or the paste to the table's pixels."""

import pytest
from attrs import evolve
from PySide6.QtCore import QMimeData, QPoint, QPointF, Qt, QUrl
from PySide6.QtGui import QColor, QDragEnterEvent, QDropEvent, QImage, QImageIOHandler, QImageWriter
from PySide6.QtWidgets import QApplication

from fernstern.campaign.commands.fights.encounters import PutEncounter
from fernstern.campaign.commands.fights.orders import StartFight
from fernstern.campaign.commands.handouts import AddHandout, DeleteHandout
from fernstern.campaign.parts.handouts import Handout, Tie
from fernstern.campaign.parts.underlays import Picture
from fernstern.campaign.players.shown_handout import ShownHandout
from fernstern.rules.messages import msg
from fernstern.storage.saves.format import read_campaign
from fernstern.views.drawing.art.cache import studio
from tests.gui.driver import CTRL, LEFT, NONE, SHIFT

pytestmark = pytest.mark.filterwarnings("ignore:.*QDragEnterEvent:DeprecationWarning")
Key = Qt.Key


def red(width=300, height=200):
    image = QImage(width, height, QImage.Format.Format_RGB32)
    image.fill(QColor("red"))
    return image


def drop(widget, *paths):
    data, copy = QMimeData(), Qt.DropAction.CopyAction
    data.setUrls([QUrl.fromLocalFile(str(path)) for path in paths])
    QApplication.sendEvent(widget, QDragEnterEvent(QPoint(9, 9), copy, data, LEFT, NONE))
    QApplication.sendEvent(widget, QDropEvent(QPointF(9, 9), copy, data, LEFT, NONE))


def paste_red(gm):
    QApplication.clipboard().setImage(red())
    gm.key(Key.Key_V, CTRL)
    gm.qtbot.waitUntil(lambda: bool(gm.campaign.handouts))
    QApplication.clipboard().clear()


def open_list(gm):
    gm.key(Key.Key_F12, SHIFT)
    gm.qtbot.waitUntil(gm.window.handout_window.isActiveWindow)
    return gm.window.handout_window


def table_is_red(gm):
    with studio().waiting():
        image = gm.table.grab().toImage()
    return image.pixelColor(image.width() * 2 // 5, image.height() // 2) == QColor("red")


def test_one_key_shows_a_pasted_picture_and_takes_it_away(gm):
    gm.open_table()
    paste_red(gm)
    assert gm.toast == "“Pasted picture” is ready. F12 shows it on the table."
    assert not table_is_red(gm)
    for shown in (True, False, True):
        gm.key(Key.Key_F12)
        assert table_is_red(gm) == shown
    gm.undo()
    assert not table_is_red(gm)


def test_a_renamed_encounter_keeps_its_handout_which_covers_the_fight(launch):
    gm = launch()
    gm.menu("Help", "Open the sample campaign")
    gm.settle()
    gm.open_table()
    gm.model.run(DeleteHandout(1))
    ambush = gm.campaign.encounters[0]
    encounter = evolve(
        ambush, name="In the open", units=tuple(evolve(unit, hidden=False) for unit in ambush.units)
    )
    gm.model.run(AddHandout(Handout(id=0, text="Surrender!", tie=Tie(encounter=ambush.name))))
    gm.model.run(PutEncounter(0, encounter, msg("Rename")))
    gm.model.run(StartFight(encounter))
    while gm.model.question:
        gm.model.answer()
    gm.key(Key.Key_F12)
    assert (gm.table.view.handout.text, gm.table.view.board is not None) == ("Surrender!", True)
    gm.key(Key.Key_F12)
    QApplication.clipboard().setImage(red())
    gm.key(Key.Key_V, CTRL)
    gm.qtbot.waitUntil(lambda: len(gm.campaign.handouts) == 2)
    QApplication.clipboard().clear()
    gm.key(Key.Key_F12)
    assert table_is_red(gm)


@pytest.mark.parametrize("key", [Key.Key_F6, Key.Key_F7])
def test_freeze_and_blackout_hold(gm, key):
    gm.open_table()
    paste_red(gm)
    gm.key(key)
    gm.key(Key.Key_F12)
    assert not table_is_red(gm)
    assert "not live" in gm.toast
    gm.key(Key.Key_F5)
    assert table_is_red(gm)
    gm.key(key)
    assert table_is_red(gm) == (key == Key.Key_F6)


def test_a_photo_is_upright_and_its_files_name_stays_off_the_table(gm, tmp_path):
    writer = QImageWriter(str(path := tmp_path / "the traitor.jpg"))
    writer.setTransformation(QImageIOHandler.Transformation.TransformationRotate90)
    writer.write(red(300, 200))
    del writer
    drop(gm.window.side.preview, path)
    gm.qtbot.waitUntil(lambda: bool(gm.campaign.handouts))
    gm.key(Key.Key_F12)
    picture = gm.table.view.handout.picture
    assert (picture.width, picture.height) == (200, 300)
    assert gm.campaign.handouts[0].name == "the traitor"
    assert "traitor" not in repr(gm.table.view)
    assert not gm.campaign.underlays


def test_a_bad_file_among_several_is_named_and_the_rest_are_taken(gm, tmp_path):
    red().save(str(tmp_path / "a.png"))
    red().save(str(tmp_path / "c.png"))
    (tmp_path / "b.png").write_text("no picture")
    window = open_list(gm)
    drop(window, *(tmp_path / f"{name}.png" for name in "abc"))
    gm.qtbot.waitUntil(lambda: [each.name for each in gm.campaign.handouts] == ["a", "c"])
    assert window.toast.text().endswith("b.png: It is not a PNG or JPEG picture.")


def test_pictures_dropped_on_the_window_become_handouts_with_thumbnails(gm, tmp_path):
    for name in "ab":
        red().save(str(tmp_path / f"{name}.png"))
    drop(gm.window, tmp_path / "a.png", tmp_path / "b.png")
    gm.qtbot.waitUntil(lambda: [each.name for each in gm.campaign.handouts] == ["a", "b"])
    assert (gm.campaign.underlays, gm.table.view.handout) == ({}, None)
    rows = open_list(gm).list
    spot = rows.visualRect(rows.model().index(0, 0)).topLeft() + QPoint(40, 24)
    gm.qtbot.waitUntil(lambda: rows.viewport().grab().toImage().pixelColor(spot) == QColor("red"))


def test_an_empty_clipboard_is_explained(gm):
    QApplication.clipboard().clear()
    gm.key(Key.Key_V, CTRL)
    assert gm.toast == "There is neither a picture nor a text to paste."


def test_a_text_is_typed_shown_at_once_deleted_and_brought_back(gm):
    gm.key(Key.Key_F12)  # With nothing ready, it opens the list.
    window = gm.window.handout_window
    gm.qtbot.waitUntil(window.isActiveWindow)
    gm.press("Add a text", window)
    gm.type("<b>Help</b> us")
    gm.key(Key.Key_F12)
    assert gm.table.view.handout == ShownHandout(text="<b>Help</b> us")
    gm.key(Key.Key_Delete)
    assert (gm.campaign.handouts, gm.table.view.handout) == ((), None)
    gm.undo()
    assert gm.table.view.handout.text == "<b>Help</b> us"


def test_the_list_picks_without_showing_and_enter_swaps(gm):
    window = open_list(gm)
    for text in ("one", "two"):
        gm.press("Add a text", window)
        gm.type(text)
    gm.key(Key.Key_F12)
    gm.key(Key.Key_Up)
    assert gm.table.view.handout.text == "two"
    gm.key(Key.Key_Return)
    assert gm.table.view.handout.text == "one"


def test_half_typed_text_stays_with_its_handout_when_another_arrives(gm):
    window = open_list(gm)
    gm.press("Add a text", window)
    gm.type("mine")
    gm.window.table_menu.handouts.intake.add(Handout(id=0, text="other"))
    assert [each.text for each in gm.campaign.handouts] == ["mine", "other"]


def test_arriving_makes_the_places_handout_ready_but_does_not_show_it(gm):
    window = open_list(gm)
    gm.press("Add a text", window)
    gm.type("Welcome")
    gm.field("Belongs to", window).setFocus()
    gm.type("Fender\n")
    gm.field("Place in the system", window).setFocus()
    gm.type("Mol-R\n")
    tie = gm.campaign.handouts[0].tie
    body = gm.campaign.atlas.system_map(tie.system).by_id[tie.body]
    assert body.name == "Mol-Radam"
    gm.press("Add a text", window)
    gm.type("Something else")
    gm.key(Key.Key_Escape)
    gm.settle()
    ship, system = gm.campaign.party_vessel, gm.campaign.atlas.galaxy.by_id[tie.system]
    there = evolve(ship.position, cluster=system.hex, system=system.id, hex=body.hex, body=body.id)
    gm.model.history.record(None, gm.campaign.with_vessel(evolve(ship, position=there)))
    gm.model.redo()
    assert gm.toast == "“Welcome” is ready. F12 shows it on the table."
    assert gm.table.view.handout is None
    gm.key(Key.Key_F12)
    assert gm.table.view.handout.text == "Welcome"


def test_a_picture_survives_save_as_undo_and_an_older_version(launch, tmp_path):
    gm = launch()
    files = gm.app.context.files
    paste_red(gm)
    handouts = gm.campaign.handouts
    open_list(gm)
    gm.key(Key.Key_Delete)
    (tmp_path / "elsewhere").mkdir()
    files.save_as(path := tmp_path / "elsewhere" / "New.fernstern")
    gm.undo()
    assert read_campaign(path).handouts == handouts
    files.autosave.file.keep_backup()
    gm.undo()
    assert gm.campaign.handouts == ()
    files.restore(files.backups[0])
    assert gm.campaign.handouts == handouts


def test_a_damaged_picture_is_pointed_out_and_the_text_still_shows(gm):
    gm.open_table()
    gm.window.table_menu.handouts.intake.add(Handout(id=0, text="Hello", picture=Picture(8, 8, "AAAA")))
    gm.key(Key.Key_F12)
    assert not table_is_red(gm)
    window = open_list(gm)
    gm.qtbot.waitUntil(lambda: "Its picture is damaged or missing. Add it again." in gm.texts(window))
