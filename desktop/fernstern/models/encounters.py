"""The encounter that the GM is preparing."""

from collections.abc import Iterable
from itertools import zip_longest

from attrs import evolve
from PySide6.QtCore import QObject, Signal

from fernstern.campaign.commands.battle import as_it_is_now
from fernstern.campaign.commands.crew import ids_after
from fernstern.campaign.commands.encounters import DeleteEncounter, PutEncounter
from fernstern.campaign.muster import enlisted, vessel_craft, vessels_beside
from fernstern.campaign.state import Campaign, Vessel
from fernstern.language import tr
from fernstern.models.campaign import CampaignModel
from fernstern.rules.fights import Side
from fernstern.rules.forecast import Matchup
from fernstern.rules.messages import Message, msg
from fernstern.rules.names import free_name
from fernstern.rules.starslayers.combat.encounters import Encounter
from fernstern.rules.starslayers.combat.state import Craft
from fernstern.rules.starslayers.pilots.trials import matchup


def up_to_date(campaign: Campaign, encounter: Encounter) -> Encounter:
    return evolve(encounter, crafts=tuple(as_it_is_now(campaign, craft) for craft in encounter.crafts))


def further_side(sides: Iterable[Side]) -> Side:
    sides = list(sides)
    name = free_name(tr("Third party"), [side.name for side in sides])
    return Side(next(ids_after(side.id for side in sides)), name)


class Preparation(QObject):
    """While the campaign has no encounter, a fresh one stands in. The first change keeps it."""

    changed = Signal()

    def __init__(self, model: CampaignModel, parent: QObject | None = None) -> None:
        super().__init__(parent)
        self.model = model
        self.place = 0
        self._known = model.campaign.encounters
        model.changed.connect(self._follow)

    @property
    def encounters(self) -> tuple[Encounter, ...]:
        campaign = self.model.campaign
        return campaign.encounters or (self._between([campaign.party_vessel]),)

    @property
    def encounter(self) -> Encounter:
        return up_to_date(self.model.campaign, self.encounters[self.place])

    def matchup(self) -> Matchup | Message:
        """Or why there is nothing to forecast."""
        encounter = self.encounter
        if len({craft.side for craft in encounter.crafts}) < 2:
            return msg("A fight needs ships on two sides.")
        return matchup(self.model.campaign.rules, encounter)

    def choose(self, place: int) -> None:
        self.place = place
        self.changed.emit()

    def add_fresh(self) -> None:
        self._add(self._between([self.model.campaign.party_vessel]), msg("New encounter"))

    def add_from_the_map(self) -> None:
        """Asking twice at one place gives one encounter."""
        campaign = self.model.campaign
        encounter = self._between(vessels_beside(campaign, self.model.vessel))
        known = [up_to_date(campaign, each) for each in campaign.encounters]
        if encounter in known:
            self.choose(known.index(encounter))
        else:
            self._add(encounter, msg("New encounter"))

    def copy(self) -> None:
        encounter = self.encounter
        name = encounter.name and free_name(encounter.name, [each.name for each in self.encounters])
        self._add(evolve(encounter, name=name), msg("Copy the encounter"))

    def delete(self) -> None:
        self.model.run(DeleteEncounter(self.place))

    def putting(self, encounter: Encounter) -> PutEncounter:
        return PutEncounter(self.place, encounter, msg("Edit the encounter"))

    def putting_craft(self, changed: Craft) -> PutEncounter:
        encounter = self.encounter
        crafts = tuple(changed if craft.id == changed.id else craft for craft in encounter.crafts)
        return self.putting(evolve(encounter, crafts=crafts))

    def putting_side(self, changed: Side) -> PutEncounter:
        encounter = self.encounter
        sides = tuple(changed if side.id == changed.id else side for side in encounter.sides)
        return self.putting(evolve(encounter, sides=sides))

    def add_craft(self, craft: Craft, side: str) -> None:
        encounter = self.encounter
        craft = enlisted(self.model.campaign, craft, side, encounter.crafts)
        self._put(evolve(encounter, crafts=(*encounter.crafts, craft)), msg("Add {name}", name=craft.name))

    def remove_craft(self, id_: str) -> None:
        encounter = self.encounter
        crafts = tuple(craft for craft in encounter.crafts if craft.id != id_)
        self._put(evolve(encounter, crafts=crafts), msg("Remove the ship"))

    def add_side(self) -> None:
        encounter = self.encounter
        sides = (*encounter.sides, further_side(encounter.sides))
        self._put(evolve(encounter, sides=sides), msg("Add a side"))

    def remove_side(self, id_: str) -> None:
        """Its ships go with it."""
        encounter = self.encounter
        sides = tuple(side for side in encounter.sides if side.id != id_)
        crafts = tuple(craft for craft in encounter.crafts if craft.side != id_)
        opener = sides[-1].id if encounter.opener == id_ else encounter.opener
        self._put(evolve(encounter, sides=sides, crafts=crafts, opener=opener), msg("Remove the side"))

    def _put(self, encounter: Encounter, label: Message) -> None:
        self.model.run(PutEncounter(self.place, encounter, label))

    def _add(self, encounter: Encounter, label: Message) -> None:
        self.model.run(PutEncounter(len(self.model.campaign.encounters), encounter, label))

    def _between(self, vessels: Iterable[Vessel]) -> Encounter:
        campaign = self.model.campaign
        party, enemy = Side("1", tr("The party"), friendly=True, by_hand=True), Side("2", tr("Enemies"))
        crafts: list[Craft] = []
        for vessel in vessels:
            side = party if vessel.owned or vessel.id == campaign.party else enemy
            crafts.append(enlisted(campaign, vessel_craft(campaign, vessel), side.id, crafts))
        return Encounter(sides=(party, enemy), crafts=tuple(crafts), opener=enemy.id)

    def _follow(self) -> None:
        """Turns to the encounter that has changed, so that an undo is seen."""
        now = self.model.campaign.encounters
        differing = (place for place, (a, b) in enumerate(zip_longest(self._known, now)) if a is not b)
        self.place = min(next(differing, self.place), max(len(now) - 1, 0))
        self._known = now
        self.changed.emit()
