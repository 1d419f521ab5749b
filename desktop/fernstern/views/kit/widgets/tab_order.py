"""Sets the tab order. Qt's own is the order of making, which is wrong once a form has grown."""

from collections.abc import Iterator
from itertools import pairwise

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QAbstractButton, QLayout, QScrollArea, QWidget


def tab_as_laid_out(whole: QWidget) -> None:
    for first, second in pairwise(_tab_stops(whole)):
        QWidget.setTabOrder(first, second)


def _tab_stops(part: QWidget | QLayout | None) -> Iterator[QWidget]:
    if isinstance(part, QLayout):
        for item in filter(None, map(part.itemAt, range(part.count()))):
            yield from _tab_stops(item.widget() or item.layout())
    elif isinstance(part, QScrollArea):
        yield from _tab_stops(part.widget())
    elif part is not None:
        stop = bool(part.focusPolicy() & Qt.FocusPolicy.TabFocus)
        if stop:
            yield part
        if not stop or isinstance(part, QAbstractButton):
            yield from _tab_stops(part.layout())
