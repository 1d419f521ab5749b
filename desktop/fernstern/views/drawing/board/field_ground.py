"""What lies under the tokens: the squares, their patches, the rulers and the legend."""

from collections import defaultdict
from math import sin

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QLinearGradient, QPainter, QPainterPath, QPolygonF, QRadialGradient

from fernstern.language import render
from fernstern.rules.fights.board import Cell, Field, Patch, Texture, column_name
from fernstern.views.drawing.art.dimmed import paint_rock
from fernstern.views.drawing.art.effects import FIRE, FLAME
from fernstern.views.drawing.board.colours import COLOURS
from fernstern.views.drawing.board.grid import LEGEND, RULER, Grid
from fernstern.views.drawing.canvas.frame import pen
from fernstern.views.drawing.canvas.symbols import placed
from fernstern.views.drawing.ink import CENTRE, mixed, plate, width_of, write
from fernstern.views.kit import theme

_LEVEL_COLOURS = ("#f0a35e", "#c3cde2", "#8fe3ff")
_PUFFS = ((0, 0, 0.62), (-0.2, -0.16, 0.36), (0.22, -0.08, 0.34), (-0.04, 0.22, 0.36))
_TONGUES = ((0.52, 0.72, 0.56), (0.24, 0.9, 0.42), (0.78, 0.88, 0.38))
_DOTS = ((0.22, 0.25), (0.55, 0.18), (0.8, 0.4), (0.42, 0.5), (0.18, 0.72), (0.56, 0.8), (0.82, 0.76))


def paint_level(painter: QPainter, centre: QPointF, radius: float, level: int, levels: int) -> None:
    """Paints a level's sign. The top points up and the bottom down, so that colour is not the only cue."""
    rise = 1 if level == levels - 1 else -1 if level == 0 else 0
    with placed(painter, centre, radius, 180 * (rise < 0)):
        painter.setPen(pen(theme.SPACE, 0.22))
        painter.setBrush(QColor(_LEVEL_COLOURS[rise + 1]))
        if rise:
            painter.drawPolygon(QPolygonF([QPointF(0, -1.1), QPointF(1.15, 0.85), QPointF(-1.15, 0.85)]))
        else:
            painter.drawRoundedRect(QRectF(-1, -0.55, 2, 1.1), 0.3, 0.3)
    if not rise and levels > 3:
        box = QRectF(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)
        write(painter, box, str(level + 1), theme.SPACE, 1.2 * radius, bold=True, align=CENTRE)


def _paint_flames(painter: QPainter, cell: Cell) -> None:
    """In a square of side 1. Neighbours differ, so that a burning area is no wallpaper."""
    painter.fillRect(QRectF(0, 0, 1, 1), theme.faded(FIRE, 0.16))
    for number, (x, foot, height) in enumerate(_TONGUES):
        sway = sin(7 * cell.x + 13 * cell.y + 5 * number)
        tip, half = QPointF(x + 0.07 * sway, foot - height * (1 - 0.15 * sway)), height * 0.36
        tongue = QPainterPath(QPointF(x, foot))
        tongue.cubicTo(QPointF(x - 1.3 * half, foot), QPointF(x - 0.3 * half, foot - 0.55 * height), tip)
        tongue.cubicTo(
            QPointF(x + 0.5 * half, foot - 0.5 * height), QPointF(x + 1.3 * half, foot), QPointF(x, foot)
        )
        heat = QLinearGradient(QPointF(x, foot), tip)
        heat.setColorAt(0, theme.faded(FLAME, 0.9))
        heat.setColorAt(0.5, theme.faded(FIRE, 0.85))
        heat.setColorAt(1, theme.faded(FIRE, 0.35))
        painter.fillPath(tongue, heat)


def paint_patch(painter: QPainter, patch: Patch, square: QRectF) -> None:
    colour = COLOURS[patch.tone]
    painter.save()
    painter.translate(square.topLeft())
    painter.scale(square.width(), square.height())
    painter.setPen(Qt.PenStyle.NoPen)
    whole, line = QRectF(0, 0, 1, 1), 1.3 / square.width()
    match patch.texture:
        case Texture.SOLID:
            plate(
                painter, whole, 0.04, mixed(theme.SPACE, colour, 0.4), mixed(theme.SPACE, colour, 0.55), line
            )
        case Texture.HATCHED:
            painter.fillRect(whole, theme.faded(colour, 0.1))
            painter.setPen(pen(theme.faded(colour, 0.55), line))
            for n in (0.25, 0.5, 0.75, 1):
                painter.drawLines([QLineF(0, n, n, 0), QLineF(n, 1, 1, n)])
        case Texture.DOTTED:
            painter.fillRect(whole, theme.faded(colour, 0.08))
            painter.setBrush(theme.faded(colour, 0.6))
            for x, y in _DOTS:
                painter.drawEllipse(QPointF(x, y), 0.045, 0.045)
        case Texture.CLOUD:
            for x, y, radius in _PUFFS:
                puff = QRadialGradient(QPointF(0.5 + x, 0.5 + y), radius)
                puff.setColorAt(0.3, theme.faded(colour, 0.4))
                puff.setColorAt(1, theme.faded(colour, 0))
                painter.setBrush(puff)
                painter.drawEllipse(puff.center(), radius, radius)
        case Texture.FLAMES:
            _paint_flames(painter, patch.cell)
        case Texture.DOOR:
            painter.fillRect(whole, theme.faded(colour, 0.12))
            for left in (0.12, 0.52):
                plate(painter, QRectF(left, 0.08, 0.36, 0.84), 0.05, theme.faded(colour, 0.3), colour, line)
        case Texture.TARGET:
            painter.setPen(pen(colour, max(line, 0.045)))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(whole.center(), 0.27, 0.27)
            for near, far in ((0.1, 0.36), (0.64, 0.9)):
                painter.drawLines([QLineF(near, 0.5, far, 0.5), QLineF(0.5, near, 0.5, far)])
        case Texture.BOX:
            plate(
                painter, QRectF(0.14, 0.14, 0.72, 0.72), 0.07, mixed(theme.SPACE, colour, 0.22), colour, line
            )
            painter.setPen(pen(theme.faded(colour, 0.55), line))
            painter.drawLines([QLineF(0.24, 0.24, 0.76, 0.76), QLineF(0.24, 0.76, 0.76, 0.24)])
    painter.restore()


def is_in_space(field: Field) -> bool:
    """Only there does a fight have levels."""
    return bool(field.levels)


def _paint_terrain(painter: QPainter, field: Field, patch: Patch, square: QRectF) -> None:
    if is_in_space(field) and patch.texture is Texture.SOLID:
        # The tint shows that the whole square is blocked.
        painter.fillRect(square, theme.faded(COLOURS[patch.tone], 0.16))
        paint_rock(painter, patch.cell.x + 3 * patch.cell.y, square)
    else:
        paint_patch(painter, patch, square)


def paint_field(painter: QPainter, grid: Grid) -> None:
    box, field, side = grid.box, grid.field, grid.side
    wash = QRadialGradient(box.center(), max(box.width(), box.height()) * 0.7)
    wash.setColorAt(0, theme.faded(theme.PSI, 0.09))
    wash.setColorAt(1, theme.faded(theme.PSI, 0.025))
    painter.fillRect(box, wash)
    for x in range(1, field.columns):
        painter.fillRect(QRectF(box.left() + x * side, box.top(), 1, box.height()), theme.LINES)
    for y in range(1, field.rows):
        painter.fillRect(QRectF(box.left(), box.top() + y * side, box.width(), 1), theme.LINES)
    _paint_patches(painter, grid)
    plate(painter, box.adjusted(-1, -1, 1, 1), 3, None, mixed(theme.LINES, theme.PSI, 0.25), 1.5)
    every = 1 if side >= 15 else 5
    for x in range(0, field.columns, every):
        place = QRectF(box.left() + (x - 0.5) * side, box.top() - RULER, 2 * side, RULER - 2)
        write(painter, place, column_name(x), theme.QUIET, 10, align=CENTRE)
    for y in range(0, field.rows, every):
        place = QRectF(box.left() - RULER, box.top() + y * side, RULER - 2, side)
        write(painter, place, str(y + 1), theme.QUIET, 10, align=CENTRE)
    _paint_legend(painter, grid)


def _paint_patches(painter: QPainter, grid: Grid) -> None:
    squares, levels = defaultdict[Cell, list[Patch]](list), len(grid.field.levels)
    for patch in grid.field.patches:
        squares[patch.cell._replace(level=0)].append(patch)
    for cell, patches in squares.items():
        for patch in {(patch.texture, patch.tone): patch for patch in patches}.values():
            _paint_terrain(painter, grid.field, patch, grid.square(cell))
        for patch in patches if levels > 1 else ():
            stripe = grid.stripe(patch.cell)
            centre = QPointF(stripe.right() - grid.side * 0.14, stripe.center().y())
            paint_level(painter, centre, grid.side * 0.1, patch.cell.level, levels)


def _paint_legend(painter: QPainter, grid: Grid) -> None:
    line, levels = (
        QRectF(grid.box.left(), grid.box.bottom() + 4, grid.box.width(), LEGEND - 4),
        grid.field.levels,
    )
    signs: dict[str, int | Patch] = {render(levels[n]): n for n in reversed(range(len(levels)))}
    # Details in brackets are left to the tooltip.
    signs |= {render(patch.name).partition(" (")[0]: patch for patch in grid.field.patches}
    for text, sign in signs.items():
        if 18 + width_of(text, 11) > line.width():
            continue
        if isinstance(sign, Patch):
            _paint_terrain(painter, grid.field, sign, QRectF(line.left(), line.center().y() - 7, 14, 14))
        else:
            paint_level(painter, QPointF(line.left() + 7, line.center().y()), 6, sign, len(levels))
        write(painter, line.adjusted(18, 0, 0, 0), text, theme.QUIET, 11)
        line.adjust(26 + width_of(text, 11), 0, 0, 0)
