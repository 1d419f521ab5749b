"""The board on the table, over a bar with the turn and the dice. It is imported only for a fight."""

from collections.abc import Callable

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter
from PySide6.QtWidgets import QWidget

from fernstern.language import current_language, render, tr
from fernstern.rules.fights.board import Board, Report
from fernstern.views.drawing.board.cells import Size
from fernstern.views.drawing.board.ink import COLOURS, SMALLEST_TYPE, die, width_of, write
from fernstern.views.drawing.board.layout import Arrangement
from fernstern.views.drawing.board.stage import NO_BOARD, Stage, arranger
from fernstern.views.kit import theme
from fernstern.views.kit.animation import Progress

# Sizes are pixels on a screen whose short side has 1080.
_TYPE_SIZES = (28, 24, 21, 18, 15, 12, 9, 6)
_TINY_CARDS_FROM = 18
_TYPE = 28
_MARGIN = 14
_ROW = 44
_ROWS = 4
_TURN = 470
_DIE = 27
_MOST_DICE = 10
_SMALLEST_SQUARE = 30


class FightPicture:
    """The table cannot scroll, so a crowded board gets smaller type."""

    def __init__(self, screen: QWidget, next_frame: Callable[[], None] | None = None) -> None:
        self.stage, self.type_size = Stage(screen), _TYPE
        self._board = NO_BOARD
        self._arranged_for: tuple[QSizeF, str] | None = None
        self._told = 0
        self._tumble = Progress(screen, 600, next_frame or screen.update)

    def show(self, board: Board) -> None:
        before, self._board = self._board, board
        if board.events > before.events and before.pieces:
            self._told = before.events
            self._tumble.restart()

    def clear(self) -> None:
        """What happens while the board is off the table is not played back when it returns."""
        self._board, self._arranged_for, self._told = NO_BOARD, None, 0

    def paint(self, painter: QPainter, size: QSizeF, unit: float) -> None:
        upright = size.width() < size.height()
        bar = QRectF(0, 0, size.width() + 1, _ROW * _ROWS * (2 if upright else 1) + 12)
        bar.moveBottom(size.height() + 1)
        room = QSizeF(size.width() - 2 * _MARGIN, bar.top() - 2 * _MARGIN)
        self._fit(room)
        scale = self.type_size / SMALLEST_TYPE
        painter.fillRect(QRectF(0, 0, bar.width(), bar.bottom()), theme.SPACE)
        painter.save()
        painter.translate(_MARGIN, _MARGIN)
        painter.scale(scale, scale)
        self.stage.paint(painter, QRectF(QPointF(), room / scale), scale * unit)
        painter.restore()

        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        painter.fillRect(bar, theme.PANEL)
        bar.adjust(32, 6, -32, -6)
        self._paint_turn(painter, QRectF(bar.left(), bar.top(), bar.width() if upright else _TURN, _ROW))
        left = bar.left() + (0 if upright else _TURN + 30)
        for number, report in enumerate(self._board.reports):
            top = bar.bottom() - _ROW * (_ROWS - number)
            self._paint_report(painter, report, QRectF(left, top, bar.right() - left, _ROW))

    def _fit(self, room: QSizeF) -> None:
        same_room = self._arranged_for == (room, current_language())
        if same_room and self._board is self.stage.board:
            return
        arranged = arranger(self._board)
        for type_size in _TYPE_SIZES:
            scaled = room * (SMALLEST_TYPE / type_size)
            arrangement = arranged(scaled)
            readable = self._is_roomy(arrangement) or type_size <= _TINY_CARDS_FROM
            if readable and arrangement.height <= scaled.height():
                break
        self.stage.show(self._board, arrangement, smoothly=same_room)
        self.type_size, self._arranged_for = type_size, (room, current_language())

    def _is_roomy(self, arrangement: Arrangement) -> bool:
        """Smaller type is worth it for cards with figures, named components and names on the squares."""
        if arrangement.grid and arrangement.grid.side < _SMALLEST_SQUARE:
            return False
        if any(piece.parts and not piece.fate for piece in self._board.pieces):
            return arrangement.size is Size.DIAGRAM
        return arrangement.size is not Size.TINY

    def _paint_turn(self, painter: QPainter, line: QRectF) -> None:
        board = self._board
        if board.round:
            write(painter, line.translated(0, 8), tr("Round {round}", round=board.round), theme.QUIET, 30)
        headline = board.turn.name if board.turn else board.phase
        if headline is not None:
            text = render(headline)
            size = next((n for n in (52, 42, 34) if width_of(text, n, bold=True) <= line.width()), _TYPE)
            write(painter, line.translated(0, 58), text, theme.TEXT, size, bold=True)
        if board.turn:
            piece = self.stage.arrangement.spots[board.turn.piece].piece
            text = tr("to act, aboard {ship}", ship=piece.name) if board.turn.aboard else tr("to act")
            write(painter, line.translated(0, 106), text, COLOURS[piece.tone], _TYPE)

    def _paint_report(self, painter: QPainter, report: Report, line: QRectF) -> None:
        faces, fresh = report.faces[:_MOST_DICE], report.number >= self._told
        left_to_roll = 1 - self._tumble.share if fresh else 0
        for place, face in enumerate(faces):
            centre = QPointF(line.left() + _DIE * (2 * place + 1), line.center().y())
            steps = int(9 * left_to_roll)
            showing = (face - 1 + 7 * steps) % report.sides + 1 if steps else face
            colour = theme.PSI if fresh else theme.QUIET
            die(painter, centre, _TYPE, showing, colour, 420 * left_to_roll**2 * (-1) ** place, report.sides)
        line = line.adjusted(2 * _DIE * max(len(faces), 1) + 14, 0, 0, 0)
        if len(report.faces) > len(faces):
            write(painter, line, "…", theme.QUIET, _TYPE)
            line.adjust(_DIE * 1.5, 0, 0, 0)
        text, results = render(report.text), " · ".join(map(render, report.results))
        spare = max(line.width() - width_of(results, _TYPE, bold=True) - 24, line.width() * 0.4)
        wide, colour = min(width_of(text, _TYPE), spare), theme.TEXT if fresh else theme.QUIET
        write(painter, line.adjusted(0, 0, wide - line.width(), 0), text, colour, _TYPE)
        if not left_to_roll:
            colour = theme.AMBER if fresh else theme.QUIET
            write(painter, line.adjusted(wide + 24, 0, 0, 0), results, colour, _TYPE, bold=True)
