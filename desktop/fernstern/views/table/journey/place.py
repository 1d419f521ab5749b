"""A place's card: its picture, what the party knows of it, and its description."""

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QBrush, QImage, QPainter, QPen, QTransform

from fernstern.campaign.players.cards import PlaceCard
from fernstern.language import render
from fernstern.rules.maps.looks import Look
from fernstern.views.drawing.art.cache import studio
from fernstern.views.drawing.ink import width_of, write
from fernstern.views.kit import theme
from fernstern.views.table.handout import decoded_for
from fernstern.views.table.lettering import TYPE, fitting_size, wrapped

_LEAST_PICTURE, _NAME, _PARTING, _LEADING = 170, 76, 14, 1.36
_PHOTO_ROOM = QRectF(0, 0, 500, 500)
_SIZES = (TYPE, 25, 22, 19, 16)


def _portrait(name: str, look: Look, settled: bool) -> QImage:
    # Imported here, so that it is the studio's thread that waits for numpy.
    from fernstern.views.drawing.art.portraits import portrait

    return portrait(name, look, settled=settled)


def portrait_of(place: PlaceCard) -> QImage | None:
    """None until it is made."""
    return studio().later(_portrait, place.name, place.look, place.settled)


def photo_of(painter: QPainter, place: PlaceCard) -> QImage | None:
    """The GM's own picture, once it is decoded."""
    photo = decoded_for(painter, place.picture, _PHOTO_ROOM) if place.picture else None
    return None if photo is None or photo.isNull() else photo


def _paint_photo(painter: QPainter, room: QRectF, photo: QImage, portrait: QImage | None) -> None:
    """Whole, at the foot of the room. The world rises behind it if there is room."""
    box = QRectF(QPointF(), QSizeF(photo.size()).scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio))
    box.moveCenter(room.center())
    box.moveBottom(room.bottom())
    above = box.top() - room.top()
    if portrait is not None and above > _LEAST_PICTURE / 2:
        side = min(above * 1.6, room.width(), room.height())
        painter.drawImage(QRectF(room.center().x() - side / 2, room.top(), side, side), portrait)
    scale, brush = box.width() / photo.width(), QBrush(photo)
    brush.setTransform(QTransform(scale, 0, 0, scale, box.left(), box.top()))
    painter.setBrush(brush)
    painter.setPen(QPen(theme.faded(theme.LINES, 1), 2))
    painter.drawRoundedRect(box, 14, 14)


def paint_pictures(painter: QPainter, room: QRectF, portrait: QImage | None, photo: QImage | None) -> None:
    if photo is not None:
        _paint_photo(painter, room.adjusted(0, 8, 0, -8), photo, portrait)
    elif portrait is not None:
        box = QRectF(QPointF(), QSizeF(1, 1) * min(room.width(), room.height()))
        box.moveCenter(room.center())
        painter.drawImage(box, portrait)


def _fact_lines(place: PlaceCard, width: float, size: int) -> list[str]:
    """A line breaks between two facts, and within one only if that is too long by itself."""
    lines: list[str] = []
    for fact in map(render, place.facts):
        if lines and width_of(longer := f"{lines[-1]} · {fact}", size) <= width:
            lines[-1] = longer
        else:
            lines += wrapped(fact, width, size)
    return lines


def paint_place(painter: QPainter, room: QRectF, place: PlaceCard, *, pictured: bool) -> QRectF:
    """Returns the room that it keeps for pictures. A long text takes from that first, then is set smaller."""
    text = place.description if isinstance(place.description, str) else render(place.description)
    for size in _SIZES:
        lines = [(line, theme.GREEN) for line in _fact_lines(place, room.width(), size)]
        lines += [
            (line, theme.TEXT) for part in text.splitlines() for line in wrapped(part, room.width(), size)
        ]
        spare = room.height() - _NAME - _PARTING - len(lines) * size * _LEADING
        if spare >= _LEAST_PICTURE * pictured:
            break
    side = min(max(spare, 0), room.height() if place.picture else room.width()) * pictured
    line = QRectF(room.left(), room.top() + side, room.width(), _NAME)
    write(
        painter, line, place.name, theme.TEXT, fitting_size(place.name, room.width(), (58, 46, 34)), bold=True
    )
    corner = QPointF(line.left(), line.bottom())
    for number, (words, colour) in enumerate(lines):
        corner.setY(corner.y() + _PARTING * (number > 0 and colour != lines[number - 1][1]))
        line = QRectF(corner.x(), corner.y(), room.width(), size * _LEADING)
        if line.bottom() <= room.bottom() + 1:
            write(painter, line, words, colour, size)
        corner.setY(line.bottom())
    return QRectF(room.topLeft(), QSizeF(room.width(), side))
