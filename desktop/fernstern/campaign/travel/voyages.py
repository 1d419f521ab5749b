"""A ship under way, phase by phase. The clock moves it on."""

from attrs import evolve

from fernstern.campaign.logbook.ledger import book
from fernstern.campaign.maps.fog import visiting
from fernstern.campaign.maps.positions import body_at, orbit_fuel, position_at, relocated
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.parts.log import LogKind, Mention, Topic
from fernstern.campaign.state import Campaign, Course, Mooring, Move, Phase, Plan, Position, Vessel, Voyage
from fernstern.rules.maps.places import Place, name_of
from fernstern.rules.messages import msg
from fernstern.rules.starslayers.ships.values import why_no_jump
from fernstern.rules.starslayers.travel.tariff import Mode


def _destination(course: Course) -> Mention:
    site = course.target.site or ""
    return Mention(site) if course.map == GALAXY else Mention(course.map, site)


_KINDS = {Phase.COASTING: LogKind.COAST, Phase.COOLING: LogKind.COOLDOWN, Phase.JUMPING: LogKind.JUMP}


def begin_phase(campaign: Campaign, id_: str, course: Course, done: int, *, timed: bool) -> Campaign:
    """Starts what comes after `done` steps of the route. If `timed`, its line also books its duration."""
    vessel, rest = campaign.vessel(id_), course.route.part(done)
    if not rest.legs:
        return _arrive(campaign, vessel, course)
    place, mentions = name_of(campaign.atlas.map(course.map), course.target), [_destination(course)]
    position, first, cooling = vessel.position, rest.legs[0], vessel.ready_at - campaign.clock
    if first.mode is Mode.NORMAL_SPACE:
        phase, seconds, fuel = Phase.COASTING, first.seconds, first.fuel
        text = msg("Through normal space towards {place}, {steps} RT", place=place, steps=first.steps)
    elif cooling > 0:
        phase, seconds, fuel, text = Phase.COOLING, cooling, 0, msg("Waiting for the drive to cool")
    else:
        phase, seconds, fuel = Phase.JUMPING, rest.seconds, rest.fuel
        text = msg("Psi jump to {place}", place=place)
        position = Position(position.cluster) if course.map == GALAXY else position
    if fuel > vessel.fuel or (phase is Phase.JUMPING and why_no_jump(vessel.ship)):
        text = msg("The flight to {place} is broken off: the ship can no longer make it", place=place)
        return book(
            ended(campaign, id_, course.map), Topic.TRAVEL, text, id_, kind=LogKind.HALT, mentions=mentions
        )
    booked = seconds if timed else 0
    campaign = book(
        campaign,
        Topic.TRAVEL,
        text,
        id_,
        kind=_KINDS[phase],
        target=course.target.site,
        fuel=-fuel,
        seconds=booked,
        mentions=mentions,
    )
    voyage = Voyage(course, phase, done, seconds)
    return campaign.with_vessel(evolve(campaign.vessel(id_), voyage=voyage, position=position))


def steps_flown(voyage: Voyage) -> int:
    """Only in normal space is a ship anywhere in between."""
    if voyage.phase is not Phase.COASTING:
        return voyage.done
    leg = voyage.course.route.part(voyage.done).legs[0]
    return voyage.done + leg.steps * (leg.seconds - voyage.left) // leg.seconds


def share_flown(voyage: Voyage) -> float:
    """Of the route's time, from 0 to 1."""
    route = voyage.course.route
    rest = route.part(voyage.done)
    if voyage.phase is Phase.COOLING:
        return 1 - rest.seconds / max(route.seconds, 1)
    later = rest.seconds - rest.legs[0].seconds if voyage.phase is Phase.COASTING else 0
    return 1 - (voyage.left + later) / max(route.seconds, 1)


def steps_shown(voyage: Voyage) -> int:
    """How far along its route a jumping ship is drawn: past the first hex, and short of the last."""
    rest = voyage.course.route.part(voyage.done)
    spent, steps = rest.seconds - voyage.left, 0
    for leg in rest.legs:
        steps += min(max(leg.steps * spent // max(leg.seconds, 1), 0), leg.steps)
        spent -= leg.seconds
    return voyage.done + min(max(steps, 1), len(rest.hexes) - 2)


def go_on(campaign: Campaign, id_: str, seconds: int, *, timed: bool) -> Campaign:
    vessel = campaign.vessel(id_)
    if vessel.voyage is None:
        return campaign
    voyage = evolve(vessel.voyage, left=vessel.voyage.left - seconds)
    course, done = voyage.course, steps_flown(voyage)
    vessel = evolve(vessel, voyage=voyage)
    if voyage.phase is Phase.COASTING:
        position = position_at(campaign.atlas, course.map, Place(course.route.hexes[done]))
        vessel = evolve(vessel, position=position, calculation=None)
    elif voyage.phase is Phase.JUMPING and not voyage.left:
        done = len(course.route.hexes) - 1
        vessel = evolve(vessel, ready_at=campaign.clock + (vessel.ship.design.cooldown or 0))
    campaign = campaign.with_vessel(vessel)
    return campaign if voyage.left else begin_phase(campaign, id_, course, done, timed=timed)


def with_trail(campaign: Campaign, before: Vessel) -> Campaign:
    """Records the stretch flown since `before` as one move, for the ship to glide along."""
    if before.voyage is None:
        return campaign
    vessel, course = campaign.vessel(before.id), before.voyage.course
    place, first = vessel.position.place_on(course.map), steps_flown(before.voyage)
    if vessel.voyage is not None:
        last = steps_flown(vessel.voyage)
    elif place is not None and place.hex != course.route.end and place.hex in course.route.hexes[first:]:
        last = course.route.hexes.index(place.hex, first)
    else:
        last = len(course.route.hexes) - 1
    if last == first:
        return campaign
    return campaign.with_vessel(evolve(vessel, last_move=Move(course.map, course.route.part(first, last))))


def ended(campaign: Campaign, id_: str, key: str) -> Campaign:
    """The plan and the shown course that led up to it go too; places to avoid stay."""
    campaign = campaign.with_vessel(evolve(campaign.vessel(id_), voyage=None))
    campaign = campaign.with_plan(id_, key, Plan(avoid=campaign.vessel(id_).plan(key).avoid))
    return evolve(campaign, shown=None) if id_ == campaign.party else campaign


def _arrive(campaign: Campaign, vessel: Vessel, course: Course) -> Campaign:
    if course.map == GALAXY:
        campaign = visiting(campaign, vessel)
        position = Position(course.route.end, course.target.site)
    else:
        position = evolve(position_at(campaign.atlas, course.map, course.target), mooring=Mooring.SPACE)
    campaign = ended(relocated(campaign, vessel.id, position, vessel.last_move), vessel.id, course.map)
    body = body_at(campaign.atlas, position)
    if body is None:
        return campaign
    if orbit_fuel(campaign, body) > vessel.fuel:
        text = msg("At {body}, with too little fuel to enter orbit", body=body.name)
        return book(campaign, Topic.TRAVEL, text, vessel.id)
    return enter_orbit(campaign, vessel.id)


def _moored(campaign: Campaign, id_: str, mooring: Mooring) -> Campaign:
    vessel = campaign.vessel(id_)
    return campaign.with_vessel(evolve(vessel, position=evolve(vessel.position, mooring=mooring)))


def enter_orbit(campaign: Campaign, id_: str) -> Campaign:
    body = body_at(campaign.atlas, campaign.vessel(id_).position)
    assert body is not None
    text, fuel = msg("Into orbit at {body}", body=body.name), orbit_fuel(campaign, body)
    return book(
        _moored(campaign, id_, Mooring.ORBIT),
        Topic.TRAVEL,
        text,
        id_,
        kind=LogKind.ORBIT,
        target=body.id,
        fuel=-fuel,
    )


def leave_orbit(campaign: Campaign, id_: str) -> Campaign:
    body = body_at(campaign.atlas, campaign.vessel(id_).position)
    assert body is not None
    text, fuel = msg("Out of orbit at {body}", body=body.name), orbit_fuel(campaign, body)
    return book(
        _moored(campaign, id_, Mooring.SPACE),
        Topic.TRAVEL,
        text,
        id_,
        kind=LogKind.LEAVE_ORBIT,
        target=body.id,
        fuel=-fuel,
    )


def halted(campaign: Campaign, vessel: Vessel) -> Campaign:
    """With the ship's flight ended in the last hex that it has reached."""
    campaign = campaign.with_vessel(evolve(vessel, voyage=None))
    campaign = evolve(campaign, shown=None) if vessel.id == campaign.party else campaign
    text = msg("Stopped in hex {hex}", hex=str(vessel.position.hex or vessel.position.cluster))
    return book(campaign, Topic.TRAVEL, text, vessel.id, kind=LogKind.HALT)
