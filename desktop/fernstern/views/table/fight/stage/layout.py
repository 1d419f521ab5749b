"""Where the pieces of a board stand, whether on bands or on a field."""

from collections.abc import Mapping
from typing import NamedTuple

from attrs import frozen
from PySide6.QtCore import QPointF, QRectF

from fernstern.rules.fights.board import Board, Piece
from fernstern.views.drawing.art.ships import Pose


class CardStyle(NamedTuple):
    """A card's type `size` and least `width`. One that is `worded` has figures or words under its bars."""

    size: int
    width: int
    worded: bool

    @property
    def height(self) -> float:
        return self.size * (3.55 if self.worded else 2.1)

    @property
    def line(self) -> float:
        return self.size * 1.28


STYLES = (
    CardStyle(28, 250, True),
    CardStyle(28, 190, False),
    CardStyle(24, 165, False),
    CardStyle(20, 135, False),
    *(CardStyle(size, size * 6, False) for size in (16, 12, 9, 6, 4)),
)
"""The table cannot scroll, so a crowded board takes the first that fits."""


class Berth(NamedTuple):
    """A piece's place. Its conditions go into `notes`, under its `card`."""

    piece: Piece
    pose: Pose
    card: QRectF
    notes: QRectF


@frozen(eq=False)
class Layout:
    """`zones` are the bands, and `squares` is the field. `lanes` run through the ships of each dogfight."""

    board: Board
    room: QRectF
    style: CardStyle
    berths: Mapping[str, Berth]
    zones: tuple[QRectF, ...] = ()
    lanes: tuple[tuple[str, ...], ...] = ()
    squares: QRectF | None = None
    header: float = 0
    """The height of the bands' titles."""

    @property
    def airspace(self) -> QRectF:
        """Where missiles may fly."""
        return self.room.adjusted(0, self.header, 0, 0)


def between(start: float, end: float, share: float) -> float:
    return start + (end - start) * share


def point_between(start: QPointF, end: QPointF, share: float) -> QPointF:
    return start + (end - start) * share


def turned(start: float, end: float, share: float) -> float:
    """An angle on the shorter way round."""
    return start + ((end - start + 180) % 360 - 180) * share


def box_between(start: QRectF, end: QRectF, share: float) -> QRectF:
    """It has its final size all the way, so that its picture can be kept."""
    return end.translated((start.center() - end.center()) * (1 - share))


def berth_between(start: Berth, end: Berth, share: float) -> Berth:
    """A ship that changes places swings out, so that two which swap pass each other."""
    if share <= 0 or share >= 1:
        return end if share >= 1 else start
    one, other = start.pose, end.pose
    way = other.centre - one.centre
    swing = QPointF(way.y(), -way.x()) * (0.5 * share * (1 - share))
    pose = other._replace(
        centre=point_between(one.centre, other.centre, share) + swing,
        length=between(one.length, other.length, share),
        heading=turned(one.heading, other.heading, share),
    )
    return Berth(
        end.piece, pose, box_between(start.card, end.card, share), box_between(start.notes, end.notes, share)
    )
