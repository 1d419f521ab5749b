"""Moving a ship, and letting time pass."""

from attrs import evolve, frozen

from fernstern.campaign.fights.peace import require_peace, require_time_to_spare
from fernstern.campaign.logbook.ledger import book, require_fuel
from fernstern.campaign.maps.destinations import in_words
from fernstern.campaign.maps.positions import body_at, orbit_fuel, position_at, relocated
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.parts.log import Topic
from fernstern.campaign.parts.stops import Stop
from fernstern.campaign.state import Campaign, Course, Mooring, Move, Phase, Vessel
from fernstern.campaign.travel import clock, contacts, voyages
from fernstern.campaign.travel.convoys import is_towed, together, under_power
from fernstern.campaign.travel.entering import enter_system
from fernstern.campaign.travel.errands import meetings, steering
from fernstern.campaign.travel.progress import is_flying
from fernstern.campaign.travel.voyages import halted
from fernstern.rules.dice.questions import Asker
from fernstern.rules.maps.places import Place
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.starslayers.repairs.hazards import why_no_flight
from fernstern.rules.starslayers.ships.autopilot import who_must_roll
from fernstern.rules.starslayers.ships.values import why_no_jump
from fernstern.rules.starslayers.travel.routes import Route
from fernstern.rules.stored import stored


def require_normal_space(vessel: Vessel) -> None:
    if vessel.voyage and vessel.voyage.phase is Phase.JUMPING:
        raise Refusal(msg("The ship is in psi space, where there is no stopping."))
    if vessel.position.arriving:
        raise Refusal(msg("The ship is still arriving. Roll its entry hex first."))


def take_off(campaign: Campaign, ask: Asker, *ids: str) -> Campaign:
    """Up into orbit, in the time of the slowest. The fuel for it is part of leaving that orbit."""
    ships = [campaign.vessel(id_) for id_ in ids]
    for vessel in ships:
        if not is_towed(campaign, vessel) and (reason := why_no_flight(vessel.ship)):
            raise Refusal(reason)
        campaign = campaign.with_vessel(
            evolve(vessel, position=evolve(vessel.position, mooring=Mooring.ORBIT))
        )
    seconds = max(voyages.take_off_time(campaign, vessel) for vessel in ships)
    return clock.spend(campaign, ask, seconds, Topic.TRAVEL, msg("Take-off"), ids[0])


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
        text = msg("Placed at {place} by the GM", place=in_words(campaign.atlas, self.map, self.place))
        for vessel in together(campaign, campaign.vessel(self.vessel)):
            require_peace(campaign, vessel.id)
            campaign = relocated(campaign, vessel.id, position, Move(self.map, Route(self.place.hex)))
            campaign = book(voyages.ended(campaign, vessel.id, self.map), Topic.CORRECTION, text, vessel.id)
        return campaign


@stored("travel.Fly")
@frozen
class Fly:
    """Takes off, leaves orbit and waits for the drive as needed.

    With `to_the_end` the clock runs until the ship arrives or, unless it flies `through` them, until a
    stop. Otherwise it only sets off.
    """

    vessel: str
    course: Course
    to_the_end: bool = True
    through: bool = False

    @property
    def label(self) -> Message:
        return msg("Psi jump") if self.course.map == GALAXY else msg("Flight within the system")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        vessel, route = campaign.vessel(self.vessel), self.course.route
        if is_flying(vessel, self.course):
            if not self.to_the_end:
                raise Refusal(msg("{ship} is under way.", ship=vessel.name))
            return FlyOn(self.vessel).apply(campaign, ask)
        require_time_to_spare(campaign)
        require_normal_space(vessel)
        place, ships = vessel.position.place_on(self.course.map), together(campaign, vessel)
        if place is None or place.hex != route.start:
            raise Refusal(msg("The ship is not where this route starts."))
        if not route.legs and self.course.target.site in (None, place.site):
            raise Refusal(msg("The ship is there already."))
        for each in under_power(campaign, vessel):
            try:
                _require_fitness(campaign, each, route)
            except Refusal as refusal:
                if len(ships) == 1:
                    raise
                raise Refusal(msg("{ship}: {reason}", ship=each.name, reason=refusal.message)) from None

        since, campaign = len(campaign.log), steering.called_off(campaign, self.vessel)
        campaign = evolve(campaign, stop=None) if self.to_the_end else campaign
        if landed := [each.id for each in ships if each.position.mooring.landed]:
            hunters = [each for each in campaign.vessels if steering.heads_off(each, landed)]
            # They wait for the course, which shows only after take-off.
            for each in hunters:
                campaign = steering.with_errand(campaign, each.id, None)
            campaign = take_off(campaign, ask, *landed)
            for each in hunters:
                campaign = steering.with_errand(campaign, each.id, each.errand)
        campaign = voyages.set_off(campaign, self.vessel, self.course)
        if not self.to_the_end:
            return campaign
        return clock.see_through(campaign, ask, self.vessel, since, stoppable=not self.through)


def _require_fitness(campaign: Campaign, vessel: Vessel, route: Route) -> None:
    if reason := why_no_flight(vessel.ship) or (route.has_jump and why_no_jump(vessel.ship)):
        raise Refusal(reason)
    if vessel.misprogrammed and who_must_roll(vessel.ship):
        raise Refusal(msg("The autopilot has not taken its orders. Roll again."))
    moored = vessel.position.mooring is not Mooring.SPACE
    require_fuel(vessel, route.fuel + moored * orbit_fuel(campaign, body_at(campaign.atlas, vessel.position)))


@stored("travel.FlyOn")
@frozen
class FlyOn:
    """Lets time pass until a ship under way arrives."""

    vessel: str

    @property
    def label(self) -> Message:
        return msg("Fly on")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        if campaign.vessel(self.vessel).voyage is None:
            raise Refusal(msg("The ship is not under way."))
        require_time_to_spare(campaign)
        return clock.see_through(evolve(campaign, stop=None), ask, self.vessel, len(campaign.log))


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
        for each in together(campaign, vessel):
            campaign = halted(campaign, each) if each.voyage else campaign
        return steering.called_off(campaign, self.vessel)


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
        require_time_to_spare(campaign)
        return clock.wait(campaign, ask, self.seconds)


@stored("travel.GoOn")
@frozen
class GoOn:
    """Takes up the wait, the flight or the journey that a stop has interrupted."""

    @property
    def label(self) -> Message:
        return msg("Go on")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        stop = campaign.stop or Stop(())
        if not clock.can_go_on(campaign):
            raise Refusal(msg("There is nothing to wait for."))
        require_time_to_spare(campaign)
        if stop.flying is not None:
            return FlyOn(stop.flying).apply(campaign, ask)
        if journey := clock.journey_to_go_on(campaign):
            from fernstern.campaign.commands.travel.journeys import Travel

            return Travel(journey).apply(campaign, ask)
        return clock.wait(campaign, ask, (stop.until or 0) - campaign.clock)


@stored("travel.DismissStop")
@frozen
class DismissStop:
    """Drops the notice, and with it what was left to do. A ship under way stays so.

    A journey is given up only when it is the last thing that the notice tells of.
    """

    @property
    def label(self) -> Message:
        return msg("Dismiss the notice")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        return evolve(campaign, stop=None) if campaign.stop else evolve(campaign, journey=None)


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
        campaign = enter_system(campaign, ask, self.vessel, self.system)
        return meetings.happen(contacts.happen(campaign, ask), ask)
