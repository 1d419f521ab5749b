"""The strip above the stage: the round, the order of turns, and the place."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from fernstern.language import render, tr
from fernstern.rules.fights.board import Board, Tone
from fernstern.views.drawing.art.cache import stamp
from fernstern.views.drawing.board.colours import COLOURS
from fernstern.views.drawing.ink import mixed, plate, width_of, write
from fernstern.views.kit import theme
from fernstern.views.table.lettering import SOFT, TYPE, fitting_size

_ROW, _GAP, _SIGN = 46, 8, 40
_TITLE = 290


class _Pill(NamedTuple):
    """With no `name` it is only a sign."""

    name: str
    tone: Tone
    done: bool
    up: bool
    player: bool

    @property
    def width(self) -> float:
        return _SIGN + (width_of(self.name, TYPE, bold=True) + 16 if self.name else 0)


def _rows(pills: Sequence[_Pill], width: float) -> list[list[_Pill]]:
    rows: list[list[_Pill]] = [[]]
    for pill in pills:
        if rows[-1] and sum(each.width + _GAP for each in rows[-1]) + pill.width > width:
            rows.append([])
        rows[-1].append(pill)
    return rows


def _fitted(pills: list[_Pill], width: float, most: int) -> list[list[_Pill]]:
    """In a long order, first those who have acted lose their names, and then those who come last.

    A player who is yet to act keeps theirs longest.
    """
    due = next((place for place, pill in enumerate(pills) if pill.up), 0)
    claims = [(not pill.done, pill.player, n if pill.done else -n) for n, pill in enumerate(pills)]
    for place in sorted(range(len(pills)), key=claims.__getitem__):
        if len(_rows(pills, width)) <= most:
            break
        if place != due:
            pills[place] = pills[place]._replace(name="")
    rows = _rows(pills, width)
    first = next((number for number, row in enumerate(rows) if any(pill.up for pill in row)), 0)
    return rows[max(min(first, len(rows) - most), 0) :][:most]


def paint_seats(painter: QPainter, board: Board, box: QRectF) -> None:
    tones = {piece.id: piece.tone for piece in board.pieces}
    pills = tuple(
        _Pill(render(seat.name), tones[seat.piece], seat.done, seat.up, seat.player) for seat in board.seats
    )
    round_ = tr("Round {round}", round=board.round) if board.round else ""
    place = render(board.setting.title) if board.setting.title else ""

    def paint(inner: QPainter) -> None:
        upright = box.height() > 3 * _ROW
        if upright:
            title = QRectF(28, 6, 300, 52), QRectF(250, 6, box.width() - 280, 52)
            room = QRectF(24, 58, box.width() - 48, box.height() - 62)
        else:
            title = (
                QRectF(28, 8 if place else 0, _TITLE, 56 if place else box.height()),
                QRectF(28, 60, _TITLE, 40),
            )
            room = QRectF(_TITLE + 40, 0, box.width() - _TITLE - 60, box.height())
        write(inner, title[0], round_, theme.TEXT, 42, bold=True)
        write(inner, title[1], place, SOFT, fitting_size(place, title[1].width(), (TYPE, 24, 20), bold=False))
        rows = _fitted(list(pills), room.width(), int(room.height() // (_ROW + 4)))
        for number, row in enumerate(rows):
            left, top = room.left(), room.center().y() + (number - len(rows) / 2) * (_ROW + 5) + 2
            for pill in row:
                _paint_pill(inner, pill, QRectF(left, top, pill.width, _ROW))
                left += pill.width + _GAP

    stamp(painter, ("seats", pills, round_, place), box, paint)


def _paint_pill(painter: QPainter, pill: _Pill, box: QRectF) -> None:
    """A friend's sign is round and an enemy's pointed. It is hollow once they have acted."""
    colour, middle = (
        COLOURS[pill.tone],
        QPointF(box.left() + _SIGN / 2 + 2 * bool(pill.name), box.center().y()),
    )
    if pill.up:
        plate(painter, box, _ROW / 2, mixed(theme.SPACE, colour, 0.28), colour, 3)
    elif not pill.done:
        plate(painter, box, _ROW / 2, theme.CARD, "#3a4870", 1.5)
    for reach, ink in ((10, colour), *([(5.5, theme.SPACE)] if pill.done else [])):
        painter.setPen(Qt.PenStyle.NoPen)
        painter.setBrush(QColor(ink))
        if pill.tone is Tone.FRIEND:
            painter.drawEllipse(middle, reach * 0.9, reach * 0.9)
        else:
            corners = (QPointF(0, -1.2), QPointF(1.1, 0.75), QPointF(-1.1, 0.75))
            painter.drawPolygon(QPolygonF([middle + QPointF(0, 1.5) + corner * reach for corner in corners]))
    write(
        painter,
        box.adjusted(_SIGN, 0, 0, 0),
        pill.name,
        theme.QUIET if pill.done else theme.TEXT,
        TYPE,
        bold=pill.up,
    )
