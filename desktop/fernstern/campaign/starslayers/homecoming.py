"""What a fight has done to a ship of the campaign."""

from collections.abc import Iterator, Mapping

from attrs import evolve

from fernstern.campaign.commands.fleet import HideShip
from fernstern.campaign.commands.travel import Halt
from fernstern.campaign.ledger import book
from fernstern.campaign.log import Topic
from fernstern.campaign.state import Campaign, Phase
from fernstern.rules.fights import Fate
from fernstern.rules.messages import Message, msg
from fernstern.rules.questions import Asker
from fernstern.rules.starslayers.combat.jumping import JUMPED
from fernstern.rules.starslayers.combat.state import Battle, Craft
from fernstern.rules.starslayers.equipment import WARES
from fernstern.rules.starslayers.hazards import lasting_value, why_no_flight
from fernstern.rules.starslayers.scars import faults_beyond, scarred
from fernstern.rules.starslayers.ship_words import CRITICAL_NAMES
from fernstern.rules.starslayers.ships import Ship, Stat


def brought_home(campaign: Campaign, ask: Asker, battle: Battle, went_in: Mapping[str, Ship]) -> Campaign:
    """`went_in` has each craft's ship as it was when it joined."""
    vessels = {vessel.id for vessel in campaign.vessels}
    for craft in battle.crafts:
        if craft.vessel in vessels and craft.id in went_in:
            campaign = _returned(campaign, ask, craft.vessel, went_in[craft.id], craft)
            if _has_jumped(battle, craft):
                campaign = _cooling(campaign, craft.vessel, private=craft.hidden)
    return campaign


def _returned(campaign: Campaign, ask: Asker, id_: str, went_in: Ship, craft: Craft) -> Campaign:
    if not craft.hidden:
        campaign = HideShip(id_, hidden=False).apply(campaign, ask)
    before = campaign.vessel(id_).ship
    ship = scarred(before, went_in, craft.ship, destroyed=craft.fate is Fate.DESTROYED)
    campaign = campaign.with_vessel(evolve(campaign.vessel(id_), ship=ship, calculation=None))
    if losses := tuple(_losses(before, ship)):
        text = msg("After the fight: {losses}", losses=losses)
        campaign = book(campaign, Topic.SHIP, text, id_, private=craft.hidden)
    voyage = campaign.vessel(id_).voyage
    stranded = voyage is not None and voyage.phase is not Phase.JUMPING and why_no_flight(ship)
    return Halt(id_).apply(campaign, ask) if stranded else campaign


def _losses(before: Ship, after: Ship) -> Iterator[Message]:
    old, new = (lasting_value(ship, Stat.STRUCTURE) for ship in (before, after))
    if old != new:
        yield msg("structure {before} → {after}", before=old, after=new)
    for fault in faults_beyond(after, before):
        yield CRITICAL_NAMES[fault.critical]
    for ware in WARES.values():
        if (gone := ware.held(before.outfit) - ware.held(after.outfit)) > 0:
            yield Message("−{count} {ware}", {"count": gone, "ware": ware.name})
    if gone := before.outfit.cargo - after.outfit.cargo:
        yield msg("cargo worth {worth:credits} lost", worth=gone)


def _has_jumped(battle: Battle, craft: Craft) -> bool:
    fates = (event.text.arguments.get("fate") for event in battle.log if event.crafts == (craft.id,))
    return craft.fate is Fate.ESCAPED and JUMPED in fates


def _cooling(campaign: Campaign, id_: str, *, private: bool) -> Campaign:
    vessel = campaign.vessel(id_)
    cooldown = vessel.ship.design.cooldown or 0
    campaign = campaign.with_vessel(evolve(vessel, ready_at=campaign.clock + cooldown))
    text = msg("Escaped by psi jump. The drive cools for {time:duration}", time=cooldown)
    return book(campaign, Topic.TRAVEL, text, id_, private=private)
