"""Finding what an edit is about, and ids for what it adds."""

from collections.abc import Iterator, Sequence
from typing import TypeVar

from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.state import Campaign
from fernstern.rules.maps.editing.checks import numbered
from fernstern.rules.maps.model import Body, Map, PsiPath, StarSystem, SystemMap
from fernstern.rules.messages import Refusal, msg

T = TypeVar("T")

GONE = msg("That is no longer on the map.")


def map_of(campaign: Campaign, key: str) -> Map:
    return campaign.atlas.galaxy if key == GALAXY else system_map_of(campaign, key)


def system_map_of(campaign: Campaign, key: str) -> SystemMap:
    if key not in campaign.atlas.galaxy.by_id:
        raise Refusal(msg("That system is no longer on the map."))
    return campaign.atlas.system_map(key)


def index_of(things: Sequence[StarSystem | Body | PsiPath], id_: str) -> int:
    for index, thing in enumerate(things):
        if thing.id == id_:
            return index
    raise Refusal(GONE)


def replaced(things: tuple[T, ...], index: int, *new: T) -> tuple[T, ...]:
    return things[:index] + new + things[index + 1 :]


def fresh_id(campaign: Campaign, stem: str, siblings: Sequence[StarSystem | Body | PsiPath]) -> str:
    """Not that of something deleted either, or the newcomer would give its secrets away."""
    return numbered(stem, {*(thing.id for thing in siblings), *remembered_ids(campaign)})


def remembered_ids(campaign: Campaign) -> Iterator[str]:
    for entry in campaign.log:
        for mention in entry.mentions:
            yield from mention
    for bodies in (*campaign.charted.values(), *campaign.port_prices.values()):
        yield from bodies
    for tie in (handout.tie for handout in campaign.handouts if handout.tie):
        yield from filter(None, (tie.system, tie.body))
    for vessel in campaign.vessels:
        yield from vessel.scanned_until
        yield from vessel.last_move.route.paths if vessel.last_move else ()
        yield from vessel.voyage.course.route.paths if vessel.voyage else ()
