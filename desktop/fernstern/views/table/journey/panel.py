"""The panel beside the map: a plan or a place above, and the party's standing below."""

from PySide6.QtCore import QPointF, QRectF, QSizeF
from PySide6.QtGui import QPainter

from fernstern.campaign.players.cards import ShipCard
from fernstern.campaign.players.scene import PlayerView
from fernstern.language import current_language, formats, render
from fernstern.views.drawing.art.cache import stamp
from fernstern.views.drawing.ink import RIGHT, plate, width_of, write
from fernstern.views.kit import theme
from fernstern.views.table.journey.countdowns import countdowns_height, paint_countdowns
from fernstern.views.table.journey.members import members_height, paint_members
from fernstern.views.table.journey.place import paint_pictures, paint_place, photo_of, portrait_of
from fernstern.views.table.journey.plan import paint_plan
from fernstern.views.table.lettering import SOFT, TYPE, fitting_size, paint_bar

_WIDTH, _HEIGHT, _PAD = 540, 700, 32
_HEAD, _SHIP, _SHORT_SHIP, _ALARM = 64, 104, 58, 36
_MOST_IN_FULL = 2
_LEAST_PICTURE = 160


def panel_room(size: QSizeF) -> QRectF:
    """At the right, or at the foot of an upright screen."""
    if size.height() > size.width():
        height = min(_HEIGHT, size.height() * 0.4)
        return QRectF(0, size.height() - height, size.width(), height)
    return QRectF(size.width() - _WIDTH, 0, _WIDTH, size.height())


def paint_panel(
    painter: QPainter, room: QRectF, view: PlayerView, *, with_art: bool, ticking: bool = False
) -> None:
    """While the clock is `ticking`, the date and the countdowns are painted anew with each frame."""
    pictured = view.place or (view.plan.destination if view.plan else None)
    portrait = portrait_of(pictured) if pictured and with_art else None
    shown_large = view.handout.picture if view.handout else None
    photo = photo_of(painter, view.place) if view.place and view.place.picture != shown_large else None
    story, standing = _divide(room, view)

    def paint(inner: QPainter) -> None:
        whole = QRectF(QPointF(), room.size())
        inner.fillRect(whole.adjusted(0, 0, 2, 2), "#090d19")
        if room.left():
            inner.fillRect(QRectF(0, 0, 2, whole.height()), theme.LINES)
            inner.fillRect(QRectF(standing.left(), standing.top() - 10, standing.width(), 2), theme.LINES)
        else:
            inner.fillRect(QRectF(0, 0, whole.width(), 2), theme.LINES)
        # On an upright screen, the pictures go under the standing if that leaves them room.
        under = standing.adjusted(0, _standing_height(view), 0, 0)
        pictures, aside = QRectF(), under.height() > 2 * _LEAST_PICTURE
        if view.place:
            pictures = paint_place(inner, story, view.place, pictured=not aside)
        elif view.plan:
            pictures = paint_plan(inner, story, view.plan)
        else:
            title = view.scene.chart.title
            size = fitting_size(title, story.width(), (56, 44, 34))
            write(
                inner, QRectF(story.topLeft(), QSizeF(story.width(), 80)), title, theme.TEXT, size, bold=True
            )
        if aside or pictures.height() > _LEAST_PICTURE:
            paint_pictures(inner, under if aside else pictures, portrait, photo)
        if not ticking:
            _paint_times(inner, standing, view)
        _paint_party(inner, standing.adjusted(0, _HEAD + countdowns_height(view.countdowns), 0, 0), view)

    # Messages are not hashable.
    told = repr((view.scene.chart.title, view.credits, view.ships, view.plan, view.place))
    key = (
        "panel",
        told,
        len(view.countdowns) if ticking else (view.clock, view.countdowns),
        repr(view.members),
        current_language(),
        portrait and portrait.cacheKey(),
        photo and photo.cacheKey(),
    )
    stamp(painter, key, room, paint, opaque=True)
    if ticking:
        painter.setRenderHint(QPainter.RenderHint.Antialiasing)
        _paint_times(painter, standing.translated(room.topLeft()), view)


def _divide(room: QRectF, view: PlayerView) -> tuple[QRectF, QRectF]:
    """The rooms of the story and of the standing, from the panel's corner."""
    inside = QRectF(QPointF(), room.size()).adjusted(_PAD, _PAD - 8, -_PAD, 16 - _PAD)
    if not room.left():
        half = inside.width() / 2 + _PAD
        return inside.adjusted(0, 0, -half, 0), inside.adjusted(half, 0, 0, 0)
    height = min(_HEAD + _party_height(view), inside.height() * 0.45) + countdowns_height(view.countdowns)
    return inside.adjusted(0, 0, 0, -height - 24), inside.adjusted(0, inside.height() - height, 0, 0)


def _height(ship: ShipCard, view: PlayerView) -> float:
    return (_SHIP if len(view.ships) <= _MOST_IN_FULL else _SHORT_SHIP) + _ALARM * len(ship.alarms)


def _party_height(view: PlayerView) -> float:
    return sum(_height(ship, view) for ship in view.ships) + members_height(view.members)


def _standing_height(view: PlayerView) -> float:
    return _HEAD + countdowns_height(view.countdowns) + _party_height(view)


def _paint_times(painter: QPainter, room: QRectF, view: PlayerView) -> None:
    line, money = QRectF(room.left(), room.top(), room.width(), _HEAD - 8), formats.money(view.credits)
    date = formats.date(view.clock)
    size = fitting_size(f"{date}  {money}", line.width(), (34, TYPE, 22))
    write(painter, line, date, theme.TEXT, size, bold=True)
    write(painter, line, money, theme.RED if view.credits < 0 else theme.TEXT, size, bold=True, align=RIGHT)
    paint_countdowns(painter, room.adjusted(0, _HEAD, 0, 0), view.countdowns)


def _paint_party(painter: QPainter, room: QRectF, view: PlayerView) -> None:
    heights = [_height(ship, view) for ship in view.ships]
    # The table cannot scroll, so a large fleet is drawn smaller.
    needed = _party_height(view)
    scale = max(room.height(), 1) / needed if needed > max(room.height(), 1) else 1
    painter.save()
    painter.translate(room.topLeft())
    painter.scale(scale, scale)
    for ship, height in zip(view.ships, heights, strict=True):
        _paint_ship(painter, room.width() / scale, ship, in_full=len(view.ships) <= _MOST_IN_FULL)
        painter.translate(0, height)
    paint_members(painter, room.width() / scale, view.members)
    painter.restore()


def _paint_ship(painter: QPainter, width: float, ship: ShipCard, *, in_full: bool) -> None:
    level, line = ship.fuel / max(ship.tank, 1), QRectF(0, 0, width, 38)
    colour = theme.tank_colour(level)
    fuel = f"{formats.tenths(ship.fuel)} / {formats.fuel(ship.tank)}"
    write(painter, line, fuel, colour, TYPE, bold=True, align=RIGHT)
    name = ship.name if in_full or ship.ready else f"{ship.name} · {render(ship.drive)}"
    write(painter, line.adjusted(0, 0, -width_of(fuel, TYPE, bold=True) - 12, 0), name, theme.TEXT, TYPE)
    paint_bar(painter, QRectF(0, 40, width, 10), level, colour)
    line.moveTop(_SHORT_SHIP - 4)
    if in_full:
        write(painter, line, render(ship.drive), SOFT if ship.ready else theme.AMBER, TYPE)
        line.translate(0, _ALARM + 4)
    for alarm in ship.alarms:
        plate(painter, line.adjusted(-8, 2, 8, -2), 8, theme.faded(theme.RED, 0.16))
        write(painter, line, render(alarm), theme.RED, TYPE, bold=True)
        line.translate(0, _ALARM)
