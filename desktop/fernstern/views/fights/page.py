"""The Battle tab's page: the encounters while there is no fight, and else the fight."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtGui import QShowEvent
from PySide6.QtWidgets import QStackedWidget

from fernstern.models.fights.fight import FightModel
from fernstern.views.fights.play.chart_loader import ChartLoader
from fernstern.views.fights.play.system_views import AnySystemViews
from fernstern.views.fights.registry import editor_of, views_of
from fernstern.views.kit.following import follow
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
        follow(self, self._refresh, fights.changed)

    @cached_property
    def encounters(self) -> "EncounterPage":
        from fernstern.views.fights.encounter.page import EncounterPage

        return EncounterPage(self._fights.model, editor_of)

    @property
    def fight(self) -> "FightView":
        """The view of the running fight. Each rule system has its own."""
        from fernstern.views.fights.play.view import FightView

        rules = self._fights.system.id
        if rules not in self._views:
            self._views[rules] = FightView(self._fights, self.system_views())
        return self._views[rules]

    def system_views(self) -> AnySystemViews:
        """The widgets for the rules of the running fight."""
        return views_of(self._fights.system.id)

    def showEvent(self, event: QShowEvent) -> None:
        """Starts loading the chart library, which the forecast and the odds need."""
        self._charts.start()

    def _refresh(self) -> None:
        bring_to_front(self, self.encounters if self._fights.state is None else self.fight)
