"""Growing the galaxy under a running campaign. Whatever names one of its hexes gets the new number."""

from attrs import evolve, frozen

from fernstern.campaign.logbook.ledger import book
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.parts.errands import Errand, Goal
from fernstern.campaign.parts.log import Topic
from fernstern.campaign.parts.underlays import Underlay
from fernstern.campaign.state import Campaign, Course, Move, Plan, Position, Vessel
from fernstern.rules.dice.questions import Asker
from fernstern.rules.maps.areas import Grid
from fernstern.rules.maps.editing.growing import Growth
from fernstern.rules.maps.places import Place
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.starslayers.travel.calculation import Calculation
from fernstern.rules.starslayers.travel.routes import Route
from fernstern.rules.stored import stored


@stored("maps.GrowGalaxy")
@frozen
class GrowGalaxy:
    growth: Growth

    @property
    def label(self) -> Message:
        return msg("Enlarge the map")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        return grown(campaign, self.growth)


def grown(campaign: Campaign, growth: Growth) -> Campaign:
    """Deadlines and cargo name their places by id, and so need no change."""
    if growth == Growth():
        return campaign
    old, underlays = campaign.atlas.galaxy, dict(campaign.underlays)
    atlas = campaign.atlas.with_map(GALAXY, growth.galaxy(old))
    if GALAXY in underlays:
        underlays[GALAXY] = _underlay(growth, underlays[GALAXY], old.grid)
    campaign = evolve(campaign, atlas=atlas, underlays=underlays)
    if not growth.renumbers:
        return campaign
    if campaign.pending is not None:
        raise Refusal(msg("Finish or cancel the open roll first."))
    campaign = evolve(
        campaign,
        vessels=tuple(_vessel(growth, vessel) for vessel in campaign.vessels),
        shown=campaign.shown and _course(growth, campaign.shown),
        journey=campaign.journey and _course(growth, campaign.journey),
        explored=growth.area(campaign.explored),
    )
    # The lines above it keep the numbers of their day.
    return book(campaign, Topic.CORRECTION, growth.renumbering, private=True)


def _underlay(growth: Growth, underlay: Underlay, old: Grid) -> Underlay:
    first, second = (anchor._replace(hex=growth.hex(anchor.hex)) for anchor in underlay.anchors_on(old))
    moved = evolve(underlay, anchors=(first, second))
    return moved if moved.is_sound else underlay


def _vessel(growth: Growth, vessel: Vessel) -> Vessel:
    voyage, headway = vessel.voyage, vessel.headway
    return evolve(
        vessel,
        position=_position(growth, vessel.position),
        last_move=vessel.last_move and _move(growth, vessel.last_move),
        voyage=voyage and evolve(voyage, course=_course(growth, voyage.course)),
        headway=headway and evolve(headway, start=_position(growth, headway.start)),
        calculation=_calculation(growth, vessel),
        errand=vessel.errand and _errand(growth, vessel.errand),
        plans={key: _plan(growth, plan) if key == GALAXY else plan for key, plan in vessel.plans.items()},
    )


def _position(growth: Growth, position: Position) -> Position:
    return evolve(position, cluster=growth.hex(position.cluster))


def _place(growth: Growth, place: Place) -> Place:
    return evolve(place, hex=growth.hex(place.hex))


def _route(growth: Growth, route: Route) -> Route:
    legs = tuple(evolve(leg, hexes=growth.hexes(leg.hexes)) for leg in route.legs)
    return Route(growth.hex(route.start), legs)


def _move(growth: Growth, move: Move) -> Move:
    return evolve(move, route=_route(growth, move.route)) if move.map == GALAXY else move


def _course(growth: Growth, course: Course) -> Course:
    if course.map != GALAXY:
        return course
    route, *others = (_route(growth, each) for each in (course.route, *course.others))
    return evolve(course, route=route, target=_place(growth, course.target), others=tuple(others))


def _plan(growth: Growth, plan: Plan) -> Plan:
    origin, target = (place and _place(growth, place) for place in (plan.origin, plan.target))
    return Plan(origin, target, growth.hexes(plan.via), growth.hexes(plan.avoid))


def _errand(growth: Growth, errand: Errand) -> Errand:
    def goal(before: Goal) -> Goal:
        return Goal(GALAXY, _place(growth, before.place)) if before.map == GALAXY else before

    return evolve(errand, goals=tuple(map(goal, errand.goals)), aim=errand.aim and goal(errand.aim))


def _calculation(growth: Growth, vessel: Vessel) -> Calculation | None:
    """It does not say on which map its destination lies, but the ship's plans do."""
    calculation, system = vessel.calculation, vessel.position.system
    if calculation is None or calculation.destination is None:
        return calculation
    nearby = vessel.plan(system).target if system else None
    if nearby and nearby.hex == calculation.destination:
        return calculation
    return evolve(calculation, destination=growth.hex(calculation.destination))
