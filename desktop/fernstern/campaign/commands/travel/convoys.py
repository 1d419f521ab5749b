"""Forming a convoy, and leaving one."""

from attrs import evolve, frozen

from fernstern.campaign.logbook.ledger import book
from fernstern.campaign.logbook.names import Name
from fernstern.campaign.parts.log import Topic
from fernstern.campaign.state import Campaign
from fernstern.campaign.travel.convoys import in_one_place, is_jumping, is_towed, together, towed_by
from fernstern.rules.common.names import ids_after
from fernstern.rules.dice.questions import Asker
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.starslayers.repairs.hazards import why_no_flight
from fernstern.rules.starslayers.repairs.salvage import beam_collects, why_no_tow
from fernstern.rules.stored import stored


@stored("convoys.TakeAlong")
@frozen
class TakeAlong:
    """From now on the `others` go wherever the ship goes, and give up their errands.

    One that cannot fly is taken in tow.
    """

    vessel: str
    others: tuple[str, ...]

    @property
    def label(self) -> Message:
        return msg("Travel together")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        campaign = self.joined(campaign)
        for id_ in self.others:
            if id_ != self.vessel and why_no_flight(campaign.vessel(id_).ship):
                campaign = Tow(self.vessel, id_).apply(campaign, ask)
        return campaign

    def joined(self, campaign: Campaign) -> Campaign:
        vessel = campaign.vessel(self.vessel)
        others = [campaign.vessel(id_) for id_ in self.others if id_ != vessel.id]
        for each in (vessel, *others):
            if each.voyage or each.position.arriving:
                raise Refusal(msg("{ship} is under way. Stop it first.", ship=each.name))
            if not in_one_place(vessel, each):
                raise Refusal(msg("{ship} is somewhere else.", ship=each.name))
            if each.hidden != vessel.hidden:
                raise Refusal(msg("A hidden ship cannot travel with one that the players see."))
        convoy = next(ids_after(each.convoy for each in campaign.vessels))
        for each in (
            *together(campaign, vessel),
            *(evolve(other, errand=None, tug=None) for other in others),
        ):
            campaign = campaign.with_vessel(evolve(each, convoy=convoy))
        return campaign


@stored("convoys.Tow")
@frozen
class Tow:
    """The `other` travels with the ship, on its tractor beam or, by our house rule, on a line."""

    vessel: str
    other: str

    @property
    def label(self) -> Message:
        return msg("Take it in tow")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        tug, other = campaign.vessel(self.vessel), campaign.vessel(self.other)
        if tug.id == other.id or any(each.id == tug.tug for each in together(campaign, tug)):
            raise Refusal(msg("A ship in tow tows nothing."))
        if reason := why_no_tow(campaign.rules, tug.ship, other.ship):
            raise Refusal(reason)
        campaign = TakeAlong(tug.id, (other.id,)).joined(campaign)
        campaign = campaign.with_vessel(evolve(campaign.vessel(other.id), tug=tug.id))
        name = Name(other.name, vessel=other.id).argument
        if beam_collects(tug.ship, other.ship):
            return book(campaign, Topic.SHIP, msg("The tractor beam collects {other}", other=name), tug.id)
        return book(campaign, Topic.SHIP, msg("{other} is taken in tow", other=name), tug.id)


@stored("convoys.LeaveConvoy")
@frozen
class LeaveConvoy:
    """A ship under way flies on by itself."""

    vessel: str

    @property
    def label(self) -> Message:
        return msg("Leave the convoy")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        vessel = campaign.vessel(self.vessel)
        if is_jumping(vessel) or vessel.position.arriving:
            raise Refusal(msg("Ships that have jumped together arrive together."))
        if vessel.voyage and (towed_by(campaign, vessel) or is_towed(campaign, vessel)):
            raise Refusal(msg("{ship} is under way. Stop it first.", ship=vessel.name))
        for each in towed_by(campaign, vessel):
            campaign = campaign.with_vessel(evolve(each, tug=None))
        return campaign.with_vessel(evolve(vessel, convoy=None, tug=None))
