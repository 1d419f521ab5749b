"""Checks that the parts of a loaded campaign fit together, as the rules and the window take for granted."""

from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache

from fernstern.campaign import play
from fernstern.campaign.maps.destinations import is_on_the_maps
from fernstern.campaign.parts.atlas import GALAXY, Atlas
from fernstern.campaign.state import Campaign, Course, Mooring, Phase, Plan, Position, Vessel, Voyage
from fernstern.rules.common.rulebook import Setting
from fernstern.rules.maps.areas import Grid
from fernstern.rules.maps.entry_table import SIDES, first_fault
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.model import MAX_HEXES, MAX_RADIUS, Galaxy, Map, Site, SystemMap
from fernstern.rules.maps.places import Place
from fernstern.rules.messages import msg
from fernstern.rules.starslayers.travel.routes import Route
from fernstern.storage.encoding.checks import at, check_ship, require, unique
from fernstern.storage.encoding.shapes import CorruptSave, unexpected

_disc = lru_cache(maxsize=32)(Grid.disc)


def _on_map(map_: Map, hexes: Iterable[Hex], *where: str | int) -> None:
    if not all(hex_ in map_.grid for hex_ in hexes):
        raise CorruptSave(msg("This does not lie on its map."), *where)


def check_campaign(campaign: Campaign) -> None:
    """Raises `CorruptSave`."""
    atlas = campaign.atlas
    with at("atlas", "galaxy"):
        _check_galaxy(atlas.galaxy)
    for system, map_ in atlas.system_maps.items():
        with at("atlas", "system_maps", system):
            require(system in atlas.galaxy.by_id)
            _check_system(map_)
    if campaign.rules.house:
        check_house_rules(campaign.rules.house)
    ids = [vessel.id for vessel in campaign.vessels]
    unique(ids, "vessels")
    require(campaign.party in ids, "party")
    require(campaign.clock >= 0, "clock")
    for number, vessel in enumerate(campaign.vessels):
        with at("vessels", number):
            _check_vessel(atlas, vessel)
            _check_plans(atlas, vessel.plans)
    _check_plans(atlas, campaign.format_1_plans)
    require(not campaign.explored - atlas.galaxy.grid.area, "explored")
    for key, underlay in campaign.underlays.items():
        require(atlas.has(key) and underlay.is_sound, "underlays", key)
    _check_handouts(campaign)
    _check_deadlines(campaign)
    for key, course in (("shown", campaign.shown), ("journey", campaign.journey)):
        if course:
            with at(key):
                _check_course(atlas, course)
    if campaign.fight or campaign.encounters or campaign.roster:
        from fernstern.storage.saves.fight_validation import check_combat

        check_combat(campaign)
    try:
        play.open_question(campaign)
    except Exception:  # A command trusts its fields, and these came from the file.
        require(False, "pending")


def check_house_rules(house: Mapping[str, Setting]) -> None:
    from fernstern.rules.starslayers.house_rules.registry import HOUSE_RULES

    for key, value in house.items():
        if (rule := HOUSE_RULES.get(key)) and not rule.kind.accepts(value):
            raise unexpected(rule.kind.allowed, value).within(key).within("rules")


def _check_handouts(campaign: Campaign) -> None:
    unique([str(handout.id) for handout in campaign.handouts], "handouts")
    for number, handout in enumerate(campaign.handouts):
        require(handout.picture is None or handout.picture.is_sound, "handouts", number, "picture")
    require(campaign.shown_handout is None or campaign.handout(campaign.shown_handout), "shown_handout")


def _check_deadlines(campaign: Campaign) -> None:
    unique([str(deadline.id) for deadline in campaign.deadlines], "deadlines")
    for number, deadline in enumerate(campaign.deadlines):
        with at("deadlines", number):
            require(deadline.due >= 0, "due")
            require(deadline.place is None or is_on_the_maps(campaign.atlas, deadline.place), "place")


def _map(atlas: Atlas, key: str) -> Map:
    require(atlas.has(key), "map")
    return atlas.map(key)


def _check_sites(map_: Map, key: str) -> None:
    sites: Sequence[Site] = map_.sites
    require(not map_.no_go - map_.grid.area, "no_go")
    unique([site.id for site in sites], key)
    for number, site in enumerate(sites):
        require(site.id != GALAXY, key, number, "id")
        _on_map(map_, [site.hex], key, number, "hex")


def _check_galaxy(galaxy: Galaxy) -> None:
    grid = galaxy.grid
    require(min(grid.columns, grid.rows) >= 1 and grid.columns * grid.rows <= MAX_HEXES, "grid")
    require(grid == Grid.rectangle(grid.columns, grid.rows, grid.layout), "grid")
    _check_sites(galaxy, "systems")
    unique([path.id for path in galaxy.paths], "paths")
    for number, path in enumerate(galaxy.paths):
        require(path.hexes, "paths", number, "hexes")
        _on_map(galaxy, path.hexes, "paths", number, "hexes")
    for number, region in enumerate(galaxy.regions):
        require(not region.area - grid.area, "regions", number, "area")


def _check_system(system: SystemMap) -> None:
    radius = system.radius
    require(1 <= radius <= MAX_RADIUS and system.grid == _disc(radius, system.grid.layout), "grid")
    _check_sites(system, "bodies")
    _on_map(system, (entry.hex for entry in system.entries), "entries")
    faces = (faces for entry in system.entries for faces in (entry.first, entry.second))
    require(all(1 <= low <= high <= SIDES for low, high in faces), "entries")
    require(first_fault(system.entries) is None, "entries")


def _check_vessel(atlas: Atlas, vessel: Vessel) -> None:
    require(vessel.fuel >= 0, "fuel")
    require(vessel.filter_left is None or vessel.filter_left > 0, "filter_left")
    with at("ship"):
        check_ship(vessel.ship)
    with at("position"):
        _check_position(atlas, vessel.position)
    if vessel.last_move:
        with at("last_move"):
            _check_route(_map(atlas, vessel.last_move.map), vessel.last_move.route)
    if vessel.voyage:
        with at("voyage"):
            _check_voyage(atlas, vessel.voyage)


def _check_position(atlas: Atlas, position: Position) -> None:
    _on_map(atlas.galaxy, [position.cluster], "cluster")
    require(position.body is not None or position.mooring is Mooring.SPACE, "mooring")
    require(position.body is None or position.hex is not None, "hex")
    require(
        position.system in atlas.galaxy.by_id or (position.system, position.hex) == (None, None), "system"
    )
    if position.system is not None and position.hex is not None:
        system = atlas.system_map(position.system)
        _on_map(system, [position.hex], "hex")
        require(position.body is None or position.body in system.by_id, "body")


def _check_place(map_: Map, place: Place | None, key: str) -> None:
    if place is not None:
        _on_map(map_, [place.hex], key)
        require(place.site is None or place.site in map_.by_id, key, "site")


def _check_plans(atlas: Atlas, plans: Mapping[str, Plan]) -> None:
    for key, plan in plans.items():
        with at("plans", key):
            _check_plan(_map(atlas, key), plan)


def _check_plan(map_: Map, plan: Plan) -> None:
    _check_place(map_, plan.origin, "origin")
    _check_place(map_, plan.target, "target")
    _on_map(map_, plan.via, "via")
    _on_map(map_, plan.avoid, "avoid")


def _check_route(map_: Map, route: Route) -> None:
    _on_map(map_, [route.start], "route", "start")
    for number, leg in enumerate(route.legs):
        require(leg.steps >= 1 and leg.seconds >= leg.steps, "route", "legs", number)
        _on_map(map_, leg.hexes, "route", "legs", number, "hexes")


def _check_course(atlas: Atlas, course: Course) -> None:
    map_ = _map(atlas, course.map)
    _check_route(map_, course.route)
    _check_place(map_, course.target, "target")


def _check_voyage(atlas: Atlas, voyage: Voyage) -> None:
    with at("course"):
        _check_course(atlas, voyage.course)
    route = voyage.course.route
    require(0 <= voyage.done < len(route.hexes) - 1, "done")
    require(voyage.left > 0, "left")
    if voyage.phase is Phase.COASTING:
        require(voyage.left <= route.part(voyage.done).legs[0].seconds, "left")
