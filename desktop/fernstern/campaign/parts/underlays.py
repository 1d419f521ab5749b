"""A picture under a map's grid, and where it lies."""

import cmath
import math
from typing import NamedTuple

from attrs import field, frozen

from fernstern.rules.maps.areas import Grid
from fernstern.rules.maps.hexes import Hex, Layout, Point
from fernstern.rules.stored import stored

LONGEST_SIDE = 3200
FINE = 100
"""An anchor's steps to a pixel."""

_LEAST_APART = 8 * FINE
_FARTHEST_HEX = 1_000_000
_SHAKY_HAND = math.radians(0.15)


@stored("Picture")
@frozen
class Picture:
    """`data` is a PNG or JPEG in Base64."""

    width: int
    height: int
    data: str = field(repr=False)

    @property
    def is_sound(self) -> bool:
        return min(self.width, self.height) >= 1 and max(self.width, self.height) <= LONGEST_SIDE


class Anchor(NamedTuple):
    """The point of the picture, in hundredths of a pixel, that lies on the centre of a hex."""

    x: int
    y: int
    hex: Hex


class Placement(NamedTuple):
    """Pixel x + iy lies at `shift + factor * pixel` on the map. Such a product cannot distort."""

    factor: complex
    shift: complex

    @property
    def degrees(self) -> float:
        return math.degrees(cmath.phase(self.factor))

    def anchor(self, point: Point, hex_: Hex) -> Anchor:
        """For the spot of the picture that now lies at this point of the map."""
        pixel = (complex(*point) - self.shift) / self.factor * FINE
        return Anchor(round(pixel.real), round(pixel.imag), hex_)


@stored("Underlay")
@frozen
class Underlay:
    """`opacity` is in per cent. Without anchors, the picture is fitted into the map."""

    picture: Picture
    anchors: tuple[Anchor, Anchor] | None = None
    opacity: int = 35
    on_table: bool = False

    @property
    def is_sound(self) -> bool:
        anchored = self.anchors is None or can_align(*self.anchors)
        return self.picture.is_sound and anchored and 0 <= self.opacity <= 100

    def placement(self, grid: Grid) -> Placement:
        return _aligned(grid.layout, *self.anchors) if self.anchors else _fitted(grid, self.picture)

    def anchors_on(self, grid: Grid) -> tuple[Anchor, Anchor]:
        """Its own anchors, or two at its corners that hold it where it now lies."""
        if self.anchors:
            return self.anchors
        placement, layout = self.placement(grid), grid.layout

        def near(pixel: complex) -> Anchor:
            point = placement.shift + placement.factor * pixel
            hex_ = layout.hex_at(point.real, point.imag)
            return placement.anchor(layout.centre(hex_), hex_)

        return near(0), near(complex(self.picture.width, self.picture.height))


def can_align(first: Anchor, second: Anchor) -> bool:
    apart = math.dist(first[:2], second[:2])
    near = all(abs(number) <= _FARTHEST_HEX for number in (*first.hex, *second.hex))
    return near and first.hex != second.hex and _LEAST_APART <= apart <= 2 * LONGEST_SIDE * FINE


def _aligned(layout: Layout, first: Anchor, second: Anchor) -> Placement:
    pixels = [complex(anchor.x, anchor.y) / FINE for anchor in (first, second)]
    centres = [complex(*layout.centre(anchor.hex)) for anchor in (first, second)]
    factor = (centres[1] - centres[0]) / (pixels[1] - pixels[0])
    if abs(cmath.phase(factor)) < _SHAKY_HAND:
        factor = complex(abs(factor))
    return Placement(factor, (sum(centres) - factor * sum(pixels)) / 2)


def _fitted(grid: Grid, picture: Picture) -> Placement:
    first, last = (complex(*grid.layout.centre(hex_)) for hex_ in (Hex(1, 1), Hex(grid.columns, grid.rows)))
    room = last - first + 2 + 2j
    factor = min(room.real / picture.width, room.imag / picture.height)
    return Placement(complex(factor), (first + last - factor * complex(picture.width, picture.height)) / 2)
