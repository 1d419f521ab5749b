"""A handout on the table. Sizes are pixels on a screen whose short side has 1080."""

from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QColor, QImage, QPainter, QRadialGradient

from fernstern.campaign.parts.underlays import LONGEST_SIDE, Picture
from fernstern.campaign.players.shown_handout import ShownHandout
from fernstern.views.drawing.art.cache import density_of, stamp, studio
from fernstern.views.drawing.decoding import image_of
from fernstern.views.drawing.ink import CENTRE, LEFT, mixed, plate, width_of, write
from fernstern.views.kit import theme
from fernstern.views.table.lettering import wrapped

_MARGIN, _GAP, _PADDING = 40, 32, 48
_WIDEST_PAGE, _COLUMN = 1400, 620
_PAGE_SIZES = (60, 52, 46, 40, 36, 32, 28, 24)
_MOST_LETTERS, _MORE = 5000, "…"
_A_SHOUT = 60
_LEADING, _TITLE = 1.42, 1.3
_SIDES = (400, 800, 1600, LONGEST_SIDE)
_SMOOTH = Qt.TransformationMode.SmoothTransformation


class _Words(NamedTuple):
    """A title and a text, broken into lines."""

    title: list[str]
    text: list[str]
    size: int

    @property
    def title_size(self) -> int:
        return round(self.size * _TITLE)

    @property
    def card(self) -> QSizeF:
        widths = [width_of(line, self.title_size, bold=True) for line in self.title]
        widths += [width_of(line, self.size) for line in self.text]
        lines = len(self.title) * _TITLE + len(self.text) + 0.5 * bool(self.title and self.text)
        return QSizeF(max(widths) + 2 * _PADDING, lines * self.size * _LEADING + 1.5 * _PADDING)


def paint_handout(painter: QPainter, box: QRectF, handout: ShownHandout) -> None:
    """Covers all of the box. The picture is missing until the studio has decoded it."""
    image = glow = None
    if picture := handout.picture:
        image, glow = decoded_for(painter, picture, box), studio().soon(_blurred, picture)
    ready = image is not None and glow is not None

    def paint(inner: QPainter) -> None:
        whole = QRectF(QPointF(), box.size())
        _paint_ground(inner, whole, glow if ready else None)
        _paint_content(inner, whole, handout, image if ready else None)

    stamp(painter, (handout, ready), box, paint, opaque=True)


def decoded_for(painter: QPainter, picture: Picture, room: QRectF) -> QImage | None:
    """Just large enough for the room. None until the studio has it, and null if it is damaged."""
    pixels = _fitted(picture, room).size() * density_of(painter)
    side = next((side for side in _SIDES if side >= max(pixels.width(), pixels.height())), LONGEST_SIDE)
    return studio().soon(_scaled, picture, side)


def is_unreadable(picture: Picture) -> bool:
    """False until the studio has tried it."""
    return (glow := studio().soon(_blurred, picture)) is not None and glow.isNull()


def _scaled(picture: Picture, side: int) -> QImage:
    image = image_of(picture)
    if max(image.width(), image.height()) <= side:
        return image
    return image.scaled(side, side, Qt.AspectRatioMode.KeepAspectRatio, _SMOOTH)


def _blurred(picture: Picture) -> QImage:
    image = image_of(picture)
    for side in () if image.isNull() else (6, 17, 50, 200):
        image = image.scaled(side, side, mode=_SMOOTH)
    return image


def _fitted(picture: Picture, room: QRectF) -> QRectF:
    size = QSizeF(picture.width, picture.height).scaled(room.size(), Qt.AspectRatioMode.KeepAspectRatio)
    return _centred(size, room)


def _centred(size: QSizeF, room: QRectF) -> QRectF:
    box = QRectF(QPointF(), size.boundedTo(room.size()))
    box.moveCenter(room.center())
    return box


def _paint_ground(painter: QPainter, box: QRectF, glow: QImage | None) -> None:
    light = QRadialGradient(box.center(), max(box.width(), box.height()) * 0.65)
    light.setColorAt(0, mixed(theme.SPACE, theme.PSI, 0.14))
    light.setColorAt(1, QColor(theme.SPACE))
    painter.fillRect(box.adjusted(-4, -4, 4, 4), light)
    if glow is not None:
        painter.setOpacity(0.3)
        painter.drawImage(box, glow)
        painter.setOpacity(1)


def _paint_content(painter: QPainter, box: QRectF, handout: ShownHandout, image: QImage | None) -> None:
    room, picture = box.adjusted(_MARGIN, _MARGIN, -_MARGIN, -_MARGIN), handout.picture
    has_words = bool(handout.title or handout.text)
    if picture is None:
        if has_words:
            sizes = _PAGE_SIZES if len(handout.title + handout.text) > _A_SHOUT else (96, 76, *_PAGE_SIZES)
            words = _fitting(handout, QSizeF(min(room.width(), _WIDEST_PAGE), room.height()), sizes)
            _paint_card(painter, _centred(words.card, room), words)
        return
    frame = _fitted(picture, room if has_words else box)
    if has_words:
        words, frame, card = _arranged(handout, picture, room)
        _paint_card(painter, card, words)
    if image is not None and not image.isNull():
        for reach in range(4, 28, 4):
            plate(painter, frame.adjusted(-reach, -reach, reach, reach), reach, theme.faded("#000000", 0.06))
        painter.drawImage(frame, image)


def _arranged(handout: ShownHandout, picture: Picture, room: QRectF) -> tuple[_Words, QRectF, QRectF]:
    """The words, the picture's box and theirs: under it or beside it, whichever leaves more of both."""
    words = _fitting(handout, QSizeF(room.width(), room.height() * 0.45), (36, 32, 28, 24))
    size = words.card.boundedTo(room.size())
    frame = _fitted(picture, room.adjusted(0, 0, 0, -size.height() - _GAP))
    beside = _fitted(picture, room.adjusted(0, 0, -_COLUMN - _GAP, 0))
    if room.width() > room.height() and (beside.width() > frame.width() or words.text[-1:] == [_MORE]):
        words = _fitting(handout, QSizeF(_COLUMN, room.height()), (40, 36, 32, 28, 24))
        size = words.card.boundedTo(QSizeF(_COLUMN, room.height()))
        beside.moveLeft(room.center().x() - (beside.width() + _GAP + size.width()) / 2)
        card = _centred(size, room)
        card.moveLeft(beside.right() + _GAP)
        return words, beside, card
    card = _centred(size, room)
    card.moveTop(frame.bottom() + _GAP)
    return words, frame, card


def _fitting(handout: ShownHandout, room: QSizeF, sizes: tuple[int, ...]) -> _Words:
    """In the first size that fits. In the last, the text breaks off where the room ends."""
    width = room.width() - 2 * _PADDING
    for size in sizes:
        title = wrapped(handout.title, width, round(size * _TITLE), bold=True)
        paragraphs = handout.text[:_MOST_LETTERS].splitlines()
        words = _Words(
            title, [line for each in paragraphs for line in wrapped(each, width, size) or [""]], size
        )
        if words.card.height() <= room.height() and words.card.width() <= room.width():
            return words
    if (excess := words.card.height() - room.height()) > 0:
        words = words._replace(text=[*words.text[: -int(excess / (size * _LEADING)) - 2], _MORE])
    return words


def _paint_card(painter: QPainter, card: QRectF, words: _Words) -> None:
    plate(painter, card, 20, theme.faded(theme.PANEL, 0.92), mixed(theme.LINES, theme.PSI, 0.25), 2)
    align = LEFT if len(words.text) > 1 else CENTRE
    line = card.adjusted(_PADDING, 0.75 * _PADDING, -_PADDING, 0)
    for lines, size, colour, bold in (
        (words.title, words.title_size, theme.PSI, True),
        (words.text, words.size, theme.TEXT, False),
    ):
        line.setHeight(size * _LEADING)
        for text in lines:
            write(painter, line, text, colour, size, bold=bold, align=align)
            line.translate(0, line.height())
        line.translate(0, 0.5 * words.size * _LEADING * bool(lines))
