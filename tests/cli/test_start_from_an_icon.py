"""A refusal at start-up goes where it will be read."""

import os
import sys
from contextlib import redirect_stderr
from pathlib import Path

import pytest

from fernstern.cli import main
from fernstern.language import render


@pytest.fixture
def openings(monkeypatch, tmp_path):
    opened = []
    monkeypatch.setattr("fernstern.app.launch", lambda opening, *_: opened.append(opening))
    monkeypatch.setenv("HOME", str(tmp_path))
    return opened


@pytest.mark.parametrize("sink", [os.devnull, ".xsession-errors", "journal", "a script's own log"])
def test_only_what_nobody_would_read_goes_to_the_window(openings, monkeypatch, tmp_path, sink):
    if sys.platform == "win32" and sink == ".xsession-errors":
        pytest.skip("Windows has no such log")
    with Path(sink if sink == os.devnull else tmp_path / sink).open("w") as errors, redirect_stderr(errors):
        file = os.fstat(errors.fileno())
        monkeypatch.setenv("JOURNAL_STREAM", f"{file.st_dev}:{file.st_ino}" if sink == "journal" else "0:0")
        status = main([str(tmp_path / "gone.fernstern")])
    told = ["gone.fernstern" in render(opening.failure.message) for opening in openings]
    assert (status, told) == ((2, []) if sink == "a script's own log" else (0, [True]))


@pytest.mark.skipif(sys.platform == "win32", reason="check_windows.py closes the real message box")
def test_a_missing_library_is_told_in_a_window(monkeypatch, tmp_path):
    program = tmp_path / "zenity"
    program.write_text(f'#!/bin/sh\nprintf "%s\\n" "$@" >"{tmp_path}/told"\n')
    program.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setitem(sys.modules, "fernstern.app", None)
    with Path(os.devnull).open("w") as errors, redirect_stderr(errors):
        assert main([]) == 1
    assert "A library cannot be loaded" in (tmp_path / "told").read_text()
