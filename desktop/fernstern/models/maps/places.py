"""The places that fit what was typed, for completion."""

import re
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import islice

from PySide6.QtCore import QStringListModel

from fernstern.language import current_language
from fernstern.rules.common.names import fold
from fernstern.rules.maps.model import Map, Site

_MOST_MATCHES = 40
_SHORTEST_SEARCH = 3
_CONTEXT = 16


class PlaceMatches(QStringListModel):
    """The names that fit what was typed, whatever its case, accents or apostrophes."""

    _map: Map | None = None
    _titles: tuple[str, ...] = ()
    _names: tuple[tuple[str, str], ...] = ()
    quoted: Mapping[str, str] = {}
    """The lines that quote a description or notes, each with the title of its place."""

    def narrow(self, map_: Map, typed: str, *, in_texts: bool = False) -> None:
        if map_ is not self._map:
            uses = Counter(site.name for site in map_.sites)
            self._titles = tuple(s.name if uses[s.name] == 1 else f"{s.name} ({s.hex})" for s in map_.sites)
            self._map, self._names = map_, tuple(sorted((fold(title), title) for title in self._titles))
        wanted = fold(typed)
        found = [(folded, title) for folded, title in self._names if wanted in folded]
        found.sort(key=lambda name: not name[0].startswith(wanted))
        named = [title for _, title in found[:_MOST_MATCHES]]
        searched = in_texts and len(typed.strip()) >= _SHORTEST_SEARCH
        quotes = self._quotes(map_, typed.strip(), named) if searched else iter(())
        self.quoted = dict(islice(quotes, _MOST_MATCHES - len(named)))
        self.setStringList([*named, *self.quoted])

    def _quotes(self, map_: Map, words: str, named: list[str]) -> Iterator[tuple[str, str]]:
        pattern, language = re.compile(re.escape(words), re.IGNORECASE), current_language()
        sites: Sequence[Site] = map_.sites
        for site, title in zip(sites, self._titles, strict=True):
            for text in (site.description, site.notes):
                if text and title not in named and (hit := pattern.search(map_.translated(text, language))):
                    yield f"{title}: {_around(hit)}", title
                    break


def _around(hit: re.Match[str]) -> str:
    """From the start of the word that was hit, to a little after it."""
    text, end = hit.string, hit.end() + _CONTEXT
    start = max(text.rfind(" ", 0, hit.start()) + 1, hit.start() - _CONTEXT)
    return " ".join(f"{'…' if start else ''}{text[start:end]}{'…' if end < len(text) else ''}".split())
