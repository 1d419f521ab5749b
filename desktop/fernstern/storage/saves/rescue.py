"""A copy in another place, for as long as a campaign's own file cannot be written."""

import tempfile
from contextlib import suppress
from pathlib import Path

from fernstern.storage.disk import write_atomically
from fernstern.storage.saves.campaign_file import free_path


def rescue(content: bytes, name: str, folder: Path, earlier: Path | None) -> Path | None:
    """Tries the earlier copy, the folder, and the system's temporary folder. Returns where it went."""
    if earlier and _written(earlier, content):
        return earlier
    if _written(path := free_path(folder, name), content):
        return path
    with suppress(OSError):
        temporary = Path(tempfile.mkdtemp(prefix="fernstern-"))
        if _written(path := free_path(temporary, name), content):
            return path
        temporary.rmdir()
    return None


def _written(path: Path, content: bytes) -> bool:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        write_atomically(path, content, path.with_suffix(".draft"))
    except OSError:
        return False
    return True
