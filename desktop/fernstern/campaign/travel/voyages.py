"""A ship under way, phase by phase. The clock moves it on."""

from attrs import evolve

from fernstern.campaign.logbook.ledger import book
from fernstern.campaign.maps.destinations import in_words
from fernstern.campaign.maps.fog import visiting
from fernstern.campaign.maps.positions import body_at, orbit_fuel, position_at, relocated
from fernstern.campaign.parts.atlas import GALAXY, Atlas
from fernstern.campaign.parts.errands import Task
from fernstern.campaign.parts.log import LogKind, Mention, Topic
from fernstern.campaign.state import Campaign, Course, Mooring, Move, Phase, Plan, Position, Vessel, Voyage
from fernstern.campaign.travel import convoys
from fernstern.campaign.travel.progress import head_start, headway_of, steps_flown
from fernstern.rules.common.units import ROUND
from fernstern.rules.maps.places import Place
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.repairs.hazards import lasting_value
from fernstern.rules.starslayers.ships.ship import Stat
from fernstern.rules.starslayers.ships.values import why_no_jump
from fernstern.rules.starslayers.travel.tariff import Mode


def _destination(course: Course) -> Mention:
    site = course.target.site or ""
    return Mention(site) if course.map == GALAXY else Mention(course.map, site)


_KINDS = {Phase.COASTING: LogKind.COAST, Phase.COOLING: LogKind.COOLDOWN, Phase.JUMPING: LogKind.JUMP}


def take_off_time(campaign: Campaign, vessel: Vessel) -> int:
    speed = lasting_value(vessel.ship, Stat.SPEED)
    return max(campaign.rules.whole("travel.take_off_rounds") - speed, 1) * ROUND


def set_off(campaign: Campaign, id_: str, course: Course) -> Campaign:
    """Starts a ship and its convoy at this very moment, from wherever they lie. The caller has checked it."""
    ships = convoys.together(campaign, campaign.vessel(id_))
    ahead = head_start(campaign, ships[0], course.route)
    for vessel in ships:
        tug = vessel.tug if any(each.id == vessel.tug for each in ships) else None
        campaign = campaign.with_vessel(evolve(vessel, voyage=None, headway=None, calculation=None, tug=tug))
        if vessel.position.mooring is not Mooring.SPACE:
            campaign = leave_orbit(campaign, vessel.id)
        if campaign.shown and (campaign.shown.map, campaign.shown.route) != (course.map, course.route):
            campaign = campaign.without_course_of(vessel.id)
    for vessel in ships:
        campaign = begin_phase(campaign, vessel.id, course, 0, ahead)
    return campaign if course.map == GALAXY else _noticed(campaign, {vessel.id for vessel in ships})


def _noticed(campaign: Campaign, ids: set[str]) -> Campaign:
    """Those who head these ships off plan anew. They may have guessed the destination, but not the way."""
    for vessel in campaign.vessels:
        if (errand := vessel.errand) and errand.task is Task.HEAD_OFF and errand.quarry in ids:
            campaign = campaign.with_vessel(evolve(vessel, errand=evolve(errand, aim=None)))
    return campaign


def begin_phase(campaign: Campaign, id_: str, course: Course, done: int, ahead: int = 0) -> Campaign:
    """Starts what comes after `done` steps of the route. Of a coast, `ahead` seconds are flown already."""
    vessel, rest = campaign.vessel(id_), course.route.part(done)
    if not rest.legs:
        return _arrive(campaign, vessel, course)
    place, mentions = in_words(campaign.atlas, course.map, course.target), [_destination(course)]
    position, first = vessel.position, rest.legs[0]
    cooling = convoys.ready_at(campaign, vessel) - campaign.clock
    if first.mode is Mode.NORMAL_SPACE:
        phase, seconds, fuel = Phase.COASTING, first.seconds - ahead, first.fuel
        position = position_at(campaign.atlas, course.map, Place(rest.start))
        text = msg("Through normal space towards {place}, {steps} RT", place=place, steps=first.steps)
    elif cooling > 0:
        phase, seconds, fuel, text = Phase.COOLING, cooling, 0, msg("Waiting for the drive to cool")
    else:
        phase, seconds, fuel = Phase.JUMPING, rest.seconds, rest.fuel
        text = msg("Psi jump to {place}", place=place)
        position = Position(position.cluster) if course.map == GALAXY else position
    voyage = Voyage(course, phase, done, seconds)
    # A convoy stays together. Those of its ships that have begun this phase have paid for it.
    ships = [each for each in convoys.together(campaign, vessel) if each.voyage != voyage]
    ships = [each for each in ships if not convoys.is_towed(campaign, each)]
    if any(fuel > each.fuel or (phase is Phase.JUMPING and why_no_jump(each.ship)) for each in ships):
        text = msg("The flight to {place} is broken off: the ship can no longer make it", place=place)
        return book(
            ended(campaign, id_, course.map), Topic.TRAVEL, text, id_, kind=LogKind.HALT, mentions=mentions
        )
    campaign = book(
        campaign,
        Topic.TRAVEL,
        text,
        id_,
        kind=_KINDS[phase],
        target=course.target.site,
        fuel=-_own_share(campaign, id_, fuel),
        mentions=mentions,
    )
    return campaign.with_vessel(evolve(campaign.vessel(id_), voyage=voyage, position=position))


def _own_share(campaign: Campaign, id_: str, fuel: int) -> int:
    return 0 if convoys.is_towed(campaign, campaign.vessel(id_)) else fuel


def phase_line(campaign: Campaign, id_: str, since: int) -> int | None:
    """The place in the log, from `since` on, of the line that began the ship's latest phase."""
    log = campaign.log
    places = reversed(range(since, len(log)))
    return next((n for n in places if log[n].vessel == id_ and log[n].kind in _KINDS.values()), None)


def flown(atlas: Atlas, vessel: Vessel, seconds: int) -> Vessel:
    """Moved on within its phase. If that leaves nothing of it, `end_phase` must follow."""
    before = vessel.voyage
    if before is None:
        return vessel
    voyage = Voyage(before.course, before.phase, before.done, before.left - seconds)
    course, done = voyage.course, steps_flown(voyage)
    if done == steps_flown(before):
        return evolve(vessel, voyage=voyage)
    position = position_at(atlas, course.map, Place(course.route.hexes[done]))
    return evolve(vessel, voyage=voyage, position=position)


def end_phase(campaign: Campaign, id_: str) -> Campaign:
    vessel = campaign.vessel(id_)
    voyage = vessel.voyage
    if voyage is None or voyage.left:
        return campaign
    if voyage.phase is not Phase.JUMPING:
        return begin_phase(campaign, id_, voyage.course, steps_flown(voyage))
    if not convoys.is_towed(campaign, vessel):
        vessel = evolve(vessel, ready_at=campaign.clock + (vessel.ship.design.cooldown or 0))
    return _arrive(campaign.with_vessel(vessel), vessel, voyage.course)


def end_of_flight(campaign: Campaign, vessel: Vessel, course: Course) -> Message:
    place, here = in_words(campaign.atlas, course.map, course.target), vessel.position.place_on(course.map)
    if here is not None and here.hex == course.route.end:
        return msg("{ship} has reached {place}.", ship=vessel.name, place=place)
    return msg("{ship} can no longer make it to {place}.", ship=vessel.name, place=place)


def missed_orbit(campaign: Campaign, vessel: Vessel, course: Course) -> Message | None:
    """Of a ship whose flight has just ended."""
    body = body_at(campaign.atlas, vessel.position) if course.map != GALAXY else None
    if body is None or body.id != course.target.site or vessel.position.mooring is not Mooring.SPACE:
        return None
    return msg("{ship} has too little fuel to enter orbit at {body}.", ship=vessel.name, body=body.name)


def with_trails(campaign: Campaign, before: Campaign) -> Campaign:
    """Records the stretch that each ship has flown since `before` as one move, for it to glide along."""
    earlier = {vessel.id: vessel for vessel in before.vessels}
    vessels = tuple(_with_trail(vessel, earlier.get(vessel.id, vessel)) for vessel in campaign.vessels)
    return evolve(campaign, vessels=vessels)


def _with_trail(vessel: Vessel, before: Vessel) -> Vessel:
    if before.voyage is None or vessel.last_move is not before.last_move:
        return vessel
    course = before.voyage.course
    place, first = vessel.position.place_on(course.map), steps_flown(before.voyage)
    if vessel.voyage is not None and vessel.voyage.course is course:
        last = steps_flown(vessel.voyage)
    elif place is not None and place.hex in course.route.hexes[first:]:
        end = len(course.route.hexes) - 1
        last = end if place.hex == course.route.end else course.route.hexes.index(place.hex, first)
    else:
        return evolve(vessel, last_move=None)
    if last == first:
        return vessel
    return evolve(vessel, last_move=Move(course.map, course.route.part(first, last)))


def ended(campaign: Campaign, id_: str, key: str) -> Campaign:
    """The plan and the shown course that led up to it go too; places to avoid stay."""
    campaign = campaign.with_vessel(evolve(campaign.vessel(id_), voyage=None))
    campaign = evolve(campaign, journey=None) if campaign.journey else campaign
    campaign = campaign.with_plan(id_, key, Plan(avoid=campaign.vessel(id_).plan(key).avoid))
    return campaign.without_course_of(id_)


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
    if _own_share(campaign, vessel.id, orbit_fuel(campaign, body)) > vessel.fuel:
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
        fuel=-_own_share(campaign, id_, fuel),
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
        fuel=-_own_share(campaign, id_, fuel),
    )


def halted(campaign: Campaign, vessel: Vessel) -> Campaign:
    """With the ship's flight ended in the last hex that it has reached. It keeps its headway."""
    headway = headway_of(vessel)
    campaign = campaign.with_vessel(evolve(vessel, voyage=None, headway=headway))
    campaign = campaign.without_course_of(vessel.id)
    hex_ = str(vessel.position.hex or vessel.position.cluster)
    text = msg("Stopped in hex {hex}", hex=hex_)
    if headway:
        text = msg("Stopped {time:duration} beyond hex {hex}", time=headway.seconds, hex=hex_)
    return book(campaign, Topic.TRAVEL, text, vessel.id, kind=LogKind.HALT)
