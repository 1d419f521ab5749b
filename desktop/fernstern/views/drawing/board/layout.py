"""Where everything goes. Cards shrink in steps, and the bands share the width by need."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from attrs import frozen
from PySide6.QtCore import QPointF, QRectF

from fernstern.rules.common.units import divide_up
from fernstern.rules.fights.board import Board, Piece
from fernstern.views.drawing.board.cells import (
    ALL_ROWS,
    BESIDE,
    Insides,
    Measure,
    Size,
    Step,
    insides_of,
    outline_of,
)
from fernstern.views.drawing.board.grid import Grid

HEADER = 46
_GAP = 6
_PADDING = 8
_CAPTION = 26
_EMPTY_BAND = 80
_ROOMY_BAND = 150
_SURPLUS_FOR_AN_EMPTY_BAND = 0.25
_FOOTER_ROW = 30

_DIAGRAM_STEPS = (Step(Size.DIAGRAM, 12), Step(Size.DIAGRAM, 3), Step(Size.LARGE, 12))
_STEPS = (
    Step(Size.LARGE, 4, tall=True),
    Step(Size.MEDIUM, 3, tall=True),
    Step(Size.SMALL, 2, tall=True),
    Step(Size.MEDIUM, 3),
    Step(Size.SMALL, 3),
    Step(Size.SMALL, 1),
    Step(Size.TINY, 0),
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
    """A board in pixels, maybe higher than the room. `frames` enclose dogfights far off or sharing a band."""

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
        """The id of the missile or the piece at a point."""
        for spot in self.spots.values():
            if spot.cell.contains(point):
                missiles = zip(spot.piece.missiles, spot.badges, strict=False)
                within = point - spot.cell.topLeft()
                return next((missile.id for missile, box in missiles if box.contains(within)), spot.piece.id)
        return None


class _Place(NamedTuple):
    piece: Piece
    cell: Insides
    x: float
    y: float
    width: float

    def spot(self, down: float) -> Spot:
        return Spot(self.piece, QRectF(self.x, self.y + down, self.width, self.cell.height), *self.cell[1:])


class _Filling(NamedTuple):
    places: list[_Place]
    frames: list[QRectF]
    height: float


class _Band:
    def __init__(self, number: int, pieces: list[Piece], measure: Measure) -> None:
        self.count, self.has_diagrams = len(pieces), any(piece.parts for piece in pieces)
        self._blocks = [
            [(piece, outline_of(piece, measure)) for piece in block]
            for _, block in groupby(pieces, lambda piece: piece.ladder)
        ]
        self._ranked = any(piece.ladder is not None for piece in pieces)
        self._framed = self._ranked and (number > 0 or len(self._blocks) > 1)
        self._heights: dict[tuple[Step, int], float] = {}

    def widths(self, step: Step, columns: int) -> tuple[float, float]:
        """The least width that the band can do with, and the most that it can use."""
        if not self.count:
            return _EMPTY_BAND, _ROOMY_BAND
        size, margins = step.size.value, 2 * _PADDING + 8 * self._framed - _GAP
        extra = _GAP + size.gutter * self._ranked
        least, most = BESIDE if step.tall and self._ranked else (0, 0)
        return (
            margins + columns * (size.narrowest + extra + least),
            margins + columns * (size.widest + extra + most),
        )

    def columns_for(self, step: Step, width: float, height: float) -> int | None:
        for columns in range(1, 2 if step.tall and self._ranked else max(self.count, 1) + 1):
            least = self.widths(step, columns)[0]
            if least > width:
                break
            may_fit = divide_up(self.count, columns) * step.size.value.height <= height
            if may_fit and self._height(step, columns) <= height:
                return columns
        return None

    def _height(self, step: Step, columns: int) -> float:
        key = step, columns
        if key not in self._heights:
            narrowest = QRectF(0, 0, self.widths(step, columns)[0], 0)
            self._heights[key] = self.fill(step, columns, narrowest).height
        return self._heights[key]

    def fullest(self, step: Step, columns: int, box: QRectF, height: float) -> _Filling:
        """With further rows of badges, for as long as some are left out and there is room for them."""
        filling = self.fill(step, columns, box)
        for rows in range(step.rows + 1, ALL_ROWS):
            if filling.height > height or not any(place.cell.more for place in filling.places):
                break
            if (fuller := self.fill(step._replace(rows=rows), columns, box)).height > height:
                break
            filling = fuller
        return filling

    def fill(self, step: Step, columns: int, box: QRectF) -> _Filling:
        used = min(box.width(), self.widths(step, columns)[1])
        inner = used - 2 * _PADDING - 8 * self._framed
        left, pitch = box.center().x() - inner / 2, (inner + _GAP) / columns
        ladder, span = step.tall and self._ranked, inner
        if ladder:
            span += box.width() - used
            # The room for badges is mostly empty, so it is the cards that go towards the middle.
            left += min(span - inner, BESIDE[1] - step.size.value.gutter) / 2
        places, frames, top = [], [], box.top()
        for block in self._blocks:
            ranked = block[0][1].ranked
            gap, framed = step.size.value.rung if ranked else 13, ranked and self._framed
            rows, bottom = divide_up(len(block), columns), top
            indent = step.size.value.gutter if ladder and not ranked else 0
            width = pitch - _GAP - (indent and indent + BESIDE[0])
            for column in range(columns):
                x, y = round(left + column * pitch + indent), top + _CAPTION * framed
                for piece, outline in block[column * rows : (column + 1) * rows]:
                    cell = insides_of(outline, step, width)
                    places.append(_Place(piece, cell, x, round(y), width))
                    bottom, y = max(bottom, y + cell.height), y + cell.height + gap
            if framed:
                bottom += 6
                frames.append(QRectF(box.center().x() - span / 2 - 6, top, span + 12, bottom - top))
            top = bottom + 14
        return _Filling(places, frames, max(top - 14 - box.top(), 0))


def _choose(bands: Sequence[_Band], width: float, height: float) -> tuple[Step, list[int]]:
    def spare(step: Step, columns: Sequence[int]) -> float:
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
        weights = [1 if high > _ROOMY_BAND else _SURPLUS_FOR_AN_EMPTY_BAND for _, high in wishes]
        surplus = (width - most) / (sum(weights) or 1)
        return [high + surplus * weight for (_, high), weight in zip(wishes, weights, strict=True)]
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


def room_for_a_ladder(pieces: int) -> tuple[float, float]:
    """The width and height in which so many large cards stand in one dogfight, beside three empty bands."""
    size = Size.LARGE.value
    width = size.gutter + size.widest + BESIDE[0] + 4 * _PADDING + 3 * (_EMPTY_BAND + _ROOMY_BAND) / 2
    return width, HEADER + 2 * _PADDING + _FOOTER_ROW + pieces * (size.height + size.rung)


def bands_of(board: Board, measure: Measure) -> list[_Band]:
    """The board's bands. They cache their measurements, which hold for any room."""
    fighting = [piece for piece in board.pieces if not piece.fate]
    return [
        _Band(number, [piece for piece in fighting if piece.band == number], measure)
        for number in range(len(board.bands))
    ]


def arrange(
    board: Board,
    width: float,
    height: float,
    measure: Measure,
    obstacles: float = 0,
    bands: Sequence[_Band] = (),
) -> Arrangement:
    """Lays out the bands, leaving the width `obstacles`. A piece out of the fight measures as one badge."""
    out = _footer([piece for piece in board.pieces if piece.fate], obstacles, width, measure)
    footer = (out[-1].cell.top() + _FOOTER_ROW if out else _FOOTER_ROW * bool(obstacles)) + 2 * bool(out)
    bands = bands or bands_of(board, measure)
    # Those who still fight come first: a long list of the others is scrolled to.
    beyond = max(footer - max(height / 4, _FOOTER_ROW + 2), 0)
    across, room = width - _GAP * (len(bands) - 1), height + beyond - footer - HEADER - 2 * _PADDING
    step, columns = _choose(bands, across, room)
    widths = _share([band.widths(step, n) for band, n in zip(bands, columns, strict=True)], across)
    boxes = [QRectF(round(sum(widths[:n]) + n * _GAP), 0, round(wide), 0) for n, wide in enumerate(widths)]
    fillings = [band.fullest(step, n, box, room) for band, n, box in zip(bands, columns, boxes, strict=True)]
    needed = max([room, *(filling.height for filling in fillings)])
    bottom = HEADER + needed + 2 * _PADDING
    spots, frames = [], []
    for box, filling in zip(boxes, fillings, strict=True):
        box.setHeight(bottom)
        down = round(HEADER + _PADDING + max(room - filling.height, 0) * 0.4)
        spots += [place.spot(down) for place in filling.places]
        frames += [frame.translated(0, down) for frame in filling.frames]
    spots += [spot.at(spot.cell.topLeft() + QPointF(0, round(bottom) + 4)) for spot in out]
    return Arrangement(
        step.size,
        boxes,
        frames,
        {spot.piece.id: spot for spot in spots},
        QRectF(0, bottom + 4, obstacles, _FOOTER_ROW - 4),
        height + beyond + (needed - room),
    )
