"""A map as a CSV list that the importer reads again. See docs/maps/import-export.md."""

import csv
import io
import re
from collections.abc import Iterable, Iterator, Sequence

from fernstern.rules.maps.areas import Area
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.model import Body, BodyKind, Galaxy, Map, PsiPath, Region, StarSystem, SystemMap

_SHARED = ("notes", "hidden", "record", "type", "hexes", "id")
# Not "description": in a GM's list, that heading holds notes, which the players must not get.
_DESCRIPTION = "for players"
_GALAXY_COLUMNS = (
    "name",
    "column",
    "row",
    "region",
    *_SHARED,
    "map",
    "colour",
    "customs",
    "reconstructed",
    _DESCRIPTION,
)
_SYSTEM_COLUMNS = (
    "name",
    "column",
    "row",
    *_SHARED,
    "main",
    "port",
    "reconstructed",
    "habitable",
    _DESCRIPTION,
)

# A spreadsheet that expects another separator starts a cell after a semicolon, a tab or a line end too.
_FORMULA = r"""(?=['" ]*[-=+@\uff1d\uff0b\uff0d\uff20])"""
_LIVE = re.compile(rf"(^|[;\t\n]){_FORMULA}|^(?='*\t)")
_DEFUSED = re.compile(rf"(^|[;\t\n])'{_FORMULA}|^'(?='*\t)")

_Record = dict[str, object]


def defused(text: str) -> str:
    """An apostrophe keeps a spreadsheet from running the text as a formula."""
    return _LIVE.sub(r"\1'", re.sub("\r\n?", "\n", text.replace("\0", "")))


def restored(text: str) -> str:
    """The reverse of `defused`."""
    return _DEFUSED.sub(r"\1", text) if "'" in text else text


def region_names(regions: Sequence[Region], hexes: Iterable[Hex]) -> dict[Hex, str]:
    """As `Galaxy.region_at`, for very many hexes at once."""
    wanted = Area.of(hexes)
    return {hex_: region.name for region in regions for hex_ in region.area - (region.area - wanted)}


def map_csv(map_: Map) -> bytes:
    """Systems or bodies come first, so that the top of the file is the plain list a GM expects."""
    galaxy = isinstance(map_, Galaxy)
    text = io.StringIO()
    table = csv.DictWriter(text, _GALAXY_COLUMNS if galaxy else _SYSTEM_COLUMNS)
    table.writeheader()
    for record in (*(_galaxy(map_) if isinstance(map_, Galaxy) else _system(map_)), *_common(map_)):
        table.writerow({column: _cell(value) for column, value in record.items()})
    # Without the byte order mark, Excel takes UTF-8 for Windows-1252.
    return text.getvalue().encode("utf-8-sig", errors="replace")


def _cell(value: object) -> object:
    if isinstance(value, bool):
        return "yes" if value else ""
    return defused(value) if value and isinstance(value, str) else value


def _spans(area: Area) -> str:
    return " ".join(
        f"[{first},{row}]" if first == last else f"[{first}-{last},{row}]"
        for row, first, last in area.spans()
    )


def _named(record: str, thing: StarSystem | Body | PsiPath, **more: object) -> _Record:
    id_ = "" if thing.id == thing.name else thing.id
    return dict(record=record, name=thing.name, id=id_, hidden=thing.hidden, notes=thing.notes, **more)


def _galaxy(galaxy: Galaxy) -> Iterator[_Record]:
    regions = region_names(galaxy.regions, (system.hex for system in galaxy.systems))
    for system in galaxy.systems:
        column, row = system.hex
        more = {"region": regions.get(system.hex), "map": system.map, _DESCRIPTION: system.description}
        yield _named("system", system, column=column, row=row, **more)
    for path in galaxy.paths:
        yield _named("path", path, colour=path.colour, hexes=" ".join(f"[{hex_}]" for hex_ in path.hexes))
    for region in galaxy.regions:
        yield {
            "record": "region",
            "name": region.name,
            "colour": region.colour,
            "customs": region.customs,
            "hexes": _spans(region.area),
        }


def _system(system: SystemMap) -> Iterator[_Record]:
    for body in system.bodies:
        look = body.look.value if body.kind is BodyKind.PLANET else ""
        column, row = body.hex
        habitable = {True: "yes", False: "no", None: ""}[body.habitable]
        more = {"main": body.main, "port": body.port, "habitable": habitable, _DESCRIPTION: body.description}
        yield _named(body.kind.value, body, column=column, row=row, type=look, **more)
    for entry in system.entries:
        # A bare 5:7 would be turned into a time of day.
        yield {"record": "entry", "name": f"roll {entry.label}", "hexes": f"[{entry.hex}]"}


def _common(map_: Map) -> Iterator[_Record]:
    grid = map_.grid
    if map_.no_go:
        yield {"record": "no-go", "hexes": _spans(map_.no_go)}
    yield {
        "record": "map",
        "name": map_.name,
        "notes": map_.notes,
        "type": grid.layout.value,
        "hexes": f"{grid.columns}x{grid.rows}" if isinstance(map_, Galaxy) else f"radius {map_.radius}",
        "reconstructed": map_.reconstructed,
    }
    for language, texts in map_.translations.items():
        for text, translated in texts.items():
            yield {"record": "translation", "type": language, "name": text, "notes": translated}
