"""The door-to-door quote for the chosen route, when each route arrives, and the plan for a deadline."""

from collections.abc import Iterator

from attrs import evolve
from PySide6.QtCore import QObject, Signal

from fernstern.campaign.maps.positions import position_at
from fernstern.campaign.players.knowledge import as_known_to
from fernstern.campaign.state import Course
from fernstern.campaign.travel.convoys import is_jumping, together
from fernstern.campaign.travel.quotes.in_time import Race, TimelyPlan, best_plan, outlook_of, races
from fernstern.campaign.travel.quotes.quoting import Trip, trip_from_here
from fernstern.campaign.travel.quotes.refuelling import ways_out
from fernstern.models.kit.changes import announce
from fernstern.models.maps.planning import PlanningModel
from fernstern.rules.messages import Message
from fernstern.rules.starslayers.travel.punctuality import Outlook
from fernstern.rules.starslayers.travel.quotes import Quote
from fernstern.rules.starslayers.travel.routes import Route


class QuoteModel(QObject):
    """`quotes` has one for each ship of the `trip`. `ways_out` is None while they are being searched for.

    `race` is the deadline at the destination, or else the nearest.
    """

    changed = Signal()
    found = Signal(Quote)
    """The way that `plan_in_time` has settled on."""

    def __init__(self, planning: PlanningModel, parent: QObject) -> None:
        super().__init__(parent)
        self._planning = planning
        self._situation: object = None
        self._basis: object = None
        self.trip: Trip | None = None
        self.quotes: tuple[Quote, ...] = ()
        self.grounded: Message | None = None
        self.ways_out: list[Quote] | None = []
        self.race: Race | None = None
        self._outlooks: dict[Route, Outlook | None] = {}
        self._wanted: Race | None = None
        self.best_plans: dict[Race, TimelyPlan | None] = {}
        """What `plan_in_time` has found, for as long as it holds."""
        planning.changed.connect(self._refresh)
        self._refresh()

    @property
    def quote(self) -> Quote | None:
        """For the ship at the helm, or for its tug."""
        return self.quotes[0] if self.quotes else None

    @property
    def due(self) -> int | None:
        """When the ship has to be at the destination."""
        race = self.race
        return race.deadline.due if race and race.target == self._planning.plan.target else None

    def outlook(self, route: Route) -> Outlook | None:
        if self.trip and route not in self._outlooks:
            self._outlooks[route] = self.outlook_by(self.trip.quote(route))
        return self._outlooks.get(route)

    def outlook_by(self, way: Quote) -> Outlook | None:
        return outlook_of(self.trip, way, self.due) if self.trip else None

    @property
    def outlook_with_stops(self) -> Outlook | None:
        """Of the way out that refuels, once one is found."""
        return next((self.outlook_by(way) for way in self.ways_out or () if way.stops), None)

    @property
    def is_dated(self) -> bool:
        """Whether the trip starts at the ship, and so now."""
        return self.trip is not None and self.trip.start == self.trip.vessel.position

    def plan_in_time(self) -> None:
        """Makes for the `race`, and finds the best plan once the routes there are known."""
        planning, race = self._planning, self.race
        if race is not None:
            if planning.plan.origin:
                planning.set_origin(None)
            planning.set_target(race.target)
            self._wanted = race
            self._refresh()

    def _refresh(self) -> None:
        planning = self._planning
        campaign, plan = planning.model.campaign, planning.plan
        ships = tuple(evolve(each, plans={}) for each in together(campaign, planning.vessel))
        prices = campaign.rules, campaign.port_prices
        situation = (ships, campaign.clock, prices, campaign.atlas, plan.via, plan.avoid)
        if situation != self._situation:
            self._situation, self.best_plans = situation, {}
        ahead = races(campaign, planning.vessel, planning.key)
        race = next((each for each in ahead if each.target == plan.target), ahead[0] if ahead else None)
        basis = (situation, planning.course, plan.origin, race)
        if basis != self._basis:
            self._basis, self.race = basis, race
            planning.background.cancel("in time")
            self._quote(planning.course)
            announce(self.changed)
        if self._wanted and not planning.offer.searching:
            wanted, self._wanted = self._wanted, None
            if self.trip and wanted == race and self.due is not None:
                planning.background.start("in time", self._racing(self.trip, wanted))

    def _quote(self, course: Course | None) -> None:
        planning = self._planning
        self.trip, self.quotes, self.grounded, self.ways_out, self._outlooks = None, (), None, [], {}
        planning.background.cancel("ways out")
        if course is None or not (course.route.legs or self.due is not None):
            return
        campaign, vessel = planning.model.campaign, planning.vessel
        at_ship = planning.origin == vessel.position.place_on(planning.key)
        if at_ship and is_jumping(vessel) and course.route != planning.under_way:
            return
        end = position_at(campaign.atlas, planning.key, course.target)
        if self.race and self.due is not None:
            end = self.race.end
        trip = trip_from_here(campaign, vessel, end, fees=True)
        if not at_ship:
            trip = trip._replace(start=position_at(campaign.atlas, planning.key, planning.origin))
        self.trip = trip
        self.quotes = tuple(trip.of(each).quote(course.route) for each in trip.ships)
        self.grounded = trip.why_no_jump if course.route.has_jump else None
        if self.grounded or any(quote.chance < 1 for quote in self.quotes):
            self.ways_out = None
            planning.background.start("ways out", self._searching(trip), at_once=planning.is_small)

    def _searching(self, trip: Trip) -> Iterator[None]:
        self.ways_out = yield from ways_out(_as_known(trip), self._planning.offer.known)
        announce(self.changed)

    def _racing(self, trip: Trip, race: Race) -> Iterator[None]:
        plan = yield from best_plan(_as_known(trip), self._planning.offer.known, race.deadline.due)
        self.best_plans[race] = plan
        announce(self.changed)
        if plan:
            self.found.emit(plan.way)


def _as_known(trip: Trip) -> Trip:
    return trip._replace(campaign=as_known_to(trip.campaign, trip.vessel))
