"""One unit in its side of an encounter. A click chooses it."""

from typing import Any

from fernstern.language import render, tr
from fernstern.rules.fights.board import Piece
from fernstern.rules.skirmish.state import Unit
from fernstern.views.drawing.board.colours import COLOURS
from fernstern.views.drawing.hull_icon import HullIcon
from fernstern.views.fights.encounter.unit_controls import UnitControls
from fernstern.views.fights.skirmish.encounter.templates import WideButton
from fernstern.views.kit import theme
from fernstern.views.kit.widgets.labels import ElidedLabel, set_role
from fernstern.views.kit.widgets.layouts import column, row


class UnitRow(WideButton):
    def __init__(self, controls: UnitControls[Unit[Any]]) -> None:
        super().__init__(44)
        set_role(self, "card")
        self.setCheckable(True)
        self._controls = controls
        self._icon, self._name, self._kind = HullIcon(32), ElidedLabel(), ElidedLabel(role="fine")
        controls.hidden.setFont(theme.font(12))
        second = row(self._kind, controls.hidden, spacing=4)
        second.setStretch(0, 1)
        words = column(self._name, second, spacing=0, margins=(4, 4, 4, 4))
        line = row(self._icon, words, controls.copy, controls.remove, spacing=1, margins=(4, 0, 3, 0))
        line.setStretch(1, 1)
        self.setLayout(line)

    def show_unit(self, unit: Unit[Any], piece: Piece, *, chosen: bool) -> None:
        self._controls.show_unit(unit)
        self._icon.show_hull(piece.hull, COLOURS[piece.tone], ghostly=piece.dashed)
        self._name.setText(piece.name)
        standing = render(piece.fate) if piece.fate else tr("on the roster") if unit.member else ""
        self._kind.setText(" · ".join(filter(None, (standing, render(piece.kind)))))
        self.setChecked(chosen)
        self.setAccessibleName(piece.name)
