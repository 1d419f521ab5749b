"""Rescue copies on a disk that takes no new file."""

import errno
import os
import sys
import tempfile
from pathlib import Path

import pytest
from attrs import evolve

from fernstern.storage.new_campaigns import fresh_campaign
from fernstern.storage.saves import rescue, reserve
from fernstern.storage.saves.format import Encoder, read_campaign
from fernstern.storage.saves.head import Head
from fernstern.storage.saves.spare_folder import spare_folder

START = fresh_campaign(seed=1)


@pytest.fixture
def copies(tmp_path, monkeypatch):
    home, write = tmp_path / "home", rescue.write_atomically

    def unless_at_home(path, content, draft):
        if path.parent.name == "campaigns":
            raise OSError(errno.ENOSPC, "No space left on device")
        write(path, content, draft)

    monkeypatch.setattr(rescue, "write_atomically", unless_at_home)
    monkeypatch.setattr(tempfile, "tempdir", str(tmp_path))
    home.mkdir()
    copies = rescue.RescueCopies(home / "campaigns")
    copies.reserve.lay_in()
    return copies


def content(number):
    return Encoder().encode(evolve(START, credits=number), Head(number, str(Path.cwd() / "Ours.fernstern")))


def found(copies):
    return [(read_campaign(copy.path).credits, copy.temporary) for copy in copies.find()]


def test_the_reserve_takes_one_copy_after_another(copies):
    copy = None
    for number in range(1, 6):
        copy = copies.write(content(number), "Ours", copy)
    assert (found(copies), copy.path.name) == ([(5, False)], "Ours.fernstern")


@pytest.mark.parametrize(("renamings", "latest"), [(0, 1), (1, 2), (2, 2)])
def test_a_kill_between_any_two_steps_leaves_a_whole_copy(copies, monkeypatch, renamings, latest):
    copy, rename, left = copies.write(content(1), "Ours"), Path.rename, [None] * renamings
    monkeypatch.setattr(Path, "rename", lambda old, new: left.pop() or rename(old, new))
    with pytest.raises(IndexError):
        copies.write(content(2), "Ours", copy)
    assert found(copies)[0] == (latest, False)


def test_what_outgrows_the_reserve_moves_to_the_temporary_folder(copies):
    copies.write(content(2) + b" " * reserve.SIZE, "Ours", copies.write(content(1), "Ours"))
    assert found(copies) == [(2, True)]


@pytest.mark.skipif(sys.platform == "win32", reason="Each user has a temporary folder of their own")
def test_the_spare_folder_is_private_and_never_another_users(copies, tmp_path, monkeypatch):
    assert spare_folder(tmp_path / "home", make=True).stat().st_mode & 0o777 == 0o700
    monkeypatch.setattr(os, "getuid", lambda: -1)
    assert copies.write(content(1) + b" " * reserve.SIZE, "Ours") is None
