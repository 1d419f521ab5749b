"""Charts in the app's colours. Importing pyqtgraph is slow, so import this only when one is shown."""

from collections.abc import Callable, Sequence
from typing import Any

import pyqtgraph
from PySide6.QtWidgets import QWidget

from fernstern.language import formats
from fernstern.views.kit import theme
from fernstern.views.kit.widgets.layouts import row


def _tick_texts(unit: str) -> Callable[[Sequence[float], float, float], list[str]]:
    def texts(values: Sequence[float], scale: float, spacing: float) -> list[str]:
        decimals = 0 if spacing >= 1 else 1 if spacing >= 0.1 else 2
        return [unit.replace("{n}", formats.number(value, decimals)) for value in values]

    return texts


class Chart(QWidget):
    """A chart that takes no input. The units are patterns for the ticks, such as `{n} TE`."""

    def __init__(self, name: str, across: str, up: str) -> None:
        super().__init__()
        self.setAccessibleName(name)
        view = pyqtgraph.PlotWidget(background=theme.PANEL, enableMenu=False)
        view.setAntialiasing(True)
        self.plot: Any = view.getPlotItem()
        self.plot.setMouseEnabled(False, False)
        self.plot.hideButtons()
        self.plot.showGrid(y=True, alpha=0.6)
        for side, unit in (("bottom", across), ("left", up)):
            axis = self.plot.getAxis(side)
            axis.setZValue(-1000)  # or the grid would cut through the lines
            axis.setPen(theme.LINES)
            axis.setTextPen(theme.QUIET)
            axis.setStyle(tickFont=theme.font(11), maxTickLevel=0)
            axis.tickStrings = _tick_texts(unit)
        self.setLayout(row(view))

    def clear(self) -> None:
        self.plot.clear()

    def line(self, xs: Sequence[float], ys: Sequence[float], colour: str, width: float = 2) -> Any:
        return self.plot.plot(xs, ys, pen=pyqtgraph.mkPen(colour, width=width), antialias=True)

    def band(self, xs: Sequence[float], lows: Sequence[float], highs: Sequence[float], colour: str) -> None:
        edges = [self.line(xs, ys, colour, 0.5) for ys in (lows, highs)]
        self.plot.addItem(pyqtgraph.FillBetweenItem(*edges, brush=theme.faded(colour, 0.2)))

    def level(self, y: float, colour: str) -> None:
        self.plot.addItem(pyqtgraph.InfiniteLine(y, angle=0, pen=colour))

    def area(self, xs: Sequence[float], ys: Sequence[float], colour: str) -> None:
        """A line, shaded down to zero."""
        line = self.line(xs, ys, colour)
        line.setFillLevel(0)
        line.setFillBrush(theme.faded(colour, 0.14))
