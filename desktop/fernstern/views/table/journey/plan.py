"""A plan's routes, side by side in the panel and lettered on the map."""

from collections.abc import Callable, Sequence
from itertools import pairwise

from PySide6.QtCore import QPointF, QRect, QRectF
from PySide6.QtGui import QPainter, QRegion

from fernstern.campaign.players.cards import ROUTE_LETTERS, PlanCard, RouteCard
from fernstern.language import formats, render, tr
from fernstern.rules.maps.hexes import Hex
from fernstern.views.drawing.art.effects import paint_dots
from fernstern.views.drawing.ink import CENTRE, mixed, plate, write
from fernstern.views.kit import theme
from fernstern.views.table.lettering import SOFT, TYPE, fitting_size, paint_bar, wrapped

_SPOTS_TRIED = 12
_ANY_SCREEN = QRect(0, 0, 8000, 8000)
_HEAD, _CARD, _GAP = 122, 188, 14


def paint_plan(painter: QPainter, room: QRectF, plan: PlanCard) -> QRectF:
    """Returns the room that is left."""

    def line(top: float, height: float) -> QRectF:
        return QRectF(room.left(), room.top() + top, room.width(), height)

    write(painter, line(0, 38), tr("Course to"), SOFT, TYPE)
    size = fitting_size(plan.target, room.width(), (60, 48, 36))
    write(painter, line(34, 76), plan.target, theme.TEXT, size, bold=True)
    scale = min((room.height() - _HEAD) / (max(len(plan.routes), 1) * (_CARD + _GAP)), 1)
    painter.save()
    painter.translate(room.left(), room.top() + _HEAD)
    painter.scale(scale, scale)
    for letter, route in zip(ROUTE_LETTERS, plan.routes, strict=False):
        _paint_route(painter, room.width() / scale, route, letter if len(plan.routes) > 1 else "")
        painter.translate(0, _CARD + _GAP)
    painter.restore()
    top = _HEAD + len(plan.routes) * (_CARD + _GAP) + _GAP
    if plan.under_way:
        paint_bar(painter, line(top, 14), plan.flown, theme.PSI)
        for text in wrapped(render(plan.under_way), room.width(), 32)[:4]:
            write(painter, line(top + 24, 42), text, theme.PSI, 32)
            top += 42
        top += 28
    return line(top, min(room.height() - top, room.width()))


def _paint_route(painter: QPainter, width: float, route: RouteCard, letter: str) -> None:
    ground = mixed(theme.SPACE, theme.PSI, 0.12) if route.chosen else theme.PANEL
    edge = (theme.PSI, 3) if route.chosen else ("#3a4870", 1.5)
    plate(painter, QRectF(0, 0, width, _CARD), 14, ground, *edge)
    if letter:
        _paint_letter(painter, QPointF(44, 42), letter, route)
    indent = 82 if letter else 20
    time, box = formats.duration(route.seconds), QRectF(indent, 10, width - indent - 16, 62)
    write(painter, box, time, theme.TEXT, fitting_size(time, box.width(), (46, 38, 32)), bold=True)
    fuel = f"{formats.fuel_of_all(route.burns)} · " if route.burns else ""
    lines = [(fuel + formats.money(route.cost), theme.TEXT), (render(route.way), SOFT)]
    if route.left is not None and route.left < 0:
        lines.append((tr("{fuel:fuel} short", fuel=-route.left), theme.RED))
    elif route.runs_dry:
        lines.append((tr("The tank runs dry on the way"), theme.RED))
    elif route.left is not None:
        lines.append((tr("{fuel:fuel} left on arrival", fuel=route.left), theme.PSI))
    for number, (text, colour) in enumerate(lines):
        box = QRectF(20, 70 + 36 * number, width - 36, 36)
        write(painter, box, text, colour, fitting_size(text, box.width(), (TYPE, 24, 21), bold=False))


def _disc(centre: QPointF) -> QRectF:
    return QRectF(centre.x() - 24, centre.y() - 24, 48, 48)


def _paint_letter(painter: QPainter, centre: QPointF, letter: str, route: RouteCard) -> None:
    box = _disc(centre)
    plate(painter, box, 24, theme.PSI if route.chosen else SOFT)
    write(painter, box, letter, theme.SPACE, 30, bold=True, align=CENTRE)


def paint_choices(
    painter: QPainter, plan: PlanCard, place: Callable[[Hex], QPointF], labels: Sequence[QRectF]
) -> None:
    """The map itself draws the chosen route. A letter stands where its route goes its own way, if it does.

    Both keep off the map's `labels`.
    """
    if len(plan.routes) < 2:
        return
    painter.save()
    free = QRegion(_ANY_SCREEN)
    for label in labels:
        free -= QRegion(label.toAlignedRect())
    painter.setClipRegion(free)
    for route in plan.routes:
        for start, end in () if route.chosen else pairwise(route.hexes):
            paint_dots(painter, place(start), place(end), theme.faded(theme.TEXT, 0.75), 12)
    painter.restore()
    for letter, route in zip(ROUTE_LETTERS, plan.routes, strict=False):
        shared = {hex_ for other in plan.routes if other is not route for hex_ in other.hexes}
        own = [hex_ for hex_ in route.hexes if hex_ not in shared]
        if not own:
            continue
        middle_first = sorted(range(len(own)), key=lambda index: abs(index - len(own) // 2))
        spots = [place(own[index]) for index in middle_first[:_SPOTS_TRIED]]
        clear = (spot for spot in spots if not any(map(_disc(spot).intersects, labels)))
        _paint_letter(painter, next(clear, spots[0]), letter, route)
