"""The logbook as an item model. It reads the campaign only when told to `refresh`."""

from typing import Any

from attrs import frozen
from PySide6.QtCore import QObject, Qt, Signal

from fernstern.campaign.commands.logbook import ChangeNote, note_of
from fernstern.campaign.logbook.accounts import Line, running
from fernstern.campaign.parts.log import LogEntry, Topic
from fernstern.campaign.players.log import players_log
from fernstern.language import formats, render, tr
from fernstern.language.logbook import Cells, Column, change, ships_of
from fernstern.models.campaign import CampaignModel
from fernstern.models.kit.rows import Index, RowsModel
from fernstern.rules.common.names import fold

COLUMNS = tuple(Column)

_Role = Qt.ItemDataRole


@frozen
class Filter:
    players: bool = False
    topic: Topic | None = None
    ship: str | None = None
    words: str = ""


class LogbookModel(RowsModel[Line]):
    """`lines` is the whole of the chosen version, and `rows` what the filter lets through."""

    refreshed = Signal()
    filter_changing = Signal()
    """Every row is about to stand for another line."""

    def __init__(self, source: CampaignModel, parent: QObject | None = None) -> None:
        headings = [column.title.upper() for column in COLUMNS]
        super().__init__(parent, self._text_at, tip=self._tip_at, headings=headings)
        self._source, self.filter = source, Filter()
        self.cells = Cells(source.campaign)
        self.lines: list[Line] = []
        self.ships: list[str] = []
        self._entries: tuple[LogEntry, ...] = ()
        self._searchable: list[str] = []

    def refresh(self) -> None:
        """Rows come and go at the end, so the view keeps its place and its selection."""
        self.show(self._read())
        self.refreshed.emit()

    def set_filter(self, wanted: Filter) -> None:
        self.filter_changing.emit()
        self.filter = wanted
        self.refresh()

    def place_in_log(self, row: int) -> int:
        """The index in the campaign's log of a row's entry, which must be one of the GM's log."""
        line = self.rows[row]
        entry = next(entry for entry, each in zip(self._entries, self.lines, strict=True) if each is line)
        return next(place for place, each in enumerate(self._source.campaign.log) if each is entry)

    def _read(self) -> list[Line]:
        campaign = self._source.campaign
        entries = players_log(campaign) if self.filter.players else campaign.log
        pairs = enumerate(zip(entries, self._entries, strict=False))
        shorter = min(len(entries), len(self._entries))
        kept = next((place for place, (new, old) in pairs if new is not old and new != old), shorter)
        del self.lines[kept:], self._searchable[kept:]
        self.lines += running(entries[kept:], self.lines)
        self._entries, self.ships = entries, ships_of(entries)
        self.cells = Cells(campaign, players=self.filter.players)
        return self._filtered()

    def _filtered(self) -> list[Line]:
        rows, wanted = self.lines[:], self.filter
        if words := fold(wanted.words).split():
            self._searchable += (fold(render(e.text)) for e in self._entries[len(self._searchable) :])
            names = {id_: fold(self.cells.ship(id_)) for id_ in (None, *self.ships)}
            found = list(zip(rows, self._searchable, strict=True))
            for word in words:
                found = [pair for pair in found if word in pair[1] or word in names[pair[0].entry.vessel]]
            rows = [line for line, _ in found]
        if wanted.topic is not None:
            rows = [line for line in rows if line.entry.topic is wanted.topic]
        if wanted.ship in self.ships:
            rows = [line for line in rows if line.entry.vessel == wanted.ship]
        return rows

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> Any:
        if role == _Role.TextAlignmentRole and orientation is Qt.Orientation.Horizontal:
            return alignment(COLUMNS[section])
        return super().headerData(section, orientation, role)

    def _text_at(self, line: Line, place: int) -> str:
        return self.cells.text(line, COLUMNS[place])

    def _tip_at(self, line: Line, place: int) -> str:
        entry, column, text = line.entry, COLUMNS[place], self._text_at(line, place)
        if column is Column.READERS and text:
            if entry.private:
                return tr("The players never get this line.")
            return tr("The players do not get this line while it names something hidden.")
        if column is Column.TIME and text:
            return f"{formats.date(entry.clock)} → {formats.date(entry.clock + entry.seconds)}"
        if column in (Column.FUEL, Column.TANK) and entry.fuel and line.tank is not None:
            steps = formats.fuel(line.tank - entry.fuel), change(entry.fuel, formats.fuel)
            return f"{' '.join(steps)} = {formats.fuel(line.tank)}"
        if column in (Column.CREDITS, Column.BALANCE) and entry.credits:
            steps = formats.money(line.balance - entry.credits), change(entry.credits, formats.money)
            return f"{' '.join(steps)} = {formats.money(line.balance)}"
        return text

    def flags(self, index: Index) -> Qt.ItemFlag:
        flags = super().flags(index)
        is_event = index.isValid() and COLUMNS[index.column()] is Column.EVENT
        is_note = is_event and note_of(self.rows[index.row()].entry) is not None
        return flags | Qt.ItemFlag.ItemIsEditable if is_note else flags

    def setData(self, index: Index, value: Any, role: int = _Role.EditRole) -> bool:
        if role != _Role.EditRole or not self.flags(index) & Qt.ItemFlag.ItemIsEditable:
            return False
        private = self.rows[index.row()].entry.private
        return self._source.run(ChangeNote(self.place_in_log(index.row()), value, private))


def alignment(column: Column) -> Qt.AlignmentFlag:
    side = Qt.AlignmentFlag.AlignRight if column.is_figure else Qt.AlignmentFlag.AlignLeft
    return side | Qt.AlignmentFlag.AlignVCenter
