"""Room that is set aside in good times, so that a full disk still takes a rescue copy."""

import errno
import shutil
from contextlib import suppress
from pathlib import Path

from fernstern.storage.disk import write_in_place
from fernstern.storage.saves.campaign_file import free_path

SIZE = 2**20


class Reserve:
    """Two blank files. A copy is written into one, and hands back the room of the copy before it."""

    def __init__(self, home: Path) -> None:
        self._home = home
        self._blanks = home / "reserve-1", home / "reserve-2"

    def lay_in(self) -> None:
        """It never takes the last of a disk."""
        with suppress(OSError):
            for blank in self._blanks:
                is_whole = blank.exists() and blank.stat().st_size >= SIZE
                if not is_whole and shutil.disk_usage(self._home).free > 4 * SIZE:
                    blank.write_bytes(b" " * SIZE)

    def write(self, path: Path, content: bytes) -> None:
        """Whenever the process goes, the old copy or the new lies whole in that folder. Raises `OSError`."""
        blank = next((each for each in self._blanks if each.exists()), None)
        if blank is None or len(content) > SIZE:
            raise OSError(errno.ENOSPC, "The reserve is too small")
        write_in_place(blank, content.ljust(SIZE))
        if path.exists():
            new = blank.rename(free_path(path.parent, path.stem))
            path.rename(blank)
            new.rename(path)
        else:
            blank.rename(path)
