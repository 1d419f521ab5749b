"""Plays the beats of a fight one after another, while the GM goes on."""

from collections import deque
from collections.abc import Callable, Iterator
from typing import NamedTuple

from PySide6.QtCore import QObject, QTimer, Signal

from fernstern.campaign.parts.fight_record import FightRecord
from fernstern.campaign.players.beats import beats, goes_on, moments_between
from fernstern.campaign.players.cues import Cue
from fernstern.campaign.players.fight import setting_of, shown_state
from fernstern.campaign.state import Campaign
from fernstern.models.table.pace import Pace, milliseconds_of
from fernstern.rules.dice.questions import Waiting
from fernstern.rules.fights.board import Beat, Board
from fernstern.rules.fights.state import AnyFightState

_MOST_TO_REPEAT = 12


class _Seen(NamedTuple):
    """The fight as it was last sent. `state` is None while it is off the table."""

    record: FightRecord | None
    state: AnyFightState | None


class _Batch(NamedTuple):
    """The beats of one change of the campaign, from the board `before` it. It added `lines` to the log."""

    before: Board | None
    beats: Callable[[], Iterator[Beat]]
    lines: int


class Performance(QObject):
    """The beats are worked out as they come up, and so cost the GM's click nothing."""

    cued = Signal(object)
    """A `Cue`, or None once the table is to show the fight as it stands."""

    def __init__(self, pace: Callable[[], Pace], parent: QObject) -> None:
        super().__init__(parent)
        self._pace = pace
        self._seen = _Seen(None, None)
        self._run: deque[_Batch] = deque(maxlen=_MOST_TO_REPEAT)
        """The batches since the table was last at rest."""
        self._queue: deque[Iterator[Beat]] = deque()
        self._backlog = 0
        self._board: Board | None = None
        self._timer = QTimer(self, singleShot=True)
        self._timer.timeout.connect(self._play_next)

    @property
    def playing(self) -> bool:
        return self._timer.isActive()

    def follow(self, campaign: Campaign, waiting: Waiting | None, shown: Board | None) -> None:
        """Takes in a change of the campaign. Until now, the table's board has been `shown`."""
        record, state = campaign.fight, shown_state(campaign, waiting)
        seen, self._seen = self._seen, _Seen(record, state)
        if state is not None and state is seen.state:
            return
        if state is None or not _goes_on(seen, record, state):
            self.cut()
            return
        fresh = record.steps[len(seen.record.steps) :] if record and seen.record else ()
        if overridden := any(record.system.is_override(step.order) for step in fresh if record):
            # What is queued may show what the GM has just hidden.
            self.cut()
        start = seen.record.state if seen.record and (overridden or seen.state is None) else seen.state
        pending = () if waiting is None or overridden else waiting.moments
        lines = len(state.log) - (len(start.log) if start else 0)
        if start is not None and not lines and (state.round, state.decided) == (start.round, start.decided):
            return

        def make() -> Iterator[Beat]:
            moments = moments_between(campaign.rules, seen.record, record) if record else []
            yield from beats(start, [*moments, *pending], setting_of(campaign, state))

        if not self.playing and not self._mid_order(seen):
            self._run.clear()
        self._run.append(batch := _Batch(None if overridden else shown, make, lines))
        self._enqueue(batch)

    @staticmethod
    def _mid_order(seen: _Seen) -> bool:
        """A shot and the rolls that it asks for are repeated as one."""
        return seen.state is not None and (seen.record is None or seen.state is not seen.record.state)

    def cut(self) -> None:
        self._run.clear()
        self.skip()

    def skip(self) -> None:
        """Goes straight to the fight as it stands."""
        self._queue.clear()
        self._backlog = 0
        self._timer.stop()
        self.cued.emit(None)

    def again(self) -> bool:
        """Plays the last beats from their start. False if there are none."""
        self._queue.clear()
        self._backlog = 0
        self._timer.stop()
        for batch in self._run:
            self._enqueue(batch)
        return bool(self._run)

    def _enqueue(self, batch: _Batch) -> None:
        self._queue.append(batch.beats())
        self._backlog += batch.lines
        if not self.playing:
            self._board = batch.before
            self._timer.start(0)

    def _play_next(self) -> None:
        while self._queue and (beat := next(self._queue[0], None)) is None:
            self._queue.popleft()
        if not self._queue:
            self.skip()
            return
        assert beat is not None
        self._backlog = max(self._backlog - 1, 0)
        cue = Cue(self._board or beat.board, beat, milliseconds_of(beat.report, self._pace(), self._backlog))
        self._board = beat.board
        self._timer.start(cue.milliseconds)
        self.cued.emit(cue)


def _goes_on(seen: _Seen, record: FightRecord | None, state: AnyFightState) -> bool:
    """Not so after an undo or a cancelled roll."""
    if seen.record is None and record and record.steps:
        return False
    return goes_on(seen.record, record) and (seen.state is None or len(state.log) >= len(seen.state.log))
