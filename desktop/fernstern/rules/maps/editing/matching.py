"""Finding which system of a map each system of a list is."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Sequence
from typing import NamedTuple

from fernstern.rules.common.names import fold
from fernstern.rules.maps.model import StarSystem

Offset = tuple[int, int]
"""Columns and rows."""

_Key = Callable[[StarSystem], Hashable]
_LEAST_WITNESSES = 3


class Matches(NamedTuple):
    """`pairs` gives the list's system by the id of the map's. The `unclear` ones could be any of several."""

    pairs: dict[str, StarSystem]
    new: list[StarSystem]
    unclear: list[StarSystem]


def _grouped(systems: Iterable[StarSystem], key: _Key) -> dict[Hashable, list[StarSystem]]:
    groups: dict[Hashable, list[StarSystem]] = {}
    for system in systems:
        groups.setdefault(key(system), []).append(system)
    return groups


def _lower(system: StarSystem) -> str:
    return system.name.casefold()


def _folded(system: StarSystem) -> str:
    return fold(system.name)


def matched(mapped: Sequence[StarSystem], listed: Sequence[StarSystem]) -> Matches:
    """The closest likeness counts first. An id is the name that a system had before the GM renamed it."""
    ours, theirs = {each.id: each for each in mapped}, {each.id: each for each in listed}
    pairs: dict[str, StarSystem] = {}

    def pair(our_key: _Key, their_key: _Key, *, in_order: bool = False) -> None:
        groups = _grouped(ours.values(), our_key) if theirs else {}
        for key, candidates in _grouped(theirs.values(), their_key).items():
            namesakes = groups.get(key, [])
            if in_order or len(namesakes) == len(candidates) == 1:
                for old, new in zip(namesakes, candidates, strict=False):
                    pairs[ours.pop(old.id).id] = theirs.pop(new.id)

    for in_place in (lambda each: (each.name, each.hex), lambda each: (_folded(each), each.hex)):
        pair(in_place, in_place, in_order=True)
    for name in (_lower, _folded):
        pair(name, name)
    pair(lambda each: fold(each.id), _folded)
    left = set(map(_folded, ours.values())) if theirs else set()
    rest = _grouped(theirs.values(), lambda each: _folded(each) in left)
    return Matches(pairs, rest.get(False, []), rest.get(True, []))


def offset_between(mapped: Sequence[StarSystem], listed: Sequence[StarSystem], *, from_zero: bool) -> Offset:
    """How far most of the list's systems lie from their namesakes, if it counts from another corner.

    That happens once the map has grown to the left or upwards. For a list that was shifted because it
    counts `from_zero`, a single system suffices to show that the map counts as the list did before.
    """
    ours, theirs = _grouped(mapped, _lower), _grouped(listed, _lower)
    offsets = Counter(
        (old[0].hex.col - new[0].hex.col, old[0].hex.row - new[0].hex.row)
        for name, new in theirs.items()
        if len(old := ours.get(name, [])) == len(new) == 1
    )
    for offset, witnesses in offsets.most_common(1):
        enough = witnesses >= _LEAST_WITNESSES or (from_zero and offset == (-1, -1))
        if enough and 2 * witnesses > offsets.total():
            return offset
    return 0, 0
