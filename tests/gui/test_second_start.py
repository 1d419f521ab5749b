"""A second start hands over to the window that is open."""

import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pytest
from PySide6.QtCore import Qt

from fernstern.cli import main
from fernstern.models.instance import Instance, Wish
from fernstern.models.settings import home
from fernstern.models.table.model import TableMode
from fernstern.storage.new_campaigns import fresh_campaign
from fernstern.storage.saves.campaign_file import CampaignFile

HOLD = "from fernstern.models.instance import Instance as I; i = I(); print(i.claim(), flush=True); input()"


@pytest.fixture
def first(qapp):
    instance = Instance()
    assert instance.claim()
    yield instance
    instance.release()


@pytest.fixture
def launches(monkeypatch):
    launched = []
    monkeypatch.setattr("fernstern.app.launch", lambda *given: launched.append(given))
    return launched


def start_again(qtbot, *words):
    with ThreadPoolExecutor(1) as elsewhere:
        status = elsewhere.submit(main, words)
        qtbot.waitUntil(status.done, timeout=20_000)
    return status.result()


def test_the_open_window_takes_the_file_and_keeps_its_blackout(
    launch, first, launches, qtbot, tmp_path, monkeypatch
):
    gm = launch()
    first.wished.connect(gm.app.grant)
    first.listen()
    files, file = gm.app.context.files, CampaignFile(tmp_path / "Jürgen's game.fernstern")
    file.save(fresh_campaign(gm.campaign.atlas, seed=2))
    file.close()
    gm.key(Qt.Key.Key_F7)
    own = files.path
    gm.window.showMinimized()
    assert start_again(qtbot, "--table") == 0
    assert (files.path, gm.table.isVisible(), gm.window.isMinimized()) == (own, True, False)
    assert start_again(qtbot, str(tmp_path / "missing.fernstern")) == 2

    monkeypatch.chdir(tmp_path)
    assert start_again(qtbot, file.path.name) == 0
    assert (files.path, gm.app.context.table.mode, launches) == (file.path, TableMode.BLACKOUT, [])

    gm.settle()
    gm.key(Qt.Key.Key_F10)
    assert start_again(qtbot, str(own)) == 0
    assert files.path == file.path
    gm.key(Qt.Key.Key_F10)
    gm.press("Open")
    assert files.path == own


def test_a_first_that_hangs_is_told_and_one_that_is_killed_is_replaced(launches, monkeypatch, capsys):
    with subprocess.Popen(
        [sys.executable, "-c", HOLD], stdin=subprocess.PIPE, stdout=subprocess.PIPE
    ) as other:
        assert other.stdout.readline().strip() == b"True"
        monkeypatch.setattr("fernstern.models.instance.PATIENCE", 0.2)
        assert (main([]), launches) == (1, [])
        assert "does not answer" in capsys.readouterr().err
        second = Instance()
        assert not second.claim()
        other.kill()
    assert not second.hand_over(Wish())
    second.release()
    assert (main([]), len(launches)) == (0, 1)
    assert not list(home().rglob("*.wish"))


def test_another_home_has_a_window_of_its_own(first, launches, monkeypatch, tmp_path):
    (tmp_path / "a file").touch()
    for folder in ("other", "a file"):
        monkeypatch.setitem(os.environ, "FERNSTERN_HOME", str(tmp_path / folder))
        assert main([]) == 0
    assert len(launches) == 2


@pytest.mark.parametrize(
    "left", [b"", b"\xff", b"[]", b'{"sent": "x"}', b'{"sent": 0, "wish": {"table": true}}']
)
def test_what_an_earlier_evening_left_is_dropped(first, qtbot, left):
    letter = home() / "running" / "1.wish"
    letter.write_bytes(left)
    with qtbot.assertNotEmitted(first.wished):
        first.listen()
    assert not letter.exists()
