"""What any edit must satisfy, so that the map can be saved and read again."""

import re
from collections.abc import Container, Iterable
from itertools import count

from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.model import Map
from fernstern.rules.messages import Refusal, msg


def checked_name(typed: str) -> str:
    if name := " ".join(typed.split()):
        return name
    raise Refusal(msg("The name is empty."))


def checked_colour(colour: str) -> str:
    """The colour, validated. Without one, the map picks a colour by the name."""
    if not re.fullmatch("(#[0-9a-f]{6})?", colour):
        raise Refusal(msg("“{colour}” is not a colour.", colour=colour))
    return colour


def check_on_map(map_: Map, hexes: Iterable[Hex]) -> None:
    for hex_ in hexes:
        if hex_ not in map_.grid:
            raise Refusal(msg("Hex {hex} is not on the map “{map}”.", hex=str(hex_), map=map_.name))


def numbered(stem: str, taken: Container[str]) -> str:
    return next(name for number in count(1) if (name := f"{stem} {number}") not in taken)
