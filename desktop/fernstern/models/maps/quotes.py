"""The door-to-door quote for the chosen route."""

from collections.abc import Iterator

from PySide6.QtCore import QObject, Signal

from fernstern.campaign.maps.positions import position_at
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.players.knowledge import as_known_to
from fernstern.campaign.travel.quoting import Trip
from fernstern.campaign.travel.refuelling import ways_out
from fernstern.models.kit.changes import announce
from fernstern.models.maps.planning import PlanningModel
from fernstern.rules.messages import Message
from fernstern.rules.starslayers.ships.values import why_no_jump
from fernstern.rules.starslayers.travel.quotes import Quote


class QuoteModel(QObject):
    """The quote, and ways out if the fuel is short. `ways_out` is None while they are being searched for."""

    changed = Signal()

    def __init__(self, planning: PlanningModel, parent: QObject) -> None:
        super().__init__(parent)
        self._planning = planning
        self._basis: object = None
        self.quote: Quote | None = None
        self.grounded: Message | None = None
        self.ways_out: list[Quote] | None = []
        planning.changed.connect(self._refresh)
        self._refresh()

    def _refresh(self) -> None:
        planning = self._planning
        campaign, vessel, course = planning.model.campaign, planning.vessel, planning.course
        basis = (course, vessel, campaign.clock, campaign.rules, campaign.port_prices, campaign.atlas)
        if basis == self._basis:
            return
        self._basis, self.quote, self.grounded, self.ways_out = basis, None, None, []
        planning.background.cancel("ways out")
        if course is not None and course.route.legs:
            at_ship = planning.origin == vessel.position.place_on(planning.key)
            start = vessel.position if at_ship else position_at(campaign.atlas, planning.key, planning.origin)
            end = position_at(campaign.atlas, planning.key, course.target)
            trip = Trip(campaign, vessel, start, end, vessel.plan(GALAXY).avoid, fees=True)
            self.quote = trip.quote(course.route)
            self.grounded = why_no_jump(vessel.ship) if course.route.has_jump else None
            if self.grounded or self.quote.chance < 1:
                self.ways_out = None
                planning.background.start("ways out", self._searching(trip), at_once=planning.is_small)
        announce(self.changed)

    def _searching(self, trip: Trip) -> Iterator[None]:
        known = trip._replace(campaign=as_known_to(trip.campaign, trip.vessel))
        self.ways_out = yield from ways_out(known, self._planning.offer.known)
        announce(self.changed)
