"""Turning what the user typed into a place on a map."""

import re

from attrs import frozen

from fernstern.rules.common.names import fold, nearest
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.model import Map, Site
from fernstern.rules.messages import BadInput, msg
from fernstern.rules.stored import stored

_HEX = re.compile(r"[\[(]?\s*(?:(-?\d{1,9})\s*[,;]\s*(-?\d{1,9})|(\d\d)(\d\d))\s*[\])]?")
_NAME_AND_HEX = re.compile(r"(.+?)\s*(\([^()]*\))")


@stored("Place")
@frozen
class Place:
    """A hex, and the id of the system or body meant there, if any."""

    hex: Hex
    site: str | None = None


@stored("Destination")
@frozen
class Destination:
    """A world anywhere in the galaxy, by ids. Without a `body`, it is the system's main world."""

    system: str
    body: str | None = None


def place_of(site: Site) -> Place:
    return Place(site.hex, site.id)


def place_at(map_: Map, hex_: Hex) -> Place:
    sites = map_.sites_at(hex_)
    return place_of(sites[0]) if sites else Place(hex_)


def site_of(map_: Map, place: Place) -> Site | None:
    return None if place.site is None else map_.by_id.get(place.site)


def name_of(map_: Map, place: Place) -> str:
    site = site_of(map_, place)
    return site.name if site else str(place.hex)


def typed_hex(typed: str) -> Hex | None:
    """The hex that was typed as `7,13` or `0713`."""
    numbers = _HEX.fullmatch(typed.strip())
    return Hex(*map(int, filter(None, numbers.groups()))) if numbers else None


def find_place(map_: Map, typed: str) -> Place:
    """The place that was typed as a name, a hex, or `name (hex)` if a name occurs twice."""
    typed = typed.strip()
    # A nameless Traveller world is called 0713, and keeps that name when it moves.
    if (hex_ := typed_hex(typed)) and not (typed.isdecimal() and _called(map_, typed)):
        if hex_ not in map_.grid:
            raise BadInput(msg("Hex {hex} is not on the map “{map}”.", hex=str(hex_), map=map_.name))
        return place_at(map_, hex_)

    sites = _called(map_, typed)
    if not sites and (parts := _NAME_AND_HEX.fullmatch(typed)):
        sites = [site for site in _called(map_, parts[1]) if site.hex == typed_hex(parts[2])][:1]
    if len(sites) == 1:
        return place_of(sites[0])
    if sites:
        choices = tuple(f"{site.name} ({site.hex})" for site in sites[:8])
        raise BadInput(msg("“{name}” could be any of: {choices}.", name=typed, choices=choices))
    if guess := nearest(typed, (site.name for site in map_.sites)):
        raise BadInput(msg("There is no place “{name}”. Did you mean “{guess}”?", name=typed, guess=guess))
    raise BadInput(msg("There is no place “{name}” on the map “{map}”.", name=typed, map=map_.name))


def _called(map_: Map, name: str) -> list[Site]:
    exact: list[Site] = [site for site in map_.sites if site.name == name]
    wanted = fold(name).replace(" ", "")
    return exact or [site for site in map_.sites if fold(site.name).replace(" ", "") == wanted]
