"""Ending a fight, and taking its outcome back to the campaign."""

from collections.abc import Iterator
from itertools import groupby

from attrs import evolve, frozen

from fernstern.campaign.commands.battle import current_fight
from fernstern.campaign.ledger import book
from fernstern.campaign.log import Topic
from fernstern.campaign.play import waiting
from fernstern.campaign.state import Campaign
from fernstern.campaign.ties import ties_of
from fernstern.rules.fights import AnyFightState, Event, Fate
from fernstern.rules.messages import Message, msg, nmsg
from fernstern.rules.questions import Asker
from fernstern.rules.stored import stored

_OUTCOMES = {
    Fate.ESCAPED: msg("Escaped: {ships}"),
    Fate.DISABLED: msg("Disabled: {ships}"),
    Fate.DESTROYED: msg("Destroyed: {ships}"),
}


@stored("aftermath.EndBattle")
@frozen
class EndBattle:
    """Without `carry_back`, the fight is dropped as if it had never been, and so is a tutorial.

    An open roll goes with it, but what its order has done so far stands, as it does on the board.
    """

    carry_back: bool = True

    @property
    def label(self) -> Message:
        return msg("End the fight") if self.carry_back else msg("Discard the fight")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        fight, stop, campaign = current_fight(campaign), waiting(campaign), evolve(campaign, fight=None)
        if not self.carry_back or fight.playback:
            return campaign
        fight = evolve(fight, battle=(stop and stop.draft) or fight.battle)
        battle, ties = fight.battle, ties_of(fight.battle.rules)
        campaign = ties.book_fight(campaign, ask, battle.round, _summary(battle))
        for text in _chronicle(battle):
            campaign = book(campaign, Topic.SHIP, text, private=True)
        for text in _outcomes(battle):
            campaign = book(campaign, Topic.SHIP, text)
        return ties.carry_back(campaign, ask, fight)


def _summary(battle: AnyFightState) -> Message:
    """Without the fight's name, which is the GM's own."""
    return nmsg(
        "A fight of {count} round: {ships}",
        "A fight of {count} rounds: {ships}",
        battle.round,
        ships=tuple(unit.name for unit in battle.units if not unit.hidden),
    )


def _outcomes(battle: AnyFightState) -> Iterator[Message]:
    for fate, text in _OUTCOMES.items():
        if ships := tuple(unit.name for unit in battle.units if unit.fate is fate and not unit.hidden):
            yield evolve(text, arguments={"ships": ships})


def _chronicle(battle: AnyFightState) -> Iterator[Message]:
    """The whole log, with a line for each round."""
    for number, events in groupby(battle.log, key=lambda event: max(event.round, 1)):
        yield msg("Round {round}: {events}", round=number, events=tuple(map(_told, events)))


def _told(event: Event) -> Message:
    details = tuple(filter(None, (event.outcome, event.figures)))
    return Message("{text} ({details})", {"text": event.text, "details": details}) if details else event.text
