"""The encounter editor of all rule systems."""

from typing import Any

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QBoxLayout, QSizePolicy, QWidget

from fernstern.language import tr
from fernstern.models.fights.encounters import EncounterModel
from fernstern.rules.fights.state import AnyEncounter
from fernstern.views.fights.encounter.draft import Draft
from fernstern.views.fights.encounter.parts import Heading, Notes, Starter
from fernstern.views.fights.encounter.sides import Sides
from fernstern.views.fights.encounter.system_editor import AnyEditorParts, AnySystemEditor
from fernstern.views.kit.following import follow_value
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.layouts import column, framed, row
from fernstern.views.kit.widgets.tab_order import tab_as_laid_out

_SIDES_WIDTH, _ANY_WIDTH = 336, 16_777_215
_WIDTH_FOR_BOTH, _HEIGHT_FOR_BOTH = 650, 420
_LEAST_HEIGHT = 140
"""The sides scroll and the board shrinks, so banners may take the rest."""


class _SidesAndBoard(QWidget):
    """Shows both where there is room, and else one at a time under a switch."""

    def __init__(self, sides: Sides, board: QWidget, parts: AnyEditorParts) -> None:
        super().__init__()
        self._sides, self._board, self._parts = sides, board, parts
        self._to_sides = button(tr("Sides"), self.arrange, "switch")
        self._to_board = button(tr("Starting places"), self.arrange, "switch")
        for switch in (self._to_sides, self._to_board):
            switch.setCheckable(True)
            switch.setAutoExclusive(True)
        self._to_sides.setChecked(True)
        self._switches = framed(row(self._to_sides, self._to_board, spacing=4))
        self._both = row(sides, board, spacing=10)
        whole = column(self._switches, self._both)
        whole.setStretch(1, 1)
        self.setLayout(whole)
        # What it holds depends on its size, so it must not hold the window open.
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self.setMinimumSize(_SIDES_WIDTH, _LEAST_HEIGHT)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.arrange()

    def arrange(self) -> None:
        tall = self._parts.board_is_tall
        both = self.width() >= _WIDTH_FOR_BOTH if tall else self.height() >= _HEIGHT_FOR_BOTH
        self._switches.setVisible(not both)
        self._sides.setVisible(both or self._to_sides.isChecked())
        self._board.setVisible(both or self._to_board.isChecked())
        self._both.setDirection(
            QBoxLayout.Direction.LeftToRight if tall else QBoxLayout.Direction.BottomToTop
        )
        self._both.setStretch(0, 0 if tall else 5)
        self._both.setStretch(1, 4)
        self._sides.setMinimumWidth(_SIDES_WIDTH)
        self._sides.setMaximumWidth(_SIDES_WIDTH if tall and both else _ANY_WIDTH)


class EncounterEditor(QWidget):
    """Edits the chosen encounter, for as long as that is under the rules it had when this was made."""

    def __init__(self, preparation: EncounterModel, system: AnySystemEditor) -> None:
        super().__init__()
        # A click on any button takes the focus, and so commits a figure that is half typed.
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._draft: Draft[Any] = Draft(preparation)
        self._parts = parts = system.parts(self._draft)
        self._heading, self._notes = Heading(self._draft), Notes(self._draft)
        self._sides, self._starter = Sides(self._draft, parts), Starter(preparation)
        self._with_board = _SidesAndBoard(self._sides, parts.board, parts) if parts.board else None
        middle = column(self._heading, self._with_board or self._sides, self._notes, spacing=10, margins=12)
        middle.setStretch(1, 1)
        right = framed(column(parts.panel, column(self._starter, margins=(12, 0, 12, 12))), "side")
        right.setFixedWidth(parts.panel.minimumWidth())
        self.setLayout(row(middle, right, spacing=0))
        follow_value(self, self._draft.chosen, self._show_encounter, preparation.changed)

    def _show_encounter(self, encounter: AnyEncounter) -> None:
        self._parts.show_encounter(encounter, self._draft.turn_to(encounter))
        if self._with_board:
            self._with_board.arrange()
        self._sides.show_sides()
        for part in (self._heading, self._notes, self._starter):
            part.refresh()
        tab_as_laid_out(self)
