"""A new campaign from the bundled tables."""

from random import getrandbits

from fernstern.campaign.beginning import STARTING_CREDITS, new_campaign
from fernstern.campaign.parts.atlas import Atlas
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
