"""The lists that follow a printed map."""

import math
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from PySide6.QtCore import QRectF
from PySide6.QtGui import QColor, QPainter

from fernstern.language import current_language, formats, tr
from fernstern.language.places import look_name
from fernstern.rules.common.names import fold
from fernstern.rules.maps.model import Galaxy, Map, PsiPath, Site, SystemMap
from fernstern.views.kit import theme
from fernstern.views.maps.exporting.palette import PAPER
from fernstern.views.maps.exporting.writing import face, wrapped, write

MOST_LISTED = 5000
_LINE = 16
_HEAD = 44
_GUTTER = 18
_TYPE = 10
_NOTE_SHARE = 0.78


class Table(NamedTuple):
    """One printed list.

    `shares` are the widths of the cells. The rows run down `blocks` columns, side by side.
    """

    title: str
    headers: Sequence[str]
    shares: Sequence[float]
    rows: Sequence[Sequence[str]]
    blocks: int = 1

    @property
    def height(self) -> float:
        return _HEAD + math.ceil(len(self.rows) / self.blocks) * _LINE

    def split(self, room: float) -> tuple["Table", "Table"]:
        """What fits into this height, and the rest."""
        count = max(int((room - _HEAD) // _LINE), 0) * self.blocks
        return self._replace(rows=self.rows[:count]), self._replace(rows=self.rows[count:])

    def paint(self, painter: QPainter, box: QRectF) -> None:
        ink, quiet = PAPER.ink(theme.TEXT), PAPER.ink(theme.QUIET)
        write(painter, QRectF(box.left(), box.top(), box.width(), 22), self.title, face(14, bold=True), ink)
        width = (box.width() + _GUTTER) / self.blocks - _GUTTER
        length, body, head = math.ceil(len(self.rows) / self.blocks), face(_TYPE), face(9, bold=True)
        for block, first in enumerate(range(0, len(self.rows), length)):
            line = QRectF(box.left() + block * (width + _GUTTER), box.top() + _HEAD - _LINE, width, _LINE)
            for number, cells in enumerate((self.headers, *self.rows[first : first + length])):
                if number % 2:
                    painter.fillRect(line, QColor(PAPER.rim[0]))
                left = line.left() + 4
                for cell, share in zip(cells, self.shares, strict=True):
                    room = QRectF(left, line.top(), width * share - 6, _LINE)
                    write(painter, room, cell, body if number else head, ink if number else quiet)
                    left += width * share
                line.translate(0, _LINE)


def tables_of(map_: Map, width: float) -> list[Table]:
    tables = _galaxy(map_, width) if isinstance(map_, Galaxy) else _system(map_, width)
    return [table for table in (*tables, _descriptions(map_, width), _notes(map_, width)) if table.rows]


def _name(thing: Site | PsiPath) -> str:
    return tr("{name} (hidden)", name=thing.name) if thing.hidden else thing.name


def _galaxy(galaxy: Galaxy, width: float) -> Iterator[Table]:
    listed = galaxy.systems if len(galaxy.systems) <= MOST_LISTED else ()
    systems = []
    for system in sorted(listed, key=lambda system: fold(system.name)):
        region = galaxy.region_at(system.hex)
        realm = galaxy.translated(region.name, current_language()) if region else ""
        systems.append((_name(system), str(system.hex), realm))
    headers = (tr("System"), tr("Hex"), tr("Region"))
    yield Table(tr("Systems"), headers, (0.42, 0.18, 0.4), systems, int(width // 300))

    def end(path: PsiPath, index: int) -> str:
        hex_ = path.hexes[index]
        return next((f"{system.name} ({hex_})" for system in galaxy.sites_at(hex_)), str(hex_))

    paths = [(_name(p), end(p, 0), end(p, -1), str(len(p.hexes))) for p in galaxy.paths[:MOST_LISTED]]
    headers_of_paths = (tr("Psi path"), tr("From"), tr("To"), tr("Length in hexes"))
    yield Table(tr("Psi paths"), headers_of_paths, (0.32, 0.25, 0.25, 0.18), paths)


def _system(system: SystemMap, width: float) -> Iterator[Table]:
    main, distance = system.main_world, system.grid.layout.distance
    entries = [
        (
            entry.label,
            str(entry.hex),
            formats.percent(float(entry.chance), 2),
            str(distance(entry.hex, main.hex)) if main else "",
        )
        for entry in sorted(system.entries, key=lambda entry: (entry.first, entry.second))
    ]
    title = tr("Entry table (2d20), with space days to {name}", name=main.name) if main else tr("Entry table")
    headers = (tr("Dice"), tr("Hex"), tr("Chance"), "RT" if main else "")
    yield Table(title, headers, (0.31, 0.26, 0.28, 0.15), entries, int(width // 210))
    bodies = [
        (_name(body), look_name(body.look), str(body.hex), tr("Starport") if body.port else "")
        for body in system.bodies[:MOST_LISTED]
    ]
    yield Table(tr("Bodies"), (tr("Name"), tr("Kind"), tr("Hex"), ""), (0.4, 0.3, 0.12, 0.18), bodies)


def _descriptions(map_: Map, width: float) -> Table:
    texts = sorted(((site.name, site.description) for site in map_.sites), key=lambda each: fold(each[0]))
    return _prose(map_, width, tr("Descriptions"), tr("Description"), texts)


def _notes(map_: Map, width: float) -> Table:
    """The players' map has none."""
    things: list[Map | Site | PsiPath] = [
        map_,
        *map_.sites,
        *(map_.paths if isinstance(map_, Galaxy) else ()),
    ]
    return _prose(map_, width, tr("Notes"), tr("Note"), [(thing.name, thing.notes) for thing in things])


def _prose(map_: Map, width: float, title: str, header: str, texts: list[tuple[str, str]]) -> Table:
    """Each name with its text, if it has one, over as many rows as that takes."""
    language, font = current_language(), face(_TYPE)
    rows = [
        ("" if number else map_.translated(name, language), line)
        for name, text in [(name, text) for name, text in texts if text][:MOST_LISTED]
        for number, line in enumerate(
            wrapped(map_.translated(text, language), font, width * _NOTE_SHARE - 12)
        )
    ]
    return Table(title, (tr("Name"), header), (1 - _NOTE_SHARE, _NOTE_SHARE), rows)
