"""Systems on a galaxy map, and bodies on a system map."""

import math
from collections.abc import Collection, Iterable, Sequence
from itertools import chain
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF, QSizeF, Qt
from PySide6.QtGui import QImage, QPainter, QPolygonF

from fernstern.campaign.players.scene import Chart, Marker
from fernstern.language import tr
from fernstern.rules.common.diffing import shared_ends
from fernstern.rules.maps.hexes import Hex, Point
from fernstern.rules.maps.looks import Look
from fernstern.views.drawing.art.cache import stamp
from fernstern.views.drawing.canvas.artwork import Artwork
from fernstern.views.drawing.canvas.bodies import draw_body, radius_of
from fernstern.views.drawing.canvas.frame import Frame, hairline, pen
from fernstern.views.drawing.canvas.lettering import Text
from fernstern.views.drawing.canvas.orbits import colour_of_sun
from fernstern.views.drawing.canvas.pictures import BODY_BOX, body_order
from fernstern.views.drawing.canvas.stars import SUN_REACH, star_of, star_sprite
from fernstern.views.drawing.canvas.symbols import STARLIGHT, bearing, placed
from fernstern.views.kit import theme

_BLOCK = 16
_MOST_SYMBOLS = 420
"""With more than this in view, they are painted as bare points."""
_MOST_NAMES = 160
"""With more than this in view, only landmarks are named."""
_MOST_AMONG_LANDMARKS = 1500
_LANDMARK_SPACING = 90
_MOST_LANDMARKS = 115

_Block = tuple[int, int]


class Pin(NamedTuple):
    """A marker's place in map units. `order` counts it among the `company` that share its hex."""

    marker: Marker
    point: Point
    order: int
    company: int


def _block_of(hex_: Hex) -> _Block:
    return hex_[0] // _BLOCK, hex_[1] // _BLOCK


def _differing(old: Sequence[Marker], new: Sequence[Marker]) -> list[Marker]:
    """What is left of both without their common beginning and end."""
    start, end = shared_ends(old, new)
    return [*old[start : len(old) - end], *new[start : len(new) - end]]


class Markers:
    """A chart's markers, in blocks. Unchanged blocks are reused from `before`, made for the same grid.

    A block is laid out when it is first needed, as most of a large map is never looked at closely.
    """

    def __init__(self, chart: Chart, before: "Markers | None" = None) -> None:
        self._chart = chart
        self._layout = chart.grid.layout
        self._markers: tuple[Marker, ...] = chart.markers
        self._blocks: dict[_Block, list[Marker]] = dict(before._blocks) if before else {}
        self._pins: dict[_Block, list[Pin]] = dict(before._pins) if before else {}
        self._points: dict[_Block, list[QPointF]] = dict(before._points) if before else {}
        self._regroup(_differing(before._markers if before else (), chart.markers))
        self._cloud: tuple[list[_Block], QPolygonF] = ([], QPolygonF())
        self._chosen: tuple[object, list[Pin]] = (None, [])
        self._painted: list[tuple[Pin, QPointF, float]] = []

    def _regroup(self, changed: list[Marker]) -> None:
        hexes = {marker.hex for marker in changed}
        for block in set(map(_block_of, hexes)):
            self._pins.pop(block, None)
            self._points.pop(block, None)
            hexes.update(marker.hex for marker in self._blocks.pop(block, ()))
        for marker in self._markers if hexes else ():
            if marker.hex in hexes:
                self._blocks.setdefault(_block_of(marker.hex), []).append(marker)

    def _laid_out(self, block: _Block) -> list[Pin]:
        by_hex: dict[Hex, list[Marker]] = {}
        for marker in self._blocks.get(block, ()):
            by_hex.setdefault(marker.hex, []).append(marker)
        return [pin for hex_, markers in by_hex.items() for pin in self._spread(hex_, markers)]

    def _pins_of(self, block: _Block) -> list[Pin]:
        if block not in self._pins:
            self._pins[block] = self._laid_out(block)
        return self._pins[block]

    def _pins_in(self, hex_: Hex) -> list[Pin]:
        return [pin for pin in self._pins_of(_block_of(hex_)) if pin.marker.hex == hex_]

    def _spread(self, hex_: Hex, markers: list[Marker]) -> list[Pin]:
        (x, y), count = self._layout.centre(hex_), len(markers)
        apart = 0.42 if count > 1 else 0
        turns = (math.pi + math.tau * index / count for index in range(count))
        return [
            Pin(marker, (x + apart * math.cos(turn), y + apart * math.sin(turn)), index, count)
            for index, (marker, turn) in enumerate(zip(markers, turns, strict=True))
        ]

    def any_in(self, hex_: Hex) -> bool:
        return bool(self._pins_in(hex_))

    def point_of(self, hex_: Hex, order: int) -> Point:
        pins = self._pins_in(hex_)
        return pins[order].point if order < len(pins) else self._layout.centre(hex_)

    def nearest(self, point: Point, within: float) -> Pin | None:
        """The nearest marker of the hex at this point or, failing that, one close by."""
        hex_ = self._layout.hex_at(*point)
        pins = self._pins_in(hex_) or [
            pin
            for radius in range(1, min(int(within / 1.5), 6) + 2)
            for near in self._layout.ring(hex_, radius)
            for pin in self._pins_in(near)
            if math.dist(pin.point, point) <= within
        ]
        return min(pins, key=lambda pin: math.dist(pin.point, point), default=None)

    def paint(self, frame: Frame, artwork: Artwork, sun: QPointF) -> None:
        blocks = [block for block in frame.blocks(_BLOCK) if block in self._blocks]
        self._painted = []
        count = sum(len(self._blocks[block]) for block in blocks)
        pins: Iterable[Pin] = chain.from_iterable(map(self._pins_of, blocks))
        if count > _MOST_SYMBOLS and frame.scale < 16:
            self._paint_points(frame, blocks)
            key = blocks, _square_side(frame)
            if key != self._chosen[0]:
                self._chosen = key, _landmarks(frame, pins) if count <= _MOST_AMONG_LANDMARKS else []
            pins = self._chosen[1]
        for pin in pins:
            if frame.sees(pin.marker.hex):
                self._paint_symbol(frame, pin, artwork, sun)

    def _paint_points(self, frame: Frame, blocks: list[_Block]) -> None:
        if blocks != self._cloud[0]:
            for block in set(blocks) - self._points.keys():
                self._points[block] = [QPointF(*pin.point) for pin in self._laid_out(block)]
            self._cloud = blocks, QPolygonF([point for block in blocks for point in self._points[block]])
        points = frame.to_pixels.map(self._cloud[1])
        painter, side = frame.painter, round(min(max(frame.scale * 0.7, 1), 3) * frame.pixel_ratio)
        painter.save()
        painter.setRenderHint(QPainter.RenderHint.Antialiasing, False)
        painter.setPen(hairline("#d9cdb0"))
        # Wide points are slow, so a square is built from single pixels.
        for across in range(side):
            for down in range(side):
                painter.drawPoints(
                    points.translated(QPointF(across - side / 2, down - side / 2) / frame.pixel_ratio)
                )
        painter.restore()

    def _paint_symbol(self, frame: Frame, pin: Pin, artwork: Artwork, sun: QPointF) -> None:
        painter, marker, centre = frame.painter, pin.marker, frame.camera.to_screen(pin.point)
        if self._chart.rim:
            radius = radius_of(marker, pin.company) * max(frame.scale, 7 * min(frame.style.weight, 1))
            lit_from = bearing(sun - QPointF(*pin.point))
            order = body_order(marker, radius * frame.pixel_ratio, lit_from)
            art = artwork.picture((marker.name, marker.look), order)
            self._paint_body(frame, marker, centre, radius, lit_from, art)
        else:
            colour, size = star_of(marker.name)
            radius = round(min(max(frame.scale * 0.15, 2), 8) * size * math.sqrt(frame.style.weight) * 2) / 2
            if not marker.dashed:
                sprite = star_sprite(colour, radius, frame.pixel_ratio)
                reach = sprite.width() / frame.pixel_ratio / 2
                painter.drawImage(centre - QPointF(reach, reach), sprite)
        if marker.dashed or marker.uncharted:
            radius += 3
            painter.setPen(pen(STARLIGHT if marker.dashed else theme.QUIET, 1.2, dashed=True))
            painter.setBrush(Qt.BrushStyle.NoBrush)
            painter.drawEllipse(centre, radius, radius)
        frame.lettering.keep_clear(centre, radius + 1)
        self._painted.append((pin, centre, radius + 1))

    def _paint_body(
        self,
        frame: Frame,
        marker: Marker,
        centre: QPointF,
        radius: float,
        lit_from: float,
        art: QImage | None,
    ) -> None:
        def paint(painter: QPainter, middle: QPointF) -> None:
            with placed(painter, middle, radius):
                painter.setOpacity(0.55 if marker.dashed else 1)
                draw_body(painter, self._chart, marker, lit_from, art)

        # The table's camera mostly rests while much else moves, so there the large bodies are copied.
        if frame.style.fine_print or not (art or marker.look is Look.STAR):
            paint(frame.painter, centre)
            return
        reach = radius * (BODY_BOX.right() if art else SUN_REACH)
        corner = QPointF(reach, reach)
        key = ("body", art.cacheKey() if art else colour_of_sun(self._chart, marker), marker.dashed)
        box = QRectF(centre - corner, QSizeF(reach, reach) * 2)
        stamp(frame.painter, key, box, lambda inner: paint(inner, corner))

    def write_names(self, frame: Frame, foremost: Collection[Hex], ring: float) -> None:
        """Each name stands clear of a target's `ring`, so that it need not move when it gets one.

        Those in the `foremost` hexes are lit, and show at any zoom: if need be, in place of another.
        """
        lettering, named = frame.lettering, self._painted
        if len(named) > _MOST_NAMES:
            landmarks = set(map(id, _landmarks(frame, (pin for pin, _, _ in named))))
            named = [painted for painted in named if id(painted[0]) in landmarks]
        labels: dict[int, tuple[Marker, Text, QRectF]] = {}
        for pin, centre, radius in sorted(named, key=lambda painted: not painted[0].marker.major):
            text = lettering.text(_title(pin.marker), frame.style.text, bold=pin.marker.major)
            if box := lettering.room_beside(text, centre, max(radius, ring)):
                labels[id(pin)] = pin.marker, text, box
        for pin in (pin for hex_ in foremost for pin in self._pins_in(hex_) if id(pin) not in labels):
            text = lettering.text(_title(pin.marker), frame.style.text, bold=pin.marker.major)
            if box := lettering.seize_room_beside(text, frame.camera.to_screen(pin.point), ring):
                labels = {key: label for key, label in labels.items() if not label[2].intersects(box)}
                labels[id(pin)] = pin.marker, text, box
        for marker, text, box in labels.values():
            lettering.put_name(text, _ink(marker, marker.hex in foremost), box)


def _square_side(frame: Frame) -> float:
    """In map units, and in steps, so that a slight zoom changes no landmark."""
    affordable = math.sqrt(frame.camera.width * frame.camera.height / _MOST_LANDMARKS)
    spacing = max(_LANDMARK_SPACING * frame.style.weight, affordable)
    return math.pow(2, round(2 * math.log2(spacing / frame.scale)) / 2)


def _landmarks(frame: Frame, pins: Iterable[Pin]) -> list[Pin]:
    """One pin for each square of the map, a major one if it has any. Panning does not move the squares."""
    side = _square_side(frame)
    squares: dict[tuple[float, float], Pin] = {}
    for pin in pins:
        square = pin.point[0] // side, pin.point[1] // side
        if square not in squares or pin.marker.major > squares[square].marker.major:
            squares[square] = pin
    return list(squares.values())


def _ink(marker: Marker, lit: bool) -> str:
    if marker.dashed:
        return theme.QUIET
    return theme.PSI if lit else theme.TEXT


def _title(marker: Marker) -> str:
    return tr("{name} (hidden)", name=marker.name) if marker.dashed else marker.name
