"""The sizes of cards, and where one card and its badges go within their cell."""

from collections.abc import Callable, Sequence
from enum import Enum
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from fernstern.rules.fights.board import Piece

BADGE = 18
GAUGE_ROW = 17
BESIDE = (176, 320)
"""The least and the most width for badges beside a ladder."""
ALL_ROWS = 99
_BADGE_ROW = BADGE + 3
_MORE = 28

Measure = Callable[[Piece, bool], Sequence[float]]
"""The widths of a piece's badges, missiles first, in their short form if the flag is set."""


class CardSize(NamedTuple):
    """A card's measures. On a ladder, `gutter` is the room for the rank and `rung` the gap between cards."""

    height: int
    narrowest: int
    widest: int
    gutter: int
    rung: int


class Size(Enum):
    DIAGRAM = CardSize(58, 370, 520, 56, 34)
    LARGE = CardSize(90, 200, 360, 56, 34)
    MEDIUM = CardSize(48, 184, 330, 38, 21)
    SMALL = CardSize(38, 142, 240, 26, 13)
    TINY = CardSize(28, 128, 220, 24, 12)


class Step(NamedTuple):
    """A card size with its `rows` of badges. If `tall`, a ladder is one column with the badges beside it."""

    size: Size
    rows: int
    tall: bool = False


_DIAGRAM_HEIGHTS = {Size.DIAGRAM: 92, Size.LARGE: 40, Size.MEDIUM: 34}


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


def _fit(widths: Sequence[float], room: float, rows: int) -> bool:
    return all(box.top() < rows * _BADGE_ROW for box in _flow(widths, room, ALL_ROWS, 0)[0])


class Outline(NamedTuple):
    """All that a piece's cell depends on. Many pieces share one, and most keep theirs from click to click."""

    ranked: bool
    gauges: int
    has_parts: bool
    missiles: int
    badges: tuple[float, ...]
    terse_badges: tuple[float, ...]


def outline_of(piece: Piece, measure: Measure) -> Outline:
    widths = (tuple(measure(piece, terse)) for terse in (False, True))
    return Outline(
        piece.ladder is not None, len(piece.gauges), bool(piece.parts), len(piece.missiles), *widths
    )


class Insides(NamedTuple):
    """The layout within a cell: its height, and then the rest of a `Spot`."""

    height: float
    card: QRectF
    badges: tuple[QRectF, ...] = ()
    more: QRectF | None = None
    terse: bool = False
    diagram: QRectF | None = None


@lru_cache(maxsize=4096)
def insides_of(outline: Outline, step: Step, width: float) -> Insides:
    size = step.size.value
    left, beside = size.gutter if outline.ranked else 0, step.tall and outline.ranked
    height = size.height + (GAUGE_ROW * (outline.gauges - 2) if step.size is Size.LARGE else 0)
    card = QRectF(left, 0, min(width - left - (BESIDE[0] if beside else 0), size.widest), height)
    diagram = None
    if outline.has_parts and step.size in _DIAGRAM_HEIGHTS:
        diagram = QRectF(left + 10, height + 2, card.width() - 20, _DIAGRAM_HEIGHTS[step.size])
        height = round(diagram.bottom()) + 10
        card.setHeight(height)
    room = width - card.right() - 8 if beside else card.width() - 16
    terse = (step.size in (Size.SMALL, Size.TINY) and not beside) or max(outline.badges, default=0) > room
    # What a damaged component does is worth reading even if its end is cut off.
    terse = terse and not (diagram and step.size is not Size.MEDIUM)
    if not step.rows:
        count = QRectF(card.right() - _MORE - 3, 2, _MORE, BADGE - 2) if outline.badges else None
        return Insides(size.height, card, more=count)
    # Short words for all are better than long ones for some.
    terse = terse or (not diagram and not _fit(outline.badges, room, step.rows))
    widths = outline.terse_badges if terse else outline.badges
    boxes, more = _flow(
        widths, room, ALL_ROWS if _fit(widths, room, step.rows) else step.rows, outline.missiles
    )
    needed = boxes[-1].bottom() if boxes else 0
    if beside:
        corner = QPointF(card.right() + 8, max(min((height - needed) / 2, 6), 0))
    else:
        corner = QPointF(left + 8, height - 2)
        card.setHeight(height + (needed + 4 if boxes else 0))
    badges = tuple(box.translated(corner) for box in boxes)
    return Insides(max(card.height(), needed), card, badges, more and more.translated(corner), terse, diagram)
