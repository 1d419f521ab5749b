import threading

import pytest
from PySide6.QtCore import Qt
from PySide6.QtWidgets import QFileDialog

from fernstern.storage.maps.csv_export import map_csv
from fernstern.storage.maps.files import locate_map, read_map
from fernstern.views.maps.importing import dialog as importing
from tests.gui.driver import CTRL, written
from tests.storage.importing.samples import CASES, LIST, METADATA, TAB


@pytest.fixture
def preview(gm, tmp_path):
    def preview(content, name="reach.csv"):
        (tmp_path / name).write_text(content, encoding="utf-8")
        gm.window.map_files.import_map(tmp_path / name)
        dialog = gm.window.findChildren(importing.ImportDialog)[-1]
        gm.qtbot.waitUntil(lambda: not dialog.job.running)
        return dialog

    return preview


def test_a_list_is_chosen_previewed_used_and_undone(gm, tmp_path):
    before = gm.campaign
    (tmp_path / "reach.csv").write_text(LIST + "<b>Lost</b>,,\n", encoding="utf-8")
    gm.key(Qt.Key.Key_I, CTRL)
    chooser = gm.window.findChild(QFileDialog)
    chooser.selectFile(str(tmp_path / "reach.csv"))
    chooser.accept()
    dialog = gm.window.findChild(importing.ImportDialog)
    gm.qtbot.waitUntil(lambda: not dialog.job.running)
    assert "Grüntal" in written(dialog.preview)
    lines = dialog.skipped.model()
    assert [lines.index(0, n).data() for n in range(3)] == ["line 5", "<b>Lost</b>", "The hex is missing."]
    assert gm.campaign is before

    gm.press("Use this map", dialog)
    gm.settle()
    gm.click("Öd 9")
    assert gm.campaign.party_vessel.position.system == "Grüntal"
    assert gm.cards()
    while gm.campaign.atlas != before.atlas:
        gm.undo()
    assert gm.campaign == before


def test_a_changed_list_is_merged_in_one_step(gm, preview):
    gm.press("Use this map", preview((CASES / "reimport-onto.toml").read_text(), "ring.toml"))
    gm.settle()
    gm.open_table()
    before = gm.campaign
    dialog = preview("Name;Hexfeld;Hafen\nARDEN;0305;\ncorvo;1002;keiner\nDunmar;2503;\n")
    lines = dialog.changes.model()
    assert [(lines.index(n, 0).data(), lines.index(n, 1).data()) for n in range(lines.rowCount())] == [
        ("Dunmar", "added at 25,3"),
        ("Arden", "moved from 2,5 to 3,5"),
        ("Corvo", "gets more text"),
        ("Bellis", "stays, though not in the list"),
    ]
    assert "1 added · 1 moved · 1 not in the list · 25 × 10 hexes" in gm.texts(dialog)
    assert gm.campaign is before

    gm.press("Merge the list", dialog)
    gm.settle()
    galaxy = gm.campaign.atlas.galaxy
    assert [marker.name for marker in gm.table.scene.chart.markers] == ["Arden", "Bellis"]
    gm.press("Go live (F5)")
    assert [marker.name for marker in gm.table.scene.chart.markers] == ["Arden", "Bellis", "Dunmar"]
    assert galaxy.by_id["Corvo"].notes == "Pirate base\nHafen: keiner"
    assert galaxy.paths == before.atlas.galaxy.paths
    assert gm.campaign.party_vessel.position.cluster == (3, 5)
    gm.undo()
    assert gm.campaign == before

    dialog = preview(LIST)
    dialog.merging.setFocus()
    gm.qtbot.keyClick(dialog.merging, Qt.Key.Key_Down)
    gm.press("Use this map", dialog)
    assert "Arden" not in gm.campaign.atlas.galaxy.by_id


def test_a_live_table_waits_until_the_gm_has_hidden_what_is_secret(gm, preview):
    gm.open_table()
    views = []
    gm.app.context.table.shown.connect(lambda view, playing: views.append(view))
    gm.press("Use this map", preview(LIST))
    gm.settle()
    assert "The table is frozen: the players have not seen the new map." in gm.texts()
    gm.right_click("Öd 9", "Hide Öd 9")
    gm.settle()
    gm.key(Qt.Key.Key_F5)
    assert ("Grüntal" in repr(views), "Öd 9" in repr(views)) == (True, False)
    gm.press("Merge the list", preview(LIST.replace("Grüntal", "GRÜNTAL") + "\n"))
    assert not gm.app.context.notices.posted


def test_a_jump_is_planned_on_a_sector_straight_away(gm, preview, tmp_path):
    (tmp_path / "t.xml").write_text(METADATA)
    gm.window.show_tab(gm.window.logbook)
    gm.press("Use this map", preview(TAB, "t.tab"))
    gm.settle()
    gm.fill(gm.field("To"), "0305\n")
    assert gm.campaign.party_vessel.plan("").target.hex == (3, 5)
    gm.click("0105")
    assert gm.campaign.atlas.galaxy.name == "Test Reach"
    assert gm.cards()


def test_a_failed_or_declined_import_changes_nothing(gm, preview, tmp_path):
    before = gm.campaign
    dialog = preview("Name,Spalte\nA,1")
    assert any("“Row” is missing" in text for text in gm.texts(dialog))
    assert not gm.button("Use this map", dialog).isEnabled()
    dialog.read(locate_map("galaxy"))
    gm.qtbot.waitUntil(lambda: not dialog.job.running)
    assert gm.button("Merge the list", dialog).isEnabled()
    gm.press("Cancel", dialog)
    assert gm.campaign is before


def test_reading_can_be_stopped(gm, tmp_path, monkeypatch):
    release = threading.Event()
    monkeypatch.setattr(importing, "import_file", lambda file, report: release.wait(5))
    gm.window.map_files.import_map(tmp_path / "slow.csv")
    dialog = gm.window.findChild(importing.ImportDialog)
    gm.press("Stop", dialog)
    release.set()
    assert "Stopped. Nothing was changed." in gm.texts(dialog)
    assert not gm.button("Use this map", dialog).isEnabled()


@pytest.mark.parametrize(("open_system", "target"), [(None, "Fender"), ("Tarnara", "Tarnara")])
def test_a_system_map_goes_to_the_open_system_or_its_namesake(gm, preview, open_system, target):
    if open_system:
        gm.window.open_system(open_system)
    text = map_csv(read_map(locate_map("fender"))).decode().replace("Raif", "Ember")
    gm.press("Use this map", preview(text))
    assert "Ember" in gm.campaign.atlas.system_map(target).by_id
    assert (gm.window.tab, gm.window.map_key()) == (gm.window.system, target)


def test_a_map_that_comes_in_again_by_redo_freezes_the_table_too(gm, preview):
    gm.open_table()
    gm.press("Use this map", preview(LIST))
    gm.settle()
    gm.undo()
    gm.key(Qt.Key.Key_F5)
    gm.model.redo()
    assert "Öd 9" not in repr(gm.table.view)
    assert "The table is frozen: the players have not seen the new map." in gm.texts()
