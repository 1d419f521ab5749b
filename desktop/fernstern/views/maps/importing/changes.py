"""What merging a list would do, as a list and as marks on the map."""

from collections.abc import Sequence

from PySide6.QtCore import QModelIndex, Signal
from PySide6.QtWidgets import QHeaderView

from fernstern.campaign.players.scene import Line, Stretch
from fernstern.language import tr
from fernstern.language.imports import change_in_words
from fernstern.models.kit.rows import RowsModel
from fernstern.rules.maps.areas import Area
from fernstern.rules.maps.editing.merging import Change, Effect, Merge
from fernstern.views.drawing.canvas.renderer import Overlay
from fernstern.views.maps.importing.report_table import ReportTable

_MOST_LINES = 100
_NAME_WIDTH = 110


def marks_of(merge: Merge) -> Overlay:
    """The hexes of added and moved systems are lit, and a line leads from where each was."""
    lit = Area.of(change.system.hex for change in merge.having(Effect.ADDED, Effect.MOVED))
    moves = [(each.origin, each.system.hex) for each in merge.changes if each.origin][:_MOST_LINES]
    return Overlay(reach=lit, alternatives=tuple(Line((Stretch(move, 0, 0),), 0, 0) for move in moves))


def _cell(change: Change, column: int) -> str:
    return change_in_words(change) if column else change.system.name


class ChangeList(ReportTable):
    picked = Signal(object)
    """The hex of the system that was clicked."""

    def __init__(self) -> None:
        super().__init__(tr("Changes"))
        self._changes: Sequence[Change] = ()
        self._lines = RowsModel(self, _cell, tip=_cell, headings=(tr("System"), tr("What happens")))
        self.setModel(self._lines)
        self.horizontalHeader().resizeSection(0, _NAME_WIDTH)
        self.horizontalHeader().setSectionResizeMode(1, QHeaderView.ResizeMode.Stretch)
        self.clicked.connect(self._pick)

    def show_changes(self, changes: Sequence[Change]) -> None:
        self._changes = changes
        self._lines.show(changes)
        self.scrollToTop()

    def _pick(self, index: QModelIndex) -> None:
        self.picked.emit(self._changes[index.row()].system.hex)
