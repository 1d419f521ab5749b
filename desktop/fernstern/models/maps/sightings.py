"""Tells the GM what the passive scans have picked up while the clock ran."""

from functools import partial

from PySide6.QtCore import QObject

from fernstern.campaign.commands.fleet.ships import HideShip
from fernstern.campaign.parts.log import LogKind
from fernstern.models.campaign import CampaignModel
from fernstern.models.notices import Notice, Notices, Remedy
from fernstern.rules.messages import msg

_SUBJECT = "sightings"
_MOST_LINES = 3


class Sightings(QObject):
    """The notice lasts until the logbook goes on or back, or the ship is revealed."""

    def __init__(self, model: CampaignModel, notices: Notices, parent: QObject) -> None:
        super().__init__(parent)
        self._model, self._notices, self._log = model, notices, model.campaign.log
        model.changed.connect(self._follow)
        model.replaced.connect(self._withdraw)

    def _follow(self) -> None:
        campaign, before = self._model.campaign, self._log
        if campaign.log is before:
            return
        self._log = campaign.log
        # A ship for which the clock has stopped has a bar of its own.
        stopped = {id_ for reason in campaign.stop.reasons for id_ in reason.vessels} if campaign.stop else ()
        ships = {vessel.id: vessel for vessel in campaign.vessels if vessel.id not in stopped}
        found = {
            line.target: line
            for line in reversed(campaign.log[len(before) :])
            if line.kind is LogKind.CONTACT and line.target is not None and line.target in ships
        }
        if not found:
            self._withdraw()
            return
        lines = sorted(found.values(), key=lambda line: line.clock)[:_MOST_LINES]
        told = [msg("{at:date}: {event}.", at=line.clock, event=line.text) for line in lines]
        if len(found) > len(lines):
            told.append(msg("The logbook has the others."))
        first = ships[lines[0].target or ""]
        reveal = Remedy(msg("Reveal {name}", name=first.name), partial(self._reveal, first.id))
        self._notices.post(_SUBJECT, Notice(told[0], tuple(told[1:]), reveal if first.hidden else None))

    def _reveal(self, vessel: str) -> None:
        self._model.run(HideShip(vessel, hidden=False))
        self._withdraw()

    def _withdraw(self) -> None:
        self._notices.withdraw(_SUBJECT)
