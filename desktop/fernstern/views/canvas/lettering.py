"""Text on the map. All of it passes through here, which is why no two labels collide."""

from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, Qt
from PySide6.QtGui import QColor, QFont, QPainter, QPen, QStaticText, QTransform

from fernstern.rules.hexes import Point
from fernstern.views import theme
from fernstern.views.canvas.camera import Camera

_CELL = 3
_LONGEST = 36
_SIDES = ((0, 1), (0, -1), (1, 0), (-1, 0), (1, 1), (-1, 1), (1, -1), (-1, -1))


class Text(NamedTuple):
    words: str
    glyphs: QStaticText
    font: QFont
    width: float
    height: float


class Typesetter:
    """Lays each text out once, and keeps it from frame to frame."""

    def __init__(self) -> None:
        self._font = lru_cache(maxsize=64)(theme.font)
        self.set = lru_cache(maxsize=6000)(self._set)

    def _set(self, words: str, pixels: int, bold: bool, spacing: float) -> Text:
        font = self._font(pixels, bold=bold, spacing=spacing)
        glyphs = QStaticText(words if len(words) <= _LONGEST else words[: _LONGEST - 1] + "…")
        glyphs.setTextFormat(Qt.TextFormat.PlainText)
        glyphs.prepare(QTransform(), font)
        size = glyphs.size()
        return Text(words, glyphs, font, size.width(), size.height())


class _Occupancy:
    """The screen in small cells, one integer of bits to a row.

    The cells move with the map, so a label keeps its place while the map is dragged.
    """

    def __init__(self, camera: Camera) -> None:
        origin = camera.to_screen((0, 0))
        self._left, self._top = origin.x() % _CELL - _CELL, origin.y() % _CELL - _CELL
        self._rows = [0] * (int(camera.height) // _CELL + 3)

    def _cells(self, x: float, y: float, width: float, height: float) -> tuple[int, int, int]:
        x, y = x - self._left, y - self._top
        first, last = max(int(x // _CELL), 0), max(int((x + width) // _CELL) + 1, 0)
        top, bottom = max(int(y // _CELL), 0), max(int((y + height) // _CELL) + 1, 0)
        return (1 << last) - (1 << first), top, bottom

    def is_free(self, x: float, y: float, width: float, height: float) -> bool:
        bits, top, bottom = self._cells(x, y, width, height)
        return not any(map(bits.__and__, self._rows[top:bottom]))

    def take(self, x: float, y: float, width: float, height: float) -> None:
        bits, top, bottom = self._cells(x, y, width, height)
        self._rows[top:bottom] = map(bits.__or__, self._rows[top:bottom])

    def take_line(self, start: QPointF, end: QPointF) -> None:
        x, y = (start.x() - self._left) / _CELL, (start.y() - self._top) / _CELL
        dx, dy = (end.x() - start.x()) / _CELL, (end.y() - start.y()) / _CELL
        steps = int(max(abs(dx), abs(dy)) / 3) + 1
        rows = self._rows
        for step in range(steps + 1):
            col, row = int(x + dx * step / steps), int(y + dy * step / steps)
            if col > 0 and 0 <= row < len(rows):
                rows[row] |= 7 << col - 1


class Lettering:
    """First come, first placed. A label never covers a symbol or a label, and keeps off lines if it can."""

    def __init__(self, painter: QPainter, camera: Camera, typesetter: Typesetter) -> None:
        self._painter, self._typesetter = painter, typesetter
        self._width, self._height = camera.width, camera.height
        self._taken, self._lines = _Occupancy(camera), _Occupancy(camera)
        self.written: list[tuple[str, QRectF]] = []

    def text(self, words: str, pixels: float, *, bold: bool = False, spacing: float = 0) -> Text:
        return self._typesetter.set(words, round(pixels), bold, spacing)

    def keep_clear(self, centre: QPointF, radius: float) -> None:
        self._taken.take(centre.x() - radius, centre.y() - radius, 2 * radius, 2 * radius)

    def keep_off(self, line: Sequence[QPointF]) -> None:
        for start, end in pairwise(line):
            self._lines.take_line(start, end)

    def _claim(self, spots: Iterable[Point], width: float, height: float, over_lines: bool) -> QRectF | None:
        best = None
        for x, y in spots:
            on_screen = 0 <= x <= self._width - width and 0 <= y <= self._height - height
            if on_screen and self._taken.is_free(x, y, width, height):
                if self._lines.is_free(x, y, width, height):
                    best = x, y
                    break
                if over_lines and best is None:
                    best = x, y
        if best is None:
            return None
        self._taken.take(*best, width, height)
        return QRectF(*best, width, height)

    def put(self, text: Text, colour: str | QColor, corner: QPointF) -> None:
        """Writes without looking for room, for text inside a symbol that has been kept clear."""
        self._painter.setFont(text.font)
        self._painter.setPen(colour)
        self._painter.drawStaticText(corner, text.glyphs)
        self.written.append((text.words, QRectF(corner.x(), corner.y(), text.width, text.height)))

    def write(self, text: Text, colour: str | QColor, spots: Iterable[Point], over_lines: bool) -> bool:
        """Writes at the first of the top left corners that has room."""
        box = self._claim(spots, text.width, text.height, over_lines)
        if box is not None:
            self.put(text, colour, box.topLeft())
        return box is not None

    def name(self, text: Text, colour: str | QColor, point: QPointF, radius: float) -> bool:
        return self.write(text, colour, around(point, radius, text.width, text.height), over_lines=True)

    def pill(self, text: Text, edge: str, point: QPointF, radius: float) -> bool:
        width, height = text.width + text.height, text.height * 1.3
        spots = (spot for far in (1, 2.2, 3.6) for spot in around(point, radius * far, width, height))
        box = self._claim(spots, width, height, over_lines=True)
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
