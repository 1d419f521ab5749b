"""Reshaping a system's rim. Every result covers each of the 400 rolls once."""

import math
from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import product

from attrs import evolve

from fernstern.rules.maps.areas import Grid
from fernstern.rules.maps.entry_table import (
    SIDES,
    Faces,
    RimEntry,
    faces_from,
    first_fault,
    on_a_die,
    table_for,
)
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.messages import Refusal, msg

Table = tuple[RimEntry, ...]


def entry_from(hex_: Hex, label: str) -> RimEntry | None:
    faces = faces_from(label)
    return RimEntry(hex_, *faces) if faces else None


def coverage(entries: Iterable[RimEntry]) -> dict[tuple[int, int], int]:
    """For each of the 400 rolls, how many entries claim it."""
    claims = Counter(roll for entry in entries for roll in entry.rolls)
    faces = range(1, SIDES + 1)
    return {roll: claims[roll] for roll in product(faces, faces)}


def check_table(entries: Sequence[RimEntry]) -> None:
    if not all(on_a_die(entry.first, entry.second) for entry in entries):
        raise Refusal(msg("A d20 has the faces 1 to 20."))
    if fault := first_fault(entries):
        (first, second), times = fault
        raise Refusal(
            msg(
                "The roll {first}:{second} is covered {times} times. Each of the 400 rolls needs one hex.",
                first=first,
                second=second,
                times=times,
            )
        )


def edge_table(grid: Grid) -> Table:
    return table_for(grid.layout.ring(grid.middle, grid.columns // 2))


def spread_evenly(grid: Grid, hexes: Iterable[Hex]) -> Table:
    """Numbers the hexes clockwise from the top."""
    middle_x, middle_y = grid.layout.centre(grid.middle)

    def bearing(hex_: Hex) -> tuple[float, Hex]:
        x, y = grid.layout.centre(hex_)
        return math.atan2(round(x - middle_x, 6), middle_y - y) % math.tau, hex_

    return table_for(sorted(set(hexes), key=bearing))


def _nearest_first(grid: Grid, entries: Table, hex_: Hex) -> list[RimEntry]:
    return sorted(entries, key=lambda entry: grid.layout.distance(entry.hex, hex_))


def _halves(faces: Faces) -> tuple[Faces, Faces]:
    middle = sum(faces) // 2
    return (faces[0], middle), (middle + 1, faces[1])


def with_rim_hex(grid: Grid, entries: Table, hex_: Hex) -> Table:
    """The table with one more hex, which takes half the rolls of the nearest that can spare any."""
    donor = next((entry for entry in _nearest_first(grid, entries, hex_) if len(entry.rolls) > 1), None)
    if donor is None:
        raise Refusal(msg("A rim has at most 400 hexes, one for each roll."))
    if donor.first[0] < donor.first[1]:
        kept, given = (evolve(donor, first=half) for half in _halves(donor.first))
    else:
        kept, given = (evolve(donor, second=half) for half in _halves(donor.second))
    at = entries.index(donor)
    return (*entries[:at], kept, evolve(given, hex=hex_), *entries[at + 1 :])


def _merged(heir: RimEntry, gone: RimEntry) -> RimEntry | None:
    """One entry for the rolls of both, if a label can say that."""
    firsts, seconds = heir.first + gone.first, heir.second + gone.second
    both = RimEntry(heir.hex, (min(firsts), max(firsts)), (min(seconds), max(seconds)))
    return both if both.chance == heir.chance + gone.chance else None


def without_rim_hex(grid: Grid, entries: Table, hex_: Hex) -> Table:
    """The table without that hex.

    Its rolls go to the nearest hex whose numbers adjoin. Failing that, the rim is numbered anew.
    """
    kept = tuple(entry for entry in entries if entry.hex != hex_)
    if not kept:
        raise Refusal(msg("A rim needs at least one hex."))
    for gone in (entry for entry in entries if entry.hex == hex_):
        heirs = ((heir, both) for heir in _nearest_first(grid, kept, hex_) if (both := _merged(heir, gone)))
        if (found := next(heirs, None)) is None:
            return spread_evenly(grid, (entry.hex for entry in kept))
        kept = tuple(found[1] if entry is found[0] else entry for entry in kept)
    return kept
