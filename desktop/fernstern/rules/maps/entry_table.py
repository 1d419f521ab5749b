"""The table that turns two d20 into a hex on a system's rim."""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import product

from attrs import frozen

from fernstern.rules.maps.hexes import Hex
from fernstern.rules.stored import stored

SIDES = 20

_LABEL = re.compile(r"\s*(\d\d?)(?:\s*[-–]\s*(\d\d?))?\s*:\s*(\d\d?)(?:\s*[-–]\s*(\d\d?))?\s*")

Faces = tuple[int, int]
"""The lowest and the highest face of a range."""


def _faces(faces: Faces) -> range:
    return range(faces[0], faces[1] + 1)


def _text(faces: Faces) -> str:
    low, high = faces
    return str(low) if low == high else f"{low}-{high}"


@stored("Entry")
@frozen
class RimEntry:
    hex: Hex
    first: Faces
    second: Faces

    @property
    def label(self) -> str:
        return f"{_text(self.first)}:{_text(self.second)}"

    @property
    def rolls(self) -> list[tuple[int, int]]:
        return list(product(_faces(self.first), _faces(self.second)))

    @property
    def chance(self) -> Fraction:
        return Fraction(len(self.rolls), SIDES * SIDES)


def on_a_die(*ranges: Faces) -> bool:
    return all(1 <= low <= high <= SIDES for low, high in ranges)


def faces_from(label: str) -> tuple[Faces, Faces] | None:
    """Reads a label such as `5:7-13`."""
    if roll := _LABEL.fullmatch(label):
        first, second = ((int(roll[n]), int(roll[n + 1] or roll[n])) for n in (1, 3))
        if on_a_die(first, second):
            return first, second
    return None


def look_up(table: Sequence[RimEntry], first: int, second: int) -> RimEntry:
    return next(
        entry
        for entry in table
        if entry.first[0] <= first <= entry.first[1] and entry.second[0] <= second <= entry.second[1]
    )


def first_fault(table: Sequence[RimEntry]) -> tuple[tuple[int, int], int] | None:
    """The first roll that is not covered exactly once, and how often it is."""
    covered = dict.fromkeys(product(_faces((1, SIDES)), _faces((1, SIDES))), 0)
    for entry in table:
        for roll in entry.rolls:
            covered[roll] += 1
    return next(((roll, times) for roll, times in covered.items() if times != 1), None)


def _shares(total: int, parts: int) -> list[tuple[int, int]]:
    return [(total * part // parts + 1, total * (part + 1) // parts) for part in range(parts)]


def table_for(rim: Sequence[Hex]) -> tuple[RimEntry, ...]:
    """Spreads the 400 rolls round a rim of up to 400 hexes, as evenly as the dice allow."""
    if len(rim) < SIDES:
        shares = _shares(SIDES, len(rim))
        return tuple(RimEntry(hex_, first, (1, SIDES)) for hex_, first in zip(rim, shares, strict=True))
    entries = []
    for face, (low, high) in enumerate(_shares(len(rim), SIDES), start=1):
        group = rim[low - 1 : high]
        for hex_, second in zip(group, _shares(SIDES, len(group)), strict=True):
            entries.append(RimEntry(hex_, (face, face), second))
    return tuple(entries)
