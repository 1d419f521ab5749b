"""The sheets and the scene that a rule system ships with, from resources/systems."""

from collections.abc import Mapping
from functools import cache
from typing import Any, NamedTuple

from fernstern.campaign.parts.rule_systems import mechanics_of
from fernstern.rules.skirmish.state import Scene, Sheet
from fernstern.storage.bundled import RESOURCES, read_table
from fernstern.storage.encoding.codec import shape_of


class Template(NamedTuple):
    name: str
    sheet: Sheet


class Armoury(NamedTuple):
    scene: Scene
    templates: Mapping[str, Template]


def _in_language(data: Any, language: str) -> Any:
    """A text may be a table with one for each language."""
    if isinstance(data, list):
        return [_in_language(item, language) for item in data]
    if not isinstance(data, dict):
        return data
    if "en" in data:
        return data.get(language, data["en"])
    return {key: _in_language(item, language) for key, item in data.items()}


@cache
def armoury(system: str, language: str = "en") -> Armoury:
    mechanics = mechanics_of(system)
    data = _in_language(read_table(RESOURCES / "systems" / f"{system}.toml"), language)
    sheet = shape_of(mechanics.sheet_type)
    templates = {
        id_: Template(item.pop("title"), sheet.read(item)) for id_, item in data["templates"].items()
    }
    return Armoury(shape_of(mechanics.scene_type).read(data.get("scene", {})), templates)
