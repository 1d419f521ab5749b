"""The pieces on a field, their names, and the squares that are offered to them."""

from collections import Counter
from collections.abc import Collection, Iterator, Mapping

from PySide6.QtCore import QLineF, QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QPainter, QPolygonF

from fernstern.rules.common.names import series_of
from fernstern.rules.fights.board import Cell, Tone
from fernstern.views.drawing.board.cards import paint_bar
from fernstern.views.drawing.board.colours import COLOURS
from fernstern.views.drawing.board.field_ground import paint_level
from fernstern.views.drawing.board.grid import Grid, Token
from fernstern.views.drawing.board.portraits import paint_portrait, wear_of
from fernstern.views.drawing.canvas.frame import pen
from fernstern.views.drawing.canvas.symbols import placed
from fernstern.views.drawing.ink import CENTRE, mixed, plate, width_of, write
from fernstern.views.kit import theme

_NOSE = QPolygonF([QPointF(1.55, 0), QPointF(0.9, 0.42), QPointF(0.9, -0.42)])
_UP_LEFT = 5
_NAME_TYPE, _NAME_HEIGHT = 10, 13


def paint_token(painter: QPainter, token: Token, levels: int) -> None:
    piece, centre, radius = token.piece, token.centre, token.radius
    colour = COLOURS[piece.tone]
    degrees = 180 * (piece.tone is not Tone.FRIEND) if piece.facing is None else 45 * piece.facing
    painter.setPen(pen(colour, 1.4, dashed=piece.dashed))
    painter.setBrush(mixed(theme.SPACE, colour, 0.03 if piece.dashed else 0.14))
    painter.drawEllipse(centre, radius, radius)
    hull, wear = piece.hull, wear_of(piece)
    paint_portrait(
        painter, hull, centre, radius * 0.92, colour, heading=degrees, wear=wear, ghostly=piece.dashed
    )
    if not token.crowded:
        height = min(max(radius / 6, 2), 3.5)
        for number, gauge in enumerate(reversed(piece.gauges)):
            bar = QRectF(centre.x() - radius * 0.8, 0, radius * 1.6, height)
            bar.moveBottom(centre.y() + radius * 1.2 - number * (height + 1))
            plate(painter, bar.adjusted(-1, -1, 1, 1), 2, theme.SPACE)
            paint_bar(painter, gauge, bar)
    if piece.facing is not None:
        with placed(painter, centre, radius, degrees):
            painter.setPen(pen(theme.SPACE, 0.07))
            painter.setBrush(mixed(theme.TEXT, colour, 0.45))
            painter.drawPolygon(_NOSE)
    if levels > 1 and piece.cell:
        corner = centre + QPointF(radius if piece.facing == _UP_LEFT else -radius, -radius) * 0.85
        paint_level(painter, corner, min(max(radius * 0.42, 4.5), 9), piece.cell.level, levels)


def paint_halo(painter: QPainter, token: Token, colour: str) -> None:
    painter.setBrush(Qt.BrushStyle.NoBrush)
    for width, shade in ((7, theme.faded(colour, 0.22)), (2, QColor(colour))):
        painter.setPen(pen(shade, width))
        painter.drawEllipse(token.centre, token.radius + 2.5, token.radius + 2.5)


def paint_aim(painter: QPainter, actor: Token, target: Token) -> None:
    painter.setPen(pen(theme.faded(theme.AMBER, 0.6), 1.4, dashed=True))
    painter.drawLine(QLineF(actor.centre, target.centre))


def _shortenings(name: str) -> list[str]:
    """Ever shorter forms of a name. Each keeps the number, which tells twins apart."""
    stem, _ = series_of(name)
    number = name[len(stem) :]
    cuts = (f"{stem[:length].rstrip()}…{number}" for length in (14, 7) if len(stem) > length + 1)
    return [*([name] if len(name) < 20 else []), *cuts, stem[:3] + number, stem[:1] + number.strip()]


def _name_places(grid: Grid, token: Token) -> Iterator[tuple[str, QRectF]]:
    x, y, reach = token.centre.x(), token.centre.y(), token.radius * 1.25 + 1
    for text in _shortenings(token.piece.name):
        width = width_of(text, _NAME_TYPE) + 6
        left = min(max(x - width / 2, grid.box.left()), grid.box.right() - width)
        upright = [QPointF(left, y + reach), QPointF(left, y - reach - _NAME_HEIGHT)]
        level = y - _NAME_HEIGHT / 2
        sideways = [QPointF(x + reach, level), QPointF(x - reach - width - 3, level)]
        for corner in sideways + upright if token.crowded else upright + sideways:
            yield text, QRectF(corner.x(), corner.y(), width, _NAME_HEIGHT)


def place_names(grid: Grid) -> dict[str, tuple[str, QRectF]]:
    """Each token's name and box, shortened to cover no other. In a crush, a tag lies on the token."""
    taken, names = [token.box for token in grid.tokens.values()], {}
    within = grid.box.adjusted(-1, -1, 1, 1)
    for id_, token in grid.tokens.items():
        for text, box in _name_places(grid, token):
            if within.contains(box) and not any(map(box.intersects, taken)):
                names[id_] = text, box
                taken.append(box)
                break
        else:
            text = _shortenings(token.piece.name)[-1]
            box = QRectF(0, 0, width_of(text, _NAME_TYPE) + 2, _NAME_HEIGHT - 2)
            box.moveCenter(token.centre + QPointF(0, token.radius * 0.4))
            if not token.crowded:
                names[id_] = text, box
    return names


def paint_name(painter: QPainter, token: Token, text: str, box: QRectF) -> None:
    plate(painter, box, 4, theme.faded(theme.SPACE, 0.78))
    write(painter, box, text, mixed(theme.TEXT, COLOURS[token.piece.tone], 0.35), _NAME_TYPE, align=CENTRE)


def offer_boxes(grid: Grid, offered: Collection[Cell]) -> dict[Cell, QRectF]:
    """A square that is offered on several levels, or that someone is above, is split into stripes."""
    standing = [token.piece.cell for token in grid.tokens.values() if token.piece.cell]
    uses = Counter(cell[:2] for cell in (*offered, *standing))
    return {cell: grid.stripe(cell) if uses[cell[:2]] > 1 else grid.square(cell) for cell in offered}


def paint_offers(painter: QPainter, grid: Grid, boxes: Mapping[Cell, QRectF], pointed: Cell | None) -> None:
    levels, lit = len(grid.field.levels), theme.faded(theme.PSI, 0.2)
    for cell, box in boxes.items():
        painter.fillRect(box.adjusted(3, 2, -2, -1), theme.faded(theme.PSI, 0.45) if cell == pointed else lit)
        if levels > 1 and pointed and cell[:2] == pointed[:2]:
            centre = QPointF(box.left() + grid.side * 0.2, box.center().y())
            paint_level(painter, centre, max(grid.side * 0.12, 4), cell.level, levels)
    if pointed is not None:
        plate(painter, boxes.get(pointed) or grid.square(pointed), 3, None, theme.TEXT, 1.5)
