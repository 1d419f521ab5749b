"""Where a ship on an errand wants to go, and by which route."""

from collections.abc import Iterator
from typing import NamedTuple

from fernstern.campaign.maps.positions import body_at, orbit_fuel, position_at
from fernstern.campaign.parts.atlas import GALAXY, Atlas
from fernstern.campaign.parts.errands import Goal, Task
from fernstern.campaign.state import Campaign, Course, Mooring, Phase, Position, Vessel
from fernstern.campaign.travel import convoys
from fernstern.campaign.travel.known_ways import paths_known_to
from fernstern.campaign.travel.progress import steps_flown
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.places import Place, name_of, place_of
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.repairs.hazards import why_no_flight
from fernstern.rules.starslayers.ships.values import why_no_jump
from fernstern.rules.starslayers.travel.planner import Planner
from fernstern.rules.starslayers.travel.routes import Route
from fernstern.rules.starslayers.travel.tariff import Mode


def chases(campaign: Campaign, vessel: Vessel, quarry: Vessel) -> bool:
    """Whether the ship's flight depends on the quarry's, through any chain of errands and convoys."""
    seen, chain = set[str](), [vessel]
    while chain:
        link = chain.pop()
        if link.id == quarry.id:
            return True
        if link.id not in seen:
            seen.add(link.id)
            wanted = link.errand and link.errand.quarry
            chain += (other for other in campaign.vessels if other.id == wanted)
            chain += convoys.together(campaign, link)[1:]
    return False


def quarry_of(campaign: Campaign, vessel: Vessel) -> Vessel | None:
    """None too if that ship is gone, or is after this one in turn: the two would never agree on a place."""
    wanted = vessel.errand and vessel.errand.quarry
    quarry = next((other for other in campaign.vessels if other.id == wanted), None) if wanted else None
    return None if quarry is None or chases(campaign, quarry, vessel) else quarry


def as_mapped(atlas: Atlas, goal: Goal) -> Goal | None:
    """Where it lies now, as the maps may have been edited since."""
    if not atlas.has(goal.map):
        return None
    map_ = atlas.map(goal.map)
    if goal.place.site is None:
        return goal if goal.place.hex in map_.grid else None
    site = map_.by_id.get(goal.place.site)
    return Goal(goal.map, place_of(site)) if site else None


def goal_at(position: Position) -> Goal:
    if position.system is not None and position.hex is not None:
        return Goal(position.system, Place(position.hex, position.body))
    return Goal(GALAXY, Place(position.cluster, position.system))


def has_reached(atlas: Atlas, vessel: Vessel, goal: Goal) -> bool:
    if vessel.voyage:
        return False
    if goal.map == GALAXY:
        return vessel.position.place_on(GALAXY) == goal.place
    return goal_at(vessel.position) == goal_at(position_at(atlas, goal.map, goal.place))


def goal_of(campaign: Campaign, vessel: Vessel) -> Goal | None:
    """Where its next flight leads. For a place in another system, that is the system."""
    errand, atlas = vessel.errand, campaign.atlas
    if errand and errand.goals:
        goal = as_mapped(atlas, errand.goals[0])
    elif errand and (quarry := quarry_of(campaign, vessel)):
        goal = _ahead_of(atlas, quarry) if errand.task is Task.HEAD_OFF else _behind(quarry)
        afar = quarry.position.cluster != vessel.position.cluster
        if errand.task is Task.HEAD_OFF and afar and quarry.position.mooring.landed:
            # Its course shows only after take-off, and a jump towards it could not be called back.
            goal = errand.aim if vessel.voyage and errand.aim else goal_at(vessel.position)
    else:
        return None
    if goal is None or goal.map in (GALAXY, vessel.position.system):
        return goal
    return Goal(GALAXY, place_of(atlas.galaxy.by_id[goal.map]))


def _behind(quarry: Vessel) -> Goal:
    """A pursuer leaves a system only once its quarry has."""
    voyage = quarry.voyage
    if voyage is None or (voyage.course.map == GALAXY and voyage.phase is Phase.COOLING):
        return goal_at(quarry.position)
    return Goal(voyage.course.map, voyage.course.target)


def _ahead_of(atlas: Atlas, quarry: Vessel) -> Goal:
    """Until the quarry's way through a system is known, the main world is the best guess."""
    position, voyage = quarry.position, quarry.voyage
    if voyage and voyage.course.map != GALAXY:
        return Goal(voyage.course.map, voyage.course.target)
    move = quarry.last_move
    just_in = position.arriving or (move is not None and move.dice and move.route.end == position.hex)
    if voyage is None and not just_in:
        return goal_at(position)
    bound_for = voyage.course.target if voyage else Place(position.cluster, position.system)
    return goal_at(position_at(atlas, GALAXY, bound_for))


class Passage(NamedTuple):
    """A hex in which a ship under way is in normal space, and the seconds until it leaves."""

    hex: Hex
    leaves_in: int


def passages(campaign: Campaign, vessel: Vessel) -> Iterator[Passage]:
    """On its way through a system, from the present hex on. Nobody is caught in psi space (L294)."""
    voyage = vessel.voyage
    if voyage is None or voyage.course.map == GALAXY or voyage.phase is Phase.JUMPING:
        return
    rest = voyage.course.route.part(voyage.done)
    if voyage.phase is Phase.COOLING:
        yield Passage(rest.start, voyage.left)
        return
    coast = rest.legs[0]
    for step in range(steps_flown(voyage) - voyage.done, coast.steps):
        still_to_go = coast.seconds * (coast.steps - step - 1) // coast.steps
        yield Passage(coast.hexes[step], voyage.left - still_to_go)
    cooling = convoys.ready_at(campaign, vessel) - campaign.clock
    if rest.has_jump and cooling > voyage.left:
        yield Passage(coast.hexes[-1], cooling)


def lies_in_wait(campaign: Campaign, vessel: Vessel) -> bool:
    """Whether it lies in a hex that the ship it heads off has still to pass."""
    quarry = _to_head_off(campaign, vessel)
    return quarry is not None and any(each.hex == vessel.position.hex for each in passages(campaign, quarry))


def _to_head_off(campaign: Campaign, vessel: Vessel) -> Vessel | None:
    quarry = quarry_of(campaign, vessel) if vessel.errand and vessel.errand.task is Task.HEAD_OFF else None
    return quarry if quarry and quarry.position.system == vessel.position.system else None


def _seconds_for(route: Route, cooling: int) -> int:
    coasted = sum(leg.seconds for leg in route.legs if leg.mode is Mode.NORMAL_SPACE)
    return route.seconds + (max(cooling - coasted, 0) if route.has_jump else 0)


def _arrives_in(campaign: Campaign, quarry: Vessel | None) -> int:
    voyage = quarry.voyage if quarry else None
    if voyage is None or voyage.course.map == GALAXY:
        return 0
    rest = voyage.course.route.part(voyage.done)
    jump = sum(leg.seconds for leg in rest.legs if leg.mode is not Mode.NORMAL_SPACE)
    waits = [each.leaves_in for each in passages(campaign, quarry)] if quarry else []
    return waits[-1] + jump if waits else voyage.left


class _Navigator:
    """The routes on one map that every ship of a convoy can fly."""

    def __init__(self, campaign: Campaign, vessel: Vessel, key: str) -> None:
        self._campaign, self._key, self.map = campaign, key, campaign.atlas.map(key)
        ships, origin = convoys.under_power(campaign, vessel), vessel.position.place_on(key)
        assert origin is not None
        paths, avoid = paths_known_to(campaign, vessel) if key == GALAXY else (), vessel.plan(key).avoid
        self._planner = Planner(self.map, campaign.tariff, origin, (), avoid, paths)
        self.cooling = convoys.ready_at(campaign, vessel) - campaign.clock
        self.no_jump = next(filter(None, (why_no_jump(each.ship) for each in ships)), None)
        self._jumps = self.no_jump is None and (key == GALAXY or not (vessel.errand and vessel.errand.coasts))
        self._fuel = min(each.fuel - self._orbit_fuel(each.position) for each in ships)

    def _orbit_fuel(self, position: Position) -> int:
        moored = position.mooring is not Mooring.SPACE
        return orbit_fuel(self._campaign, body_at(self._campaign.atlas, position)) if moored else 0

    def routes(self, target: Place) -> list[Route]:
        """Fastest first. If it can, it keeps the fuel for the orbit at the end."""
        routes = [route for route in self._planner.each_route(target) if self._jumps or not route.has_jump]
        routes.sort(key=lambda route: (_seconds_for(route, self.cooling), route.fuel))
        spare = self._orbit_fuel(position_at(self._campaign.atlas, self._key, target))
        with_reserve = [route for route in routes if route.fuel + spare <= self._fuel]
        return with_reserve or [route for route in routes if route.fuel <= self._fuel]

    def cheapest_within(self, target: Place, seconds: int) -> Route | None:
        in_time = (route for route in self.routes(target) if _seconds_for(route, self.cooling) <= seconds)
        return min(in_time, key=lambda route: route.fuel, default=None)

    def has_a_way(self, target: Place) -> bool:
        return bool(self._planner.routes(target, most=1))


def interception(campaign: Campaign, vessel: Vessel, goal: Goal) -> Course | None:
    """To the first hex on the way of the ship it heads off that it can reach in time."""
    quarry = _to_head_off(campaign, vessel) if goal.map != GALAXY else None
    if quarry is None or any(why_no_flight(each.ship) for each in convoys.under_power(campaign, vessel)):
        return None
    navigator = _Navigator(campaign, vessel, goal.map)
    for passage in passages(campaign, quarry):
        place = Place(passage.hex)
        if route := navigator.cheapest_within(place, passage.leaves_in - 1):
            return Course(goal.map, route, place)
    return None


def course_to(campaign: Campaign, vessel: Vessel, goal: Goal) -> Course | Message:
    """The flight to the goal, or why there is none.

    It is the fastest that the tank allows, unless a cheaper one is there as soon as the quarry.
    """
    for each in convoys.under_power(campaign, vessel):
        if reason := why_no_flight(each.ship):
            return reason
    navigator = _Navigator(campaign, vessel, goal.map)
    seconds = _arrives_in(campaign, quarry_of(campaign, vessel))
    in_time = navigator.cheapest_within(goal.place, seconds) if seconds else None
    if route := in_time or next(iter(navigator.routes(goal.place)), None):
        return Course(goal.map, route, goal.place)
    place_name = name_of(navigator.map, goal.place)
    if not navigator.has_a_way(goal.place):
        return msg("There is no route to {place}.", place=place_name)
    if goal.map == GALAXY and navigator.no_jump:
        return navigator.no_jump
    return msg("There is too little fuel to reach {place}.", place=place_name)
