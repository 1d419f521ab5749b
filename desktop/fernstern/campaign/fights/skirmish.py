"""A unit of the skirmish kit may stand for a member of the campaign's roster."""

from attrs import evolve

from fernstern.campaign.fights.link import CampaignLink
from fernstern.campaign.logbook.names import Name
from fernstern.campaign.parts.fight_record import FightRecord
from fernstern.campaign.parts.log import Topic
from fernstern.campaign.parts.recording import RecordedOrder, Recording
from fernstern.campaign.roster import book_outlay, roster_under, with_member
from fernstern.campaign.state import Campaign
from fernstern.campaign.travel import clock
from fernstern.rules.common.units import ROUND
from fernstern.rules.dice.questions import Asker
from fernstern.rules.fights.state import AnyUnit
from fernstern.rules.messages import Message, msg
from fernstern.rules.skirmish.lasting import staged
from fernstern.rules.skirmish.orders import Enlist, Order, PutUnit
from fernstern.rules.skirmish.roster import come_back, up_to_date
from fernstern.rules.skirmish.state import (
    AnySkirmishEncounter,
    Outlay,
    SkirmishEncounter,
    SkirmishState,
    Unit,
)
from fernstern.rules.skirmish.system import SkirmishActor


def _detached(step: RecordedOrder) -> RecordedOrder:
    match step.order:
        case Enlist(unit=unit):
            return evolve(step, order=Enlist(evolve(unit, member="")))
        case PutUnit() as order:
            return evolve(step, order=evolve(order, member=None))
    return step


class SkirmishLink(CampaignLink[AnySkirmishEncounter, SkirmishActor, Order]):
    def __init__(self, rules: str) -> None:
        self._rules = rules

    def up_to_date(self, campaign: Campaign, encounter: AnySkirmishEncounter) -> AnySkirmishEncounter:
        roster = roster_under(campaign, self._rules)
        encounter = evolve(encounter, scene=encounter.scene.corrected())
        return up_to_date(roster, encounter) if roster else encounter

    def name_in_the_log(self, unit: AnyUnit) -> Name:
        assert isinstance(unit, Unit)
        return Name(unit.name, member=unit.member)

    def detached(self, recording: Recording) -> Recording:
        encounter = recording.encounter
        assert isinstance(encounter, SkirmishEncounter)
        encounter = evolve(encounter, units=tuple(evolve(unit, member="") for unit in encounter.starters))
        return evolve(recording, encounter=encounter, steps=tuple(map(_detached, recording.steps)))

    def book_fight(
        self, campaign: Campaign, ask: Asker, rounds: int, summary: Message, *, private: bool
    ) -> Campaign:
        if roster_under(campaign, self._rules) is None:
            return super().book_fight(campaign, ask, rounds, summary, private=private)
        return clock.spend(campaign, ask, rounds * ROUND, Topic.SHIP, summary, private=private)

    def carry_back(self, campaign: Campaign, fight: FightRecord, ask: Asker) -> Campaign:
        roster, state, encounter = roster_under(campaign, self._rules), fight.state, fight.encounter
        assert isinstance(state, SkirmishState)
        assert isinstance(encounter, SkirmishEncounter)
        if roster is None or not any(unit.member for unit in state.units):
            return campaign
        if staged(state.scene, encounter.scene) != encounter.scene:
            campaign = evolve(campaign, roster=evolve(roster, scene=staged(state.scene, roster.scene)))
        for unit in state.units:
            if before := roster.find(unit.member):
                campaign = with_member(campaign, member := come_back(before, unit))
                if unit.outlay != Outlay():
                    campaign = book_outlay(campaign, ask, member, msg("Work after the fight"), unit.outlay)
        return campaign
