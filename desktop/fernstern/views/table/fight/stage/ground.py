"""What lies under the pieces: the bands' borders and titles, or the squares of a field."""

from collections.abc import Sequence

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QLinearGradient, QPainter, QPainterPath, QPen

from fernstern.language import render
from fernstern.rules.fights.board import Board, Field, Patch, Texture, column_name
from fernstern.views.drawing.art.cache import stamp
from fernstern.views.drawing.art.rocks import rock
from fernstern.views.drawing.board.field_ground import paint_level, paint_patch
from fernstern.views.drawing.ink import CENTRE, plate, width_of, write
from fernstern.views.kit import theme
from fernstern.views.table.fight.stage.bands import HEADER
from fernstern.views.table.fight.stage.field import LEGEND, RULER
from fernstern.views.table.lettering import SOFT, TYPE, fitting_size, run_in, wrapped

_BULGE = 26
_NARROW = 150


def paint_bands(painter: QPainter, board: Board, zones: Sequence[QRectF], widths: Sequence[float]) -> None:
    """The titles are set for the `widths` that the zones will end with."""
    for number, (band, zone, width) in enumerate(zip(board.bands, zones, widths, strict=True)):
        if number:
            _paint_border(painter, QRectF(zone.left() - _BULGE, zone.top(), _BULGE + 14, zone.height()))
        title, note = render(band.title), render(band.note) if band.note else ""
        if not number and board.obstacles:
            faces = ", ".join(map(str, board.obstacles.faces))
            note = " · ".join(
                filter(None, (note, render(board.obstacles.text) + (f": {faces}" if faces else "")))
            )
        # The outcome's banner takes their place.
        if board.outcome is None:
            _paint_title(painter, zone, width, title, note, 24 if not number else 6)


def _paint_border(painter: QPainter, box: QRectF) -> None:
    def paint(inner: QPainter) -> None:
        arc = QPainterPath(QPointF(12, 0))
        arc.quadTo(12 + 2 * _BULGE - 4, box.height() / 2, 12, box.height())
        fade = QLinearGradient(0, 0, 0, box.height())
        for place, strength in ((0, 0.15), (0.5, 0.6), (1, 0.15)):
            fade.setColorAt(place, theme.faded(theme.PSI, strength))
        inner.strokePath(arc.translated(-6, 0), QPen(theme.faded(theme.PSI, 0.05), 12))
        inner.strokePath(arc, QPen(fade, 2))

    stamp(painter, "border", box, paint)


def _paint_title(painter: QPainter, zone: QRectF, width: float, title: str, note: str, indent: float) -> None:
    upright = width_of(title, TYPE, bold=True) + 30 > width or width < _NARROW

    def paint(inner: QPainter) -> None:
        if upright:
            inner.rotate(90)
            line = QRectF(10, -42, zone.height() - 20, 40)
            run_in(inner, line, title, theme.PSI, bold=True)
            run_in(inner, line, note, SOFT)
        else:
            write(inner, QRectF(0, 6, box.width(), 36), title, theme.PSI, TYPE, bold=True)
            whole = width_of(note, TYPE) <= box.width()
            _paint_note(inner, note if whole else note.rpartition(" · ")[2], box.width())

    wide = min(width - 20 - indent, max(width_of(title, TYPE, bold=True), width_of(note, TYPE)))
    box = QRectF(
        zone.left() + indent + (0 if upright else 4),
        zone.top(),
        44 if upright else wide,
        zone.height() if upright else HEADER,
    )
    stamp(painter, ("title", title, note), box, paint)


def _paint_note(painter: QPainter, note: str, width: float) -> None:
    """In smaller type, and then in two lines, where the band is narrow."""
    size = fitting_size(note, width, (TYPE, 25, 22, 18), bold=False)
    lines = wrapped(note, width, size)
    lines[1:] = [" ".join(lines[1:])] if lines[1:] else []
    for number, line in enumerate(lines):
        height = 38 / len(lines)
        write(painter, QRectF(0, 39 + number * height, width, height), line, SOFT, size)


def paint_field(painter: QPainter, field: Field, box: QRectF) -> None:
    """A field with levels is in space, and any other is a floor."""
    side, in_space = box.width() / field.columns, bool(field.levels)
    plate(
        painter,
        box,
        6,
        theme.faded(theme.SPACE, 0.35) if in_space else "#141b2c",
        theme.faded(theme.PSI, 0.35),
        2,
    )
    line = theme.faded(theme.PSI, 0.13)
    for x in range(field.columns):
        if x:
            painter.fillRect(QRectF(box.left() + x * side, box.top(), 1.2, box.height()), line)
        if side >= 30 or x % 5 == 0:
            place = QRectF(box.left() + (x - 0.5) * side, box.top() - RULER, 2 * side, RULER)
            write(painter, place, column_name(x), SOFT, 24, align=CENTRE)
    for y in range(field.rows):
        if y:
            painter.fillRect(QRectF(box.left(), box.top() + y * side, box.width(), 1.2), line)
        if side >= 30 or y % 5 == 0:
            write(
                painter,
                QRectF(box.left() - RULER, box.top() + y * side, RULER, side),
                str(y + 1),
                SOFT,
                24,
                align=CENTRE,
            )
    for patch in field.patches:
        square = QRectF(box.left() + patch.cell.x * side, box.top() + patch.cell.y * side, side, side)
        _paint_patch(painter, patch, square, in_space)
        if len(field.levels) > 1:
            rise = (patch.cell.level + 0.5) / len(field.levels)
            paint_level(
                painter,
                square.bottomRight() - QPointF(side * 0.14, side * rise),
                side * 0.1,
                patch.cell.level,
                len(field.levels),
            )
    _paint_legend(painter, field, QRectF(box.left(), box.bottom() + 2, box.width(), LEGEND))


def _paint_patch(painter: QPainter, patch: Patch, square: QRectF, in_space: bool) -> None:
    if in_space and patch.texture is Texture.SOLID:
        painter.drawImage(square, rock((patch.cell.x * 3 + patch.cell.y) % 8, 96))
    else:
        paint_patch(painter, patch, square)


def _paint_legend(painter: QPainter, field: Field, line: QRectF) -> None:
    signs: dict[str, int | Patch] = {render(name): level for level, name in enumerate(field.levels)}
    signs |= {render(patch.name).partition(" (")[0]: patch for patch in field.patches}
    painter.setPen(Qt.PenStyle.NoPen)
    for text, sign in signs.items():
        if width_of(text, 24) + 32 > line.width():
            continue
        if isinstance(sign, Patch):
            _paint_patch(
                painter, sign, QRectF(line.left(), line.center().y() - 13, 26, 26), bool(field.levels)
            )
        else:
            paint_level(painter, QPointF(line.left() + 13, line.center().y()), 11, sign, len(field.levels))
        line.setLeft(line.left() + 32)
        run_in(painter, line, text, SOFT, 24)
