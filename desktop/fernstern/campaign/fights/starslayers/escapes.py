"""Where a ship can escape to by jump. A fight knows no maps, so the campaign puts that into its orders."""

from collections.abc import Iterator
from heapq import nsmallest
from typing import NamedTuple, TypeVar

from attrs import evolve

from fernstern.campaign.fights.starslayers.place import at_the_scene, departure_fuel
from fernstern.campaign.maps.hosts import current_host, vessel_of
from fernstern.campaign.maps.positions import body_at, orbit_fuel, position_at
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.parts.fight_record import FightRecord
from fernstern.campaign.players.knowledge import as_known_to
from fernstern.campaign.state import Campaign, Course, Vessel
from fernstern.rules.maps.model import BodyKind, Map, Site
from fernstern.rules.maps.places import Place, name_of, place_of, site_of
from fernstern.rules.starslayers.combat.actions.jumping import StartJump
from fernstern.rules.starslayers.combat.actors import Actor
from fernstern.rules.starslayers.combat.state import FightState, Unit
from fernstern.rules.starslayers.repairs.hazards import leaked
from fernstern.rules.starslayers.travel.calculation import calculation_target
from fernstern.rules.starslayers.travel.havens import Haven
from fernstern.rules.starslayers.travel.planner import Planner
from fernstern.rules.starslayers.travel.tariff import Mode

T = TypeVar("T")

_NEAREST = 8


class Escape(NamedTuple):
    """`target` is the sum that its calculation must reach, and `fuel` includes the orbits and any leak.

    With `runs_dry`, a leak empties the tank on the way.
    """

    haven: Haven
    course: Course
    target: int
    fuel: int
    runs_dry: bool


class _Charts:
    """One map, as a ship on it knows it."""

    def __init__(self, campaign: Campaign, vessel: Vessel, key: str, origin: Place) -> None:
        atlas = as_known_to(campaign, vessel).atlas
        self._campaign, self._vessel, self._key, self._origin = campaign, vessel, key, origin
        self._map: Map = atlas.map(key)
        paths = atlas.galaxy.paths if key == GALAXY else ()
        self._planner = Planner(self._map, campaign.tariff, origin, avoid=vessel.plan(key).avoid, paths=paths)

    def escapes(self) -> Iterator[Escape]:
        """To where it was bound, the nearest starports, the other sites, and at last the next empty hex."""
        voyage, grid = self._vessel.voyage, self._map.grid
        bound = voyage.course.target if voyage and voyage.course.map == self._key else None
        sites: list[Site] = [
            site
            for site in self._map.sites
            if not site.hidden and getattr(site, "kind", None) is not BodyKind.STAR
        ]
        near = nsmallest(_NEAREST, sites, key=lambda site: grid.layout.distance(site.hex, self._origin.hex))
        near.sort(key=lambda site: not getattr(site, "port", False))
        planned = self._vessel.plan(self._key).target
        # The GM may only have looked at a secret place, which must not become the usual one.
        secret = planned is not None and getattr(site_of(self._map, planned), "hidden", False)
        places = dict.fromkeys((bound, None if secret else planned, *map(place_of, near), planned))
        yield from filter(None, (self.to(place) for place in places if place))
        around = (hex_ for hex_ in grid.layout.neighbours(self._origin.hex) if hex_ in grid)
        empty = (Place(hex_) for hex_ in around if not self._map.sites_at(hex_) and Place(hex_) not in places)
        if escape := next(filter(None, map(self.to, empty)), None):
            yield escape

    def to(self, place: Place) -> Escape | None:
        """The fastest pure jump that the tank allows."""
        campaign, vessel, key = self._campaign, self._vessel, self._key
        if place.hex not in self._map.grid or (place.site and place.site not in self._map.by_id):
            return None
        departure = departure_fuel(campaign, vessel)
        for route in self._planner.each_route(place):
            if route.steps(Mode.NORMAL_SPACE) or not route.legs:
                break
            if departure + route.fuel <= vessel.fuel:
                charts = vessel.has_charts(campaign.clock, None if key == GALAXY else key)
                target = calculation_target(campaign.rules, route.calculation(campaign.tariff), charts=charts)
                haven = Haven(key, place, name_of(self._map, place))
                fuel = self._with_orbit(departure + route.fuel + leaked(vessel.ship, route.seconds), place)
                course = Course(key, route, place)
                return Escape(haven, course, target.total, min(fuel, vessel.fuel), fuel > vessel.fuel)
        return None

    def _with_orbit(self, fuel: int, place: Place) -> int:
        """A ship that lacks the fuel for it stays beside the world."""
        campaign = self._campaign
        if self._key == GALAXY:
            return fuel
        orbit = orbit_fuel(campaign, body_at(campaign.atlas, position_at(campaign.atlas, self._key, place)))
        return fuel + orbit if fuel + orbit <= self._vessel.fuel else fuel


def escapes(campaign: Campaign, vessel: Vessel) -> Iterator[Escape]:
    """Those that its fuel allows, the usual one first. A jump within the system is the quickest to plot."""
    for key in (vessel.position.system, GALAXY):
        if key is not None and (origin := vessel.position.place_on(key)):
            yield from _Charts(campaign, vessel, key, origin).escapes()


def escape_to(campaign: Campaign, vessel: Vessel, haven: Haven | None) -> Escape | None:
    """The usual one, if the haven is out of reach or there is none."""
    origin = vessel.position.place_on(haven.map) if haven else None
    chosen = _Charts(campaign, vessel, haven.map, origin).to(haven.place) if haven and origin else None
    return chosen or next(escapes(campaign, vessel), None)


def escapes_of(campaign: Campaign, unit: Unit) -> Iterator[Escape]:
    """None for a ship that is not on the maps. Where its convoy is jumping to comes first."""
    if (vessel := vessel_of(campaign, unit)) is None:
        return
    vessel = evolve(at_the_scene(vessel, current_host(campaign)), ship=unit.ship)
    haven = next(_havens_of_convoy(campaign, vessel), None)
    first = escape_to(campaign, vessel, haven) if haven else None
    if first:
        yield first
    yield from (escape for escape in escapes(campaign, vessel) if escape != first)


def haven_of(fight: FightRecord, unit: Unit) -> Haven | None:
    """Where the last jump that it calculated was to lead."""
    orders = (step.order for step in reversed(fight.steps))
    jumps = (o for o in orders if isinstance(o, StartJump) and o.actor.partition("/")[0] == unit.id)
    return next((jump.to for jump in jumps), None)


def _havens_of_convoy(campaign: Campaign, vessel: Vessel) -> Iterator[Haven]:
    fight = campaign.fight
    if vessel.convoy is None or fight is None or not isinstance(fight.state, FightState):
        return
    for unit in fight.state.units:
        other = vessel_of(campaign, unit)
        along = other and other.id != vessel.id and other.convoy == vessel.convoy
        if along and (haven := haven_of(fight, unit)):
            yield haven


def is_between_stars(campaign: Campaign) -> bool:
    """Whether the fight that is on has no system to jump within."""
    host = current_host(campaign)
    return host is not None and host.position.system is None


def as_usual(campaign: Campaign, actor: Actor, order: T) -> T | StartJump:
    if not isinstance(order, StartJump):
        return order
    if escape := next(escapes_of(campaign, actor.unit), None):
        return StartJump(order.actor, escape.target, escape.haven)
    if is_between_stars(campaign):
        return evolve(order, target=campaign.tariff.interstellar_calculation)
    return order
