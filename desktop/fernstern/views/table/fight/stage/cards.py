"""A piece's card, and the conditions under it."""

from collections import Counter
from collections.abc import Sequence
from functools import lru_cache

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from fernstern.language import ntr, render
from fernstern.rules.fights.board import Gauge, Piece
from fernstern.views.drawing.art.cache import stamp
from fernstern.views.drawing.board.colours import COLOURS
from fernstern.views.drawing.board.diagram import damage_chips
from fernstern.views.drawing.ink import RIGHT, mixed, plate, width_of, write
from fernstern.views.kit import theme
from fernstern.views.table.fight.stage.layout import Berth, CardStyle, between
from fernstern.views.table.lettering import fitting_size, tag, wrapped

_Note = tuple[str, str, str]
"""A condition in full, in short, and its colour."""


def _bars(card: QRectF, style: CardStyle, count: int) -> list[QRectF]:
    pad = style.size * 0.5
    pitch = (card.width() - 2 * pad + pad * 0.7) / max(count, 1)
    top = card.top() + style.size * (1.62 if style.worded else 1.48)
    return [
        QRectF(card.left() + pad + n * pitch, top, pitch - pad * 0.7, style.size * 0.32) for n in range(count)
    ]


def paint_card(
    painter: QPainter, berth: Berth, style: CardStyle, before: Piece, share: float, lit: bool
) -> None:
    """Its bars have run that `share` of the way from the piece as it was `before`."""
    piece, card = berth.piece, berth.card
    colour = COLOURS[piece.tone]
    rank = "" if piece.ladder is None or piece.rank is None else str(piece.rank or "✕")
    words = tuple(
        (render(gauge.rough) if gauge.rough else f"{gauge.level} / {gauge.most}", COLOURS[gauge.tone])
        for gauge in piece.gauges
    )

    now, inks = tuple(map(_level, piece.gauges)), [ink for _, ink in words]
    then = tuple(map(_level, before.gauges)) if len(before.gauges) == len(now) else now
    running = now if share >= 1 else tuple(between(a, b, share) for a, b in zip(then, now, strict=True))
    levels = tuple(zip(now, inks, strict=True)) if running == now else ()

    def paint(inner: QPainter) -> None:
        box, pad = QRectF(QPointF(), card.size()), style.size * 0.5
        ground = mixed(theme.SPACE, colour, 0.2) if lit else theme.faded(theme.SPACE, 0.92)
        plate(
            inner, box, style.size * 0.4, ground, theme.faded(colour, 1 if lit else 0.7), 3.5 if lit else 1.8
        )
        line = QRectF(pad, 0, box.width() - 2 * pad, style.size * (1.7 if style.worded else 1.55))
        write(inner, line, rank, colour, style.size, bold=True, align=RIGHT)
        line.setWidth(line.width() - (width_of(rank, style.size, bold=True) + 6) * bool(rank))
        write(inner, line, piece.name, theme.TEXT, style.size, bold=True)
        for bar, (text, ink) in zip(_bars(box, style, len(words)), words, strict=True):
            plate(inner, bar, bar.height() / 2, "#303c5e")
            if style.worded:
                room = QRectF(bar.left(), bar.bottom(), bar.width() + pad * 0.5, style.size * 1.5)
                write(inner, room, text, ink, fitting_size(text, room.width(), (28, 25, 22, 19), bold=False))

        _paint_levels(inner, _bars(box, style, len(words)), levels)

    stamp(painter, ("card", piece.name, colour, rank, words, levels, style, lit), card, paint)
    if running != now:
        # What is being lost shows white.
        bars = _bars(card, style, len(words))
        _paint_levels(painter, bars, [(level, "#ffffff") for level in running])
        _paint_levels(painter, bars, list(zip(map(min, now, running), inks, strict=True)))


def _level(gauge: Gauge) -> float:
    return min(gauge.level / max(gauge.most, 1), 1)


def _paint_levels(painter: QPainter, bars: Sequence[QRectF], levels: Sequence[tuple[float, str]]) -> None:
    for bar, (level, ink) in zip(bars, levels, strict=False):
        if level > 0:
            plate(painter, bar.adjusted(0, 0, bar.width() * (level - 1), 0), bar.height() / 2, ink)


def notes_of(piece: Piece, *, worded: bool = False) -> tuple[_Note, ...]:
    """Missiles that stand alike are counted. What the bars of a `worded` card say is not repeated."""
    salvos = Counter((render(m.chip.short or m.chip.text), COLOURS[m.chip.tone]) for m in piece.missiles)
    missiles = (
        (
            ntr("Missile: {state}", "{count} missiles: {state}", count, state=state),
            f"{count} × {state}",
            colour,
        )
        for (state, colour), count in salvos.items()
    )
    said = [gauge.rough for gauge in piece.gauges if worded and gauge.rough]
    chips = (*(chip for chip in piece.chips if chip.rough not in said), *damage_chips(piece.parts))
    return (*missiles, *((render(c.text), render(c.short or c.text), COLOURS[c.tone]) for c in chips))


@lru_cache(maxsize=256)
def set_notes(
    notes: Sequence[_Note], width: float, height: float, size: int
) -> tuple[int, list[list[tuple[str, str]]]]:
    """A type size and lines in which every condition is in sight: in full if there is room, else short."""
    for smaller in (*range(size, 12, -2), *range(min(size, 12), 3, -1)):
        if lines := _lines(notes, width, int(height / (smaller * 1.28)), smaller):
            return smaller, lines
    return size, []


def _lines(notes: Sequence[_Note], width: float, most: int, size: int) -> list[list[tuple[str, str]]] | None:
    def wide(text: str) -> float:
        return width_of(text, size, bold=True) + size * 0.9

    for terse in (False, True):
        lines: list[list[tuple[str, str]]] = []
        for full, short, colour in notes:
            text = short if terse or wide(full) > width else full
            for part in wrapped(text, width - size * 0.9, size, bold=True):
                if not lines or sum(wide(each) for each, _ in lines[-1]) + wide(part) > width:
                    lines.append([])
                lines[-1].append((part, colour))
        if len(lines) <= most and all(wide(line[0][0]) <= width for line in lines):
            return lines
    return None


def paint_notes(painter: QPainter, berth: Berth, style: CardStyle, notes: tuple[_Note, ...]) -> None:
    room = berth.notes
    if not notes:
        return
    size, lines = set_notes(notes, room.width(), room.height(), style.size)

    def paint(inner: QPainter) -> None:
        for number, line in enumerate(lines):
            widths = [width_of(text, size, bold=True) + size * 0.9 for text, _ in line]
            left = (room.width() - sum(widths)) / 2
            for (text, colour), width in zip(line, widths, strict=True):
                tag(inner, QPointF(left + width / 2, size * 1.28 * (number + 0.5)), text, colour, size)
                left += width

    stamp(
        painter,
        ("notes", notes, size),
        QRectF(room.left(), room.top(), room.width(), size * 1.28 * len(lines)),
        paint,
    )
