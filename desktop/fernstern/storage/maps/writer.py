"""Writes a map as TOML that is pleasant to edit: short lists stay on a line, and defaults are left out."""

import json
from collections.abc import Iterable, Iterator, Mapping, Sequence
from textwrap import fill

from fernstern.rules.maps.areas import Area
from fernstern.rules.maps.hexes import Layout
from fernstern.rules.maps.model import Body, BodyKind, Galaxy, Map, PsiPath, StarSystem, SystemMap
from fernstern.storage.maps.format import FORMAT, kind_of

_WIDTH = 110


def _text(text: str) -> str:
    # JSON's escapes are TOML's, but for DEL. A lone surrogate can be written in neither.
    return json.dumps(text.encode(errors="replace").decode(), ensure_ascii=False).replace("\x7f", "\\u007f")


def _value(value: object) -> str:
    if isinstance(value, str):
        return _text(value)
    if isinstance(value, bool):
        return str(value).lower()
    if not isinstance(value, Sequence):
        return str(value)
    items = [_value(item) for item in value]
    if len(line := f"[{', '.join(items)}]") < _WIDTH - 12:
        return line
    unbreakable = " ".join(f"{item.replace(' ', '_')}," for item in items)
    lines = fill(unbreakable, _WIDTH, initial_indent="    ", subsequent_indent="    ").replace("_", " ")
    return f"[\n{lines}\n]"


def _table(heading: str, **values: object) -> str:
    lines = (f"{key} = {_value(value)}" for key, value in values.items() if value not in (None, "", []))
    return "\n".join([*filter(None, [heading]), *lines]) + "\n"


def _named(heading: str, thing: StarSystem | PsiPath | Body, **values: object) -> str:
    id_ = None if thing.id == thing.name else thing.id
    return _table(heading, name=thing.name, id=id_, **values, hidden=thing.hidden or None, notes=thing.notes)


def _spans(area: Area) -> list[Sequence[int]]:
    return list(area.spans())


def _galaxy(galaxy: Galaxy, links: Mapping[str, str]) -> Iterator[str]:
    for system in galaxy.systems:
        yield _named(
            "[[systems]]",
            system,
            hex=system.hex,
            map=links.get(system.id, system.map),
            description=system.description,
        )
    for path in galaxy.paths:
        yield _named("[[paths]]", path, colour=path.colour, hexes=path.hexes)
    for region in galaxy.regions:
        spans = _spans(region.area)
        yield _table(
            "[[regions]]", name=region.name, colour=region.colour, customs=region.customs, spans=spans
        )


def _system(system: SystemMap) -> Iterator[str]:
    entries = (f'    {{ roll = "{entry.label}", hex = {_value(entry.hex)} }},\n' for entry in system.entries)
    yield f"entries = [\n{''.join(entries)}]\n"
    for body in system.bodies:
        planet = body.kind is BodyKind.PLANET
        yield _named(
            "[[bodies]]",
            body,
            hex=body.hex,
            kind=None if planet else body.kind.value,
            type=body.look.value if planet else None,
            main=body.main or None,
            port=None if body.port == body.main else body.port,
            habitable=body.habitable,
            description=body.description,
        )


def _translations(translations: Mapping[str, Mapping[str, str]]) -> Iterable[str]:
    for language, texts in translations.items():
        lines = (f"{_text(text)} = {_text(translated)}\n" for text, translated in texts.items())
        yield f"[translations.{_text(language)}]\n{''.join(lines)}"


def map_as_toml(map_: Map, links: Mapping[str, str] | None = None) -> bytes:
    """`links` names the map files of systems, by id, where they differ from what the galaxy says."""
    grid = map_.grid
    extent = {"size": (grid.columns, grid.rows)} if isinstance(map_, Galaxy) else {"radius": map_.radius}
    head = _table(
        "",
        format=FORMAT,
        kind=kind_of(map_).value,
        name=map_.name,
        **extent,
        layout=None if grid.layout is Layout.EVEN_Q else grid.layout.value,
        reconstructed=map_.reconstructed or None,
        notes=map_.notes,
    )
    things = _galaxy(map_, links or {}) if isinstance(map_, Galaxy) else _system(map_)
    no_go = [_table("[no_go]", spans=_spans(map_.no_go))] if map_.no_go else []
    return "\n".join([head, *things, *no_go, *_translations(map_.translations)]).encode()
