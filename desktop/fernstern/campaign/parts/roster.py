"""What a campaign knows of its roster without loading the skirmish kit."""

from typing import Protocol


class AnyRoster(Protocol):
    """The ships or people of a campaign under a further rule system. `campaign.roster` works with it."""

    @property
    def rules(self) -> str: ...
