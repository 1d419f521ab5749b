"""Changes what a ship looks like."""

from attrs import evolve, frozen

from fernstern.campaign.state import Campaign
from fernstern.rules.dice.questions import Asker
from fernstern.rules.fights.appearance import Appearance
from fernstern.rules.messages import Message, msg
from fernstern.rules.stored import stored


@stored("fleet.ChangeAppearance")
@frozen
class ChangeAppearance:
    """The ship stays of its type."""

    vessel: str
    appearance: Appearance

    @property
    def label(self) -> Message:
        return msg("Change the ship's appearance")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        ship = campaign.vessel(self.vessel).ship
        design = evolve(ship.design, appearance=self.appearance)
        return campaign.with_ship(self.vessel, evolve(ship, design=design))
