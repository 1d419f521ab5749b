"""Tells the GM of deadlines that fall due in a fight, whose rounds reach the clock only when it ends."""

from PySide6.QtCore import QObject

from fernstern.campaign.travel.deadlines import due_in_the_fight
from fernstern.models.notices import Notice
from fernstern.rules.messages import msg
from fernstern.views.context import AppContext

_SUBJECT = "deadlines in the fight"


class FightDeadlines(QObject):
    def __init__(self, context: AppContext, parent: QObject) -> None:
        super().__init__(parent)
        self._context = context
        self._told: tuple[str, ...] = ()
        context.model.changed.connect(self._tell)

    def _tell(self) -> None:
        texts = tuple(each.text for each in due_in_the_fight(self._context.model.campaign))
        if not texts:
            self._context.notices.withdraw(_SUBJECT)
        elif texts != self._told:
            self._context.notices.post(_SUBJECT, Notice(msg("Time is up: {text}", text=texts), ()))
        self._told = texts
