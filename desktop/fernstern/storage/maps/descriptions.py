"""Gives the bundled descriptions to a copy of the bundled maps that was made before they had any."""

from typing import Any, TypeVar

from attrs import evolve

from fernstern.campaign.parts.atlas import Atlas
from fernstern.rules.maps.model import Galaxy, Map, Site, SystemMap
from fernstern.storage.maps.atlas import read_atlas

MapT = TypeVar("MapT", Galaxy, SystemMap)


def with_bundled_descriptions(atlas: Atlas) -> Atlas:
    bundled = read_atlas()
    drawn = {
        key: _described(atlas.system_maps[key], source)
        for key, source in bundled.system_maps.items()
        if key in atlas.system_maps
    }
    return Atlas(_described(atlas.galaxy, bundled.galaxy), {**atlas.system_maps, **drawn})


def _described(copy: MapT, source: MapT) -> MapT:
    if copy.name != source.name:
        return copy
    texts = {site.id: text for site in copy.sites if (text := _description(site, source))}
    sites = tuple(evolve(site, description=texts.get(site.id, site.description)) for site in copy.sites)
    translations = dict(copy.translations)
    for language, known in source.translations.items():
        added = {text: known[text] for text in texts.values() if text in known}
        translations[language] = {**added, **translations.get(language, {})}
    changes: dict[str, Any] = {"systems" if isinstance(copy, Galaxy) else "bodies": sites}
    return evolve(copy, translations=translations, **changes)


def _description(site: Site, source: Map) -> str:
    """A place that the GM has changed, in more than being hidden, may no longer fit our words."""
    original = source.by_id.get(site.id)
    if original is None or evolve(original, description="", hidden=site.hidden) != site:
        return ""
    return original.description
