"""Plays the moments of a journey one after another, on one screen."""

from collections import deque
from collections.abc import Callable

from attrs import evolve
from PySide6.QtWidgets import QWidget

from fernstern.campaign.players.cards import Countdown, Happening, Milestone
from fernstern.campaign.players.scene import PlayerView
from fernstern.views.kit.animation import Progress
from fernstern.views.table.journey.moments import tunnel_clock

_MILLISECONDS = {Milestone.JUMP: 4200, Milestone.ENTRY: 3400}
_USUAL_MILLISECONDS = 2000
_MOST_WAITING = 4


def _run_down(countdown: Countdown, seconds: int) -> Countdown:
    if countdown.left is None:
        return countdown
    return evolve(countdown, left=countdown.left - seconds if seconds <= countdown.left else None)


class JourneyPlayer(Progress):
    """Plays the moments in its `queue`. `share` says how far the first has got."""

    def __init__(self, screen: QWidget, on_step: Callable[[], object]) -> None:
        super().__init__(screen, _USUAL_MILLISECONDS, on_step)
        self.queue: deque[Happening] = deque()
        self._screen = screen
        self._departure: PlayerView | None = None
        self.finished.connect(self._go_on)

    @property
    def next_jump(self) -> Happening | None:
        return next((each for each in self.queue if each.milestone is Milestone.JUMP), None)

    def as_of_now(self, view: PlayerView) -> PlayerView:
        """Until a jump has played, the date and the countdowns are those of the tunnel's clock."""
        if (jump := self.next_jump) is None or (start := self._departure) is None:
            return view
        now = tunnel_clock(jump, self.share if jump is self.queue[0] else 0)
        countdowns = tuple(_run_down(each, now - start.clock) for each in start.countdowns)
        return evolve(view, clock=now, countdowns=countdowns)

    def follow(self, before: PlayerView | None, view: PlayerView | None) -> None:
        """Only what is new plays. After an undo, a blackout or a fight, nothing does."""
        if before is None or view is None or view.board or view.clock < before.clock:
            self.skip()
            return
        old, new = before.happenings, view.happenings
        if old == new:
            if before.clock == view.clock and before.countdowns != view.countdowns:
                # The GM may have hidden one, which the tunnel must not go on showing.
                self._departure = None
            return
        if self.next_jump is None:
            self._departure = before
        kept = next((n for n in range(min(len(old), len(new)), 0, -1) if old[-n:] == new[:n]), 0)
        if old and not kept:
            self.skip()
            return
        self.queue.extend(each for each in new[kept:] if each.clock >= before.clock)
        if len(self.queue) > _MOST_WAITING:
            self.stop()
            self.queue = deque(list(self.queue)[-_MOST_WAITING:])
        if not self.running:
            self._play()

    def skip(self) -> None:
        # Each change of a fight comes by here, and must not put a frame before the GM's window.
        if self.queue:
            self.queue.clear()
            self.stop()
            self._screen.update()

    def _go_on(self) -> None:
        self.queue.popleft()
        self._play()

    def _play(self) -> None:
        if self.queue:
            self.setDuration(_MILLISECONDS.get(self.queue[0].milestone, _USUAL_MILLISECONDS))
            self.restart()
        self._screen.update()
