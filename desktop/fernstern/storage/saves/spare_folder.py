"""A folder in the system's temporary one, for what Fernstern's home has no room for."""

import os
import sys
import tempfile
from pathlib import Path
from zlib import crc32


def spare_folder(home: Path, *, make: bool = False) -> Path:
    """Its name follows from `home`, so a start finds it without a note on that disk. Raises `OSError`."""
    folder = Path(tempfile.gettempdir()) / f"fernstern-{crc32(os.fsencode(os.path.realpath(home))):08x}"
    if make:
        folder.mkdir(mode=0o700, exist_ok=True)
    status = folder.lstat()
    # All users share the temporary folder, and a campaign holds secrets.
    if sys.platform != "win32" and status.st_uid != os.getuid():
        raise PermissionError(folder)
    return Path(os.path.realpath(folder))
