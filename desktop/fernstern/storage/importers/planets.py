"""System maps for the planets that a list names."""

from collections.abc import Iterable, Mapping, Sequence

from fernstern.rules.maps.generators.listed_planets import Planet, system_with
from fernstern.rules.maps.model import StarSystem, SystemMap
from fernstern.rules.messages import msg
from fernstern.storage.importers.outcome import Skips

_MOST_MAPS = 500


def maps_of(
    systems: Iterable[StarSystem], planets: Mapping[str, Sequence[Planet]], skips: Skips
) -> dict[str, SystemMap]:
    """`planets` and the result go by system id."""
    if len(planets) > _MOST_MAPS:
        skips.remark(
            msg(
                "With more than {limit:number} systems, planets are kept in the notes only.", limit=_MOST_MAPS
            )
        )
        return {}
    return {each.id: system_with(each.name, planets[each.id]) for each in systems if each.id in planets}
