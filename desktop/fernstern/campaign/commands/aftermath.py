"""Ending a fight, and taking its outcome back to the maps."""

from collections.abc import Iterator
from itertools import groupby

from attrs import evolve, frozen

from fernstern.campaign import clock
from fernstern.campaign.commands.battle import current_fight
from fernstern.campaign.commands.fleet import HideShip
from fernstern.campaign.commands.travel import Halt
from fernstern.campaign.engagement import Engagement
from fernstern.campaign.ledger import book
from fernstern.campaign.log import Topic
from fernstern.campaign.state import Campaign, Phase
from fernstern.rules.fights import Event, Fate
from fernstern.rules.messages import Message, msg, nmsg
from fernstern.rules.questions import Asker
from fernstern.rules.starslayers.combat.jumping import JUMPED
from fernstern.rules.starslayers.combat.overrides import Join
from fernstern.rules.starslayers.combat.state import Battle, Craft
from fernstern.rules.starslayers.equipment import WARES
from fernstern.rules.starslayers.hazards import lasting_value, why_no_flight
from fernstern.rules.starslayers.scars import faults_beyond, scarred
from fernstern.rules.starslayers.ship_words import CRITICAL_NAMES
from fernstern.rules.starslayers.ships import Ship, Stat
from fernstern.rules.units import ROUND

_OUTCOMES = {
    Fate.ESCAPED: msg("Escaped: {ships}"),
    Fate.DISABLED: msg("Disabled: {ships}"),
    Fate.DESTROYED: msg("Destroyed: {ships}"),
}


@frozen
class EndBattle:
    """Without `carry_back`, the fight is dropped as if it had never been, and so is a tutorial.

    An open roll goes with it.
    """

    carry_back: bool = True

    @property
    def label(self) -> Message:
        return msg("End the fight") if self.carry_back else msg("Discard the fight")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        fight, campaign = current_fight(campaign), evolve(campaign, fight=None)
        if not self.carry_back or fight.playback:
            return campaign
        battle = fight.battle
        campaign = clock.spend(campaign, ask, battle.round * ROUND, Topic.SHIP, _summary(battle))
        for text in _chronicle(battle):
            campaign = book(campaign, Topic.SHIP, text, private=True)
        for text in _outcomes(battle):
            campaign = book(campaign, Topic.SHIP, text)
        went_in, vessels = _as_they_went_in(fight), {vessel.id for vessel in campaign.vessels}
        for craft in battle.crafts:
            if craft.vessel in vessels and craft.id in went_in:
                campaign = _returned(campaign, ask, craft.vessel, went_in[craft.id], craft)
                if _has_jumped(battle, craft):
                    campaign = _cooling(campaign, craft.vessel, private=craft.hidden)
        return campaign


def _as_they_went_in(fight: Engagement) -> dict[str, Ship]:
    joined = (step.order.craft for step in fight.steps if isinstance(step.order, Join))
    return {craft.id: craft.ship for craft in (*fight.encounter.crafts, *joined)}


def _summary(battle: Battle) -> Message:
    """Without the fight's name, which is the GM's own."""
    return nmsg(
        "A fight of {count} round: {ships}",
        "A fight of {count} rounds: {ships}",
        battle.round,
        ships=tuple(craft.name for craft in battle.crafts if not craft.hidden),
    )


def _outcomes(battle: Battle) -> Iterator[Message]:
    for fate, text in _OUTCOMES.items():
        if ships := tuple(craft.name for craft in battle.crafts if craft.fate is fate and not craft.hidden):
            yield evolve(text, arguments={"ships": ships})


def _chronicle(battle: Battle) -> Iterator[Message]:
    """The whole log, with a line for each round."""
    for number, events in groupby(battle.log, key=lambda event: max(event.round, 1)):
        yield msg("Round {round}: {events}", round=number, events=tuple(map(_told, events)))


def _told(event: Event) -> Message:
    details = tuple(filter(None, (event.outcome, event.figures)))
    return Message("{text} ({details})", {"text": event.text, "details": details}) if details else event.text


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
