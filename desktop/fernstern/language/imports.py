"""What an import or a generator brought, in words."""

from fernstern.language import ntr, tr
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


def place_of_skip(skipped: Skipped) -> str:
    line = tr("line {line}", line=str(skipped.line)) if skipped.line else ""
    return ", ".join(filter(None, (skipped.file, line)))
