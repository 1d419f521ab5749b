"""Ways to one part of an immutable value, which a form's control shows and changes."""

from collections.abc import Callable
from enum import Enum
from typing import Any, NamedTuple

from attrs import evolve


class Part(NamedTuple):
    """Reads one part of a value, and makes a copy with that part changed."""

    get: Callable[[Any], Any]
    put: Callable[[Any, Any], Any]


WHOLE = Part(lambda subject: subject, lambda subject, value: value)


def attribute(name: str) -> Part:
    return Part(lambda subject: getattr(subject, name), lambda subject, new: evolve(subject, **{name: new}))


def optional(name: str) -> Part:
    """0 stands for None."""
    whole = attribute(name)
    return Part(lambda subject: whole.get(subject) or 0, lambda subject, new: whole.put(subject, new or None))


def entry(name: str, key: object, *, keep_zero: bool = False) -> Part:
    """A number in a mapping, where a missing key reads as 0."""
    whole = attribute(name)

    def put(subject: object, number: int) -> object:
        changed = {**whole.get(subject), key: number}
        if not number and not keep_zero:
            del changed[key]
        return whole.put(subject, changed)

    return Part(lambda subject: whole.get(subject).get(key, 0), put)


def member(name: str, item: Enum) -> Part:
    """Whether a tuple holds the item. The tuple keeps the order of the enumeration."""
    whole = attribute(name)

    def put(subject: object, held: bool) -> object:
        items = (each for each in type(item) if (held if each is item else each in whole.get(subject)))
        return whole.put(subject, tuple(items))

    return Part(lambda subject: item in whole.get(subject), put)
