"""What a forecast has found for one side."""

from PySide6.QtWidgets import QWidget

from fernstern.language import formats, tr
from fernstern.language.forecasts import share_text
from fernstern.rules.fights.forecast import Ending, SideTally, Tally, mean, quantile
from fernstern.views.fights.forecast.histogram import Histogram
from fernstern.views.fights.forecast.outcomes import OutcomeBars
from fernstern.views.kit import theme
from fernstern.views.kit.widgets.labels import Label
from fernstern.views.kit.widgets.layouts import column, row

_MOSTLY = 0.9
_NOTHING = "–"


class Results(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.verdict, self.outcomes = Label(role="big", wrap=True), OutcomeBars()
        self.rounds = Histogram(tr("Rounds"), "{n}", theme.PSI)
        self.structure = Histogram(tr("Structure left"), "{n} %", theme.GREEN)
        self.bill = Histogram(tr("Repair bill"), "{n}", theme.AMBER)
        charts = row(self.rounds, self.structure, self.bill, spacing=18)
        for place in range(charts.count()):
            charts.setStretch(place, 1)
        lines = column(self.verdict, self.outcomes, charts, spacing=14)
        lines.setStretchFactor(charts, 1)
        self.setLayout(lines)

    def show_tally(self, tally: Tally, side: SideTally) -> None:
        self.verdict.setText(_verdict(side) if tally.runs else _NOTHING)
        self.outcomes.show_side(side)
        rounds, left, bill = mean(tally.rounds), mean(side.structure), mean(side.bills)

        def average(text: str) -> str:
            return tr("{figure} on average", figure=text)

        def at_most(text: str) -> str:
            return tr("In 9 of 10 fights, {figure} at most", figure=text)

        longest, dearest = quantile(tally.rounds, _MOSTLY), quantile(side.bills, _MOSTLY)
        self.rounds.show_counts(
            tally.rounds,
            _NOTHING if rounds is None else average(formats.number(rounds, 1)),
            "" if rounds is None else at_most(formats.number(longest)),
            least_range=10,
        )
        self.structure.show_counts(
            side.structure,
            _NOTHING if left is None else average(formats.percent(left / 100)),
            "" if left is None else _at_worst(side),
            least_range=100,
        )
        # Some rules put no price on damage.
        self.bill.setVisible(bill is not None or not tally.runs)
        self.bill.show_counts(
            side.bills,
            _NOTHING if bill is None else average(formats.money(round(bill))),
            "" if bill is None else at_most(formats.money(dearest)),
            least_range=100,
        )


def _at_worst(side: SideTally) -> str:
    if least := quantile(side.structure, 1 - _MOSTLY):
        return tr("In 9 of 10 fights, {figure} at least", figure=formats.percent(least / 100))
    return tr("None in {share} of the fights", share=share_text(side.structure[0] / side.structure.total()))


def _verdict(side: SideTally) -> str:
    return tr(
        "Wins {wins}, flees {flees}, goes down {lost}",
        wins=share_text(side.share(Ending.WON).value),
        flees=share_text(side.share(Ending.FLED).value),
        lost=share_text(side.share(Ending.DISABLED, Ending.DESTROYED).value),
    )
