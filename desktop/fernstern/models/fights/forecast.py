"""Runs a forecast in the background, and collects its results as they come."""

from collections.abc import Generator
from contextlib import closing
from queue import SimpleQueue
from threading import Event, Thread

from PySide6.QtCore import QCoreApplication, QObject, QTimer, Signal

from fernstern.models.kit.changes import announce
from fernstern.rules.fights.forecast import Matchup, Tally, Trial, trial_seeds
from fernstern.rules.messages import Message, Problem
from fernstern.workers import play_trials, usual_workers

_REFRESH_MS = 120


class _Run(Thread):
    """Starts, hears and ends the workers, any of which may take a moment. It touches no Qt object."""

    def __init__(self, batches: Generator[list[Trial], None, None], stop: Event) -> None:
        super().__init__(daemon=True)
        self._batches, self.stop = batches, stop
        self.arrived: SimpleQueue[list[Trial]] = SimpleQueue()
        self.problem: Message | None = None

    def run(self) -> None:
        try:
            with closing(self._batches):
                for batch in self._batches:
                    self.arrived.put(batch)
        except Problem as problem:
            self.problem = problem.message


class Forecast(QObject):
    changed = Signal()

    def __init__(self, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.matchup: Matchup | None = None
        self.tally, self.wanted = Tally(()), 0
        self.problem: Message | None = None
        self._run: _Run | None = None
        self._timer = QTimer(self, interval=_REFRESH_MS)
        self._timer.timeout.connect(self._collect)
        alive = self._alive = list[_Run]()
        self.destroyed.connect(lambda: _end(alive))
        if application := QCoreApplication.instance():
            application.aboutToQuit.connect(self._quit)

    @property
    def running(self) -> bool:
        return self._run is not None

    def start(self, matchup: Matchup, runs: int, seed: int) -> None:
        if self._run is not None:
            self._run.stop.set()
        self.matchup, self.tally, self.wanted, self.problem = matchup, Tally(matchup.sides), runs, None
        stop, seeds = Event(), trial_seeds(seed, runs)
        self._run = _Run(
            play_trials(matchup.trial, seeds, usual_workers(), stop=stop, in_background=True), stop
        )
        self._alive[:] = [*filter(Thread.is_alive, self._alive), self._run]
        self._run.start()
        self._timer.start()
        announce(self.changed)

    def cancel(self) -> None:
        """Stops the run, and keeps what has been played so far."""
        if self._run is not None:
            self._run.stop.set()
            self._collect()

    def _quit(self) -> None:
        _end(self._alive)

    def _collect(self) -> None:
        run, before = self._run, self.tally.runs
        assert run is not None
        over = run.stop.is_set() or not run.is_alive()
        while not run.arrived.empty():
            self.tally.add(run.arrived.get())
        if over:
            self._run, self.problem = None, run.problem
            self._timer.stop()
        if over or self.tally.runs != before:
            announce(self.changed)


def _end(runs: list[_Run]) -> None:
    for run in runs:
        run.stop.set()
        run.join()
