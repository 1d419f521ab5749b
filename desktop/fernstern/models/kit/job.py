"""Long work on immutable values, in a thread, with progress and a way to cancel."""

from collections.abc import Callable
from threading import Thread

from PySide6.QtCore import QObject, QTimer, Signal

from fernstern.rules.common.progress import Cancelled, Report
from fernstern.rules.messages import Problem

_LOOK_EVERY_MS = 15


class _Run:
    """One run's state. The thread touches nothing but this, so the job and its window can go at any time."""

    def __init__(self, work: Callable[[Report], object]) -> None:
        self.share, self.cancelled = 0.0, False
        self.result: object = None
        self.error: BaseException | None = None
        self.thread = Thread(target=self._run, args=(work,), daemon=True)

    def _run(self, work: Callable[[Report], object]) -> None:
        try:
            self.result = work(self._report)
        except Exception as error:
            self.error = error

    def _report(self, share: float) -> None:
        self.share = share
        if self.cancelled:
            raise Cancelled


class Job(QObject):
    """Runs one piece of work at a time.

    Starting again cancels what is running. A cancelled run signals nothing but `running_changed`.
    """

    progressed = Signal(float)
    done = Signal(object)
    failed = Signal(object)
    """A `Message` that says why."""
    running_changed = Signal(bool)

    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._run: _Run | None = None
        self._timer = QTimer(self, interval=_LOOK_EVERY_MS)
        self._timer.timeout.connect(self._look)

    @property
    def running(self) -> bool:
        return self._run is not None

    def start(self, work: Callable[[Report], object]) -> None:
        if self._run is not None:
            self._run.cancelled = True
        self._run = _Run(work)
        self._run.thread.start()
        self._timer.start()
        self.running_changed.emit(True)

    def cancel(self) -> None:
        if self._run is not None:
            self._run.cancelled, self._run = True, None
            self._timer.stop()
            self.running_changed.emit(False)

    def _look(self) -> None:
        run = self._run
        if run is None:
            return
        if run.thread.is_alive():
            self.progressed.emit(run.share)
            return
        self.cancel()
        if isinstance(run.error, Problem):
            self.failed.emit(run.error.message)
        elif run.error is not None:
            raise run.error
        else:
            self.done.emit(run.result)
