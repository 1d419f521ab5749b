"""Every tag and key of a campaign file. To refresh the snapshot: python -m tests.old_saves.schema"""

import re
from pathlib import Path

import attrs

from fernstern.campaign.parts.rule_systems import KIT_SYSTEMS
from fernstern.campaign.state import Campaign
from fernstern.rules.stored import tag_of
from fernstern.storage.encoding.codec import Converted, MessageArgument, shape_of
from fernstern.storage.encoding.records import AnyCommand, Either, OfASystem, Record, kinds_of
from fernstern.storage.encoding.shapes import Choice, Row, Series, Table
from fernstern.storage.saves.format import FORMAT
from tests.campaign.strategies import command_classes

SNAPSHOT = Path(__file__).with_name(f"format-{FORMAT}-schema.txt")
PLAIN_NAMES = {int: "int", str: "str", bool: "bool", type(None): "NoneType"}


def still_holds(line, lines):
    """A union may have grown at its end, and a class may have become the first member of one."""
    name, colon, shape = line.partition(": ")
    grown = re.sub(r"(?<=\w)(?=$|,|\\ =|\\]|\\})", r"( \\| [\\w.]+)*", re.escape(shape))
    pattern = re.compile(re.escape(name + colon) + grown)
    return line in lines or any(map(pattern.fullmatch, lines))


def schema():
    lines, seen = set(), set()

    def fields(name, record):
        lines.add(name)
        for field in record.fields.values():
            default = "" if field.default is attrs.NOTHING else f" = {field.shape.write(field.default)}"
            lines.add(f"{name}.{field.key}: {described(field.shape)}{default}")

    def described(shape):
        is_new = shape not in seen
        seen.add(shape)
        name = (
            tag_of(shape.holds)
            if isinstance(shape, Record | Choice | OfASystem)
            else PLAIN_NAMES.get(shape.holds)
        )
        match shape:
            case Record() if is_new:
                fields(name, shape)
            case Choice():
                lines.update(f"{name} {value!r}" for value in shape.members)
            case MessageArgument():
                if is_new:
                    lines.add(f"argument: {described(shape.shape)}")
                return "argument"
            case Row():
                return f"[{', '.join(map(described, shape.items))}]"
            case Series():
                return f"[{described(shape.item)}, ...]"
            case Table():
                return f"{{{described(shape.key)}: {described(shape.item)}}}"
            case Either():
                return " | ".join(map(described, shape.members))
            case Converted():
                return described(shape.stored)
            case OfASystem() if is_new:
                for tag, kind in (each for system in KIT_SYSTEMS for each in kinds_of(system).items()):
                    if issubclass(kind, shape.holds):
                        lines.add(f"{name} {tag!r}")
                        described(shape_of(kind))
            case AnyCommand():
                return "command"
        return name

    described(shape_of(Campaign))
    for command in command_classes():
        fields(f"command {tag_of(command)}", shape_of(command))
    return sorted(lines)


if __name__ == "__main__":
    SNAPSHOT.write_text("\n".join(schema()) + "\n", encoding="utf-8")
