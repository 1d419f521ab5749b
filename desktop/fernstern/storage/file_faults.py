"""Why a file cannot be written, and which names no system refuses."""

import errno
import sys
from pathlib import Path

from fernstern.rules.messages import Message, msg

READ_ONLY = msg("The file or its folder is read-only.")
HELD = msg("Another program has the file open. Close it there.")
_CAUSES = {
    errno.ENOSPC: msg("The disk is full."),
    errno.EACCES: READ_ONLY,
    errno.EPERM: READ_ONLY,
    errno.EROFS: READ_ONLY,
    errno.ENOENT: msg("Its folder is missing."),
}
_SHARING_VIOLATION = 32


def is_held(error: OSError) -> bool:
    """Whether Windows refused because another program has the file open."""
    if sys.platform == "win32" and isinstance(error, PermissionError) and error.filename:
        # Opening and replacing only say "access denied". Renaming a file to its own name tells why.
        path = Path(error.filename2 or error.filename)
        try:
            path.rename(path)
        except OSError as refusal:
            return refusal.winerror == _SHARING_VIOLATION
    return False


def why_unwritable(error: OSError) -> Message:
    other = msg("It cannot be written ({cause}).", cause=error.strerror or str(error))
    return HELD if is_held(error) else _CAUSES.get(error.errno or 0, other)


def usable_name(name: str) -> str:
    """The name as every system takes it: “aux.toml” becomes “aux_.toml”."""
    from pathvalidate import sanitize_filename

    return sanitize_filename(name, replacement_text=" ")


def name_fault(path: Path) -> Message | None:
    """Windows takes “con” for a device and “a:b” for a hidden part of “a”, and reports neither as such."""
    if sys.platform == "win32" and (usable := usable_name(path.name)) != path.name:
        return msg("Windows does not allow this name for a file. “{usable}” would do.", usable=usable)
    return None
