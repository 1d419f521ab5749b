"""Hiding things from the players, and revealing them."""

from typing import TypeVar

from attrs import evolve, frozen

from fernstern.campaign.parts.atlas import GALAXY
from fernstern.campaign.players.knowledge import is_secret
from fernstern.campaign.state import Campaign
from fernstern.rules.dice.questions import Asker
from fernstern.rules.maps.model import Body, Galaxy, Map, PsiPath, Site, StarSystem
from fernstern.rules.messages import Message, msg
from fernstern.rules.stored import stored

Hideable = TypeVar("Hideable", StarSystem, PsiPath, Body)


@stored("secrets.SetHidden")
@frozen
class SetHidden:
    map: str
    id: str
    name: str
    hidden: bool
    path: bool = False

    @staticmethod
    def toggling(campaign: Campaign, key: str, thing: Site | PsiPath) -> "SetHidden":
        is_path, hide = isinstance(thing, PsiPath), not is_secret(campaign, key, thing)
        return SetHidden(GALAXY if is_path else key, thing.id, thing.name, hide, is_path)

    @property
    def label(self) -> Message:
        return msg("Hide {name}", name=self.name) if self.hidden else msg("Reveal {name}", name=self.name)

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        if self.map != GALAXY and not self.hidden:
            campaign = campaign.charting(self.map, [self.id])
        changed = self._changed_map(campaign.atlas.map(self.map))
        return evolve(campaign, atlas=campaign.atlas.with_map(self.map, changed))

    def _changed_map(self, map_: Map) -> Map:
        if not isinstance(map_, Galaxy):
            return evolve(map_, bodies=self._changed(map_.bodies))
        if self.path:
            return evolve(map_, paths=self._changed(map_.paths))
        return evolve(map_, systems=self._changed(map_.systems))

    def _changed(self, things: tuple[Hideable, ...]) -> tuple[Hideable, ...]:
        return tuple(evolve(thing, hidden=self.hidden) if thing.id == self.id else thing for thing in things)
