"""Lays out a field of squares, with the friends' cards on one side of it and the others' on the other."""

from collections.abc import Iterator, Sequence
from math import ceil

from PySide6.QtCore import QPointF, QRectF, QSizeF

from fernstern.rules.fights.board import Board, Field, Piece, Tone
from fernstern.views.drawing.art.ships import Pose
from fernstern.views.drawing.board.grid import lay_out_grid
from fernstern.views.table.fight.stage.layout import STYLES, Berth, CardStyle, Layout

RULER, LEGEND = 36, 40
_GAP = 14
_WIDEST_CARD = 400


def _row(style: CardStyle) -> float:
    return style.height + style.line + _GAP


def lay_out_field(board: Board, field: Field, room: QRectF) -> Layout:
    """Cards keep their places when a piece falls."""
    room = room.adjusted(_GAP, _GAP / 2, -_GAP, 0)
    sides = [[p for p in board.pieces if (p.tone is Tone.FRIEND) is ours] for ours in (True, False)]
    most, upright = max(map(len, sides)), room.height() > room.width()
    if upright:
        wide = min((room.width() - RULER) / field.columns * field.rows + RULER + LEGEND, room.height() * 0.6)
        strip = QSizeF(room.width(), (room.height() - wide) / 2)
    else:
        wide = min((room.height() - RULER - LEGEND) / field.rows * field.columns + RULER, room.width() * 0.68)
        strip = QSizeF((room.width() - wide) / 2 - _GAP, room.height())
    style = next((each for each in STYLES if _capacity(strip, each) >= most), STYLES[-1])
    strips = QRectF(room.topLeft(), strip), QRectF(room.bottomRight() - QPointF(*strip.toTuple()), strip)
    middle = (
        room.adjusted(0, strip.height(), 0, -strip.height())
        if upright
        else room.adjusted(strip.width(), 0, -strip.width(), 0)
    )
    middle.adjust(RULER, RULER, 0, -LEGEND)
    side = min(middle.width() / field.columns, middle.height() / field.rows)
    squares = QRectF(0, 0, side * field.columns, side * field.rows)
    squares.moveCenter(middle.center())

    # The GM's board knows how pieces share a square.
    grid = lay_out_grid(field, board.pieces, QRectF(0, 0, 10_000, 10_000))
    scale, berths = side / grid.side, {}
    for pieces, box in zip(sides, strips, strict=True):
        for piece, (card, notes) in zip(pieces, _cards(pieces, box, style), strict=True):
            if token := grid.tokens.get(piece.id):
                centre = squares.topLeft() + (token.centre - grid.box.topLeft()) * scale
                length = token.radius * scale * 2.5 * min(max(piece.hull.size, 0.85), 1.2)
                pose = Pose(centre, length, 45 * (piece.facing or 0), thrust=0.6 * bool(field.levels))
                berths[piece.id] = Berth(piece, pose, card, notes)
    return Layout(board, room, style, berths, squares=squares)


def _capacity(strip: QSizeF, style: CardStyle) -> int:
    return int(strip.height() // _row(style)) * int(strip.width() // (style.width + _GAP))


def _cards(pieces: Sequence[Piece], box: QRectF, style: CardStyle) -> Iterator[tuple[QRectF, QRectF]]:
    columns = max(ceil(len(pieces) / max(int(box.height() // _row(style)), 1)), 1)
    rows = max(ceil(len(pieces) / columns), 1)
    width = min(box.width() / columns, _WIDEST_CARD)
    height = min(box.height() / rows, _row(style) + 3 * style.line)
    corner = box.center() - QPointF(width * columns, height * rows) / 2
    for number in range(len(pieces)):
        place, line = divmod(number, rows)
        card = QRectF(
            corner + QPointF(place * width + _GAP / 2, line * height), QSizeF(width - _GAP, style.height)
        )
        yield card, QRectF(card.left(), card.bottom() + 3, card.width(), height - style.height - 6)
