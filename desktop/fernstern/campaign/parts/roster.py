"""What a campaign knows of its roster without loading the skirmish kit."""

from collections.abc import Mapping
from typing import Protocol


class AnyRoster(Protocol):
    """The ships or people of a campaign under a further rule system. `campaign.roster` works with it."""

    @property
    def rules(self) -> str: ...

    @property
    def aliases(self) -> Mapping[str, str]:
        """What the players call each member, by its id. It is empty where they know the true name."""
