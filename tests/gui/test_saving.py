import errno
import os
import sys

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QApplication, QFileDialog, QLineEdit, QPushButton

from fernstern.campaign.commands.travel.flights import RollEntry, Wait
from fernstern.models.errors import ErrorReporter
from fernstern.models.settings import home
from fernstern.models.table.model import TableMode
from fernstern.storage.saves.format import read_campaign
from fernstern.views.shell.banners import Banners
from tests.gui.driver import CTRL, FENDER, SHIFT


def path_of(gm):
    return gm.app.context.files.path


def saved(gm):
    return read_campaign(path_of(gm))


def notices(gm):
    return " ".join(gm.texts(gm.window.findChild(Banners)))


def dialog_of(gm):
    (dialog,) = (each for each in gm.window.findChildren(QFileDialog) if each.isVisible())
    gm.qtbot.waitUntil(dialog.isActiveWindow)
    return dialog


def choose_file(gm, path):
    dialog = dialog_of(gm)
    field = dialog.findChild(QLineEdit, "fileNameEdit")
    field.setText(str(path))
    gm.qtbot.keyClick(field, Qt.Key.Key_Return)
    if QApplication.activeModalWidget() is None:  # Or it would take the keyboard from the next dialog.
        gm.settle()


def test_every_action_is_saved_and_the_campaign_reopens_in_mid_roll(launch):
    gm = launch()
    assert gm.window.windowTitle() == "Campaign – The Known Galaxy – Fernstern"
    gm.click(FENDER)
    assert saved(gm).party_vessel.plan("").target.site == "Fender"
    gm.undo()
    assert saved(gm).party_vessel.plan("").target is None
    gm.model.run(RollEntry(gm.campaign.party, "Fender"))
    gm.window.close()

    gm = launch()
    gm.type("5 12\n")
    assert saved(gm).party_vessel.position.hex == (29, 12)
    assert notices(gm) == ""


def test_new_keeps_the_old_campaign_among_the_recent(launch):
    gm = launch()
    gm.model.run(Wait(60))
    first = path_of(gm)
    gm.new_campaign()
    assert (path_of(gm).stem, saved(gm).clock) == ("Campaign 2", 0)
    gm.menu("File", "Recent campaigns", f"Campaign – {first.parent}")
    assert (path_of(gm), gm.campaign.clock) == (first, 60)


def test_a_campaign_on_ones_own_map_needs_the_map_no_more(launch, galaxy_file, tmp_path):
    gm, map_ = launch(), galaxy_file('[[systems]]\nname = "Alpha"\nhex = [3, 4]')
    gm.menu("File", "New campaign from a galaxy map…")
    choose_file(gm, map_)
    gm.new_campaign(key=False)
    map_.unlink()
    gm.key(Qt.Key.Key_S, CTRL | SHIFT)
    choose_file(gm, tmp_path / "Alpha & Omega")
    gm.new_campaign()
    gm.key(Qt.Key.Key_O, CTRL)
    choose_file(gm, tmp_path / "Alpha & Omega.fernstern")
    assert gm.window.windowTitle() == "Alpha & Omega – Own – Fernstern"
    assert gm.campaign.party_vessel.position.system == "Alpha"


def test_saving_over_another_campaign_keeps_it_as_an_older_version(launch):
    gm = launch()
    gm.model.run(Wait(60))
    first, files = path_of(gm), gm.app.context.files
    files.new()
    files.save_as(first)
    assert (saved(gm).clock, read_campaign(files.backups[0].path).clock) == (0, 60)


def test_blackout_works_while_a_file_is_being_chosen(launch):
    gm = launch()
    gm.key(Qt.Key.Key_O, CTRL)
    dialog = dialog_of(gm)
    gm.key(Qt.Key.Key_F7)
    assert gm.app.context.table.mode is TableMode.BLACKOUT
    dialog.reject()


def test_restoring_keeps_the_present_and_can_be_undone(launch):
    gm = launch()
    gm.model.run(Wait(60))
    gm.menu("File", "Restore an older version")
    older = gm.window.menus.file.older
    gm.qtbot.waitUntil(older.isVisible)
    gm.pick(older, older.actions()[0].text())
    assert (saved(gm).clock, read_campaign(gm.app.context.files.backups[0].path).clock) == (0, 60)
    gm.undo()
    assert saved(gm).clock == 60


def test_a_damaged_file_is_left_alone_and_its_last_good_version_offered(launch):
    gm = launch()
    gm.model.run(Wait(60))
    path = path_of(gm)
    gm.window.close()
    path.write_bytes(damaged := path.read_bytes()[:3000])

    gm = launch()
    assert "cannot be opened" in notices(gm)
    gm.press(gm.window.findChild(Banners).findChild(QPushButton).text())
    assert (path_of(gm).stem, saved(gm).clock, notices(gm)) == ("Campaign (recovered)", 60, "")
    assert path.read_bytes() == damaged


def test_a_second_instance_says_so_and_can_save_elsewhere(launch, tmp_path):
    first, second = launch(), launch()
    assert "It is open in another Fernstern." in notices(second)
    second.model.run(Wait(60))
    assert saved(first).clock == 0
    second.press("Save as…")
    choose_file(second, tmp_path / "Other")
    assert (saved(second).clock, notices(second)) == (60, "")
    assert not list(home().rglob("*rescued*"))


def test_a_full_disk_warns_holds_the_window_open_and_heals(launch, monkeypatch):
    def full(_):
        raise OSError(errno.ENOSPC, "No space left on device")

    gm = launch()
    with monkeypatch.context() as patch:
        patch.setattr(os, "fsync", full)
        gm.model.run(Wait(60))
        assert "The disk is full. Your changes are only in memory." in notices(gm)
        assert not gm.window.close()
        assert "saved nowhere" in gm.toast
    gm.model.run(Wait(60))
    assert (saved(gm).clock, notices(gm)) == (120, "")


def test_an_unexpected_exception_is_logged_and_shown_and_play_goes_on(launch, monkeypatch):
    gm = launch()
    monkeypatch.setattr(sys, "excepthook", ErrorReporter(gm.app.context.notices).report)
    gm.model.changed.connect(lambda: 1 / 0, Qt.ConnectionType.SingleShotConnection)
    gm.click(FENDER)
    assert "ZeroDivisionError" in notices(gm)
    assert "Traceback" in (home() / "errors.log").read_text()
    gm.press("Dismiss")
    gm.model.run(Wait(60))
    assert (saved(gm).clock, notices(gm)) == (60, "")


def test_a_change_of_language_keeps_the_system_the_warning_and_the_saving(launch):
    gm = launch()
    gm.window.open_system("Tarnara")
    path_of(gm).chmod(0o444)
    gm.model.run(Wait(60))
    gm.menu("View", "Language", "Deutsch")
    QApplication.processEvents()
    gm.settle()
    assert gm.page.planning.key == "Tarnara"
    assert "schreibgeschützt" in notices(gm)
    path_of(gm).chmod(0o644)
    gm.model.run(Wait(60))
    assert saved(gm).clock == 120
