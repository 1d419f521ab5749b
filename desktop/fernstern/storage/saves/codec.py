"""Finds the shape of a value from its type annotation, so a new field or command needs no code here.

A field whose class is imported only for type checking names the module to load once it has a value:
`battle: "Battle | None" = field(default=None, metadata={"module": "fernstern.campaign.battle"})`.
"""

import json
from collections.abc import Callable, Mapping
from enum import Enum
from functools import cache, cached_property, partial
from importlib import import_module
from types import UnionType
from typing import Any, ForwardRef, TypeVar, Union, get_args, get_origin

import attrs

from fernstern.campaign.state import Command
from fernstern.rules import skirmish
from fernstern.rules.areas import Area, Span
from fernstern.rules.maps import MAX_HEXES
from fernstern.rules.messages import msg
from fernstern.rules.rulebook import Rulebook, Setting
from fernstern.storage.rule_tables import book_rules
from fernstern.storage.saves.records import OF_A_SYSTEM, AnyCommand, Either, Field, OfASystem, Record
from fernstern.storage.saves.shapes import PLAIN, Choice, Damage, Row, Series, Shape, Table, Written

Scope = tuple[str, ...]
"""The modules in which the names of a quoted annotation are looked up."""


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
        raise Damage(msg("This does not lie on its map."))
    return Area.of_spans(spans)


def _rulebook(house: Mapping[str, Setting]) -> Rulebook:
    """A key that this Fernstern does not know is kept for the one that does."""
    rules = book_rules()
    for key, value in house.items():
        try:
            PLAIN[type(rules.book.get(key, value))].read(value)
        except Damage as damage:
            raise damage.within(key) from None
    return attrs.evolve(rules, house=house)


class Quoted(Shape):
    """An annotation in quotes. It may contain itself, so it is evaluated only when it is used."""

    def __init__(self, annotation: str, scope: Scope) -> None:
        self.annotation, self._scope = annotation, scope

    @cached_property
    def shape(self) -> Shape:
        names = {name: item for module in self._scope for name, item in vars(import_module(module)).items()}
        # The text is from our source code, never from a file.
        return shape_of(eval(self.annotation, names), self._scope)

    def read(self, data: Any) -> Any:
        return self.shape.read(data)

    def write(self, value: Any) -> str:
        return self.shape.write(value)

    def rewrite(self, value: Any, before: Written) -> Written:
        return self.shape.rewrite(value, before)


_quoted = cache(Quoted)


def shape_of(annotation: Any, scope: Scope = ()) -> Shape:
    if isinstance(annotation, str | ForwardRef):
        return _quoted(getattr(annotation, "__forward_arg__", annotation), scope)
    if isinstance(annotation, TypeVar):
        return _class_shape(annotation.__bound__)
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is None or attrs.has(origin):
        return _class_shape(origin or annotation)
    inner = [shape_of(argument, scope) for argument in arguments if argument is not ...]
    if origin in (Union, UnionType):
        return Either([_unquoted(member) for member in inner])
    if origin is frozenset or (origin is tuple and ... in arguments):
        return Series(origin, inner[0])
    if origin is tuple:
        return Row(tuple, inner)
    if origin in (Mapping, dict):
        return Table(_unquoted(inner[0]), inner[1])
    raise TypeError(f"A campaign file cannot hold {annotation}")


def _unquoted(shape: Shape) -> Shape:
    return _unquoted(shape.shape) if isinstance(shape, Quoted) else shape


@cache
def _class_shape(class_: Any) -> Shape:
    if class_ in PLAIN:
        return PLAIN[class_]
    if class_ is Command:
        return AnyCommand(shape_of)
    if class_.__name__ in OF_A_SYSTEM and class_.__module__.startswith(skirmish.__name__):
        return OfASystem(class_, shape_of)
    if class_ is Area:
        return Converted(Area, shape_of(tuple[Span, ...]), Area.spans, _area)
    if class_ is Rulebook:
        return Converted(Rulebook, shape_of(Mapping[str, Setting]), lambda rules: rules.house, _rulebook)
    if attrs.has(class_):
        fields = (field for field in attrs.fields(class_) if field.init)
        return Record(class_, (Field(field, partial(_field_shape, class_, field)) for field in fields))
    if isinstance(class_, type) and issubclass(class_, Enum):
        return Choice(class_)
    if hasattr(class_, "_fields"):
        return Row(class_, [shape_of(item, (class_.__module__,)) for item in class_.__annotations__.values()])
    raise TypeError(f"A campaign file cannot hold {class_}")


def _field_shape(class_: type, field: "attrs.Attribute[Any]") -> Shape:
    owner = next(base for base in class_.__mro__ if field.name in base.__annotations__)
    late = [field.metadata["module"]] if "module" in field.metadata else []
    return shape_of(field.type, (*late, owner.__module__))


def plain_data(kind: type, value: object) -> Any:
    return json.loads(shape_of(kind).write(value))
