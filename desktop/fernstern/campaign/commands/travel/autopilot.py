"""The check with which a crew that cannot fly gives its autopilot new orders."""

from attrs import evolve, frozen

from fernstern.campaign.logbook.ledger import book
from fernstern.campaign.parts.log import LogKind, Topic
from fernstern.campaign.state import Campaign
from fernstern.rules.dice.questions import Asker
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.starslayers.check import roll_check
from fernstern.rules.starslayers.scanning import outcome
from fernstern.rules.starslayers.ships.autopilot import ordering_value, who_must_roll
from fernstern.rules.stored import stored


@stored("autopilot.OrderAutopilot")
@frozen
class OrderAutopilot:
    """After a failure the ship starts no flight until another try succeeds."""

    vessel: str

    @property
    def label(self) -> Message:
        return msg("Give the autopilot orders")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        vessel = campaign.vessel(self.vessel)
        if (who := who_must_roll(vessel.ship)) is None:
            raise Refusal(msg("This ship's autopilot takes orders without a check."))
        prompt = msg("{name} gives the autopilot new orders", name=who.name)
        check = roll_check(ask, "autopilot", prompt, ordering_value(who))
        text = outcome(prompt, check)
        campaign = campaign.with_vessel(evolve(vessel, misprogrammed=not check.success))
        return book(campaign, Topic.TRAVEL, text, vessel.id, kind=LogKind.AUTOPILOT, dice=check.faces)
