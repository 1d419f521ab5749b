"""A recording as the text of its file."""

import json
import re
from collections.abc import Iterator, Mapping
from typing import Any

from fernstern.campaign.parts.recording import Recording
from fernstern.rules.starslayers.house_rules.registry import HOUSE_RULES
from fernstern.storage.encoding.codec import plain_data
from fernstern.storage.encoding.records import TAG
from fernstern.storage.encoding.shapes import quoted
from fernstern.storage.fights.registry import format_of

FORMAT = 1
SUFFIX = ".toml"
ORDER = "order"
"""The key that names a step's kind of order."""

_WIDEST = 100


def encode_recording(recording: Recording) -> bytes:
    rules = recording.encounter.rules
    abridged = format_of(rules).abridged
    data = {"format": FORMAT, "rules": rules, **plain_data(Recording, recording)}
    data["house_rules"] = {key: value for key, value in recording.house_rules.items() if key in HOUSE_RULES}
    data["encounter"] = abridged(data["encounter"])
    del data["encounter"][TAG]
    steps = []
    for step in data.pop("steps", []):
        order = abridged(step["order"])
        steps.append({ORDER: order.pop(TAG), **order, **step.get("cue", {})})
    lines = [*_table((), data)]
    for step in steps:
        lines += ["", "[[steps]]", *_table(("steps",), step)]
    # TOML has no way to write half a surrogate pair.
    return "\n".join([*lines, ""]).encode(errors="replace")


def _given(table: Mapping[str, Any]) -> Iterator[tuple[str, Any]]:
    return ((key, item) for key, item in table.items() if item is not None)


def _key(key: str) -> str:
    return key if re.fullmatch(r"[A-Za-z0-9_-]+", key) else _inline(key)


def _inline(value: object) -> str:
    if isinstance(value, dict):
        pairs = ", ".join(f"{_key(key)} = {_inline(item)}" for key, item in _given(value))
        return f"{{ {pairs} }}" if pairs else "{}"
    if isinstance(value, list):
        return f"[{', '.join(map(_inline, value))}]"
    return quoted(value).replace("\x7f", r"\u007f") if isinstance(value, str) else json.dumps(value)


def _table(path: tuple[str, ...], table: Mapping[str, Any]) -> Iterator[str]:
    """What does not fit on a line gets a heading, and headings must come last."""
    sections: list[str] = []
    for key, item in _given(table):
        inner, text = (*path, _key(key)), _inline(item)
        parts = item if isinstance(item, list) else [item]
        if len(text) <= _WIDEST or not all(isinstance(part, dict) for part in parts):
            yield f"{inner[-1]} = {text}"
            continue
        heading = f"[[{'.'.join(inner)}]]" if isinstance(item, list) else f"[{'.'.join(inner)}]"
        for part in parts:
            sections += ["", heading, *_table(inner, part)]
    yield from sections
