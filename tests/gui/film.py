"""Films the table frame by frame, so that a slow machine makes the same film as a fast one."""

from PIL import Image
from PySide6.QtCore import QAbstractAnimation, QSize

from fernstern.models.table.pace import Pace, milliseconds_of
from fernstern.views.kit.animation import Progress
from fernstern.views.table.fight.picture import FightPicture, Moment
from fernstern.views.table.screen import TableScreen
from tests.gui.strips import rendered

SIZE, FRAME_MS = QSize(960, 540), 66
_DISSOLVE, _HURRY = 4, 1.4


def _picture(image):
    return Image.frombytes("RGB", image.size().toTuple(), bytes(image.constBits()), "raw", "BGRX")


class Film:
    """No events may be processed while it runs, or the real clock would move its screen too."""

    def __init__(self):
        self.frames, self._cut = [], False
        self._screen, self._fight = TableScreen(), FightPicture()
        self._screen.resize(SIZE)

    def journey(self, view, rest_ms, *, tunnel=True):
        """All that the table plays on getting this view, and then the view at rest."""
        self._screen.show_view(view)
        self._screen.show_part(None)
        self._screen.grab_with_art()
        if not tunnel:
            self._screen.journey.setCurrentTime(self._screen.journey.duration())
        while moving := self._moving():
            self._add(self._screen.grab_with_art())
            for each in moving:
                each.setCurrentTime(each.currentTime() + round(FRAME_MS * _HURRY))
        self._add(self._screen.grab_with_art(), rest_ms // FRAME_MS)

    def _moving(self):
        running = QAbstractAnimation.State.Running
        return [each for each in self._screen.findChildren(Progress) if each.state() == running]

    def fight(self, before, beats):
        self._cut = True
        for beat in beats:
            count = milliseconds_of(beat.report, Pace.NORMAL) // FRAME_MS
            for number in range(1, count + 1):
                clock = len(self.frames) * FRAME_MS / 1000
                moment = Moment(before, beat.board, beat.report, number / count, clock)
                self._add(rendered(moment, SIZE, self._fight))
            before = beat.board

    def _add(self, image, times=1):
        if self._cut:
            self._dissolve_to(_picture(image))
        self.frames += [_picture(image)] * times

    def _dissolve_to(self, picture):
        last, self._cut = self.frames[-1], False
        self.frames += [Image.blend(last, picture, step / _DISSOLVE) for step in range(1, _DISSOLVE)]

    def save(self, path):
        """As a WebP that ends where it begins."""
        self._dissolve_to(self.frames[0])
        first, *rest = self.frames
        # Without key frames, the encoder would leave traces of one scene in the next.
        first.save(path, save_all=True, append_images=rest, duration=FRAME_MS, quality=76, kmin=12, kmax=20)
