"""Keeps the displays on. Players may look at the table for an hour while nobody touches a key."""

from threading import Event, Thread

from PySide6.QtCore import QObject, Signal


class Awake(QObject):
    refused = Signal()
    """The desktop offers no way to do it."""

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._released: Event | None = None

    def keep(self, wanted: bool) -> None:
        if wanted and self._released is None:
            self._released = Event()
            # The desktop may take seconds to answer.
            Thread(target=self._hold, args=(self._released,), name="awake", daemon=True).start()
        elif not wanted and self._released is not None:
            self._released.set()
            self._released = None

    def _hold(self, released: Event) -> None:
        from wakepy import keep

        with keep.presenting(on_fail="pass") as mode:
            if not (mode.active or released.is_set()):
                self.refused.emit()
            released.wait()
