"""Renumbering the entry table, with a picture of which rolls are covered."""

from collections import Counter

from PySide6.QtCore import QSignalBlocker, Qt
from PySide6.QtGui import QColor, QPainter, QPaintEvent
from PySide6.QtWidgets import QAbstractItemView, QHeaderView, QTableWidget, QTableWidgetItem, QWidget

from fernstern.campaign.commands.maps.edits.rims import SetEntryTable
from fernstern.language import formats, ntr, tr
from fernstern.rules.maps.editing.rims import Table, coverage, edge_table, entry_from, spread_evenly
from fernstern.rules.maps.entry_table import SIDES, RimEntry
from fernstern.rules.maps.model import SystemMap
from fernstern.views.kit import theme
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.labels import Label, set_role, set_tip
from fernstern.views.kit.widgets.layouts import STRETCH, column, row
from fernstern.views.maps.editor.editor import Editor, Pick

_HEX, _ROLLS, _CHANCE = range(3)
_CELL = 5
_INKS = {0: theme.AMBER, 1: "#2c6b55"}

Coverage = dict[tuple[int, int], int]


class CoverageChart(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.claims: Coverage = {}
        self.setFixedSize(SIDES * _CELL, SIDES * _CELL)
        set_tip(self, tr("The first die runs down and the second across. Amber is missing, red is doubled."))

    def paintEvent(self, event: QPaintEvent) -> None:
        with QPainter(self) as painter:
            for (first, second), times in self.claims.items():
                ink = QColor(_INKS.get(times, theme.RED))
                painter.fillRect((second - 1) * _CELL, (first - 1) * _CELL, _CELL - 1, _CELL - 1, ink)


def _faults(claims: Coverage) -> list[str]:
    counts, faults = Counter(min(times, 2) for times in claims.values()), []
    example = {min(times, 2): f"{a}:{b}" for (a, b), times in reversed(claims.items())}
    if counts[0]:
        faults.append(
            ntr(
                "The roll {roll} has no hex.",
                "{count} rolls have no hex, from {roll}.",
                counts[0],
                roll=example[0],
            )
        )
    if counts[2]:
        faults.append(
            ntr(
                "The roll {roll} has several hexes.",
                "{count} rolls have several hexes, from {roll}.",
                counts[2],
                roll=example[2],
            )
        )
    return faults


class EntryTableForm(QWidget):
    """Typed numbers are a draft until they cover every roll once. Then they take effect."""

    def __init__(self, editor: Editor) -> None:
        super().__init__()
        self._editor = editor
        self._entries: Table = ()
        self._key = editor.key
        self._typed: dict[str, str] = {}
        """By the label that it is to replace."""
        self.table = self._new_table()
        self.chart, self.verdict = CoverageChart(), Label(wrap=True)
        self._discard = button(tr("Discard the changes"), self._forget, "link")
        self.setLayout(
            column(
                row(self.chart, column(self.verdict, row(self._discard, STRETCH), STRETCH), spacing=12),
                self.table,
                row(
                    button(tr("Number evenly"), self._spread, "small"),
                    button(tr("Rim to the edge"), self._to_edge, "small"),
                ),
            )
        )

    def _new_table(self) -> QTableWidget:
        table = QTableWidget(0, 3)
        table.setAccessibleName(tr("Entry table"))
        table.setHorizontalHeaderLabels([tr("Hex"), tr("Rolls"), tr("Chance")])
        table.horizontalHeader().setSectionResizeMode(QHeaderView.ResizeMode.Stretch)
        table.horizontalHeader().setDefaultAlignment(Qt.AlignmentFlag.AlignLeft)
        table.verticalHeader().hide()
        table.verticalHeader().setDefaultSectionSize(24)
        table.setSelectionMode(QAbstractItemView.SelectionMode.SingleSelection)
        table.setShowGrid(False)
        table.setFixedHeight(172)
        table.itemChanged.connect(self._take)
        table.currentCellChanged.connect(self._point_out)
        return table

    def show_map(self, system: SystemMap) -> None:
        if (self._key, self._entries) != (self._editor.key, system.entries):
            labels = {entry.label for entry in system.entries} if self._key == self._editor.key else set()
            self._typed = {label: typed for label, typed in self._typed.items() if label in labels}
            self._key, self._entries = self._editor.key, system.entries
            self._fill()
        picked, current = self._editor.pick.rim, self.table.currentRow()
        rows = [number for number, entry in enumerate(self._entries) if entry.hex == picked]
        if rows and current not in rows:
            self.table.setCurrentCell(rows[0], _ROLLS)

    def _draft(self) -> list[RimEntry | None]:
        return [entry_from(e.hex, self._typed.get(e.label, e.label)) for e in self._entries]

    def _fill(self) -> None:
        draft = self._draft()
        with QSignalBlocker(self.table):
            self.table.setRowCount(len(draft))
            for number, (entry, drafted) in enumerate(zip(self._entries, draft, strict=True)):
                ink = theme.RED if drafted is None else theme.TEXT if drafted == entry else theme.AMBER
                chance = formats.percent(float(drafted.chance), 2) if drafted else ""
                self._cell(number, _HEX, str(entry.hex), theme.QUIET)
                self._cell(number, _ROLLS, self._typed.get(entry.label, entry.label), ink)
                self._cell(number, _CHANCE, chance, theme.QUIET)
        self._judge(draft)

    def _cell(self, number: int, part: int, text: str, ink: str) -> None:
        if (item := self.table.item(number, part)) is None:
            item = QTableWidgetItem()
            if part != _ROLLS:
                item.setFlags(item.flags() & ~Qt.ItemFlag.ItemIsEditable)
            self.table.setItem(number, part, item)
        item.setText(text)
        item.setForeground(QColor(ink))

    def _judge(self, draft: list[RimEntry | None]) -> None:
        self.chart.claims = coverage(filter(None, draft))
        self.chart.update()
        faults = [tr("Write rolls as 5:7-13, with faces from 1 to 20.")] if None in draft else []
        faults = faults or _faults(self.chart.claims)
        pending = [*faults, tr("The old table holds until this is put right.")]
        self.verdict.setText(" ".join(pending) if faults else tr("All 400 rolls are covered once."))
        set_role(self.verdict, "warning" if faults else "good")
        self._discard.setVisible(bool(faults))

    def _take(self, item: QTableWidgetItem) -> None:
        self._typed[self._entries[item.row()].label] = item.text()
        draft = self._draft()
        entries = tuple(filter(None, draft))
        if None not in draft and set(coverage(entries).values()) == {1}:
            self._set(entries)
        else:
            self._fill()

    def _point_out(self, number: int) -> None:
        if 0 <= number < len(self._entries) and self._entries[number].hex != self._editor.pick.rim:
            self._editor.select(Pick(rim=self._entries[number].hex))

    def _forget(self) -> None:
        self._typed = {}
        self._fill()

    def _set(self, entries: Table) -> None:
        self._forget()
        self._editor.run(SetEntryTable(self._key, entries))

    def _spread(self) -> None:
        self._set(spread_evenly(self._editor.map.grid, (entry.hex for entry in self._entries)))

    def _to_edge(self) -> None:
        self._set(edge_table(self._editor.map.grid))
