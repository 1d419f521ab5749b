"""Changing a map under a running campaign. Whatever stood on it follows, or is let go."""

from attrs import evolve

from fernstern.campaign.commands.maps.log_lines import with_open_lines_kept
from fernstern.campaign.commands.travel.flights import RollEntry
from fernstern.campaign.logbook.ledger import book
from fernstern.campaign.parts.atlas import Atlas
from fernstern.campaign.parts.log import Topic
from fernstern.campaign.parts.stops import StopKind
from fernstern.campaign.players import knowledge
from fernstern.campaign.state import Campaign, Course, Mooring, Phase, Plan, Position, Vessel
from fernstern.campaign.travel.deadlines import without_lost_places
from fernstern.campaign.travel.progress import steps_shown
from fernstern.rules.common.diffing import shared_ends
from fernstern.rules.maps.areas import Area
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.model import Body, BodyKind, Galaxy, Map
from fernstern.rules.maps.places import Place
from fernstern.rules.messages import msg
from fernstern.rules.starslayers.travel.routes import Leg, Route
from fernstern.rules.starslayers.travel.tariff import Mode


def with_changed_map(campaign: Campaign, key: str, map_: Map) -> Campaign:
    """The one way to change a map, since it leaves the campaign sound."""
    atlas = campaign.atlas.with_map(key, map_)
    known = atlas.galaxy.by_id
    if any(system not in known for system in atlas.system_maps):
        atlas = evolve(
            atlas, system_maps={id_: each for id_, each in atlas.system_maps.items() if id_ in known}
        )
    pending, shown = campaign.pending, campaign.shown
    lapsed = (
        pending is not None and isinstance(pending.command, RollEntry) and pending.command.system not in known
    )
    changed = evolve(
        campaign,
        atlas=atlas,
        vessels=tuple(_replanned(atlas, _vessel(campaign, atlas, vessel)) for vessel in campaign.vessels),
        shown=shown and _still_shown(campaign.atlas, atlas, shown),
        charted={system: bodies for system, bodies in campaign.charted.items() if system in known},
        listed_ports={system: ports for system, ports in campaign.listed_ports.items() if system in known},
        port_prices={system: prices for system, prices in campaign.port_prices.items() if system in known},
        explored=_explored(campaign, atlas.galaxy),
        underlays={each: underlay for each, underlay in campaign.underlays.items() if atlas.has(each)},
        pending=None if lapsed else pending,
        journey=campaign.journey and _journey(campaign, atlas, campaign.journey),
    )
    return without_lost_places(_told_of_the_flights(campaign, with_open_lines_kept(campaign, changed)))


def _explored(campaign: Campaign, galaxy: Galaxy) -> Area:
    """A system that the players know stays out of the fog when it is moved."""
    old, explored = campaign.atlas.galaxy, campaign.explored
    start, end = shared_ends(old.systems, galaxy.systems)
    touched = (each for each in galaxy.systems[start : len(galaxy.systems) - end] if not each.hidden)
    moved = (each.hex for each in touched if (was := old.by_id.get(each.id)) and was.hex in explored)
    return (explored | Area.of(moved)) & galaxy.grid.area


def _told_of_the_flights(before: Campaign, after: Campaign) -> Campaign:
    flights = [
        (was.voyage.course, now.voyage.course if now.voyage else None, now)
        for was, now in zip(before.vessels, after.vessels, strict=True)
        if was.voyage
    ]
    if before.journey:
        flights.append((before.journey, after.journey, after.party_vessel))
    for old, new, vessel in flights:
        if new is None:
            text = msg("The flight ends here, because the map has changed")
        elif old.target.site and not new.target.site:
            text = msg("The flight has lost its destination, and will end in empty space")
        else:
            continue
        notice = text if after.roster else msg("{ship}: {reason}", ship=vessel.name, reason=text)
        after = book(after, Topic.CORRECTION, text, vessel.id, private=True).stopped(
            StopKind.REMINDER, notice
        )
    return after


def _journey(before: Campaign, atlas: Atlas, journey: Course) -> Course | None:
    if not atlas.has(journey.map):
        return None
    journey = _off_deleted_paths(before, atlas, journey)
    journey = _aimed_anew(atlas.map(journey.map), journey, 0, journey.route.seconds)
    return journey if _holds(atlas, journey) else None


def _nearest(map_: Map, hex_: Hex) -> Hex:
    grid = map_.grid
    if isinstance(map_, Galaxy):
        return Hex(min(hex_.col, grid.columns), min(hex_.row, grid.rows))
    return hex_ if hex_ in grid else min(grid.area, key=lambda other: grid.layout.distance(hex_, other))


def _position(atlas: Atlas, position: Position) -> Position:
    system = atlas.galaxy.by_id.get(position.system or "")
    if system is None:
        return Position(_nearest(atlas.galaxy, position.cluster))
    if position.hex is None:
        return Position(system.hex, system.id)
    map_ = atlas.system_map(system.id)
    body = map_.by_id.get(position.body or "")
    if body is None or body.kind is BodyKind.STAR:
        return Position(system.hex, system.id, _nearest(map_, position.hex))
    return Position(system.hex, system.id, body.hex, body.id, _mooring(body, position.mooring))


def _mooring(body: Body, mooring: Mooring) -> Mooring:
    return Mooring.WILDS if mooring.in_port and not body.port else mooring


def _vessel(before: Campaign, atlas: Atlas, vessel: Vessel) -> Vessel:
    position, move, voyage = _position(atlas, vessel.position), vessel.last_move, vessel.voyage
    in_place, headway = position == vessel.position, vessel.headway
    voyage = voyage and evolve(voyage, course=_off_deleted_paths(before, atlas, voyage.course))
    if voyage and voyage.phase is Phase.JUMPING and atlas.has(voyage.course.map):
        flown = max(steps_shown(voyage), voyage.done)
        voyage = evolve(
            voyage, course=_aimed_anew(atlas.map(voyage.course.map), voyage.course, flown, voyage.left)
        )
    # A system that moves on the galaxy map takes the flights within it along.
    on_course = voyage and _holds(atlas, voyage.course) and (in_place or voyage.course.map == position.system)
    return evolve(
        vessel,
        position=position,
        last_move=move if move and in_place and _lies_on(atlas, move.map, move.route) else None,
        voyage=voyage if on_course else None,
        headway=headway and evolve(headway, start=evolve(headway.start, cluster=position.cluster)),
    )


def _off_deleted_paths(before: Campaign, atlas: Atlas, course: Course) -> Course:
    """It keeps its hexes, time and fuel. A secret way keeps its lost path too, and so stays secret."""
    route = course.route
    gone = set(route.paths) - {path.id for path in atlas.galaxy.paths}
    if not (gone and knowledge.is_open(before, route)):
        return course
    legs = (evolve(leg, mode=Mode.CLUSTER, path=None) if leg.path in gone else leg for leg in route.legs)
    return evolve(course, route=evolve(route, legs=tuple(legs)))


def _aimed_anew(map_: Map, course: Course, flown: int, left: int) -> Course:
    """A jump is paid for and cannot be left. It ends where its destination is now, or was if deleted.

    After the steps that are `flown`, it turns straight for a new hex, in the seconds that are `left`.
    """
    target = _place(map_, course.target) or Place(course.target.hex)
    if target.hex == course.route.end or not course.route.legs:
        return evolve(course, target=target)
    behind, rest = course.route.part(0, flown), course.route.part(flown)
    between = [hex_ for hex_ in map_.grid.layout.line(rest.start, target.hex)[1:-1] if hex_ in map_.grid]
    hexes, legs = (rest.start, *between, target.hex), list(behind.legs)
    if legs and legs[-1].mode is not Mode.NORMAL_SPACE:
        # With the part of a step that it has flown since, or it would leap along the new leg.
        legs[-1] = evolve(legs[-1], seconds=max(legs[-1].seconds + rest.seconds - left, legs[-1].steps))
    mode = Mode.CLUSTER if isinstance(map_, Galaxy) else Mode.SYSTEM_JUMP
    leg = Leg(mode, hexes, max(left, len(hexes)), course.route.fuel - behind.fuel)
    return evolve(course, route=Route(behind.start, (*legs, leg)), target=target)


def _lies_on(atlas: Atlas, key: str, route: Route) -> bool:
    if not atlas.has(key):
        return False
    grid = atlas.map(key).grid
    return all(hex_ in grid for hex_ in route.hexes)


def _holds(atlas: Atlas, course: Course) -> bool:
    return (
        _lies_on(atlas, course.map, course.route)
        and _place(atlas.map(course.map), course.target) == course.target
    )


def _still_shown(before: Atlas, after: Atlas, shown: Course) -> Course | None:
    """Only a route that the change touches goes, or the table would flinch at each edit of a secret."""

    def stays(route: Route) -> bool:
        course = evolve(shown, route=route)
        return _holds(after, course) and _is_open(before, after, course)

    return evolve(shown, others=tuple(filter(stays, shown.others))) if stays(shown.route) else None


def _is_open(before: Atlas, after: Atlas, course: Course) -> bool:
    """The table must not go on showing a way that has been closed or rerouted."""

    def ways(atlas: Atlas) -> list[tuple[Hex, ...]]:
        return [path.hexes for path in atlas.galaxy.paths if path.id in course.route.paths]

    no_go = after.map(course.map).no_go
    return ways(before) == ways(after) and not any(hex_ in no_go for hex_ in course.route.hexes[1:])


def _place(map_: Map, place: Place | None) -> Place | None:
    if place is None or place.site is None:
        return place if place and place.hex in map_.grid else None
    site = map_.by_id.get(place.site)
    return Place(site.hex, site.id) if site else None


def _replanned(atlas: Atlas, vessel: Vessel) -> Vessel:
    plans = {key: _plan(atlas.map(key), plan) for key, plan in vessel.plans.items() if atlas.has(key)}
    return evolve(vessel, plans=plans)


def _plan(map_: Map, plan: Plan) -> Plan:
    via, avoid = (tuple(hex_ for hex_ in hexes if hex_ in map_.grid) for hexes in (plan.via, plan.avoid))
    return Plan(_place(map_, plan.origin), _place(map_, plan.target), via, avoid)
