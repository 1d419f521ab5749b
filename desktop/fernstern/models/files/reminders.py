"""Notes which campaign is open for the next start, and warns when that or the settings cannot be written."""

from pathlib import Path

from fernstern.models.files.autosave import SAVING
from fernstern.models.files.recent import remember
from fernstern.models.notices import Notice, Notices
from fernstern.models.settings import Settings
from fernstern.rules.messages import msg

_SUBJECT = "settings"


class Reminders:
    def __init__(self, notices: Notices, settings: Settings) -> None:
        self._notices, self._settings = notices, settings
        self._noted: tuple[Path, int] | None = None
        self._unnoted: Path | None = None
        self._told: Notice | None = None

    def note(self, path: Path, place: int) -> None:
        """Puts it among the recent campaigns. The next start opens that in place 0."""
        if self._noted != (path, place):
            done = remember(self._settings, path, place)
            self._noted, self._unnoted = ((path, place), None) if done else (None, path)

    def check(self) -> None:
        """A warning that was dismissed comes again only when it has something else to say."""
        notice = self._warning()
        if notice != self._told:
            self._told = notice
            if notice:
                self._notices.post(_SUBJECT, notice)
            else:
                self._notices.withdraw(_SUBJECT)

    def _warning(self) -> Notice | None:
        if (self._settings.flush() and not self._unnoted) or SAVING in self._notices.posted:
            return None
        cause = msg("{folder} is full or read-only.", folder=str(self._settings.path.parent))
        if self._unnoted:
            advice = msg("Next time, open {file} yourself.", file=str(self._unnoted))
            return Notice(msg("The next start will not find this campaign."), (cause, advice))
        return Notice(
            msg("Your settings are not being saved."), (cause, msg("The campaign is saved as usual."))
        )
