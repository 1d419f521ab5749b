"""The cards that a sheet is made of, and their columns."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QComboBox, QFrame, QGridLayout, QLineEdit, QScrollArea, QWidget

from fernstern.language import render
from fernstern.rules.messages import Message
from fernstern.views.kit.painting import RIGHT
from fernstern.views.kit.widgets.labels import ElidedLabel, Label, heading, set_role, set_tip
from fernstern.views.kit.widgets.layouts import STRETCH, column, framed, row

_NARROWEST_COLUMN = 332
_MOST_COLUMNS = 3
_GAP = 12
_TEXT_WIDTH = 164


class Warnings(Label):
    def __init__(self) -> None:
        super().__init__(role="warning", wrap=True)
        self.hide()

    def show_warnings(self, warnings: Iterable[Message]) -> None:
        self.say("\n".join(render(warning) for warning in warnings))


class Card(QFrame):
    """Lines of a name and its fields. Warnings go last, so that no field moves under the pointer."""

    def __init__(self, title: str, fields: int = 1) -> None:
        super().__init__()
        set_role(self, "card")
        self._grid, self._fields, self._next_line = QGridLayout(), fields, 0
        self._grid.setHorizontalSpacing(8)
        self._grid.setVerticalSpacing(4)
        self._grid.setColumnStretch(0, 1)
        self.warnings = Warnings()
        self.setLayout(column(heading(title), self._grid, self.warnings, margins=(12, 10, 12, 12)))

    def refresh(self) -> None:
        """Shows the campaign as it is now."""

    def add_line(self, name: str | QWidget, *fields: QWidget | None, tip: str = "") -> None:
        label = ElidedLabel(name) if isinstance(name, str) else name
        for widget in filter(None, (label, *fields)):
            if isinstance(widget, QComboBox | QLineEdit):
                widget.setFixedWidth(_TEXT_WIDTH)
            if tip:
                set_tip(widget, tip)
        if self._fields == 1:
            # With no column to line up, a narrow field leaves more room for its name.
            self._grid.addLayout(row(label, *fields), self._next_line, 0, 1, 2)
        else:
            self._grid.addWidget(label, self._next_line, 0)
            for place, field in enumerate(fields, start=1):
                if field is not None:
                    self._grid.addWidget(field, self._next_line, place, RIGHT)
        self._next_line += 1

    def add_field(self, field: QWidget, tip: str = "") -> None:
        """In the last column, under the name that it has for screen readers."""
        self.add_line(field.accessibleName(), *[None] * (self._fields - 1), field, tip=tip)

    def add_heads(self, *heads: str) -> None:
        self.add_line("", *(Label(head, "fine") for head in heads))

    def add_across(self, widget: QWidget, tip: str = "") -> None:
        self._grid.addWidget(widget, self._next_line, 0, 1, self._fields + 1)
        self._next_line += 1
        if tip:
            set_tip(widget, tip)


def figure() -> Label:
    label = Label(role="title")
    label.setAlignment(RIGHT)
    label.setMinimumWidth(44)
    return label


class Sheet(QScrollArea):
    """Cards in reading order. `of_two` and `of_three` give each its column, if there is room for them."""

    def __init__(self, cards: Sequence[Card], of_two: Sequence[int], of_three: Sequence[int]) -> None:
        super().__init__()
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.cards, self._count = cards, 0
        self._places = {1: [0] * len(cards), 2: of_two, 3: of_three}
        self._columns = [column(STRETCH, spacing=_GAP) for _ in range(_MOST_COLUMNS)]
        self._across = row(*self._columns, spacing=_GAP, margins=_GAP)
        self.setWidget(framed(self._across))
        for place, card in enumerate(cards):
            self._columns[0].insertWidget(place, card)

    def refresh(self) -> None:
        for card in self.cards:
            card.refresh()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        count = min(max((self.width() - _GAP) // (_NARROWEST_COLUMN + _GAP), 1), _MOST_COLUMNS)
        if count == self._count:
            return
        self._count = count
        for card, number in zip(self.cards, self._places[count], strict=True):
            for each in self._columns:
                each.removeWidget(card)
            self._columns[number].insertWidget(self._columns[number].count() - 1, card)
        for number in range(_MOST_COLUMNS):
            self._across.setStretch(number, int(number < count))
