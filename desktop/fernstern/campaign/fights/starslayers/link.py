"""A unit may stand for a ship of the campaign."""

from attrs import evolve

from fernstern.campaign.fights.link import CampaignLink
from fernstern.campaign.fights.starslayers.enter_fight import up_to_date
from fernstern.campaign.fights.starslayers.escapes import as_usual
from fernstern.campaign.fights.starslayers.leave_fight import brought_home
from fernstern.campaign.fights.starslayers.place import why_absent
from fernstern.campaign.logbook.names import Name
from fernstern.campaign.parts.fight_record import FightRecord
from fernstern.campaign.parts.log import Topic
from fernstern.campaign.parts.recording import RecordedOrder, Recording
from fernstern.campaign.state import Campaign
from fernstern.campaign.travel import clock
from fernstern.rules.common.units import ROUND
from fernstern.rules.dice.questions import Asker
from fernstern.rules.fights.state import AnyUnit
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.combat.actors import Actor
from fernstern.rules.starslayers.combat.encounters import Encounter
from fernstern.rules.starslayers.combat.orders import Order
from fernstern.rules.starslayers.combat.overrides import Join
from fernstern.rules.starslayers.combat.state import FightState, Unit


def _detached(step: RecordedOrder) -> RecordedOrder:
    if not isinstance(step.order, Join):
        return step
    return evolve(step, order=evolve(step.order, unit=evolve(step.order.unit, vessel=None)))


class StarslayersLink(CampaignLink[Encounter, Actor, Order]):
    def up_to_date(self, campaign: Campaign, encounter: Encounter) -> Encounter:
        return up_to_date(campaign, encounter)

    def why_not_now(self, campaign: Campaign, encounter: Encounter) -> Message | None:
        for unit in encounter.units:
            if reason := why_absent(campaign, encounter, unit):
                return msg("{ship}: {reason}", ship=unit.name, reason=reason)
        return None

    def fitted(self, campaign: Campaign, actor: Actor, order: Order) -> Order:
        return as_usual(campaign, actor, order)

    def involves(self, fight: FightRecord, vessel: str) -> bool:
        assert isinstance(fight.state, FightState)
        return any(unit.vessel == vessel for unit in fight.state.units)

    def name_in_the_log(self, unit: AnyUnit) -> Name:
        assert isinstance(unit, Unit)
        return Name(unit.name, unit.vessel or "")

    def detached(self, recording: Recording) -> Recording:
        encounter = recording.encounter
        assert isinstance(encounter, Encounter)
        encounter = evolve(encounter, units=tuple(evolve(unit, vessel=None) for unit in encounter.units))
        return evolve(recording, encounter=encounter, steps=tuple(map(_detached, recording.steps)))

    def book_fight(
        self, campaign: Campaign, ask: Asker, rounds: int, summary: Message, *, private: bool
    ) -> Campaign:
        return clock.spend(campaign, ask, rounds * ROUND, Topic.SHIP, summary, private=private)

    def carry_back(self, campaign: Campaign, fight: FightRecord, ask: Asker) -> Campaign:
        return brought_home(campaign, fight)
