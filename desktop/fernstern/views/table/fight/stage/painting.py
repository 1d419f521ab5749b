"""Paints a frame of the stage, from the ground up."""

from math import pi, sin

from PySide6.QtCore import QPointF, QRectF
from PySide6.QtGui import QPainter

from fernstern.language import render
from fernstern.rules.fights.board import Board, Piece, Tone
from fernstern.views.drawing.art.effects import paint_ring
from fernstern.views.drawing.art.ships import paint_shield, paint_ship
from fernstern.views.drawing.board.colours import COLOURS
from fernstern.views.drawing.board.portraits import wear_of
from fernstern.views.drawing.ink import width_of
from fernstern.views.table.fight.stage import marks
from fernstern.views.table.fight.stage.cards import notes_of, paint_card, paint_notes
from fernstern.views.table.fight.stage.frame import Frame
from fernstern.views.table.fight.stage.ground import paint_bands
from fernstern.views.table.fight.stage.layout import between
from fernstern.views.table.lettering import SOFT, TYPE, fitting_size, lasting_tag


def _charge(piece: Piece) -> float:
    return next((min(g.level / max(g.most, 1), 1) for g in piece.gauges if g.tone is Tone.ENERGY), 0)


def _zones(frame: Frame) -> list[QRectF]:
    old, new = frame.before.zones, frame.after.zones
    if len(old) != len(new):
        return list(frame.layout.zones)
    return [
        QRectF(
            between(a.left(), b.left(), frame.settled),
            b.top(),
            between(a.width(), b.width(), frame.settled),
            b.height(),
        )
        for a, b in zip(old, new, strict=True)
    ]


def paint_stage(painter: QPainter, frame: Frame, clock: float) -> None:
    """The ships sway and their plumes flicker with the `clock`, in seconds. At 0 all is still."""
    layout, poses = frame.layout, dict(frame.poses)
    places = {id_: berth.pose for id_, berth in frame.berths.items()}
    if clock and layout.squares is None:
        for number, (id_, pose) in enumerate(poses.items()):
            poses[id_] = pose._replace(
                centre=pose.centre + QPointF(0, pose.length * 0.018 * sin(clock * 1.1 + number * 2))
            )
    if layout.zones:
        zones = _zones(frame)
        paint_bands(painter, layout.board, zones, [zone.width() for zone in layout.zones])
        marks.paint_lanes(painter, layout, places, clock)
        marks.paint_ghosts(painter, layout, zones, places)
    _paint_cards(painter, frame)
    # Whoever acts is on top.
    for id_ in sorted(poses, key=lambda id_: id_ == frame.actor):
        piece, pose, was = frame.berths[id_].piece, poses[id_], frame.piece(id_)
        if layout.squares is not None:
            paint_ring(
                painter,
                pose.centre,
                pose.length * 0.52,
                COLOURS[piece.tone],
                pose.opacity * (1 if id_ in frame.lit else 0.45),
                4 if id_ in frame.lit else 2,
            )
        paint_shield(painter, pose, between(_charge(was or piece), _charge(piece), frame.settled))
        paint_ship(painter, piece.hull, pose, COLOURS[piece.tone], wear_of(piece), clock)
    names: list[QRectF] = []
    for id_, berth in layout.berths.items():
        marks.paint_hazards(painter, berth.piece, places)
        if id_ not in frame.hidden_missiles:
            marks.paint_missiles(painter, berth.piece, places, layout)
        if layout.squares is not None and poses[id_].opacity > 0.3:
            marks.paint_token_name(painter, layout, berth.piece, poses[id_], names)
    for effect in frame.effects:
        effect(painter)
    _paint_the_fallen(painter, frame)


def _in_passing(frame: Frame, id_: str) -> float:
    """Cards that change places would lie across each other, so they fade on the way."""
    old, new = frame.before.berths.get(id_), frame.after.berths.get(id_)
    far = old and new and (old.card.center() - new.card.center()).manhattanLength() > new.card.width() * 0.7
    return min(1.6 * sin(pi * frame.settled), 1) if far and 0 < frame.settled < 1 else 0


def _paint_cards(painter: QPainter, frame: Frame) -> None:
    for id_, berth in frame.berths.items():
        style = (frame.layout if id_ in frame.layout.berths else frame.before).style
        painter.setOpacity(frame.presence[id_] * (1 - _in_passing(frame, id_)))
        paint_card(painter, berth, style, frame.piece(id_) or berth.piece, frame.settled, id_ in frame.lit)
        paint_notes(painter, berth, style, notes_of(berth.piece, worded=style.worded))
    painter.setOpacity(1)


def the_fallen(board: Board, width: float, size: float) -> str:
    """Those who are out, by their fates. Where the names do not fit, the longest lists become counts."""
    fates: dict[str, list[str]] = {}
    for piece in board.pieces:
        if piece.fate:
            fates.setdefault(render(piece.fate), []).append(piece.name)
    parts = {fate: f"{fate}: {', '.join(names)}" for fate, names in fates.items()}
    for fate in sorted(fates, key=lambda fate: -len(fates[fate])):
        if width_of(" · ".join(parts.values()), size, bold=True) + size > width:
            parts[fate] = f"{len(fates[fate])} × {fate}"
    return " · ".join(parts.values())


def _paint_the_fallen(painter: QPainter, frame: Frame) -> None:
    layout = frame.after if frame.settled >= 1 else frame.before
    # Beside the title of the widest band, as the foot of the stage is the conditions'.
    room = max(layout.zones, key=QRectF.width, default=layout.room)
    most = room.width() - 220 if layout.zones else room.width() * 0.2
    if frame.after.board.outcome is None and (text := the_fallen(layout.board, most, 20)):
        size = fitting_size(text, most, (TYPE, 24, 20, 16))
        wide = min(width_of(text, size, bold=True) + size, most)
        line = room.top() + 26 if layout.zones else room.bottom() - size * 0.9
        place = QPointF(room.right() - wide / 2 - 16, line)
        lasting_tag(painter, place, text, SOFT, size, most)
