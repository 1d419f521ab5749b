"""A map in the making, row by row. The rows may come in any order, since people sort their sheets."""

import re
from collections.abc import Callable, Iterable
from itertools import pairwise
from typing import Any
from unicodedata import normalize

from attrs import evolve

from fernstern.rules.common.names import fold
from fernstern.rules.maps.areas import Area, Grid, Span
from fernstern.rules.maps.editing.colouring import with_distinct_regions
from fernstern.rules.maps.editing.merging import with_lines
from fernstern.rules.maps.generators.listed_planets import Planet
from fernstern.rules.maps.hexes import Hex, Layout
from fernstern.rules.maps.looks import PLANET_LOOKS, Look
from fernstern.rules.maps.model import (
    MAX_HEXES,
    MAX_RADIUS,
    Body,
    BodyKind,
    Galaxy,
    PsiPath,
    Region,
    StarSystem,
    SystemMap,
    joined,
)
from fernstern.rules.messages import BadInput, msg
from fernstern.storage.importers.cells import Cells
from fernstern.storage.importers.outcome import (
    BadLine,
    Ids,
    Imported,
    Skips,
    check_count,
    check_regions,
    check_size,
    in_line,
)
from fernstern.storage.importers.planets import maps_of
from fernstern.storage.maps.csv_export import region_names
from fernstern.storage.maps.format import FORMAT, map_from_data

_EXTENT = re.compile(r"([1-9]\d{0,8}) ?[x×] ?([1-9]\d{0,8})|radius ([1-9]\d{0,8})")
_NUMERAL = re.compile(r"\d+|[IVX]+|[a-z]")
_SMALLEST = 10


def long_paths() -> BadInput:
    return BadInput(msg("All paths together pass the limit of {limit:number} hexes.", limit=MAX_HEXES))


def _key(name: str) -> str:
    return fold(name).rstrip(".") or name


class Draft:
    def __init__(self, name: str, skips: Skips) -> None:
        self._skips, self._layout = skips, Layout.EVEN_Q
        self._about: dict[str, Any] = {"name": name, "translations": {}}
        self._columns = self._rows = self._radius = 0
        self._sized = False
        self._site_ids, self._path_ids = Ids(), Ids()
        self._systems: list[StarSystem] = []
        self._bodies: list[tuple[Cells, Body]] = []
        self._entries: list[dict[str, object]] = []
        self._paths: list[PsiPath] = []
        self._regions: list[Region] = []
        self._claims: dict[Hex, str] = {}
        self._realms: dict[int, str] = {}
        self._begun: dict[tuple[str, Hex], int] = {}
        self._above: int | None = None
        self._planets: dict[str, list[Planet]] = {}
        self._no_go: list[Span] = []
        self._readers: dict[str, Callable[[Cells], None]] = {
            "system": self._system,
            "path": self._path,
            "region": self._region,
            **{kind.value: self._body for kind in BodyKind},
            "entry": self._entry,
            "no-go": lambda row: self._no_go.extend(self._spans(row)),
            "map": self._map,
            "translation": self._translation,
        }

    def add(self, row: Cells) -> None:
        reader = self._readers.get(row.text("record").lower() or "system")
        if reader is None:
            raise row.unexpected("record", msg("one of {choices}", choices=tuple(self._readers)))
        reader(row)
        check_count(max(len(self._systems), len(self._bodies), len(self._paths), len(self._regions)))

    def _cover(self, row: Cells, hex_: Hex) -> None:
        if hex_.col > self._columns or hex_.row > self._rows:
            self._columns, self._rows = max(self._columns, hex_.col), max(self._rows, hex_.row)
            check_size(row.line, self._columns, self._rows)

    def _spans(self, row: Cells) -> list[Span]:
        spans = row.spans
        for span in spans:
            self._cover(row, Hex(span.last, span.row))
        return spans

    def _system(self, row: Cells) -> None:
        hidden, index = row.hidden, self._continued(row)
        if index is None:
            name, hex_, index = row.name, row.hex, len(self._systems)
            self._cover(row, hex_)
            id_ = self._site_ids.claim(row.raw("id") or name)
            system = StarSystem(id_, name, hex_, hidden, row.notes, row.text("map"), row.raw("forplayers"))
            self._systems.append(system)
            if "record" not in row:
                self._begun[_key(name), hex_] = index
        else:
            system = self._systems[index]
            self._skips.remark(msg("Rows with the same name and hex are one system."))
            if hidden != system.hidden and "hidden" in row:
                self._skips.remark(msg("A system is hidden if any of its rows is."))
            notes = with_lines(system.notes, row.notes)
            self._systems[index] = evolve(system, hidden=system.hidden or hidden, notes=notes)
        self._above = index
        if planet := row.text("planet"):
            name = f"{system.name} {planet}" if _NUMERAL.fullmatch(planet) else planet
            self._planets.setdefault(system.id, []).append(Planet(name, hidden))
        if (region := row.text("region")) and "record" in row:
            self._claims.setdefault(system.hex, region)
        elif region:
            self._realms.setdefault(index, region)

    def _continued(self, row: Cells) -> int | None:
        """The system that an earlier row has begun, if this one says more of it.

        A planet's row without a name or a hex has that of the row above, as under merged cells.
        """
        name = _key(row.text("name"))
        if name and row.has_hex:
            index = self._begun.get((name, row.hex))
            return index if index is not None and ("planet" in row or row.notes) else None
        if self._above is None or not row.text("planet"):
            return None
        above = self._systems[self._above]
        same = name in ("", _key(above.name)) and (not row.has_hex or row.hex == above.hex)
        return self._above if same else None

    def break_off(self) -> None:
        """A row was skipped, so those that continue it belong to no system."""
        self._above = None

    def _claim_realms(self) -> None:
        """A region painted on a hidden system's hex alone would show the players where it is."""
        for index, region in self._realms.items():
            system = self._systems[index]
            if system.hidden:
                self._systems[index] = evolve(system, notes=with_lines(system.notes, f"Region: {region}"))
                self._skips.remark(msg("The region of a hidden system is kept in its notes."))
            else:
                self._claims.setdefault(system.hex, region)

    def _path(self, row: Cells) -> None:
        name, colour, hidden = row.name, row.colour, row.flag("hidden")
        ends = (Hex(col, span.row) for span in self._spans(row) for col in sorted({span.first, span.last}))
        if not (corners := tuple(ends)):
            raise BadLine(msg("A path needs at least one hex."))
        id_ = self._path_ids.claim(row.raw("id") or name)
        self._paths.append(PsiPath(id_, name, corners, colour, hidden, row.notes))

    def _region(self, row: Cells) -> None:
        customs = row.whole("customs") if row.text("customs") else None
        if customs is not None and customs > 100:
            raise row.unexpected("customs", msg("a percentage from 0 to 100"))
        name, colour = row.name, row.colour
        self._regions.append(Region(name, Area.of_spans(self._spans(row)), colour, customs))
        check_regions(len(self._regions), self._rows)

    def _body(self, row: Cells) -> None:
        kind = BodyKind(row.text("record").lower())
        look = row.choice("type", PLANET_LOOKS, Look.ROCK) if kind is BodyKind.PLANET else Look(kind.value)
        name, hex_ = row.name, row.hex
        main, hidden, port = row.flag("main"), row.flag("hidden"), row.flag("port")
        habitable = row.flag("habitable") if row.text("habitable") else None
        id_ = self._site_ids.claim(row.raw("id") or name)
        body = Body(
            id_, name, hex_, kind, look, main, hidden, row.notes, port, row.raw("forplayers"), habitable
        )
        self._bodies.append((row, body))

    def _entry(self, row: Cells) -> None:
        if len(spans := row.spans) != 1:
            raise row.unexpected("hexes", msg("a hex as [column, row]"))
        self._entries.append({"roll": row.name.removeprefix("roll"), "hex": [spans[0].first, spans[0].row]})

    def _map(self, row: Cells) -> None:
        if not (extent := _EXTENT.fullmatch(row.text("hexes").lower())):
            raise row.unexpected("hexes", msg("a size such as “30x20” or “radius 12”"))
        about = {"name": row.name, "notes": row.notes, "reconstructed": row.flag("reconstructed")}
        self._layout = row.choice("type", list(Layout), Layout.EVEN_Q)
        self._about |= about
        self._sized, self._radius = True, int(extent[3] or 0)
        if self._radius > MAX_RADIUS:
            wanted = msg("a number from 1 to {most}", most=MAX_RADIUS)
            raise in_line(row.line, row.unexpected("hexes", wanted).message)
        if not self._radius:
            self._cover(row, Hex(int(extent[1]), int(extent[2])))

    def _translation(self, row: Cells) -> None:
        self._about["translations"].setdefault(row.text("type").lower(), {})[row.raw("name")] = row.notes

    def finished(self) -> Imported:
        if not (self._radius or self._bodies):
            self._claim_realms()
            return self._skips.imported(self._galaxy(), maps_of(self._systems, self._planets, self._skips))
        if self._systems or self._paths or self._regions:
            raise BadInput(msg("It mixes the records of a galaxy with those of a system map."))
        if not self._radius:
            raise BadInput(msg("A system map needs a record “map” whose hexes read, say, “radius 12”."))
        return self._skips.imported(self._system_map())

    def _galaxy(self) -> Galaxy:
        if not (self._systems or self._sized):
            raise self._skips.failure(msg("It holds no system that can be read."))
        columns, rows = self._columns, self._rows
        check_regions(len(set(self._claims.values())), rows)
        roomy = max(columns + 1, _SMALLEST), max(rows + 1, _SMALLEST)
        if not self._sized and roomy[0] * roomy[1] <= MAX_HEXES:
            columns, rows = roomy
        grid = Grid.rectangle(columns, rows, self._layout)
        steps = (step for path in self._paths for step in pairwise(path.hexes))
        if sum(grid.layout.distance(*step) for step in steps) > MAX_HEXES:
            raise long_paths()
        galaxy = Galaxy(
            **self._about,
            grid=grid,
            no_go=Area.of_spans(self._no_go),
            systems=tuple(self._systems),
            paths=tuple(evolve(path, hexes=joined(grid, list(path.hexes))) for path in self._paths),
            regions=tuple(_with_claims(self._regions, self._claims)),
        )
        # An exported map comes back as it was.
        return galaxy if self._sized else with_distinct_regions(galaxy)

    def _system_map(self) -> SystemMap:
        # The entry table is checked as that of a map file is.
        head = {"format": FORMAT, "kind": "system", "radius": self._radius, "layout": self._layout.value}
        empty = map_from_data(head | self._about | {"entries": self._entries})
        assert isinstance(empty, SystemMap)
        grid, no_go = empty.grid, Area.of_spans(self._no_go)
        for row, body in self._bodies:
            if body.hex not in grid:
                reason = msg("Hex {hex} lies beyond the rim.", hex=str(body.hex))
                self._skips.add(row.line, str(row), reason)
        bodies = tuple(body for _, body in self._bodies if body.hex in grid)
        return evolve(empty, bodies=bodies, no_go=no_go - (no_go - grid.area))


def _spellings(declared: list[str], typed: Iterable[str]) -> dict[str, str]:
    """“REICH” and “Reich” in a Region column are one region, spelled as it first is."""
    first: dict[str, str] = {}
    spellings = {
        name: first.setdefault(normalize("NFKC", name).casefold(), name)
        for name in dict.fromkeys((*declared, *typed))
    }
    return spellings | {name: name for name in declared}


def _with_claims(regions: list[Region], claims: dict[Hex, str]) -> Iterable[Region]:
    """A system's Region cell has the last word on its hex."""
    painted = region_names(regions, claims)
    moved: dict[str, list[Hex]] = {}
    spellings = _spellings([region.name for region in regions], claims.values())
    for hex_, typed in claims.items():
        name = spellings[typed]
        if painted.get(hex_) != name:
            moved.setdefault(name, []).append(hex_)
    taken = Area.of(hex_ for hexes in moved.values() for hex_ in hexes)
    for region in regions:
        yield evolve(region, area=(region.area - taken) | Area.of(moved.pop(region.name, ())))
    for name, hexes in moved.items():
        yield Region(name, Area.of(hexes))
