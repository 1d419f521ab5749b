"""Route planning on one map: the routes on offer, the hover preview, and the reach."""

from collections.abc import Generator, Iterator

from attrs import evolve, frozen
from PySide6.QtCore import QObject, Signal

from fernstern.campaign.commands.travel.flights import Fly
from fernstern.campaign.commands.travel.planning import SetPlan
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.players.courses import public_course
from fernstern.campaign.players.knowledge import is_open
from fernstern.campaign.state import Course, Plan, Terms, Vessel
from fernstern.campaign.travel.convoys import is_jumping
from fernstern.campaign.travel.known_ways import paths_known_to
from fernstern.campaign.travel.lookahead.prospects import Prospect
from fernstern.campaign.travel.progress import rest_of
from fernstern.campaign.travel.quotes.quoting import Totals, totals_of
from fernstern.models.campaign import CampaignModel
from fernstern.models.kit.background import Background
from fernstern.models.kit.changes import announce
from fernstern.models.maps.prospects import ProspectsModel
from fernstern.rules.maps.areas import Area
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.model import Galaxy, Map, PsiPath, Site
from fernstern.rules.maps.places import Place, place_of, site_of
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.travel.planner import Planner, Reach, why_no_route
from fernstern.rules.starslayers.travel.routes import Route

_SMALL_MAP = 40_000


@frozen
class Offer:
    """The routes that none beats on both time and fuel, and the one without psi paths if it is not there.

    `secret` are better ones along paths that the ship does not know. The GM has to pick those.
    """

    routes: tuple[Route, ...] = ()
    direct: Route | None = None
    searching: bool = False
    secret: tuple[Route, ...] = ()

    @property
    def known(self) -> tuple[Route, ...]:
        return (*self.routes, self.direct) if self.direct else self.routes

    @property
    def choices(self) -> tuple[Route, ...]:
        return (*self.known, *self.secret)


class PlanningModel(QObject):
    changed = Signal()
    previewed = Signal()
    """Only the preview has changed."""
    texts_wanted = Signal()
    """The GM asks for the description and notes of the selected place."""

    def __init__(self, model: CampaignModel, key: str, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.model, self.key = model, key
        self.offer = Offer()
        self.preview: Route | None = None
        self.reach_area: Area | None = None
        self.background = Background(self)
        self.prospects = ProspectsModel(self.background)
        self._chosen = 0
        self._terms: tuple[Route | None, Terms | None] = (None, None)
        self._hover: Place | None = None
        self._picked: Place | None = None
        self._reach: Reach | None = None
        self._basis: object = None
        self._aim: tuple[Place | None, Route | None] = (None, None)
        self._planner = self._new_planner(())
        self._secret_planner: Planner | None = None
        model.changed.connect(self._refresh)
        self._refresh()

    @property
    def map(self) -> Map:
        return self.model.campaign.atlas.map(self.key)

    @property
    def is_small(self) -> bool:
        """On a larger map even setting a search up takes a frame, so the change is shown first."""
        return self.map.grid.columns * self.map.grid.rows <= _SMALL_MAP

    @property
    def plan(self) -> Plan:
        return self.vessel.plan(self.key)

    @property
    def vessel(self) -> Vessel:
        return self.model.helm

    @property
    def origin(self) -> Place:
        """Where the plan starts, else the ship, else the main world of a system that the ship is not in."""
        place = self.plan.origin or self.vessel.position.place_on(self.key)
        if place is None and not isinstance(self.map, Galaxy) and self.map.main_world:
            return place_of(self.map.main_world)
        return place or Place(self.map.grid.middle)

    @property
    def selected(self) -> Site | None:
        """The system or body that was last clicked or found, else the destination, else the start."""
        place = self._picked or self.plan.target or self.origin
        return site_of(self.map, place)

    @property
    def route(self) -> Route | None:
        choices = self.offer.choices
        return choices[self._chosen] if choices else None

    @property
    def course(self) -> Course | None:
        route, target = self.route, self.plan.target
        return Course(self.key, route, target, terms=self._terms_of(route)) if route and target else None

    @property
    def flight(self) -> Fly | None:
        return Fly(self.vessel.id, self.course) if self.course else None

    @property
    def no_route(self) -> Message | None:
        plan = self.plan
        if plan.target is None or self.offer.searching or self.offer.routes:
            return None
        return why_no_route(self.map, self.origin, plan.target, plan.via, plan.avoid)

    @property
    def takes_a_secret_way(self) -> bool:
        """Whether the GM has chosen a route that the ship does not know."""
        return self.route in self.offer.secret

    @property
    def under_way(self) -> Route | None:
        """What is left of the ship's flight, if the plan is for where that goes."""
        voyage, plan = self.vessel.voyage, self.plan
        if (
            voyage is None
            or plan.origin
            or (voyage.course.map, voyage.course.target) != (self.key, plan.target)
        ):
            return None
        return rest_of(voyage)

    def totals(self, route: Route, target: Place | None = None) -> Totals:
        """What flying a route would take, to the plan's destination or another."""
        target = target or self.plan.target or Place(route.end)
        course = Course(self.key, route, target, terms=self._terms_of(route))
        return totals_of(self.model.campaign, self.vessel, course)

    def _terms_of(self, route: Route) -> Terms | None:
        typed_for, terms = self._terms
        return terms if route == typed_for and self.model.campaign.roster else None

    def set_terms(self, terms: Terms) -> None:
        """What the GM says that the chosen route takes, under rules that have none for travel."""
        if self._terms != (self.route, terms):
            self._terms = self.route, terms
            announce(self.changed)

    def meetings(self) -> tuple[Prospect, ...]:
        """As far as they are worked out. `prospects` signals when there is more to know."""
        self.prospects.look_ahead(self.model.campaign, self.flight)
        return self.prospects.meetings

    def public_course(self) -> Course | None:
        if (course := self.course) is None:
            return None
        return public_course(self.model.campaign, self.vessel, course, self.offer.known, self._new_planner)

    def ships_at(self, hex_: Hex) -> list[Vessel]:
        placed = ((vessel, vessel.position.place_on(self.key)) for vessel in self.model.campaign.vessels)
        return [vessel for vessel, place in placed if place and place.hex == hex_]

    def show_map(self, key: str) -> None:
        if key != self.key:
            self.key, self._hover, self._picked = key, None, None
            self._refresh()

    def choose(self, index: int) -> None:
        if 0 <= index < len(self.offer.choices) and index != self._chosen:
            self._chosen = index
            announce(self.changed)

    def select(self, place: Place, *, to_read: bool = False) -> None:
        """Selects a place without planning a route there."""
        self._picked = place
        announce(self.changed)
        if to_read:
            self.texts_wanted.emit()

    def set_target(self, place: Place | None) -> None:
        if self._picked is not None:
            self._picked = None
            announce(self.changed)
        # Trying one destination after another is one step to undo.
        plan = evolve(self.plan, target=place)
        self._set(plan, msg("Choose a destination"), series=f"target {self.vessel.id} {self.key}")

    def set_origin(self, place: Place | None) -> None:
        at_ship = place == self.vessel.position.place_on(self.key)
        self._set(evolve(self.plan, origin=None if at_ship else place), msg("Choose a start"))

    def toggle_waypoint(self, hex_: Hex) -> None:
        plan = self.plan
        changed = evolve(plan, via=_toggled(plan.via, hex_), avoid=_without(plan.avoid, hex_))
        self._set(changed, msg("Change the waypoints"))

    def toggle_avoided(self, hex_: Hex) -> None:
        plan = self.plan
        changed = evolve(plan, avoid=_toggled(plan.avoid, hex_), via=_without(plan.via, hex_))
        self._set(changed, msg("Change the hexes to avoid"))

    def clear_waypoints(self) -> None:
        self._set(evolve(self.plan, via=()), msg("Change the waypoints"))

    def clear_avoided(self) -> None:
        self._set(evolve(self.plan, avoid=()), msg("Change the hexes to avoid"))

    def _set(self, plan: Plan, label: Message, series: str | None = None) -> None:
        self.model.run(SetPlan(self.key, plan, label, self.vessel.id), series)

    def set_hover(self, place: Place | None) -> None:
        self._hover, self.preview = place, None
        self.background.cancel("preview")
        if place is not None:
            self.background.start("preview", self._previewing(place))
        if self.preview is None:
            self.previewed.emit()

    def set_reach(self, reach: Reach | None) -> None:
        self._reach = reach
        self.background.cancel("reach")
        if reach is None:
            self.reach_area = None
            announce(self.changed)
        else:
            self.background.start("reach", self._surveying(reach))

    def _new_planner(self, paths: tuple[PsiPath, ...]) -> Planner:
        plan = self.plan
        return Planner(self.map, self.model.campaign.tariff, self.origin, plan.via, plan.avoid, paths)

    def _refresh(self) -> None:
        campaign = self.model.campaign
        if not campaign.atlas.has(self.key):
            self.key = GALAXY
        plan, every_path = self.plan, self.map.paths if isinstance(self.map, Galaxy) else ()
        paths = paths_known_to(campaign, self.vessel) if every_path else ()
        basis = (
            self.key,
            self.vessel.id,
            self.map.grid,
            self.map.no_go,
            every_path,
            paths,
            campaign.tariff,
            self.origin,
            plan.via,
            plan.avoid,
        )
        replanned, self._basis = basis != self._basis, basis
        if replanned:
            self.background.discard(self._planner)
            if self._secret_planner:
                self.background.discard(self._secret_planner)
            self._planner = self._new_planner(paths)
            self._secret_planner = None if paths == every_path else self._new_planner(every_path)
        aim = plan.target, self.under_way
        if replanned or aim != self._aim:
            picked = self.route if self.takes_a_secret_way and plan.target == self._aim[0] else None
            self._aim, self._chosen = aim, 0
            self.offer = Offer(searching=plan.target is not None)
            self.background.cancel("offer")
            if plan.target is not None:
                self.background.start("offer", self._offering(plan.target, picked), at_once=self.is_small)
        if replanned:
            self.set_hover(self._hover if self._hover and self._hover.hex in self.map.grid else None)
            self.set_reach(self._reach)
        announce(self.changed)

    def _offering(self, target: Place, picked: Route | None) -> Iterator[None]:
        """A secret route that was `picked` stays the choice once it is revealed. So does one being flown."""
        rest = self.under_way
        if rest and is_jumping(self.vessel) and is_open(self.model.campaign, rest):
            self.offer = Offer((rest,))
            announce(self.changed)
            return
        routes = yield from _routes(self._planner, target)
        direct = None
        if routes and all(route.paths for route in routes):
            pathless = self._new_planner(())
            yield from pathless.working_towards(target.hex)
            direct = pathless.routes(target)[0]
        self.offer = Offer(routes, direct)
        if rest:
            self.offer = self._with_flight(self.offer, rest)
        choices, wanted = self.offer.choices, rest or picked
        self._chosen = choices.index(wanted) if wanted in choices else 0
        announce(self.changed)
        if routes and self._secret_planner and not rest:
            costs = {(route.seconds, route.fuel) for route in routes}
            best = yield from _routes(self._secret_planner, target)
            if secret := tuple(route for route in best if (route.seconds, route.fuel) not in costs):
                self.offer = evolve(self.offer, secret=secret)
                announce(self.changed)

    def _with_flight(self, offer: Offer, rest: Route) -> Offer:
        """The rest of the flight takes the place of a route that is just as good."""
        if rest in offer.choices:
            return offer
        if self._secret_planner and not is_open(self.model.campaign, rest):
            return evolve(offer, secret=(rest,))
        others = (route for route in offer.routes if (route.seconds, route.fuel) != (rest.seconds, rest.fuel))
        return evolve(offer, routes=tuple(sorted((rest, *others), key=lambda route: route.seconds)))

    def _previewing(self, place: Place) -> Iterator[None]:
        yield from self._planner.working_towards(place.hex)
        self.preview = next(self._planner.each_route(place), None)
        self.previewed.emit()

    def _surveying(self, reach: Reach) -> Iterator[None]:
        rows = []
        for row in self._planner.surveying(reach):
            if row is not None:
                rows.append(row)
            yield
        self.reach_area = Area(rows)
        announce(self.changed)


def _routes(planner: Planner, target: Place) -> Generator[None, None, tuple[Route, ...]]:
    yield from planner.working_towards(target.hex)
    routes = []
    for route in planner.each_route(target):
        routes.append(route)
        yield
    return tuple(routes)


def _without(hexes: tuple[Hex, ...], hex_: Hex) -> tuple[Hex, ...]:
    return tuple(other for other in hexes if other != hex_)


def _toggled(hexes: tuple[Hex, ...], hex_: Hex) -> tuple[Hex, ...]:
    return _without(hexes, hex_) if hex_ in hexes else (*hexes, hex_)
