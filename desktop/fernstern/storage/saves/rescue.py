"""Copies of play that is not in its campaign's own file. Each names that file, so nothing else has to."""

from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from fernstern.storage.disk import write_atomically
from fernstern.storage.saves.campaign_file import free_path, real_path
from fernstern.storage.saves.format import SUFFIX
from fernstern.storage.saves.head import Head, head_of, read_head
from fernstern.storage.saves.reserve import Reserve
from fernstern.storage.saves.spare_folder import spare_folder


class RescueCopy(NamedTuple):
    path: Path
    head: Head
    temporary: bool = False
    """Whether it lies where the system may delete it."""

    @property
    def of(self) -> Path:
        return Path(self.head.of)

    def drop(self) -> None:
        with suppress(OSError):
            self.path.unlink()
            if self.temporary:
                self.path.parent.rmdir()


class RescueCopies:
    """They are in the folder of `campaigns`, or else in the spare folder."""

    def __init__(self, campaigns: Path) -> None:
        self._campaigns = real_path(campaigns)
        self._home = campaigns.parent
        self.reserve = Reserve(self._home)

    def _folders(self, *, make: bool = False) -> Iterator[Path]:
        yield self._campaigns
        with suppress(OSError):
            yield spare_folder(self._home, make=make)

    def find(self) -> list[RescueCopy]:
        """Newest first."""
        copies = []
        for folder in self._folders():
            with suppress(OSError):
                heads = ((path, read_head(path)) for path in folder.glob(f"*{SUFFIX}"))
                copies += [RescueCopy(*each, folder != self._campaigns) for each in heads if each[1].of]
        return sorted(copies, key=lambda copy: copy.head.saved, reverse=True)

    def write(self, content: bytes, name: str, earlier: RescueCopy | None = None) -> RescueCopy | None:
        """It takes the place of the `earlier` one. None if neither folder can be written."""
        for folder in self._folders(make=True):
            stays = earlier is not None and earlier.path.parent == folder
            path = earlier.path if earlier and stays else free_path(folder, name)
            try:
                self._write(path, content)
            except OSError:
                continue
            if earlier and not stays:
                earlier.drop()
            return RescueCopy(path, head_of(content), folder != self._campaigns)
        return None

    def _write(self, path: Path, content: bytes) -> None:
        path.parent.mkdir(parents=True, exist_ok=True)
        try:
            write_atomically(path, content, path.with_suffix(".draft"))
        except OSError:
            if path.parent != self._campaigns:
                raise
            self.reserve.write(path, content)
