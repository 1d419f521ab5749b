"""The cards that a sheet is made of, and their columns."""

from collections.abc import Iterable, Sequence

from PySide6.QtCore import Qt
from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QComboBox, QFrame, QGridLayout, QLineEdit, QScrollArea, QWidget

from fernstern.language import render
from fernstern.rules.messages import Message
from fernstern.views.widgets.labels import ElidedLabel, Label, heading, set_role, set_tip
from fernstern.views.widgets.layouts import STRETCH, column, framed, row

RIGHT = Qt.AlignmentFlag.AlignRight | Qt.AlignmentFlag.AlignVCenter
_NARROWEST_COLUMN = 340
_MOST_COLUMNS = 3
_GAP = 12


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
        self._grid.setVerticalSpacing(5)
        self._grid.setColumnStretch(0, 1)
        self.warnings = Warnings()
        self.setLayout(column(heading(title), self._grid, self.warnings, margins=(14, 12, 14, 12)))

    def refresh(self) -> None:
        """Shows the campaign as it is now."""

    def add_line(self, name: str | QWidget, *fields: QWidget | None, tip: str = "") -> None:
        label = ElidedLabel(name) if isinstance(name, str) else name
        self._grid.addWidget(label, self._next_line, 0)
        for place, field in enumerate(fields, start=1):
            if isinstance(field, QComboBox | QLineEdit):
                field.setFixedWidth(176)
            if field is not None:
                self._grid.addWidget(field, self._next_line, place, RIGHT)
        for widget in filter(None, (label, *fields) if tip else ()):
            set_tip(widget, tip)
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
    """Cards in reading order, down as many columns as there is room for."""

    def __init__(self, cards: Sequence[Card]) -> None:
        super().__init__()
        self.setWidgetResizable(True)
        self.setFrameShape(QFrame.Shape.NoFrame)
        self.setFocusPolicy(Qt.FocusPolicy.NoFocus)
        self.cards, self._count = cards, 0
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
        count = min(max((self.width() - 2 * _GAP) // (_NARROWEST_COLUMN + _GAP), 1), _MOST_COLUMNS)
        if count == self._count:
            return
        self._count = count
        for card, number in zip(self.cards, self._places(count), strict=True):
            for each in self._columns:
                each.removeWidget(card)
            self._columns[number].insertWidget(self._columns[number].count() - 1, card)
        for number in range(_MOST_COLUMNS):
            self._across.setStretch(number, int(number < count))

    def _places(self, count: int) -> list[int]:
        """Each card goes to the column in which its middle falls."""
        heights = [card.sizeHint().height() for card in self.cards]
        return [count * (sum(heights[:n]) + height // 2) // sum(heights) for n, height in enumerate(heights)]
