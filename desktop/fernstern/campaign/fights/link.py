"""What a fight has to do with the campaign around it."""

from typing import Generic

from fernstern.campaign.logbook.ledger import book
from fernstern.campaign.logbook.names import Name
from fernstern.campaign.parts.fight_record import FightRecord
from fernstern.campaign.parts.log import Topic
from fernstern.campaign.parts.recording import Recording
from fernstern.campaign.state import Campaign
from fernstern.rules.dice.questions import Asker
from fernstern.rules.fights.state import AnyUnit
from fernstern.rules.fights.system import ActorT, EncounterT, OrderT
from fernstern.rules.messages import Message


class CampaignLink(Generic[EncounterT, ActorT, OrderT]):
    """A rule system's link to the campaign. By default a fight leaves only its story in the logbook."""

    def up_to_date(self, campaign: Campaign, encounter: EncounterT) -> EncounterT:
        return encounter

    def why_not_now(self, campaign: Campaign, encounter: EncounterT) -> Message | None:
        """Why the fight cannot begin as the campaign stands."""
        return None

    def fitted(self, campaign: Campaign, actor: ActorT, order: OrderT) -> OrderT:
        """An offered or suggested order, with what only the campaign knows."""
        return order

    def involves(self, fight: FightRecord, vessel: str) -> bool:
        return False

    def name_in_the_log(self, unit: AnyUnit) -> Name:
        """With the ship or the member of the roster that it stands for."""
        return Name(unit.name)

    def detached(self, recording: Recording) -> Recording:
        """Without its ties to the campaign in which it was made."""
        return recording

    def book_fight(
        self, campaign: Campaign, ask: Asker, rounds: int, summary: Message, *, private: bool
    ) -> Campaign:
        return book(campaign, Topic.SHIP, summary, private=private)

    def carry_back(self, campaign: Campaign, fight: FightRecord, ask: Asker) -> Campaign:
        return campaign
