"""Loads the book's tables, which the rules are handed."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import Any

from fernstern.rules.common.rulebook import Rulebook, Setting
from fernstern.rules.starslayers.travel.tariff import Tariff
from fernstern.storage.bundled import RESOURCES, read_table


def flattened(table: Mapping[str, Any], path: str = "") -> Iterator[tuple[str, Setting]]:
    for key, value in table.items():
        if isinstance(value, Mapping):
            yield from flattened(value, f"{path}{key}.")
        else:
            yield path + key, value


@cache
def book_rules() -> Rulebook:
    files = sorted((RESOURCES / "rules").glob("*.toml"))
    return Rulebook({key: value for file in files for key, value in flattened(read_table(file))})


def book_tariff() -> Tariff:
    return Tariff.of(book_rules())
