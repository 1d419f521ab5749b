"""Sets of hexes that stay small and quick however much of a map they cover."""

import re
from collections.abc import Callable, Iterable, Iterator
from operator import and_, or_, xor
from typing import NamedTuple

from attrs import field, frozen

from fernstern.rules.maps.hexes import Hex, Layout
from fernstern.rules.stored import stored

_RUN = re.compile("1+")


class Span(NamedTuple):
    row: int
    first: int
    last: int


def _trimmed(rows: Iterable[int]) -> tuple[int, ...]:
    kept = list(rows)
    while kept and not kept[-1]:
        kept.pop()
    return tuple(kept)


@frozen
class Area:
    """A set of hexes, kept as bits: bit `col` of `rows[row]` is set for each hex inside."""

    rows: tuple[int, ...] = field(default=(), converter=_trimmed)

    @staticmethod
    def of_spans(spans: Iterable[Span]) -> "Area":
        rows: list[int] = []
        for row, first, last in spans:
            rows += [0] * (row + 1 - len(rows))
            rows[row] |= (1 << last + 1) - (1 << first)
        return Area(rows)

    @staticmethod
    def of(hexes: Iterable[Hex]) -> "Area":
        return Area.of_spans(Span(row, col, col) for col, row in hexes)

    def spans(self) -> Iterator[Span]:
        for row, bits in enumerate(self.rows):
            for run in _RUN.finditer(f"{bits:b}"[::-1]) if bits else ():
                yield Span(row, run.start(), run.end() - 1)

    def __contains__(self, hex_: Hex) -> bool:
        col, row = hex_
        return 0 <= row < len(self.rows) and col >= 0 and bool(self.rows[row] >> col & 1)

    def __iter__(self) -> Iterator[Hex]:
        return (Hex(col, row) for row, first, last in self.spans() for col in range(first, last + 1))

    def __len__(self) -> int:
        return sum(bits.bit_count() for bits in self.rows)

    def __bool__(self) -> bool:
        return bool(self.rows)

    def shifted(self, columns: int, rows: int) -> "Area":
        """What passes column 0 or row 0 is cut off."""
        moved = (bits << columns if columns >= 0 else bits >> -columns for bits in self.rows[max(-rows, 0) :])
        return Area((*[0] * rows, *moved))

    def _merged(self, other: "Area", merge: Callable[[int, int], int]) -> "Area":
        """Both areas, combined row by row. A row that only one of them has stays as it is."""
        ours, theirs = self.rows, other.rows
        return Area((*map(merge, ours, theirs), *ours[len(theirs) :], *theirs[len(ours) :]))

    def __or__(self, other: "Area") -> "Area":
        return self._merged(other, or_)

    def __and__(self, other: "Area") -> "Area":
        return Area(map(and_, self.rows, other.rows))

    def __xor__(self, other: "Area") -> "Area":
        return self._merged(other, xor)

    def __sub__(self, other: "Area") -> "Area":
        return self ^ (self & other)


@stored("Grid")
@frozen
class Grid:
    """The hexes that a map has."""

    layout: Layout
    columns: int
    rows: int
    area: Area

    @staticmethod
    def rectangle(columns: int, rows: int, layout: Layout = Layout.EVEN_Q) -> "Grid":
        return Grid(layout, columns, rows, Area([0] + [(1 << columns + 1) - 2] * rows))

    @staticmethod
    def disc(radius: int, layout: Layout = Layout.EVEN_Q) -> "Grid":
        centre = Hex(radius + 1, radius + 1)
        hexes = (hex_ for distance in range(radius + 1) for hex_ in layout.ring(centre, distance))
        return Grid(layout, 2 * radius + 1, 2 * radius + 1, Area.of(hexes))

    @property
    def middle(self) -> Hex:
        return Hex((self.columns + 1) // 2, (self.rows + 1) // 2)

    def __contains__(self, hex_: Hex) -> bool:
        return hex_ in self.area


def straight_line(layout: Layout, start: Hex, end: Hex, within: Area) -> list[Hex] | None:
    """A straight run of hexes that stays inside the area, if there is one."""
    for lean in (1, -1):
        line = layout.line(start, end, lean)
        if all(hex_ in within for hex_ in line):
            return line
    return None
