"""Tells the GM what a fight has left behind, and the way to the repairs."""

from collections.abc import Callable

from PySide6.QtCore import QObject

from fernstern.models.campaign import CampaignModel
from fernstern.models.notices import Notice, Notices, Remedy
from fernstern.rules.messages import msg

_SUBJECT = "aftermath"


class Aftermath(QObject):
    """The notice lasts until play goes on. A fight that is discarded books nothing, and gets none."""

    def __init__(
        self, model: CampaignModel, notices: Notices, show_ships: Callable[[], object], parent: QObject
    ) -> None:
        super().__init__(parent)
        self._model, self._notices, self._seen = model, notices, model.campaign
        self._repairs = Remedy(msg("Damage and repairs"), show_ships)
        model.changed.connect(self._follow)
        model.replaced.connect(self._withdraw)

    def _follow(self) -> None:
        before, after = self._seen, self._model.campaign
        if after is before:
            return
        self._seen = after
        ended = before.fight is not None and after.fight is None
        told = [entry.text for entry in after.log[len(before.log) :] if not entry.private] if ended else []
        if told:
            marked = [v.ship for v in before.vessels] != [v.ship for v in after.vessels]
            marked = marked or before.roster != after.roster
            self._notices.post(_SUBJECT, Notice(told[0], tuple(told[1:]), self._repairs if marked else None))
        else:
            self._withdraw()

    def _withdraw(self) -> None:
        self._notices.withdraw(_SUBJECT)
