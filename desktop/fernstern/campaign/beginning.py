"""A new campaign."""

from fernstern.campaign.atlas import GALAXY, Atlas
from fernstern.campaign.commands.travel import position_at
from fernstern.campaign.state import Campaign, Vessel
from fernstern.rules.dice import Cup
from fernstern.rules.places import Place, place_of
from fernstern.rules.starslayers.travel.tariff import Tariff


def new_campaign(atlas: Atlas, tariff: Tariff, seed: int) -> Campaign:
    """The party starts at the main world of the galaxy's first open system."""
    galaxy = atlas.galaxy
    home = next((place_of(s) for s in galaxy.systems if not s.hidden), Place(galaxy.grid.middle))
    ship = Vessel("1", "Strider", position_at(atlas, GALAXY, home))
    atlas = atlas.keeping(home.site) if home.site else atlas
    return Campaign(atlas=atlas, tariff=tariff, cup=Cup(seed), vessels=(ship,), party=ship.id)
