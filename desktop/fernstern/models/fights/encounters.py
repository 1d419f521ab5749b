"""The encounter that the GM is preparing."""

from collections.abc import Callable, Collection, Iterable
from itertools import zip_longest

from PySide6.QtCore import QObject, Signal

from fernstern.campaign.commands.fights.encounters import DeleteEncounter, PutEncounter
from fernstern.campaign.fights.registry import link_of
from fernstern.campaign.parts.rule_systems import system_of
from fernstern.campaign.state import Campaign, Vessel
from fernstern.language import tr
from fernstern.models.campaign import CampaignModel
from fernstern.models.kit.changes import announce
from fernstern.rules.common.names import free_name, ids_after
from fernstern.rules.fights.forecast import Matchup
from fernstern.rules.fights.state import AnyEncounter, Side, changed
from fernstern.rules.messages import Message, msg
from fernstern.storage.fights.registry import format_of

_NEW = msg("New encounter")


def usual_sides() -> tuple[Side, Side]:
    return Side("1", tr("The party"), friendly=True, by_hand=True), Side("2", tr("Enemies"))


def encounter_title(place: int, encounter: AnyEncounter) -> str:
    return encounter.name or tr("Encounter {number}", number=place + 1)


def further_side(sides: Iterable[Side]) -> Side:
    sides = list(sides)
    name = free_name(tr("Third party"), [side.name for side in sides])
    return Side(next(ids_after(side.id for side in sides)), name)


class EncounterModel(QObject):
    """While the campaign has no encounter, a fresh one stands in. The first change keeps it."""

    changed = Signal()

    def __init__(
        self, model: CampaignModel, fresh: Callable[[Campaign], AnyEncounter], parent: QObject | None = None
    ) -> None:
        super().__init__(parent)
        self.model, self._fresh = model, fresh
        self.place = 0
        self._known = model.campaign.encounters
        model.changed.connect(self._follow)

    @property
    def encounters(self) -> tuple[AnyEncounter, ...]:
        campaign = self.model.campaign
        return campaign.encounters or (self._fresh(campaign),)

    @property
    def encounter(self) -> AnyEncounter:
        return self._up_to_date(self.encounters[self.place])

    def matchup(self) -> Matchup | Message:
        """What a forecast plays, or why there is nothing to forecast."""
        encounter = self.encounter
        if len({unit.side for unit in encounter.units}) < 2:
            return msg("A fight needs ships on two sides.")
        return system_of(encounter).matchup(self.model.campaign.rules, encounter)

    def choose(self, place: int) -> None:
        self.place = place
        announce(self.changed)

    def add(self, encounter: AnyEncounter, label: Message = _NEW) -> None:
        self.model.run(PutEncounter(len(self.model.campaign.encounters), encounter, label))

    def find_or_add(self, encounter: AnyEncounter) -> None:
        known = list(map(self._up_to_date, self.model.campaign.encounters))
        if encounter in known:
            self.choose(known.index(encounter))
        else:
            self.add(encounter)

    def prepared_for(self, vessels: Collection[Vessel]) -> int | None:
        """The place of a named encounter of just these ships, if one of them is a stranger."""
        if all(vessel.owned for vessel in vessels):
            return None
        for place, each in enumerate(self.model.campaign.encounters):
            theirs = {link_of(each.rules).name_in_the_log(unit).vessel for unit in each.units} - {""}
            if each.name and theirs == {vessel.id for vessel in vessels}:
                return place
        return None

    def copy(self) -> None:
        encounter = self.encounter
        name = encounter.name and free_name(encounter.name, [each.name for each in self.encounters])
        self.add(changed(encounter, name=name), msg("Copy the encounter"))

    def delete(self) -> None:
        self.model.run(DeleteEncounter(self.place))

    def putting(self, encounter: AnyEncounter) -> PutEncounter:
        return PutEncounter(self.place, encounter, msg("Edit the encounter"))

    def put(self, encounter: AnyEncounter, label: Message, series: str | None = None) -> None:
        self.model.run(PutEncounter(self.place, encounter, label), series)

    def _up_to_date(self, encounter: AnyEncounter) -> AnyEncounter:
        encounter = format_of(encounter.rules).mended(encounter)
        now: AnyEncounter = link_of(encounter.rules).up_to_date(self.model.campaign, encounter)
        return now

    def _follow(self) -> None:
        """Turns to the encounter that has changed, so that an undo is seen."""
        now = self.model.campaign.encounters
        differing = (place for place, (a, b) in enumerate(zip_longest(self._known, now)) if a is not b)
        self.place = min(next(differing, self.place), max(len(now) - 1, 0))
        self._known = now
        announce(self.changed)
