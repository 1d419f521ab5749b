"""An exception that nobody expected is written down and shown, and play goes on."""

import sys
import time
from contextlib import suppress
from types import TracebackType

from fernstern.models.notices import Notice, Notices
from fernstern.models.settings import home
from fernstern.rules.messages import msg

_LONGEST_LOG = 1_000_000


class Mishaps:
    def __init__(self, notices: Notices) -> None:
        self._notices, self._last = notices, ""

    def report(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        """Fits `sys.excepthook`, which Qt calls for an exception in a slot or an event handler."""
        import traceback

        text = "".join(traceback.format_exception(kind, error, trace))
        # A fault in painting comes again with every frame.
        if text == self._last and "mishap" in self._notices.posted:
            return
        self._last = text
        cause = f"{kind.__name__}: {error}"[:200].rstrip(".")
        details = [msg("The cause: {cause}.", cause=cause)]
        with suppress(OSError):
            details.append(msg("The details are in {file}.", file=_logged(text)))
        self._notices.post(
            "mishap", Notice(msg("Something went wrong, but you can play on."), tuple(details))
        )
        with suppress(OSError):
            print(text, file=sys.stderr)


def _logged(text: str) -> str:
    log = home() / "errors.log"
    log.parent.mkdir(parents=True, exist_ok=True)
    if log.exists() and log.stat().st_size > _LONGEST_LOG:
        log.replace(log.with_suffix(".old.log"))
    with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
        file.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')}\n{text}\n")
    return str(log)
