"""The shapes of attrs classes, and of choices between several shapes."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import cache, cached_property
from importlib import import_module
from pkgutil import walk_packages
from typing import Any

import attrs

from fernstern.campaign import commands
from fernstern.campaign.parts.rule_systems import mechanics_of
from fernstern.rules.messages import Problem, msg
from fernstern.rules.stored import class_tagged, tag_of
from fernstern.storage.encoding.shapes import (
    NOTHING_WRITTEN,
    CorruptSave,
    Shape,
    Written,
    quoted,
    require_object,
    unexpected,
)

TAG = "@type"


class Field:
    """Its annotation is looked at only once there is a value, so a start imports nothing in vain."""

    def __init__(self, key: str, attribute: "attrs.Attribute[Any]", shape_of: Callable[[Any], Shape]) -> None:
        self.key, self.name, self.alias = key, attribute.name, attribute.alias or attribute.name
        self._annotation, self._shape_of = attribute.type, shape_of
        default: Any = attribute.default
        self.required = default is attrs.NOTHING
        if hasattr(default, "factory"):
            default = attrs.NOTHING if default.takes_self else default.factory()
        self.default = default

    @cached_property
    def shape(self) -> Shape:
        return self._shape_of(self._annotation)


class Record(Shape):
    """An attrs class. A field that has its default is left out."""

    def __init__(self, holds: type, fields: Iterable[Field]) -> None:
        self.holds, self.fields = holds, {field.key: field for field in fields}
        self._required = [key for key, field in self.fields.items() if field.required]

    def read(self, data: Any) -> Any:
        require_object(data)
        values = {}
        for name, item in data.items():
            field = self.fields.get(name)
            if field is None:
                # Skipping it would drop it from the file with the next save.
                raise CorruptSave(msg("Unknown key. It may come from a newer Fernstern."), name)
            try:
                values[field.alias] = field.shape.read(item)
            except CorruptSave as damage:
                raise damage.within(name) from None
        for name in self._required:
            if name not in data:
                raise CorruptSave(msg("This key is missing."), name)
        try:
            return self.holds(**values)
        except Problem as problem:
            raise CorruptSave(problem.message) from None

    def _given(self, value: Any) -> Iterator[tuple[Field, Any]]:
        if type(value) is not self.holds:
            raise TypeError(f"{value!r} is declared as {self.holds.__name__}")
        for field in self.fields.values():
            if (item := getattr(value, field.name)) != field.default:
                yield field, item

    def write(self, value: Any) -> str:
        pairs = [f'"{field.key}":{field.shape.write(item)}' for field, item in self._given(value)]
        return f"{{{','.join(pairs)}}}"

    def rewrite(self, value: Any, before: Written) -> Written:
        if before.value is value:
            return before
        parts = {
            field.key: field.shape.rewrite(item, before.parts.get(field.key, NOTHING_WRITTEN))
            for field, item in self._given(value)
        }
        pairs = ",\n".join([f'"{name}":{part.text}' for name, part in parts.items()])
        return Written(value, f"{{{pairs}}}", parts)

    def revise(self, value: Any, before: Written) -> Written:
        if before.value is value:
            return before
        parts, earlier = {}, before.parts
        for field, item in self._given(value):
            parts[field.key] = field.shape.revise(item, earlier.get(field.key, NOTHING_WRITTEN))
        pairs = ",".join([f'"{name}":{part.text}' for name, part in parts.items()])
        return Written(value, f"{{{pairs}}}", parts)


def _tagged(tag: str, shape: Shape, text: str) -> str:
    rest = text[1:-1] if isinstance(shape, Record) else f'"value":{text}'
    return f'{{"{TAG}":{quoted(tag)}{"," if rest else ""}{rest}}}'


def _write_tagged(tag: str, shape: Shape, value: Any) -> str:
    return _tagged(tag, shape, shape.write(value))


def _read_tagged(shape: Shape, data: dict[str, Any]) -> Any:
    if isinstance(shape, Record):
        return shape.read({key: item for key, item in data.items() if key != TAG})
    return shape.read(data.get("value"))


class Either(Shape):
    """A union. Members that JSON could not tell apart carry their class's tag.

    A value without a tag is read as the first member that fits, so a union can grow at its end.
    """

    def __init__(self, members: Sequence[Shape]) -> None:
        self.members = members
        self._by_class = {member.holds: member for member in members}
        kinds = [member.stored_as for member in members]
        self._of_a_system = next((member for member in members if isinstance(member, OfASystem)), None)
        alike = (member for member in members if kinds.count(member.stored_as) > 1)
        self._tags = {member: tag_of(member.holds) for member in alike if member is not self._of_a_system}
        self._by_tag = {tag: member for member, tag in self._tags.items()}
        self._by_kind = {member.stored_as: member for member in reversed(members)}

    def read(self, data: Any) -> Any:
        if not (self._tags and type(data) is dict and TAG in data):
            return self._by_kind.get(type(data), self.members[0]).read(data)
        member = self._by_tag.get(str(data[TAG]))
        if member is None and self._of_a_system and "." in str(data[TAG]):
            return self._of_a_system.read(data)
        if member is None:
            raise unexpected(msg("one of {choices}", choices=tuple(self._by_tag)), data[TAG]).within(TAG)
        return _read_tagged(member, data)

    def _member_for(self, value: object) -> Shape:
        fitting = (member for member in self.members if isinstance(value, member.holds))
        return self._by_class.get(type(value)) or next(fitting, self.members[0])

    def write(self, value: Any) -> str:
        member = self._member_for(value)
        if member in self._tags:
            return _write_tagged(self._tags[member], member, value)
        return member.write(value)

    def rewrite(self, value: Any, before: Written) -> Written:
        if before.value is value:
            return before
        member = self._member_for(value)
        bare = member.rewrite(value, before.parts.get(member, NOTHING_WRITTEN))
        text = _tagged(self._tags[member], member, bare.text) if member in self._tags else bare.text
        return Written(value, text, {member: bare})

    def revise(self, value: Any, before: Written) -> Written:
        if before.value is value or (member := self._member_for(value)) in self._tags:
            return super().revise(value, before)
        return member.revise(value, before)


def find_command(tag: str) -> type | None:
    """Commands are imported on first use, so their modules are imported until one has that tag."""
    modules = walk_packages(commands.__path__, f"{commands.__name__}.")
    while (found := class_tagged(tag)) is None and (module := next(modules, None)):
        import_module(module.name)
    return found if hasattr(found, "apply") else None


class AnyCommand(Shape):
    def __init__(self, shape_of: Callable[[type], Shape]) -> None:
        self._shape_of = shape_of

    def read(self, data: Any) -> Any:
        require_object(data)
        command = find_command(str(data.get(TAG)))
        if command is None:
            raise unexpected(msg("the name of a command"), data.get(TAG)).within(TAG)
        return _read_tagged(self._shape_of(command), data)

    def write(self, value: Any) -> str:
        return _write_tagged(tag_of(type(value)), self._shape_of(type(value)), value)


OF_A_SYSTEM = ("skirmish.Sheet", "skirmish.Scene", "skirmish.Deed")
"""The tags of the classes that each rule system has its own kinds of."""


@cache
def kinds_of(system: str) -> Mapping[str, type]:
    """By tag, such as `spacewar.Ship`."""
    mechanics = mechanics_of(system)
    kinds = (mechanics.sheet_type, mechanics.scene_type, *mechanics.action_types)
    return {tag_of(kind): kind for kind in kinds}


class OfASystem(Shape):
    """A sheet, a scene or an action, whose tag begins with the id of its rule system."""

    def __init__(self, holds: type, shape_of: Callable[[type], Shape]) -> None:
        self.holds, self._shape_of = holds, shape_of

    def read(self, data: Any) -> Any:
        require_object(data)
        tag = str(data.get(TAG))
        try:
            kind = kinds_of(tag.partition(".")[0]).get(tag)
        except Problem:
            kind = None
        if kind is None or not issubclass(kind, self.holds):
            raise unexpected(msg("a name from a rule system"), data.get(TAG)).within(TAG)
        return _read_tagged(self._shape_of(kind), data)

    def write(self, value: Any) -> str:
        self.require(value)
        return _write_tagged(tag_of(type(value)), self._shape_of(type(value)), value)
