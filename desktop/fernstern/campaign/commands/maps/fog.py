"""The fog over the galaxy."""

from attrs import evolve, frozen

from fernstern.campaign.state import Campaign
from fernstern.rules.dice.questions import Asker
from fernstern.rules.maps.areas import Area
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.stored import stored


@stored("fog.SetFog")
@frozen
class SetFog:
    on: bool

    @property
    def label(self) -> Message:
        return msg("Switch the fog on") if self.on else msg("Switch the fog off")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        return evolve(campaign, fog=self.on)


@stored("fog.ShowClusters")
@frozen
class ShowClusters:
    """Lifts the fog from them, or covers them again. `name` is what the GM lifts it for, if anything."""

    area: Area
    shown: bool = True
    name: str = ""

    @property
    def label(self) -> Message:
        return msg("Show clusters") if self.shown else msg("Cover clusters")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        if self.area - campaign.atlas.galaxy.grid.area:
            raise Refusal(msg("This does not lie on its map."))
        explored = campaign.explored
        return evolve(campaign, explored=explored | self.area if self.shown else explored - self.area)
