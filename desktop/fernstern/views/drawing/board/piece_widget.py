"""A board for the GM that is handed plain values. It knows about pieces; `FieldBoard` adds the squares."""

from attrs import evolve
from PySide6.QtCore import QEvent, QPoint, QPointF, QRectF, QSizeF, Qt, Signal
from PySide6.QtGui import (
    QContextMenuEvent,
    QHelpEvent,
    QKeyEvent,
    QMouseEvent,
    QPainter,
    QPaintEvent,
    QResizeEvent,
    QWheelEvent,
)
from PySide6.QtWidgets import QApplication, QScrollBar, QSizePolicy, QToolTip, QWidget

from fernstern.language import tr
from fernstern.rules.fights.board import Board, Cell, Piece
from fernstern.views.drawing.board import ground
from fernstern.views.drawing.board.layout import HEADER
from fernstern.views.drawing.board.marks import Attention, Marking
from fernstern.views.drawing.board.stage import Stage, arranger
from fernstern.views.drawing.board.tips import figures_tip
from fernstern.views.drawing.ink import plate
from fernstern.views.kit import theme

ARROWS: dict[int, tuple[int, int]] = {
    Qt.Key.Key_Up: (0, -1),
    Qt.Key.Key_Left: (-1, 0),
    Qt.Key.Key_Down: (0, 1),
    Qt.Key.Key_Right: (1, 0),
}
_SCROLL_BAR = 12


class PieceBoard(QWidget):
    picked = Signal(str)
    dragged = Signal(str, Cell)
    """A piece and where it was dropped. Among bands, the cell's `x` is the band."""
    menu_requested = Signal(str, QPoint)

    def __init__(self, *, cards: bool = True, marking: Marking = Marking.TARGET) -> None:
        """A field may go without the `cards` beside it."""
        super().__init__()
        self._cards, self.zoom = cards, 1.0
        self.stage, self.attention = Stage(self), Attention(marking=marking)
        self.scroll_bar = QScrollBar(self)
        self.scroll_bar.setAccessibleName(tr("Scroll the board"))
        self.scroll_bar.setSingleStep(40)
        self.scroll_bar.valueChanged.connect(lambda _: self.update())
        self.scroll_bar.hide()
        self._pressed: tuple[str, QPointF] | None = None
        self._dragged_to: QPointF | None = None
        self.setAccessibleName(tr("Battle board"))
        self.setAttribute(Qt.WidgetAttribute.WA_OpaquePaintEvent)
        self.setSizePolicy(QSizePolicy.Policy.Expanding, QSizePolicy.Policy.Expanding)
        self.setMinimumSize(560, 200)
        self.setMouseTracking(True)
        # A click must leave the keyboard with the field for the dice.
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)

    def show_pieces(self, board: Board, target: str | None, *, smoothly: bool = True) -> None:
        before = self.stage.board
        if board != before:
            self._arrange(board, smoothly=smoothly and self.isVisible())
        if board.turn and board.turn != before.turn:
            self._scroll_to(board.turn.piece)
        hovered = self.attention.hovered
        self.attend(target=target, hovered=hovered if self.piece(hovered) else None)

    def attend(self, **changes: object) -> None:
        attention = evolve(self.attention, **changes)  # type: ignore[arg-type]
        if attention != self.attention:
            self.attention = attention
            self.update()

    def piece(self, id_: str | None) -> Piece | None:
        return next((piece for piece in self.stage.board.pieces if piece.id == id_), None)

    def card_pixel(self, id_: str) -> QPoint:
        return ((self.stage.arrangement.spots[id_].face.center() - self._scrolled) * self.zoom).toPoint()

    def pixel_of(self, what: str) -> QPoint:
        return self.card_pixel(what)

    def id_at(self, pixel: QPointF) -> str | None:
        under_a_heading = self.stage.board.bands and pixel.y() <= HEADER * self.zoom
        return None if under_a_heading else self.stage.arrangement.id_at(self._on_stage(pixel))

    def goal_at(self, piece: Piece, pixel: QPointF) -> Cell | None:
        """Where the piece would go if it were dropped here, if anywhere else."""
        inside = QRectF(self.rect()).contains(pixel)
        band = self.stage.arrangement.band_at(pixel.x() / self.zoom) if inside else None
        return None if band is None or band == piece.band else Cell(band, 0)

    def tip_at(self, pixel: QPointF) -> str:
        piece = self.piece(self.id_at(pixel))
        return figures_tip(piece, self.stage.board.field) if piece else ""

    def paint_drag(self, painter: QPainter, piece: Piece, start: QPointF, pixel: QPointF) -> None:
        if goal := self.goal_at(piece, pixel):
            box = self.stage.arrangement.bands[goal.x].intersected(QRectF(QPointF(), self._room))
            plate(painter, box, ground.RADIUS, theme.faded(theme.PSI, 0.08), theme.PSI, 1.5)
        spot = self.stage.arrangement.spots[piece.id]
        painter.setOpacity(0.85)
        corner = spot.cell.topLeft() + pixel / self.zoom - start
        self.stage.paint_spot(painter, spot, corner, self.zoom * self.devicePixelRatioF())

    def zoom_for(self, board: Board) -> float:
        return 1

    @property
    def _ids(self) -> set[str]:
        pieces = self.stage.board.pieces
        return {piece.id for piece in pieces} | {missile.id for piece in pieces for missile in piece.missiles}

    @property
    def _scrolled(self) -> QPointF:
        return QPointF(0, self.scroll_bar.value())

    @property
    def _room(self) -> QSizeF:
        return QSizeF(self.size()) / self.zoom

    def _on_stage(self, pixel: QPointF) -> QPointF:
        return pixel / self.zoom + self._scrolled

    def _arrange(self, board: Board, *, smoothly: bool) -> None:
        self.zoom = self.zoom_for(board)
        arranged, room = arranger(board, cards=self._cards), self._room
        arrangement = arranged(room)
        if arrangement.height > room.height():
            arrangement = arranged(room - QSizeF(_SCROLL_BAR, 0))
        self.stage.show(board, arrangement, smoothly=smoothly)
        bar = self.scroll_bar
        bar.setGeometry(self.width() - _SCROLL_BAR, 0, _SCROLL_BAR, self.height())
        bar.setRange(0, round(arrangement.height - room.height()))
        bar.setPageStep(round(room.height()) - HEADER)
        bar.setVisible(bar.maximum() > 0)
        self.update()

    def _scroll_to(self, id_: str) -> None:
        if spot := self.stage.arrangement.spots.get(id_):
            bar, cell = self.scroll_bar, spot.cell
            least = cell.bottom() + 16 - self._room.height()
            bar.setValue(round(min(max(bar.value(), least), cell.top() - HEADER - 16)))

    def _held(self) -> Piece | None:
        piece = self.piece(self._pressed[0]) if self._pressed else None
        return piece if piece and not piece.fate else None

    def _let_go(self) -> None:
        self._pressed = self._dragged_to = None
        self.unsetCursor()
        self.update()

    def resizeEvent(self, event: QResizeEvent) -> None:
        self._arrange(self.stage.board, smoothly=False)

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            painter.scale(self.zoom, self.zoom)
            self.stage.paint(painter, QRectF(self._scrolled, self._room), self.zoom, self.attention)
            if self._pressed and self._dragged_to is not None and (piece := self._held()):
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                self.paint_drag(painter, piece, self._pressed[1], self._dragged_to)

    def mousePressEvent(self, event: QMouseEvent) -> None:
        self._let_go()
        if event.button() is Qt.MouseButton.LeftButton and (id_ := self.id_at(event.position())):
            self._pressed = id_, self._on_stage(event.position())

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        pixel = event.position()
        if self._pressed and self._held():
            way = (self._on_stage(pixel) - self._pressed[1]).manhattanLength()
            if self._dragged_to is not None or way >= QApplication.startDragDistance():
                self._dragged_to = pixel
                self.setCursor(Qt.CursorShape.ClosedHandCursor)
                self.update()
        else:
            self.attend(hovered=self.id_at(pixel))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, piece, dragged = self._pressed, self._held(), self._dragged_to is not None
        self._let_go()
        if piece and dragged and (goal := self.goal_at(piece, event.position())):
            self.dragged.emit(piece.id, goal)
        elif pressed and pressed[0] in self._ids:
            self.picked.emit(pressed[0])

    def leaveEvent(self, event: QEvent) -> None:
        self.attend(hovered=None, pointed=None)

    def wheelEvent(self, event: QWheelEvent) -> None:
        bar = self.scroll_bar
        bar.setValue(bar.value() - (event.pixelDelta().y() or event.angleDelta().y()))

    def keyPressEvent(self, event: QKeyEvent) -> None:
        ids, hovered = list(self.stage.arrangement.spots), self.attention.hovered
        if not ids or event.key() not in ARROWS:
            super().keyPressEvent(event)
            return
        id_ = ids[(ids.index(hovered) + sum(ARROWS[event.key()])) % len(ids)] if hovered else ids[0]
        self._scroll_to(id_)
        self.attend(hovered=id_)
        self.picked.emit(id_)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        if event.reason() is QContextMenuEvent.Reason.Keyboard:
            if id_ := self.attention.hovered:
                self.menu_requested.emit(id_, self.mapToGlobal(self.pixel_of(id_)))
        elif id_ := self.id_at(QPointF(event.pos())):
            self.menu_requested.emit(id_, event.globalPos())

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and event.type() is QEvent.Type.ToolTip:
            QToolTip.showText(event.globalPos(), self.tip_at(QPointF(event.pos())), self)
            return True
        return super().event(event)
