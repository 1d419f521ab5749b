"""Writing that a crash cannot tear."""

import os
import sys
import time
from contextlib import suppress
from pathlib import Path

_PAUSES = (0.01, 0.02, 0.05, 0.1, 0.2) if sys.platform == "win32" else ()


def _replace(draft: Path, path: Path) -> None:
    """Windows refuses while a virus scanner or a sync client has a fresh file open, which is brief."""
    for pause in _PAUSES:
        with suppress(PermissionError):
            draft.replace(path)
            return
        time.sleep(pause)
    draft.replace(path)


def _flush_to_disk(descriptor: int) -> None:
    if sys.platform == "darwin":
        import fcntl

        # There, fsync stops at the drive's cache, which may reorder writes. Network drives have only fsync.
        with suppress(OSError):
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)
            return
    os.fsync(descriptor)


def write_atomically(path: Path, content: bytes, draft: Path) -> None:
    """Whenever the process or the power goes, `path` holds either its old content or the new."""
    try:
        with draft.open("wb") as file:
            with suppress(OSError):
                draft.chmod(path.stat().st_mode)
            file.write(content)
            file.flush()
            _flush_to_disk(file.fileno())
        _replace(draft, path)
    except OSError:
        with suppress(OSError):
            draft.unlink()
        raise
    # This makes the renaming itself last. Windows has no such call.
    with suppress(OSError):
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            _flush_to_disk(folder)
        finally:
            os.close(folder)


def write_in_place(path: Path, content: bytes) -> None:
    """Over a file that is there. Most full disks still allow that, but a power cut can tear it."""
    with path.open("r+b") as file:
        file.write(content)
        file.truncate()
        file.flush()
        _flush_to_disk(file.fileno())
