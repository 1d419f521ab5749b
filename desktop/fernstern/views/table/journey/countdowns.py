"""The public deadlines, counting down in the table's panel."""

from collections.abc import Sequence

from PySide6.QtCore import QRectF
from PySide6.QtGui import QPainter

from fernstern.campaign.players.cards import Countdown
from fernstern.language import formats, tr
from fernstern.rules.common.units import DAY, HOUR
from fernstern.views.drawing.ink import RIGHT, plate, width_of, write
from fernstern.views.kit import theme
from fernstern.views.table.lettering import SOFT, TYPE, wrapped

_LINE, _GAP, _PAD = 52, 6, 12
_SMALL, _SMALL_LINE = 22, 24
_MOST = 3


def _lines(countdowns: Sequence[Countdown]) -> int:
    """One has two lines to itself. Several have one each, and a last one counts the rest."""
    return 2 if len(countdowns) == 1 else min(len(countdowns), _MOST + 1)


def countdowns_height(countdowns: Sequence[Countdown]) -> float:
    return _lines(countdowns) * _LINE + 3 * _GAP if countdowns else 0


def _status(countdown: Countdown) -> tuple[str, str]:
    """Its words and their colour."""
    if countdown.left is None:
        return (tr("Met"), theme.GREEN) if countdown.met else (tr("Time is up"), theme.RED)
    if countdown.left < DAY:
        return formats.duration(countdown.left), theme.RED
    # Minutes would take the text's room. Rounding down never promises time that is not there.
    return formats.duration(countdown.left // HOUR * HOUR), theme.AMBER


def paint_countdowns(painter: QPainter, room: QRectF, countdowns: Sequence[Countdown]) -> None:
    """At the top of the room."""
    if not countdowns:
        return
    box = QRectF(
        room.left() - _PAD, room.top(), room.width() + 2 * _PAD, countdowns_height(countdowns) - _GAP
    )
    plate(painter, box, 10, theme.faded(_status(countdowns[0])[1], 0.12))
    line = QRectF(room.left(), room.top() + _GAP, room.width(), _LINE)
    if len(countdowns) == 1:
        _paint_text(painter, line, countdowns[0].text, theme.TEXT)
        _paint_line(painter, line.translated(0, _LINE), countdowns[0].place, SOFT, countdowns[0], 34)
        return
    listed = countdowns if len(countdowns) <= _MOST + 1 else countdowns[:_MOST]
    for countdown in listed:
        _paint_line(painter, line, countdown.text, theme.TEXT, countdown, TYPE)
        line.translate(0, _LINE)
    if more := len(countdowns) - len(listed):
        write(painter, line, tr("And {count} more.", count=more), SOFT, TYPE)


def _paint_line(
    painter: QPainter, line: QRectF, text: str, ink: str, countdown: Countdown, size: int
) -> None:
    status, colour = _status(countdown)
    write(painter, line, status, colour, size, bold=True, align=RIGHT)
    _paint_text(painter, line.adjusted(0, 0, -width_of(status, size, bold=True) - _PAD, 0), text, ink)


def _paint_text(painter: QPainter, box: QRectF, text: str, ink: str) -> None:
    """What is too long for one line is set smaller, in two."""
    if width_of(text, TYPE) <= box.width():
        write(painter, box, text, ink, TYPE)
        return
    first, *rest = wrapped(text, box.width(), _SMALL) or [""]
    lines = [first, " ".join(rest)] if rest else [first]
    top = box.center().y() - len(lines) * _SMALL_LINE / 2
    for number, words in enumerate(lines):
        line = QRectF(box.left(), top + number * _SMALL_LINE, box.width(), _SMALL_LINE)
        write(painter, line, words, ink, _SMALL)
