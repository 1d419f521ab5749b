"""The galaxy and its system maps."""

from collections.abc import Mapping
from functools import lru_cache

from attrs import evolve, field, frozen

from fernstern.rules.maps.generators.named_system import generate_system
from fernstern.rules.maps.model import Galaxy, Map, SystemMap
from fernstern.rules.stored import stored

GALAXY = ""
"""The key of the galaxy map. The key of a system map is its system's id."""

_generated = lru_cache(maxsize=64)(generate_system)


@stored("Atlas")
@frozen
class Atlas:
    galaxy: Galaxy
    system_maps: Mapping[str, SystemMap] = field(factory=dict)

    def system_map(self, system: str) -> SystemMap:
        return self.system_maps.get(system) or _generated(self.galaxy.by_id[system].name)

    def map(self, key: str) -> Map:
        return self.galaxy if key == GALAXY else self.system_map(key)

    def has(self, key: str) -> bool:
        return key == GALAXY or key in self.galaxy.by_id

    def with_map(self, key: str, map_: Map) -> "Atlas":
        if isinstance(map_, Galaxy):
            return evolve(self, galaxy=map_)
        return evolve(self, system_maps={**self.system_maps, key: map_})

    def keeping(self, system: str) -> "Atlas":
        """Stores a generated map once it matters, so that no later generator can move its planets."""
        return self if system in self.system_maps else self.with_map(system, self.system_map(system))
