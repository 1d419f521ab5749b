"""A craft may stand for a ship of the campaign."""

from attrs import evolve

from fernstern.campaign import clock
from fernstern.campaign.engagement import Engagement
from fernstern.campaign.log import Topic
from fernstern.campaign.recording import RecordedOrder, Recording
from fernstern.campaign.starslayers.homecoming import brought_home
from fernstern.campaign.starslayers.jump_charts import as_usual
from fernstern.campaign.starslayers.muster import up_to_date
from fernstern.campaign.state import Campaign
from fernstern.campaign.ties import Ties
from fernstern.rules.messages import Message
from fernstern.rules.questions import Asker
from fernstern.rules.starslayers.combat.actors import Actor
from fernstern.rules.starslayers.combat.encounters import Encounter
from fernstern.rules.starslayers.combat.orders import Order
from fernstern.rules.starslayers.combat.overrides import Join
from fernstern.rules.starslayers.combat.state import Battle
from fernstern.rules.units import ROUND


def _detached(step: RecordedOrder) -> RecordedOrder:
    if not isinstance(step.order, Join):
        return step
    return evolve(step, order=evolve(step.order, craft=evolve(step.order.craft, vessel=None)))


class ShipTies(Ties[Encounter, Actor, Order]):
    def up_to_date(self, campaign: Campaign, encounter: Encounter) -> Encounter:
        return up_to_date(campaign, encounter)

    def fitted(self, campaign: Campaign, actor: Actor, order: Order) -> Order:
        return as_usual(campaign, actor, order)

    def involves(self, fight: Engagement, vessel: str) -> bool:
        assert isinstance(fight.battle, Battle)
        return any(craft.vessel == vessel for craft in fight.battle.crafts)

    def detached(self, recording: Recording) -> Recording:
        encounter = recording.encounter
        assert isinstance(encounter, Encounter)
        encounter = evolve(encounter, crafts=tuple(evolve(craft, vessel=None) for craft in encounter.crafts))
        return evolve(recording, encounter=encounter, steps=tuple(map(_detached, recording.steps)))

    def book_fight(self, campaign: Campaign, ask: Asker, rounds: int, summary: Message) -> Campaign:
        return clock.spend(campaign, ask, rounds * ROUND, Topic.SHIP, summary)

    def carry_back(self, campaign: Campaign, ask: Asker, fight: Engagement) -> Campaign:
        assert isinstance(fight.encounter, Encounter)
        assert isinstance(fight.battle, Battle)
        joined = (step.order.craft for step in fight.steps if isinstance(step.order, Join))
        went_in = {craft.id: craft.ship for craft in (*fight.encounter.crafts, *joined)}
        return brought_home(campaign, ask, fight.battle, went_in)
