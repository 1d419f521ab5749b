"""When the TV shows the GM's window, and keeping it awake."""

import struct
import threading
from contextlib import contextmanager
from types import SimpleNamespace

import pytest
from PySide6.QtCore import QPoint, Qt
from PySide6.QtGui import QGuiApplication
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QDialog, QToolTip

from fernstern.models.table.model import TableMode
from fernstern.views.drawing.art.cache import studio
from fernstern.views.table import monitors
from fernstern.views.table.screen import TableScreen
from tests.gui.driver import CTRL, FENDER, SHIFT
from tests.gui.hidden_play import shark_at

F10 = Qt.Key.Key_F10


def in_sight():
    return {each for each in QApplication.topLevelWidgets() if each.isVisible()}


def still_picture(gm):
    with studio().waiting():
        (screen,) = (each for each in gm.window.findChildren(TableScreen) if each.isVisible())
        for _ in range(2):
            gm.window.grab()
            screen.renderer.artwork.order()
            screen.renderer.artwork.collect()
        return gm.window.grab().toImage(), gm.window.windowTitle()


def test_no_pixel_depends_on_a_secret(gm):
    gm.window.resize(960, 540)
    gm.menu("Table", "Motion", "Off")
    gm.settle()
    gm.key(F10)
    innocent = still_picture(gm)
    gm.key(F10)
    shark_at(gm, "Tarnara")
    gm.click(FENDER)
    gm.key(F10)
    assert still_picture(gm) == innocent


def test_dialogs_menus_and_keys_wait_behind_the_curtain(gm):
    gm.click(FENDER)
    gm.press("Jump now")
    before, focus = gm.campaign, QApplication.focusWidget()
    gm.menu("Edit")
    QToolTip.showText(QPoint(9, 9), "The Shark lies in wait", gm.window)
    gm.key(F10)
    assert in_sight() == {gm.window}
    gm.type("5 9\n")
    for key, modifier in (
        (Qt.Key.Key_Z, CTRL),
        (Qt.Key.Key_F1, Qt.KeyboardModifier.NoModifier),
        (Qt.Key.Key_F12, SHIFT),
    ):
        gm.key(key, modifier)
    gm.key(Qt.Key.Key_F7)
    assert (gm.campaign, gm.app.context.table.mode, in_sight()) == (before, TableMode.BLACKOUT, {gm.window})
    gm.press("Show them again (F10)")
    assert QApplication.focusWidget() is focus

    gm.key(Qt.Key.Key_O, CTRL)
    dialog = QApplication.activeModalWidget()
    gm.qtbot.waitUntil(dialog.isActiveWindow)
    QTest.keyClick(dialog, F10)
    late = QDialog(gm.window)
    late.open()
    assert not late.windowHandle().isVisible()
    gm.qtbot.waitUntil(lambda: in_sight() == {gm.window})
    gm.settle()
    gm.key(F10)
    assert in_sight() == {gm.window, dialog, late}
    assert dialog.isModal()
    late.reject()
    dialog.reject()


def test_mirrored_displays_are_warned_of_until_the_desktop_is_extended(start, monkeypatch):
    monkeypatch.setattr("fernstern.views.table.window._BETWEEN_LOOKS", 20)
    gm = start()
    notices, state = gm.app.context.notices, gm.window.side.preview.state
    monkeypatch.setattr(monitors, "_system_mirrors", lambda: True)
    gm.qtbot.waitUntil(lambda: "The displays are mirrored" in " ".join(gm.texts()))
    gm.press("Dismiss")
    gm.open_table()
    assert state.text() == "Mirrored"
    gm.press("Hide my secrets (F10)")
    assert gm.texts() == ["The GM's secrets are hidden."]
    gm.key(F10)
    monkeypatch.setattr(monitors, "_system_mirrors", lambda: False)
    gm.qtbot.waitUntil(lambda: state.text() == "Live")
    assert not notices.posted


@pytest.mark.parametrize(
    ("sources", "mirrored"),
    [([(7, 0)], False), ([(7, 0), (7, 1)], False), ([(7, 0), (8, 0)], False), ([(7, 0), (7, 0)], True)],
)
def test_windows_mirrors_where_two_targets_have_one_source(sources, mirrored):
    paths = (struct.pack("<qI8xqI40x", *source, 7, target) for target, source in enumerate(sources))
    assert monitors.share_a_source(b"".join(paths)) is mirrored


def test_a_window_that_wayland_has_put_on_the_tv_is_swapped(gm, monkeypatch):
    own, tv = QApplication.screens()
    monkeypatch.setattr(QGuiApplication, "platformName", lambda: "wayland")
    gm.open_table()
    assert not gm.app.context.notices.posted
    gm.window.windowHandle().setScreen(tv)
    gm.window.move(tv.geometry().topLeft())
    gm.qtbot.waitUntil(lambda: not gm.table.isVisible())
    assert gm.window.side.preview.state.text() == "Waiting for the TV"
    gm.press("Swap the monitors")
    gm.qtbot.waitUntil(lambda: gm.table.isVisible() and (gm.window.screen(), gm.table.screen()) == (own, tv))
    assert not gm.app.context.notices.posted
    assert gm.app.context.settings.get("table/monitor", "") == "tv"
    assert gm.window.isFullScreen()
    gm.settle()
    gm.key(Qt.Key.Key_F11)
    assert not gm.window.isFullScreen()


@pytest.mark.parametrize("allowed", [True, False])
def test_the_displays_stay_awake_while_the_table_is_open(gm, monkeypatch, allowed):
    holders = []

    @contextmanager
    def presenting(on_fail):
        holders.append(threading.current_thread())
        yield SimpleNamespace(active=allowed)
        holders.pop()

    monkeypatch.setattr("wakepy.keep.presenting", presenting)
    gm.app.keep_displays_awake()
    gm.open_table()
    gm.qtbot.waitUntil(lambda: len(holders) == 1 and bool(gm.app.context.notices.posted) != allowed)
    assert holders != [threading.main_thread()]
    gm.key(Qt.Key.Key_F4)
    gm.qtbot.waitUntil(lambda: not holders)
