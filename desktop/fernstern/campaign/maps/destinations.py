"""Finding a system or one of its worlds anywhere in the galaxy."""

from collections.abc import Iterator

from fernstern.campaign.maps.positions import position_at
from fernstern.campaign.parts.atlas import GALAXY, Atlas
from fernstern.campaign.state import Position
from fernstern.rules.common.names import fold, nearest
from fernstern.rules.maps.model import Body
from fernstern.rules.maps.places import Destination, Place, find_place, place_of, site_of
from fernstern.rules.messages import Argument, BadInput, Refusal, msg


def find_position(atlas: Atlas, typed: str) -> Position:
    """In orbit of the world meant. A system or a hex of the galaxy stands for its main world."""
    try:
        return position_at(atlas, GALAXY, find_place(atlas.galaxy, typed))
    except BadInput:
        worlds = list(_worlds(atlas, typed))
        found = [(system, world) for system, world in worlds if _tight(world.name) == _tight(typed)]
        if len(found) == 1:
            return position_at(atlas, found[0][0], place_of(found[0][1]))
        if found:
            systems = tuple(atlas.galaxy.by_id[system].name for system, _ in found[:8])
            problem = msg("There is a “{name}” in each of: {systems}.", name=typed, systems=systems)
            raise BadInput(problem) from None
        names = [world.name for _, world in worlds]
        guess = nearest(typed, [*names, *(system.name for system in atlas.galaxy.systems)])
        if guess in names:
            problem = msg("There is no place “{name}”. Did you mean “{guess}”?", name=typed, guess=guess)
            raise BadInput(problem) from None
        raise


def is_on_the_maps(atlas: Atlas, place: Destination) -> bool:
    if place.system not in atlas.galaxy.by_id:
        return False
    return place.body is None or place.body in atlas.system_map(place.system).by_id


def keeping_place(atlas: Atlas, place: Destination | None) -> Atlas:
    """With the map stored on which a place lies that has come to matter."""
    if place is None:
        return atlas
    if not is_on_the_maps(atlas, place):
        raise Refusal(msg("That place is no longer on the maps."))
    return atlas.keeping(place.system)


def find_destination(atlas: Atlas, typed: str) -> Destination:
    position = find_position(atlas, typed)
    if position.system is None:
        raise BadInput(msg("There is no system in hex {hex}.", hex=str(position.cluster)))
    whole = Destination(position.system)
    return whole if position_of(atlas, whole) == position else Destination(position.system, position.body)


def position_of(atlas: Atlas, place: Destination) -> Position:
    """Where a ship is that has got there."""
    if place.body is None:
        return position_at(atlas, GALAXY, place_of(atlas.galaxy.by_id[place.system]))
    return position_at(atlas, place.system, place_of(atlas.system_map(place.system).by_id[place.body]))


def is_at(atlas: Atlas, position: Position, place: Destination) -> bool:
    """In its orbit, or landed on it. Where a system has no world, anywhere in it will do."""
    if position.system != place.system or position.arriving or not is_on_the_maps(atlas, place):
        return False
    return position_of(atlas, place).body in (None, position.body)


def _tight(name: str) -> str:
    return fold(name).replace(" ", "")


def _worlds(atlas: Atlas, typed: str) -> Iterator[tuple[str, Body]]:
    """A generated world bears its system's name, so only that system need be generated."""
    wanted = _tight(typed)
    for system in atlas.galaxy.systems:
        if system.id in atlas.system_maps or wanted.startswith(_tight(system.name)):
            yield from ((system.id, world) for world in atlas.system_map(system.id).worlds)


def in_words(atlas: Atlas, key: str, place: Place) -> Argument:
    """For a sentence, in which a bare 11,14 would read as a number."""
    if site := site_of(atlas.map(key), place):
        return site.name
    hex_ = str(place.hex)
    if key == GALAXY:
        return msg("cluster {hex}", hex=hex_)
    return msg("hex {hex} in {system}", hex=hex_, system=atlas.galaxy.by_id[key].name)
