"""Lays out a board of bands: a dogfight as one chase, nose to tail, and the other bands beside it."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from math import ceil, cos, pi, sin
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

from fernstern.rules.fights.board import Board, Piece, Tone
from fernstern.views.drawing.art.ships import SHIELD, Pose
from fernstern.views.table.fight.stage.layout import STYLES, Berth, CardStyle, Layout

HEADER = 78
"""The room for a band's title."""
_EMPTY, _GHOSTS = 58, 170
_GAP = 16
_WIDEST_CARD = 340
_LONGEST_SHIP = 250
_NOTE_LINES = 2


class _Plan(NamedTuple):
    """A band's pieces in `columns`, or as a `chase` in so many."""

    pieces: Sequence[Piece]
    columns: int
    rows: int
    chase: bool
    width: float


def _least_row(style: CardStyle) -> float:
    return style.size * 3.3 + style.height + style.line * (_NOTE_LINES if style.worded else 1)


def _groups(pieces: Sequence[Piece]) -> list[list[Piece]]:
    """The friends, and then the others."""
    ordered = sorted(pieces, key=lambda piece: piece.tone is not Tone.FRIEND)
    return [list(group) for _, group in groupby(ordered, key=lambda piece: piece.tone is Tone.FRIEND)]


def _plans(board: Board, style: CardStyle, rows: int) -> list[_Plan]:
    plans = []
    awaited = {piece.move.band for piece in board.pieces if piece.move and not piece.fate}
    for band in range(len(board.bands)):
        pieces = [piece for piece in board.pieces if piece.band == band and not piece.fate]
        chase = any(piece.ladder is not None for piece in pieces)
        if chase:
            columns = ceil(len(pieces) / rows)
        else:
            columns = sum(ceil(len(group) / rows) for group in _groups(pieces))
        least = _GHOSTS if band in awaited else _EMPTY
        plans.append(
            _Plan(
                pieces, columns, rows, chase, max(columns * (style.width + _GAP) + _GAP * bool(pieces), least)
            )
        )
    return plans


def _candidates(board: Board, room: QRectF) -> Iterator[tuple[CardStyle, list[_Plan]]]:
    for style in STYLES:
        for rows in range(1, max(int((room.height() - HEADER) // _least_row(style)), 1) + 1):
            yield style, _plans(board, style, rows)


def lay_out_bands(board: Board, room: QRectF) -> Layout:
    for style, plans in _candidates(board, room):  # noqa: B007 - the last one stands if none fits
        if sum(plan.width for plan in plans) <= room.width():
            break
    # A chase gets what the empty bands leave. Without one, the bands spread out and show the distance.
    chasing = any(plan.chase for plan in plans)
    claims = [plan.columns * (1 if plan.chase else 0.45) if chasing else 1 + plan.columns for plan in plans]
    spare = room.width() - sum(plan.width for plan in plans)
    berths: dict[str, Berth] = {}
    zones, lanes, left = [], [], room.left()
    for plan, claim in zip(plans, claims, strict=True):
        zones.append(
            zone := QRectF(left, room.top(), plan.width + spare * claim / sum(claims), room.height())
        )
        left, inside = (
            zone.right(),
            zone.adjusted(_GAP * (2 if plan is plans[0] else 0.5), HEADER, -_GAP / 2, 0),
        )
        placed = _chase(plan, inside, style) if plan.chase else _formation(board, plan, inside, style)
        berths |= {berth.piece.id: berth for berth in placed}
        for ladder, ships in groupby(plan.pieces, key=lambda piece: piece.ladder):
            lanes += [] if ladder is None else [tuple(piece.id for piece in ships)]
    return Layout(board, room, style, berths, tuple(zones), tuple(lanes), header=HEADER)


def _berth(
    piece: Piece, cell: QRectF, style: CardStyle, largest: float, heading: float, sway: float = 0
) -> Berth:
    """A ship over its card, in the middle of the cell or `sway` of its spare height below that."""
    notes = (
        style.line
        * (_NOTE_LINES if style.worded else 1)
        * (1.5 if cell.height() > 2 * _least_row(style) else 1)
    )
    above = cell.height() - style.height - notes
    length = min(cell.width() * 0.63, (above - 8) / (2 * SHIELD), _LONGEST_SHIP * largest)
    spare = above - 2 * SHIELD * length - 8
    top = cell.top() + min(spare * (0.42 + sway * 0.42), spare)
    card = QRectF(0, top + 2 * SHIELD * length + 8, min(cell.width() - _GAP, _WIDEST_CARD), style.height)
    card.moveLeft(cell.center().x() - card.width() / 2)
    own = length * piece.hull.size / largest
    pose = Pose(QPointF(cell.center().x(), card.top() - 8 - SHIELD * (length + own) / 2), own, heading)
    width = min(cell.width() - 6, _WIDEST_CARD * 1.5)
    room = QRectF(cell.center().x() - width / 2, card.bottom() + 3, width, cell.bottom() - card.bottom() - 3)
    return Berth(piece, pose, card, room)


def _largest(pieces: Sequence[Piece]) -> float:
    return max([0.85, *(piece.hull.size for piece in pieces)])


def _chase(plan: _Plan, room: QRectF, style: CardStyle) -> Iterator[Berth]:
    """The top of the ladder flies last and hunts all before it. A long chase winds back and forth."""
    count, largest = len(plan.pieces), _largest(plan.pieces)
    rows = ceil(count / plan.columns)
    width, height = room.width() / plan.columns, room.height() / rows
    for number, piece in enumerate(plan.pieces):
        line, place = divmod(number, plan.columns)
        place = plan.columns - 1 - place if line % 2 else place
        cell = QRectF(room.left() + place * width, room.top() + line * height, width, height)
        phase = pi * (place + 0.5) / plan.columns * (1.7 if plan.columns > 3 else 1.15)
        sway, heading = (0.15 - sin(phase), round(-15 * cos(phase))) if rows == 1 else (0, 180 * (line % 2))
        yield _berth(piece, cell, style, largest, heading, sway * 0.85)


def _formation(board: Board, plan: _Plan, room: QRectF, style: CardStyle) -> Iterator[Berth]:
    """Each side keeps to its own columns."""
    groups, largest = _groups(plan.pieces), _largest(plan.pieces)
    place, width = 0, room.width() / max(plan.columns, 1)
    for group in groups:
        rows = ceil(len(group) / ceil(len(group) / plan.rows))
        for first in range(0, len(group), rows):
            height = room.height() / rows
            for line, piece in enumerate(group[first : first + rows]):
                cell = QRectF(room.left() + place * width, room.top() + line * height, width, height)
                # Side by side they fly in echelon, which is not taken for a chase.
                sway = 0.8 * (place % 2 * 2 - 1) if plan.columns > 1 else 0
                yield _berth(piece, cell, style, largest, _heading(board, piece), sway)
            place += 1


def _heading(board: Board, piece: Piece) -> float:
    """The way that it is going, or else towards its enemies."""
    if piece.move:
        return 0 if piece.move.band > piece.band else 180
    gaps = [
        other.band - piece.band for other in board.pieces if other.tone is not piece.tone and not other.fate
    ]
    nearest = min(gaps, key=abs, default=0)
    return 0 if nearest > 0 or (not nearest and piece.tone is Tone.FRIEND) else 180
