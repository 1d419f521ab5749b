"""The bars of any rule system's odds. Like `charts.py`, it is imported only when it is shown."""

from collections.abc import Sequence
from html import escape

import pyqtgraph
from PySide6.QtCore import QEvent, QPoint
from PySide6.QtGui import QHelpEvent
from PySide6.QtWidgets import QToolTip

from fernstern.language import formats, render, tr
from fernstern.language.odds import chance_text
from fernstern.rules.dice.odds import Bar, Tone
from fernstern.views.fights.play.odds_notes import COLOURS
from fernstern.views.kit import theme
from fernstern.views.kit.charts import Chart

_WIDTH = 0.8
_MOST_LABELS = 11
_LEAST_PLACES = 3
_LABEL_STEPS = (1, 2, 5, 10, 20, 50, 100)
_GRID_STEPS = (1, 2, 5, 10, 25, 50)
_TOWERING = 2.5


def _label(bar: Bar) -> str:
    return formats.number(bar.label) if isinstance(bar.label, int) else render(bar.label)


def _ceiling(bars: Sequence[Bar]) -> float:
    """A bar that would flatten all the others, as the misses do, is cut off and gets its figure instead."""
    highest, second, *_ = [*sorted((100 * bar.chance for bar in bars), reverse=True), 0, 0]
    return 1.6 * second if second and highest > _TOWERING * second and len(bars) > 3 else highest or 100


class OddsChart(Chart):
    """Its items are kept and filled anew, since the pointer runs over a dozen actions in a second."""

    def __init__(self) -> None:
        super().__init__(tr("Odds"), "{n}", "{n} %")
        self.bars: Sequence[Bar] = ()
        self._whole, self._special = (pyqtgraph.BarGraphItem(x=[0], height=[0], width=0) for _ in range(2))
        self._overflow = pyqtgraph.TextItem(color=theme.TEXT)
        self._overflow.setFont(theme.font(11))
        for item in (self._whole, self._special, self._overflow):
            self.plot.addItem(item)
        self.plot.getAxis("left").setWidth(38)
        self.plot.getAxis("bottom").setHeight(18)
        self.plot.getAxis("bottom").setStyle(tickLength=0, tickTextOffset=3, hideOverlappingLabels=False)

    def show_bars(self, bars: Sequence[Bar]) -> None:
        if bars == self.bars:
            return
        self.bars, places, ceiling = bars, list(range(len(bars))), _ceiling(bars)
        shape = {"x": places, "width": _WIDTH, "pen": pyqtgraph.mkPen(None)}
        heights = [min(100 * bar.chance, ceiling) for bar in bars]
        self._whole.setOpts(height=heights, brushes=[COLOURS[bar.tone] for bar in bars], **shape)
        special = [min(100 * bar.special, ceiling) for bar in bars]
        self._special.setOpts(height=special, brush=COLOURS[Tone.SPECIAL], **shape)

        tallest = max(places, key=lambda place: bars[place].chance)
        cut, side = 100 * bars[tallest].chance > ceiling, 1 if 2 * tallest < len(bars) else -1
        self._overflow.setText(f"↑ {chance_text(bars[tallest].chance)}" if cut else "")
        self._overflow.setAnchor((side < 0, 0.2))
        self._overflow.setPos(tallest + side * _WIDTH / 2, ceiling)

        every = next((step for step in _LABEL_STEPS if len(bars) <= step * _MOST_LABELS), len(bars))
        self.plot.getAxis("bottom").setTicks([[(place, _label(bars[place])) for place in places[::every]]])
        step = next(step for step in _GRID_STEPS if ceiling <= 4.5 * step)
        lines = range(0, int(ceiling) + 1, step)
        self.plot.getAxis("left").setTicks([[(n, formats.percent(n / 100)) for n in lines]])
        # A lone bar would fill the chart.
        self.plot.setRange(
            xRange=(-0.7, max(len(bars), _LEAST_PLACES) - 0.1), yRange=(0, 1.1 * ceiling), padding=0
        )

    def tip_at(self, pixel: QPoint) -> str:
        place = round(self.plot.getViewBox().mapSceneToView(pixel.toPointF()).x())
        if not 0 <= place < len(self.bars):
            return ""
        return f"{_label(self.bars[place])}: {chance_text(self.bars[place].chance, 1)}"

    def event(self, event: QEvent) -> bool:
        if isinstance(event, QHelpEvent) and (tip := self.tip_at(event.pos())):
            QToolTip.showText(event.globalPos(), f"<p>{escape(tip)}</p>", self)
            return True
        return super().event(event)
