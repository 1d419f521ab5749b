"""Checks that the parts of a loaded campaign fit together, as the rules and the window take for granted."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache

from attrs import asdict

from fernstern.campaign import play
from fernstern.campaign.atlas import GALAXY, Atlas
from fernstern.campaign.state import Campaign, Course, Mooring, Phase, Plan, Position, Vessel, Voyage
from fernstern.rules.areas import Grid
from fernstern.rules.entry_table import SIDES, first_fault
from fernstern.rules.hexes import Hex
from fernstern.rules.maps import MAX_HEXES, MAX_RADIUS, Galaxy, Map, Site, SystemMap
from fernstern.rules.messages import msg
from fernstern.rules.places import Place
from fernstern.rules.rulebook import Setting
from fernstern.rules.starslayers.ships import Ship, Stat
from fernstern.rules.starslayers.travel.routes import Route
from fernstern.storage.saves.shapes import Damage, unexpected

_LARGEST_IN_A_FIELD = 2**31 - 1

_disc = lru_cache(maxsize=32)(Grid.disc)


@contextmanager
def _at(*where: str | int) -> Iterator[None]:
    try:
        yield
    except Damage as damage:
        raise Damage(damage.problem, *where, *damage.where) from None


def _require(holds: object, *where: str | int) -> None:
    if not holds:
        raise Damage(msg("This does not fit the rest of the campaign."), *where)


def _on_map(map_: Map, hexes: Iterable[Hex], *where: str | int) -> None:
    if not all(hex_ in map_.grid for hex_ in hexes):
        raise Damage(msg("This does not lie on its map."), *where)


def _unique(ids: Sequence[str], key: str) -> None:
    seen = set()
    for number, id_ in enumerate(ids):
        if id_ in seen:
            raise Damage(msg("The id “{id}” is used twice.", id=id_), key, number)
        seen.add(id_)


def check_campaign(campaign: Campaign) -> None:
    """Raises `Damage`."""
    atlas = campaign.atlas
    with _at("atlas", "galaxy"):
        _check_galaxy(atlas.galaxy)
    for system, map_ in atlas.system_maps.items():
        with _at("atlas", "system_maps", system):
            _require(system in atlas.galaxy.by_id)
            _check_system(map_)
    if campaign.rules.house:
        _check_house_rules(campaign.rules.house)
    ids = [vessel.id for vessel in campaign.vessels]
    _unique(ids, "vessels")
    _require(campaign.party in ids, "party")
    _require(campaign.clock >= 0, "clock")
    for number, vessel in enumerate(campaign.vessels):
        with _at("vessels", number):
            _check_vessel(atlas, vessel)
    for key, plan in campaign.plans.items():
        with _at("plans", key):
            _check_plan(_map(atlas, key), plan)
    if campaign.shown:
        with _at("shown"):
            _check_course(atlas, campaign.shown)
    try:
        play.open_question(campaign)
    except Exception:  # A command trusts its fields, and these came from the file.
        _require(False, "pending")


def _check_house_rules(house: Mapping[str, Setting]) -> None:
    from fernstern.rules.starslayers.house_rules.registry import HOUSE_RULES

    for key, value in house.items():
        if (rule := HOUSE_RULES.get(key)) and not rule.kind.accepts(value):
            raise unexpected(rule.kind.allowed, value).within(key).within("rules")


def _map(atlas: Atlas, key: str) -> Map:
    _require(atlas.has(key), "map")
    return atlas.map(key)


def _check_sites(map_: Map, key: str) -> None:
    sites: Sequence[Site] = map_.sites
    _require(not map_.no_go - map_.grid.area, "no_go")
    _unique([site.id for site in sites], key)
    for number, site in enumerate(sites):
        _require(site.id != GALAXY, key, number, "id")
        _on_map(map_, [site.hex], key, number, "hex")


def _check_galaxy(galaxy: Galaxy) -> None:
    grid = galaxy.grid
    _require(min(grid.columns, grid.rows) >= 1 and grid.columns * grid.rows <= MAX_HEXES, "grid")
    _require(grid == Grid.rectangle(grid.columns, grid.rows, grid.layout), "grid")
    _check_sites(galaxy, "systems")
    _unique([path.id for path in galaxy.paths], "paths")
    for number, path in enumerate(galaxy.paths):
        _require(path.hexes, "paths", number, "hexes")
        _on_map(galaxy, path.hexes, "paths", number, "hexes")
    for number, region in enumerate(galaxy.regions):
        _require(not region.area - grid.area, "regions", number, "area")


def _check_system(system: SystemMap) -> None:
    radius = system.radius
    _require(1 <= radius <= MAX_RADIUS and system.grid == _disc(radius, system.grid.layout), "grid")
    _check_sites(system, "bodies")
    _on_map(system, (entry.hex for entry in system.entries), "entries")
    faces = (faces for entry in system.entries for faces in (entry.first, entry.second))
    _require(all(1 <= low <= high <= SIDES for low, high in faces), "entries")
    _require(first_fault(system.entries) is None, "entries")


def _check_vessel(atlas: Atlas, vessel: Vessel) -> None:
    _require(vessel.fuel >= 0, "fuel")
    _require(vessel.filter_left is None or vessel.filter_left > 0, "filter_left")
    with _at("ship"):
        _check_ship(vessel.ship)
    with _at("position"):
        _check_position(atlas, vessel.position)
    if vessel.last_move:
        with _at("last_move"):
            _check_route(_map(atlas, vessel.last_move.map), vessel.last_move.route)
    if vessel.voyage:
        with _at("voyage"):
            _check_voyage(atlas, vessel.voyage)


def _check_sizes(data: object, *where: str | int) -> None:
    if isinstance(data, dict | tuple | list):
        for key, item in data.items() if isinstance(data, dict) else enumerate(data):
            _check_sizes(item, *where, getattr(key, "value", key))
    elif isinstance(data, int):
        _require(abs(data) <= _LARGEST_IN_A_FIELD, *where)


def _check_ship(ship: Ship) -> None:
    _check_sizes(asdict(ship))
    _require(set(ship.design.stats) == set(Stat), "design", "stats")
    _require(ship.design.tank >= 0, "design", "tank")
    _unique([member.id for member in ship.crew], "crew")


def _check_position(atlas: Atlas, position: Position) -> None:
    _on_map(atlas.galaxy, [position.cluster], "cluster")
    _require(position.body is not None or position.mooring is Mooring.SPACE, "mooring")
    _require(position.body is None or position.hex is not None, "hex")
    _require(
        position.system in atlas.galaxy.by_id or (position.system, position.hex) == (None, None), "system"
    )
    if position.system is not None and position.hex is not None:
        system = atlas.system_map(position.system)
        _on_map(system, [position.hex], "hex")
        _require(position.body is None or position.body in system.by_id, "body")


def _check_place(map_: Map, place: Place | None, key: str) -> None:
    if place is not None:
        _on_map(map_, [place.hex], key)
        _require(place.site is None or place.site in map_.by_id, key, "site")


def _check_plan(map_: Map, plan: Plan) -> None:
    _check_place(map_, plan.origin, "origin")
    _check_place(map_, plan.target, "target")
    _on_map(map_, plan.via, "via")
    _on_map(map_, plan.avoid, "avoid")


def _check_route(map_: Map, route: Route) -> None:
    _on_map(map_, [route.start], "route", "start")
    for number, leg in enumerate(route.legs):
        _require(leg.steps >= 1 and leg.seconds >= leg.steps, "route", "legs", number)
        _on_map(map_, leg.hexes, "route", "legs", number, "hexes")


def _check_course(atlas: Atlas, course: Course) -> None:
    map_ = _map(atlas, course.map)
    _check_route(map_, course.route)
    _check_place(map_, course.target, "target")


def _check_voyage(atlas: Atlas, voyage: Voyage) -> None:
    with _at("course"):
        _check_course(atlas, voyage.course)
    route = voyage.course.route
    _require(0 <= voyage.done < len(route.hexes) - 1, "done")
    _require(voyage.left > 0, "left")
    if voyage.phase is Phase.COASTING:
        _require(voyage.left <= route.part(voyage.done).legs[0].seconds, "left")
