"""A chart of the tank or the balance over time, under its totals."""

from collections.abc import Callable, Sequence
from itertools import count
from typing import TYPE_CHECKING

from PySide6.QtWidgets import QFrame, QSizePolicy

from fernstern.campaign.logbook.accounts import Flow, curve
from fernstern.language import tr
from fernstern.rules.common.units import DAY
from fernstern.views.kit.widgets.labels import ElidedLabel, Label, set_role, set_tip
from fernstern.views.kit.widgets.layouts import STRETCH, column, row

if TYPE_CHECKING:
    from fernstern.views.kit.charts import Chart

_SLICES, _MOST_TICKS = 150, 5


def _tick_spacing(days: float) -> int:
    """Whole days, as there is no day 1.5."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    return int(next(step for step in steps if days / step <= _MOST_TICKS))


class Trend(QFrame):
    """`scale` is how many of the ledger's units make one on the axis."""

    def __init__(self, name: str, unit: Callable[[int], str], scale: int, colour: str) -> None:
        super().__init__()
        set_role(self, "floating")
        self.setSizePolicy(QSizePolicy.Policy.Ignored, QSizePolicy.Policy.Ignored)
        self._name, self._unit, self._scale, self._colour = name, unit, scale, colour
        self.title, self.totals = ElidedLabel(name.upper(), "heading"), ElidedLabel(role="quiet")
        self.present = Label(role="title")
        self.chart: Chart | None = None
        self._layout = column(row(self.title, STRETCH, self.present), self.totals, spacing=2, margins=12)
        self._layout.addSpacing(4)
        self._layout.addStretch()
        self.setLayout(self._layout)

    def show_totals(self, flow: Flow) -> None:
        gained, spent = self._unit(flow.gained), self._unit(flow.spent)
        self.totals.setText(tr("{gained} in, {spent} out", gained=gained, spent=spent))
        set_tip(self.totals, tr("Over the lines in the table") + f"\n{self.totals.text()}")

    def show_changes(self, changes: Sequence[tuple[int, int]], now: int) -> None:
        """The changes are pairs of clock and amount."""
        if self.chart is None:
            from fernstern.views.kit.charts import Chart

            self.chart = Chart(self._name, tr("Day {n}"), "{n}")
            self._layout.addWidget(self.chart, 1)
        points = curve(changes, now, _SLICES)
        days, values = [1 + clock / DAY for clock, _ in points], [value / self._scale for _, value in points]
        self.present.setText(self._unit(points[-1][1]))
        self.chart.clear()
        self.chart.area(days, values, self._colour)
        self.chart.plot.getAxis("bottom").setTickSpacing(levels=[(_tick_spacing(days[-1]), 1)])
        self.chart.plot.setRange(
            xRange=(1, max(days[-1], 2)), yRange=(min(0, *values), max(1, *values)), padding=0.06
        )
