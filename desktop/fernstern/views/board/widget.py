"""The GM's board."""

from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QShowEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QScrollBar, QSizePolicy, QToolTip, QWidget

from fernstern.campaign.boards.gm import craft_facts, gm_board, hunts_of, missile_facts
from fernstern.language import tr
from fernstern.models.battle import BattleModel
from fernstern.rules.starslayers.combat.overrides import SetDistance
from fernstern.views import theme
from fernstern.views.board import ground
from fernstern.views.board.ink import plate
from fernstern.views.board.layout import HEADER, Spot
from fernstern.views.board.marks import Attention
from fernstern.views.board.stage import NO_BOARD, Stage, arranged
from fernstern.views.board.tips import facts_tip, piece_tip

_SCROLL_BAR = 12
_STEPS: dict[int, int] = {Qt.Key.Key_Up: -1, Qt.Key.Key_Left: -1, Qt.Key.Key_Down: 1, Qt.Key.Key_Right: 1}


class BattleBoard(QWidget):
    picked = Signal(str)
    """The id of a ship or a missile that was clicked."""
    menu_requested = Signal(str, QPoint)

    def __init__(self, battles: BattleModel) -> None:
        super().__init__()
        self._battles = battles
        self.stage, self.attention = Stage(self), Attention()
        self.scroll_bar = QScrollBar(self)
        self.scroll_bar.setAccessibleName(tr("Scroll the board"))
        self.scroll_bar.setSingleStep(40)
        self.scroll_bar.valueChanged.connect(lambda _: self.update())
        self._pressed: tuple[str, QPointF] | None = None
        self._dragged_to: QPointF | None = None
        self.setAccessibleName(tr("Battle board"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(560, 200)
        self.setMouseTracking(True)
        # A click must leave the keyboard with the field for the dice.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        battles.changed.connect(self._follow)

    def pixel_of(self, piece: str) -> QPoint:
        return (self.stage.arrangement.spots[piece].face.center() - self._scrolled).toPoint()

    def tip_of(self, id_: str) -> str:
        battle = self._battles.battle
        assert battle is not None
        if missile := battle.missile(id_):
            return facts_tip(missile_facts(battle, missile))
        facts = craft_facts(self._battles.model.campaign.rules, battle, battle.craft(id_))
        return piece_tip(self.stage.arrangement.spots[id_].piece, facts)

    @property
    def _scrolled(self) -> QPointF:
        return QPointF(0, self.scroll_bar.value())

    def _id_at(self, pixel: QPointF) -> str | None:
        return self.stage.arrangement.id_at(pixel + self._scrolled) if pixel.y() > HEADER else None

    def _follow(self) -> None:
        if self.isVisible():
            self._refresh(smoothly=True)

    def _refresh(self, *, smoothly: bool) -> None:
        battles, before = self._battles, self.stage.board
        battle, origin = battles.battle, battles.seen_from
        board = gm_board(battle, origin, battles.actor) if battle and origin else NO_BOARD
        if board != before or not smoothly:
            arrangement = arranged(board, QSizeF(self.size()))
            if arrangement.height > self.height():
                arrangement = arranged(board, QSizeF(self.width() - _SCROLL_BAR, self.height()))
            self.stage.show(board, arrangement, smoothly=smoothly)
            bar = self.scroll_bar
            bar.setGeometry(self.width() - _SCROLL_BAR, 0, _SCROLL_BAR, self.height())
            bar.setRange(0, round(arrangement.height) - self.height())
            bar.setPageStep(self.height() - HEADER)
            bar.setVisible(bar.maximum() > 0)
        if board.turn and board.turn != before.turn:
            self._scroll_to(board.turn.piece)
        self._attend(self.attention.hovered)

    def _attend(self, hovered: str | None) -> None:
        battle, target = self._battles.battle, self._battles.target
        hovered = hovered if hovered in self.stage.arrangement.spots else None
        hunts = hunts_of(battle, battle.craft(hovered)) if battle and hovered else []
        self.attention = Attention(target.id if target else None, hovered, hunts)
        self.update()

    def _scroll_to(self, piece: str) -> None:
        cell, bar = self.stage.arrangement.spots[piece].cell, self.scroll_bar
        bar.setValue(
            round(min(max(bar.value(), cell.bottom() + 16 - self.height()), cell.top() - HEADER - 16))
        )

    def _pick(self, id_: str) -> None:
        battle, actor = self._battles.battle, self._battles.actor
        if battle and actor and any(enemy.id == id_ for enemy in battle.enemies(actor.craft)):
            self._battles.aim_at(id_)
        self.picked.emit(id_)

    def _in_the_fight(self, id_: str | None) -> Spot | None:
        spot = self.stage.arrangement.spots.get(id_ or "")
        return spot if spot and not spot.piece.fate else None

    def _band_under(self, pixel: QPointF) -> int | None:
        return self.stage.arrangement.band_at(pixel.x()) if QRectF(self.rect()).contains(pixel) else None

    def _let_go(self) -> None:
        self._pressed = self._dragged_to = None
        self.unsetCursor()
        self.update()

    def showEvent(self, event: QShowEvent) -> None:
        self._refresh(smoothly=False)

    def resizeEvent(self, event: QResizeEvent) -> None:
        if self.isVisible():
            self._refresh(smoothly=False)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            self.stage.paint(painter, QRectF(self._scrolled, QSizeF(self.size())), attention=self.attention)
            if self._pressed and self._dragged_to is not None:
                self._paint_drag(painter, *self._pressed, self._dragged_to)

    def _paint_drag(self, painter: QPainter, id_: str, start: QPointF, pixel: QPointF) -> None:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        if (band := self._band_under(pixel)) is not None:
            box = self.stage.arrangement.bands[band].intersected(QRectF(self.rect()))
            plate(painter, box, ground.RADIUS, theme.faded(theme.PSI, 0.08), theme.PSI, 1.5)
        if spot := self._in_the_fight(id_):
            painter.setOpacity(0.85)
            corner = spot.cell.topLeft() + pixel - start
            self.stage.paint_spot(painter, spot, corner, self.devicePixelRatioF())

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._let_go()
        if event.button() is Qt.MouseButton.LeftButton and (id_ := self._id_at(event.position())):
            self._pressed = id_, event.position() + self._scrolled

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        pixel = event.position()
        if self._pressed and self._in_the_fight(self._pressed[0]):
            way = (pixel + self._scrolled - self._pressed[1]).manhattanLength()
            if self._dragged_to is not None or way >= QApplication.startDragDistance():
                self._dragged_to = pixel
                self.setCursor(Qt.CursorShape.ClosedHandCursor)
                self.update()
        elif (id_ := self._id_at(pixel)) != self.attention.hovered:
            self._attend(id_)

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, dragged, origin = self._pressed, self._dragged_to is not None, self._battles.seen_from
        self._let_go()
        if pressed is None:
            return
        spot, band = self._in_the_fight(pressed[0]), self._band_under(event.position())
        if spot is None or not dragged or band == spot.piece.band:
            self._pick(pressed[0])
        elif origin and band is not None:
            self._battles.give(SetDistance(spot.piece.id, origin.id, band))

    def mouseDoubleClickEvent(self, event: QMouseEvent) -> None:
        spot = self._in_the_fight(self._id_at(event.position()))
        if spot and event.button() is Qt.MouseButton.LeftButton:
            self._battles.look_from(spot.piece.id)

    def leaveEvent(self, event: QEvent) -> None:
        self._attend(None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        bar = self.scroll_bar
        bar.setValue(bar.value() - (event.pixelDelta().y() or event.angleDelta().y()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        ids, step = list(self.stage.arrangement.spots), _STEPS.get(event.key())
        if not (ids and step):
            super().keyPressEvent(event)
            return
        hovered = self.attention.hovered
        id_ = ids[(ids.index(hovered) + step) % len(ids)] if hovered else ids[0]
        self._scroll_to(id_)
        self._attend(id_)
        self._pick(id_)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() is QContextMenuEvent.Reason.Keyboard:
            if id_ := self.attention.hovered:
                self.menu_requested.emit(id_, self.mapToGlobal(self.pixel_of(id_)))
        elif id_ := self._id_at(QPointF(event.pos())):
            self.menu_requested.emit(id_, event.globalPos())

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() is QEvent.Type.ToolTip:
            id_ = self._id_at(QPointF(event.pos()))
            QToolTip.showText(event.globalPos(), self.tip_of(id_) if id_ else "", self)
            return True
        return super().event(event)
