"""Matching names the way people type them, and numbering them."""

import re
import unicodedata
from collections.abc import Collection, Iterable, Iterator
from itertools import chain, count

from fernstern.rules.messages import Refusal, msg

LONGEST_NAME = 60
_NUMBERED = re.compile(r"(.*?)(?: (\d{1,4}))?", re.DOTALL)
_IGNORED = str.maketrans("", "", "'`\"\u00b4\u02bc\u2018\u2019\u201b\u2032")
_DASHES = "-_–−\u2010\u2012\u2014"
_PLAIN = str.maketrans({"ø": "o", "ł": "l", "đ": "d", "æ": "ae", "œ": "oe", **dict.fromkeys(_DASHES, " ")})


def fold(name: str) -> str:
    """The name without case, accents, apostrophes or hyphens."""
    name = name.translate(_IGNORED)
    if not name.isascii():
        name = "".join(c for c in unicodedata.normalize("NFKD", name) if not unicodedata.combining(c))
    return " ".join(name.casefold().translate(_PLAIN).split())


def nearest(typed: str, names: Iterable[str]) -> str | None:
    """The name most likely meant, or None if none is close."""
    from difflib import get_close_matches  # only a typo pays for this import

    folded = {fold(name): name for name in names}
    wanted = fold(typed)
    close = get_close_matches(wanted, folded, n=1) or [key for key in folded if wanted and wanted in key]
    return folded[close[0]] if close else None


def series_of(name: str) -> tuple[str, int]:
    """A name's stem and number: “Shark” is the first of its series, and “Shark 2” the second."""
    parts = _NUMBERED.fullmatch(name)
    assert parts is not None
    return parts[1], int(parts[2] or 1)


def free_name(name: str, taken: Collection[str]) -> str:
    stem = series_of(name)[0][: LONGEST_NAME - len(" 9999")]
    return next(each for each in chain([name], (f"{stem} {n}" for n in count(2))) if each not in taken)


def checked_name(name: str) -> str:
    name = " ".join(name.split())
    if not name:
        raise Refusal(msg("The name is empty."))
    if len(name) > LONGEST_NAME:
        raise Refusal(msg("A name can have at most {most} characters.", most=LONGEST_NAME))
    return name


def checked_alias(alias: str) -> str:
    """A name for the players, which may be empty."""
    return alias.strip() and checked_name(alias)


def ids_after(taken: Iterable[str | None]) -> Iterator[str]:
    """New ids, which are numbers above all that are taken."""
    highest = max((int(id_) for id_ in set(taken) if id_ and id_.isdecimal()), default=0)
    return map(str, count(highest + 1))
