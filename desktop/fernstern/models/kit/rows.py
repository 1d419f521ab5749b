"""A list of values as a Qt item model.

    self.order = RowsModel[Actor](self, lambda actor, column: actor.name, key=lambda actor: actor.id)
    self.setModel(self.order)
    self.order.show(actors)  # on every refresh

It is never reset, so the selection, the current cell and an open editor stay with their values.
A cell is put into words only when it is looked at. For other roles or for editing, subclass it.
"""

from collections.abc import Callable, Hashable, Sequence
from html import escape
from typing import Any, Generic, TypeVar

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QObject, QPersistentModelIndex, Qt

from fernstern.models.kit.keys import Key, by_position, unique_keys

Value = TypeVar("Value")
Index = QModelIndex | QPersistentModelIndex

_ROOT = QModelIndex()
_Role = Qt.ItemDataRole


class RowsModel(QAbstractTableModel, Generic[Value]):
    """A table with a row for each value.

    `text` and `tip` give plain text for a value and a column.

    Without a `key`, rows come and go at the end, and showing them takes no look at any value.
    """

    def __init__(
        self,
        parent: QObject | None,
        text: Callable[[Value, int], str],
        *,
        tip: Callable[[Value, int], str] | None = None,
        headings: Sequence[str] = ("",),
        key: Callable[[Value], Hashable] = by_position,
    ) -> None:
        super().__init__(parent)
        self._text, self._tip, self._headings, self._key = text, tip, headings, key
        self.rows: list[Value] = []
        self._keys: list[Key] = []

    def show(self, values: Sequence[Value]) -> None:
        if self._key is by_position:
            self._insert(len(self.rows), values[len(self.rows) :])
            self._remove(len(values), len(self.rows))
        else:
            self._match(values)
        self.rows = list(values)
        if values:
            # Even an equal value may read differently now. Views repaint only what is in sight.
            self.dataChanged.emit(self.index(0, 0), self.index(len(values) - 1, len(self._headings) - 1))

    def rowCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self.rows)

    def columnCount(self, parent: Index = _ROOT) -> int:
        return 0 if parent.isValid() else len(self._headings)

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _Role.DisplayRole) -> Any:
        if role == _Role.DisplayRole and orientation is Qt.Orientation.Horizontal:
            return self._headings[section]
        return None

    def data(self, index: Index, role: int = _Role.DisplayRole) -> Any:
        if not index.isValid():
            return None
        if role in (_Role.DisplayRole, _Role.EditRole):
            return self._text(self.rows[index.row()], index.column())
        if role == _Role.ToolTipRole and self._tip:
            tip = self._tip(self.rows[index.row()], index.column())
            return f"<p style='white-space:pre-wrap'>{escape(tip)}</p>" if tip else None
        return None

    def _match(self, values: Sequence[Value]) -> None:
        """One insertion, one reordering and one removal at most, however scattered the changes are."""
        old, new = self._keys, unique_keys(values, self._key)
        self._keys = new
        start = _alike(old, new)
        tail = _alike(old[start:][::-1], new[start:][::-1])
        before, after = old[start : len(old) - tail], new[start : len(new) - tail]
        known, kept = set(before), set(after)
        added = [row for row, key in enumerate(after, start) if key not in known]
        self._insert(start + len(before), [values[row] for row in added])
        present = before + [new[row] for row in added]
        wanted = after + [key for key in before if key not in kept]
        if present != wanted:
            self._reorder(start, present, wanted)
        self._remove(start + len(after), start + len(wanted))

    def _insert(self, row: int, values: Sequence[Value]) -> None:
        if values:
            self.beginInsertRows(_ROOT, row, row + len(values) - 1)
            self.rows[row:row] = values
            self.endInsertRows()

    def _remove(self, start: int, stop: int) -> None:
        if start < stop:
            self.beginRemoveRows(_ROOT, start, stop - 1)
            del self.rows[start:stop]
            self.endRemoveRows()

    def _reorder(self, start: int, present: list[Key], wanted: list[Key]) -> None:
        self.layoutAboutToBeChanged.emit()
        was = {key: row for row, key in enumerate(present, start)}
        moves = {was[key]: row for row, key in enumerate(wanted, start)}
        self.rows[start : start + len(wanted)] = [self.rows[row] for row in moves]
        held = self.persistentIndexList()
        moved = [self.index(moves.get(index.row(), index.row()), index.column()) for index in held]
        self.changePersistentIndexList(held, moved)
        self.layoutChanged.emit()


def _alike(old: list[Key], new: list[Key]) -> int:
    """How many keys the two have in common at their start."""
    pairs = enumerate(zip(old, new, strict=False))
    return next((row for row, (a, b) in pairs if a != b), min(len(old), len(new)))
