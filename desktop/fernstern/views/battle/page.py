"""The Battle tab's page: the encounters while there is no fight, and else the fight."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedWidget

from fernstern.models.battle import BattleModel
from fernstern.views.battle.chart_loader import ChartLoader
from fernstern.views.fronts import front_of
from fernstern.views.widgets.layouts import bring_to_front

if TYPE_CHECKING:
    from fernstern.views.battle.fight import FightView
    from fernstern.views.encounters.page import EncounterPage


class BattlePage(QStackedWidget):
    def __init__(self, battles: BattleModel) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._battles = battles
        self._fights: dict[str, FightView] = {}
        self._charts = ChartLoader(self)
        battles.changed.connect(self._refresh)
        self._refresh()

    @cached_property
    def encounters(self) -> "EncounterPage":
        from fernstern.views.encounters.page import EncounterPage

        return EncounterPage(self._battles.model)

    @property
    def fight(self) -> "FightView":
        """Only while there is one. Each rule system has a view of its own."""
        from fernstern.views.battle.fight import FightView

        rules = self._battles.system.id
        if rules not in self._fights:
            self._fights[rules] = FightView(self._battles, front_of(rules))
        return self._fights[rules]

    def showEvent(self, event: QShowEvent) -> None:
        """The forecast and the odds will want them."""
        self._charts.start()

    def _refresh(self) -> None:
        bring_to_front(self, self.encounters if self._battles.battle is None else self.fight)
