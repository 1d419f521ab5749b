"""What the help is made of, and how it is searched."""

from collections.abc import Iterable
from enum import IntEnum
from typing import NamedTuple

from fernstern.rules.common.names import fold


class Page(IntEnum):
    """A page of the help, in the order of the tabs."""

    STEPS = 0
    KEYS = 1
    RULES = 2


class Definition(NamedTuple):
    """A term and what it means. All plain text. `marks` say where it is not the book's."""

    term: str
    text: str
    marks: str = ""


class Topic(NamedTuple):
    title: str
    entries: list[Definition]


def matching(topics: Iterable[Topic], query: str) -> list[Topic]:
    """Cut down to the entries that have every word, in themselves or in their topic's title."""
    words = fold(query).split()

    def fits(*texts: str) -> bool:
        whole = fold(" ".join(texts))
        return all(word in whole for word in words)

    found = (Topic(title, [each for each in entries if fits(title, *each)]) for title, entries in topics)
    return [topic for topic in found if topic.entries]
