"""How a figure is spread over the fights."""

from collections import Counter

import pyqtgraph
from PySide6.QtWidgets import QWidget

from fernstern.views.kit import theme
from fernstern.views.kit.charts import Chart
from fernstern.views.kit.widgets.labels import ElidedLabel, Label, heading
from fernstern.views.kit.widgets.layouts import column

_MOST_BARS = 24


def bar_width(highest: int) -> int:
    """1, 2, 5, 10, 20 and so on, whichever first keeps the bars few."""
    scale = 1
    while highest >= 5 * scale * _MOST_BARS:
        scale *= 10
    return next(step * scale for step in (1, 2, 5) if highest < step * scale * _MOST_BARS)


class Histogram(QWidget):
    """The bars are shares of all that is counted. `unit` is a pattern for the ticks."""

    def __init__(self, name: str, unit: str, colour: str) -> None:
        super().__init__()
        self.figure, self.note = Label(role="big"), ElidedLabel(role="quiet")
        self.chart = Chart(name, unit, "{n} %")
        self.chart.setMinimumSize(180, 96)
        self.chart.plot.getAxis("left").setWidth(38)
        self.chart.plot.getAxis("bottom").setTickDensity(0.6)
        self.bars = pyqtgraph.BarGraphItem(
            x=[], height=[], width=1, brush=theme.faded(colour, 0.8), pen=(0, 0, 0, 0)
        )
        self.chart.plot.addItem(self.bars)
        lines = column(heading(name), self.figure, self.note, 4, self.chart, spacing=2)
        lines.setStretchFactor(self.chart, 1)
        self.setLayout(lines)

    def show_counts(self, counts: Counter[int], figure: str, note: str, least_range: int) -> None:
        self.figure.setText(figure)
        self.note.setText(note)
        highest, total = max([least_range, *counts]), counts.total()
        width, bars = bar_width(highest), Counter[int]()
        for value, count in counts.items():
            bars[(value + width // 2) // width * width] += count
        heights = [100 * count / total for count in bars.values()]
        self.bars.setOpts(x=list(bars), height=heights, width=0.86 * width)
        self.chart.plot.setRange(
            xRange=(-width, highest + 1.5 * width), yRange=(0, 1.08 * max(heights, default=100)), padding=0
        )
