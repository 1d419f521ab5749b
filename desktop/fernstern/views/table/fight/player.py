"""Keeps the time of the fight on one screen, and asks for its frames."""

from time import monotonic

from PySide6.QtCore import QObject, QSizeF, Qt, QTimer
from PySide6.QtGui import QPainter, QRegion
from PySide6.QtWidgets import QWidget

from fernstern.campaign.players.cues import Cue, Motion
from fernstern.rules.fights.board import Board
from fernstern.views.drawing.art.cache import studio
from fernstern.views.table.fight.picture import FightPicture, Moment, Rooms

STILL = 0.66
"""The time of a beat at which its still picture is taken."""
_BLEND, _FADE = 0.4, 0.7
_FRAME_MS, _SMALL_FRAME_MS, _AMBIENT_MS = 16, 66, 42


class FightPlayer(QObject):
    """A `small` screen, such as the GM's preview, gets fewer frames, and none at rest."""

    def __init__(self, screen: QWidget, *, small: bool) -> None:
        super().__init__(screen)
        self.picture, self.motion = FightPicture(), Motion.FULL
        self.cue: Cue | None = None
        self._screen, self._small = screen, small
        self._rest: Board | None = None
        self._from: Board | None = None
        self._held = False
        self._began = self._born = monotonic()
        self._sky_came: float | None = None
        self._timer = QTimer(self, singleShot=True, timerType=Qt.TimerType.PreciseTimer)
        self._timer.timeout.connect(self.ask_for_a_frame)
        self._moving = QRegion()
        """The part of the screen that the next frame changes, unless all of it is stale."""
        self._stale, self._rolling = True, False
        studio().finished.connect(self._repaint)

    def show(self, board: Board | None, *, held: bool) -> None:
        """The board at rest. It is `held` back while beats lead up to it."""
        shown, self._rest = self._shown(), board
        if board is None:
            self.cue = self._from = None
        elif self.cue is None:
            self._from, self._began = shown, monotonic()
        self._held = held
        self._repaint()

    def play(self, cue: Cue | None) -> None:
        if cue is None and self.cue is None and not self._held:
            return
        # After a cut, not even a fading trace of the old board is left.
        finished = self.cue is None or monotonic() - self._began > 0.9 * self.cue.milliseconds / 1000
        self._from = self._shown() if finished else None
        self.cue, self._held, self._began = cue, False, monotonic()
        self._repaint()

    def _shown(self) -> Board | None:
        return self.cue.beat.board if self.cue else self._from if self._held else self._rest

    def _repaint(self) -> None:
        """On the next turn of the event loop, so that the GM's window is painted first."""
        self._stale = True
        self._timer.start(0)

    def ask_for_a_frame(self) -> None:
        self._screen.update(QRegion(self._screen.rect()) if self._stale else self._moving)
        self._stale = False

    def moment(self, now: float) -> Moment | None:
        if self._rest is None:
            return None
        clock = now - self._born if self.motion is Motion.FULL and not self._small else 0
        calm, still = self.motion is not Motion.FULL, self.motion is Motion.OFF
        if cue := self.cue:
            time = STILL if still else min((now - self._began) * 1000 / cue.milliseconds, 1)
            return Moment(cue.before, cue.beat.board, cue.beat.report, time, clock, calm)
        time, before = min((now - self._began) / _BLEND, 1), self._from
        # A piece that has left without a beat was hidden, and must not be seen to linger.
        if before and not {piece.id for piece in before.pieces} <= {piece.id for piece in self._rest.pieces}:
            return Moment(self._rest, self._rest, None, 1, clock, calm)
        if self._held:
            return Moment(before, before, None, 1, clock, calm) if before else None
        if still or time >= 1 or before is None:
            return Moment(self._rest, self._rest, None, 1, clock, calm)
        return Moment(before, self._rest, None, time, clock, calm)

    def paint(self, painter: QPainter, size: QSizeF) -> bool:
        """False if there is nothing to show yet."""
        now = monotonic()
        if (moment := self.moment(now)) is None:
            return False
        veiled = 1 if self._sky_came is None else max(1 - (now - self._sky_came) / _FADE, 0)
        veiled *= self.motion is not Motion.OFF and not self._small
        self.picture.paint(painter, size, moment._replace(veiled=veiled))
        rooms, rolling = Rooms.of(size), moment.dice_are_rolling
        self._moving = QRegion()
        for room in (rooms.stage, rooms.dice) if rolling else (rooms.stage,):
            self._moving += painter.transform().mapRect(room).toAlignedRect()
        # Once the dice lie, the caption tells the result.
        self._stale |= self._rolling and not rolling
        self._rolling = rolling
        self._sky_came = (self._sky_came or now) if self.picture.has_sky else None
        if self._stale:
            self._timer.start(0)
        elif self.motion is not Motion.OFF and (moment.time < 1 or (veiled and self.picture.has_sky)):
            self._next_frame(now, _SMALL_FRAME_MS if self._small else _FRAME_MS)
        elif moment.clock:
            self._next_frame(now, _AMBIENT_MS)
        return True

    def _next_frame(self, began: float, interval: int) -> None:
        """A slow frame is followed by a pause, in which the GM's clicks get their turn."""
        spent = (monotonic() - began) * 1000
        self._timer.start(round(max(interval - spent, spent / 3, 1)))
