"""A GM's computer with disks that fill up, go away, and are written to by a sync tool."""

import errno
import os
import tempfile
from pathlib import Path

from PySide6.QtCore import QObject

from fernstern.campaign.commands.travel.flights import Wait
from fernstern.language import render
from fernstern.models.campaign import CampaignModel
from fernstern.models.files.campaigns import Files, last_opening
from fernstern.models.notices import Notices
from fernstern.models.settings import Settings, home
from fernstern.storage.saves import reserve


class Disks:
    def __init__(self, folder, monkeypatch):
        self.stick, self.temporary, self._pocket = folder / "stick", folder / "temporary", folder / "pocket"
        self.stick.mkdir()
        self.temporary.mkdir()
        self.full, self.read_only = set(), set()
        monkeypatch.setattr(tempfile, "tempdir", str(self.temporary))
        monkeypatch.setattr(os, "fsync", lambda _: None)
        opened = Path.open

        def open_(path, mode="r", *arguments, **options):
            if "w" in mode and any(path.is_relative_to(disk) for disk in self.full):
                raise OSError(errno.ENOSPC, "No space left on device")
            if {"w", "+"} & set(mode) and any(path.is_relative_to(disk) for disk in self.read_only):
                raise OSError(errno.EROFS, "Read-only file system")
            return opened(path, mode, *arguments, **options)

        monkeypatch.setattr(Path, "open", open_)
        monkeypatch.setattr(reserve, "SIZE", 64_000)

    def pull_the_stick(self, leave_mount_point=False):
        self.stick.rename(self._pocket)
        if leave_mount_point:
            self.stick.mkdir()

    def plug_it_in(self):
        if self.stick.exists():
            self.stick.rmdir()  # Fails if anything was written beneath the mount point.
        self._pocket.rename(self.stick)

    def restart(self):
        """The computer, which empties its temporary folder."""
        for path in sorted(self.temporary.rglob("*"), reverse=True):
            path.rmdir() if path.is_dir() else path.unlink()

    @property
    def leftovers(self):
        return [*home().rglob("*rescued*"), *self.temporary.rglob("*.fernstern")]


class Run(QObject):
    """Fernstern from its start, without the windows."""

    def __init__(self):
        super().__init__()
        settings, self.notices, self.toasts = Settings(), Notices(self), []
        opening = last_opening(settings)
        self.model = CampaignModel(opening.campaign, self)
        self.model.refused.connect(lambda message: self.toasts.append(render(message)))
        self.files = Files(self.model, self.notices, settings, self)
        self.files.begin(opening)
        self.files.autosave._warm_up()

    @property
    def minutes(self):
        return self.model.campaign.clock // 60

    @property
    def bars(self):
        return " ".join(
            render(text) for each in self.notices.posted.values() for text in (each.title, *each.details)
        )

    def play(self):
        assert self.model.run(Wait(60))

    def press(self, start):
        remedies = (
            remedy for each in self.notices.posted.values() for remedy in (each.remedy, each.alternative)
        )
        (remedy,) = (each for each in remedies if each and render(each.label).startswith(start))
        remedy.apply()

    def quit(self):
        assert self.files.autosave.may_leave() or self.files.autosave.may_leave()
        self.files.autosave.close()

    def kill(self):
        """The system frees the lock, and nothing else happens."""
        file, self.files.autosave.file = self.files.autosave.file, None
        file._unlock()
