"""A ship's components within the outline of a hull, coloured by their damage."""

from collections.abc import Sequence
from itertools import accumulate

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter, QPainterPath

from fernstern.language import render
from fernstern.rules.fights.board import Chip, Part, Tone
from fernstern.rules.messages import Argument, Message
from fernstern.views.drawing.canvas.frame import pen
from fernstern.views.drawing.ink import CENTRE, mixed, plate, width_of, write
from fernstern.views.kit import theme

_COLUMNS, _ROWS = 5, 3
_TYPE_SIZES = (11, 10, 9)
_NAMED_FROM = 80


def damage_colour(part: Part) -> str:
    if not part.degree:
        # Whole, but with something to say about it, such as that it is not fitted.
        return theme.QUIET if part.effect else theme.GREEN
    return mixed(theme.AMBER, theme.RED, min((part.degree - 1) / max(part.most - 2, 1), 1)).name()


def damage_chips(parts: Sequence[Part]) -> list[Chip]:
    """A chip for each damaged component, the worst first."""

    def chip(part: Part) -> Chip:
        figures: dict[str, Argument] = {"name": part.name, "degree": part.degree, "most": part.most}
        short = Message("{name} {degree}/{most}", figures)
        text = (
            Message("{name}: {effect}", {"name": part.name, "effect": part.effect}) if part.effect else short
        )
        return Chip(text, Tone.BAD if 2 * part.degree > part.most else Tone.WARNING, short)

    return [chip(part) for part in sorted(parts, key=lambda part: -part.degree) if part.degree]


def _hull(box: QRectF, stern: float, bow: float) -> QPainterPath:
    left, top, bottom, middle = box.left() + stern / 2, box.top(), box.bottom(), box.center().y()
    shoulder, bevel = box.right() - bow, box.height() * 0.1
    path = QPainterPath(QPointF(left, top + bevel))
    path.lineTo(left + bevel, top)
    path.lineTo(shoulder - bevel, top)
    path.quadTo(shoulder + bow * 0.5, top, box.right(), middle)
    path.quadTo(shoulder + bow * 0.5, bottom, shoulder - bevel, bottom)
    path.lineTo(left + bevel, bottom)
    path.lineTo(left, bottom - bevel)
    path.closeSubpath()
    return path


def _column_widths(parts: Sequence[Part], type_size: int) -> list[float]:
    return [
        max([20, *(width_of(render(p.name), type_size) + 5 for p in parts if p.place[0] == column)])
        for column in range(_COLUMNS)
    ]


def paint_diagram(painter: QPainter, parts: Sequence[Part], box: QRectF, colour: str) -> None:
    """Paints the components in their hull. In a low box they go without names."""
    named = box.height() >= _NAMED_FROM
    stern, bow, rim = (9, 15, 5) if named else (8, 20, 3)
    for share in (0.2, 0.58):
        nozzle = QRectF(box.left(), box.top() + box.height() * share, stern, box.height() * 0.22)
        plate(painter, nozzle, 2, mixed(theme.CARD, colour, 0.45))
    painter.setPen(pen(mixed(theme.CARD, colour, 0.65), 1.3))
    painter.setBrush(mixed(theme.SPACE, colour, 0.05))
    painter.drawPath(_hull(box, stern, bow))
    inside = box.adjusted(stern, rim, -bow, -rim)
    size = next((n for n in _TYPE_SIZES if sum(_column_widths(parts, n)) <= inside.width()), _TYPE_SIZES[-1])
    wishes = _column_widths(parts, size) if named else [1.0] * _COLUMNS
    edges = [inside.left() + inside.width() * n / sum(wishes) for n in accumulate(wishes, initial=0.0)]
    height = inside.height() / _ROWS
    for part in parts:
        x, y = part.place
        room = QRectF(edges[x], inside.top() + y * height, edges[x + 1] - edges[x], height)
        _paint_part(painter, part, room.adjusted(1, 1, -1, -1), size if named else None)


def _paint_part(painter: QPainter, part: Part, box: QRectF, type_size: int | None) -> None:
    colour, named = damage_colour(part), type_size is not None
    strength = (0.3 if named else 0.9) if part.degree else (0.1 if named else 0.25)
    plate(
        painter, box, 4 if named else 2, mixed(theme.PANEL, colour, strength), colour if part.degree else None
    )
    if type_size is None:
        return
    words = box.adjusted(0, 0, 0, -6)
    write(
        painter, words, render(part.name), theme.TEXT if part.degree else theme.QUIET, type_size, align=CENTRE
    )
    pitch = min((box.width() - 8) / max(part.most, 1), 10)
    for step in range(part.most):
        pip = QRectF(box.center().x() + (step - part.most / 2) * pitch + 1, box.bottom() - 7, pitch - 2, 3)
        plate(painter, pip, 1, colour if step < part.degree else theme.faded(theme.QUIET, 0.25))
