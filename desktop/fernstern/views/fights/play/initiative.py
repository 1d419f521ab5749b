"""Who acts in which order, and who rolls their dice."""

from PySide6.QtCore import QModelIndex, QPointF, QRect, QSize, Qt
from PySide6.QtGui import QColor, QMouseEvent, QPainter
from PySide6.QtWidgets import QStyle, QStyledItemDelegate, QStyleOptionViewItem

from fernstern.language import tr
from fernstern.models.fights.fight import FightModel
from fernstern.models.fights.initiative import InitiativeModel, turn_words
from fernstern.models.kit.rows import Index
from fernstern.rules.fights.state import AnyFightState
from fernstern.rules.fights.system import Actor
from fernstern.views.kit import theme
from fernstern.views.kit.painting import CENTRE, RIGHT, draw_plate, draw_text
from fernstern.views.kit.widgets.row_view import RowView

ROW = 24
_DICE = 52


class _TurnPainter(QStyledItemDelegate):
    def __init__(self, order: InitiativeModel) -> None:
        super().__init__(order)
        self._order = order
        self._plain, self._bold, self._fine = theme.font(13), theme.font(13, bold=True), theme.font(11)

    def paint(self, painter: QPainter, option: QStyleOptionViewItem, index: Index) -> None:
        turn, box = self._order.rows[index.row()], option.rect
        state, actor, due, called = turn
        standing = turn.standing()
        words = turn_words(standing, due)
        painter.save()
        if called or option.state & QStyle.StateFlag.State_HasFocus:
            draw_plate(painter, box, theme.CARD, theme.PSI if called else theme.QUIET)
        _paint_side(painter, QPointF(box.x() + 13, box.center().y() + 1), state, actor)

        tag, by_hand = _dice_tag(box), standing.by_hand
        draw_plate(painter, tag, theme.LINES if by_hand else theme.PANEL, theme.LINES, 8)
        draw_text(painter, tag, words.dice, theme.TEXT if by_hand else theme.QUIET, self._fine, CENTRE)
        room = box.adjusted(26, 0, -_DICE - 8, 0)
        colour = theme.QUIET if standing.done else theme.AMBER if standing.delayed else theme.PSI
        room.adjust(0, 0, -draw_text(painter, room, words.status, colour, self._fine, RIGHT) - 6, 0)
        font = self._bold if due else self._plain
        used = draw_text(painter, room, words.name, theme.QUIET if standing.done else theme.TEXT, font)
        draw_text(painter, room.adjusted(used + 8, 1, 0, 0), words.post, theme.QUIET, self._fine)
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


class InitiativeList(RowView):
    def __init__(self, fights: FightModel) -> None:
        super().__init__(tr("Initiative"), ROW)
        self._fights, self.order = fights, InitiativeModel(self)
        self.setModel(self.order)
        self.setItemDelegate(_TurnPainter(self.order))
        self.activated.connect(self._call_on)
        self._held: str | None = None
        self._held_at = 0

    def refresh(self, state: AnyFightState) -> None:
        before = self.order.called
        self.order.show_order(state, self._fights.due, self._fights.actor)
        if self.order.called != before:
            self.show_called()

    def sizeHint(self) -> QSize:
        """Qt's own would stop a pixel short of eight rows."""
        return QSize(super().sizeHint().width(), ROW * len(self.order.rows) + 1)

    def show_called(self) -> None:
        """Scrolls to the actor who is called on, and the one after."""
        for place, actor in enumerate(self.order.actors):
            if actor.id == self.order.called:
                self.scrollTo(self.order.index(min(place + 1, len(self.order.rows) - 1), 0))
                self.scrollTo(self.order.index(place, 0))

    def mousePressEvent(self, event: QMouseEvent) -> None:
        pixel = event.position().toPoint()
        index = self.indexAt(pixel)
        if not index.isValid() or event.button() != Qt.MouseButton.LeftButton:
            return
        if pixel.x() < _dice_tag(self.visualRect(index)).left():
            self._held, self._held_at = self.order.rows[index.row()].actor.id, pixel.y()
            self._call_on(index)
        else:
            turn = self.order.rows[index.row()]
            self._fights.give(
                self._fights.system.orders.actor_dice(turn.actor.id, not turn.standing().by_hand)
            )

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        if self._held and self._fights.system.orders.reorder:
            self.viewport().setCursor(Qt.CursorShape.SizeVerCursor)
        else:
            super().mouseMoveEvent(event)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        """Where the rules allow it, a name that is dragged onto another takes its place."""
        held, self._held = self._held, None
        self.viewport().unsetCursor()
        pixel = event.position().toPoint()
        index, dragged = self.indexAt(pixel), abs(pixel.y() - self._held_at) > ROW // 2
        other = self.order.rows[index.row()].actor.id if dragged and index.isValid() else held
        if held and other and other != held and (reorder := self._fights.system.orders.reorder):
            self._fights.give(reorder(held, other))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        self.mousePressEvent(event)

    def _call_on(self, index: QModelIndex) -> None:
        self._fights.call_on(self.order.rows[index.row()].actor.id)
