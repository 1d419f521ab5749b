"""What stands between and around the ships: the lane of a chase, missiles, obstacles and ghosts."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import pairwise
from math import ceil, sin

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QColor, QPainter

from fernstern.language import tr
from fernstern.rules.fights.board import Piece
from fernstern.views.drawing.art.cache import stamp
from fernstern.views.drawing.art.effects import bearing, paint_cone, paint_dots, paint_streak, towards
from fernstern.views.drawing.art.rocks import rock
from fernstern.views.drawing.art.ships import SHIELD, Pose, paint_missile, paint_ship
from fernstern.views.drawing.board.colours import COLOURS
from fernstern.views.drawing.board.field_ground import paint_level
from fernstern.views.kit import theme
from fernstern.views.table.fight.stage.layout import Berth, Layout, point_between
from fernstern.views.table.lettering import SOFT, tag, tag_box

_MOST_MISSILES = 4
_MISSILE_TURNS = (128, 115, 102, 89, 141, 154, 167, 63, 50, 37, 24, 193, 206)
"""Degrees from a ship's nose at which its missiles stand, the best first."""
_WIDEST_NAME = 220


def paint_lanes(painter: QPainter, layout: Layout, poses: Mapping[str, Pose], clock: float) -> None:
    """Arrowheads in the hunter's colour run from its nose to its prey's tail."""
    hunts = {(hunt.hunter, hunt.prey) for hunt in layout.board.hunts}
    for behind, ahead in (pair for lane in layout.lanes for pair in pairwise(lane)):
        if behind not in poses or ahead not in poses:
            continue
        hunter, prey = (ahead, behind) if (ahead, behind) in hunts else (behind, ahead)
        one, other = poses[hunter], poses[prey]
        heading = bearing(one.centre, other.centre)
        start = one.centre + towards(heading, one.length * SHIELD)
        end = other.centre - towards(heading, other.length * SHIELD)
        paint_dots(painter, start, end, theme.faded(SOFT, 0.4))
        if (hunter, prey) in hunts:
            hunts.remove((hunter, prey))
            _paint_arrowheads(painter, layout.berths[hunter], start, end, clock)
    # One that hunts past another does so over its head.
    for hunter, prey in sorted(hunt for hunt in hunts if set(hunt) <= poses.keys() & layout.berths.keys()):
        tops = [poses[id_].centre - QPointF(0, poses[id_].length * SHIELD) for id_ in (hunter, prey)]
        height = min(top.y() for top in tops) - 26
        start, end = (QPointF(point_between(tops[0], tops[1], share).x(), height) for share in (0.15, 0.85))
        for near, far in pairwise((tops[0], start, end, tops[1])):
            paint_dots(painter, near, far, theme.faded(COLOURS[layout.berths[hunter].piece.tone], 0.7))
        _paint_arrowheads(painter, layout.berths[hunter], start, end, clock, beside=0)


def _paint_arrowheads(
    painter: QPainter, hunter: Berth, start: QPointF, end: QPointF, clock: float, beside: float = 2
) -> None:
    heading, size = bearing(start, end), min(hunter.pose.length * 0.11, 20)
    middle = (start + end) / 2 + towards(heading - 90, size * beside)
    colour, degrees, reach = COLOURS[hunter.piece.tone], round(heading), ceil(size * 1.5)
    corner = QPointF(reach, reach)

    def paint(inner: QPainter) -> None:
        for turn in (135, -135):
            paint_streak(inner, corner, corner + towards(degrees + turn, reach * 0.8), colour, reach * 0.2)

    for step in (-1, 0, 1):
        tip = middle + towards(heading, size * (step * 1.05 + 0.4))
        painter.setOpacity(0.72 + 0.28 * sin(step * 1.4 + 0.2 - clock * 3))
        stamp(painter, ("arrowhead", colour, degrees), QRectF(tip - corner, QSizeF(reach, reach) * 2), paint)
    painter.setOpacity(1)


def missile_pose(clicks: int, number: int, target: Pose, shooter: Pose | None, layout: Layout) -> Pose:
    """On its target's tail, or on its way there. `number` tells those of a salvo apart.

    It keeps off the cards, whose figures the players read.
    """
    airspace = layout.airspace
    side = -1 if -90 <= (target.heading + 180) % 360 - 180 <= 90 else 1
    length = min(max(target.length * 0.3, 30), 58)
    reach, margin = target.length * SHIELD + length * 0.9, length * 0.55
    room = airspace.adjusted(margin, margin, -margin, 0)
    # Below the ship is its card.
    room.setBottom(target.centre.y() + target.length * SHIELD - margin)
    places = [target.centre + towards(target.heading + side * turn, reach) for turn in _MISSILE_TURNS]
    cards = [berth.card.adjusted(-margin, -margin, margin, margin) for berth in layout.berths.values()]
    if clicks and shooter:
        above = shooter.centre + QPointF(0, -shooter.length * SHIELD - 24 * number)
        place = point_between(places[number], above, 0.45)
        if card := next((card for card in cards if card.contains(place)), None):
            place.setY(card.top() - 0.5 * margin * number)
        place.setY(max(place.y(), airspace.top() + length * (0.55 + 0.3 * (_MOST_MISSILES - 1 - number))))
    else:
        places.sort(key=lambda place: (not room.contains(place), any(card.contains(place) for card in cards)))
        place = places[number]
    return Pose(place, length, bearing(place, target.centre))


def missiles_of(piece: Piece, poses: Mapping[str, Pose], layout: Layout) -> Iterator[Pose]:
    for number, missile in enumerate(piece.missiles[:_MOST_MISSILES]):
        yield missile_pose(missile.clicks, number, poses[piece.id], poses.get(missile.shooter or ""), layout)


def paint_missiles(painter: QPainter, piece: Piece, poses: Mapping[str, Pose], layout: Layout) -> None:
    for missile, pose in zip(piece.missiles, missiles_of(piece, poses, layout), strict=False):
        colour = COLOURS[missile.chip.tone]
        nose = pose.centre + towards(pose.heading, pose.length * 0.6)
        edge = poses[piece.id].centre - towards(pose.heading, poses[piece.id].length * 0.4)
        paint_dots(painter, nose, edge, theme.faded(colour, 0.7), 16)
        paint_missile(painter, pose, colour)


def obstacle_place(pose: Pose) -> QPointF:
    return pose.centre + towards(pose.heading - (42 if -90 < pose.heading < 90 else -42), pose.length * 0.98)


def paint_rock(painter: QPainter, centre: QPointF, side: float, number: int = 0) -> None:
    box = QRectF(centre.x() - side / 2, centre.y() - side / 2, round(side), round(side))
    stamp(
        painter,
        ("rock", number),
        box,
        lambda inner: inner.drawImage(QRectF(QPointF(), box.size()), rock(number, 192)),
    )


def paint_hazards(painter: QPainter, piece: Piece, poses: Mapping[str, Pose]) -> None:
    pose = poses[piece.id]
    if piece.obstacle:
        place = obstacle_place(pose)
        paint_dots(
            painter, pose.centre + towards(pose.heading, pose.length / 2), place, QColor(theme.AMBER), 16
        )
        paint_rock(painter, place, pose.length * 0.62, 3)
    if piece.covered:
        paint_rock(
            painter, pose.centre + QPointF(pose.length * 0.28, pose.length * 0.16), pose.length * 0.75, 5
        )
    if holder := poses.get(piece.holder or ""):
        paint_cone(painter, holder.centre, pose.centre, pose.length * 1.1, theme.GREEN, 0.8)


def paint_ghosts(
    painter: QPainter, layout: Layout, zones: Sequence[QRectF], poses: Mapping[str, Pose]
) -> None:
    """Where a ship will be next round, at the foot of that band or level with it if the band is empty."""
    taken = {berth.piece.band for berth in layout.berths.values()}
    arriving: dict[int, list[Piece]] = {}
    for berth in layout.berths.values():
        if berth.piece.move and berth.piece.move.band < len(zones):
            arriving.setdefault(berth.piece.move.band, []).append(berth.piece)
    for band, pieces in arriving.items():
        zone, length = zones[band], min(96, 330 / len(pieces))
        for number, piece in enumerate(pieces):
            outwards = band > piece.band
            if band in taken:
                left = zone.left() + length * 0.8 if outwards else zone.right() - length * 0.8
                place = QPointF(left, zone.top() + 130 + number * length * 0.8)
            else:
                place = QPointF(
                    zone.center().x() + 14, zone.center().y() + (number - len(pieces) / 2) * length
                )
            ghost = Pose(place, length * piece.hull.size, 0 if outwards else 180, thrust=0, opacity=0.42)
            start, way = poses[piece.id], bearing(poses[piece.id].centre, place)
            colour = COLOURS[piece.tone]
            paint_dots(
                painter,
                start.centre + towards(way, start.length * SHIELD),
                place - towards(way, length * 0.6),
                theme.faded(colour, 0.4),
            )
            paint_ship(painter, piece.hull, ghost, colour)
        if band not in taken:
            tag(painter, place + QPointF(0, length * 0.8), tr("next round"), SOFT, 24, zone.width())


def paint_token_name(
    painter: QPainter, layout: Layout, piece: Piece, pose: Pose, names: list[QRectF]
) -> None:
    """On a field the card is far off, so the piece bears its name, and its level.

    The name goes under the piece, or wherever it is clear of the `names` so far, and joins them.
    """
    field = layout.board.field
    assert field is not None
    size = min(layout.style.size, 24 if pose.length > 50 else 18)
    down, line = pose.length * 0.5 + size * 0.55, size * 1.3
    places = (pose.centre + QPointF(0, y) for y in (down, -down, down + line, -down - line))
    boxes = [tag_box(place, piece.name, size, _WIDEST_NAME) for place in places]
    names.append(min(boxes, key=lambda box: sum(map(box.intersects, names))))
    tag(painter, names[-1].center(), piece.name, COLOURS[piece.tone], size, _WIDEST_NAME)
    if len(field.levels) > 1 and piece.cell:
        corner = pose.centre + QPointF(pose.length * 0.46, -pose.length * 0.42)
        paint_level(painter, corner, max(pose.length * 0.14, 7), piece.cell.level, len(field.levels))
