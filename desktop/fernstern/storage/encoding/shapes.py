"""The shapes that a value can have in a campaign file. Each writes its JSON, and reads and checks it."""

import json
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from enum import Enum
from typing import Any, NamedTuple

from fernstern.rules.common.diffing import shared_ends
from fernstern.rules.messages import Message, msg

quoted: Callable[[str], str] = json.encoder.encode_basestring

_LARGEST = 2**63


class CorruptSave(Exception):
    """`where` grows by a key or a number for each shape that the error passes on its way out."""

    def __init__(self, problem: Message, *where: str | int) -> None:
        super().__init__(problem)
        self.problem, self.where = problem, where

    def within(self, key: str | int) -> "CorruptSave":
        self.where = (key, *self.where)
        return self

    @property
    def message(self) -> Message:
        steps = (f"[{step + 1}]" if isinstance(step, int) else f".{step}" for step in self.where)
        location = "".join(steps).removeprefix(".")
        return msg("{key}: {problem}", key=location, problem=self.problem) if location else self.problem


def unexpected(wanted: Message, data: object) -> CorruptSave:
    found = json.dumps(data, ensure_ascii=False)
    found = found if len(found) <= 40 else found[:39] + "…"
    return CorruptSave(msg("Expected {wanted}, but found {found}.", wanted=wanted, found=found))


class Written(NamedTuple):
    """A value's text, with that of its parts. Holding the value keeps its id from being reused."""

    value: object
    text: str
    parts: Mapping[Any, "Written"] = {}
    items: tuple[object, ...] = ()
    """Those of a series, with their `texts`. Its `parts` are the items that have been revised, by place."""
    texts: tuple[str, ...] = ()


NOTHING_WRITTEN = Written(object(), "")


class Shape(ABC):
    holds: type = object
    """The class of its values."""
    stored_as: type = dict
    """The class that the JSON parser gives it."""

    @abstractmethod
    def read(self, data: Any) -> Any:
        """Raises `CorruptSave`."""

    @abstractmethod
    def write(self, value: Any) -> str:
        """Raises `TypeError` rather than write what could not be read back."""

    def rewrite(self, value: Any, before: Written) -> Written:
        """Like `write`, but reuses the text of whatever is still the very same object."""
        return before if before.value is value else Written(value, self.write(value))

    def revise(self, value: Any, before: Written) -> Written:
        """Like `rewrite`, for an item of a series: the text is that of `write`, on one line."""
        return before if before.value is value else Written(value, self.write(value))

    def require(self, value: object) -> None:
        if not isinstance(value, self.holds):
            raise TypeError(f"{value!r} is declared as {self.holds.__name__}")


class Plain(Shape):
    def __init__(self, holds: type, wanted: Message, write: Callable[[Any], str]) -> None:
        self.holds = self.stored_as = holds
        self._wanted, self._write = wanted, write

    def read(self, data: Any) -> Any:
        if type(data) is not self.holds or (type(data) is int and abs(data) >= _LARGEST):
            raise unexpected(self._wanted, data)
        return data

    def write(self, value: Any) -> str:
        self.require(value)
        return self._write(value)


def _digits(number: int) -> str:
    if abs(number) >= _LARGEST:
        raise TypeError(f"{number} has more than 64 bits")
    return f"{number:d}"


PLAIN: Mapping[object, Shape] = {
    int: Plain(int, msg("a whole number"), _digits),
    str: Plain(str, msg("text in quotes"), quoted),
    bool: Plain(bool, msg("true or false"), lambda flag: "true" if flag else "false"),
    type(None): Plain(type(None), Message("null"), lambda _: "null"),
}


class Choice(Shape):
    """An enum, as its member's value."""

    def __init__(self, enum: type[Enum]) -> None:
        self.holds, self.members = enum, {member.value: member for member in enum}
        self.stored_as = type(next(iter(self.members)))

    def read(self, data: Any) -> Any:
        if type(data) is not self.stored_as or data not in self.members:
            raise unexpected(msg("one of {choices}", choices=tuple(self.members)), data)
        return self.members[data]

    def write(self, value: Any) -> str:
        self.require(value)
        return PLAIN[self.stored_as].write(value.value)


def _read_each(shapes: Iterable[Shape], data: list[Any]) -> list[Any]:
    items: list[Any] = []
    try:
        for shape, item in zip(shapes, data, strict=True):
            items.append(shape.read(item))
    except CorruptSave as damage:
        raise damage.within(len(items)) from None
    return items


class Row(Shape):
    """A tuple of fixed length, named or not."""

    stored_as = list

    def __init__(self, holds: type, items: Sequence[Shape]) -> None:
        self.holds, self.items = holds, items
        self._make = getattr(holds, "_make", tuple)

    def read(self, data: Any) -> Any:
        if type(data) is not list or len(data) != len(self.items):
            raise unexpected(msg("a list of length {length}", length=len(self.items)), data)
        return self._make(_read_each(self.items, data))

    def write(self, value: Any) -> str:
        return f"[{','.join([shape.write(item) for shape, item in zip(self.items, value, strict=True)])}]"


class Series(Shape):
    """A tuple of any length, or a frozenset."""

    stored_as = list

    def __init__(self, holds: type, item: Shape) -> None:
        self.holds, self.item = holds, item

    def read(self, data: Any) -> Any:
        if type(data) is not list:
            raise unexpected(msg("a list"), data)
        return self.holds(_read_each([self.item] * len(data), data))

    def write(self, value: Any) -> str:
        return self._joined([self.item.write(item) for item in value])

    def rewrite(self, value: Any, before: Written) -> Written:
        if before.value is value:
            return before
        old, new, write = before.items, tuple(value), self.item.write
        start, end = shared_ends(old, new)
        known = dict(zip(map(id, old[start : len(old) - end]), before.texts[start:], strict=False))
        between, parts = [], dict(before.parts)
        for place, item in enumerate(new[start : len(new) - end], start):
            if id(item) in known or len(old) != len(new):
                between.append(known.get(id(item)) or write(item))
            else:
                # Changed in its place, as a ship under way is at every step: most of it is as it was.
                parts[place] = self.item.revise(item, parts.get(place, NOTHING_WRITTEN))
                between.append(parts[place].text)
        texts = (*before.texts[:start], *between, *before.texts[len(old) - end :])
        return Written(value, self._joined(texts), parts, new, texts)

    def _joined(self, texts: Sequence[str]) -> str:
        # A line for each log entry or system lets a person read the file, and a parser name the place.
        separator = ",\n" if texts and texts[0].startswith("{") else ","
        return f"[{separator.join(sorted(texts) if self.holds is frozenset else texts)}]"


def require_object(data: object) -> None:
    if type(data) is not dict:
        raise unexpected(msg("a table of keys and values"), data)


class Table(Shape):
    """A mapping. JSON's keys are text, so any other key is stored as the text of its own JSON."""

    holds = Mapping

    def __init__(self, key: Shape, item: Shape) -> None:
        self.key, self.item = key, item

    def read(self, data: Any) -> Any:
        require_object(data)
        table = {}
        for key, item in data.items():
            try:
                table[self._read_key(key)] = self.item.read(item)
            except CorruptSave as damage:
                raise damage.within(key) from None
        return table

    def _read_key(self, key: str) -> Any:
        try:
            return self.key.read(key if self.key.stored_as is str else json.loads(key))
        except ValueError:
            return self.key.read(key)

    def _joined(self, texts: Iterable[tuple[Any, str]]) -> str:
        pairs = []
        for key, text in texts:
            name = self.key.write(key)
            pairs.append(f"{name if self.key.stored_as is str else quoted(name)}:{text}")
        return f"{{{','.join(pairs)}}}"

    def write(self, value: Any) -> str:
        return self._joined((key, self.item.write(item)) for key, item in value.items())

    def rewrite(self, value: Any, before: Written) -> Written:
        if before.value is value:
            return before
        parts = {
            key: self.item.rewrite(item, before.parts.get(key, NOTHING_WRITTEN))
            for key, item in value.items()
        }
        return Written(value, self._joined((key, part.text) for key, part in parts.items()), parts)
