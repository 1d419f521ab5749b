"""New, Open, Save as and Restore: which campaign is open, and in which file."""

from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QDateTime, QLocale, QObject, Signal

from fernstern.language import tr
from fernstern.models.campaign import CampaignModel
from fernstern.models.files.autosave import RESCUED, Autosave, campaigns_folder
from fernstern.models.files.recent import recent_campaigns, remember
from fernstern.models.kit.changes import announce
from fernstern.models.notices import Notice, Notices, Remedy
from fernstern.models.settings import Settings
from fernstern.rules.messages import Problem, msg
from fernstern.storage.saves.backups import Backup, backups_of
from fernstern.storage.saves.campaign_file import CampaignFile, free_path, real_path
from fernstern.storage.saves.format import read_campaign
from fernstern.storage.saves.opening import Opening, Unreadable, new_opening, open_campaign
from fernstern.storage.text_files import in_file

if TYPE_CHECKING:
    from fernstern.storage.new_campaigns import Setup


def last_opening(settings: Settings) -> Opening:
    """The campaign that was open last, or else a new one."""
    recent = recent_campaigns(settings)
    try:
        return open_campaign(recent[0], tr("recovered")) if recent else new_opening()
    except Unreadable as failure:
        return new_opening(failure=failure)


def time_of(backup: Backup) -> str:
    moment = QDateTime.fromSecsSinceEpoch(int(backup.saved.timestamp()))
    return QLocale().toString(moment, tr("d MMM yyyy, HH:mm:ss"))


class Files(QObject):
    changed = Signal()

    def __init__(self, model: CampaignModel, notices: Notices, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._model, self._notices, self._settings = model, notices, settings
        self.autosave = Autosave(model, notices, settings, self)

    @property
    def path(self) -> Path | None:
        return self.autosave.file.path if self.autosave.file else None

    @property
    def backups(self) -> list[Backup]:
        return backups_of(self.path) if self.path else []

    def begin(self, opening: Opening) -> None:
        campaign = opening.campaign
        file = opening.file or CampaignFile(free_path(campaigns_folder(), tr("Campaign")))
        # A stand-in gets its file with the first action, so the next start tries the real campaign again.
        self.autosave.use(file, campaign if file.exists or opening.failure else None)
        if self._model.campaign is not campaign:
            self._model.replace(campaign)
        if opening.failure:
            self._report(opening.failure)
        else:
            self._notices.withdraw("opening")
            self.autosave.save()
        self._offer_rescue_copy()
        announce(self.changed)

    def new(self, galaxy: str = "", setup: "Setup | None" = None) -> None:
        try:
            opening = new_opening(galaxy, setup=setup)
        except Problem as problem:
            self._model.refused.emit(problem.message)
            return
        if self.autosave.may_leave():
            self.begin(opening)

    def open_sample(self) -> None:
        """A fresh copy, in a file of its own."""
        from fernstern.models.sample import sample_campaign

        if self.autosave.may_leave():
            file = CampaignFile(free_path(campaigns_folder(), tr("Sample campaign")))
            self.begin(Opening(sample_campaign(), file))

    def open(self, path: Path) -> None:
        if real_path(path) == self.path and self.autosave.in_order:
            return
        if self.autosave.may_leave():
            try:
                self.begin(open_campaign(path, tr("recovered")))
            except Unreadable as failure:
                self._report(failure)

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
        self.autosave.moved_to(file)
        announce(self.changed)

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
            self._model.history.record(msg("Restore the version of {time}", time=time_of(backup)), older)
            announce(self._model.changed)
        else:
            self._model.replace(older)

    def _report(self, failure: Unreadable) -> None:
        remedy = None
        if instead := failure.instead:
            label = msg("Open the version of {time}", time=time_of(instead))
            remedy = Remedy(label, lambda: self.open(instead.path))
        title = msg("The campaign cannot be opened, and was left untouched.")
        self._notices.post("opening", Notice(title, (failure.message,), remedy))

    def _offer_rescue_copy(self) -> None:
        """Once, after which it is still among the recent campaigns."""
        self._notices.withdraw("rescue")
        name = self._settings.get(RESCUED, "")
        if not name or self.autosave.copy == (copy := Path(name)):
            return
        self._settings.set(RESCUED, "")
        if real_path(copy) != self.path and copy.is_file():
            remember(self._settings, copy, place=1)
            details = (msg("Your changes are kept in {file}.", file=name),)
            remedy = Remedy(msg("Open that copy"), lambda: self.open(copy))
            self._notices.post("rescue", Notice(msg("A campaign could not be saved."), details, remedy))
