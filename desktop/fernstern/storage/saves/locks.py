"""A lock that a crash cannot leave behind."""

from contextlib import suppress
from pathlib import Path

from filelock import BaseFileLock, FileLock, Timeout


def take_lock(path: Path) -> BaseFileLock | None:
    """None if it is taken. The system frees it when its process dies, which it would not for a soft lock."""
    path.touch()
    lock = FileLock(path, blocking=False, fallback_to_soft=False)
    # Some network drives have no locks, and saving must still work there.
    with suppress(OSError, NotImplementedError):
        try:
            lock.acquire()
        except Timeout:
            return None
    return lock
