"""What an import or a generator brought, in words."""

from fernstern.language import ntr, tr
from fernstern.rules.maps.editing.merging import Change, Effect, Merge
from fernstern.rules.maps.model import Galaxy, Map
from fernstern.storage.importers.outcome import Skipped


def summary(map_: Map, separator: str = " · ") -> str:
    if isinstance(map_, Galaxy):
        parts = [
            ntr("{count:number} system", "{count:number} systems", len(map_.systems)),
            ntr("{count:number} psi path", "{count:number} psi paths", len(map_.paths)),
            ntr("{count:number} region", "{count:number} regions", len(map_.regions)),
            tr("{columns} × {rows} hexes", columns=map_.grid.columns, rows=map_.grid.rows),
        ]
    else:
        parts = [
            ntr("{count:number} body", "{count:number} bodies", len(map_.bodies)),
            tr("radius {radius}", radius=map_.radius),
        ]
    return separator.join(parts)


def merge_summary(merge: Merge) -> str:
    added, moved, left = (len(merge.having(effect)) for effect in (Effect.ADDED, Effect.MOVED, Effect.LEFT))
    grid = merge.galaxy.grid
    parts = (
        tr("{count:number} added", count=added),
        tr("{count:number} moved", count=moved),
        tr("{count:number} not in the list", count=left),
        tr("{columns} × {rows} hexes", columns=grid.columns, rows=grid.rows),
    )
    return " · ".join(parts)


def change_in_words(change: Change) -> str:
    hex_ = str(change.system.hex)
    match change.effect:
        case Effect.ADDED if change.system.hidden:
            return tr("added at {hex}, hidden", hex=hex_)
        case Effect.ADDED:
            return tr("added at {hex}", hex=hex_)
        case Effect.MOVED:
            return tr("moved from {old} to {new}", old=str(change.origin), new=hex_)
        case Effect.HIDDEN:
            return tr("hidden, as the list says")
        case Effect.NOTED:
            return tr("gets more text")
        case Effect.LEFT:
            return tr("stays, though not in the list")


def place_of_skip(skipped: Skipped) -> str:
    line = tr("line {line}", line=str(skipped.line)) if skipped.line else ""
    return ", ".join(filter(None, (skipped.file, line)))
