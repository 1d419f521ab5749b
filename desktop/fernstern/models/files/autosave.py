"""Saves every change at once, and says so for as long as it cannot."""

import sys
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from fernstern.campaign.state import Campaign
from fernstern.language import tr
from fernstern.models.campaign import CampaignModel
from fernstern.models.notices import Notice, Notices, Remedy
from fernstern.models.settings import home
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.storage.saves.campaign_file import CampaignFile, Changed, Gone
from fernstern.storage.saves.head import Head
from fernstern.storage.saves.rescue import RescueCopies, RescueCopy

SAVING = "saving"
"""The subject of the notice."""

_WARM_UP_MS = 500


def campaigns_folder() -> Path:
    folder = home() / "campaigns"
    with suppress(OSError):  # Saving there will say what is wrong.
        folder.mkdir(parents=True, exist_ok=True)
    return folder


def rescue_copies() -> RescueCopies:
    return RescueCopies(campaigns_folder())


def rescued_name(of: Path) -> str:
    return tr("{name} (rescued)", name=of.stem)


class Autosave(QObject):
    """Does nothing until it is given a file."""

    other_file_wanted = Signal()
    overwriting_wanted = Signal()
    reopening_wanted = Signal()
    attempted = Signal()

    def __init__(self, model: CampaignModel, notices: Notices, parent: QObject) -> None:
        super().__init__(parent)
        self._model, self._notices = model, notices
        self.file: CampaignFile | None = None
        self.copy: RescueCopy | None = None
        self._saved: Campaign | None = None
        self._rescued: Campaign | None = None
        self._unwritable: Campaign | None = None
        self._warned = False
        self._elsewhere = Remedy(msg("Save as…"), self.other_file_wanted.emit)
        self._ours = Remedy(msg("Keep what I see"), self.overwriting_wanted.emit)
        self._theirs = Remedy(msg("Open the other"), self.reopening_wanted.emit)
        model.changed.connect(self._save_changes)

    @property
    def in_order(self) -> bool:
        return self.file is not None and self.file.exists and SAVING not in self._notices.posted

    def use(
        self, file: CampaignFile | None, campaign: Campaign | None = None, copy: RescueCopy | None = None
    ) -> None:
        """`campaign` is the state that the `copy` holds or, given none, the one that needs no saving."""
        if self.file is not None and self.file is not file:
            self.file.close()
        self.file, self.copy, self._warned = file, copy, False
        self._saved, self._rescued = (None, campaign) if copy else (campaign, None)
        self._notices.withdraw(SAVING)
        QTimer.singleShot(_WARM_UP_MS, self, self._warm_up)

    def close(self) -> None:
        self.use(None)

    def moved_to(self, file: CampaignFile) -> None:
        """The present state has been saved there."""
        self._drop_copy()
        self.use(file, self._model.campaign)
        self.save()

    def _warm_up(self) -> None:
        """Or the first action would pay for encoding the whole log, and the start for the reserve."""
        if self.file is not None:
            rescue_copies().reserve.lay_in()
            self.file.prepare(self._model.campaign)

    def _save_changes(self) -> None:
        if self._model.campaign is not self._saved:
            self.save()

    def save_anew(self) -> None:
        """Though nothing has changed, so that the file is later than all its versions."""
        self._saved = None
        self.save()

    def save(self) -> None:
        """With nothing to save, it looks whether the file is still as it was left."""
        file, campaign = self.file, self._model.campaign
        if file is None or campaign is self._unwritable or (campaign is self._saved and not file.exists):
            return
        try:
            if campaign is self._saved and file.is_there:
                file.claim()
            else:
                file.save(campaign)
        except Refusal as refusal:
            if campaign is not self._saved or _puts_in_doubt(refusal, file):
                self._saved = None
            if not self._is_safe:
                self._rescue(file)
            self._warn(file, refusal)
        except Exception as error:
            self._saved, self._unwritable = None, campaign
            self._warn(file, Refusal(msg("This is a fault in Fernstern. Undo the last step.")))
            sys.excepthook(type(error), error, error.__traceback__)
        else:
            self._saved, self._warned = campaign, False
            self._drop_copy()
            self._notices.withdraw(SAVING)
        self.attempted.emit()

    def _rescue(self, file: CampaignFile) -> None:
        campaign = self._model.campaign
        content = file.encoder.encode(campaign, Head(file.next_time(), str(file.path), file.checksum))
        if copy := rescue_copies().write(content, rescued_name(file.path), self.copy):
            self.copy, self._rescued = copy, campaign

    def _drop_copy(self) -> None:
        if self.copy is not None:
            self.copy.drop()
            self.copy = self._rescued = None
            rescue_copies().reserve.lay_in()

    @property
    def _is_safe(self) -> bool:
        campaign = self._model.campaign
        return self.file is None or campaign is self._saved or campaign is self._rescued

    @property
    def _is_temporary(self) -> bool:
        return self.copy is not None and self.copy.temporary

    def _warn(self, file: CampaignFile, refusal: Refusal) -> None:
        title = msg("“{name}” is not being saved.", name=file.path.stem)
        if isinstance(refusal, Changed):
            details = (refusal.message, msg("Choose which to go on with. The other is kept too."))
            notice = Notice(title, details, self._ours, lasting=True, alternative=self._theirs)
        else:
            notice = Notice(title, (refusal.message,), self._elsewhere, lasting=True)
        self._notices.post(SAVING, notice._replace(details=(*notice.details, *self._whereabouts())))

    def _whereabouts(self) -> tuple[Message, ...]:
        if not self._is_safe:
            return (msg("Your changes are only in memory."),)
        if self.copy is None:
            return ()
        kept = msg("Your changes are kept in {file}.", file=str(self.copy.path))
        if self._is_temporary:
            return kept, msg("Switching the computer off may delete that copy: save to another disk.")
        return kept, msg("You can play on.")

    def may_leave(self) -> bool:
        """Says no once, if the present state is on no disk, or only where the system may delete it."""
        if self.file is not None and self._is_temporary:
            self._rescue(self.file)  # There may be room in a better place by now.
        self.save()
        if (self._is_safe and not self._is_temporary) or self._warned:
            return True
        self._warned = True
        nowhere = msg("Your changes are saved nowhere. Use “Save as…”, or do this again to give them up.")
        unsafe = msg(
            "Your changes are only in a temporary folder. Use “Save as…”, or do this again to risk it."
        )
        self._model.refused.emit(unsafe if self._is_safe else nowhere)
        return False


def _puts_in_doubt(refusal: Refusal, file: CampaignFile) -> bool:
    """Whether play that was saved may be in the file no more."""
    if isinstance(refusal, Changed):
        return refusal.older or file.was_played_in
    return isinstance(refusal, Gone) and file.was_played_in
