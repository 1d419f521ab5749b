"""The keys of a map file, and their checks. docs/reference/files.md describes them."""

import re
from collections.abc import Iterator, Mapping
from enum import Enum
from itertools import pairwise
from typing import Any

from fernstern.rules.maps.areas import Area, Grid, Span
from fernstern.rules.maps.entry_table import RimEntry, faces_from, first_fault, table_for
from fernstern.rules.maps.hexes import Hex, Layout
from fernstern.rules.maps.looks import PLANET_LOOKS, Look
from fernstern.rules.maps.model import (
    MAX_HEXES,
    MAX_RADIUS,
    MAX_SYSTEMS,
    Body,
    BodyKind,
    Galaxy,
    Map,
    PsiPath,
    Region,
    StarSystem,
    SystemMap,
    joined,
    too_many_hexes,
)
from fernstern.rules.messages import Message, msg
from fernstern.storage.sections import Section

FORMAT = 1

_COMMON_KEYS = ("format", "kind", "name", "layout", "reconstructed", "notes", "translations", "no_go")
_SECRET_KEYS = ("id", "name", "hidden", "notes")


class MapKind(Enum):
    GALAXY = "galaxy"
    SYSTEM = "system"


def kind_of(map_: Map) -> MapKind:
    return MapKind.GALAXY if isinstance(map_, Galaxy) else MapKind.SYSTEM


def too_many_systems(count: int) -> Message:
    return msg(
        "{count:number} systems are more than the limit of {limit:number}.", count=count, limit=MAX_SYSTEMS
    )


def map_from_data(data: Mapping[str, Any]) -> Map:
    top = Section(data, None)
    version = top.whole("format")
    if version > FORMAT:
        problem = msg(
            "This map has format {found}, and this Fernstern reads up to {known}. Please update Fernstern.",
            found=version,
            known=FORMAT,
        )
        raise top.fault("format", problem)
    if version < 1:
        raise top.expected("format", msg("a number from 1 to {most}", most=FORMAT), version)
    kind = top.choice("kind", list(MapKind))
    layout = top.choice("layout", list(Layout), Layout.EVEN_Q)
    return _galaxy(top, layout) if kind is MapKind.GALAXY else _system_map(top, layout)


def _common(top: Section, grid: Grid) -> dict[str, Any]:
    languages = top.section("translations", None)
    for language in languages:
        texts = languages.raw(language)
        if not (isinstance(texts, Mapping) and all(isinstance(text, str) for text in texts.values())):
            raise languages.expected(language, msg("a table of texts"), texts)
    return {
        "name": top.name(),
        "grid": grid,
        "no_go": _area(top.section("no_go", ("hexes", "spans")), grid),
        "reconstructed": top.flag("reconstructed"),
        "notes": top.text("notes", ""),
        "translations": {language: dict(languages.raw(language)) for language in languages},
    }


def _hex(section: Section, key: str, value: object, grid: Grid) -> Hex:
    hex_ = Hex(*section.numbers(key, value, 2, msg("a hex as [column, row]")))
    if hex_ not in grid:
        problem = msg(
            "Hex {hex} is outside the map of {columns} × {rows} hexes.",
            hex=str(hex_),
            columns=grid.columns,
            rows=grid.rows,
        )
        raise section.fault(key, problem)
    return hex_


def _colour(section: Section) -> str:
    colour = section.text("colour", "").strip().lower()
    if colour and not re.fullmatch("#[0-9a-f]{6}", colour):
        raise section.expected("colour", msg("a colour such as #4cc9f0"), colour)
    return colour


def _named(top: Section, key: str, keys: tuple[str, ...]) -> Iterator[tuple[Section, dict[str, Any]]]:
    """The entries of a list of things that can be hidden, each with an id of its own."""
    taken: set[str] = set()
    for number, section in enumerate(top.sections(key, _SECRET_KEYS + keys), start=1):
        name = section.name()
        id_ = section.text("id", "") or name
        while id_ in taken:
            if "id" in section:
                raise section.fault("id", msg("The id “{id}” is used twice.", id=id_))
            id_ = f"{id_}#{number}"
        taken.add(id_)
        hidden, notes = section.flag("hidden"), section.text("notes", "")
        yield section, {"id": id_, "name": name, "hidden": hidden, "notes": notes}


def _galaxy(top: Section, layout: Layout) -> Galaxy:
    top.allow((*_COMMON_KEYS, "size", "systems", "paths", "regions"))
    wanted = msg("a size as [columns, rows], each at least 1")
    columns, rows = top.numbers("size", top.raw("size"), 2, wanted)
    if min(columns, rows) < 1:
        raise top.expected("size", wanted, [columns, rows])
    if columns * rows > MAX_HEXES:
        raise top.fault("size", too_many_hexes(columns, rows))
    if len(top.items("systems")) > MAX_SYSTEMS:
        raise top.fault("systems", too_many_systems(len(top.items("systems"))))

    grid = Grid.rectangle(columns, rows, layout)
    systems = tuple(
        StarSystem(
            **named,
            hex=_hex(section, "hex", section.raw("hex"), grid),
            map=section.text("map", ""),
            description=section.text("description", ""),
        )
        for section, named in _named(top, "systems", ("hex", "map", "description"))
    )
    regions = tuple(
        _region(s, grid) for s in top.sections("regions", ("name", "colour", "hexes", "spans", "customs"))
    )
    return Galaxy(**_common(top, grid), systems=systems, paths=tuple(_paths(top, grid)), regions=regions)


def _paths(top: Section, grid: Grid) -> Iterator[PsiPath]:
    total = 0
    for section, named in _named(top, "paths", ("hexes", "colour")):
        corners = [_hex(section, "hexes", value, grid) for value in section.items("hexes")]
        if not corners:
            raise section.fault("hexes", msg("A path needs at least one hex."))
        total += sum(grid.layout.distance(*step) for step in pairwise(corners))
        if total > MAX_HEXES:
            problem = msg("All paths together pass the limit of {limit:number} hexes.", limit=MAX_HEXES)
            raise section.fault("hexes", problem)
        yield PsiPath(**named, hexes=joined(grid, corners), colour=_colour(section))


def _area(section: Section, grid: Grid) -> Area:
    spans = []
    for value in section.items("spans"):
        row, *ends = section.numbers("spans", value, 3, msg("a span as [row, first column, last column]"))
        spans.append(Span(row, *sorted(_hex(section, "spans", [col, row], grid).col for col in ends)))
    hexes = Area.of(_hex(section, "hexes", value, grid) for value in section.items("hexes"))
    return Area.of_spans(spans) | hexes


def _region(section: Section, grid: Grid) -> Region:
    customs = section.whole("customs") if "customs" in section else None
    if customs is not None and not 0 <= customs <= 100:
        raise section.expected("customs", msg("a percentage from 0 to 100"), customs)
    return Region(section.name(), _area(section, grid), _colour(section), customs)


def _system_map(top: Section, layout: Layout) -> SystemMap:
    top.allow((*_COMMON_KEYS, "radius", "bodies", "entries"))
    radius = top.whole("radius")
    if not 1 <= radius <= MAX_RADIUS:
        raise top.expected("radius", msg("a number from 1 to {most}", most=MAX_RADIUS), radius)
    grid = Grid.disc(radius, layout)

    bodies = tuple(
        _body(section, named, grid)
        for section, named in _named(
            top, "bodies", ("hex", "kind", "type", "main", "port", "description", "habitable")
        )
    )
    entries = tuple(_entry(section, grid) for section in top.sections("entries", ("hex", "roll")))
    entries = entries or table_for(layout.ring(grid.middle, radius))
    if fault := first_fault(entries):
        (first, second), times = fault
        problem = msg(
            "The roll {first}:{second} is covered {times} times. Each of the 400 rolls needs one hex.",
            first=first,
            second=second,
            times=times,
        )
        raise top.fault("entries", problem)
    return SystemMap(**_common(top, grid), bodies=bodies, entries=entries)


def _body(section: Section, named: dict[str, Any], grid: Grid) -> Body:
    kind = section.choice("kind", list(BodyKind), BodyKind.PLANET)
    look = section.choice("type", PLANET_LOOKS, Look.ROCK) if kind is BodyKind.PLANET else Look(kind.value)
    hex_ = _hex(section, "hex", section.raw("hex"), grid)
    main = section.flag("main")
    return Body(
        **named,
        hex=hex_,
        kind=kind,
        look=look,
        main=main,
        port=section.flag("port", main),
        description=section.text("description", ""),
        habitable=section.flag("habitable") if "habitable" in section else None,
    )


def _entry(section: Section, grid: Grid) -> RimEntry:
    typed = section.text("roll")
    if faces := faces_from(typed):
        return RimEntry(_hex(section, "hex", section.raw("hex"), grid), *faces)
    raise section.expected("roll", msg("faces of two d20, such as “5:7-13”"), typed)
