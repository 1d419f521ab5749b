"""What lies under the pieces: the bands in front of the sky, and the obstacle dice."""

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QLinearGradient, QPainter

from fernstern.language import render, tr
from fernstern.rules.fights.board import Band, Board, Obstacles
from fernstern.views.drawing.board.layout import Arrangement
from fernstern.views.drawing.canvas.frame import pen
from fernstern.views.drawing.ink import RIGHT, SMALLEST_TYPE, die, plate, width_of, write
from fernstern.views.kit import theme

RADIUS = 10
_GLOW = (0.1, 0.055, 0.03, 0.015, 0)
_DIE = 15


def obstacles_width(obstacles: Obstacles | None) -> float:
    return width_of(render(obstacles.text)) + 2 * _DIE * len(obstacles.faces) + 26 if obstacles else 0


def paint_ground(painter: QPainter, board: Board, bands: list[QRectF]) -> None:
    for number, (band, box) in enumerate(zip(board.bands, bands, strict=True)):
        glow = _GLOW[min(number, len(_GLOW) - 1)]
        wash = QLinearGradient(box.topLeft(), box.bottomLeft())
        wash.setColorAt(0, theme.faded(theme.PSI, glow))
        wash.setColorAt(1, theme.faded(theme.PSI, glow * 0.4))
        painter.setBrush(wash)
        painter.setPen(pen(theme.LINES))
        painter.drawRoundedRect(box.adjusted(0.5, 0.5, -0.5, -0.5), RADIUS, RADIUS)
        _paint_heading(painter, board, band, box, first=number == 0)


def _paint_heading(painter: QPainter, board: Board, band: Band, box: QRectF, *, first: bool) -> None:
    narrow = box.width() < 100
    line, title = QRectF(box.left(), 8, box.width(), 18), render(band.title).upper()
    line.adjust(*((5, 0, -5, 0) if narrow else (14, 0, -10, 0)))
    size = 13 if narrow else 14
    if width_of(title, size, bold=True) > line.width() + 1:
        # A long title takes the note's line too.
        for number, words in enumerate(render(band.title).rsplit(maxsplit=1)):
            write(painter, line.translated(0, 16 * number), words, theme.TEXT, 11, bold=True)
        return
    write(painter, line, title, theme.TEXT, size, bold=True)
    write(painter, line.adjusted(0, 18, 5, 18), note_of(band, line.width() + 5), theme.QUIET)
    origin = next((piece for piece in board.pieces if piece.id == board.seen_from), None)
    if first and origin:
        line.adjust(width_of(title, 14, bold=True) + 8, 0, -4, 0)
        write(painter, line, tr("from {ship}", ship=origin.name), theme.QUIET, align=RIGHT)


def note_of(band: Band, width: float) -> str:
    """A band's note. In a narrow band it loses its first parts, as what counts for a roll comes last."""
    parts = render(band.note).split(" · ") if band.note else []
    endings = (" · ".join(parts[start:]) for start in range(len(parts)))
    return next((ending for ending in endings if width_of(ending) <= width), "")


def paint_fittings(painter: QPainter, board: Board, arrangement: Arrangement) -> None:
    """Paints what lies under the pieces but, unlike the ground, scrolls with them."""
    for frame in arrangement.frames:
        plate(painter, frame, RADIUS, theme.faded(theme.PSI, 0.05), theme.faded(theme.PSI, 0.25))
        write(
            painter, QRectF(frame.left() + 9, frame.top() + 2, frame.width(), 16), tr("Dogfight"), theme.PSI
        )
    if board.obstacles:
        box, text = arrangement.obstacles.adjusted(6, 0, 0, 0), render(board.obstacles.text)
        write(painter, box, text, theme.AMBER)
        for number, face in enumerate(board.obstacles.faces):
            centre = QPointF(box.left() + width_of(text) + 6 + _DIE * (2 * number + 1), box.center().y())
            die(painter, centre, SMALLEST_TYPE, face, theme.AMBER)
