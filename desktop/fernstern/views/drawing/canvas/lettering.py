"""Text on the map. All of it passes through here, which is why no two labels collide."""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QImage, QPainter, QPen, QPolygonF, QStaticText, QTransform

from fernstern.rules.maps.hexes import Point
from fernstern.views.drawing.canvas.camera import Camera
from fernstern.views.kit import theme

_CELL = 3
_LONGEST = 36
_SIDES = ((0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1))

_Cells = tuple[int, int, int, int]
"""Left, right, top and bottom, with the right and the bottom left out."""


class Text(NamedTuple):
    words: str
    glyphs: QStaticText
    font: QFont
    width: float
    height: float


class Typesetter:
    """A cache of laid-out texts, kept from frame to frame."""

    def __init__(self, font: Callable[..., QFont] = theme.font) -> None:
        self._font = lru_cache(maxsize=64)(font)
        self.set = lru_cache(maxsize=6000)(self._set)

    def _set(self, words: str, pixels: int, bold: bool, spacing: float) -> Text:
        font = self._font(pixels, bold=bold, spacing=spacing)
        glyphs = QStaticText(words if len(words) <= _LONGEST else words[: _LONGEST - 1] + "…")
        glyphs.setTextFormat(Qt.TextFormat.PlainText)
        glyphs.prepare(QTransform(), font)
        size = glyphs.size()
        return Text(words, glyphs, font, size.width(), size.height())


class _Occupancy:
    """The screen in small cells: which are taken, and which a line crosses.

    The cells move with the map, so a label keeps its place while the map is dragged.
    """

    def __init__(self, camera: Camera) -> None:
        origin = camera.to_screen((0, 0))
        self._left, self._top = origin.x() % _CELL - _CELL, origin.y() % _CELL - _CELL
        self._columns, self._rows = int(camera.width) // _CELL + 3, int(camera.height) // _CELL + 3
        self._taken = [0] * self._rows
        self._lines: list[QPolygonF] = []
        self._crossed: list[int] | None = None

    def cells(self, x: float, y: float, width: float, height: float) -> _Cells:
        x, y = (x - self._left) / _CELL, (y - self._top) / _CELL
        left, right, top, bottom = int(x), int(x + width / _CELL) + 1, int(y), int(y + height / _CELL) + 1
        if left < 0 or top < 0:
            return max(left, 0), max(right, 0), max(top, 0), max(bottom, 0)
        return left, right, top, bottom

    def is_taken(self, cells: _Cells) -> bool:
        left, right, top, bottom = cells
        return any(map(((1 << right) - (1 << left)).__and__, self._taken[top:bottom]))

    def take(self, cells: _Cells) -> None:
        left, right, top, bottom = cells
        self._taken[top:bottom] = map(((1 << right) - (1 << left)).__or__, self._taken[top:bottom])

    def cross(self, line: QPolygonF) -> None:
        self._lines.append(line)
        self._crossed = None

    def is_crossed(self, cells: _Cells) -> bool:
        if not self._lines:
            return False
        if self._crossed is None:
            # Qt finds the cells under a line far quicker than Python can.
            picture = QImage(self._columns, self._rows, QImage.Format.Format_MonoLSB)
            picture.fill(0)
            with QPainter(picture) as painter:
                painter.scale(1 / _CELL, 1 / _CELL)
                painter.translate(-self._left, -self._top)
                painter.setPen(QPen(Qt.GlobalColor.white, 0))
                for line in self._lines:
                    painter.drawPolyline(line)
            bits, stride = bytes(picture.constBits()), picture.bytesPerLine()
            self._crossed = [
                int.from_bytes(bits[start : start + stride], "little")
                for start in range(0, len(bits), stride)
            ]
        left, right, top, bottom = cells
        return any(map(((1 << right) - (1 << left)).__and__, self._crossed[top:bottom]))


class Lettering:
    """Places labels in the order given. None covers a symbol or a label, or a line if it can help it."""

    def __init__(self, painter: QPainter, camera: Camera, typesetter: Typesetter) -> None:
        self._painter, self._typesetter = painter, typesetter
        self._width, self._height = camera.width, camera.height
        self._room, self._courses = _Occupancy(camera), _Occupancy(camera)
        self.written: list[tuple[str, QRectF]] = []

    def text(self, words: str, pixels: float, *, bold: bool = False, spacing: float = 0) -> Text:
        return self._typesetter.set(words, round(pixels), bold, spacing)

    def keep_clear(self, centre: QPointF, radius: float) -> None:
        self._room.take(self._room.cells(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius))

    def keep_off(self, line: QPolygonF) -> None:
        self._room.cross(line)

    def pass_under(self, course: QPolygonF) -> None:
        """No name moves for a course. One that it crosses gets a dark ground, and pills keep off it."""
        self._courses.cross(course)

    def _claim(
        self, spots: Iterable[Point], width: float, height: float, over_lines: bool, off_courses: bool = False
    ) -> QRectF | None:
        room, best = self._room, None
        for x, y in spots:
            if 0 <= x <= self._width - width and 0 <= y <= self._height - height:
                cells = room.cells(x, y, width, height)
                if room.is_taken(cells):
                    continue
                if not (room.is_crossed(cells) or (off_courses and self._courses.is_crossed(cells))):
                    best = x, y, cells
                    break
                if over_lines and best is None:
                    best = x, y, cells
        if best is None:
            return None
        room.take(best[2])
        return QRectF(best[0], best[1], width, height)

    def put(self, text: Text, colour: str | QColor, corner: QPointF) -> None:
        """Writes without looking for room, for text inside a symbol that has been kept clear."""
        box = QRectF(corner.x(), corner.y(), text.width, text.height)
        self._painter.setFont(text.font)
        self._painter.setPen(colour)
        self._painter.drawStaticText(corner, text.glyphs)
        self.written.append((text.words, box))

    def put_name(self, text: Text, colour: str | QColor, box: QRectF) -> None:
        """Writes in room that has been claimed."""
        if self._courses.is_crossed(self._courses.cells(box.x(), box.y(), box.width(), box.height())):
            self._painter.setPen(Qt.PenStyle.NoPen)
            self._painter.setBrush(theme.faded(theme.SPACE, 0.8))
            self._painter.drawRoundedRect(box.adjusted(-_CELL, 0, _CELL, 0), 2 * _CELL, 2 * _CELL)
        self.put(text, colour, box.topLeft())

    def write(self, text: Text, colour: str | QColor, spots: Iterable[Point], over_lines: bool) -> bool:
        """Writes at the first of the top left corners that has room."""
        box = self._claim(spots, text.width, text.height, over_lines)
        if box is not None:
            self.put_name(text, colour, box)
        return box is not None

    def room_beside(self, text: Text, point: QPointF, radius: float) -> QRectF | None:
        return self._claim(around(point, radius, text.width, text.height), text.width, text.height, True)

    def seize_room_beside(self, text: Text, point: QPointF, radius: float) -> QRectF | None:
        """Free room if there is any, or else what another has claimed. None if it is off the screen."""
        if box := self.room_beside(text, point, radius):
            return box
        for x, y in around(point, radius, text.width, text.height):
            if 0 <= x <= self._width - text.width and 0 <= y <= self._height - text.height:
                box = QRectF(x, y, text.width, text.height)
                if not self.covers_text(box):
                    self._room.take(self._room.cells(x, y, text.width, text.height))
                    return box
        return None

    def covers_text(self, box: QRectF) -> bool:
        return any(box.intersects(other) for _, other in self.written)

    def name(self, text: Text, colour: str | QColor, point: QPointF, radius: float) -> bool:
        return self.write(text, colour, around(point, radius, text.width, text.height), over_lines=True)

    def pill(self, text: Text, edge: str, point: QPointF, radius: float) -> bool:
        width, height = text.width + text.height, text.height * 1.3
        spots = (spot for far in (1, 2.2, 3.6) for spot in around(point, radius * far, width, height))
        box = self._claim(spots, width, height, over_lines=True, off_courses=True)
        if box is not None:
            self._painter.setPen(QPen(QColor(edge), 1))
            self._painter.setBrush(theme.faded(theme.SPACE, 0.92))
            self._painter.drawRoundedRect(box, height / 2, height / 2)
            self.put(text, theme.TEXT, box.center() - QPointF(text.width, text.height) / 2)
        return box is not None


def around(point: QPointF, radius: float, width: float, height: float) -> Iterator[Point]:
    """Top left corners for a box beside a symbol, the best first."""
    gap = radius + _CELL
    x, y = point.x() - width / 2, point.y() - height / 2
    for across, down in _SIDES:
        yield x + across * (width / 2 + (0 if down else gap)), y + down * (height / 2 + gap)
