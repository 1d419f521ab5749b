"""A ship's invented shape, and the GM's own picture of it."""

from base64 import b64encode
from pathlib import Path
from random import Random

import pytest
from PySide6.QtCore import QMimeData, QPointF, QRect, Qt, QUrl
from PySide6.QtGui import QColor, QDragEnterEvent, QDropEvent, QImage, QPainter
from PySide6.QtWidgets import QApplication

from fernstern.campaign.parts.rule_systems import mechanics_of
from fernstern.rules.fights.appearance import Appearance, png_of
from fernstern.rules.skirmish.state import Unit as KitUnit
from fernstern.rules.starslayers.ships.hulls import hull_of
from fernstern.storage.fights.armoury import armoury
from fernstern.storage.saves.format import Encoder, parse_campaign
from fernstern.views.drawing.picture_files import encoded
from fernstern.views.drawing.ship_pictures import MOST_KEPT_BYTES, read_ship_picture
from tests.gui.driver import CTRL, LEFT, NONE
from tests.gui.test_fleet import choose
from tests.gui.test_rule_systems import prepare, start_fight


@pytest.fixture
def fleet(gm):
    gm.window.resize(1600, 900)
    gm.key(Qt.Key.Key_4, CTRL)
    return gm


@pytest.fixture
def rocket(qapp, tmp_path):
    """300 by 600 within a transparent margin, with its red nose up."""
    image = QImage(800, 800, QImage.Format.Format_ARGB32)
    image.fill(0)
    image.setText("Author", "A secret")
    with QPainter(image) as painter:
        painter.fillRect(QRect(100, 50, 300, 600), QColor("blue"))
        painter.fillRect(QRect(100, 50, 300, 100), QColor("red"))
    image.save(str(path := tmp_path / "rocket.png"))
    return path


def hull(gm):
    return hull_of(gm.model.vessel.ship)


def reopened(gm):
    return parse_campaign(Path("saved.fernstern"), Encoder().encode(gm.campaign))


def drop(gm, path):
    field, data = gm.field("Appearance"), QMimeData()
    data.setUrls([QUrl.fromLocalFile(str(path))])
    where, how = QPointF(5, 5), (Qt.DropAction.CopyAction, data, LEFT, NONE)
    QApplication.sendEvent(field, QDragEnterEvent(where, *how))
    QApplication.sendEvent(field, QDropEvent(where, *how))
    gm.qtbot.waitUntil(lambda: not field.job.running)


def test_an_own_design_keeps_its_shape_through_a_refit_a_rename_and_a_save(fleet):
    choose(fleet, "Add a ship", "Own design")
    other = hull(fleet).shape
    choose(fleet, "Add a ship", "Own design")
    shape = hull(fleet).shape
    assert shape not in (other, "strider")
    for name, text in (("Name of the ship", "Nemesis"), ("Name of the type", "Prototype"), ("Tank", "77")):
        fleet.fill(fleet.field(name), f"{text}\n")
    assert (fleet.model.vessel.ship.design.name, hull(fleet).shape) == ("Prototype", shape)
    assert hull_of(reopened(fleet).vessels[-1].ship).shape == shape
    fleet.press("Another shape")
    assert hull(fleet).shape != shape


def test_an_edited_strider_still_looks_like_one(fleet):
    fleet.fill(fleet.field("Tank"), "77\n")
    assert (fleet.model.vessel.ship.design.id, hull(fleet).shape) == ("", "strider")


def test_a_picture_is_chosen_turned_saved_removed_and_undone(fleet, rocket):
    fleet.press("Own picture…")
    fleet.save_as(rocket)
    fleet.qtbot.waitUntil(lambda: bool(hull(fleet).picture))
    upright = hull(fleet).picture
    assert QImage.fromData(upright).size().toTuple() == (128, 256)
    assert b"secret" not in upright
    assert fleet.model.vessel.ship.design.id == "strider"
    fleet.press("Turn the picture")
    image = QImage.fromData(turned := hull(fleet).picture)
    assert (image.pixelColor(5, 64).name(), image.pixelColor(250, 64).name()) == ("#0000ff", "#ff0000")
    assert hull_of(reopened(fleet).vessels[0].ship).picture == turned
    fleet.press("Remove the picture")
    assert (hull(fleet).shape, hull(fleet).picture) == ("strider", b"")
    for picture in (turned, upright, b""):
        fleet.model.undo()
        assert hull(fleet).picture == picture


def test_a_bad_file_is_explained_and_changes_nothing(fleet, rocket, tmp_path):
    clear, huge = QImage(9, 9, QImage.Format.Format_ARGB32), QImage(9000, 8000, QImage.Format.Format_Mono)
    clear.fill(0)
    huge.fill(0)
    before, path = fleet.campaign, tmp_path / "bad.png"
    for content, words in (
        (b"Dear diary", "not a PNG or JPEG"),
        (rocket.read_bytes()[:400], "damaged"),
        (encoded(clear, b"png"), "all transparent"),
        (encoded(huge, b"png"), "9000 × 8000 pixels"),
    ):
        path.write_bytes(content)
        drop(fleet, path)
        assert words in " ".join(fleet.texts(fleet.field("Appearance")))
    assert fleet.campaign is before


def test_a_photograph_is_shrunk_until_it_is_light(qapp, tmp_path):
    pixels = Random(1).randbytes(4 * 256 * 256)
    QImage(pixels, 256, 256, QImage.Format.Format_RGB32).save(str(path := tmp_path / "noise.jpg"), quality=95)
    assert MOST_KEPT_BYTES / 2 < len(png_of(read_ship_picture(path))) <= MOST_KEPT_BYTES


def test_a_picture_damaged_in_the_save_gives_way_to_the_shape(rocket):
    sound = read_ship_picture(rocket)
    for picture in ("ä", "abc", sound[:200], b64encode(rocket.read_bytes()).decode()):
        assert Appearance(picture=picture).hull("size-c").picture == b""


def test_a_ship_of_an_encounter_takes_its_picture_into_the_fight(gm, rocket):
    gm.window.show_tab(gm.window.fight)
    gm.press("New encounter")
    gm.press("Add Shark", gm.field("Enemies"))
    gm.press("Edit the ship", gm.field("Enemies"))
    drop(gm, rocket)
    start_fight(gm)
    assert [piece.name for piece in gm.page.fight.board.stage.board.pieces if piece.hull.picture] == ["Shark"]


def test_a_unit_under_other_rules_takes_a_picture(gm, rocket):
    prepare(gm, "d6")
    drop(gm, rocket)
    start_fight(gm)
    assert [bool(piece.hull.picture) for piece in gm.page.fight.board.stage.board.pieces] == [False, True]


@pytest.mark.parametrize("system", ["d6", "1w6", "spacewar"])
def test_each_template_has_a_shape_of_its_own_and_the_largest_has_turrets(system):
    shipped = armoury(system)
    units = (KitUnit(id="", name=each.name, side="", sheet=each.sheet) for each in shipped.templates.values())
    hulls = [mechanics_of(system).look(unit, shipped.scene).hull for unit in units]
    assert len({each.shape for each in hulls}) == len(hulls) == 5
    assert not any(each.shape.startswith("size-a") for each in hulls), "That one is a tank."
    largest = max(hulls, key=lambda each: each.size)
    assert largest.turrets
    assert largest.size > 2 * min(each.size for each in hulls)
