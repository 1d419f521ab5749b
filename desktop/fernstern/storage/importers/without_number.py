"""The JSON that Sectors Without Number exports: for each kind of thing, its things by id."""

import json
import re
from collections.abc import Iterator
from typing import Any, NamedTuple

from fernstern.rules.maps.areas import Grid
from fernstern.rules.maps.generators.listed_planets import Planet
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.model import MAX_HEXES, Galaxy, StarSystem, too_many_hexes
from fernstern.rules.messages import BadInput, msg
from fernstern.storage.importers.outcome import Ids, Imported, Skips, check_count, in_line, tidy
from fernstern.storage.importers.planets import maps_of

_JSON = re.compile(r'\s*(?:\{\s*["}]|\[\s*[\[{\]]|\[\s*"[^"\n]*"\s*,)')
_IN_A_HEX = ("system", "blackHole")
_DEEPEST = 8


class _Thing(NamedTuple):
    kind: str
    id: str
    data: dict[str, Any]

    @property
    def name(self) -> str:
        return tidy(str(self.data.get("name") or ""))

    @property
    def hidden(self) -> bool:
        return bool(self.data.get("isHidden"))

    @property
    def parent(self) -> tuple[str, str]:
        return str(self.data.get("parentEntity")), str(self.data.get("parent"))

    def number(self, key: str) -> int:
        """0 unless it is a whole number from 1 up."""
        text = str(self.data.get(key)).removesuffix(".0")
        return int(text) if re.fullmatch("[0-9]{1,9}", text) else 0

    @property
    def facts(self) -> list[str]:
        attributes = self.data.get("attributes")
        pairs = attributes.items() if isinstance(attributes, dict) else ()
        return [f"{_words(key)}: {_plain(value)}" for key, value in pairs if value not in (None, "", [])]


def is_json(text: str) -> bool:
    return bool(_JSON.match(text))


def _words(key: str) -> str:
    return re.sub("(?<=[a-z])(?=[A-Z])", " ", key).capitalize()


def _plain(value: object) -> str:
    return tidy(", ".join(map(str, value)) if isinstance(value, list) else str(value))


def _things(text: str, skips: Skips) -> list[_Thing]:
    try:
        data = json.loads(text)
    except json.JSONDecodeError as error:
        raise in_line(error.lineno, msg("The JSON is faulty here ({cause}).", cause=error.msg)) from None
    except (RecursionError, ValueError):
        data = None
    if not (isinstance(data, dict) and all(isinstance(data.get(key), dict) for key in ("sector", "system"))):
        raise BadInput(
            msg("Of JSON files, only the export of Sectors Without Number is read. Save the list as CSV.")
        )
    things = []
    for kind, group in data.items():
        if isinstance(group, dict) and all(isinstance(each, dict) for each in group.values()):
            things += [_Thing(kind, id_, each) for id_, each in group.items()]
        elif group:
            skips.add(0, kind, msg("This part of the file is not read."))
    return things


def _within(thing: _Thing, children: dict[tuple[str, str], list[_Thing]], depth: int = 0) -> Iterator[_Thing]:
    """Takes them out of `children`, where only strays remain."""
    for child in children.pop((thing.kind, thing.id), ()) if depth < _DEEPEST else ():
        yield child
        yield from _within(child, children, depth + 1)


def _note(thing: _Thing) -> str:
    return "; ".join([f"{_words(thing.kind)}: {thing.name}", *["Hidden"] * thing.hidden, *thing.facts])


def read_export(text: str, name: str, skips: Skips) -> Imported:
    """Its x and y count from 1, though the site shows them counted from 0."""
    things = _things(text, skips)
    sectors = [thing for thing in things if thing.kind == "sector"]
    if len(sectors) != 1:
        raise BadInput(msg("The JSON must hold exactly one sector."))
    children: dict[tuple[str, str], list[_Thing]] = {}
    for thing in things:
        if thing.kind not in ("sector", *_IN_A_HEX):
            children.setdefault(thing.parent, []).append(thing)

    ids, systems, planets = Ids(), [], {}
    for thing in (each for each in things if each.kind in _IN_A_HEX):
        hex_ = Hex(thing.number("x"), thing.number("y"))
        if not (thing.name and min(hex_)):
            reason = msg("The hex is missing.") if thing.name else msg("The name is empty.")
            skips.add(0, thing.name or thing.id, reason)
            continue
        id_, inside = ids.claim(thing.name), list(_within(thing, children))
        kind = [] if thing.kind == "system" else [_words(thing.kind)]
        notes = "\n".join([*kind, *thing.facts, *map(_note, inside)])
        systems.append(StarSystem(id_, thing.name, hex_, thing.hidden, notes))
        if named := [
            Planet(each.name, each.hidden) for each in inside if each.kind == "planet" and each.name
        ]:
            planets[id_] = named
    check_count(len(systems))
    (sector,) = sectors
    notes = "\n".join([*sector.facts, *map(_note, _within(sector, children))])
    for stray in (thing for group in children.values() for thing in group):
        skips.add(0, f"{_words(stray.kind)}: {stray.name or stray.id}", msg("It belongs to no system."))
    if not systems:
        raise BadInput(msg("It holds no system that can be read."))

    columns = max(sector.number("columns"), *(system.hex.col for system in systems))
    rows = max(sector.number("rows"), *(system.hex.row for system in systems))
    if columns * rows > MAX_HEXES:
        raise BadInput(too_many_hexes(columns, rows))
    skips.count_from_zero()
    grid = Grid.rectangle(columns, rows)
    galaxy = Galaxy(name=sector.name or name, grid=grid, notes=notes, systems=tuple(systems))
    return skips.imported(galaxy, maps_of(systems, planets, skips))
