"""Telling the values of a list apart, from one state of it to the next."""

from collections.abc import Callable, Hashable, Iterable
from typing import TypeVar

Value = TypeVar("Value")
Key = tuple[Hashable, int]


def by_position(value: object) -> None:
    """The key for values that have no identity but their place."""


def unique_keys(values: Iterable[Value], key: Callable[[Value], Hashable]) -> list[Key]:
    """Each value's key, with the number of times that it has come before."""
    seen: dict[Hashable, int] = {}
    keys = []
    for each in map(key, values):
        seen[each] = repeats = seen.get(each, -1) + 1
        keys.append((each, repeats))
    return keys
