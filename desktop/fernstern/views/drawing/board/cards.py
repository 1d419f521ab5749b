"""One piece: its rank, its card and its badges."""

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QLinearGradient, QPainter

from fernstern.language import render
from fernstern.rules.fights.board import Chip, Gauge, Piece, Tone
from fernstern.views.drawing.art.ships import Pose, paint_missile
from fernstern.views.drawing.board.cells import GAUGE_ROW, Size
from fernstern.views.drawing.board.colours import COLOURS
from fernstern.views.drawing.board.diagram import damage_chips, paint_diagram
from fernstern.views.drawing.board.layout import Spot
from fernstern.views.drawing.board.portraits import paint_portrait, wear_of
from fernstern.views.drawing.ink import CENTRE, RIGHT, mixed, plate, width_of, write
from fernstern.views.kit import theme

RADIUS = 8
_MISSILE = 18
_SHORTEST_BAR = 26
_TRACK = "#39456a"
_RANK_TYPE = {Size.DIAGRAM: 28, Size.LARGE: 28, Size.MEDIUM: 22, Size.SMALL: 15, Size.TINY: 14}


def badges_of(piece: Piece) -> list[Chip]:
    """Quiet ones come last, so that they are the first to go from a small card."""
    move = [piece.move.chip] if piece.move else []
    chips = sorted((*piece.chips, *damage_chips(piece.parts)), key=lambda chip: chip.tone is Tone.QUIET)
    return [*(missile.chip for missile in piece.missiles), *move, *chips]


def _words(chip: Chip, terse: bool) -> str:
    return render(chip.short if terse and chip.short else chip.text)


def measure(piece: Piece, terse: bool) -> list[float]:
    if piece.fate:
        return [min(width_of(piece.name, bold=True), 180) + width_of(render(piece.fate)) + 50]
    return [
        width_of(_words(chip, terse)) + 14 + _MISSILE * (number < len(piece.missiles))
        for number, chip in enumerate(badges_of(piece))
    ]


def looks(spot: Spot, size: Size) -> object:
    """What `paint_spot` shows. The rank is not part of it, as it changes with every round."""
    piece = spot.piece
    ship = piece.name, piece.kind, piece.hull, piece.tone, piece.dashed, piece.fate
    state = piece.gauges, piece.chips, piece.missiles, piece.move, piece.parts
    return ship, state, size, spot.card, spot.badges, spot.more, spot.terse, spot.diagram


def paint_rank(painter: QPainter, spot: Spot, corner: QPointF, size: Size) -> None:
    piece = spot.piece
    if piece.ladder is not None and not piece.fate:
        rank = "·" if piece.rank is None else str(piece.rank or "–")
        gutter = QRectF(corner.x() - 2, corner.y(), spot.card.left(), size.value.height)
        shade = theme.TEXT if piece.rank else theme.QUIET
        write(painter, gutter, rank, shade, _RANK_TYPE[size], bold=True, align=CENTRE)


def paint_spot(painter: QPainter, spot: Spot, size: Size) -> None:
    """Paints a piece's card and badges, with the corner of its cell at the origin."""
    piece, card = spot.piece, spot.card
    if piece.fate:
        _paint_retired(painter, piece, card, render(piece.fate))
        return
    colour = COLOURS[piece.tone]
    wash = QLinearGradient(card.topLeft(), card.topLeft() + QPointF(120, 0))
    wash.setColorAt(0, mixed(theme.CARD, colour, 0.24))
    wash.setColorAt(1, theme.CARD)
    painter.setPen(Qt.PenStyle.NoPen)
    painter.setBrush(theme.faded(theme.SPACE, 0.6) if piece.dashed else wash)
    painter.drawRoundedRect(card, RADIUS, RADIUS)
    edge = mixed(theme.LINES, colour, 0.8 if piece.dashed else 0.4)
    plate(painter, card, RADIUS, None, edge, 1.4 if piece.dashed else 1, dashed=piece.dashed)
    (_paint_large if size in (Size.DIAGRAM, Size.LARGE) else _paint_compact)(painter, spot, size)
    if spot.diagram is not None:
        paint_diagram(painter, piece.parts, spot.diagram, colour)
    _paint_badges(painter, spot)


def _paint_ship(painter: QPainter, piece: Piece, centre: QPointF, radius: float) -> None:
    colour, ghostly = theme.QUIET if piece.fate else COLOURS[piece.tone], piece.dashed or bool(piece.fate)
    heading, wear = 180 * (piece.tone is not Tone.FRIEND), wear_of(piece)
    paint_portrait(painter, piece.hull, centre, radius, colour, heading=heading, wear=wear, ghostly=ghostly)


def _paint_missile(painter: QPainter, centre: QPointF, colour: str) -> None:
    """It points to the left, where its target's name is."""
    paint_missile(painter, Pose(centre, 15, 180, thrust=0.15), colour)


def _paint_retired(painter: QPainter, piece: Piece, card: QRectF, fate: str) -> None:
    plate(painter, card, RADIUS, theme.PANEL, theme.QUIET if piece.dashed else None, dashed=True)
    _paint_ship(painter, piece, QPointF(18, card.center().y()), 10)
    write(painter, card.adjusted(34, 0, -width_of(fate) - 14, 0), piece.name, theme.QUIET, bold=True)
    write(painter, card.adjusted(0, 0, -9, 0), fate, theme.QUIET, align=RIGHT)


def _paint_large(painter: QPainter, spot: Spot, size: Size) -> None:
    piece, left, width = spot.piece, spot.card.left(), spot.card.width()
    _paint_ship(painter, piece, QPointF(left + 33, 27), 22)
    words, gauges = width - 70, QRectF(left + 12, 51, width - 24, 16)
    if size is Size.DIAGRAM:
        # The card is wide, so the gauges stand beside the name.
        top = 29 - GAUGE_ROW * len(piece.gauges) / 2
        words, gauges = width * 0.54 - 68, QRectF(left + width * 0.54, top, width * 0.46 - 12, 16)
    write(painter, QRectF(left + 62, 9, words, 20), piece.name, theme.TEXT, 15, bold=True)
    write(painter, QRectF(left + 62, 28, words, 16), render(piece.kind), theme.QUIET)
    label = max((width_of(render(gauge.name)) for gauge in piece.gauges), default=0) + 8
    figures = max([38, *(width_of(_reading(gauge)) for gauge in piece.gauges)])
    for row, gauge in enumerate(piece.gauges):
        box = gauges.translated(0, GAUGE_ROW * row)
        write(painter, box, render(gauge.name), theme.QUIET)
        write(painter, box, _reading(gauge), theme.TEXT, align=RIGHT)
        paint_bar(painter, gauge, box.adjusted(label, 5, -figures - 8, -5))


def _paint_compact(painter: QPainter, spot: Spot, size: Size) -> None:
    piece, card, height = spot.piece, spot.card, size.value.height
    radius = {Size.MEDIUM: 17, Size.SMALL: 12, Size.TINY: 10}[size]
    _paint_ship(painter, piece, QPointF(card.left() + radius + 6, height / 2), radius)
    left, medium, tiny = card.left() + 2 * radius + 12, size is Size.MEDIUM, size is Size.TINY
    right = spot.more.left() - 2 if spot.more and spot.more.top() < height / 2 and tiny else card.right() - 6
    name = QRectF(left, 6 if medium else 3, right - left, 16)
    write(painter, name, piece.name, theme.TEXT, 14 if medium else 12, bold=True)
    pitch = (card.right() - left) / max(len(piece.gauges), 1)
    roomy = all(width_of(_reading(gauge)) + _SHORTEST_BAR <= pitch - 8 for gauge in piece.gauges)
    for number, gauge in enumerate(piece.gauges):
        box = QRectF(left + number * pitch, height - (22 if medium else 13 if tiny else 19), pitch - 8, 15)
        text = "" if tiny else _reading(gauge) if roomy else str(gauge.level)
        text = text if width_of(text) + _SHORTEST_BAR / 2 <= box.width() else ""
        write(painter, box, text, theme.TEXT, align=RIGHT)
        paint_bar(painter, gauge, box.adjusted(0, 5.5 if tiny else 5, -width_of(text) - 3 * bool(text), -5))


def _reading(gauge: Gauge) -> str:
    return f"{gauge.level}/{gauge.most}"


def paint_bar(painter: QPainter, gauge: Gauge, box: QRectF) -> None:
    colour, radius = COLOURS[gauge.tone], box.height() / 2
    plate(painter, box, radius, _TRACK)
    if gauge.level > 0:
        width = max(box.width() * gauge.level / max(gauge.most, gauge.level), box.height())
        plate(painter, QRectF(box.left(), box.top(), width, box.height()), radius, colour)


def _paint_badges(painter: QPainter, spot: Spot) -> None:
    chips = badges_of(spot.piece)
    for number, (chip, box) in enumerate(zip(chips, spot.badges, strict=False)):
        colour, missile = COLOURS[chip.tone], number < len(spot.piece.missiles)
        plate(painter, box, box.height() / 2, mixed(theme.PANEL, colour, 0.2), colour if missile else None)
        if missile:
            _paint_missile(painter, QPointF(box.left() + 14, box.center().y()), colour)
        write(painter, box.adjusted(7 + _MISSILE * missile, 0, -6, 0), _words(chip, spot.terse), colour)
    if spot.more is not None:
        box = spot.more
        left_out = chips[len(spot.badges) :]
        colour = COLOURS[Tone.BAD if any(chip.tone is Tone.BAD for chip in left_out) else left_out[0].tone]
        plate(painter, box, box.height() / 2, mixed(theme.PANEL, colour, 0.2))
        if len(spot.piece.missiles) > len(spot.badges):
            _paint_missile(painter, box.center(), colour)
        else:
            write(painter, box, f"+{len(left_out)}", colour, align=CENTRE)
