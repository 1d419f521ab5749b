"""What goes into an exported map. The players' version is built from their chart, as the table's is."""

from collections.abc import Iterable, Iterator

from attrs import frozen

from fernstern.campaign.players.charts import chart_of, whole_chart
from fernstern.campaign.players.knowledge import players_know
from fernstern.campaign.players.scene import Chart, Marker
from fernstern.campaign.state import Campaign
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.looks import PLANET_LOOKS
from fernstern.rules.maps.model import Body, BodyKind, Galaxy, Map, PsiPath, Region, StarSystem, SystemMap
from fernstern.rules.messages import Refusal, msg

_Texts = dict[tuple[str, Hex], str]
"""By a place's name and hex."""


@frozen
class MapExport:
    """`chart` is drawn, and `map` is listed."""

    chart: Chart
    map: Map
    players: bool


def export_of_campaign(campaign: Campaign, key: str, language: str, *, players: bool) -> MapExport:
    if players and not players_know(campaign, key):
        raise Refusal(
            msg("The players do not know this system. Reveal it first, or export the GM's version.")
        )
    chart = chart_of(campaign, key, language, secrets=not players)
    return _export(chart, campaign.atlas.map(key), language, players)


def export_of_map(map_: Map, language: str, *, players: bool) -> MapExport:
    return _export(whole_chart(map_, language, secrets=not players), map_, language, players)


def _export(chart: Chart, map_: Map, language: str, players: bool) -> MapExport:
    if not players:
        return MapExport(chart, map_, players)
    texts = {(s.name, s.hex): map_.translated(s.description, language) for s in map_.sites if not s.hidden}
    listed = _galaxy(chart, texts) if isinstance(map_, Galaxy) else _system(chart, map_, texts)
    return MapExport(chart, listed, players)


def _ids(names: Iterable[str]) -> Iterator[str]:
    """Made anew, as an id may keep the name that a thing had before it was renamed."""
    taken: set[str] = set()
    for number, id_ in enumerate(names, start=1):
        while id_ in taken:
            id_ = f"{id_}#{number}"
        taken.add(id_)
        yield id_


def _markers(chart: Chart) -> Iterator[tuple[str, Marker]]:
    return zip(_ids(marker.name for marker in chart.markers), chart.markers, strict=True)


def _galaxy(chart: Chart, descriptions: _Texts) -> Galaxy:
    tracks = zip(_ids(track.name for track in chart.tracks), chart.tracks, strict=True)
    return Galaxy(
        name=chart.title,
        grid=chart.grid,
        reconstructed=chart.reconstructed,
        no_go=chart.no_go,
        systems=tuple(
            StarSystem(id_, marker.name, marker.hex, description=descriptions[marker.name, marker.hex])
            for id_, marker in _markers(chart)
        ),
        paths=tuple(PsiPath(id_, track.name, track.hexes, track.colour) for id_, track in tracks),
        regions=tuple(Region(shade.name, shade.area, shade.colour) for shade in chart.shades),
    )


def _system(chart: Chart, system: SystemMap, descriptions: _Texts) -> SystemMap:
    """Starports are on any chart, though the canvas does not draw them."""
    ports = {(body.name, body.hex) for body in system.bodies if body.port and not body.hidden}

    def body(id_: str, marker: Marker) -> Body:
        kind = BodyKind.PLANET if marker.look in PLANET_LOOKS else BodyKind(marker.look.value)
        port = (marker.name, marker.hex) in ports
        text = descriptions[marker.name, marker.hex]
        return Body(
            id_, marker.name, marker.hex, kind, marker.look, marker.major, port=port, description=text
        )

    return SystemMap(
        name=chart.title,
        grid=chart.grid,
        reconstructed=chart.reconstructed,
        no_go=chart.no_go,
        bodies=tuple(body(*each) for each in _markers(chart)),
        entries=chart.rim,
    )
