"""Long work done in slices between events, so that the window never freezes and needs no threads."""

from collections.abc import Iterator
from time import perf_counter

from PySide6.QtCore import QObject, QTimer

_SLICE_SECONDS = 0.005


class Background(QObject):
    """Runs jobs in slices.

    A job is a generator that yields wherever it can pause. The newest job runs first.
    """

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._jobs: dict[str, Iterator[None]] = {}
        self._spent: list[object] = []
        self._timer = QTimer(self, interval=0)
        self._timer.timeout.connect(self._work)

    @property
    def idle(self) -> bool:
        return not self._jobs

    def start(self, name: str, job: Iterator[None], *, at_once: bool = True) -> None:
        """Replaces the job of that name. A short one that begins `at_once` is finished on return."""
        self.cancel(name)
        self._jobs[name] = job
        if at_once:
            self._run(name)
        if self._jobs:
            self._timer.start()

    def cancel(self, name: str) -> None:
        if name in self._jobs:
            self.discard(self._jobs.pop(name))

    def discard(self, large: object) -> None:
        """Freeing a search of a large map takes half a frame, so that too is done between events."""
        self._spent.append(large)
        self._timer.start()

    def _work(self) -> None:
        self._spent.clear()
        if self._jobs:
            self._run(next(reversed(self._jobs)))
        else:
            self._timer.stop()

    def _run(self, name: str) -> None:
        job, until = self._jobs[name], perf_counter() + _SLICE_SECONDS
        for _ in job:
            if perf_counter() > until:
                return
        if self._jobs.get(name) is job:
            del self._jobs[name]
