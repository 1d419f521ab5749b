"""Repairs, purchases and checks between fights."""

from typing import Any

from attrs import evolve, frozen

from fernstern.campaign.logbook.ledger import book, require_credits
from fernstern.campaign.parts.log import Topic
from fernstern.campaign.parts.rule_systems import mechanics_of
from fernstern.campaign.roster import book_outlay, name_in_the_log, roster_of, with_member
from fernstern.campaign.state import Campaign
from fernstern.campaign.travel.ports import has_port
from fernstern.rules.dice.questions import Asker
from fernstern.rules.messages import Message, Refusal, msg, with_texts_replaced
from fernstern.rules.skirmish import upkeep
from fernstern.rules.skirmish.actions import Action, Preview
from fernstern.rules.skirmish.mechanics import Service
from fernstern.rules.skirmish.roster import Member, Role
from fernstern.rules.stored import stored

CHORE = "chore"
"""The `detail` of the logbook's line that tells how a check went."""


def _require_means(campaign: Campaign, member: Member, cost: int) -> None:
    if campaign.fight:
        raise Refusal(msg("A fight is on. End it first."))
    if member.role is Role.PARTY:
        require_credits(campaign, campaign.party, cost)


def why_not_here(campaign: Campaign, member: Member, service: Service) -> Message | None:
    """Only the party's place is known. Others find a starport out of sight."""
    if (
        service.at_port
        and member.role is Role.PARTY
        and not has_port(campaign, campaign.party_vessel.position)
    ):
        return msg("There is no starport here.")
    return None


def _services(campaign: Campaign, id_: str) -> list[Service]:
    roster = roster_of(campaign)
    return upkeep.services(mechanics_of(roster.rules), roster, roster.member(id_))


@stored("roster.Buy")
@frozen
class Buy:
    """The service at that `place` among those that the member is offered."""

    member: str
    place: int
    label: Message

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        roster, services = roster_of(campaign), _services(campaign, self.member)
        if self.place not in range(len(services)):
            raise Refusal(msg("That cannot be done now."))
        member, service = roster.member(self.member), services[self.place]
        _require_means(campaign, member, service.outlay.credits)
        if reason := why_not_here(campaign, member, service):
            raise Refusal(reason)
        served = evolve(member, sheet=service.sheet)
        if not service.extra:
            served = upkeep.judged(mechanics_of(roster.rules), roster, served, ask)
        return book_outlay(with_member(campaign, served), ask, served, service.name, service.outlay)


@stored("roster.BuyAll")
@frozen
class BuyAll:
    """Every service that mends something, one after the other."""

    member: str

    @property
    def label(self) -> Message:
        return msg("Pay for all of it")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        needed = [each for each in _services(campaign, self.member) if not each.extra]
        if not needed:
            raise Refusal(msg("There is nothing to repair there."))
        member = roster_of(campaign).member(self.member)
        _require_means(campaign, member, sum(each.outlay.credits for each in needed))
        for service in needed:
            place = [each.name for each in _services(campaign, self.member)].index(service.name)
            campaign = Buy(self.member, place, service.name).apply(campaign, ask)
        return campaign


@stored("roster.DoChore")
@frozen
class DoChore:
    """The `unit` of the action is the member's id."""

    chore: Action[Any, Any]

    @property
    def label(self) -> Message:
        return self.chore.label

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        roster = roster_of(campaign)
        mechanics, member = mechanics_of(roster.rules), roster.member(self.chore.unit)
        preview = upkeep.offer(mechanics, roster, member, self.chore)
        _require_means(campaign, member, preview.cost if isinstance(preview, Preview) else 0)
        done = upkeep.do_chore(mechanics, roster, member, self.chore, ask)
        dice = [face for event in done.events for face in event.faces]
        campaign = book_outlay(with_member(campaign, done.member), ask, member, self.label, done.outlay, dice)
        story = Message("{events}", {"events": tuple(event.in_full for event in done.events)})
        private = member.role is not Role.PARTY
        return book(campaign, Topic.SHIP, _attributed(story, member), detail=CHORE, private=private)


def _attributed(message: Message, member: Member) -> Message:
    """Events call the member by its true name, which an alias has to reach."""
    return with_texts_replaced(
        message, lambda inner, key, text: name_in_the_log(member) if text == member.name else text
    )
