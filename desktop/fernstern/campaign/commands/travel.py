"""Moving a ship."""

from attrs import evolve, frozen

from fernstern.campaign.atlas import GALAXY, Atlas
from fernstern.campaign.state import Campaign, Course, Move, Plan, Position
from fernstern.rules.maps import BodyKind
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.places import Place, place_of
from fernstern.rules.questions import Asker
from fernstern.rules.starslayers.travel.arrival import roll_arrival
from fernstern.rules.starslayers.travel.planner import Planner
from fernstern.rules.starslayers.travel.routes import Route


def position_at(atlas: Atlas, key: str, place: Place) -> Position:
    """Where a ship is that simply is at a place. For a system, that is its main world."""
    if key != GALAXY:
        body = atlas.system_map(key).by_id.get(place.site or "")
        orbited = body.id if body and body.kind is not BodyKind.STAR else None
        return Position(atlas.galaxy.by_id[key].hex, key, place.hex, orbited)
    if place.site is None:
        return Position(place.hex)
    system = atlas.system_map(place.site)
    world = system.main_world
    return position_at(atlas, place.site, place_of(world) if world else Place(system.entries[0].hex))


def _moved(campaign: Campaign, vessel: str, position: Position, move: Move | None) -> Campaign:
    """A move ends the plans and the shown course that led up to it; places to avoid stay."""
    campaign = campaign.with_vessel(evolve(campaign.vessel(vessel), position=position, last_move=move))
    if position.system is not None:
        campaign = evolve(campaign, atlas=campaign.atlas.keeping(position.system))
    key = GALAXY if move is None else move.map
    campaign = campaign.with_plan(key, Plan(avoid=campaign.plan(key).avoid))
    return evolve(campaign, shown=None) if vessel == campaign.party else campaign


@frozen
class PlaceShip:
    """The GM's override: it takes no time."""

    vessel: str
    map: str
    place: Place

    @property
    def label(self) -> Message:
        return msg("Place the ship")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        position = position_at(campaign.atlas, self.map, self.place)
        return _moved(campaign, self.vessel, position, Move(self.map, Route(self.place.hex)))


@frozen
class Fly:
    vessel: str
    course: Course

    @property
    def label(self) -> Message:
        return msg("Psi jump") if self.course.map == GALAXY else msg("Flight within the system")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        key, route, target = self.course.map, self.course.route, self.course.target
        position = campaign.vessel(self.vessel).position
        if position.arriving:
            raise Refusal(msg("The ship is still arriving. Roll its entry hex first."))
        place = position.place_on(key)
        if place is None or place.hex != route.start:
            raise Refusal(msg("The ship is not where this route starts."))
        if not route.legs:
            raise Refusal(msg("The ship is there already."))
        arrived = (
            Position(route.end, target.site) if key == GALAXY else position_at(campaign.atlas, key, target)
        )
        campaign = evolve(campaign, clock=campaign.clock + route.seconds)
        return _moved(campaign, self.vessel, arrived, Move(key, route))


@frozen
class RollEntry:
    """Drops a ship on a system's rim, with a course to the main world."""

    vessel: str
    system: str

    @property
    def label(self) -> Message:
        return msg("Entry roll")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        system = campaign.atlas.system_map(self.system)
        arrival = roll_arrival(system, ask)
        rim = arrival.entry.hex
        position = position_at(campaign.atlas, self.system, Place(rim))
        campaign = _moved(campaign, self.vessel, position, Move(self.system, Route(rim), arrival.dice))
        if system.main_world is None:
            return campaign

        target, plan = place_of(system.main_world), campaign.plan(self.system)
        campaign = campaign.with_plan(self.system, evolve(plan, target=target))
        if self.vessel != campaign.party:
            return campaign
        # The players get the plain course: bending it round the GM's avoided hexes would show them.
        routes = Planner(system, campaign.tariff, Place(rim)).routes(target, most=1)
        shown = None if system.main_world.hidden else Course(self.system, routes[0], target)
        return evolve(campaign, shown=shown)
