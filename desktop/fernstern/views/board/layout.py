"""Where everything goes. Cards shrink in steps, and the bands share the width by need."""

from collections.abc import Callable, Sequence
from enum import Enum
from itertools import groupby
from typing import NamedTuple

from attrs import frozen
from PySide6.QtCore import QPointF, QRectF

from fernstern.rules.board import Board, Piece
from fernstern.rules.units import divide_up
from fernstern.views.board.grid import Grid

HEADER = 46
BADGE = 18
_BADGE_ROW = BADGE + 3
_GAP = 6
_PADDING = 8
_CAPTION = 26
_EMPTY_BAND = 80
_ROOMY_BAND = 150
_BESIDE = (176, 320)
_MORE = 28
_FOOTER_ROW = 30
GAUGE_ROW = 17

Measure = Callable[[Piece, bool], Sequence[float]]
"""The widths of a piece's badges, missiles first, in their short form if the flag is set."""


class CardSize(NamedTuple):
    """`gutter` holds the rank and `rung` is the gap, both on a ladder."""

    height: int
    narrowest: int
    widest: int
    gutter: int
    rung: int


class Size(Enum):
    DIAGRAM = CardSize(58, 370, 520, 56, 34)
    LARGE = CardSize(90, 200, 280, 56, 34)
    MEDIUM = CardSize(48, 184, 330, 38, 21)
    SMALL = CardSize(38, 142, 240, 26, 13)
    TINY = CardSize(28, 128, 220, 24, 12)


class _Step(NamedTuple):
    """`rows` is for the badges. A `tall` step keeps each ladder in one column, with the badges beside it."""

    size: Size
    rows: int
    tall: bool = False


_DIAGRAM_HEIGHTS = {Size.DIAGRAM: 92, Size.LARGE: 40, Size.MEDIUM: 34}
_DIAGRAM_STEPS = (_Step(Size.DIAGRAM, 12), _Step(Size.DIAGRAM, 3), _Step(Size.LARGE, 12))
_STEPS = (
    _Step(Size.LARGE, 4, tall=True),
    _Step(Size.MEDIUM, 3, tall=True),
    _Step(Size.SMALL, 2, tall=True),
    _Step(Size.MEDIUM, 3),
    _Step(Size.SMALL, 3),
    _Step(Size.SMALL, 1),
    _Step(Size.TINY, 0),
)


@frozen
class Spot:
    """A piece's place. All but `cell` is relative to the cell's corner. `more` counts the badges left out."""

    piece: Piece
    cell: QRectF
    card: QRectF
    badges: tuple[QRectF, ...] = ()
    more: QRectF | None = None
    terse: bool = False
    diagram: QRectF | None = None

    @property
    def face(self) -> QRectF:
        return self.card.translated(self.cell.topLeft())

    def at(self, corner: QPointF) -> "Spot":
        cell = QRectF(corner, self.cell.size())
        return Spot(self.piece, cell, self.card, self.badges, self.more, self.terse, self.diagram)


@frozen
class Arrangement:
    """`frames` go round the dogfights that share their band or are far off. `height` can exceed the room."""

    size: Size
    bands: list[QRectF]
    frames: list[QRectF]
    spots: dict[str, Spot]
    obstacles: QRectF
    height: float
    grid: Grid | None = None

    def band_at(self, x: float) -> int | None:
        spans = ((band.left() - _GAP, band.right() + _GAP) for band in self.bands)
        return next((number for number, (left, right) in enumerate(spans) if left <= x <= right), None)

    def id_at(self, point: QPointF) -> str | None:
        """Of a missile or a piece."""
        for spot in self.spots.values():
            if spot.cell.contains(point):
                missiles = zip(spot.piece.missiles, spot.badges, strict=False)
                within = point - spot.cell.topLeft()
                return next((missile.id for missile, box in missiles if box.contains(within)), spot.piece.id)
        return None


def _flow(widths: Sequence[float], room: float, rows: int, keep: int) -> tuple[list[QRectF], QRectF | None]:
    """Badges in rows. The first `keep` get as many rows as they need."""
    boxes: list[QRectF] = []
    x, row = 0.0, 0
    for number, wanted in enumerate(widths):
        last_row = row + 1 >= rows and number >= keep
        spare = _MORE + 3 if number + 1 < len(widths) else 0
        if x and x + wanted + (spare if last_row else 0) > room:
            if last_row:
                return boxes, QRectF(x, row * _BADGE_ROW, _MORE, BADGE)
            x, row = 0, row + 1
        ends_the_flow = row + 1 >= rows and number + 1 >= keep
        width = min(wanted, room - (spare if ends_the_flow else 0))
        if x + width + (spare if ends_the_flow else 0) > room:
            x, row = 0, row + 1
        boxes.append(QRectF(x, row * _BADGE_ROW, width, BADGE))
        x += width + 3
    return boxes, None


def _cell(piece: Piece, step: _Step, width: float, measure: Measure) -> Spot:
    size, ranked = step.size.value, piece.ladder is not None
    left, beside = size.gutter if ranked else 0, step.tall and ranked
    height = size.height + (GAUGE_ROW * (len(piece.gauges) - 2) if step.size is Size.LARGE else 0)
    card = QRectF(left, 0, min(width - left - (_BESIDE[0] if beside else 0), size.widest), height)
    diagram = None
    if piece.parts and step.size in _DIAGRAM_HEIGHTS:
        diagram = QRectF(left + 10, height + 2, card.width() - 20, _DIAGRAM_HEIGHTS[step.size])
        height = round(diagram.bottom()) + 10
        card.setHeight(height)
    room = width - card.right() - 8 if beside else card.width() - 16
    terse = (step.size is Size.SMALL and not beside) or max(measure(piece, False), default=0) > room
    # What a damaged component does is worth reading even if its end is cut off.
    terse = terse and not (diagram and step.size is not Size.MEDIUM)
    widths = measure(piece, terse)
    if not step.rows:
        count = QRectF(card.right() - _MORE - 3, 2, _MORE, BADGE - 2) if widths else None
        return Spot(piece, QRectF(0, 0, width, size.height), card, more=count)
    boxes, more = _flow(widths, room, step.rows, len(piece.missiles))
    needed = boxes[-1].bottom() if boxes else 0
    if beside:
        corner = QPointF(card.right() + 8, max(min((height - needed) / 2, 6), 0))
    else:
        corner = QPointF(left + 8, height - 2)
        card.setHeight(height + (needed + 4 if boxes else 0))
    cell = QRectF(0, 0, width, max(card.height(), needed))
    badges = tuple(box.translated(corner) for box in boxes)
    return Spot(piece, cell, card, badges, more and more.translated(corner), terse, diagram)


class _Filling(NamedTuple):
    spots: list[Spot]
    frames: list[QRectF]
    height: float


Heights = dict[tuple[int, _Step, int], float]
"""What each band of one board needs with a step and a number of columns, whatever the room."""


class _Band:
    def __init__(self, number: int, pieces: list[Piece], measure: Measure, heights: Heights) -> None:
        self.count, self._measure, self._number, self._heights = len(pieces), measure, number, heights
        self.has_diagrams = any(piece.parts for piece in pieces)
        self._blocks = [list(block) for _, block in groupby(pieces, lambda piece: piece.ladder)]
        self._ranked = any(piece.ladder is not None for piece in pieces)
        self._framed = self._ranked and (number > 0 or len(self._blocks) > 1)

    def widths(self, step: _Step, columns: int) -> tuple[float, float]:
        """The least that it can do with, and the most that it can use."""
        if not self.count:
            return _EMPTY_BAND, _ROOMY_BAND
        size, margins = step.size.value, 2 * _PADDING + 8 * self._framed - _GAP
        extra = _GAP + size.gutter * self._ranked
        least, most = _BESIDE if step.tall and self._ranked else (0, 0)
        return (
            margins + columns * (size.narrowest + extra + least),
            margins + columns * (size.widest + extra + most),
        )

    def columns_for(self, step: _Step, width: float, height: float) -> int | None:
        for columns in range(1, 2 if step.tall and self._ranked else max(self.count, 1) + 1):
            least = self.widths(step, columns)[0]
            if least > width:
                break
            may_fit = divide_up(self.count, columns) * step.size.value.height <= height
            if may_fit and self._height(step, columns) <= height:
                return columns
        return None

    def _height(self, step: _Step, columns: int) -> float:
        key = self._number, step, columns
        if key not in self._heights:
            narrowest = QRectF(0, 0, self.widths(step, columns)[0], 0)
            self._heights[key] = self.fill(step, columns, narrowest).height
        return self._heights[key]

    def fill(self, step: _Step, columns: int, box: QRectF) -> _Filling:
        used = min(box.width(), self.widths(step, columns)[1])
        inner = used - 2 * _PADDING - 8 * self._framed
        left, pitch = box.center().x() - inner / 2, (inner + _GAP) / columns
        spots, frames, top = [], [], box.top()
        for block in self._blocks:
            ranked = block[0].ladder is not None
            gap, framed = step.size.value.rung if ranked else 13, ranked and self._framed
            rows, bottom = divide_up(len(block), columns), top
            for column in range(columns):
                y = top + _CAPTION * framed
                for piece in block[column * rows : (column + 1) * rows]:
                    spot = _cell(piece, step, pitch - _GAP, self._measure)
                    spots.append(spot.at(QPointF(round(left + column * pitch), round(y))))
                    bottom, y = max(bottom, y + spot.cell.height()), y + spot.cell.height() + gap
            if framed:
                bottom += 6
                frames.append(QRectF(left - 6, top, inner + 12, bottom - top))
            top = bottom + 14
        return _Filling(spots, frames, max(top - 14 - box.top(), 0))


def _choose(bands: Sequence[_Band], width: float, height: float) -> tuple[_Step, list[int]]:
    def spare(step: _Step, columns: Sequence[int]) -> float:
        return width - sum(band.widths(step, n)[0] for band, n in zip(bands, columns, strict=True))

    for step in (_DIAGRAM_STEPS if any(band.has_diagrams for band in bands) else ()) + _STEPS:
        found = [n for band in bands if (n := band.columns_for(step, width, height))]
        if len(found) == len(bands) and spare(step, found) >= 0:
            return step, found
    # It will have to scroll. The longest band gets another column for as long as there is room.
    step, columns = _STEPS[-1], [1] * len(bands)
    while bands:
        longest = max(range(len(bands)), key=lambda n: bands[n].count / columns[n])
        wider = [count + (n == longest) for n, count in enumerate(columns)]
        if wider[longest] > bands[longest].count or spare(step, wider) < 0:
            break
        columns = wider
    return step, columns


def _share(wishes: Sequence[tuple[float, float]], width: float) -> list[float]:
    least, most = sum(wish[0] for wish in wishes), sum(wish[1] for wish in wishes)
    if width < least:
        return [low * width / least for low, _ in wishes]
    if width > most:
        return [high + (width - most) / len(wishes) for _, high in wishes]
    return [low + (high - low) * (width - least) / (most - least) for low, high in wishes]


def _footer(pieces: Sequence[Piece], start: float, width: float, measure: Measure) -> list[Spot]:
    spots, x, y = [], start, 0
    for piece in pieces:
        wide = min(measure(piece, False)[0], width)
        if x and x + wide > width:
            x, y = 0, y + _FOOTER_ROW
        spots.append(Spot(piece, QRectF(x, y, wide, _FOOTER_ROW - 4), QRectF(0, 0, wide, _FOOTER_ROW - 4)))
        x += wide + _GAP
    return spots


def arrange(
    board: Board,
    width: float,
    height: float,
    measure: Measure,
    obstacles: float = 0,
    heights: Heights | None = None,
) -> Arrangement:
    """`obstacles` is the width that they need. A piece that is out of the fight measures as one badge."""
    out = _footer([piece for piece in board.pieces if piece.fate], obstacles, width, measure)
    footer = (out[-1].cell.top() + _FOOTER_ROW if out else _FOOTER_ROW * bool(obstacles)) + 2 * bool(out)
    heights, fighting = {} if heights is None else heights, [p for p in board.pieces if not p.fate]
    bands = [
        _Band(number, [piece for piece in fighting if piece.band == number], measure, heights)
        for number in range(len(board.bands))
    ]
    across, room = width - _GAP * (len(bands) - 1), height - footer - HEADER - 2 * _PADDING
    step, columns = _choose(bands, across, room)
    widths = _share([band.widths(step, n) for band, n in zip(bands, columns, strict=True)], across)
    boxes = [QRectF(round(sum(widths[:n]) + n * _GAP), 0, round(wide), 0) for n, wide in enumerate(widths)]
    fillings = [band.fill(step, n, box) for band, n, box in zip(bands, columns, boxes, strict=True)]
    needed = max([room, *(filling.height for filling in fillings)])
    bottom = HEADER + needed + 2 * _PADDING
    spots, frames = [], []
    for box, filling in zip(boxes, fillings, strict=True):
        box.setHeight(bottom)
        down = QPointF(0, round(HEADER + _PADDING + max(room - filling.height, 0) * 0.4))
        spots += [spot.at(spot.cell.topLeft() + down) for spot in filling.spots]
        frames += [frame.translated(down) for frame in filling.frames]
    spots += [spot.at(spot.cell.topLeft() + QPointF(0, round(bottom) + 4)) for spot in out]
    return Arrangement(
        step.size,
        boxes,
        frames,
        {spot.piece.id: spot for spot in spots},
        QRectF(0, bottom + 4, obstacles, _FOOTER_ROW - 4),
        height + (needed - room),
    )
