"""Finds the shape of a value from its type annotation, so a new field or command needs no code here."""

import json
from collections.abc import Callable, Mapping
from enum import Enum
from functools import cache, cached_property
from types import UnionType
from typing import Any, TypeVar, Union, get_args, get_origin

import attrs

from fernstern.campaign.parts.log import LogEntry
from fernstern.campaign.parts.roster import AnyRoster
from fernstern.campaign.state import Command
from fernstern.rules.common.rulebook import Rulebook, Setting
from fernstern.rules.fights.state import AnyEncounter, AnyFightState, AnyOrder
from fernstern.rules.maps.areas import Area, Span
from fernstern.rules.maps.model import MAX_HEXES
from fernstern.rules.messages import Argument, Message, msg
from fernstern.rules.starslayers.ships.cargo import Cargo
from fernstern.rules.stored import key_of, tag_of
from fernstern.storage.encoding.packing import PackedSeries
from fernstern.storage.encoding.records import OF_A_SYSTEM, AnyCommand, Either, Field, OfASystem, Record
from fernstern.storage.encoding.shapes import PLAIN, Choice, CorruptSave, Row, Series, Shape, Table, Written
from fernstern.storage.rule_tables import book_rules


class Converted(Shape):
    """A class that is stored as something smaller."""

    def __init__(self, holds: type, stored: Shape, pack: Callable[[Any], Any], unpack: Callable[[Any], Any]):
        self.holds, self.stored_as = holds, stored.stored_as
        self.stored, self._pack, self._unpack = stored, pack, unpack

    def read(self, data: Any) -> Any:
        return self._unpack(self.stored.read(data))

    def write(self, value: Any) -> str:
        return self.stored.write(self._pack(value))


def _area(spans: tuple[Span, ...]) -> Area:
    in_order = all(row >= 1 and 1 <= first <= last for row, first, last in spans)
    rows, columns = max((s.row for s in spans), default=0), max((s.last for s in spans), default=0)
    if not in_order or rows * columns > MAX_HEXES:
        raise CorruptSave(msg("This does not lie on its map."))
    return Area.of_spans(spans)


def _rulebook(house: Mapping[str, Setting]) -> Rulebook:
    """A key that this Fernstern does not know is kept for the one that does."""
    rules = book_rules()
    for key, value in house.items():
        try:
            PLAIN[type(rules.book.get(key, value))].read(value)
        except CorruptSave as damage:
            raise damage.within(key) from None
    return attrs.evolve(rules, house=house)


def _packed(cargo: Cargo) -> int | Cargo:
    """A bare worth stands for one lot without a name, and is all that format 1 and its recordings know."""
    return cargo.worth if cargo == Cargo.of_worth(cargo.worth) else cargo


def _cargo(stored: int | Cargo) -> Cargo:
    return stored if isinstance(stored, Cargo) else Cargo.of_worth(stored)


def _record(class_: Any) -> Record:
    fields = (field for field in attrs.fields(class_) if field.init)
    return Record(class_, (Field(key_of(class_, field.name), field, shape_of) for field in fields))


class MessageArgument(Shape):
    """An argument of a message. It may contain itself, so its shape is found only when it is used."""

    @cached_property
    def shape(self) -> Shape:
        return shape_of(str | int | Message | tuple[Argument, ...])

    def read(self, data: Any) -> Any:
        return self.shape.read(data)

    def write(self, value: Any) -> str:
        return self.shape.write(value)

    def rewrite(self, value: Any, before: Written) -> Written:
        return self.shape.rewrite(value, before)


_ARGUMENT = MessageArgument()


def shape_of(annotation: Any) -> Shape:
    if annotation is Argument:
        return _ARGUMENT
    if isinstance(annotation, TypeVar):
        return _class_shape(annotation.__bound__)
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is None or attrs.has(origin):
        return _class_shape(origin or annotation)
    inner = [shape_of(argument) for argument in arguments if argument is not ...]
    if origin in (Union, UnionType):
        return Either(inner)
    if origin is tuple and arguments == (LogEntry, ...):
        return PackedSeries(inner[0])
    if origin is frozenset or (origin is tuple and ... in arguments):
        return Series(origin, inner[0])
    if origin is tuple:
        return Row(tuple, inner)
    if origin in (Mapping, dict):
        return Table(*inner)
    raise TypeError(f"A campaign file cannot hold {annotation}")


@cache
def _class_shape(class_: Any) -> Shape:
    if class_ in PLAIN:
        return PLAIN[class_]
    if class_ is Command:
        return AnyCommand(shape_of)
    if class_ in (AnyEncounter, AnyFightState, AnyOrder, AnyRoster):
        # Combat is a large import, which a campaign without it does not pay for.
        from fernstern.storage.encoding.fight_kinds import KINDS

        return shape_of(KINDS[class_])
    if class_ is Area:
        return Converted(Area, shape_of(tuple[Span, ...]), Area.spans, _area)
    if class_ is Rulebook:
        return Converted(Rulebook, shape_of(Mapping[str, Setting]), lambda rules: rules.house, _rulebook)
    if class_ is Cargo:
        return Converted(Cargo, Either([PLAIN[int], _record(Cargo)]), _packed, _cargo)
    if attrs.has(class_):
        if tag_of(class_) in OF_A_SYSTEM:
            return OfASystem(class_, shape_of)
        return _record(class_)
    if isinstance(class_, type) and issubclass(class_, Enum):
        return Choice(class_)
    if hasattr(class_, "_fields"):
        return Row(class_, [shape_of(item) for item in class_.__annotations__.values()])
    raise TypeError(f"A campaign file cannot hold {class_}")


def plain_data(kind: type, value: object) -> Any:
    return json.loads(shape_of(kind).write(value))
