"""Turns maps, ships and routes into the things a canvas draws."""

from collections.abc import Callable, Iterable

from attrs import evolve

from fernstern.campaign.maps.fog import clear_stretches, fogged, in_fog
from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.players.knowledge import open_regions, uncharted, uses_secret_paths
from fernstern.campaign.players.scene import (
    Chart,
    Line,
    Marker,
    PathShape,
    RegionShape,
    Scene,
    Stretch,
    Token,
)
from fernstern.campaign.state import Campaign, Course, Move, Phase, Vessel
from fernstern.campaign.travel.progress import steps_shown
from fernstern.campaign.travel.quotes.quoting import Totals, totals_of
from fernstern.rules.common.diffing import shared_ends
from fernstern.rules.fights.scenery import Hull
from fernstern.rules.maps.areas import Area
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.looks import Look
from fernstern.rules.maps.model import Body, Galaxy, Map, Site
from fernstern.rules.starslayers.repairs.hazards import is_wreck
from fernstern.rules.starslayers.ships.hulls import hull_of
from fernstern.rules.starslayers.travel.routes import Route
from fernstern.rules.starslayers.travel.tariff import Mode

_MOST_REMEMBERED = 12
_remembered: dict[tuple[object, ...], tuple[object, Chart]] = {}
_last_markers: list[tuple[tuple[Site, ...], tuple[Marker, ...]]] = [((), ())]


def chart_of(campaign: Campaign, key: str, language: str, *, secrets: bool) -> Chart:
    """Without `secrets` it is the players' chart: nothing hidden, nothing fogged, no private picture."""
    map_, unseen = campaign.atlas.map(key), uncharted(campaign, key)
    bare = _remember(
        map_, (key, language, secrets, unseen), lambda: _chart(map_, key, language, secrets, unseen)
    )
    fog, underlay = fogged(campaign) if key == GALAXY else Area(), campaign.underlays.get(key)
    if underlay and not (secrets or underlay.on_table):
        underlay = None
    if not (fog or underlay):
        return bare
    return _remember(
        bare,
        (fog, underlay),
        lambda: evolve(
            bare if secrets else _outside(fog, bare), fog=fog, sees_through=secrets, underlay=underlay
        ),
    )


def _remember(source: object, details: tuple[object, ...], build: Callable[[], Chart]) -> Chart:
    """By the identity of the source: a large chart is slow to build, and a map slow to hash."""
    memo = (id(source), *details)
    # Holding the source keeps its id from being reused.
    _remembered[memo] = known = _remembered.pop(memo, None) or (source, build())
    if len(_remembered) > _MOST_REMEMBERED:
        del _remembered[next(iter(_remembered))]
    return known[1]


def _chart(map_: Map, key: str, language: str, secrets: bool, unseen: frozenset[str]) -> Chart:
    title = map_.translated(map_.name, language)
    if isinstance(map_, Galaxy):
        markers = _system_markers(map_)
    else:
        markers = tuple(_marker(body, body.id in unseen) for body in map_.bodies)
    if not secrets:
        markers = tuple(marker for marker in markers if not (marker.dashed or marker.uncharted))
    chart = Chart(key, title, map_.grid, markers, reconstructed=map_.reconstructed, no_go=map_.no_go)
    if not isinstance(map_, Galaxy):
        return evolve(chart, rim=map_.entries)
    tracks = tuple(
        PathShape(path.name, path.hexes, path.colour, path.hidden)
        for path in map_.paths
        if secrets or not path.hidden
    )
    regions = map_.regions if secrets else open_regions(map_)
    shades = tuple(RegionShape(map_.translated(r.name, language), r.area, r.colour) for r in regions)
    return evolve(chart, tracks=tracks, shades=shades)


def _outside(fog: Area, chart: Chart) -> Chart:
    if not fog:
        return chart
    # A region that others cover wherever the players can see must not show in their legend.
    shades, covered = [], fog
    for shade in reversed(chart.shades):
        if area := shade.area - covered:
            shades.append(evolve(shade, area=area))
            covered |= area
    return evolve(
        chart,
        markers=tuple(marker for marker in chart.markers if marker.hex not in fog),
        tracks=tuple(evolve(t, hexes=part) for t in chart.tracks for part in clear_stretches(t.hexes, fog)),
        shades=tuple(reversed(shades)),
        no_go=chart.no_go - fog,
    )


def _system_markers(galaxy: Galaxy) -> tuple[Marker, ...]:
    """A system that an edit has left alone keeps its very marker, by which the canvas knows it."""
    (old, markers), new = _last_markers[0], galaxy.systems
    start, end = shared_ends(old, new)
    between = tuple(_marker(system, False) for system in new[start : len(new) - end])
    markers = markers[:start] + between + markers[len(markers) - end :]
    _last_markers[0] = new, markers
    return markers


def _marker(site: Site, unseen: bool) -> Marker:
    if isinstance(site, Body):
        return Marker(site.name, site.hex, site.look, site.main, site.hidden, unseen)
    return Marker(site.name, site.hex, Look.STAR, dashed=site.hidden)


def line_of(route: Route, totals: Totals | None = None) -> Line:
    """Its times lead up to the `totals` of a ship's flight. Those of what is flown already are below 0."""
    totals = totals or Totals.of(route)
    stretches, later = [], route.seconds
    for leg in route.legs:
        later -= leg.seconds
        coasting = leg.mode is Mode.NORMAL_SPACE
        elapsed = totals.coasting if coasting else totals.seconds - later
        stretches.append(Stretch(leg.hexes, leg.seconds, elapsed, coasting))
    return Line(tuple(stretches), totals.seconds, totals.fuel)


def course_line(course: Course, totals: Totals) -> Line:
    """On the GM's terms, each leg takes its share of their time."""
    if course.terms is None:
        return line_of(course.route, totals)
    seconds, whole = course.terms.seconds, max(course.route.seconds, 1)
    stretches, passed = [], 0
    for leg in course.route.legs:
        passed += leg.seconds
        stretches.append(Stretch(leg.hexes, leg.seconds * seconds // whole, passed * seconds // whole))
    return Line(tuple(stretches), seconds, 0)


def tokens_of(campaign: Campaign, vessels: Iterable[Vessel], key: str, *, secrets: bool) -> tuple[Token, ...]:
    tokens = []
    for vessel in vessels:
        place, move = vessel.position.place_on(key), vessel.last_move
        if place and (secrets or not in_fog(campaign, vessel.position.cluster)):
            trail: tuple[Hex, ...] = ()
            if move and move.map == key:
                trail = move.route.hexes if secrets else _open_trail(campaign, move)
            name = vessel.name if secrets else vessel.public_name
            hex_, party = place.hex, campaign.is_partys(vessel)
            if jumped := _jumped(campaign, vessel, key, secrets):
                hex_, trail = jumped[-1], jumped
            tokens.append(
                Token(name, hex_, trail, party, vessel.hidden, _hull(campaign, vessel), is_wreck(vessel.ship))
            )
    return tuple(tokens)


def _hull(campaign: Campaign, vessel: Vessel) -> Hull | None:
    if campaign.roster is None:
        return hull_of(vessel.ship)
    from fernstern.campaign.players.roster import flagship

    return flagship(campaign)


def _jumped(campaign: Campaign, vessel: Vessel, key: str, secrets: bool) -> tuple[Hex, ...]:
    """The hexes that a ship in mid-jump has passed. The players don't see one on a secret way move."""
    voyage = vessel.voyage
    if voyage is None or voyage.phase is not Phase.JUMPING or voyage.course.map != key:
        return ()
    route = voyage.course.route
    if not secrets and _open_trail(campaign, Move(key, route)) != route.hexes:
        return ()
    return route.hexes[voyage.done : steps_shown(voyage) + 1]


def _open_trail(campaign: Campaign, move: Move) -> tuple[Hex, ...]:
    """A way that the players cannot see is drawn straight, and one out of the fog not at all."""
    route = move.route
    covered = {hex_ for hex_ in route.hexes if in_fog(campaign, hex_)} if move.map == GALAXY else set()
    if route.start in covered or route.end in covered:
        return ()
    secret = covered or uses_secret_paths(campaign.atlas.galaxy, route)
    return (route.start, route.end) if secret else route.hexes


def entry_hex_of(vessel: Vessel, key: str) -> Hex | None:
    """The rim hex that the ship has just rolled on this map."""
    move = vessel.last_move
    return move.route.end if move and move.dice and move.map == key else None


def gm_scene(campaign: Campaign, key: str, language: str, vessel: Vessel, course: Course | None) -> Scene:
    """Without a planned course, it shows where the ship is bound."""
    if course is None and vessel.voyage and vessel.voyage.course.map == key:
        course = vessel.voyage.course
    if course is None and campaign.journey and campaign.journey.map == key:
        course = campaign.journey
    return Scene(
        chart_of(campaign, key, language, secrets=True),
        tokens_of(campaign, campaign.vessels, key, secrets=True),
        course_line(course, totals_of(campaign, vessel, course)) if course and course.route.legs else None,
        entry_hex_of(vessel, key),
    )


def whole_chart(map_: Map, language: str, *, secrets: bool = True) -> Chart:
    """A map that is in no campaign, and so has no fog and nothing left to scan."""
    return _chart(map_, "", language, secrets, frozenset())
