"""The GM's board for a field of squares. Given a board of bands, it shows those instead."""

from collections.abc import Mapping

from PySide6.QtCore import QPoint, QPointF, Qt, Signal
from PySide6.QtGui import QContextMenuEvent, QKeyEvent, QMouseEvent, QPainter, QResizeEvent

from fernstern.rules.fights.board import Board, Cell, Piece
from fernstern.rules.messages import Message
from fernstern.views.drawing.board import tokens
from fernstern.views.drawing.board.grid import Grid
from fernstern.views.drawing.board.piece_widget import ARROWS, PieceBoard
from fernstern.views.drawing.board.tips import square_tip
from fernstern.views.drawing.ink import plate
from fernstern.views.kit import theme

_CLIMBS: dict[int, int] = {Qt.Key.Key_PageUp: 1, Qt.Key.Key_PageDown: -1}
_CONFIRMING = (Qt.Key.Key_Return, Qt.Key.Key_Enter, Qt.Key.Key_Space)


class FieldBoard(PieceBoard):
    """A board of squares. The arrow keys move a pointer, and Page Up and Page Down change its level."""

    cell_chosen = Signal(Cell)
    """The GM has chosen one of the offered cells."""
    cell_menu_requested = Signal(Cell, QPoint)

    _offered: Mapping[Cell, Message] = {}
    _pressed_cell: Cell | None = None

    def show_board(self, board: Board, target: str | None, offered: Mapping[Cell, Message]) -> None:
        if board.turn != self.stage.board.turn or not board.field:
            self.attend(pointed=None)
        self._offered = offered
        self.show_pieces(board, target)
        self._place_offers()

    def pixel_of(self, what: str | Cell) -> QPoint:
        """A point at which a click hits the piece or the cell."""
        grid = self._grid
        if isinstance(what, str):
            return (
                grid.tokens[what].centre.toPoint() if grid and what in grid.tokens else self.card_pixel(what)
            )
        if grid is None:
            band = self.stage.arrangement.bands[what.x]
            return QPoint(round(band.center().x()), 20)
        stripe = grid.stripe(what)
        points = [
            QPointF(x, stripe.center().y())
            for x in (stripe.center().x(), stripe.left() + 2, stripe.right() - 2)
        ]
        return next((point for point in points if not self.id_at(point)), points[0]).toPoint()

    def id_at(self, pixel: QPointF) -> str | None:
        if (grid := self._grid) and grid.cell_at(pixel):
            # Where the square is offered too, only the middle of a token stands for the piece.
            token = grid.token_at(pixel, 0.55 if self._cell_at(pixel) in self._offered else 1.25)
            return token.piece.id if token else None
        return super().id_at(pixel)

    def goal_at(self, piece: Piece, pixel: QPointF) -> Cell | None:
        if self._grid is None or piece.cell is None:
            return super().goal_at(piece, pixel)
        cell = self._cell_at(pixel)
        if cell and cell not in self._offered:
            cell = cell._replace(level=piece.cell.level)
        return None if cell == piece.cell else cell

    def tip_at(self, pixel: QPointF) -> str:
        grid, cell = self._grid, self._cell_at(pixel)
        if grid and cell and not self.id_at(pixel):
            return square_tip(grid.field, cell, self._offered.get(cell))
        return super().tip_at(pixel)

    def paint_drag(self, painter: QPainter, piece: Piece, start: QPointF, pixel: QPointF) -> None:
        if (grid := self._grid) is None:
            super().paint_drag(painter, piece, start, pixel)
            return
        if goal := self.goal_at(piece, pixel):
            plate(painter, grid.square(goal), 3, theme.faded(theme.PSI, 0.15), theme.PSI, 1.5)
        painter.setOpacity(0.85)
        tokens.paint_token(painter, grid.tokens[piece.id]._replace(centre=pixel), len(grid.field.levels))

    @property
    def _grid(self) -> Grid | None:
        return self.stage.arrangement.grid

    def _place_offers(self) -> None:
        self.attend(offered=tokens.offer_boxes(self._grid, self._offered) if self._grid else {})

    def _cell_at(self, pixel: QPointF) -> Cell | None:
        offered = (cell for cell, box in self.attention.offered.items() if box.contains(pixel))
        return next(offered, self._grid.cell_at(pixel) if self._grid else None)

    def _offer_at(self, pixel: QPointF) -> Cell | None:
        cell = self._cell_at(pixel)
        return cell if cell in self._offered and not self.id_at(pixel) else None

    def _point_at(self, grid: Grid, cell: Cell, *, any_level: bool) -> None:
        """With `any_level`, it settles on the nearest level on which there is something to choose."""
        field = grid.field
        limits = (field.columns, field.rows, len(field.levels) or 1)
        cell = Cell(*(min(max(part, 0), limit - 1) for part, limit in zip(cell, limits, strict=True)))
        standing = {token.piece.cell: id_ for id_, token in grid.tokens.items() if token.piece.cell}
        if any_level:
            here = [each for each in (*self._offered, *standing) if each[:2] == cell[:2]]
            cell = min(here, key=lambda each: abs(each.level - cell.level), default=cell)
        self.attend(pointed=cell, hovered=standing.get(cell))

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._place_offers()

    def mousePressEvent(self, event: QMouseEvent) -> None:
        super().mousePressEvent(event)
        left = event.button() is Qt.MouseButton.LeftButton
        self._pressed_cell = self._offer_at(event.position()) if left else None

    def mouseMoveEvent(self, event: QMouseEvent) -> None:
        super().mouseMoveEvent(event)
        self.attend(pointed=self._offer_at(event.position()))

    def mouseReleaseEvent(self, event: QMouseEvent) -> None:
        pressed, self._pressed_cell = self._pressed_cell, None
        super().mouseReleaseEvent(event)
        if pressed and pressed == self._offer_at(event.position()):
            self.cell_chosen.emit(pressed)

    def keyPressEvent(self, event: QKeyEvent) -> None:
        grid, key, pointed = self._grid, event.key(), self.attention.pointed
        if grid and (key in ARROWS or key in _CLIMBS):
            turn = self.stage.board.turn
            origin = self.piece(turn.piece if turn else self.attention.target)
            x, y, level = pointed or (origin.cell if origin else None) or Cell(0, 0)
            across, down = ARROWS.get(key, (0, 0))
            self._point_at(
                grid, Cell(x + across, y + down, level + _CLIMBS.get(key, 0)), any_level=key in ARROWS
            )
        elif key in _CONFIRMING and pointed in self._offered:
            self.cell_chosen.emit(pointed)
        elif key in _CONFIRMING and self.attention.hovered:
            self.picked.emit(self.attention.hovered)
        else:
            super().keyPressEvent(event)

    def contextMenuEvent(self, event: QContextMenuEvent) -> None:
        id_, cell, pixel = self.attention.hovered, self.attention.pointed, event.pos()
        if event.reason() is not QContextMenuEvent.Reason.Keyboard:
            id_, cell = self.id_at(QPointF(pixel)), self._cell_at(QPointF(pixel))
        elif what := id_ or cell:
            pixel = self.pixel_of(what)
        if id_:
            self.menu_requested.emit(id_, self.mapToGlobal(pixel))
        elif cell:
            self.cell_menu_requested.emit(cell, self.mapToGlobal(pixel))
