"""A small table of names and figures."""

from collections.abc import Sequence
from typing import NamedTuple

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QGridLayout, QWidget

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
        self._grid = QGridLayout(self)
        self._grid.setContentsMargins(0, 0, 0, 0)
        self._grid.setHorizontalSpacing(14)
        self._grid.setVerticalSpacing(5)
        self._grid.setColumnStretch(0, 1)
        self._columns = columns
        self._rows: list[list[Label]] = []
        self.figures: Sequence[Figure] = ()

    def show_figures(self, figures: Sequence[Figure]) -> None:
        if figures == self.figures:
            return
        self.figures = figures
        while len(self._rows) < len(figures):
            self._add_row()
        for labels, figure in zip(self._rows, figures, strict=False):
            texts = (figure.name, *figure.values, *[""] * self._columns)
            for label, text in zip(labels, texts, strict=False):
                label.setText(text)
                set_tip(label, figure.working)
                if label is not labels[0]:
                    set_role(label, figure.role)
        for number, labels in enumerate(self._rows):
            for label in labels:
                label.setVisible(number < len(figures))

    def _add_row(self) -> None:
        labels = [ElidedLabel(), *(Label() for _ in range(self._columns))]
        for place, label in enumerate(labels):
            if place:
                label.setAlignment(Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter)
            self._grid.addWidget(label, len(self._rows), place)
        self._rows.append(labels)
