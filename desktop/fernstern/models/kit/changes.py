"""How a model tells of a change, so that every model has taken it in before any view reads one.

    announce(self.changed)  # in place of self.changed.emit()

Models connect to each other's signals as usual. Views follow them with `views.kit.following`.
"""

import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from heapq import heappop, heappush
from itertools import count

from PySide6.QtCore import SignalInstance

_waiting: list[tuple[int, int, Callable[[], None]]] = []
_arrivals = count()
_open_changes = 0


def announce(*signals: SignalInstance) -> None:
    """Emits the signals as one change. The views have followed when the outermost call returns."""
    with one_change():
        for signal in signals:
            signal.emit()


def when_settled(rank: int, work: Callable[[], None]) -> None:
    """Does the work at the end of the change under way, lowest rank first, or at once if there is none."""
    with one_change():
        heappush(_waiting, (rank, next(_arrivals), work))


@contextmanager
def one_change() -> Iterator[None]:
    """Holds the views back until the block ends."""
    global _open_changes
    _open_changes += 1
    try:
        yield
    finally:
        try:
            # The change is still open here, so one that a view causes queues up behind it.
            while _open_changes == 1 and _waiting:
                _do(heappop(_waiting)[2])
        finally:
            _open_changes -= 1


def _do(work: Callable[[], None]) -> None:
    try:
        work()
    except Exception as error:
        # As with a slot: it is reported, and the other views still follow.
        sys.excepthook(type(error), error, error.__traceback__)
