"""What is drawn between and over the cards: hunts, moves, the actor, the target and hits."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from enum import Enum
from itertools import pairwise

from attrs import field, frozen
from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from fernstern.language import tr
from fernstern.rules.fights.board import Cell, Hunt, Tone
from fernstern.views.drawing.board.cards import RADIUS
from fernstern.views.drawing.board.cells import Size
from fernstern.views.drawing.board.colours import COLOURS
from fernstern.views.drawing.board.layout import Arrangement, Spot
from fernstern.views.drawing.board.portraits import paint_portrait
from fernstern.views.drawing.ink import CENTRE, arrow, mixed, plate, width_of, write
from fernstern.views.kit import theme

_TAG = 15


class Marking(Enum):
    """What the marked piece is, and its colour."""

    TARGET = theme.AMBER
    CHOICE = theme.PSI


@frozen
class Attention:
    """The GM's own marks. A `hovered` piece shows its `hunts` in place of those of the actor.

    On a field, cells are `offered`, and the mouse or the keys have `pointed` at one.
    """

    target: str | None = None
    hovered: str | None = None
    hunts: Sequence[Hunt] = ()
    marking: Marking = Marking.TARGET
    offered: Mapping[Cell, QRectF] = field(factory=dict)
    pointed: Cell | None = None
    route: Sequence[Cell] = ()
    """Where the action that the GM points at would take the actor."""


def paint_rungs(painter: QPainter, spots: Iterable[Spot], hunts: Collection[Hunt], size: Size) -> None:
    """An arrow from hunter to prey, between neighbours on a ladder."""
    for upper, lower in pairwise(spots):
        above, below = upper.face, lower.face
        down = Hunt(upper.piece.id, lower.piece.id) in hunts
        if above.left() != below.left() or not (down or Hunt(lower.piece.id, upper.piece.id) in hunts):
            continue
        gap = below.top() - above.bottom()
        inset, x = min(gap / 7, 5), above.left() + (32 if size is Size.LARGE else 22)
        ends = QPointF(x, above.bottom() + inset), QPointF(x, below.top() - inset)
        arrow(painter, *(ends if down else ends[::-1]), theme.TEXT if down else theme.AMBER)
        if size in (Size.LARGE, Size.MEDIUM):
            box = QRectF(x + 12, above.bottom(), 120, gap - 2)
            write(painter, box, tr("hunts"), theme.QUIET if down else theme.AMBER)


def paint_move(painter: QPainter, spot: Spot, arrangement: Arrangement) -> None:
    """A ghost waits in the band to which the piece is moving, if the way there is clear."""
    piece, face = spot.piece, spot.face
    if piece.move is None or piece.ladder is not None:
        return
    if piece.move.band in (piece.band, len(arrangement.bands)):
        return
    band, closing = arrangement.bands[piece.move.band], piece.move.band < piece.band
    y, colour = face.top() + min(face.height(), arrangement.size.value.height) / 2, COLOURS[piece.tone]
    depth = min(band.width() / 2, 70)
    ghost = QPointF(band.right() - depth if closing else band.left() + depth, y)
    start = QPointF(face.left() - 4 if closing else face.right() + 4, y)
    way = QRectF(start, ghost + QPointF(-18 if closing else 18, 0)).normalized().adjusted(0, -14, 0, 14)
    if not any(other is not spot and other.cell.intersects(way) for other in arrangement.spots.values()):
        arrow(painter, start, ghost + QPointF(20 if closing else -20, 0), colour, dashed=True)
        paint_portrait(painter, piece.hull, ghost, 17, colour, heading=180 * closing, ghostly=True)


def paint_ring(painter: QPainter, face: QRectF, colour: str) -> None:
    plate(painter, face.adjusted(-4, -4, 4, 4), RADIUS + 2, None, theme.faded(colour, 0.18), 4)
    plate(painter, face.adjusted(-1, -1, 1, 1), RADIUS, None, colour, 2)


def paint_tags(painter: QPainter, face: QRectF, tags: Sequence[tuple[str, str, str]]) -> None:
    """Paints tags along a card's top edge from the right. Each is a text, its short form and a colour."""
    roomy = sum(width_of(text) + 16 for text, _, _ in tags) < face.width() - 84
    right = face.right() - 6
    for text, short, colour in tags:
        width = width_of(text if roomy else short) + 12
        box = QRectF(right - width, face.top() - _TAG + 4, width, _TAG)
        plate(painter, box, 5, colour)
        write(painter, box, text if roomy else short, theme.SPACE, align=CENTRE)
        right -= width + 3


def role_tag(piece: str, focus: Spot, hunts: Collection[Hunt]) -> list[tuple[str, str, str]]:
    name = focus.piece.name
    if Hunt(piece, focus.piece.id) in hunts:
        return [(tr("hunts {ship}", ship=name), tr("hunter"), COLOURS[Tone.BAD])]
    if Hunt(focus.piece.id, piece) in hunts:
        return [(tr("prey of {ship}", ship=name), tr("prey"), COLOURS[Tone.QUIET])]
    return []


def paint_hit(painter: QPainter, face: QRectF, damage: int, share: float) -> None:
    painter.save()
    painter.setOpacity(min(4 * (1 - share), 1))
    plate(painter, face, RADIUS, theme.faded(theme.RED, 0.55 * (1 - share) ** 3), theme.RED, 2)
    text = f"−{damage}"
    box = QRectF(0, 0, width_of(text, 22, bold=True) + 20, 30)
    box.moveCenter(face.center() + QPointF(face.width() / 5, -14 * (1 - (1 - share) ** 3)))
    plate(painter, box, 15, mixed(theme.SPACE, theme.RED, 0.25), theme.RED, 1.5)
    write(painter, box, text, theme.TEXT, 22, bold=True, align=CENTRE)
    painter.restore()
