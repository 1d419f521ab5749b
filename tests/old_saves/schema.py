"""Every name that a campaign file can hold. To refresh the snapshot: python -m tests.old_saves.schema"""

from pathlib import Path

import attrs

from fernstern.campaign.state import Campaign
from fernstern.storage.saves.codec import Converted, Quoted, shape_of
from fernstern.storage.saves.format import FORMAT
from fernstern.storage.saves.records import AnyCommand, Either, Record, command_tag
from fernstern.storage.saves.shapes import Choice, Row, Series, Table
from tests.campaign.strategies import command_classes

SNAPSHOT = Path(__file__).with_name(f"format-{FORMAT}-schema.txt")


def schema():
    lines, seen = set(), set()

    def fields(name, record):
        lines.add(name)
        for field in record.fields.values():
            default = "" if field.default is attrs.NOTHING else f" = {field.shape.write(field.default)}"
            lines.add(f"{name}.{field.name}: {described(field.shape)}{default}")

    def described(shape):
        is_new = shape not in seen
        seen.add(shape)
        name = shape.holds.__name__
        match shape:
            case Record() if is_new:
                fields(name, shape)
            case Choice():
                lines.update(f"{name} {value!r}" for value in shape.members)
            case Quoted():
                if is_new:
                    described(shape.shape)
                return f"({shape.annotation})"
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
            case AnyCommand():
                return "command"
        return name

    described(shape_of(Campaign))
    for command in command_classes():
        fields(f"command {command_tag(command)}", shape_of(command))
    return sorted(lines)


if __name__ == "__main__":
    SNAPSHOT.write_text("\n".join(schema()) + "\n", encoding="utf-8")
