"""Squares in words, as the rulers of the field name them."""

from fernstern.rules.fights.board import Cell, square_name
from fernstern.rules.messages import Message


def square(cell: Cell) -> Message:
    return Message("{square}", {"square": square_name(cell)})


def way(start: Cell, end: Cell) -> Message:
    return Message("{start} → {end}", {"start": square_name(start), "end": square_name(end)})


def placed(what: Message, cell: Cell) -> Message:
    return Message("{what} {square}", {"what": what, "square": square_name(cell)})
