"""Paints a board and animates its changes, for the GM's widget and for the table alike."""

import math
from collections import Counter
from collections.abc import Callable
from functools import partial

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from fernstern.language import current_language, tr
from fernstern.rules.board import Board, Piece
from fernstern.views import theme
from fernstern.views.animation import Progress
from fernstern.views.board import cards, ground, marks
from fernstern.views.board.ink import plate
from fernstern.views.board.layout import HEADER, Arrangement, Spot, arrange
from fernstern.views.board.marks import Attention

NO_BOARD = Board(bands=())
_NOBODY = Attention()


def arranged(board: Board, room: QSizeF) -> Arrangement:
    measured: dict[tuple[str, bool], list[float]] = {}

    def measure(piece: Piece, terse: bool) -> list[float]:
        if (piece.id, terse) not in measured:
            measured[piece.id, terse] = cards.measure(piece, terse)
        return measured[piece.id, terse]

    return arrange(board, room.width(), room.height(), measure, ground.obstacles_width(board.obstacles))


class Stage:
    """The ground and each card are kept as pictures, so that a frame of an animation is mostly copying."""

    def __init__(self, widget: QWidget) -> None:
        self.board, self.arrangement = NO_BOARD, arranged(NO_BOARD, QSizeF(0, 0))
        self._came_from: dict[str, QPointF] = {}
        self._damage = Counter[str]()
        self._pictures: dict[str | None, tuple[object, QPixmap]] = {}
        self._slide = Progress(widget, 280, widget.update, QEasingCurve.Type.OutCubic)
        self._flash = Progress(widget, 1900, widget.update)

    @property
    def sliding(self) -> bool:
        return self._slide.running

    def show(self, board: Board, arrangement: Arrangement, *, smoothly: bool) -> None:
        before, spots = self.board, self.arrangement.spots
        moved = any(
            id_ in spots and spots[id_].cell.topLeft() != spot.cell.topLeft()
            for id_, spot in arrangement.spots.items()
        )
        if moved and smoothly:
            self._came_from = {id_: self._corner(spot) for id_, spot in spots.items()}
            self._slide.restart()
        fresh = [hit for hit in board.hits if hit.number >= before.events]
        if fresh and smoothly and before.pieces:
            self._damage.clear()
            for hit in fresh:
                self._damage[hit.piece] += hit.damage
            self._flash.restart()
        elif board.events < before.events:
            self._flash.stop()
        self.board, self.arrangement = board, arrangement
        kept = self._pictures.items()
        self._pictures = {key: picture for key, picture in kept if key is None or key in arrangement.spots}

    def paint(
        self, painter: QPainter, view: QRectF, scale: float = 1, attention: Attention = _NOBODY
    ) -> None:
        """Paints the part `view` at the origin. `scale` is what the painter has been scaled by."""
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        density = scale * painter.device().devicePixelRatioF()
        self._paint_ground(painter, view, density)
        if view.top() > 0:
            painter.setClipRect(QRectF(0, HEADER, view.width(), view.height()))
        painter.translate(0, -view.top())
        ground.paint_fittings(painter, self.board, self.arrangement)
        spots = [spot for spot in self.arrangement.spots.values() if spot.cell.intersects(view)]
        if not self.sliding:
            marks.paint_rungs(painter, spots, set(self.board.hunts), self.arrangement.size)
            for spot in spots:
                marks.paint_move(painter, spot, self.arrangement)
        for spot in spots:
            self.paint_spot(painter, spot, self._corner(spot), density)
        self._paint_marks(painter, spots, attention)
        painter.restore()

    def paint_spot(self, painter: QPainter, spot: Spot, corner: QPointF, density: float) -> None:
        size = self.arrangement.size
        looks, paint = (spot.at(QPointF()), size), partial(cards.paint_spot, spot=spot, size=size)
        picture = self._picture(spot.piece.id, looks, spot.cell.size(), density, paint)
        painter.drawPixmap(corner, picture)

    def _corner(self, spot: Spot) -> QPointF:
        goal = spot.cell.topLeft()
        start = self._came_from.get(spot.piece.id, goal)
        return start + (goal - start) * self._slide.share

    def _paint_ground(self, painter: QPainter, view: QRectF, density: float) -> None:
        board = self.board
        bands = [
            QRectF(box.left(), 0, box.width(), min(box.height() - view.top(), view.height()))
            for box in self.arrangement.bands
        ]

        def paint(painter: QPainter) -> None:
            painter.fillRect(QRectF(0, 0, view.width() + 1, view.height() + 1), theme.SPACE)
            ground.paint_ground(painter, board, bands)

        origin = self.arrangement.spots.get(board.seen_from or "")
        looks = (bands, board.bands, bool(board.obstacles), origin and origin.piece.name)
        painter.drawPixmap(QPointF(), self._picture(None, looks, view.size(), density, paint))

    def _picture(
        self, key: str | None, looks: object, size: QSizeF, density: float, paint: Callable[[QPainter], None]
    ) -> QPixmap:
        looks = (looks, size, density, current_language())
        if key not in self._pictures or self._pictures[key][0] != looks:
            picture = QPixmap(*(max(math.ceil(side * density), 1) for side in (size.width(), size.height())))
            picture.fill(Qt.GlobalColor.transparent)
            with QPainter(picture) as painter:
                painter.setRenderHint(QPainter.RenderHint.Antialiasing)
                painter.scale(density, density)
                paint(painter)
            picture.setDevicePixelRatio(density)
            self._pictures[key] = looks, picture
        return self._pictures[key][1]

    def _paint_marks(self, painter: QPainter, spots: list[Spot], attention: Attention) -> None:
        acting = self.board.turn.piece if self.board.turn else None
        focus = self.arrangement.spots.get(attention.hovered or acting or "")
        hunts = set(attention.hunts if attention.hovered else self.board.hunts)
        for spot in spots:
            id_, face = spot.piece.id, spot.card.translated(self._corner(spot))
            tags = marks.role_tag(id_, focus, hunts) if focus else []
            if id_ == acting:
                marks.paint_ring(painter, face, theme.PSI)
                tags.append((tr("to act"), tr("to act"), theme.PSI))
            elif id_ == attention.target:
                marks.paint_ring(painter, face, theme.AMBER)
                tags.append((tr("target"), tr("target"), theme.AMBER))
            elif id_ == attention.hovered:
                plate(painter, face, cards.RADIUS, None, theme.TEXT)
            marks.paint_tags(painter, face, tags)
            if self._flash.running and id_ in self._damage:
                marks.paint_hit(painter, face, self._damage[id_], self._flash.share)
