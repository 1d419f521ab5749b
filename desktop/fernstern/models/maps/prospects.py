"""The meetings that lie ahead, worked out between events."""

from collections.abc import Iterator

from attrs import evolve
from PySide6.QtCore import QObject, Signal

from fernstern.campaign.commands.travel.flights import Fly
from fernstern.campaign.state import Campaign
from fernstern.campaign.travel.convoys import together
from fernstern.campaign.travel.lookahead.prospects import Prospect, meetings_ahead
from fernstern.models.kit.background import Background
from fernstern.models.kit.changes import announce
from fernstern.rules.dice.questions import Done, resolve


class ProspectsModel(QObject):
    """A view asks it to `look_ahead` as it refreshes, so nothing is worked out for one that is out of sight.

    The nearest meeting comes first. They are `as_planned` if they assume that a planned flight begins now.
    """

    changed = Signal()

    def __init__(self, background: Background) -> None:
        super().__init__(background)
        self.meetings: tuple[Prospect, ...] = ()
        self.as_planned = False
        self.background = background
        self._basis: object = None

    def look_ahead(self, campaign: Campaign, planned: Fly | None = None) -> None:
        basis = campaign.vessels, campaign.clock, campaign.atlas, campaign.rules, planned
        if not any(vessel.errand for vessel in campaign.vessels):
            self._basis = None
            self.background.cancel("meetings")
            self._show((), as_planned=False)
        elif basis != self._basis:
            self._basis = basis
            self.background.start("meetings", self._searching(campaign, planned), at_once=False)

    def _searching(self, campaign: Campaign, planned: Fly | None) -> Iterator[None]:
        as_planned = False
        ships = together(campaign, campaign.vessel(planned.vessel)) if planned else ()
        if planned and not any(each.voyage or each.errand for each in ships):
            outcome = resolve(campaign, evolve(planned, to_the_end=False))
            if isinstance(outcome, Done):
                campaign, as_planned = outcome.state, True
        found = []
        for prospect in meetings_ahead(campaign):
            found += [prospect] if prospect else []
            yield
        self._show(tuple(sorted(found, key=lambda prospect: prospect.at)), as_planned=as_planned)

    def _show(self, meetings: tuple[Prospect, ...], *, as_planned: bool) -> None:
        if (meetings, as_planned) != (self.meetings, self.as_planned):
            self.meetings, self.as_planned = meetings, as_planned
            announce(self.changed)
