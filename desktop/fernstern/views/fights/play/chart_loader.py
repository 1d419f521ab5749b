"""Imports pyqtgraph bit by bit while the GM reads, since all at once it holds up a click."""

import sys
from collections.abc import Iterator
from importlib import import_module

from PySide6 import QtCore, QtGui, QtWidgets
from PySide6.QtCore import QObject, QTimer

_PAUSE_MS = 30
_NAMES_A_SLICE = 40


def charts_are_loaded() -> bool:
    return "pyqtgraph" in sys.modules


def _slices() -> Iterator[object]:
    # PySide builds a class when it is first named, and pyqtgraph names them all.
    for module in (QtCore, QtGui, QtWidgets):
        names = dir(module)
        for start in range(0, len(names), _NAMES_A_SLICE):
            yield [getattr(module, name) for name in names[start : start + _NAMES_A_SLICE]]
    yield import_module("numpy")
    yield import_module("pyqtgraph")


class ChartLoader(QObject):
    def __init__(self, parent: QObject) -> None:
        super().__init__(parent)
        self._slices = _slices()
        self._timer = QTimer(self, singleShot=True, interval=_PAUSE_MS)
        self._timer.timeout.connect(self._go_on)

    def start(self) -> None:
        if not charts_are_loaded():
            self._timer.start()

    def _go_on(self) -> None:
        next(self._slices, None)
        self.start()
