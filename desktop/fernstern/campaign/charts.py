"""Turns maps, ships and routes into the things a canvas draws."""

from collections.abc import Iterable
from itertools import accumulate

from fernstern.campaign.knowledge import uncharted
from fernstern.campaign.scene import Chart, Line, Marker, Scene, Shade, Stretch, Token, Track
from fernstern.campaign.state import Campaign, Vessel
from fernstern.rules.hexes import Hex
from fernstern.rules.looks import Look
from fernstern.rules.maps import Body, Galaxy, Map, Site
from fernstern.rules.starslayers.travel.routes import Route
from fernstern.rules.starslayers.travel.tariff import Mode

_MOST_REMEMBERED = 6
_remembered: dict[tuple[object, ...], tuple[Map, Chart]] = {}


def chart_of(campaign: Campaign, key: str, language: str, *, secrets: bool) -> Chart:
    """Remembered by the map's identity: a large chart is slow to build, and a map slow to hash."""
    map_, unseen = campaign.atlas.map(key), uncharted(campaign, key)
    memo = (id(map_), key, language, secrets, unseen)
    # Holding the map keeps its id from being reused.
    known = _remembered.pop(memo, None)
    _remembered[memo] = known or (map_, _chart(map_, key, language, secrets, unseen))
    if len(_remembered) > _MOST_REMEMBERED:
        del _remembered[next(iter(_remembered))]
    return _remembered[memo][1]


def _chart(map_: Map, key: str, language: str, secrets: bool, unseen: frozenset[str]) -> Chart:
    title = map_.translated(map_.name, language)
    markers = tuple(
        _marker(site, site.id in unseen)
        for site in map_.sites
        if secrets or not (site.hidden or site.id in unseen)
    )
    if not isinstance(map_, Galaxy):
        return Chart(key, title, map_.grid, markers, rim=map_.entries, reconstructed=map_.reconstructed)
    tracks = tuple(
        Track(path.name, path.hexes, path.colour, path.hidden)
        for path in map_.paths
        if secrets or not path.hidden
    )
    shades = tuple(Shade(map_.translated(r.name, language), r.area, r.colour) for r in map_.regions)
    return Chart(key, title, map_.grid, markers, tracks, shades, reconstructed=map_.reconstructed)


def _marker(site: Site, unseen: bool) -> Marker:
    if isinstance(site, Body):
        return Marker(site.name, site.hex, site.look, site.main, site.hidden, unseen)
    return Marker(site.name, site.hex, Look.STAR, dashed=site.hidden)


def line_of(route: Route) -> Line:
    elapsed = accumulate(leg.seconds for leg in route.legs)
    stretches = tuple(
        Stretch(leg.hexes, seconds, leg.mode is Mode.NORMAL_SPACE)
        for leg, seconds in zip(route.legs, elapsed, strict=True)
    )
    return Line(stretches, route.seconds, route.fuel)


def uses_secret_paths(galaxy: Galaxy, route: Route) -> bool:
    known = {path.id for path in galaxy.paths if not path.hidden}
    return not known.issuperset(route.paths)


def tokens_of(campaign: Campaign, vessels: Iterable[Vessel], key: str, *, secrets: bool) -> tuple[Token, ...]:
    tokens = []
    for vessel in vessels:
        if place := vessel.position.place_on(key):
            move = vessel.last_move
            trail = move.route.hexes if move and move.map == key else ()
            if move and trail and not secrets and uses_secret_paths(campaign.atlas.galaxy, move.route):
                trail = (trail[0], trail[-1])
            tokens.append(Token(vessel.name, place.hex, trail, vessel.id == campaign.party, vessel.hidden))
    return tuple(tokens)


def entry_hex_of(vessel: Vessel, key: str) -> Hex | None:
    """The rim hex that the ship has just rolled on this map."""
    move = vessel.last_move
    return move.route.end if move and move.dice and move.map == key else None


def gm_scene(campaign: Campaign, key: str, language: str, vessel: Vessel, route: Route | None) -> Scene:
    """Without a planned route, it shows where the ship is bound."""
    if route is None and vessel.voyage and vessel.voyage.course.map == key:
        route = vessel.voyage.course.route
    return Scene(
        chart_of(campaign, key, language, secrets=True),
        tokens_of(campaign, campaign.vessels, key, secrets=True),
        line_of(route) if route and route.legs else None,
        entry_hex_of(vessel, key),
    )


def whole_chart(map_: Map, language: str) -> Chart:
    """Everything on a map that is in no campaign."""
    return _chart(map_, "", language, True, frozenset())
