"""Ending a fight, and taking its outcome back to the campaign."""

from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import Any

from attrs import evolve, frozen

from fernstern.campaign.commands.fights.orders import current_fight
from fernstern.campaign.fights.registry import link_of
from fernstern.campaign.logbook.ledger import book
from fernstern.campaign.parts.fight_record import FightRecord
from fernstern.campaign.parts.log import Topic
from fernstern.campaign.players.fight import has_two_sides
from fernstern.campaign.players.names import Masks
from fernstern.campaign.state import Campaign
from fernstern.rules.dice.questions import Asker
from fernstern.rules.fights.state import AnyFightState, Fate, changed
from fernstern.rules.messages import Argument, Message, msg, nmsg
from fernstern.rules.stored import stored

_OUTCOMES = {
    Fate.ESCAPED: msg("Escaped: {ships}"),
    Fate.SURRENDERED: msg("Surrendered: {ships}"),
    Fate.DISABLED: msg("Disabled: {ships}"),
    Fate.DESTROYED: msg("Destroyed: {ships}"),
}


def as_it_stands(campaign: Campaign) -> FightRecord:
    """The fight, as far as an order has got that waits for dice."""
    fight, stop = current_fight(campaign), campaign.pending.resumed(campaign) if campaign.pending else None
    return evolve(fight, state=(stop and stop.draft) or fight.state)


@stored("aftermath.EndBattle")
@frozen
class EndFight:
    """Without `carry_back`, the fight is dropped as if it had never been, and so is a tutorial.

    An open roll goes with it, but what its order has done so far stands, as it does on the board.
    """

    carry_back: bool = True

    @property
    def label(self) -> Message:
        return msg("End the fight") if self.carry_back else msg("Discard the fight")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        fight = as_it_stands(campaign)
        if not self.carry_back or fight.playback:
            return evolve(campaign, fight=None)
        return carried_back(evolve(campaign, fight=fight), ask, fight.state)


def carried_back(campaign: Campaign, ask: Asker, told: AnyFightState) -> Campaign:
    """The logbook tells of the fight as the players saw it end, even if the GM keeps a destroyed ship."""
    fight, link = current_fight(campaign), link_of(told.rules)
    told = _with_all_in_sight(told, fight.seen)
    # Or the logbook would tell of an ambush that was never sprung.
    unseen = not has_two_sides(told)
    campaign = link.book_fight(evolve(campaign, fight=None), ask, told.round, _summary(told), private=unseen)
    for text in _chronicle(told):
        campaign = book(campaign, Topic.SHIP, text, private=True)
    for text in _outcomes(told):
        campaign = book(campaign, Topic.SHIP, text, private=unseen)
    return link.carry_back(campaign, fight, ask)


def _with_all_in_sight(state: AnyFightState, seen: set[str]) -> AnyFightState:
    """The GM may have hidden one again since. Within the first round, that only mends a slip."""
    units: Sequence[Any] = state.units
    known = {u.id for u in units if u.id in seen and (state.round > 1 or u.fate is not Fate.ACTIVE)}
    return changed(state, units=tuple(evolve(u, hidden=False) if u.id in known else u for u in units))


def _ships(state: AnyFightState, *fates: Fate) -> tuple[Argument, ...]:
    masks, link = Masks(state), link_of(state.rules)
    units = (unit for unit in state.units if unit.fate in fates and not unit.hidden)
    return tuple(link.name_in_the_log(unit)._replace(alias=masks.alias(unit.id)).argument for unit in units)


def _summary(state: AnyFightState) -> Message:
    """Without the fight's name, which is the GM's own."""
    return nmsg(
        "A fight of {count} round: {ships}",
        "A fight of {count} rounds: {ships}",
        state.round,
        ships=_ships(state, *Fate),
    )


def _outcomes(state: AnyFightState) -> Iterator[Message]:
    for fate, text in _OUTCOMES.items():
        if ships := _ships(state, fate):
            yield evolve(text, arguments={"ships": ships})


def _chronicle(state: AnyFightState) -> Iterator[Message]:
    """The whole log, with a line for each round."""
    for number, events in groupby(state.log, key=lambda event: max(event.round, 1)):
        yield msg("Round {round}: {events}", round=number, events=tuple(event.in_full for event in events))
