"""One window for each home folder: a later start leaves its wish in a folder that the first one watches.

The first is whoever holds the lock in that folder, which the system frees when its process dies.
"""

import ctypes
import json
import os
import sys
import time
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from filelock import BaseFileLock
from PySide6.QtCore import QFileSystemWatcher, QObject, Signal

from fernstern.models.settings import home
from fernstern.rules.messages import Refusal, msg
from fernstern.storage.file_faults import why_unwritable
from fernstern.storage.saves.locks import take_lock

PATIENCE = 15.0
"""Seconds to wait for the first, which may itself be starting."""

_PAUSE = 0.05
_ANY_PROCESS = -1


class Wish(NamedTuple):
    """What a start asks for, with absolute paths. On Wayland, the `token` lets a window come to the front."""

    campaign: str = ""
    galaxy: str = ""
    language: str = ""
    table: bool = False
    token: str = ""


class Instance(QObject):
    wished = Signal(object)

    def __init__(self) -> None:
        super().__init__()
        self._folder = home() / "running"
        self._lock: BaseFileLock | None = None

    def claim(self) -> bool:
        """Whether this is the first. A home that cannot be written must not keep the app from starting."""
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            self._lock = take_lock(self._folder / "lock")
        except OSError:
            return True
        return self._lock is not None

    def release(self) -> None:
        if self._lock is not None:
            self._lock.release()

    def hand_over(self, wish: Wish) -> bool:
        """False if the first has ended meanwhile, and this one has taken its place."""
        if sys.platform == "win32":
            ctypes.windll.user32.AllowSetForegroundWindow(_ANY_PROCESS)
        letter = self._folder / f"{os.getpid()}.wish"
        draft = letter.with_suffix(".draft")
        try:
            draft.write_text(json.dumps({"sent": time.time(), "wish": wish._asdict()}), encoding="ascii")
            draft.replace(letter)
            return self._wait_until_taken(letter)
        except OSError as error:
            reason = why_unwritable(error)
            raise Refusal(msg("Fernstern is open already. Use its window. {reason}", reason=reason)) from None
        finally:
            for file in (draft, letter):
                with suppress(OSError):
                    file.unlink()

    def _wait_until_taken(self, letter: Path) -> bool:
        until = time.monotonic() + PATIENCE
        while time.monotonic() < until:
            time.sleep(_PAUSE)
            try:
                # Each touch is a new knock, in case a virus scanner held the file at the last one.
                with suppress(PermissionError):
                    os.utime(letter)
            except FileNotFoundError:
                return True
            if self.claim():
                return False
        raise Refusal(msg("Fernstern is open already, but does not answer. End it, and start again."))

    def listen(self) -> None:
        if self._lock is not None:
            watcher = QFileSystemWatcher([str(self._folder)], self)
            watcher.directoryChanged.connect(self._take_wishes)
            self._take_wishes()

    def _take_wishes(self) -> None:
        for letter in sorted(self._folder.glob("*.wish")):
            try:
                content = letter.read_bytes()
                letter.unlink()
                fields = json.loads(content)
                # An old one was left by a start that was killed while it waited.
                if abs(time.time() - fields["sent"]) > PATIENCE:
                    continue
                wish = Wish(**fields["wish"])
            except (OSError, ValueError, TypeError, KeyError):
                continue
            self.wished.emit(wish)
