"""The list of what an import left out, and why."""

from collections.abc import Sequence
from html import escape

from PySide6.QtCore import QAbstractTableModel, QModelIndex, QPersistentModelIndex, Qt
from PySide6.QtWidgets import QHeaderView, QTableView

from fernstern.language import render, tr
from fernstern.language.imports import place_of_skip
from fernstern.storage.importers.outcome import Skipped

_Index = QModelIndex | QPersistentModelIndex
_DISPLAY = Qt.ItemDataRole.DisplayRole
_PLACE, _TEXT, _REASON = range(3)
_ROW_HEIGHT, _MOST_ROWS, _TEXT_WIDTH = 26, 5, 250


class _Lines(QAbstractTableModel):
    """Words a line only when it is shown: there can be a hundred thousand."""

    skipped: Sequence[Skipped] = ()

    def show(self, skipped: Sequence[Skipped]) -> None:
        self.beginResetModel()
        self.skipped = skipped
        self.endResetModel()

    def rowCount(self, parent: _Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else len(self.skipped)

    def columnCount(self, parent: _Index = QModelIndex()) -> int:
        return 0 if parent.isValid() else 3

    def headerData(self, section: int, orientation: Qt.Orientation, role: int = _DISPLAY) -> str | None:
        if role == _DISPLAY and orientation == Qt.Orientation.Horizontal:
            return (tr("Where"), tr("Content"), tr("Why"))[section]
        return None

    def data(self, index: _Index, role: int = _DISPLAY) -> str | None:
        if role not in (_DISPLAY, Qt.ItemDataRole.ToolTipRole):
            return None
        each = self.skipped[index.row()]
        text = (place_of_skip(each), each.text, render(each.reason))[index.column()]
        return text if role == _DISPLAY else f"<p>{escape(text)}</p>"


class SkippedList(QTableView):
    def __init__(self) -> None:
        super().__init__()
        self._lines = _Lines(self)
        self.setModel(self._lines)
        self.setAccessibleName(tr("Skipped lines"))
        self.setShowGrid(False)
        self.setWordWrap(False)
        self.setTabKeyNavigation(False)
        self.setSelectionBehavior(QTableView.SelectionBehavior.SelectRows)
        self.verticalHeader().hide()
        self.verticalHeader().setDefaultSectionSize(_ROW_HEIGHT)
        header = self.horizontalHeader()
        header.setDefaultAlignment(Qt.AlignmentFlag.AlignLeft | Qt.AlignmentFlag.AlignVCenter)
        header.setHighlightSections(False)
        header.setResizeContentsPrecision(50)
        header.setSectionResizeMode(_PLACE, QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(_REASON, QHeaderView.ResizeMode.Stretch)
        header.resizeSection(_TEXT, _TEXT_WIDTH)

    def show_skipped(self, skipped: Sequence[Skipped]) -> None:
        """Takes no more room than its lines need."""
        self._lines.show(skipped)
        self.setVisible(bool(skipped))
        rows = min(len(skipped), _MOST_ROWS)
        self.setFixedHeight(self.horizontalHeader().sizeHint().height() + rows * _ROW_HEIGHT + 4)
