"""Which parts of a sheet or a scene outlast a fight. The notes of their form fields say so.

A field that is in no form belongs to the fight, such as the terrain or what a turn has used up.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from attrs import evolve, fields, fields_dict

from fernstern.rules.common.forms import Kind, Note, entries
from fernstern.rules.skirmish.state import Sheet

F = TypeVar("F")

_OF_EVERY_SHEET = frozenset(fields_dict(Sheet))


def _passes(note: Note) -> bool:
    return note.in_play or note.staging


def _keys(form: Any, wanted: Callable[[Note], bool]) -> list[str]:
    known, keys = entries(form), (field.name for field in fields(type(form)))
    return [key for key in keys if (wanted(known[key].note) if key in known else key not in _OF_EVERY_SHEET)]


def _usual(form: Any, key: str) -> object:
    default: Any = fields_dict(type(form))[key].default
    return default.factory() if hasattr(default, "factory") else default


def _without(form: Any, dropped: Callable[[Note], bool]) -> Any:
    changes: dict[str, object] = {}
    for key, entry in entries(form).items():
        value = getattr(form, key)
        if entry.kind is Kind.PART:
            changes[key] = _without(value, dropped)
        elif entry.kind is Kind.ROWS:
            changes[key] = tuple(_without(each, dropped) for each in value)
    return evolve(form, **changes | {key: _usual(form, key) for key in _keys(form, dropped)})


def at_rest(form: F) -> F:
    """Without what belongs to one fight."""
    rested: F = _without(form, _passes)
    return rested


def as_new(form: F) -> F:
    """Also without damage, and with nothing used up."""
    fresh: F = _without(form, lambda note: _passes(note) or note.wear)
    return fresh


def staged(kept: F, like: F) -> F:
    """The form that is `kept`, set up for a fight as the other one is."""
    form: Any = kept
    result: F = evolve(form, **{key: getattr(like, key) for key in _keys(like, _passes)})
    return result


def derived_again(sheet: F, before: F) -> F:
    """A fight may fix a derived figure. Where it is still what it would be, it follows its source again."""
    form: Any = sheet
    for key, entry in entries(sheet).items():
        if callable(entry.derived) and not getattr(before, key):
            loose = evolve(form, **{key: 0})
            form = loose if entry.derived(loose) == getattr(form, key) else form
    result: F = form
    return result
