"""The fight's log. The lines of the last order stand out."""

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPersistentModelIndex, QRect, Qt
from PySide6.QtGui import QColor, QFontMetrics, QPainter, QPaintEvent
from PySide6.QtWidgets import QStyledItemDelegate, QStyleOptionViewItem

from fernstern.language import render, tr
from fernstern.language.values import working
from fernstern.models.fights.fight import FightModel
from fernstern.rules.fights.board import Tone
from fernstern.rules.fights.events import Event
from fernstern.rules.fights.state import AnyFightState
from fernstern.rules.fights.system import AnySystem
from fernstern.views.fights.play.part import CENTRE, RIGHT, BattlePart, Rows, joined, plate, tip_text, write
from fernstern.views.kit import theme
from fernstern.views.kit.widgets.layouts import column

LINE = 23
_GUTTER, _DIE, _MOST_DICE, _GAP = 84, 24, 8, 10
_SINGLE_DICE = 3
_USUAL_DIE = 20
_COLOURS = {Tone.GOOD: theme.GREEN, Tone.BAD: theme.RED, Tone.QUIET: theme.QUIET}
_ROOT = QModelIndex()
Index = QModelIndex | QPersistentModelIndex


def _sum(event: Event) -> str:
    if event.value is None:
        return ""
    terms = working(event.value, " ")
    return f"{event.value.total} = {terms}" if len(event.value.terms) > 1 else terms


def _result(event: Event) -> str:
    return joined(render(part) for part in (event.outcome, event.figures) if part)


def _colour(event: Event, tone: Tone | None) -> str:
    return _COLOURS[tone] if tone else theme.AMBER if event.damage else theme.TEXT


def _faces(event: Event) -> str:
    if event.sides == _USUAL_DIE:
        return tr("Rolled: {faces}", faces=event.faces)
    return tr("Rolled on d{sides}: {faces}", sides=event.sides, faces=event.faces)


def _in_full(event: Event, separator: str) -> str:
    faces = _faces(event) if event.faces else ""
    secret = tr("Only you see this line.") if event.secret else ""
    return joined((render(event.text), _sum(event), faces, _result(event), secret), separator)


class LogModel(QAbstractListModel):
    """`fresh` is the first line of the last order. A line is put into words only when it is looked at."""

    def __init__(self, parent: Rows) -> None:
        super().__init__(parent)
        self.events: tuple[Event, ...] = ()
        self.fresh = self._settled = 0

    def show_log(self, events: tuple[Event, ...], settled: int) -> None:
        """The lines after the `settled` ones come from an order that still waits for dice."""
        old, new = len(self.events), len(events)
        if new > settled or new < old:
            self.fresh = settled
        elif settled > self._settled:
            self.fresh = self._settled
        self._settled = settled
        if new > old:
            self.beginInsertRows(_ROOT, old, new - 1)
            self.events = events
            self.endInsertRows()
        elif new < old:
            self.beginRemoveRows(_ROOT, new, old - 1)
            self.events = events
            self.endRemoveRows()
        self.events = events
        if new:
            self.dataChanged.emit(self.index(0), self.index(new - 1))

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.events)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if role == Qt.ItemDataRole.DisplayRole:
            return _in_full(self.events[index.row()], " · ")
        if role == Qt.ItemDataRole.ToolTipRole:
            return tip_text(_in_full(self.events[index.row()], "\n"))
        return None


class _Line(QStyledItemDelegate):
    def __init__(self, lines: LogModel, system: AnySystem, split: int) -> None:
        super().__init__(lines)
        self._system, self._split = system, split
        self._lines, self._secret = lines, theme.icon("secrets").pixmap(28, 28)
        self._plain, self._small, self._bold = theme.font(13), theme.font(12), theme.font(12, bold=True)
        self._aside = theme.font(13)
        self._aside.setItalic(True)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        box, place, events = option.rect, index.row(), self._lines.events
        event, fresh = events[place], place >= self._lines.fresh
        painter.save()
        if fresh:
            painter.fillRect(box, QColor(theme.CARD))
            painter.fillRect(box.x(), box.y(), 3, box.height(), QColor(theme.PSI))
        if event.round and (place == 0 or events[place - 1].round != event.round):
            painter.fillRect(box.x(), box.y(), box.width(), 1, theme.faded(theme.QUIET, 0.45))
            title = tr("Round {round}", round=event.round)
            write(painter, box.adjusted(12, 0, 0, 0), title, theme.PSI, self._bold)
        room = box.adjusted(_GUTTER, 0, -_GAP, 0)
        dice_at = room.x() + room.width() * self._split // 100
        words = QRect(room.x(), room.y(), dice_at - room.x() - _GAP, room.height())
        words.setRight(self._paint_dice(painter, box, dice_at, event.faces) - _GAP)
        if not (event.faces or event.outcome or event.figures):
            words.setRight(room.right())
        self._paint_words(painter, words, event, fresh)
        room.setLeft(dice_at + _GAP)
        write(painter, room, _result(event), _colour(event, self._system.tone(event)), self._plain, RIGHT)
        painter.restore()

    def _paint_words(self, painter: QPainter, room: QRect, event: Event, fresh: bool) -> None:
        if event.secret:
            painter.drawPixmap(QRect(room.x(), room.center().y() - 6, 14, 14), self._secret)
            room = room.adjusted(20, 0, 0, 0)
        colour = theme.TEXT if fresh or not event.secret else theme.QUIET
        used = write(painter, room, render(event.text), colour, self._aside if event.secret else self._plain)
        write(painter, room.adjusted(used + 2 * _GAP, 0, 0, 0), _sum(event), theme.QUIET, self._small)

    def _paint_dice(self, painter: QPainter, box: QRect, right: int, faces: tuple[int, ...]) -> int:
        """Returns where they begin."""
        shown = [str(face) for face in faces[:_MOST_DICE]] + ["…"] * (len(faces) > _MOST_DICE)
        width = _DIE
        if len(faces) > _SINGLE_DICE:
            # A pool shares one plate, which leaves room for the sentence.
            shown = ["  ".join(shown)]
            width = QFontMetrics(self._bold).horizontalAdvance(shown[0]) + 12
        for face in reversed(shown):
            right -= width + 3
            die = QRect(right, box.y() + 3, width, box.height() - 5)
            plate(painter, die, theme.SPACE, theme.LINES, 4)
            write(painter, die, face, theme.TEXT, self._bold, CENTRE)
        return right


class _LogView(Rows):
    def paintEvent(self, event: QPaintEvent) -> None:
        super().paintEvent(event)
        if not self.model().rowCount():
            with QPainter(self.viewport()) as painter:
                text = tr("Every roll and hit will be listed here.")
                write(painter, self.viewport().rect(), text, theme.QUIET, theme.font(13), CENTRE)


class FightLog(BattlePart):
    def __init__(self, fights: FightModel, split: int) -> None:
        super().__init__(fights)
        self.view = _LogView(tr("Log of the fight"), LINE)
        self.lines = LogModel(self.view)
        self.view.setModel(self.lines)
        self.view.setItemDelegate(_Line(self.lines, fights.system, split))
        self.view.setMinimumHeight(3 * LINE)
        self.setLayout(column(self.view))
        bar = self.view.verticalScrollBar()
        bar.rangeChanged.connect(lambda least, most: bar.setValue(most))

    def refresh(self, state: AnyFightState) -> None:
        fight = self.fights.model.campaign.fight
        self.lines.show_log(state.log, len(fight.state.log) if fight else 0)
