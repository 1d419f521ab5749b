"""Paints a board and animates its changes."""

from collections import Counter
from collections.abc import Callable, Hashable
from enum import Enum, auto
from functools import partial

from PySide6.QtCore import QEasingCurve, QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter, QPixmap
from PySide6.QtWidgets import QWidget

from fernstern.language import current_language, tr
from fernstern.rules.fights.board import Board, Piece
from fernstern.views.drawing.art.cache import studio
from fernstern.views.drawing.art.dimmed import paint_sky
from fernstern.views.drawing.board import cards, ground, marks
from fernstern.views.drawing.board.cards import measure as measure_card
from fernstern.views.drawing.board.field_ground import is_in_space, paint_field, paint_level
from fernstern.views.drawing.board.field_layout import arrange_field, bare_field
from fernstern.views.drawing.board.field_stage import FieldStage
from fernstern.views.drawing.board.layout import HEADER, Arrangement, Spot, arrange, bands_of
from fernstern.views.drawing.board.marks import Attention, Marking
from fernstern.views.drawing.ink import picture_of, plate
from fernstern.views.kit import theme
from fernstern.views.kit.animation import Progress
from fernstern.views.kit.following import listen

_NO_BOARD = Board(bands=())


class _Layer(Enum):
    SKY = auto()
    GROUND = auto()


def arranger(board: Board, *, cards: bool = True) -> Callable[[QSizeF], Arrangement]:
    """A function that fits the board into any room, measuring it once. A field may go without `cards`."""
    measured: dict[tuple[str, bool], list[float]] = {}

    def measure(piece: Piece, terse: bool) -> list[float]:
        if (piece.id, terse) not in measured:
            measured[piece.id, terse] = measure_card(piece, terse)
        return measured[piece.id, terse]

    field = board.field
    if field and cards:
        return lambda room: arrange_field(board, field, room.width(), room.height(), measure)
    if field:
        return lambda room: bare_field(board, field, room.width(), room.height())
    obstacles, bands = ground.obstacles_width(board.obstacles), bands_of(board, measure)
    return lambda room: arrange(board, room.width(), room.height(), measure, obstacles, bands)


def arranged(board: Board, room: QSizeF) -> Arrangement:
    return arranger(board)(room)


class Stage:
    """A board's painter. It keeps the ground and the cards as pictures, so a frame is mostly copying."""

    def __init__(self, widget: QWidget) -> None:
        self.board, self.arrangement = _NO_BOARD, arranged(_NO_BOARD, QSizeF(0, 0))
        self._came_from: dict[str, QPointF] = {}
        self._field: FieldStage | None = None
        self._damage = Counter[str]()
        self._pictures: dict[Hashable, tuple[object, QPixmap]] = {}
        self._unfinished: set[Hashable] = set()
        """The pictures that were painted while some art was not ready."""
        self._slide = Progress(widget, 280, widget.update, QEasingCurve.Type.OutCubic)
        self._flash = Progress(widget, 1900, widget.update)
        listen(widget, studio().finished, self._drop_unfinished)
        listen(widget, studio().finished, widget.update)

    @property
    def sliding(self) -> bool:
        return self._slide.running

    def show(self, board: Board, arrangement: Arrangement, *, smoothly: bool) -> None:
        before, spots = self.board, self.arrangement.spots
        moved = any(
            id_ in spots and spots[id_].cell.topLeft() != spot.cell.topLeft()
            for id_, spot in arrangement.spots.items()
        )
        if arrangement.grid != self.arrangement.grid:
            tokens = self._field.tokens_at(self._slide.share) if self._field and smoothly else {}
            starts = {id_: token.centre for id_, token in tokens.items()}
            self._field = FieldStage(arrangement.grid, starts) if arrangement.grid else None
            moved = moved or (self._field is not None and self._field.has_moves)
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
        self._pictures = {
            key: picture for key, picture in kept if isinstance(key, _Layer) or key in arrangement.spots
        }

    def paint(self, painter: QPainter, view: QRectF, scale: float, attention: Attention) -> None:
        """Paints the part `view` at the origin. `scale` is what the painter has been scaled by."""
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        density = scale * painter.device().devicePixelRatioF()
        self._paint_ground(painter, view, density)
        if self._field:
            acting = self.board.turn.piece if self.board.turn else None
            self._field.paint(painter, self._slide.share, acting, attention)
            if self._flash.running:
                self._field.paint_hits(painter, self._damage, self._flash.share)
        elif view.top() > 0:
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
        paint = partial(cards.paint_spot, spot=spot, size=size)
        picture = self._picture(spot.piece.id, cards.looks(spot, size), spot.cell.size(), density, paint)
        painter.drawPixmap(corner, picture)
        cards.paint_rank(painter, spot, corner, size)

    def _corner(self, spot: Spot) -> QPointF:
        goal = spot.cell.topLeft()
        if not self.sliding:
            return goal
        start = self._came_from.get(spot.piece.id, goal)
        return start + (goal - start) * self._slide.share

    def _paint_ground(self, painter: QPainter, view: QRectF, density: float) -> None:
        board, grid = self.board, self.arrangement.grid
        bands = [
            QRectF(box.left(), 0, box.width(), min(box.height() - view.top(), view.height()))
            for box in self.arrangement.bands
        ]

        def paint(painter: QPainter) -> None:
            painter.fillRect(QRectF(0, 0, view.width() + 1, view.height() + 1), theme.SPACE)
            if is_in_space(grid.field) if grid else bands:
                box = grid.box if grid else bands[0].united(bands[-1])
                painter.drawPixmap(box.topLeft(), self._sky(box.size(), density))
            ground.paint_ground(painter, board, bands)
            if grid:
                paint_field(painter, grid)

        origin = self.arrangement.spots.get(board.seen_from or "")
        looks = (
            bands,
            board.bands,
            board.setting,
            origin and origin.piece.name,
            board.field,
            grid and grid.box,
        )
        painter.drawPixmap(QPointF(), self._picture(_Layer.GROUND, looks, view.size(), density, paint))

    def _sky(self, size: QSizeF, density: float) -> QPixmap:
        """Kept by itself, as it is slow to scale and the bands change their widths all the time."""
        paint = partial(paint_sky, setting=self.board.setting, box=QRectF(QPointF(), size))
        return self._picture(_Layer.SKY, self.board.setting, size, density, paint)

    def _drop_unfinished(self) -> None:
        self._pictures = {key: kept for key, kept in self._pictures.items() if key not in self._unfinished}
        self._unfinished.clear()

    def _picture(
        self, key: Hashable, looks: object, size: QSizeF, density: float, paint: Callable[[QPainter], None]
    ) -> QPixmap:
        looks = (looks, size, density, current_language())
        if key not in self._pictures or self._pictures[key][0] != looks:
            self._pictures[key] = looks, picture_of(size, density, paint)
            if studio().busy:
                self._unfinished.add(key)
        return self._pictures[key][1]

    def _paint_marks(self, painter: QPainter, spots: list[Spot], attention: Attention) -> None:
        acting = self.board.turn.piece if self.board.turn else None
        focus = self.arrangement.spots.get(attention.hovered or acting or "")
        hunts = set(attention.hunts if attention.hovered else self.board.hunts)
        levels = len(self.board.field.levels) if self.board.field else 0
        for spot in spots:
            id_, face = spot.piece.id, spot.card.translated(self._corner(spot))
            tags = marks.role_tag(id_, focus, hunts) if focus else []
            if id_ == acting:
                marks.paint_ring(painter, face, theme.PSI)
                tags.append((tr("to act"), tr("to act"), theme.PSI))
            elif id_ == attention.target:
                marks.paint_ring(painter, face, attention.marking.value)
                if attention.marking is Marking.TARGET:
                    tags.append((tr("target"), tr("target"), theme.AMBER))
            elif id_ == attention.hovered:
                plate(painter, face, cards.RADIUS, None, theme.TEXT)
            if levels > 1 and spot.piece.cell and not spot.piece.fate:
                paint_level(painter, face.topLeft() + QPointF(6, 6), 6, spot.piece.cell.level, levels)
            if self._flash.running and id_ in self._damage:
                marks.paint_hit(painter, face, self._damage[id_], self._flash.share)
            else:
                marks.paint_tags(painter, face, tags)
