"""Saves every change at once, and says so for as long as it cannot."""

import sys
from contextlib import suppress
from pathlib import Path

from PySide6.QtCore import QObject, QTimer, Signal

from fernstern.campaign.state import Campaign
from fernstern.language import tr
from fernstern.models.campaign import CampaignModel
from fernstern.models.files.recent import remember
from fernstern.models.notices import Notice, Notices, Remedy
from fernstern.models.settings import Settings, home
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.storage.saves.campaign_file import CampaignFile

RESCUED = "campaign/rescued"
"""The setting that names a rescue copy of which the GM may not know."""

_RETRY_MS = 5000
_WARM_UP_MS = 500


def campaigns_folder() -> Path:
    folder = home() / "campaigns"
    with suppress(OSError):  # Saving there will say what is wrong.
        folder.mkdir(parents=True, exist_ok=True)
    return folder


class Autosave(QObject):
    """Does nothing until it is given a file."""

    other_file_wanted = Signal()

    def __init__(self, model: CampaignModel, notices: Notices, settings: Settings, parent: QObject) -> None:
        super().__init__(parent)
        self._model, self._notices, self._settings = model, notices, settings
        self.file: CampaignFile | None = None
        self._saved: Campaign | None = None
        self._rescued: Campaign | None = None
        self.copy: Path | None = None
        self._warned = self._remembered = False
        self._elsewhere = Remedy(msg("Save as…"), self.other_file_wanted.emit)
        self._retry = QTimer(self, singleShot=True, interval=_RETRY_MS)
        self._retry.timeout.connect(self.save)
        model.changed.connect(self._save_changes)

    @property
    def in_order(self) -> bool:
        return self.file is not None and self.file.exists and "saving" not in self._notices.posted

    def use(self, file: CampaignFile | None, saved: Campaign | None = None) -> None:
        """`saved` is the state that needs no saving."""
        if self.file is not None and self.file is not file:
            self.file.close()
        self.file, self._saved = file, saved
        self._rescued = self.copy = None
        self._warned = self._remembered = False
        self._retry.stop()
        QTimer.singleShot(_WARM_UP_MS, self, self._warm_up)

    def close(self) -> None:
        self.use(None)

    def moved_to(self, file: CampaignFile) -> None:
        """The present state has been saved there."""
        self._drop_copy()
        self.use(file, self._model.campaign)
        self.save()

    def _warm_up(self) -> None:
        """Or the first action would pay for encoding the whole log."""
        if self.file is not None:
            self.file.prepare(self._model.campaign)

    def _save_changes(self) -> None:
        if self._model.campaign is not self._saved:
            self.save()

    def save(self) -> None:
        file, campaign = self.file, self._model.campaign
        if file is None:
            return
        try:
            if campaign is self._saved:
                file.claim()
            else:
                file.save(campaign)
        except Refusal as refusal:
            self._rescue(file, campaign)
            self._warn(file, refusal.message)
            self._retry.start()
        except Exception as error:
            self._warn(file, msg("This is a fault in Fernstern. Undo the last step."))
            sys.excepthook(type(error), error, error.__traceback__)
        else:
            self._saved, self._warned = campaign, False
            self._drop_copy()
            self._notices.withdraw("saving")
        if not self._remembered and file.exists:
            self._remembered = True
            remember(self._settings, file.path)

    def _rescue(self, file: CampaignFile, campaign: Campaign) -> None:
        from fernstern.storage.saves.rescue import rescue

        if not self._is_safe:
            name = tr("{name} (rescued)", name=file.path.stem)
            if copy := rescue(file.encoder.encode(campaign), name, campaigns_folder(), self.copy):
                self.copy, self._rescued = copy, campaign
                self._settings.set(RESCUED, str(copy))

    def _drop_copy(self) -> None:
        if self.copy is not None:
            with suppress(OSError):
                self.copy.unlink()
            self.copy = self._rescued = None
            self._settings.set(RESCUED, "")

    @property
    def _is_safe(self) -> bool:
        campaign = self._model.campaign
        return self.file is None or campaign is self._saved or campaign is self._rescued

    def _warn(self, file: CampaignFile, cause: Message) -> None:
        details = [cause]
        if not self._is_safe:
            details.append(msg("Your changes are only in memory."))
        elif self._model.campaign is self._rescued:
            details.append(msg("Your changes are kept in {file}.", file=str(self.copy)))
        title = msg("“{name}” is not being saved.", name=file.path.stem)
        self._notices.post("saving", Notice(title, tuple(details), self._elsewhere, lasting=True))

    def may_leave(self) -> bool:
        """Says no once, if the present state is on no disk."""
        if not self._is_safe:
            self.save()
        if self._is_safe or self._warned:
            return True
        self._warned = True
        self._model.refused.emit(
            msg("Your changes are saved nowhere. Use “Save as…”, or do this again to give them up.")
        )
        return False
