"""Tells of a failure to start in a window, without Qt. The launcher runs this file by its path."""

import ctypes
import os
import shutil
import subprocess
import sys
from pathlib import Path

_TITLE = "Fernstern"
_ERROR_ICON_IN_FRONT = 0x10 | 0x10000


def nobody_reads_errors() -> bool:
    """Whether stderr goes nowhere or into the desktop's log, as after a start from an icon."""
    if sys.stderr is None or getattr(sys.stderr, "name", None) == os.devnull:
        return True
    try:
        errors = os.fstat(sys.stderr.fileno())
    except (OSError, ValueError):
        return False
    if os.environ.get("JOURNAL_STREAM") == f"{errors.st_dev}:{errors.st_ino}":
        return True
    sinks = () if sys.platform == "win32" else (Path(os.devnull), Path.home() / ".xsession-errors")
    return any(sink.exists() and os.path.samestat(errors, sink.stat()) for sink in sinks)


def alert(text: str) -> None:
    """Waits until the message is closed. On Linux, it takes whichever message program the desktop has."""
    if sys.platform == "win32":
        ctypes.windll.user32.MessageBoxW(None, text, _TITLE, _ERROR_ICON_IN_FRONT)
        return
    script = f'on run argv\ndisplay alert "{_TITLE}" message (item 1 of argv)\nend run'
    commands = (
        ["osascript", "-e", script, text],
        ["zenity", "--error", "--no-markup", "--title", _TITLE, "--text", text],
        ["kdialog", "--title", _TITLE, "--error", text],
        ["xmessage", "-center", "-title", _TITLE, text],
    )
    if command := next((each for each in commands if shutil.which(each[0])), None):
        subprocess.run(command, check=False)
