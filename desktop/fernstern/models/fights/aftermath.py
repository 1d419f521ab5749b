"""Tells the GM what a fight has left behind, and the way to the repairs."""

from collections.abc import Callable

from PySide6.QtCore import QObject, Signal

from fernstern.campaign.parts.fight_record import FightRecord
from fernstern.campaign.parts.log import LogEntry
from fernstern.campaign.state import Campaign
from fernstern.models.campaign import CampaignModel
from fernstern.models.notices import Notice, Notices, Remedy
from fernstern.rules.messages import Message, msg

_SUBJECT = "aftermath"


def _is_in(fight: FightRecord, vessel: str) -> bool:
    from fernstern.campaign.fights.registry import link_of

    return link_of(fight.state.rules).involves(fight, vessel)


def _with_its_ship(entry: LogEntry, campaign: Campaign) -> Message:
    """Where there are several ships, a line says which one it is about."""
    vessel = next((each for each in campaign.vessels if each.id == entry.vessel), None)
    if vessel is None or len(campaign.vessels) == 1 or "ship" in entry.text.arguments:
        return entry.text
    return msg("{ship}: {reason}", ship=vessel.name, reason=entry.text)


class Aftermath(QObject):
    """The notice lasts until play goes on. A fight that is discarded books nothing, and gets none."""

    returned = Signal()
    """The party is out of a fight that had a place on the maps."""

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
        entries = after.log[len(before.log) :] if ended else ()
        told = [_with_its_ship(entry, after) for entry in entries if not entry.private]
        if told:
            marked = [v.ship for v in before.vessels] != [v.ship for v in after.vessels]
            marked = marked or before.roster != after.roster
            details = tuple(Message("{line}.", {"line": line}) for line in told[1:])
            self._notices.post(_SUBJECT, Notice(told[0], details, self._repairs if marked else None))
            if before.fight and _is_in(before.fight, before.party):
                self.returned.emit()
        else:
            self._withdraw()

    def _withdraw(self) -> None:
        self._notices.withdraw(_SUBJECT)
