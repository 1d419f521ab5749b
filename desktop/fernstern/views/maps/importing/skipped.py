"""The list of what an import left out, and why."""

from collections.abc import Sequence

from PySide6.QtWidgets import QHeaderView

from fernstern.language import render, tr
from fernstern.language.imports import place_of_skip
from fernstern.models.kit.rows import RowsModel
from fernstern.storage.importers.outcome import Skipped
from fernstern.views.maps.importing.report_table import ROW_HEIGHT, ReportTable

_PLACE, _TEXT, _REASON = range(3)
_MOST_ROWS, _TEXT_WIDTH = 5, 250


def _cell(line: Skipped, column: int) -> str:
    return (place_of_skip(line), line.text, render(line.reason))[column]


class SkippedList(ReportTable):
    def __init__(self) -> None:
        super().__init__(tr("Skipped lines"))
        self._lines = RowsModel(self, _cell, tip=_cell, headings=(tr("Where"), tr("Content"), tr("Why")))
        self.setModel(self._lines)
        header = self.horizontalHeader()
        header.setSectionResizeMode(_PLACE, QHeaderView.ResizeMode.ResizeToContents)
        header.setSectionResizeMode(_REASON, QHeaderView.ResizeMode.Stretch)
        header.resizeSection(_TEXT, _TEXT_WIDTH)

    def show_skipped(self, skipped: Sequence[Skipped]) -> None:
        """Takes no more room than its lines need."""
        self._lines.show(skipped)
        self.clearSelection()
        self.scrollToTop()
        self.setVisible(bool(skipped))
        rows = min(len(skipped), _MOST_ROWS)
        self.setFixedHeight(self.horizontalHeader().sizeHint().height() + rows * ROW_HEIGHT + 4)
