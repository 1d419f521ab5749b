"""Fields of an attrs class that the GM can edit. Forms, bounds and log lines all follow from them."""

from collections.abc import Callable, Iterator, Mapping
from enum import Enum, auto
from functools import cache
from typing import Any, NamedTuple, TypeVar

import attrs

from fernstern.rules.messages import BadInput, Message, msg

T = TypeVar("T")
E = TypeVar("E", bound=Enum)

LONGEST_TEXT = 200


class Kind(Enum):
    NUMBER = auto()
    SWITCH = auto()
    TEXT = auto()
    DICE = auto()
    CHOICE = auto()
    TICKS = auto()
    PART = auto()
    ROWS = auto()


class Note(NamedTuple):
    """What else a form says of an entry.

    A `stand_in` is a figure that the rule text lacks, so that its usual value is ours.
    One that is `in_play` arises during a fight, and is not offered while preparing.
    `wear` is damage, or something used up: it lasts from fight to fight, and a fresh copy has none.
    `staging` belongs to one encounter, such as a heading or the size of the field.
    """

    about: Message | None = None
    stand_in: bool = False
    in_play: bool = False
    wear: bool = False
    staging: bool = False


PLAIN, WEAR, STAGING = Note(), Note(wear=True), Note(staging=True)
STAND_IN, IN_PLAY = Note(stand_in=True), Note(in_play=True)


class FormField(NamedTuple):
    """`least` and `most` bound a number, or how many rows there are. `row` makes a new row.

    A number at 0 may be `derived`: from the form it is in, or else from what a few words name.
    """

    kind: Kind
    name: Message
    note: Note
    least: int = 0
    most: int = 0
    names: Mapping[Any, Message] = {}
    check: Callable[[str], object] | None = None
    row: Callable[[], object] | None = None
    derived: Callable[[Any], int] | Message | None = None


def _field(entry: FormField, default: T) -> T:
    return attrs.field(default=default, metadata={FormField: entry})


def number(name: Message, default: int, least: int, most: int, note: Note = PLAIN) -> int:
    return _field(FormField(Kind.NUMBER, name, note, least, most), default)


def derived(name: Message, source: Callable[[Any], int] | Message, most: int, note: Note = PLAIN) -> int:
    """A number that follows from others for as long as it is left at 0."""
    return _field(FormField(Kind.NUMBER, name, note, 0, most, derived=source), 0)


def switch(name: Message, default: bool = False, note: Note = PLAIN) -> bool:
    return _field(FormField(Kind.SWITCH, name, note), default)


def text(name: Message, default: str = "", note: Note = PLAIN) -> str:
    return _field(FormField(Kind.TEXT, name, note), default)


def dice_code(name: Message, default: str, check: Callable[[str], object], note: Note = PLAIN) -> str:
    """`check` raises `BadInput` for a code that cannot be read."""
    return _field(FormField(Kind.DICE, name, note, check=check), default)


def choice(name: Message, default: E, names: Mapping[E, Message], note: Note = PLAIN) -> E:
    return _field(FormField(Kind.CHOICE, name, note, names=names), default)


def ticks(
    name: Message, names: Mapping[E, Message], default: frozenset[E] = frozenset(), note: Note = PLAIN
) -> frozenset[E]:
    return _field(FormField(Kind.TICKS, name, note, names=names), default)


def part(name: Message, default: T, note: Note = PLAIN) -> T:
    """A form within the form."""
    return _field(FormField(Kind.PART, name, note), default)


def rows(name: Message, row: Callable[[], T], least: int, most: int, note: Note = PLAIN) -> tuple[T, ...]:
    """A list of forms, such as guns. The first entry of a row is its title."""
    entry = FormField(Kind.ROWS, name, note, least, most, row=row)
    return _field(entry, tuple(row() for _ in range(least)))


def entries(form: object) -> Mapping[str, FormField]:
    kind: type = type(form)
    return _entries_of(kind)


@cache
def _entries_of(form: type) -> Mapping[str, FormField]:
    return {
        field.name: field.metadata[FormField] for field in attrs.fields(form) if FormField in field.metadata
    }


def check_form(form: object) -> None:
    """Raises `BadInput`, naming the entry."""
    for key, entry in entries(form).items():
        try:
            _check_entry(entry, getattr(form, key))
        except BadInput as problem:
            raise BadInput(msg("{key}: {problem}", key=entry.name, problem=problem.message)) from None


def _check_entry(entry: FormField, value: Any) -> None:
    match entry.kind:
        case Kind.NUMBER if not entry.least <= value <= entry.most:
            raise BadInput(msg("This goes from {least} to {most}.", least=entry.least, most=entry.most))
        case Kind.TEXT | Kind.DICE if len(value) > LONGEST_TEXT:
            raise BadInput(msg("This can have {most} characters at most.", most=LONGEST_TEXT))
        case Kind.DICE if entry.check:
            entry.check(value)
        case Kind.CHOICE | Kind.TICKS:
            if not (value if entry.kind is Kind.TICKS else {value}) <= entry.names.keys():
                raise BadInput(msg("That is not one of the choices."))
        case Kind.PART:
            check_form(value)
        case Kind.ROWS:
            if not entry.least <= len(value) <= entry.most:
                raise BadInput(
                    msg("There can be {least} to {most} of these.", least=entry.least, most=entry.most)
                )
            for each in value:
                check_form(each)


def changes(before: object, after: object) -> Iterator[Message]:
    for key, entry in entries(after).items():
        old, new = getattr(before, key), getattr(after, key)
        if old == new:
            continue
        if entry.kind is Kind.PART:
            yield Message("{name} ({changes})", {"name": entry.name, "changes": tuple(changes(old, new))})
        elif entry.kind in (Kind.NUMBER, Kind.TEXT, Kind.DICE, Kind.CHOICE, Kind.SWITCH):
            yield Message(
                "{name} {old} → {new}",
                {"name": entry.name, "old": told(entry, old), "new": told(entry, new)},
            )
        else:
            yield entry.name


def told(entry: FormField, value: Any) -> Message | str:
    if entry.kind is Kind.SWITCH:
        return msg("yes") if value else msg("no")
    if entry.kind is Kind.DICE:
        return Message("{code:dice}", {"code": value})
    return entry.names[value] if entry.kind is Kind.CHOICE else str(value)
