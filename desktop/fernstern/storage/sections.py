"""Typed access to a table of a hand-written file, with errors that name the key."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from enum import Enum
from typing import Any, TypeGuard, TypeVar

from fernstern.rules.common.names import nearest
from fernstern.rules.messages import BadInput, Message, msg

E = TypeVar("E", bound=Enum)


def _shown(value: object) -> str:
    try:
        text = str(value).lower() if isinstance(value, bool) else repr(value)
    except (ValueError, RecursionError):  # thousands of digits, or of nested tables
        return "…"
    return text if len(text) <= 40 else text[:39] + "…"


def _is_whole(value: object) -> TypeGuard[int]:
    """TOML's integers have 64 bits, but tomllib reads any length."""
    return type(value) is int and value.bit_length() < 64


class Section:
    """Keys are read whatever their case. An unknown one is an error: `hiden = true` must not pass."""

    def __init__(self, table: object, keys: Collection[str] | None, where: str = "") -> None:
        self._where = where
        self._table: dict[str, Any] = {}
        if not isinstance(table, Mapping):
            raise self.expected("", msg("a table of keys and values"), table)
        for key, value in table.items():
            if key.lower() in self._table:
                raise self.fault(key, msg("This key is given twice."))
            self._table[key.lower()] = value
        if keys is not None:
            self.allow(keys)

    def allow(self, keys: Collection[str]) -> None:
        for key in self._table:
            if key in keys:
                continue
            if guess := nearest(key, keys):
                raise self.fault(key, msg("Unknown key. Did you mean “{guess}”?", guess=guess))
            raise self.fault(key, msg("Unknown key. Known here: {keys}.", keys=tuple(keys)))

    def _location(self, key: str) -> str:
        name = self._table.get("name")
        where = f"{self._where} ({name})" if self._where and isinstance(name, str) else self._where
        return ".".join(part for part in (where, key) if part)

    def fault(self, key: str, problem: Message) -> BadInput:
        return BadInput(msg("{key}: {problem}", key=self._location(key), problem=problem))

    def expected(self, key: str, wanted: Message, found: object) -> BadInput:
        return self.fault(
            key, msg("Expected {wanted}, but found {found}.", wanted=wanted, found=_shown(found))
        )

    def __contains__(self, key: str) -> bool:
        return key in self._table

    def __iter__(self) -> Iterator[str]:
        return iter(self._table)

    def raw(self, key: str, default: object = None) -> Any:
        """A key without a default is required."""
        value = self._table.get(key, default)
        if value is None:
            raise self.fault(key, msg("This key is missing."))
        return value

    def text(self, key: str, default: str | None = None) -> str:
        value = self.raw(key, default)
        if not isinstance(value, str):
            raise self.expected(key, msg("text in quotes"), value)
        return value

    def name(self, key: str = "name") -> str:
        name = " ".join(self.text(key).split())
        if not name:
            raise self.fault(key, msg("The name is empty."))
        return name

    def flag(self, key: str, default: bool = False) -> bool:
        value = self.raw(key, default)
        if not isinstance(value, bool):
            raise self.expected(key, msg("true or false"), value)
        return value

    def whole(self, key: str, default: int | None = None) -> int:
        value = self.raw(key, default)
        if not _is_whole(value):
            raise self.expected(key, msg("a whole number"), value)
        return value

    def numbers(self, key: str, value: object, count: int, wanted: Message) -> list[int]:
        if not (isinstance(value, list) and len(value) == count and all(map(_is_whole, value))):
            raise self.expected(key, wanted, value)
        return value

    def items(self, key: str) -> list[Any]:
        value = self.raw(key, [])
        if not isinstance(value, list):
            raise self.expected(key, msg("a list"), value)
        return value

    def choice(self, key: str, choices: Sequence[E], default: E | None = None) -> E:
        typed = self.text(key, None if default is None else default.value)
        for choice in choices:
            if choice.value.lower() == typed.strip().lower():
                return choice
        raise self.expected(key, msg("one of {choices}", choices=tuple(c.value for c in choices)), typed)

    def section(self, key: str, keys: Collection[str] | None) -> "Section":
        return Section(self.raw(key, {}), keys, self._location(key))

    def sections(self, key: str, keys: Collection[str]) -> Iterator["Section"]:
        for number, table in enumerate(self.items(key), start=1):
            yield Section(table, keys, f"{self._location(key)}[{number}]")
