"""Shares the room between a field and the cards beside it."""

from attrs import evolve
from PySide6.QtCore import QPointF, QRectF

from fernstern.rules.fights.board import Band, Board, Field
from fernstern.rules.messages import Message
from fernstern.views.drawing.board.cells import Measure, Size
from fernstern.views.drawing.board.grid import RULER, lay_out_grid, square_side
from fernstern.views.drawing.board.layout import HEADER, Arrangement, arrange

_GAP = 6
_CARDS = (210, 330, 600)
"""The width that the cards always get, that they get if the squares stay large, and the most they can use."""
_LARGE_SQUARE = 30


def arrange_field(board: Board, field: Field, width: float, height: float, measure: Measure) -> Arrangement:
    def beside(cards: int) -> Arrangement:
        side = square_side(field, width - cards - _GAP, height)
        room = min(max(width - side * field.columns - RULER - _GAP, cards), _CARDS[-1])
        # The cards are laid out as one band, whose heading is off the top.
        pieces = tuple(evolve(piece, band=0) for piece in board.pieces)
        band = arrange(Board(bands=(Band(Message("")),), pieces=pieces), room, height + HEADER - 4, measure)
        shift = QPointF(round(width - room), 4 - HEADER)
        spots = {id_: spot.at(spot.cell.topLeft() + shift) for id_, spot in band.spots.items()}
        grid = lay_out_grid(field, board.pieces, QRectF(0, 0, width - room - _GAP, height))
        return Arrangement(band.size, [], [], spots, QRectF(), band.height + shift.y(), grid)

    arrangement = beside(_CARDS[0])
    if arrangement.size is Size.TINY and square_side(field, width - _CARDS[1], height) >= _LARGE_SQUARE:
        return beside(_CARDS[1])
    return arrangement


def bare_field(board: Board, field: Field, width: float, height: float) -> Arrangement:
    grid = lay_out_grid(field, board.pieces, QRectF(0, 0, width - _GAP, height))
    return Arrangement(Size.LARGE, [], [], {}, QRectF(), height, grid)
