"""Merging a list into a galaxy. It adds, moves and hides, and never removes or reveals anything."""

from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from enum import Enum
from itertools import pairwise

from attrs import evolve, frozen

from fernstern.rules.common.names import fold, free_name
from fernstern.rules.maps.areas import Area, Grid
from fernstern.rules.maps.editing.checks import numbered
from fernstern.rules.maps.editing.colouring import with_distinct_regions, with_regions_following
from fernstern.rules.maps.editing.growing import Growth
from fernstern.rules.maps.editing.matching import Matches, Offset, matched
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.model import MAX_SYSTEMS, Galaxy, PsiPath, Region, StarSystem, joined
from fernstern.rules.messages import Message, Refusal, msg


class Effect(Enum):
    ADDED = "added"
    MOVED = "moved"
    HIDDEN = "hidden"
    NOTED = "noted"
    LEFT = "left"
    """The list does not name it."""


@frozen
class Change:
    """What became of a system. One that has moved was at `origin`."""

    effect: Effect
    system: StarSystem
    origin: Hex | None = None


@frozen
class Merge:
    """`ids` gives the id on the map of each added system, by its id in the list."""

    galaxy: Galaxy
    growth: Growth
    changes: tuple[Change, ...]
    ids: Mapping[str, str]
    remarks: tuple[Message, ...]

    def having(self, *effects: Effect) -> list[Change]:
        return [change for change in self.changes if change.effect in effects]


def merge(galaxy: Galaxy, listed: Galaxy, offset: Offset = (0, 0), retired: Collection[str] = ()) -> Merge:
    """`offset` is added to the list's hexes. No newcomer gets one of the `retired` ids. Raises `Refusal`."""
    growth = _room_for(listed, offset, galaxy.grid)
    galaxy = growth.galaxy(galaxy)
    listed = _laid_on(galaxy.grid, listed, offset[0] + growth.left, offset[1] + growth.top)
    matches = matched(galaxy.systems, listed.systems)
    if len(galaxy.systems) + len(matches.new) > MAX_SYSTEMS:
        raise Refusal(msg("A map holds at most {limit:number} places.", limit=MAX_SYSTEMS))

    kept = [_updated(system, matches.pairs.get(system.id)) for system in galaxy.systems]
    added = list(_newcomers(galaxy, matches, retired))
    changes = [Change(Effect.ADDED, system) for system in added]
    for old, new in zip(galaxy.systems, kept, strict=True):
        changes += _changes(old, new) if old.id in matches.pairs else [Change(Effect.LEFT, old)]
    changes.sort(key=lambda change: list(Effect).index(change.effect))

    merged = evolve(galaxy, systems=(*kept, *added), no_go=galaxy.no_go | listed.no_go)
    moves = [(change.origin, change.system.hex) for change in changes if change.origin]
    merged = with_regions_following(galaxy, merged, moves)
    merged = evolve(merged, paths=_paths(galaxy, listed, retired), regions=_regions(merged, listed))
    if merged.regions != galaxy.regions:
        merged = with_distinct_regions(merged, len(galaxy.regions))
    ids = {theirs.id: ours.id for theirs, ours in zip(matches.new, added, strict=True)}
    remarks = (*_on_numbers(offset, growth), *_on_systems(matches, added), *_on_the_rest(galaxy, merged))
    return Merge(merged, growth, tuple(changes), ids, remarks)


def _room_for(listed: Galaxy, offset: Offset, grid: Grid) -> Growth:
    hexes = [*(system.hex for system in listed.systems), *(h for path in listed.paths for h in path.hexes)]
    columns = [1, grid.columns, *(hex_.col + offset[0] for hex_ in hexes)]
    rows = [1, grid.rows, *(hex_.row + offset[1] for hex_ in hexes)]
    return Growth(1 - min(columns), 1 - min(rows), max(columns) - grid.columns, max(rows) - grid.rows)


def _laid_on(grid: Grid, listed: Galaxy, columns: int, rows: int) -> Galaxy:
    def hex_(before: Hex) -> Hex:
        return Hex(before.col + columns, before.row + rows)

    def area(before: Area) -> Area:
        return before.shifted(columns, rows) & grid.area

    return evolve(
        listed,
        grid=grid,
        systems=tuple(evolve(system, hex=hex_(system.hex)) for system in listed.systems),
        paths=tuple(evolve(path, hexes=joined(grid, list(map(hex_, path.hexes)))) for path in listed.paths),
        regions=tuple(evolve(region, area=area(region.area)) for region in listed.regions),
        no_go=area(listed.no_go),
    )


def with_lines(notes: str, more: str) -> str:
    """The notes, followed by those lines of `more` that they lack."""
    if not notes:
        return more
    known = {"", *(line.strip() for line in notes.splitlines())}
    return "\n".join([notes, *(line for line in more.splitlines() if line.strip() not in known)])


def _updated(old: StarSystem, listed: StarSystem | None) -> StarSystem:
    if listed is None:
        return old
    notes, description = with_lines(old.notes, listed.notes), old.description or listed.description
    if listed.description not in ("", description):
        notes = with_lines(notes, listed.description)
    hidden = old.hidden or listed.hidden
    new = evolve(old, hex=listed.hex, hidden=hidden, notes=notes, description=description)
    return old if new == old else new


def _changes(old: StarSystem, new: StarSystem) -> Iterator[Change]:
    if new.hex != old.hex:
        yield Change(Effect.MOVED, new, old.hex)
    if new.hidden != old.hidden:
        yield Change(Effect.HIDDEN, new)
    if (new.notes, new.description) != (old.notes, old.description):
        yield Change(Effect.NOTED, new)


def _free_id(wish: str, taken: set[str]) -> str:
    id_ = numbered(wish, taken) if wish in taken else wish
    taken.add(id_)
    return id_


def _newcomers(galaxy: Galaxy, matches: Matches, retired: Collection[str]) -> Iterator[StarSystem]:
    """One that may be a hidden system under another name, or in another hex, is hidden too."""
    hidden = [system for system in galaxy.systems if system.hidden]
    names = {fold(system.name) for system in hidden}
    hexes = {system.hex for system in hidden if system.id not in matches.pairs}
    taken = {*galaxy.by_id, *retired}
    for system in matches.new:
        secret = system.hidden or system.hex in hexes or fold(system.name) in names
        yield evolve(system, id=_free_id(system.id, taken), hidden=secret)


def _steps(paths: Iterable[PsiPath]) -> set[frozenset[Hex]]:
    return {frozenset(step) for path in paths for step in pairwise(path.hexes)}


def _label(path: PsiPath) -> tuple[str, frozenset[Hex]]:
    return fold(path.name), frozenset((path.hexes[0], path.hexes[-1]))


def _paths(galaxy: Galaxy, listed: Galaxy, retired: Collection[str]) -> tuple[PsiPath, ...]:
    """A path is on the map already if all its steps are, or one with its name and its ends."""
    paths, hidden = list(galaxy.paths), [path for path in galaxy.paths if path.hidden]
    steps, labels = _steps(paths), set(map(_label, paths))
    secret_steps, secret_names = _steps(hidden), {fold(path.name) for path in hidden}
    names, taken = {path.name for path in paths}, {*(path.id for path in paths), *retired}
    for path in listed.paths:
        own = _steps([path])
        if not (own <= steps or _label(path) in labels):
            secret = path.hidden or fold(path.name) in secret_names or not own.isdisjoint(secret_steps)
            names.add(name := free_name(path.name, names))
            paths.append(evolve(path, id=_free_id(path.id, taken), name=name, hidden=secret))
    return tuple(paths)


def _regions(galaxy: Galaxy, listed: Galaxy) -> tuple[Region, ...]:
    """The list decides the hexes of its open systems, and a new region also takes what belongs to none."""
    named = Area.of(system.hex for system in listed.systems)
    open_ = named & Area.of(system.hex for system in galaxy.systems if not system.hidden)
    owned = claimed = Area()
    for region in galaxy.regions:
        owned |= region.area
    places = {region.name.casefold(): index for index, region in enumerate(galaxy.regions)}
    gains: dict[int, Area] = {}
    new: list[Region] = []
    for region in reversed(listed.regions):
        area, place = (region.area & open_) - claimed, places.get(region.name.casefold())
        claimed |= area
        if place is not None:
            gains[place] = gains.get(place, Area()) | area
            continue
        # A region of hidden systems alone would show where they are.
        if region.area - named and (area or not region.area & named):
            area |= region.area - owned
        if area:
            new.insert(0, evolve(region, area=area))
    kept = (
        evolve(region, area=(region.area - claimed) | gains.get(index, Area()))
        for index, region in enumerate(galaxy.regions)
    )
    return (*kept, *new)


def _names(things: Iterable[StarSystem | PsiPath | Region]) -> tuple[str, ...]:
    names = tuple(dict.fromkeys(thing.name for thing in things))
    return names if len(names) <= 8 else (*names[:7], "…")


def _on_numbers(offset: Offset, growth: Growth) -> Iterator[Message]:
    if offset != (0, 0):
        yield msg("The list counts its hexes from another corner, and was lined up with the map.")
    if growth.renumbers:
        yield growth.renumbering


def _on_systems(matches: Matches, added: Sequence[StarSystem]) -> Iterator[Message]:
    if matches.unclear:
        yield msg(
            "Left as they are, because several systems have the name: {names}.", names=_names(matches.unclear)
        )
    if wary := [
        ours for theirs, ours in zip(matches.new, added, strict=True) if ours.hidden != theirs.hidden
    ]:
        yield msg(
            "Added as hidden, because a hidden system has the same hex or name: {names}.", names=_names(wary)
        )


def _on_the_rest(old: Galaxy, new: Galaxy) -> Iterator[Message]:
    if paths := new.paths[len(old.paths) :]:
        yield msg("New psi paths: {names}.", names=_names(paths))
    areas = {(region.name, region.area) for region in old.regions}
    if regions := [region for region in new.regions if (region.name, region.area) not in areas]:
        yield msg("New or changed regions: {names}.", names=_names(regions))
