"""Forming a convoy, and leaving one."""

from attrs import evolve, frozen

from fernstern.campaign.state import Campaign
from fernstern.campaign.travel.convoys import in_one_place, is_jumping, together
from fernstern.rules.common.names import ids_after
from fernstern.rules.dice.questions import Asker
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.stored import stored


@stored("convoys.TakeAlong")
@frozen
class TakeAlong:
    """From now on the `others` go wherever the ship goes, and give up their errands."""

    vessel: str
    others: tuple[str, ...]

    @property
    def label(self) -> Message:
        return msg("Travel together")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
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
        for each in (*together(campaign, vessel), *(evolve(other, errand=None) for other in others)):
            campaign = campaign.with_vessel(evolve(each, convoy=convoy))
        return campaign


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
        return campaign.with_vessel(evolve(vessel, convoy=None))
