"""A new campaign."""

from attrs import evolve

from fernstern.campaign.logbook.ledger import book
from fernstern.campaign.maps.positions import position_at, relocated
from fernstern.campaign.parts.atlas import GALAXY, Atlas
from fernstern.campaign.parts.log import Topic
from fernstern.campaign.parts.roster import AnyRoster
from fernstern.campaign.state import Campaign, Position, Vessel
from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.dice.throws import DiceSeed
from fernstern.rules.maps.places import Place, place_of
from fernstern.rules.messages import msg
from fernstern.rules.starslayers.ships.ship import Design, Ship

STARTING_CREDITS = 5000


def new_campaign(
    atlas: Atlas,
    rules: Rulebook,
    design: Design,
    seed: int,
    start: Position | None,
    money: int,
    roster: AnyRoster | None = None,
) -> Campaign:
    """Unless told otherwise, the party starts at the main world of the galaxy's first open system.

    With a `roster`, the design gives only its name to the party's mark on the maps.
    """
    galaxy = atlas.galaxy
    home = next((place_of(s) for s in galaxy.systems if not s.hidden), Place(galaxy.grid.middle))
    start = start or position_at(atlas, GALAXY, home)
    vessel = Vessel(id="1", name=design.name, ship=Ship.new(design), position=start, owned=True)
    campaign = Campaign(
        atlas=atlas, rules=rules, dice_seed=DiceSeed(seed), vessels=(vessel,), party=vessel.id, roster=roster
    )
    campaign = relocated(campaign, vessel.id, start, None)
    if start.system is not None:
        campaign = campaign.charting(start.system, campaign.atlas.system_map(start.system).by_id)
    text = msg("The campaign begins")
    campaign = book(campaign, Topic.NOTE, text, vessel.id, fuel=0 if roster else design.tank, money=money)
    # The line names no place, so it stays open when the GM brings in another galaxy.
    return evolve(campaign, log=tuple(evolve(line, mentions=()) for line in campaign.log))
