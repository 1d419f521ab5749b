"""Fights that are prepared ahead. None of this reaches the logbook or the table."""

from attrs import evolve, frozen

from fernstern.campaign.commands.fleet.crew import AddCharacter, EditCharacter
from fernstern.campaign.fights.starslayers.enter_fight import (
    Titles,
    initiatives,
    lacks_initiative,
    typical_crew,
    with_free_initiative,
)
from fernstern.campaign.parts.handouts import Tie
from fernstern.campaign.parts.rule_systems import FOREIGN, system_of
from fernstern.campaign.state import Campaign
from fernstern.rules.dice.questions import Asker
from fernstern.rules.fights.state import AnyEncounter
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.stored import stored


def _require_place(place: int, places: int) -> None:
    if not 0 <= place < places:
        raise Refusal(msg("That encounter no longer exists."))


def _retied(campaign: Campaign, old: str, new: str) -> Campaign:
    """A renamed encounter takes its handouts along, unless another still has the old name."""
    if any(each.name == old for each in campaign.encounters):
        return campaign
    before, after = Tie(encounter=old), Tie(encounter=new)
    handouts = (evolve(each, tie=after) if each.tie == before else each for each in campaign.handouts)
    return evolve(campaign, handouts=tuple(handouts))


@stored("encounters.PutEncounter")
@frozen
class PutEncounter:
    """Replaces the encounter at this place in the list. The place after the last adds one."""

    place: int
    encounter: AnyEncounter
    label: Message

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        old = campaign.encounters
        _require_place(self.place, len(old) + 1)
        if self.place < len(old) and old[self.place].rules != self.encounter.rules:
            raise Refusal(FOREIGN)
        checked = system_of(self.encounter).checked(self.encounter)
        changed = evolve(campaign, encounters=(*old[: self.place], checked, *old[self.place + 1 :]))
        return _retied(changed, old[self.place].name, checked.name) if self.place < len(old) else changed


@stored("encounters.DeleteEncounter")
@frozen
class DeleteEncounter:
    place: int

    @property
    def label(self) -> Message:
        return msg("Delete the encounter")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        old = campaign.encounters
        _require_place(self.place, len(old))
        return evolve(campaign, encounters=(*old[: self.place], *old[self.place + 1 :]))


@stored("encounters.CompleteCrew")
@frozen
class CompleteCrew:
    """NPCs take the empty helm and guns of a campaign ship. Their initiatives avoid those `taken`."""

    vessel: str
    titles: Titles
    taken: tuple[int, ...] = ()

    @property
    def label(self) -> Message:
        return msg("Add a typical crew")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        ship = campaign.vessel(self.vessel).ship
        wanting = [*filter(lacks_initiative, ship.crew), *typical_crew(ship, self.titles)]
        if not wanting:
            raise Refusal(msg("The helm and every gun are taken. Change the crew under Ship & crew."))
        for who in wanting:
            taken = [*self.taken, *initiatives([campaign.vessel(self.vessel).ship])]
            command = EditCharacter if who in ship.crew else AddCharacter
            campaign = command(self.vessel, with_free_initiative(who, taken)).apply(campaign, ask)
        return campaign
