"""The names on a map, for completion."""

from collections import Counter

from PySide6.QtCore import QStringListModel

from fernstern.rules.common.names import fold
from fernstern.rules.maps.model import Map

_MOST_MATCHES = 40


class PlaceMatches(QStringListModel):
    """The names that fit what was typed, whatever its case, accents or apostrophes."""

    _map: Map | None = None
    _names: tuple[tuple[str, str], ...] = ()

    def narrow(self, map_: Map, typed: str) -> None:
        if map_ is not self._map:
            uses = Counter(site.name for site in map_.sites)
            titles = (s.name if uses[s.name] == 1 else f"{s.name} ({s.hex})" for s in map_.sites)
            self._map, self._names = map_, tuple(sorted((fold(title), title) for title in titles))
        wanted = fold(typed)
        found = [(folded, title) for folded, title in self._names if wanted in folded]
        found.sort(key=lambda name: not name[0].startswith(wanted))
        self.setStringList([title for _, title in found[:_MOST_MATCHES]])
