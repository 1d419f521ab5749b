"""The figures that the rules work with, and the GM's changes to them."""

from collections.abc import Mapping
from typing import TypeAlias

from attrs import evolve, field, frozen

Setting: TypeAlias = int | bool | str


@frozen
class Rulebook:
    """The rules' figures by their dotted paths in the tables of resources/rules, such as `port.landing`."""

    book: Mapping[str, Setting] = field(repr=False)
    house: Mapping[str, Setting] = field(factory=dict)

    def __getitem__(self, key: str) -> Setting:
        return self.house[key] if key in self.house else self.book[key]

    def __contains__(self, key: str) -> bool:
        return key in self.book

    def whole(self, key: str) -> int:
        return int(self[key])

    def flag(self, key: str) -> bool:
        return bool(self[key])

    def word(self, key: str) -> str:
        return str(self[key])

    def changed(self, settings: Mapping[str, Setting]) -> "Rulebook":
        """The rulebook with these house rules. A setting that agrees with the book is not kept as one."""
        house = {**self.house, **settings}
        return evolve(self, house={key: value for key, value in house.items() if value != self.book.get(key)})
