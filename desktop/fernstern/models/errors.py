"""An exception that nobody expected is written down and shown, and play goes on."""

import sys
import time
from contextlib import suppress
from types import TracebackType

from PySide6.QtCore import QObject, Qt, Signal

from fernstern.models.notices import Notice, Notices
from fernstern.models.settings import home
from fernstern.rules.messages import msg

_LONGEST_LOG = 1_000_000


class ErrorReporter(QObject):
    _happened = Signal()

    def __init__(self, notices: Notices) -> None:
        super().__init__(notices)
        self._notices, self._told = notices, set[str]()
        self._waiting: Notice | None = None
        # Queued, as a banner must not be built in the middle of a painting or a layout.
        self._happened.connect(self._post, Qt.ConnectionType.QueuedConnection)

    def report(self, kind: type[BaseException], error: BaseException, trace: TracebackType | None) -> None:
        """Fits `sys.excepthook`, which Qt calls for an exception in a slot or an event handler."""
        import traceback

        text = "".join(traceback.format_exception(kind, error, trace))
        if self._waiting is None and "mishap" not in self._notices.posted:
            self._told.clear()
        # A fault in painting comes again with every frame.
        if text in self._told:
            return
        self._told.add(text)
        cause = f"{kind.__name__}: {error}"[:200].rstrip(".")
        details = [msg("The cause: {cause}.", cause=cause)]
        with suppress(OSError):
            details.append(msg("The details are in {file}.", file=_logged(text)))
        self._waiting = Notice(msg("Something went wrong, but you can play on."), tuple(details))
        self._happened.emit()
        with suppress(OSError):
            print(text, file=sys.stderr)

    def _post(self) -> None:
        notice, self._waiting = self._waiting, None
        if notice is not None:
            self._notices.post("mishap", notice)


def _logged(text: str) -> str:
    log = home() / "errors.log"
    log.parent.mkdir(parents=True, exist_ok=True)
    if log.exists() and log.stat().st_size > _LONGEST_LOG:
        log.replace(log.with_suffix(".old.log"))
    with log.open("a", encoding="utf-8", errors="backslashreplace") as file:
        file.write(f"{time.strftime('%Y-%m-%d %H:%M:%S')}\n{text}\n")
    return str(log)
