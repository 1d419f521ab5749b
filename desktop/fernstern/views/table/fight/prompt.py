"""What play is waiting for: whose turn it is with their options, or the roll that is open."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from fernstern.language import render, tr
from fernstern.rules.fights.board import Option, Prompt
from fernstern.views.drawing.art.cache import stamp
from fernstern.views.drawing.ink import mixed, plate, width_of, write
from fernstern.views.kit import theme
from fernstern.views.table.lettering import SOFT, TYPE, fitting_size, paint_die, run_in, wrapped

_TITLE, _GAP, _PAD = 52, 8, 14
_WIDEST_CLOSED, _MOST_NAMED = 700, 3


class Tile(NamedTuple):
    """An option's name over its number, or closed options' names over their reason."""

    name: str
    line: str
    closed: bool

    def width(self, size: int) -> float:
        name, line = width_of(self.name, size, bold=True), width_of(self.line, size)
        return 2 * _PAD + (max(min(name, _WIDEST_CLOSED), line) if self.closed else max(name, line))


def _listed(names: Sequence[str]) -> str:
    """As many as fit on a tile, and a count of the others."""
    for named in range(min(len(names), _MOST_NAMED), 0, -1):
        text = ", ".join(names[:named])
        if more := len(names) - named:
            text = tr("{names} and {count} more", names=text, count=more)
        if width_of(text, TYPE, bold=True) <= _WIDEST_CLOSED:
            break
    return text


def tiles_of(options: Sequence[Option]) -> tuple[Tile, ...]:
    """The open ones first. Those that are closed for the same reason share a tile."""
    open_ = [
        Tile(render(o.label), render(o.number) if o.number else "", False) for o in options if not o.reason
    ]
    reasons: dict[str, dict[str, None]] = {}
    for option in options:
        if option.reason:
            reasons.setdefault(render(option.reason), {})[render(option.label)] = None
    closed = (Tile(_listed(list(names)), reason, True) for reason, names in reasons.items())
    return (*dict.fromkeys(open_), *closed)


def set_tiles(tiles: Sequence[Tile], width: float, height: float) -> tuple[int, list[list[Tile]]]:
    """A type size and rows with every open option, at least one closed one, and more as room allows."""
    for size in (TYPE, 26, 24, 21, 18, 15, 12):
        rows: list[list[Tile]] = [[] for _ in range(max(int((height + _GAP) // (size * 2.6 + _GAP)), 1))]
        for tile in tiles:
            free = (row for row in rows if sum(t.width(size) + _GAP for t in row) + tile.width(size) <= width)
            if (row := next(free, None)) is not None:
                row.append(tile)
        placed = [tile for row in rows for tile in row]
        explained = any(tile.closed for tile in placed) or not any(tile.closed for tile in tiles)
        if explained and all(tile.closed or tile in placed for tile in tiles):
            break
    return size, rows


def paint_prompt(painter: QPainter, prompt: Prompt, colour: str, box: QRectF) -> None:
    title, hints, tiles = render(prompt.title), tuple(map(render, prompt.hints)), tiles_of(prompt.options)

    def paint(inner: QPainter) -> None:
        room = QRectF(QPointF(), box.size())
        if tiles:
            _paint_turn(inner, title, " · ".join(hints), tiles, colour, room)
        else:
            _paint_call(inner, title, hints, prompt.sides, colour, room)

    stamp(painter, ("prompt", title, hints, tiles, colour, prompt.sides), box, paint)


def _paint_turn(
    painter: QPainter, title: str, hint: str, tiles: Sequence[Tile], colour: str, room: QRectF
) -> None:
    line = QRectF(0, 0, room.width(), _TITLE)
    run_in(painter, line, title, colour, fitting_size(title, room.width(), (36, 32, TYPE)), bold=True)
    run_in(painter, line, hint, SOFT)
    size, rows = set_tiles(tiles, room.width(), room.height() - _TITLE)
    for number, row in enumerate(rows):
        left = 0.0
        for tile in row:
            box = QRectF(left, _TITLE + number * (size * 2.6 + _GAP), tile.width(size), size * 2.6)
            if tile.closed:
                plate(painter, box, 10, None, theme.LINES, 1.5)
            else:
                plate(painter, box, 10, mixed(theme.SPACE, colour, 0.1), colour, 1.8)
            text = QRectF(
                box.left() + _PAD, box.top() + 3, box.width() - 2 * _PAD, size * (1.2 if tile.line else 2.4)
            )
            write(painter, text, tile.name, theme.QUIET if tile.closed else theme.TEXT, size, bold=True)
            write(
                painter,
                text.translated(0, size * 1.15),
                tile.line,
                theme.QUIET if tile.closed else colour,
                size,
            )
            left = box.right() + _GAP


def _paint_call(
    painter: QPainter, title: str, hints: Sequence[str], sides: int, colour: str, room: QRectF
) -> None:
    """A roll has a blank die beside it, and the number to roll in the largest type."""
    if sides:
        paint_die(painter, QPointF(76, room.center().y()), 72, None, sides, colour)
        room.setLeft(175)
    size = fitting_size(title, room.width(), (44, 38, 32))
    lines = wrapped(title, room.width(), size, bold=True)[:2]
    line = QRectF(
        room.left(), room.center().y() - len(lines) * size * 0.65 - 36 * bool(hints), room.width(), size * 1.3
    )
    for text in lines:
        write(painter, line, text, theme.TEXT if sides else colour, size, bold=True)
        line.translate(0, size * 1.3)
    line.setHeight(72)
    for number, hint in enumerate(hints):
        run_in(
            painter,
            line,
            hint + ":" * (number < len(hints) - 1),
            colour if number else SOFT,
            52 if number else 34,
            bold=bool(number),
        )
