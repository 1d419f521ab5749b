"""Puts several phrases on one line, or on several."""

from collections.abc import Iterable


def joined(parts: Iterable[str], separator: str = " · ") -> str:
    """Joins the parts that are not empty."""
    return separator.join(filter(None, parts))
