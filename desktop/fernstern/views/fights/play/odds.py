"""Under the board: the rule system's outlook, and a chart for the action that the GM points at."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtGui import QResizeEvent
from PySide6.QtWidgets import QWidget

from fernstern.language import render, tr
from fernstern.language.phrases import joined
from fernstern.models.fights.fight import FightModel
from fernstern.rules.dice.odds import Odds
from fernstern.rules.fights.state import AnyFightState
from fernstern.views.fights.play.chart_loader import charts_are_loaded
from fernstern.views.fights.play.odds_notes import NoteColumn, NoteStrip
from fernstern.views.fights.play.system_views import AnySystemViews
from fernstern.views.kit.following import follow_value, listen
from fernstern.views.kit.widgets.labels import ElidedLabel, Label
from fernstern.views.kit.widgets.layouts import column, row

if TYPE_CHECKING:
    from fernstern.views.fights.play.odds_chart import OddsChart

_NARROWEST, _WIDEST, _SHARE = 400, 480, 0.4
_FOR_THE_LOG = 440
_LAG = 40
"""In milliseconds. A click shows its outcome first, and a passing pointer draws no charts."""


class OddsPane(QWidget):
    def __init__(self) -> None:
        super().__init__()
        self.title, self.notes = ElidedLabel(), NoteColumn()
        self._nothing = Label(tr("Point at an action to see its odds."), "quiet", wrap=True)
        self._body = row(self._nothing, self.notes, spacing=6)
        lines = column(self.title, self._body, spacing=4, margins=(12, 4, 12, 2))
        lines.setStretchFactor(self._body, 1)
        self.setLayout(lines)
        self.notes.hide()

    @cached_property
    def chart(self) -> "OddsChart":
        from fernstern.views.fights.play.odds_chart import OddsChart

        chart = OddsChart()
        self._body.insertWidget(0, chart, 1)
        return chart

    def show_odds(self, name: str, odds: Odds | None) -> None:
        self.title.setText(joined((name, render(odds.title))) if odds else "")
        self.notes.show_odds(odds)
        self.notes.setVisible(odds is not None)
        self._nothing.setVisible(odds is None)
        if odds and odds.bars and charts_are_loaded():
            self.chart.show_bars(odds.bars)
        if "chart" in vars(self):
            self.chart.setVisible(bool(odds and odds.bars))


class LogAndOdds(QWidget):
    """The log with the odds beside it. These stay as they are during a roll, unless the turn has passed."""

    def __init__(self, fights: FightModel, system_views: AnySystemViews, log: QWidget) -> None:
        super().__init__()
        self.fights = fights
        self._system_views = system_views
        self.outlook, self.pane = NoteStrip(), OddsPane()
        self._considered: tuple[str, Odds | None] = "", None
        self._whose: str | None = None
        self.setLayout(column(self.outlook, row(log, self.pane, spacing=0), spacing=0))
        self.setMinimumWidth(1)
        listen(self, fights.considered, self._consider)
        self._follower = follow_value(self, lambda: fights.state, self._show_odds, fights.changed, lag=_LAG)

    def resizeEvent(self, event: QResizeEvent) -> None:
        self.pane.setFixedWidth(min(max(round(_SHARE * self.width()), _NARROWEST), _WIDEST))
        self.pane.setVisible(self.width() >= _NARROWEST + _FOR_THE_LOG)

    def _consider(self, name: str, odds: Odds | None) -> None:
        actor = self.fights.actor
        self._considered, self._whose = (name, odds), actor.id if actor else None
        self._follower.request()

    def _show_odds(self, state: AnyFightState) -> None:
        fights = self.fights
        moved_on = fights.actor is not None and fights.actor.id != self._whose
        if fights.can_act or moved_on or fights.model.campaign.fight is None:
            self.outlook.show_odds(self._system_views.outlook(fights, state))
        name, odds = self._considered
        if odds and fights.actor and not moved_on:
            self.pane.show_odds(name, odds)
        else:
            self.pane.show_odds("", self.outlook.odds)
        if not charts_are_loaded():
            self._follower.request()
