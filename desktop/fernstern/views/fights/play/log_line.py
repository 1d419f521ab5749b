"""Measures and paints a line of the fight's log. What does not fit goes below, so nothing is cut."""

from typing import NamedTuple

from PySide6.QtCore import QRect, Qt
from PySide6.QtGui import QColor, QFont, QFontMetrics, QPainter
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from fernstern.language import render, tr
from fernstern.models.fights.log import FightLogModel, result_text, sum_text
from fernstern.models.kit.rows import Index
from fernstern.rules.fights.board import Tone
from fernstern.rules.fights.events import Event
from fernstern.rules.fights.system import AnySystem
from fernstern.views.kit import theme
from fernstern.views.kit.painting import CENTRE, LEFT, RIGHT, draw_plate, draw_text

LINE = 23
_GUTTER, _DIE, _MOST_DICE, _GAP, _SECRET = 84, 24, 8, 10, 20
_SINGLE_DICE = 3
_COLOURS = {Tone.GOOD: theme.GREEN, Tone.BAD: theme.RED, Tone.QUIET: theme.QUIET}
_WRAPPED, _ONE_LINE = int(Qt.TextFlag.TextWordWrap), int(Qt.TextFlag.TextSingleLine)
_UNCLIPPED = int(Qt.TextFlag.TextDontClip)


class Places(NamedTuple):
    """Where the parts of a line go, from the corner of its row."""

    words: QRect
    sum: QRect
    dice: QRect
    result: QRect

    @property
    def height(self) -> int:
        return max(box.y() + box.height() for box in self)


def _box(text: str, font: QFont, room: int) -> QRect:
    """As large as the text is when it is wrapped to the room."""
    metrics = QFontMetrics(font)
    if (width := metrics.horizontalAdvance(text)) <= room:
        return QRect(0, 0, width, LINE)
    height = metrics.boundingRect(0, 0, room, 0, _WRAPPED, text).height()
    return QRect(0, 0, room, height + LINE - metrics.height())


def _right_of(box: QRect) -> int:
    return box.x() + box.width()


class LinePainter(QStyledItemDelegate):
    """`split` says where the dice end if there is room, in per cent."""

    def __init__(self, lines: FightLogModel, system: AnySystem, split: int) -> None:
        super().__init__(lines)
        self._system, self._split = system, split
        self._lines, self._secret = lines, theme.icon("secrets").pixmap(28, 28)
        self._plain, self._small, self._bold = theme.font(13), theme.font(12), theme.font(12, bold=True)
        self._aside = theme.font(13)
        self._aside.setItalic(True)

    def places(self, event: Event, width: int) -> Places:
        """The sentence and its sum run from the left. The dice and the result keep to the right."""
        right, left = width - _GAP, _GUTTER + _SECRET * event.secret
        words = _box(render(event.text), self._font_of(event), right - left).translated(left, 0)
        total = _box(sum_text(event), self._small, right - left).translated(_right_of(words) + _GAP, 0)
        if total.width() and _right_of(total) > right:
            total.moveTo(left, words.height())
        last = total if total.width() else words

        plates, plate = self._plates(event.faces)
        dice = QRect(0, 0, len(plates) * (plate + 3), LINE)
        result = _box(result_text(event), self._plain, right - _GUTTER - dice.width() - _GAP)
        result.moveLeft(right - result.width())
        latest = result.x() - _GAP - dice.width()
        earliest, top = _right_of(last) + _GAP, last.y()
        if (plates or result.width()) and earliest > latest:
            earliest, top = _GUTTER, last.y() + last.height()
        usual = _GUTTER + (right - _GUTTER) * self._split // 100 - dice.width()
        dice.moveTo(min(max(usual, earliest), latest), top)
        return Places(words, total, dice, result.translated(0, top))

    def _font_of(self, event: Event) -> QFont:
        return self._aside if event.secret else self._plain

    def _plates(self, faces: tuple[int, ...]) -> tuple[list[str], int]:
        """The texts on the dice's plates, and the width of each. A pool shares one plate."""
        shown = [str(face) for face in faces[:_MOST_DICE]] + ["…"] * (len(faces) > _MOST_DICE)
        if len(faces) <= _SINGLE_DICE:
            return shown, _DIE
        pool = "  ".join(shown)
        return [pool], QFontMetrics(self._bold).horizontalAdvance(pool) + 12

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        place, events = index.row(), self._lines.rows
        event, fresh = events[place], place >= self._lines.fresh
        width, height = option.rect.width(), option.rect.height()
        painter.save()
        painter.translate(option.rect.topLeft())
        if fresh:
            painter.fillRect(0, 0, width, height, QColor(theme.CARD))
            painter.fillRect(0, 0, 3, height, QColor(theme.PSI))
        if event.round and (place == 0 or events[place - 1].round != event.round):
            painter.fillRect(0, 0, width, 1, theme.faded(theme.QUIET, 0.45))
            title = tr("Round {round}", round=event.round)
            draw_text(painter, QRect(12, 0, width, LINE), title, theme.PSI, self._bold)
        if event.secret:
            painter.drawPixmap(QRect(_GUTTER, 5, 14, 14), self._secret)
        self._paint_parts(painter, self.places(event, width), event, fresh)
        painter.restore()

    def _paint_parts(self, painter: QPainter, places: Places, event: Event, fresh: bool) -> None:
        tone = self._system.tone(event)
        of_words = theme.TEXT if fresh or not event.secret else theme.QUIET
        of_result = _COLOURS[tone] if tone else theme.AMBER if event.damage else theme.TEXT
        for box, text, colour, font, align in (
            (places.words, render(event.text), of_words, self._font_of(event), LEFT),
            (places.sum, sum_text(event), theme.QUIET, self._small, LEFT),
            (places.result, result_text(event), of_result, self._plain, RIGHT),
        ):
            painter.setFont(font)
            painter.setPen(QColor(colour))
            painter.drawText(
                box, int(align) | _UNCLIPPED | (_WRAPPED if box.height() > LINE else _ONE_LINE), text
            )
        plates, width = self._plates(event.faces)
        for number, faces in enumerate(plates):
            die = QRect(places.dice.x() + number * (width + 3), places.dice.y() + 3, width, LINE - 5)
            draw_plate(painter, die, theme.SPACE, theme.LINES, 4)
            draw_text(painter, die, faces, theme.TEXT, self._bold, CENTRE)
