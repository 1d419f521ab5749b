"""The file that a campaign is saved in, action by action."""

import os
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from itertools import count
from pathlib import Path
from zlib import crc32

from filelock import BaseFileLock

from fernstern.campaign.state import Campaign
from fernstern.rules.common.units import MINUTE
from fernstern.rules.messages import Refusal, msg
from fernstern.storage.disk import write_atomically
from fernstern.storage.file_faults import READ_ONLY, name_fault, why_unwritable
from fernstern.storage.saves import backups
from fernstern.storage.saves.format import SUFFIX, Encoder, parse_campaign
from fernstern.storage.saves.head import Head, head_of
from fernstern.storage.saves.locks import take_lock
from fernstern.storage.saves.pictures import PictureFolder
from fernstern.storage.text_files import MAX_MEGABYTES, read_bytes

BETWEEN_BACKUPS = 10 * MINUTE


class Gone(Refusal):
    """The file and its older versions are no longer there, as when a stick is pulled."""

    def __init__(self) -> None:
        super().__init__(msg("Its drive or folder is gone. Once that is back, saving goes on by itself."))


class Changed(Refusal):
    """Another program has written the file. If that is known to be `older`, it has put an old one back."""

    def __init__(self, older: bool) -> None:
        put_back = msg("Another program has put an older file in its place.")
        super().__init__(put_back if older else msg("Another program has changed the file."))
        self.older = older


@contextmanager
def _in_words() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        raise Refusal(why_unwritable(error)) from None


def real_path(path: Path) -> Path:
    """Links are followed, so that a file has one lock, and saving does not replace the link."""
    return path if name_fault(path) else Path(os.path.realpath(path))


def free_path(folder: Path, name: str) -> Path:
    """For a new campaign that takes over neither the file nor the older versions of another."""
    paths = (folder / f"{name}{f' {number}' if number > 1 else ''}{SUFFIX}" for number in count(1))
    return next(p for p in paths if not (os.path.lexists(p) or os.path.lexists(backups.folder_of(p))))


class CampaignFile:
    """Writes only while it holds the lock, and only over what it has itself read or written.

    An action's save only names the pictures. A new file and a closed one hold them, and so travel alone.
    Whatever keeps it from writing raises `Refusal`.
    """

    def __init__(self, path: Path) -> None:
        self.path = real_path(path)
        self.encoder = Encoder()
        self._folder = backups.folder_of(self.path)
        self._lock: BaseFileLock | None = None
        self._content: bytes | None = None
        self._stamp: tuple[int, int, int] | None = None
        self._kept_at: float | None = None
        self._saved: Campaign | None = None
        self._awaited: int | None = None
        self._clock: int | None = None
        self._must_keep = False
        self._pictures, self._holds_pictures = PictureFolder(self._folder), True

    @property
    def exists(self) -> bool:
        """Whether it has been loaded or saved."""
        return self._content is not None

    @property
    def was_played_in(self) -> bool:
        return self._saved is not None

    @property
    def has_been_there(self) -> bool:
        return self.exists or self._awaited is not None

    @property
    def is_there(self) -> bool:
        return os.path.lexists(self.path)

    @property
    def saved_at(self) -> int:
        """The time in the head of what was last read or written."""
        return head_of(self._content).saved if self._content else 0

    @property
    def checksum(self) -> int | None:
        """Of what it should hold. None for a new file."""
        return self._awaited if self._content is None else crc32(self._content)

    def await_return(self, checksum: int) -> None:
        """For a file that is away: it counts as loaded once it is back unchanged."""
        self._awaited = checksum

    def supersede(self) -> None:
        """The next save does not follow from what it holds, which has to become an older version first."""
        self._must_keep = True

    def next_time(self) -> int:
        """Now, but later than any version, even if another computer's clock ran ahead."""
        if self._clock is None:
            self._clock = max((saved for saved, _ in backups.by_time_of_play(self.path)), default=0)
        self._clock = max(int(1000 * time.time()), self._clock + 1, self.saved_at + 1)
        return self._clock

    def load(self) -> Campaign:
        """Raises `BadInput`, and then has touched nothing."""
        content = read_bytes(self.path)
        campaign = parse_campaign(self.path, content)
        self._content, self._stamp = content, None
        return campaign

    def _stamp_now(self) -> tuple[int, int, int]:
        status = self.path.stat()
        return status.st_ino, status.st_mtime_ns, status.st_size

    @_in_words()
    def claim(self, *, overwrite: bool = False) -> None:
        """With `overwrite`, what somebody else has put there becomes an older version."""
        if not self.exists and (fault := name_fault(self.path)):
            raise Refusal(fault)
        # A stick may leave an empty folder behind. What is saved there is out of sight once it is back.
        if self.has_been_there and not (overwrite or self.is_there or self._folder.exists()):
            self._unlock()
            raise Gone
        self._folder.mkdir(exist_ok=True)
        self._lock = self._lock or take_lock(self._folder / "lock")
        if self._lock is None:
            raise Refusal(msg("It is open in another Fernstern."))
        if not self.path.exists():
            return
        # Renaming would replace even a file that the GM has protected.
        if not self.path.stat().st_mode & 0o222:
            raise Refusal(READ_ONLY)
        stamp = self._stamp_now()
        if stamp != self._stamp and (found := self.path.read_bytes()) != self._content:
            if not (overwrite or (self._content is None and crc32(found) == self._awaited)):
                raise Changed(older=0 < head_of(found).saved < self.saved_at)
            backups.keep(self.path, found, self.path.stat().st_mtime)
            self._content, self._kept_at, self._clock = found, time.time(), None
        self._stamp = stamp

    @_in_words()
    def save(self, campaign: Campaign) -> None:
        self.claim()
        light = self._pictures.put_aside(campaign)
        written = light if self.exists else campaign
        content = self._encoded(written, self.next_time())
        if self._must_keep:
            self.keep_backup()
        elif self._kept_at is None or abs(time.time() - self._kept_at) >= BETWEEN_BACKUPS:
            # On a nearly full disk, the present matters more than the past.
            with suppress(Refusal):
                self.keep_backup()
        self._write(content)
        self._saved, self._must_keep = campaign, False
        self._holds_pictures = written == campaign
        backups.keep_latest(self.path, content)

    def prepare(self, campaign: Campaign) -> None:
        """Does ahead of time what would slow down the first save. It is that save which reports a fault."""
        with suppress(OSError):
            self.encoder.encode(self._pictures.put_aside(campaign) if self._lock else campaign)

    def _encoded(self, campaign: Campaign, saved_at: int) -> bytes:
        content = self.encoder.encode(campaign, Head(saved_at))
        if len(content) > MAX_MEGABYTES * 1024 * 1024:
            raise Refusal(msg("It is larger than the limit of {limit} MB.", limit=MAX_MEGABYTES))
        return content

    def _write(self, content: bytes) -> None:
        write_atomically(self.path, content, self._folder / "draft")
        self._content, self._stamp = content, self._stamp_now()

    @_in_words()
    def _take_in_pictures(self, campaign: Campaign) -> None:
        if not self._holds_pictures:
            self.claim()
            self._write(self._encoded(campaign, self.saved_at))
            self._holds_pictures = True

    @_in_words()
    def keep_backup(self) -> None:
        """Adds what the file holds to its older versions."""
        if self._content is not None and self._lock is not None:
            backups.keep(self.path, self._content, self.path.stat().st_mtime)
            self._kept_at = time.time()

    def close(self) -> None:
        """The last state is kept twice, so damage between two evenings costs nothing."""
        if self._lock is not None:
            if self._saved:
                with suppress(Refusal):
                    self._take_in_pictures(self._saved)
                with suppress(Refusal, OSError):
                    self.keep_backup()
                    backups.latest_of(self.path).unlink(missing_ok=True)
                    self._pictures.tidy((each.path for each in backups.backups_of(self.path)), self._saved)
            self._unlock()

    def _unlock(self) -> None:
        lock, self._lock = self._lock, None
        if lock is not None:
            with suppress(OSError):  # Its drive may be gone.
                lock.release()
