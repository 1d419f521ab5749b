"""What Windows and macOS do differently: acted out on any system, or met on Windows itself."""

import errno
import io
import os
import runpy
import sys
from contextlib import closing
from pathlib import Path
from types import SimpleNamespace

import pytest

from fernstern.cli import main
from fernstern.language import render
from fernstern.rules.messages import Problem
from fernstern.storage import disk, file_faults
from fernstern.storage.new_campaigns import fresh_campaign
from fernstern.storage.outputs import write_output
from fernstern.storage.saves.campaign_file import CampaignFile

on_windows = pytest.mark.skipif(sys.platform != "win32", reason="only Windows lets a program hold a file")


def complaint(action):
    with pytest.raises(Problem) as raised:
        action()
    return render(raised.value.message)


def test_a_command_works_without_stdout_and_stderr(monkeypatch, tmp_path):
    file = tmp_path / "new.fernstern"
    with monkeypatch.context() as patch:
        patch.setattr(sys, "argv", ["fernstern", "campaign", "new", str(file), "--language", "en"])
        patch.setattr(sys, "stdout", None)
        patch.setattr(sys, "stderr", None)
        with pytest.raises(SystemExit) as ending:
            runpy.run_module("fernstern", run_name="__main__")
        sys.stdout.close()
        sys.stderr.close()
    assert (ending.value.code, file.exists()) == (0, True)


@pytest.fixture
def held_file(monkeypatch, tmp_path):
    """Gives a file that another program holds open for so many attempts to replace it."""
    replace, file = Path.replace, tmp_path / "file"
    file.write_bytes(b"old")
    monkeypatch.setattr(disk, "_PAUSES", (0, 0))

    def hold(attempts):
        refusals = [PermissionError()] * attempts

        def replace_if_free(draft, target):
            if refusals:
                raise refusals.pop()
            return replace(draft, target)

        monkeypatch.setattr(Path, "replace", replace_if_free)
        return file

    return hold


def test_saving_outwaits_a_virus_scanner(held_file):
    file = held_file(2)
    disk.write_atomically(file, b"new", file.with_name("draft"))
    assert file.read_bytes() == b"new"


def test_a_file_that_stays_held_keeps_its_content(held_file):
    file = held_file(3)
    with pytest.raises(PermissionError):
        disk.write_atomically(file, b"new", file.with_name("draft"))
    assert [each.read_bytes() for each in file.parent.glob("*") if each.is_file()] == [b"old"]


def test_a_pipe_gets_utf_8_whatever_the_code_page(monkeypatch):
    pipe = io.BytesIO()
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(pipe, encoding="cp1252"))
    assert main(["route", "Serenissima", "Tarnara"]) == 0
    assert "Aresweg › Interspace".encode() in pipe.getvalue()


@on_windows
def test_a_file_that_another_program_holds_is_not_called_read_only(tmp_path):
    campaign = fresh_campaign(None)
    with closing(CampaignFile(tmp_path / "held.fernstern")) as file:
        file.save(campaign)
        with file.path.open("rb"):
            assert "Another program has the file open" in complaint(lambda: file.save(campaign))
            assert "Another program has the file open" in complaint(lambda: write_output(file.path, b""))
        file.save(campaign)


@on_windows
def test_a_file_that_another_program_holds_for_itself_says_so_when_read(tmp_path):
    import _winapi

    path = tmp_path / "held.fernstern"
    path.touch()
    handle = _winapi.CreateFile(str(path), _winapi.GENERIC_READ, 0, 0, _winapi.OPEN_EXISTING, 0, 0)
    told = complaint(CampaignFile(path).load)
    _winapi.CloseHandle(handle)
    assert "Another program has the file open" in told


@pytest.mark.parametrize(
    ("name", "usable"), [("con.csv", "con_.csv"), ("AUX.toml", "AUX_.toml"), ("a?b", "a b")]
)
def test_a_name_that_windows_keeps_for_itself_is_refused_with_one_that_works(
    monkeypatch, tmp_path, name, usable
):
    monkeypatch.setattr(file_faults, "sys", SimpleNamespace(platform="win32"))
    advice = f"Windows does not allow this name for a file. “{usable}” would do."
    assert advice in complaint(lambda: write_output(tmp_path / name, b""))
    assert advice in complaint(lambda: CampaignFile(tmp_path / name).claim())
    write_output(tmp_path / usable, b"kept")
    assert [file.name for file in tmp_path.iterdir()] == [usable]


@pytest.mark.parametrize(("on_network", "expected"), [(False, "full"), (True, "plain")])
def test_macos_flushes_the_drive_before_the_renaming(monkeypatch, tmp_path, on_network, expected):
    file, flushes = tmp_path / "file", []

    def fcntl(descriptor, command):
        if on_network:
            raise OSError(errno.ENOTSUP, "not supported")
        flushes.append((command, file.exists()))

    with monkeypatch.context() as patch:
        patch.setattr(disk, "sys", SimpleNamespace(platform="darwin"))
        patch.setitem(sys.modules, "fcntl", SimpleNamespace(fcntl=fcntl, F_FULLFSYNC="full"))
        patch.setattr(os, "fsync", lambda descriptor: flushes.append(("plain", file.exists())))
        disk.write_atomically(file, b"new", tmp_path / "draft")
    assert flushes[0] == (expected, False)
