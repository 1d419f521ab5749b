"""New, Open, Save as and Restore: which campaign is open, and in which file."""

import os
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QObject, QTimer, Signal

from fernstern.campaign.parts.underlays import Picture
from fernstern.language import tr
from fernstern.models.campaign import CampaignModel
from fernstern.models.files import stray_play
from fernstern.models.files.autosave import Autosave, campaigns_folder, rescue_copies
from fernstern.models.files.recent import recent_campaigns, remember
from fernstern.models.files.reminders import Reminders
from fernstern.models.files.stand_in import report_of, stand_in_for
from fernstern.models.files.times import time_of, time_of_copy
from fernstern.models.kit.changes import announce
from fernstern.models.notices import Notice, Notices, Remedy
from fernstern.models.settings import Settings
from fernstern.rules.messages import BadInput, Problem, msg
from fernstern.storage.saves.backups import Backup, backups_of
from fernstern.storage.saves.campaign_file import CampaignFile, free_path, real_path
from fernstern.storage.saves.format import read_campaign
from fernstern.storage.saves.opening import Opening, Unreadable, new_opening, open_campaign, resume
from fernstern.storage.saves.rescue import RescueCopy
from fernstern.storage.text_files import in_file

if TYPE_CHECKING:
    from fernstern.storage.new_campaigns import Setup

_BETWEEN_CHECKS_MS = 3000
_OPENING, _WAITING, _RESUMED, _OFFER = "opening", "waiting", "resumed", "offer"


def last_opening(settings: Settings) -> Opening:
    """The campaign that was open last, or else a new one."""
    recent = recent_campaigns(settings)
    try:
        return open_campaign(recent[0], tr("recovered")) if recent else new_opening()
    except Unreadable as failure:
        return new_opening(failure=failure)


class Files(QObject):
    changed = Signal()

    def __init__(self, model: CampaignModel, notices: Notices, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._model, self._notices, self._settings = model, notices, settings
        self._reminders = Reminders(notices, settings)
        self._wanted: Unreadable | None = None
        """Why the campaign is not open for which the present one stands in."""
        self._stand_in = model.campaign
        self.autosave = Autosave(model, notices, self)
        self.autosave.attempted.connect(self._remember)
        self.autosave.overwriting_wanted.connect(partial(self._with_its_path, self.save_as))
        self.autosave.reopening_wanted.connect(partial(self._with_its_path, self.open))
        model.changed.connect(partial(notices.withdraw, _RESUMED))
        self._checks = QTimer(self, interval=_BETWEEN_CHECKS_MS)
        self._checks.timeout.connect(self.check)

    @property
    def path(self) -> Path | None:
        return self.autosave.file.path if self.autosave.file else None

    @property
    def backups(self) -> list[Backup]:
        return backups_of(self.path) if self.path else []

    def _with_its_path(self, use: Callable[[Path], None]) -> None:
        if self.path is not None:
            use(self.path)

    def begin(self, opening: Opening) -> None:
        for subject in (_OPENING, _WAITING, _RESUMED, _OFFER):
            self._notices.withdraw(subject)
        opening = stand_in_for(opening) if opening.failure else self._latest(opening)
        campaign, self._wanted, self._stand_in = opening.campaign, opening.failure, opening.campaign
        file = opening.file or CampaignFile(free_path(campaigns_folder(), tr("Campaign")))
        # A stand-in gets its file only with the first action.
        self.autosave.use(
            file, campaign if file.exists or opening.failure or opening.copy else None, opening.copy
        )
        if self._model.campaign is not campaign:
            self._model.replace(campaign)
        self.autosave.save()
        if opening.failure:
            self._notices.post(_WAITING, report_of(opening.failure, self.open, self._take, waiting=True))
        elif opening.copy and self.autosave.in_order:
            title = msg("Your rescued play is back in “{name}”.", name=file.path.stem)
            details = (msg("You go on where you stopped on {time}.", time=time_of_copy(opening.copy)),)
            self._notices.post(_RESUMED, Notice(title, details))
        self._offer_stray_play()
        announce(self.changed)
        self._reminders.check()
        self._checks.start()

    def _latest(self, opening: Opening) -> Opening:
        """With the play that could not be saved last time. A rescue copy is never played in."""
        file = opening.file
        if file is None or not file.exists or opening.copy:
            return opening
        with suppress(BadInput):
            stray_play.drop_copies_with(opening.campaign, file)
            if version := stray_play.rescue_later_version(opening.campaign, file):
                title = msg("This is not the latest play of “{name}”.", name=file.path.stem)
                label = msg("Open the version of {time}", time=time_of(version.saved))
                self._notices.post(
                    _OPENING, Notice(title, (), Remedy(label, partial(self.open, version.path)))
                )
            elif copy := stray_play.copy_at(file.path) or stray_play.sequel_to(file):
                return resume(copy, tr("recovered"))
        return opening

    def check(self) -> None:
        """Looks for what has happened to the disks: a stick that came or went, a changed file, room."""
        if self.autosave.file is None:
            return
        self.autosave.save()
        self._reminders.check()
        wanted = self._wanted
        if wanted and wanted.path and wanted.is_away and os.path.lexists(wanted.path):
            wanted.is_away = False
            if self._model.campaign is self._stand_in:
                self.open(wanted.path)
            else:
                title = msg("“{name}” is back.", name=wanted.path.stem)
                details = (msg("What you did in the stand-in stays under “Recent campaigns”."),)
                remedy = Remedy(msg("Open it"), partial(self.open, wanted.path))
                self._notices.post(_WAITING, Notice(title, details, remedy, lasting=True))

    def _remember(self) -> None:
        """A stand-in comes second, so that the next start tries the real campaign again."""
        file = self.autosave.file
        if file is not None and file.has_been_there:
            self._reminders.note(file.path, place=1 if self._wanted else 0)

    def new(self, galaxy: str = "", setup: "Setup | None" = None) -> None:
        try:
            opening = new_opening(galaxy, setup=setup)
        except Problem as problem:
            self._model.refused.emit(problem.message)
            return
        if self.autosave.may_leave():
            self.begin(opening)

    def open_sample(self, picture: Picture | None = None) -> bool:
        """A fresh copy, in a file of its own. False if the open campaign may not be left."""
        from fernstern.models.sample import sample_campaign

        if not self.autosave.may_leave():
            return False
        file = CampaignFile(free_path(campaigns_folder(), tr("Sample campaign")))
        self.begin(Opening(sample_campaign(picture), file))
        return True

    def open(self, path: Path) -> None:
        if not self.autosave.may_leave() or (real_path(path) == self.path and self.autosave.in_order):
            return
        if copy := stray_play.copy_at(path):
            self._take(copy)
            return
        try:
            self.begin(open_campaign(path, tr("recovered")))
        except Unreadable as failure:
            if waiting := self._wanted is not None and self._wanted.path == failure.path:
                self._wanted = failure
                self._model.refused.emit(failure.message)
            report = report_of(failure, self.open, self._take, waiting=waiting)
            self._notices.post(_WAITING if waiting else _OPENING, report)

    def save_as(self, path: Path) -> None:
        current = self.autosave.file
        file = current if current and current.path == real_path(path) else CampaignFile(path)
        try:
            file.claim(overwrite=True)
            file.save(self._model.campaign)
        except Problem as problem:
            if file is not current:
                file.close()
            self._model.refused.emit(in_file(path, problem.message).message)
            return
        self._wanted = None
        self._notices.withdraw(_WAITING)
        self.autosave.moved_to(file)
        announce(self.changed)
        self._reminders.check()

    def restore(self, backup: Backup) -> None:
        """The present state becomes an older version first, so it outlives the undo list."""
        file = self.autosave.file
        assert file is not None
        try:
            older = read_campaign(backup.path)
            file.save(self._model.campaign)
            file.keep_backup()
        except Problem as problem:
            self._model.refused.emit(msg("Nothing was restored. {problem}", problem=problem.message))
            return
        ours, theirs = self._model.campaign.atlas.galaxy, older.atlas.galaxy
        if (ours.grid, ours.by_id.keys()) == (theirs.grid, theirs.by_id.keys()):
            self._model.history.record(
                msg("Restore the version of {time}", time=time_of(backup.saved)), older
            )
            announce(self._model.changed)
        else:
            self._model.replace(older)

    def _offer_stray_play(self) -> None:
        """One copy at a time, and first those of the open campaign."""
        file, shown = self.autosave.file, self.autosave.copy
        awaited = self._wanted and self._wanted.path  # Its own bar offers those.
        copies = [each for each in rescue_copies().find() if each != shown and each.of != awaited]
        if file and copies:
            copy = min(copies, key=lambda each: each.of != file.path)
            self._notices.post(_OFFER, stray_play.offer_of(copy, file, self._take, self._decline))
        else:
            self._notices.withdraw(_OFFER)

    def _take(self, copy: RescueCopy) -> None:
        if not self.autosave.may_leave():
            return
        try:
            read_campaign(copy.path)
        except BadInput as problem:
            self._model.refused.emit(problem.message)
            return
        # Closing may write to the very file in which the copy goes on.
        self.autosave.close()
        self.begin(resume(copy, tr("recovered")))

    def _decline(self, copy: RescueCopy) -> None:
        try:
            remember(self._settings, stray_play.set_aside(copy), place=1)
        except Problem as problem:
            self._model.refused.emit(problem.message)
            return
        if copy.of == self.path:
            self.autosave.save_anew()
        self._offer_stray_play()
