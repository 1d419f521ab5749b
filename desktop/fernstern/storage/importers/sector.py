"""A Traveller sector as a galaxy: worlds become systems, routes psi paths, and allegiances regions."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path

from fernstern.rules.common.progress import Report
from fernstern.rules.maps.areas import Area, Grid
from fernstern.rules.maps.editing.colouring import with_distinct_regions
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.model import MAX_HEXES, Galaxy, PsiPath, Region, StarSystem, joined
from fernstern.rules.messages import msg
from fernstern.storage.importers.cells import hex_from
from fernstern.storage.importers.delimited import HEADER_WITHIN
from fernstern.storage.importers.draft import long_paths
from fernstern.storage.importers.outcome import (
    BadLine,
    Ids,
    Imported,
    Skips,
    check_count,
    check_regions,
    check_size,
    tidy,
)
from fernstern.storage.importers.sector_lines import World, check_one_sector
from fernstern.storage.importers.sector_metadata import Metadata, Route, metadata_beside, read_metadata
from fernstern.storage.importers.sector_names import with_names

_COLUMNS, _ROWS = 32, 40
_NAME = re.compile(r"#\s*(?:Name|Sector):\s*(.+)", re.IGNORECASE)
_ALLEGIANCE = re.compile(r'#\s*Alleg:\s*(?:\d+:\s*)?(\S+):\s*"(.+)"')
_LISTED_ALLEGIANCE = re.compile(r"#\s*(\w[\w-]{1,3})\s*[:=]\s+(.+)")
# The end lies so many subsectors across and down. A minus takes the place of the blank before it.
_ROUTE = re.compile(
    r"\$ ?(?P<start>\d{4}) ?(?P<end>\d{4})(?: ?(?P<across>[-+]?\d) ?(?P<down>[-+]?\d)(?: ?(?P<colour>\w+))?)?"
)
_TITLE = re.compile(r"[^\W\d][^\d:\t]{1,40}")
_NOBODY = re.compile(r"Na(?:[A-Z]\w)?|[-?Xx]*")
# Files leave out the names of the codes that every player knows.
_WELL_KNOWN = {
    "Im(?:[A-Z]\\w)?": "Third Imperium",
    "Zh(?:[A-Z]\\w)?": "Zhodani Consulate",
    "As(?:[A-Z]\\w)?": "Aslan Hierate",
    "So|SoCf": "Solomani Confederation",
    "Hv|HvFd": "Hive Federation",
    "Kk|KkTw": "Two Thousand Worlds",
    "DaCf": "Darrian Confederation",
    "SwCf": "Sword Worlds",
    "CsIm": "Imperial client states",
    "CsZh": "Zhodani client states",
}


def read_sector(
    path: Path, lines: Sequence[str], source: Iterable[World], skips: Skips, report: Report
) -> Imported:
    """`lines` are searched for routes, and for comments that name the sector and its allegiances."""
    worlds: list[World] = []
    columns, rows = _COLUMNS, _ROWS
    for world in source:
        worlds.append(world)
        columns, rows = max(columns, world.hex.col), max(rows, world.hex.row)
        check_count(len(worlds))
        check_size(world.line, columns, rows)
    if not worlds:
        raise skips.failure(msg("It holds no system that can be read."))
    check_one_sector(worlds)

    head = [line[:200] for line in lines[:HEADER_WITHIN]]
    name, names = _stated_name(head), dict(_stated_allegiances(head))
    xml = metadata_beside(path, name)
    metadata = read_metadata(xml, skips, report) if xml else Metadata()

    grid, ids = Grid.rectangle(columns, rows), Ids()
    systems = []
    for world in with_names(worlds, lines, skips):
        called = world.name or _number(world.hex)
        systems.append(StarSystem(ids.claim(called), called, world.hex, notes=world.profile))
    galaxy = Galaxy(
        name=metadata.name or name or name_from(path),
        grid=grid,
        systems=tuple(systems),
        paths=tuple(_paths(grid, _chains(grid, [*metadata.routes, *_stated_routes(lines, skips)], skips))),
        regions=tuple(_regions(grid, worlds, names | metadata.allegiances)),
    )
    return skips.imported(with_distinct_regions(galaxy))


def _stated_name(head: Sequence[str]) -> str:
    """From a comment, or from the bare title with which old files begin."""
    name = next((found[1] for line in head if (found := _NAME.match(line))), "")
    title = head[0].strip() if head else ""
    is_title = _TITLE.fullmatch(title) and "hex" not in title.lower() and "  " not in title
    return tidy(name or (title if is_title else ""))


def _stated_allegiances(head: Sequence[str]) -> Iterator[tuple[str, str]]:
    in_list = False
    for line in head:
        found = _ALLEGIANCE.match(line) or (_LISTED_ALLEGIANCE.match(line) if in_list else None)
        in_list = bool(found) or line.lstrip("# ").lower().startswith("allegiance")
        if found:
            yield found[1], tidy(found[2])


def _stated_routes(lines: Sequence[str], skips: Skips) -> Iterator[Route]:
    for number, line in enumerate(lines, start=1):
        if not line.lstrip(' \t"').startswith("$"):
            continue
        if found := _ROUTE.fullmatch(" ".join(re.split(r'[\s,;"]+', line[:200])).strip()):
            start, end = (divmod(int(found[each]), 100) for each in ("start", "end"))
            offsets = (int(found[each] or 0) for each in ("across", "down"))
            # In the sector next door the numbers begin anew, and so run against the offset.
            leaves = any(o and o * (b - a) <= 0 for o, a, b in zip(offsets, start, end, strict=True))
            yield Route(number, found["start"], found["end"], leaves, found["colour"] or "")
        else:
            skips.add(number, line, msg("A route is written like “$0101 0304”."))


def name_from(path: Path) -> str:
    return tidy(path.stem.encode(errors="replace").decode()) or "?"


def _number(hex_: Hex) -> str:
    return f"{hex_.col:02}{hex_.row:02}"


def _ends(grid: Grid, route: Route) -> tuple[Hex, Hex]:
    # Hexes 00 and 33, or 00 and 41, are the first of the sector next door.
    edge = any(re.fullmatch(r"00\d\d|\d\d00", end) for end in (route.start, route.end))
    if not (route.leaves or edge):
        start, end = hex_from(route.start), hex_from(route.end)
        if start in grid and end in grid:
            return start, end
    raise BadLine(msg("This route leads into another sector."))


def _chains(grid: Grid, routes: Iterable[Route], skips: Skips) -> list[list[Hex]]:
    """Routes come leg by leg. Legs of one network that meet end to end make one path."""
    chains: list[list[Hex]] = []
    open_ends: dict[tuple[str, Hex], list[Hex]] = {}
    length, legs = 0, set()
    for route in routes:
        try:
            start, end = _ends(grid, route)
        except BadLine as fault:
            skips.add(route.line, f"{route.start} – {route.end}", fault.message, route.file)
            continue
        # The XML often repeats the routes of the sector file.
        if frozenset((start, end)) in legs:
            continue
        legs.add(frozenset((start, end)))
        length += grid.layout.distance(start, end)
        if length > MAX_HEXES:
            raise long_paths()
        if (route.network, start) not in open_ends and (route.network, end) in open_ends:
            start, end = end, start
        chain = open_ends.pop((route.network, start), None)
        if chain is None:
            chains.append(chain := [start])
        chain.append(end)
        open_ends[route.network, end] = chain
    return chains


def _paths(grid: Grid, chains: list[list[Hex]]) -> Iterator[PsiPath]:
    """They are only numbered: a name that told the ends would lead the players through the fog."""
    for number, chain in enumerate(chains, start=1):
        yield PsiPath(f"Route {number}", f"Route {number}", joined(grid, chain))


def _allegiance(code: str, names: Mapping[str, str]) -> str:
    if _NOBODY.fullmatch(code):
        return ""
    known = (name for pattern, name in _WELL_KNOWN.items() if re.fullmatch(pattern, code))
    return names.get(code) or next(known, code)


def _regions(grid: Grid, worlds: Sequence[World], names: Mapping[str, str]) -> Iterator[Region]:
    realms = {code: _allegiance(code, names) for code in {world.allegiance for world in worlds}}
    check_regions(len(realms), grid.rows)
    owners = {world.hex: realms[world.allegiance] for world in reversed(worlds)}
    # First the space round the worlds is shared out, then the holes that this leaves.
    for least in (1, 4):
        owners |= dict(_annexed(grid, owners, least))
    hexes: dict[str, list[Hex]] = {}
    for hex_, owner in sorted(owners.items()):
        if owner:
            hexes.setdefault(owner, []).append(hex_)
    return (Region(name, Area.of(area)) for name, area in hexes.items())


def _annexed(grid: Grid, owners: Mapping[Hex, str], least: int) -> Iterator[tuple[Hex, str]]:
    """A free hex goes to the realm that holds most of its owned neighbours, and at least so many."""
    free = {each for hex_ in owners for each in grid.layout.neighbours(hex_) if each not in owners}
    for hex_ in filter(grid.__contains__, free):
        around = [owners[each] for each in grid.layout.neighbours(hex_) if each in owners]
        owner = max(around, key=around.count)
        if around.count(owner) >= max(least, len(around) // 2 + 1):
            yield hex_, owner
