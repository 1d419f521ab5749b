"""What a fight has to do with the campaign around it."""

from typing import Any, Generic

from fernstern.campaign.engagement import Engagement
from fernstern.campaign.ledger import book
from fernstern.campaign.log import Topic
from fernstern.campaign.recording import Recording
from fernstern.campaign.rule_systems import HOME
from fernstern.campaign.state import Campaign
from fernstern.rules.messages import Message
from fernstern.rules.questions import Asker
from fernstern.rules.system import ActorT, EncounterT, OrderT


class Ties(Generic[EncounterT, ActorT, OrderT]):
    """As they are here, there are none: the fight leaves its story in the logbook, and nothing else."""

    def up_to_date(self, campaign: Campaign, encounter: EncounterT) -> EncounterT:
        return encounter

    def fitted(self, campaign: Campaign, actor: ActorT, order: OrderT) -> OrderT:
        """An offered or suggested order, with what only the campaign knows."""
        return order

    def involves(self, fight: Engagement, vessel: str) -> bool:
        return False

    def detached(self, recording: Recording) -> Recording:
        """Without its ties to the campaign in which it was made."""
        return recording

    def book_fight(self, campaign: Campaign, ask: Asker, rounds: int, summary: Message) -> Campaign:
        return book(campaign, Topic.SHIP, summary)

    def carry_back(self, campaign: Campaign, ask: Asker, fight: Engagement) -> Campaign:
        return campaign


def ties_of(rules: str) -> Ties[Any, Any, Any]:
    # That module builds on this one.
    from fernstern.campaign.starslayers.ties import ShipTies

    return ShipTies() if rules == HOME else Ties()
