"""A new campaign from the bundled tables."""

from random import getrandbits
from typing import NamedTuple

from attrs import evolve

from fernstern.campaign.beginning import STARTING_CREDITS, new_campaign
from fernstern.campaign.parts.atlas import Atlas
from fernstern.campaign.parts.rule_systems import HOME
from fernstern.campaign.state import Campaign, Position
from fernstern.storage.maps.atlas import read_atlas
from fernstern.storage.rule_tables import book_rules
from fernstern.storage.ship_catalogue import DEFAULT_SHIP, find_design


def fresh_campaign(
    atlas: Atlas | None = None,
    ship: str = DEFAULT_SHIP,
    start: Position | None = None,
    money: int = STARTING_CREDITS,
    seed: int | None = None,
) -> Campaign:
    seed = getrandbits(48) if seed is None else seed
    return new_campaign(atlas or read_atlas(), book_rules(), find_design(ship), seed, start, money)


class Setup(NamedTuple):
    """The party begins with the `first`: a ship of the catalogue, or a template of another rule system."""

    system: str = HOME
    first: str | None = None
    money: int = STARTING_CREDITS
    language: str = "en"
    party_name: str = "The party"

    def campaign(
        self, atlas: Atlas | None = None, start: Position | None = None, seed: int | None = None
    ) -> Campaign:
        if self.system == HOME:
            ship = DEFAULT_SHIP if self.first is None else self.first
            return fresh_campaign(atlas, ship, start, self.money, seed)
        from fernstern.storage.fights.roster import first_roster

        seed = getrandbits(48) if seed is None else seed
        mark = evolve(find_design(DEFAULT_SHIP), name=self.party_name)
        roster = first_roster(self.system, self.language, self.first or "")
        return new_campaign(atlas or read_atlas(), book_rules(), mark, seed, start, self.money, roster)
