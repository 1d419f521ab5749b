"""The Battle tab's page: the encounters while there is no fight, and else the fight."""

from functools import cached_property
from typing import TYPE_CHECKING

from PySide6.QtCore import Qt
from PySide6.QtWidgets import QStackedWidget

from fernstern.models.battle import BattleModel
from fernstern.views.widgets.layouts import bring_to_front

if TYPE_CHECKING:
    from fernstern.views.battle.fight import FightView
    from fernstern.views.encounters.page import EncounterPage


class BattlePage(QStackedWidget):
    def __init__(self, battles: BattleModel) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.ClickFocus)
        self._battles = battles
        battles.changed.connect(self._refresh)
        self._refresh()

    @cached_property
    def encounters(self) -> "EncounterPage":
        from fernstern.views.encounters.page import EncounterPage
        from fernstern.views.tutorial.examples import ExampleList

        page = EncounterPage(self._battles.model)
        page.extras.addWidget(ExampleList(self._battles.model))
        return page

    @cached_property
    def fight(self) -> "FightView":
        from fernstern.views.battle.fight import FightView

        return FightView(self._battles)

    def _refresh(self) -> None:
        bring_to_front(self, self.encounters if self._battles.battle is None else self.fight)
