"""Moving a ship, and letting time pass."""

from attrs import evolve, frozen

from fernstern.campaign.logbook.ledger import book, require_fuel
from fernstern.campaign.maps.positions import body_at, orbit_fuel, position_at, relocated
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.parts.log import LogKind, Topic
from fernstern.campaign.state import Campaign, Course, Mooring, Move, Phase, Vessel
from fernstern.campaign.travel import clock, voyages
from fernstern.campaign.travel.voyages import halted
from fernstern.rules.common.units import ROUND
from fernstern.rules.dice.questions import Asker
from fernstern.rules.maps.places import Place, name_of, place_of
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.starslayers.repairs.hazards import lasting_value, why_no_flight
from fernstern.rules.starslayers.ships.ship import Stat
from fernstern.rules.starslayers.ships.values import why_no_jump
from fernstern.rules.starslayers.travel.arrival import roll_arrival
from fernstern.rules.starslayers.travel.planner import Planner
from fernstern.rules.starslayers.travel.routes import Route
from fernstern.rules.stored import stored


def require_normal_space(vessel: Vessel) -> None:
    if vessel.voyage and vessel.voyage.phase is Phase.JUMPING:
        raise Refusal(msg("The ship is in psi space, where there is no stopping."))
    if vessel.position.arriving:
        raise Refusal(msg("The ship is still arriving. Roll its entry hex first."))


def take_off(campaign: Campaign, ask: Asker, id_: str) -> Campaign:
    """Up into orbit. The fuel for it is part of leaving that orbit."""
    vessel = campaign.vessel(id_)
    if reason := why_no_flight(vessel.ship):
        raise Refusal(reason)
    speed = lasting_value(vessel.ship, Stat.SPEED)
    rounds = max(campaign.rules.whole("travel.take_off_rounds") - speed, 1)
    campaign = campaign.with_vessel(evolve(vessel, position=evolve(vessel.position, mooring=Mooring.ORBIT)))
    return clock.spend(campaign, ask, rounds * ROUND, Topic.TRAVEL, msg("Take-off"), id_)


@stored("travel.PlaceShip")
@frozen
class PlaceShip:
    """The GM's override: it takes no time and no fuel."""

    vessel: str
    map: str
    place: Place

    @property
    def label(self) -> Message:
        return msg("Place the ship")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        position = position_at(campaign.atlas, self.map, self.place)
        campaign = relocated(campaign, self.vessel, position, Move(self.map, Route(self.place.hex)))
        text = msg("Placed at {place} by the GM", place=name_of(campaign.atlas.map(self.map), self.place))
        return book(voyages.ended(campaign, self.vessel, self.map), Topic.CORRECTION, text, self.vessel)


@stored("travel.Fly")
@frozen
class Fly:
    """Takes off, leaves orbit and waits for the drive as needed.

    With `to_the_end` the clock runs until the ship arrives. Otherwise it only sets off.
    """

    vessel: str
    course: Course
    to_the_end: bool = True

    @property
    def label(self) -> Message:
        return msg("Psi jump") if self.course.map == GALAXY else msg("Flight within the system")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        vessel, route = campaign.vessel(self.vessel), self.course.route
        require_normal_space(vessel)
        place, mooring = vessel.position.place_on(self.course.map), vessel.position.mooring
        if place is None or place.hex != route.start:
            raise Refusal(msg("The ship is not where this route starts."))
        if not route.legs and self.course.target.site in (None, place.site):
            raise Refusal(msg("The ship is there already."))
        if reason := why_no_flight(vessel.ship) or (route.has_jump and why_no_jump(vessel.ship)):
            raise Refusal(reason)
        moored = mooring is not Mooring.SPACE
        require_fuel(
            vessel, route.fuel + moored * orbit_fuel(campaign, body_at(campaign.atlas, vessel.position))
        )

        if mooring.landed:
            campaign = take_off(campaign, ask, self.vessel)
        if moored:
            campaign = voyages.leave_orbit(campaign, self.vessel)
        campaign = campaign.with_vessel(evolve(campaign.vessel(self.vessel), calculation=None))
        campaign = voyages.begin_phase(campaign, self.vessel, self.course, 0, timed=self.to_the_end)
        return clock.see_through(campaign, ask, self.vessel) if self.to_the_end else campaign


@stored("travel.FlyOn")
@frozen
class FlyOn:
    """Lets time pass until a ship under way arrives."""

    vessel: str

    @property
    def label(self) -> Message:
        return msg("Fly on")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        voyage = campaign.vessel(self.vessel).voyage
        if voyage is None:
            raise Refusal(msg("The ship is not under way."))
        campaign = book(campaign, Topic.TRAVEL, msg("Under way"), self.vessel, seconds=voyage.left)
        return clock.see_through(campaign, ask, self.vessel)


@stored("travel.Halt")
@frozen
class Halt:
    """Ends a flight in the last hex that the ship has reached."""

    vessel: str

    @property
    def label(self) -> Message:
        return msg("Stop the ship")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        vessel = campaign.vessel(self.vessel)
        require_normal_space(vessel)
        if vessel.voyage is None:
            raise Refusal(msg("The ship is not under way."))
        return halted(campaign, vessel)


@stored("travel.Wait")
@frozen
class Wait:
    seconds: int

    @property
    def label(self) -> Message:
        return msg("Wait {time:duration}", time=self.seconds)

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        if self.seconds <= 0:
            raise Refusal(msg("There is nothing to wait for."))
        return clock.spend(campaign, ask, self.seconds, Topic.TRAVEL, msg("Time passes"))


@stored("travel.RollEntry")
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
        rim = Place(arrival.entry.hex)
        position = position_at(campaign.atlas, self.system, rim)
        campaign = relocated(campaign, self.vessel, position, Move(self.system, Route(rim.hex), arrival.dice))
        campaign = voyages.ended(campaign, self.vessel, self.system)
        name = campaign.atlas.galaxy.by_id[self.system].name
        text = msg("Into {system} at entry hex {label}", system=name, label=arrival.entry.label)
        campaign = book(
            campaign,
            Topic.TRAVEL,
            text,
            self.vessel,
            kind=LogKind.ENTRY,
            target=self.system,
            dice=arrival.dice,
        )
        if system.main_world is None:
            return campaign

        target, plan = place_of(system.main_world), campaign.vessel(self.vessel).plan(self.system)
        campaign = campaign.with_plan(self.vessel, self.system, evolve(plan, target=target))
        if self.vessel != campaign.party:
            return campaign
        # The players get the plain course: bending it round the GM's avoided hexes would show them.
        routes = Planner(system, campaign.tariff, rim).routes(target, most=1)
        shown = None if system.main_world.hidden else Course(self.system, routes[0], target)
        return evolve(campaign, shown=shown)
