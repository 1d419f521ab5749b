"""Plays the moments of a journey one after another, on one screen."""

from collections import deque
from collections.abc import Callable

from PySide6.QtWidgets import QWidget

from fernstern.campaign.players.cards import Happening, Milestone
from fernstern.campaign.players.scene import PlayerView
from fernstern.views.kit.animation import Progress

_MILLISECONDS = {Milestone.JUMP: 4200, Milestone.ENTRY: 3400}
_USUAL_MILLISECONDS = 2000
_MOST_WAITING = 4


class JourneyPlayer(Progress):
    """Its `share` is that of the first moment in the `queue`."""

    def __init__(self, screen: QWidget, on_step: Callable[[], object]) -> None:
        super().__init__(screen, _USUAL_MILLISECONDS, on_step)
        self.queue: deque[Happening] = deque()
        self._screen = screen
        self.finished.connect(self._go_on)

    def follow(self, before: PlayerView | None, view: PlayerView | None) -> None:
        """Only what is new plays. After an undo, a blackout or a fight, nothing does."""
        if before is None or view is None or view.board or view.clock < before.clock:
            self.skip()
            return
        old, new = before.happenings, view.happenings
        if old == new:
            return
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
