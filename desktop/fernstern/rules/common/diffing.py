"""Finding what an edit has left alone, without comparing values."""

from collections.abc import Sequence
from itertools import takewhile
from operator import is_


def shared_ends(old: Sequence[object], new: Sequence[object]) -> tuple[int, int]:
    """How many of the very same objects both begin with, and how many others they end with."""
    start = sum(takewhile(bool, map(is_, old, new)))
    return start, sum(takewhile(bool, map(is_, reversed(old[start:]), reversed(new[start:]))))
