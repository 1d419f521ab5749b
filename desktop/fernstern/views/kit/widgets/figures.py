"""A small table of names and figures."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

from fernstern.models.kit.keys import by_position
from fernstern.views.kit.keyed_list import KeyedList
from fernstern.views.kit.widgets.labels import ElidedLabel, Label, set_role, set_tip


class Figure(NamedTuple):
    """One line. `working` is shown on hover."""

    name: str
    values: tuple[str, ...]
    working: str = ""
    role: str = "quiet"


class Figures(QWidget):
    def __init__(self, columns: int) -> None:
        super().__init__()
        grid = QGridLayout(self)
        grid.setContentsMargins(0, 0, 0, 0)
        grid.setHorizontalSpacing(14)
        grid.setVerticalSpacing(5)
        grid.setColumnStretch(0, 1)
        self._columns = columns
        self._lines = KeyedList(grid, self._line, self._fill, key=by_position)
        self.figures: Sequence[Figure] = ()

    def show_figures(self, figures: Sequence[Figure]) -> None:
        if figures != self.figures:
            self.figures = figures
            self._lines.show(figures)

    def _line(self, figure: Figure) -> tuple[Label, ...]:
        values = [Label() for _ in range(self._columns)]
        for label in values:
            label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
        return ElidedLabel(), *values

    def _fill(self, labels: tuple[Label, ...], figure: Figure) -> None:
        texts = (figure.name, *figure.values, *[""] * self._columns)
        for label, text in zip(labels, texts, strict=False):
            label.setText(text)
            set_tip(label, figure.working)
        for label in labels[1:]:
            set_role(label, figure.role)
