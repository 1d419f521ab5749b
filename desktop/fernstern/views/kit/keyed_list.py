"""One row of widgets for each value of a list, kept for as long as the value's key is in it.

    self.cards = KeyedList(stack, SideCard, SideCard.show_side, key=lambda side: side.id)
    self.cards.show(encounter.sides)  # on every refresh
    self.cards["2"].name.setFocus()

A row is a widget, or a tuple of widgets (a `NamedTuple` reads best) for the cells of a grid's line.
Rows are updated and moved, not rebuilt, so focus, half-typed text and scrolling survive a change.
"""

from collections.abc import Callable, Hashable, Iterator, Sequence
from itertools import pairwise
from typing import Generic, TypeVar

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QBoxLayout, QGridLayout, QWidget

from fernstern.models.kit.changes import one_change
from fernstern.models.kit.keys import Key, unique_keys
from fernstern.views.kit.following import discard

Value = TypeVar("Value")
Row = TypeVar("Row", bound=QWidget | tuple[QWidget, ...])


class KeyedList(Generic[Value, Row]):
    """Keeps a layout's rows in step with a list of values.

    The rows go after what the layout holds now. What a box layout is given later stays after them.

    `make` builds a row, and `update` fills it, the first time too. A value is its own key unless there is
    a `key`, so rows that never change need only `make`. Keys may repeat.
    """

    def __init__(
        self,
        layout: QBoxLayout | QGridLayout,
        make: Callable[[Value], Row],
        update: Callable[[Row, Value], object] = lambda row, value: None,
        *,
        key: Callable[[Value], Hashable] = lambda value: value,
    ) -> None:
        self._layout, self._make, self._update, self._key = layout, make, update, key
        self._rows: dict[Key, Row] = {}
        self._across = 1
        # Never seen. It holds the list's place in the layout and in the tab order, even with no rows.
        self._mark = QWidget()
        self._mark.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self._mark.hide()
        if isinstance(layout, QGridLayout):
            self._first_line = layout.rowCount() if layout.count() else 0
            layout.addWidget(self._mark, self._first_line, 0)
        else:
            layout.addWidget(self._mark)

    def __getitem__(self, key: Hashable) -> Row:
        return self._rows[key, 0]

    def __iter__(self) -> Iterator[Row]:
        return iter(self._rows.values())

    def __len__(self) -> int:
        return len(self._rows)

    def show(self, values: Sequence[Value]) -> None:
        old, keys = self._rows, unique_keys(values, self._key)
        with one_change():
            self._rows = {
                key: old[key] if key in old else self._make(value)
                for key, value in zip(keys, values, strict=True)
            }
            rearranged = keys != list(old)
            if rearranged:
                self._lay_out()
            for row, value in zip(self, values, strict=True):
                self._update(row, value)
            if rearranged:
                self._reveal([row for key, row in self._rows.items() if key not in old])
                self._chain_tab_stops()
                self._drop(old)

    def set_across(self, across: int) -> None:
        """Puts so many rows side by side on each line of a grid."""
        if across != self._across:
            self._across = across
            self._lay_out()

    def _lay_out(self) -> None:
        layout = self._layout
        if isinstance(layout, QGridLayout):
            for place, cells in enumerate(map(_cells, self)):
                line, beside = divmod(place, self._across)
                for column, cell in enumerate(cells, beside * len(cells)):
                    layout.removeWidget(cell)
                    layout.addWidget(cell, self._first_line + line, column)
        else:
            widgets = (cell for row in self for cell in _cells(row))
            for place, widget in enumerate(widgets, layout.indexOf(self._mark) + 1):
                if layout.indexOf(widget) != place:
                    layout.removeWidget(widget)
                    layout.insertWidget(place, widget)

    def _reveal(self, rows: list[Row]) -> None:
        """Qt would show them only on its next turn, too late for the next key."""
        for cell in (cell for row in rows for cell in _cells(row)):
            if cell.parentWidget() and not cell.testAttribute(Qt.WidgetAttribute.WA_WState_ExplicitShowHide):
                cell.show()

    def _chain_tab_stops(self) -> None:
        """Row after row, and within a row as they were."""
        places = {stop: place for place, row in enumerate(self) for stop in _tab_stops(row)}
        if not places or self._mark.parentWidget() is None:
            return
        stops: list[QWidget] = []
        widget = self._mark.nextInFocusChain()
        while widget is not None and widget is not self._mark and len(stops) < len(places):
            if widget in places:
                stops.append(widget)
            widget = widget.nextInFocusChain()
        for first, second in pairwise([self._mark, *sorted(stops, key=places.__getitem__)]):
            QWidget.setTabOrder(first, second)

    def _drop(self, old: dict[Key, Row]) -> None:
        focused = self._mark.window().focusWidget()
        gone = [(place, row) for place, (key, row) in enumerate(old.items()) if key not in self._rows]
        for place, row in gone:
            # Losing the focus would commit what is half typed, to a value that is no more.
            for widget in _widgets(row):
                widget.blockSignals(True)
            if focused in (stops := _tab_stops(row)):
                self._focus_near(place, stops.index(focused))
        for cell in (cell for _, row in gone for cell in _cells(row)):
            self._layout.removeWidget(cell)
            discard(cell)

    def _focus_near(self, place: int, stop: int) -> None:
        """On the same control of the row that has moved up, or else of the last."""
        if rows := list(self):
            stops = _tab_stops(rows[min(place, len(rows) - 1)])
            usable = (each for each in stops[stop:] + stops if each.isVisible() and each.isEnabled())
            if heir := next(usable, None):
                heir.setFocus()


def _cells(row: QWidget | tuple[QWidget, ...]) -> tuple[QWidget, ...]:
    return row if isinstance(row, tuple) else (row,)


def _widgets(row: QWidget | tuple[QWidget, ...]) -> list[QWidget]:
    return [widget for cell in _cells(row) for widget in (cell, *cell.findChildren(QWidget))]


def _tab_stops(row: QWidget | tuple[QWidget, ...]) -> list[QWidget]:
    window = _cells(row)[0].window()
    return [
        widget
        for widget in _widgets(row)
        if widget.focusPolicy() & Qt.FocusPolicy.TabFocus
        and widget.focusProxy() is None
        and widget.window() is window
    ]
