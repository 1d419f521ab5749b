"""The Battle tab's page: the encounters while there is no fight, and else the fight."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedWidget

from fernstern.models.fights.fight import FightModel
from fernstern.views.fights.play.chart_loader import ChartLoader
from fernstern.views.fights.registry import views_of
from fernstern.views.kit.widgets.layouts import bring_to_front

if TYPE_CHECKING:
    from fernstern.views.fights.encounter.page import EncounterPage
    from fernstern.views.fights.play.view import FightView


class FightPage(QStackedWidget):
    def __init__(self, fights: FightModel) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._fights = fights
        self._views: dict[str, FightView] = {}
        self._charts = ChartLoader(self)
        fights.changed.connect(self._refresh)
        self._refresh()

    @cached_property
    def encounters(self) -> "EncounterPage":
        from fernstern.views.fights.encounter.page import EncounterPage

        return EncounterPage(self._fights.model)

    @property
    def fight(self) -> "FightView":
        """Only while there is one. Each rule system has a view of its own."""
        from fernstern.views.fights.play.view import FightView

        rules = self._fights.system.id
        if rules not in self._views:
            self._views[rules] = FightView(self._fights, views_of(rules))
        return self._views[rules]

    def showEvent(self, event: QShowEvent) -> None:
        """The forecast and the odds will want them."""
        self._charts.start()

    def _refresh(self) -> None:
        bring_to_front(self, self.encounters if self._fights.state is None else self.fight)
