"""The campaigns that were open on this computer.

The first is the way to the latest play, so the list is apart from the settings, and outlasts a full disk.
"""

import json
from contextlib import suppress
from pathlib import Path

from fernstern.models.settings import Settings, home
from fernstern.storage.disk import write_atomically, write_in_place
from fernstern.storage.saves.spare_folder import spare_folder

_MOST = 10
_NAME = "recent.json"
_UNREADABLE = OSError, ValueError, TypeError, KeyError
_ROOM = 4096
"""The file is padded to this size, so that a longer list needs no more of the disk."""


def recent_campaigns(settings: Settings) -> list[Path]:
    """The latest first."""
    with suppress(*_UNREADABLE):
        return _read(spare_folder(home()))
    with suppress(*_UNREADABLE):
        return _read(home())
    # Where earlier releases kept it.
    return [Path(line) for line in settings.get("campaign/recent", "").split("\n") if line]


def remember(settings: Settings, path: Path, place: int = 0) -> bool:
    """Whether the list could be written anywhere."""
    paths = [other for other in recent_campaigns(settings) if other != path]
    paths.insert(place, path)
    content = json.dumps({"campaigns": [str(each) for each in paths[:_MOST]]}, indent=1).encode().ljust(_ROOM)
    try:
        _write(home(), content)
    except OSError:
        try:
            _write(spare_folder(home(), make=True), content)
        except OSError:
            return False
    else:
        with suppress(OSError):
            (spare_folder(home()) / _NAME).unlink()
    return True


def _read(folder: Path) -> list[Path]:
    return [Path(name) for name in json.loads((folder / _NAME).read_bytes())["campaigns"]]


def _write(folder: Path, content: bytes) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    try:
        write_atomically(folder / _NAME, content, folder / "recent.draft")
    except OSError:
        write_in_place(folder / _NAME, content)
