"""Hex coordinates and geometry. Users see offset coordinates; sums are done in axial ones."""

import math
from enum import Enum
from typing import NamedTuple

from fernstern.rules.stored import stored

SQRT3 = math.sqrt(3)

Point = tuple[float, float]

# Clockwise on a map with flat tops, starting north.
_DIRECTIONS = ((0, -1), (1, -1), (1, 0), (0, 1), (-1, 1), (-1, 0))


class Hex(NamedTuple):
    """A hex by its column and row, counted from 1 at the top left."""

    col: int
    row: int

    def __str__(self) -> str:
        return f"{self.col},{self.row}"


@stored("Layout")
class Layout(Enum):
    """How hexes are staggered: which columns sit half a hex lower, or which rows further right."""

    EVEN_Q = "even-q"
    ODD_Q = "odd-q"
    EVEN_R = "even-r"
    ODD_R = "odd-r"

    def __init__(self, value: str) -> None:
        self.flat = value.endswith("q")
        self._shift = int(value.startswith("even"))

    # A pointy layout is a flat one mirrored on the diagonal, so one set of formulas serves all four.
    def _axial(self, hex_: Hex) -> tuple[int, int]:
        lane, along = hex_ if self.flat else (hex_[1], hex_[0])
        return lane, along - (lane + self._shift) // 2

    def _offset(self, q: int, r: int) -> Hex:
        along = r + (q + self._shift) // 2
        return Hex(q, along) if self.flat else Hex(along, q)

    def _nearest(self, q: float, r: float) -> Hex:
        whole_q, whole_r, whole_s = round(q), round(r), round(-q - r)
        off_q, off_r, off_s = abs(whole_q - q), abs(whole_r - r), abs(whole_s + q + r)
        if off_q > off_r and off_q > off_s:
            whole_q = -whole_r - whole_s
        elif off_r > off_s:
            whole_r = -whole_q - whole_s
        return self._offset(whole_q, whole_r)

    def neighbours(self, hex_: Hex) -> list[Hex]:
        q, r = self._axial(hex_)
        return [self._offset(q + dq, r + dr) for dq, dr in _DIRECTIONS]

    def distance(self, start: Hex, end: Hex) -> int:
        (q1, r1), (q2, r2) = self._axial(start), self._axial(end)
        return max(abs(q1 - q2), abs(r1 - r2), abs(q1 - q2 + r1 - r2))

    def line(self, start: Hex, end: Hex, lean: int = 1) -> list[Hex]:
        """The straight run of hexes, with both ends. Where it follows an edge, `lean` (±1) picks the side."""
        steps = self.distance(start, end)
        if steps <= 1:
            return [start, end][: steps + 1]
        (q1, r1), (q2, r2) = self._axial(start), self._axial(end)
        q, r = q1 + lean * 1e-7, r1 + lean * 2e-7
        dq, dr = (q2 - q1) / steps, (r2 - r1) / steps
        return [self._nearest(q + dq * step, r + dr * step) for step in range(steps + 1)]

    def ring(self, centre: Hex, radius: int) -> list[Hex]:
        """The hexes at exactly this distance, in order round the ring."""
        q, r = self._axial(centre)
        r -= radius
        hexes = []
        for dq, dr in _DIRECTIONS[2:] + _DIRECTIONS[:2]:
            for _ in range(radius):
                hexes.append(self._offset(q, r))
                q, r = q + dq, r + dr
        return hexes or [centre]

    def centre(self, hex_: Hex) -> Point:
        """Where the hex lies on a plane on which a corner is 1 from its centre."""
        lane, place = hex_ if self.flat else (hex_[1], hex_[0])
        across, along = 1.5 * lane, SQRT3 * (place - (lane + self._shift) // 2 + lane / 2)
        return (across, along) if self.flat else (along, across)

    def hex_at(self, x: float, y: float) -> Hex:
        across, along = (x, y) if self.flat else (y, x)
        q = across / 1.5
        return self._nearest(q, along / SQRT3 - q / 2)

    def corners(self) -> list[Point]:
        """Corners around a centre at 0, 0. The edge from corner i to i + 1 faces neighbour i."""
        half = SQRT3 / 2
        corners = [(-0.5, -half), (0.5, -half), (1.0, 0.0), (0.5, half), (-0.5, half), (-1.0, 0.0)]
        return corners if self.flat else [(y, x) for x, y in corners]
