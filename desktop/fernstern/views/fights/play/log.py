"""The fight's log. The lines of the last order stand out."""

from PySide6.QtCore import QRect
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem, QWidget

from fernstern.language import render, tr
from fernstern.models.fights.fight import FightModel
from fernstern.models.fights.log import FightLogModel, result_text, sum_text
from fernstern.models.kit.rows import Index
from fernstern.rules.fights.board import Tone
from fernstern.rules.fights.events import Event
from fernstern.rules.fights.state import AnyFightState
from fernstern.rules.fights.system import AnySystem
from fernstern.views.kit import theme
from fernstern.views.kit.following import follow_value
from fernstern.views.kit.painting import CENTRE, RIGHT, draw_plate, draw_text
from fernstern.views.kit.widgets.layouts import column
from fernstern.views.kit.widgets.row_view import RowView

LINE = 23
_GUTTER, _DIE, _MOST_DICE, _GAP = 84, 24, 8, 10
_SINGLE_DICE = 3
_COLOURS = {Tone.GOOD: theme.GREEN, Tone.BAD: theme.RED, Tone.QUIET: theme.QUIET}


def _colour(event: Event, tone: Tone | None) -> str:
    return _COLOURS[tone] if tone else theme.AMBER if event.damage else theme.TEXT


class _LinePainter(QStyledItemDelegate):
    def __init__(self, lines: FightLogModel, system: AnySystem, split: int) -> None:
        super().__init__(lines)
        self._system, self._split = system, split
        self._lines, self._secret = lines, theme.icon("secrets").pixmap(28, 28)
        self._plain, self._small, self._bold = theme.font(13), theme.font(12), theme.font(12, bold=True)
        self._aside = theme.font(13)
        self._aside.setItalic(True)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        box, place, events = option.rect, index.row(), self._lines.rows
        event, fresh = events[place], place >= self._lines.fresh
        painter.save()
        if fresh:
            painter.fillRect(box, QColor(theme.CARD))
            painter.fillRect(box.x(), box.y(), 3, box.height(), QColor(theme.PSI))
        if event.round and (place == 0 or events[place - 1].round != event.round):
            painter.fillRect(box.x(), box.y(), box.width(), 1, theme.faded(theme.QUIET, 0.45))
            title = tr("Round {round}", round=event.round)
            draw_text(painter, box.adjusted(12, 0, 0, 0), title, theme.PSI, self._bold)
        room = box.adjusted(_GUTTER, 0, -_GAP, 0)
        dice_at = room.x() + room.width() * self._split // 100
        words = QRect(room.x(), room.y(), dice_at - room.x() - _GAP, room.height())
        words.setRight(self._paint_dice(painter, box, dice_at, event.faces) - _GAP)
        if not (event.faces or event.outcome or event.figures):
            words.setRight(room.right())
        self._paint_words(painter, words, event, fresh)
        room.setLeft(dice_at + _GAP)
        draw_text(
            painter, room, result_text(event), _colour(event, self._system.tone(event)), self._plain, RIGHT
        )
        painter.restore()

    def _paint_words(self, painter: QPainter, room: QRect, event: Event, fresh: bool) -> None:
        if event.secret:
            painter.drawPixmap(QRect(room.x(), room.center().y() - 6, 14, 14), self._secret)
            room = room.adjusted(20, 0, 0, 0)
        colour = theme.TEXT if fresh or not event.secret else theme.QUIET
        used = draw_text(
            painter, room, render(event.text), colour, self._aside if event.secret else self._plain
        )
        draw_text(painter, room.adjusted(used + 2 * _GAP, 0, 0, 0), sum_text(event), theme.QUIET, self._small)

    def _paint_dice(self, painter: QPainter, box: QRect, right: int, faces: tuple[int, ...]) -> int:
        """Paints the faces up to `right`, and returns their left edge."""
        shown = [str(face) for face in faces[:_MOST_DICE]] + ["…"] * (len(faces) > _MOST_DICE)
        width = _DIE
        if len(faces) > _SINGLE_DICE:
            # A pool shares one plate, which leaves room for the sentence.
            shown = ["  ".join(shown)]
            width = QFontMetrics(self._bold).horizontalAdvance(shown[0]) + 12
        for face in reversed(shown):
            right -= width + 3
            die = QRect(right, box.y() + 3, width, box.height() - 5)
            draw_plate(painter, die, theme.SPACE, theme.LINES, 4)
            draw_text(painter, die, face, theme.TEXT, self._bold, CENTRE)
        return right


class _LogView(RowView):
    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.model().rowCount():
            with QPainter(self.viewport()) as painter:
                text = tr("Every roll and hit will be listed here.")
                draw_text(painter, self.viewport().rect(), text, theme.QUIET, theme.font(13), CENTRE)


class FightLog(QWidget):
    def __init__(self, fights: FightModel, split: int) -> None:
        super().__init__()
        self.fights = fights
        self.view = _LogView(tr("Log of the fight"), LINE)
        self.lines = FightLogModel(self.view)
        self.view.setModel(self.lines)
        self.view.setItemDelegate(_LinePainter(self.lines, fights.system, split))
        self.view.setMinimumHeight(3 * LINE)
        self.setLayout(column(self.view))
        bar = self.view.verticalScrollBar()
        bar.rangeChanged.connect(lambda least, most: bar.setValue(most))
        follow_value(self, lambda: fights.state, self._refresh, fights.changed)

    def _refresh(self, state: AnyFightState) -> None:
        fight = self.fights.model.campaign.fight
        self.lines.show_log(state.log, len(fight.state.log) if fight else 0)
