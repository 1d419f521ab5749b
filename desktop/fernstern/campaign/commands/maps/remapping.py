"""Changing a map under a running campaign. Whatever stood on it follows, or is let go."""

from attrs import evolve

from fernstern.campaign.commands.maps.log_lines import with_open_lines_kept
from fernstern.campaign.commands.travel.flights import RollEntry
from fernstern.campaign.logbook.ledger import book
from fernstern.campaign.parts.atlas import Atlas
from fernstern.campaign.parts.errands import Goal
from fernstern.campaign.parts.log import Topic
from fernstern.campaign.parts.stops import Stop, StopKind
from fernstern.campaign.state import Campaign, Course, Mooring, Phase, Plan, Position, Vessel
from fernstern.campaign.travel.deadlines import without_lost_places
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.model import Body, BodyKind, Galaxy, Map
from fernstern.rules.maps.places import Place
from fernstern.rules.messages import msg
from fernstern.rules.starslayers.travel.routes import Route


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
        vessels=tuple(_replanned(atlas, _vessel(atlas, vessel)) for vessel in campaign.vessels),
        shown=shown and _still_shown(campaign.atlas, atlas, shown),
        charted={system: bodies for system, bodies in campaign.charted.items() if system in known},
        listed_ports={system: ports for system, ports in campaign.listed_ports.items() if system in known},
        port_prices={system: prices for system, prices in campaign.port_prices.items() if system in known},
        explored=campaign.explored & atlas.galaxy.grid.area,
        underlays={each: underlay for each, underlay in campaign.underlays.items() if atlas.has(each)},
        pending=None if lapsed else pending,
        stop=campaign.stop and _stop(atlas, campaign.stop),
    )
    for before, after in zip(campaign.vessels, changed.vessels, strict=True):
        if before.voyage and not after.voyage:
            text = msg("The flight ends here, because the map has changed")
            changed = book(changed, Topic.CORRECTION, text, after.id, private=True)
            changed = changed.stopped(
                StopKind.REMINDER, msg("{ship}: {reason}", ship=after.name, reason=text)
            )
    return without_lost_places(with_open_lines_kept(campaign, changed))


def _stop(atlas: Atlas, stop: Stop) -> Stop:
    goal = stop.bound_for
    if goal is None:
        return stop
    place = _place(atlas.map(goal.map), goal.place) if atlas.has(goal.map) else None
    return evolve(stop, bound_for=Goal(goal.map, place)) if place else Stop(stop.reasons)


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


def _vessel(atlas: Atlas, vessel: Vessel) -> Vessel:
    position, move, voyage = _position(atlas, vessel.position), vessel.last_move, vessel.voyage
    in_place, headway = position == vessel.position, vessel.headway
    if voyage and voyage.phase is Phase.JUMPING and atlas.has(voyage.course.map):
        voyage = evolve(voyage, course=_aimed_anew(atlas.map(voyage.course.map), voyage.course))
    # A system that moves on the galaxy map takes the flights within it along.
    on_course = voyage and _holds(atlas, voyage.course) and (in_place or voyage.course.map == position.system)
    return evolve(
        vessel,
        position=position,
        last_move=move if move and in_place and _lies_on(atlas, move.map, move.route) else None,
        voyage=voyage if on_course else None,
        headway=headway and evolve(headway, start=evolve(headway.start, cluster=position.cluster)),
    )


def _aimed_anew(map_: Map, course: Course) -> Course:
    """A jump is paid for and cannot be left. It ends where its destination is now, or was if deleted."""
    target = _place(map_, course.target) or Place(course.target.hex)
    if target == course.target:
        return course
    *legs, last = course.route.legs
    last = evolve(last, hexes=(*last.hexes[:-1], target.hex))
    return evolve(course, route=Route(course.route.start, (*legs, last)), target=target)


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
