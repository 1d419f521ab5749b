"""The forecast's own window. The game goes on beside it."""

from collections.abc import Callable

from PySide6.QtCore import Qt, SignalInstance
from PySide6.QtWidgets import QDialog, QProgressBar, QWidget

from fernstern.language import formats, ntr, render, tr
from fernstern.models.fights.forecast import Forecast
from fernstern.rules.fights.forecast import Matchup, SideTally
from fernstern.rules.messages import Message
from fernstern.views.fights.forecast.results import Results
from fernstern.views.kit import theme
from fernstern.views.kit.following import follow, listen
from fernstern.views.kit.table_keys import lend_table_keys
from fernstern.views.kit.widgets.buttons import button
from fernstern.views.kit.widgets.fields import ChoiceField, WholeField
from fernstern.views.kit.widgets.labels import ElidedLabel, Label, menu_text, set_role, set_tip
from fernstern.views.kit.widgets.layouts import STRETCH, column, row, size_within

Subject = Callable[[], Matchup | Message]
"""The fight as it is now, or why there is none to forecast."""

_RUNS, _USUAL_RUNS = (200, 1000, 5000, 20_000), 1000
_HIGHEST_SEED = 999_999


def show_forecast(opener: QWidget, subject: Subject, changed: SignalInstance) -> None:
    """Opens the forecast. All openers in a window share one."""
    window = opener.window().findChild(ForecastWindow) or ForecastWindow(opener.window())
    window.show_subject(subject, changed)


class ForecastWindow(QDialog):
    def __init__(self, parent: QWidget) -> None:
        super().__init__(parent)
        self.setWindowTitle(tr("Forecast"))
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        size_within(self, parent, 880, 560)
        lend_table_keys(self)
        self.forecast, self.results = Forecast(self), Results()
        self._subject: Subject | None = None
        self._heard: list[SignalInstance] = []
        self.side: ChoiceField[str] = ChoiceField(tr("Side"))
        self.side.setFixedWidth(220)
        counts = {n: ntr("{number} fight", "{number} fights", n, number=formats.number(n)) for n in _RUNS}
        self.runs = ChoiceField(tr("Number of fights"), counts)
        self.runs.setMinimumWidth(140)
        self.runs.show_value(_USUAL_RUNS)
        self.seed = WholeField(tr("Seed"), 1, _HIGHEST_SEED)
        set_tip(self.seed, tr("The same seed gives the same result."))
        self.go = button("", self._start_or_cancel)
        self.go.setAutoDefault(False)
        self.go.setMinimumWidth(120)
        self.progress, self.status = _thin_bar(), ElidedLabel()
        caveat = tr(
            "Automatic pilots fly every ship by its temperament, and your players may be cleverer. "
            "The bill is for parts, and for ships that survive."
        )
        top = row(self.side, STRETCH, self.runs, 4, Label(tr("Seed"), "quiet"), self.seed, 4, self.go)
        foot = column(self.progress, self.status, Label(caveat, "fine", wrap=True), spacing=5)
        lines = column(top, self.results, foot, spacing=10, margins=(18, 14, 18, 12))
        lines.setStretchFactor(self.results, 1)
        self.setLayout(lines)

        self.side.activated.connect(self._show_results)
        self.runs.activated.connect(self._start)
        self.seed.valueChanged.connect(self._start)
        self.finished.connect(self.forecast.cancel)
        follow(self, self._show_results, self.forecast.changed)
        self._status_follower = follow(self, self._show_status, self.forecast.changed)

    def show_subject(self, subject: Subject, changed: SignalInstance) -> None:
        self._subject = subject
        if changed not in self._heard:
            self._heard.append(changed)
            listen(self, changed, self._status_follower.request)
        self.show()
        self.raise_()
        self.activateWindow()
        self.go.setFocus()
        forecast = self.forecast
        if subject() != forecast.matchup or (not forecast.running and forecast.tally.runs < forecast.wanted):
            self._start()
        self._status_follower.request()

    def _start(self) -> None:
        matchup = self._subject() if self._subject else None
        if isinstance(matchup, Matchup):
            self.side.offer(matchup.sides)
            self.forecast.start(matchup, self.runs.choice, self.seed.value())

    def _start_or_cancel(self) -> None:
        if self.forecast.running:
            self.forecast.cancel()
        else:
            self._start()

    def _show_results(self) -> None:
        tally = self.forecast.tally
        self.results.show_tally(tally, tally.sides[self.side.choice] if tally.sides else SideTally())
        self.progress.setRange(0, max(self.forecast.wanted, 1))
        self.progress.setValue(tally.runs)

    def _show_status(self) -> None:
        if self._subject is None:
            return
        forecast, now = self.forecast, self._subject()
        done, wanted = formats.number(forecast.tally.runs), formats.number(forecast.wanted)
        warning = ""
        if problem := now if isinstance(now, Message) else forecast.problem:
            warning = render(problem)
        elif now != forecast.matchup:
            warning = tr("The fight has changed since this forecast.")
        count = tr("{done} of {wanted} fights played.", done=done, wanted=wanted)
        self.status.setText(f"{count} {warning}".strip())
        set_role(self.status, "warning" if warning else "quiet")
        self.go.setText(menu_text(tr("Cancel") if forecast.running else tr("Run again")))
        self.go.setEnabled(forecast.running or isinstance(now, Matchup))
        set_role(self.go, "primary" if warning and not forecast.running else "")


def _thin_bar() -> QProgressBar:
    bar = QProgressBar(textVisible=False)
    bar.setAccessibleName(tr("Progress"))
    bar.setFixedHeight(4)
    bar.setStyleSheet(
        f"QProgressBar {{ background: {theme.CARD}; border: none; }} ::chunk {{ background: {theme.PSI}; }}"
    )
    return bar
