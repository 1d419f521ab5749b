"""What Windows does differently, acted out on any system."""

import runpy
import sys
from pathlib import Path

import pytest

from fernstern.storage import disk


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
