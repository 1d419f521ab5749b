"""Who acts in which order, and who rolls their dice."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QAbstractListModel, QModelIndex, QPointF, QRect, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from fernstern.campaign.parts.rule_systems import system_of
from fernstern.language import render, tr
from fernstern.language.values import working
from fernstern.models.fights.fight import FightModel
from fernstern.rules.fights.state import AnyFightState
from fernstern.rules.fights.system import Actor, Standing
from fernstern.views.fights.play.log import Index
from fernstern.views.fights.play.part import CENTRE, RIGHT, Rows, joined, plate, tip_text, write
from fernstern.views.kit import theme

ROW = 24
_DICE = 52
_ROOT = QModelIndex()


class InitiativeRow(NamedTuple):
    name: str
    post: str
    state: str
    dice: str


def _entry(standing: Standing, due: bool) -> InitiativeRow:
    name = render(standing.name)
    return InitiativeRow(
        name,
        joined(word for word in map(render, standing.post) if word != name),
        tr("done") if standing.done else tr("delayed") if standing.delayed else tr("is up") if due else "",
        tr("Dice") if standing.by_hand else tr("App"),
    )


class InitiativeModel(QAbstractListModel):
    def __init__(self, parent: Rows) -> None:
        super().__init__(parent)
        self.state: AnyFightState | None = None
        self.actors: Sequence[Actor] = []
        self.due: str | None = None
        self.called: str | None = None

    def show_order(self, state: AnyFightState, due: Actor | None, called: Actor | None) -> None:
        actors = self.actors if state is self.state else system_of(state).order_of_play(state)
        resized = len(actors) != len(self.actors)
        if resized:
            self.beginResetModel()
        self.state, self.actors = state, actors
        self.due, self.called = due.id if due else None, called.id if called else None
        if resized:
            self.endResetModel()
        elif actors:
            self.dataChanged.emit(self.index(0), self.index(len(actors) - 1))

    def standing(self, place: int) -> Standing:
        """It is worked out only for the rows that are looked at."""
        assert self.state is not None
        return system_of(self.state).standing(self.state, self.actors[place])

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.actors)

    def data(self, index: Index, role: int = Qt.ItemDataRole.DisplayRole) -> str | None:
        if self.state is None or role not in (Qt.ItemDataRole.DisplayRole, Qt.ItemDataRole.ToolTipRole):
            return None
        state, actor = self.state, self.actors[index.row()]
        standing = self.standing(index.row())
        entry, value = _entry(standing, actor.id == self.due), standing.initiative
        if role == Qt.ItemDataRole.DisplayRole:
            return joined(entry)
        lines = (
            joined((entry.name, entry.post, state.side(actor.unit.side).name)),
            tr("Initiative {total}: {terms}", total=value.total, terms=working(value, " ")) if value else "",
            tr("Click the name to act out of order, or the tag to switch between real dice and the app's."),
        )
        return tip_text(joined(lines, "\n"))


class _Row(QStyledItemDelegate):
    def __init__(self, order: InitiativeModel) -> None:
        super().__init__(order)
        self._order = order
        self._plain, self._bold, self._fine = theme.font(13), theme.font(13, bold=True), theme.font(11)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        order, box = self._order, option.rect
        state, actor = order.state, order.actors[index.row()]
        assert state is not None
        due, called, turn = actor.id == order.due, actor.id == order.called, order.standing(index.row())
        entry = _entry(turn, due)
        painter.save()
        if called or option.state & QStyle.StateFlag.State_HasFocus:
            plate(painter, box, theme.CARD, theme.PSI if called else theme.QUIET)
        _paint_side(painter, QPointF(box.x() + 13, box.center().y() + 1), state, actor)

        tag, by_hand = _dice_tag(box), turn.by_hand
        plate(painter, tag, theme.LINES if by_hand else theme.PANEL, theme.LINES, 8)
        write(painter, tag, entry.dice, theme.TEXT if by_hand else theme.QUIET, self._fine, CENTRE)
        room = box.adjusted(26, 0, -_DICE - 8, 0)
        colour = theme.QUIET if turn.done else theme.AMBER if turn.delayed else theme.PSI
        room.adjust(0, 0, -write(painter, room, entry.state, colour, self._fine, RIGHT) - 6, 0)
        font = self._bold if due else self._plain
        used = write(painter, room, entry.name, theme.QUIET if turn.done else theme.TEXT, font)
        write(painter, room.adjusted(used + 8, 1, 0, 0), entry.post, theme.QUIET, self._fine)
        painter.restore()


def _dice_tag(row: QRect) -> QRect:
    return QRect(row.right() - _DICE, row.y() + 3, _DICE - 3, row.height() - 6)


def _paint_side(painter: QPainter, centre: QPointF, state: AnyFightState, actor: Actor) -> None:
    """Friends are round and enemies pointed. A hidden unit's mark is hollow."""
    friendly = state.side(actor.unit.side).friendly
    colour = QColor(theme.GREEN if friendly else theme.RED)
    painter.setRenderHint(QPainter.RenderHint.Antialiasing)
    painter.setPen(colour)
    painter.setBrush(Qt.BrushStyle.NoBrush if actor.unit.hidden else colour)
    if friendly:
        painter.drawEllipse(centre, 4, 4)
    else:
        painter.drawPolygon([centre + QPointF(x, y) for x, y in ((0, -4.5), (4.5, 3.5), (-4.5, 3.5))])


class InitiativeList(Rows):
    def __init__(self, fights: FightModel) -> None:
        super().__init__(tr("Initiative"), ROW)
        self._fights, self.order = fights, InitiativeModel(self)
        self.setModel(self.order)
        self.setItemDelegate(_Row(self.order))
        self.activated.connect(self._call_on)

    def refresh(self, state: AnyFightState) -> None:
        before = self.order.called
        self.order.show_order(state, self._fights.due, self._fights.actor)
        if self.order.called != before:
            self.show_called()

    def sizeHint(self) -> QSize:
        """Qt's own would stop a pixel short of eight rows."""
        return QSize(super().sizeHint().width(), ROW * len(self.order.actors) + 1)

    def show_called(self) -> None:
        """With the next one in view as well."""
        for place, actor in enumerate(self.order.actors):
            if actor.id == self.order.called:
                self.scrollTo(self.order.index(min(place + 1, len(self.order.actors) - 1)))
                self.scrollTo(self.order.index(place))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        pixel, state = event.position().toPoint(), self.order.state
        index = self.indexAt(pixel)
        if state is None or not index.isValid() or event.button() != Qt.MouseButton.LeftButton:
            return
        if pixel.x() < _dice_tag(self.visualRect(index)).left():
            self._call_on(index)
        else:
            actor, by_hand = self.order.actors[index.row()], self.order.standing(index.row()).by_hand
            self._fights.give(self._fights.system.orders.actor_dice(actor.id, not by_hand))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def _call_on(self, index: QModelIndex) -> None:
        self._fights.call_on(self.order.actors[index.row()].id)
