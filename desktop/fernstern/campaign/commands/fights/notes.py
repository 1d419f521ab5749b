"""The GM's notes on the running fight. They reach neither the logbook nor the table."""

from attrs import evolve, frozen

from fernstern.campaign.commands.fights.orders import current_fight
from fernstern.campaign.state import Campaign
from fernstern.rules.dice.questions import Asker
from fernstern.rules.fights.state import AnyEncounter, changed
from fernstern.rules.messages import Message, msg
from fernstern.rules.stored import stored


@stored("fights.EditFightNotes")
@frozen
class EditFightNotes:
    """Also changes the prepared encounter that the fight began from, so that the notes outlast the fight."""

    notes: str

    @property
    def label(self) -> Message:
        return msg("Change the notes")

    def apply(self, campaign: Campaign, ask: Asker) -> Campaign:
        fight, prepared = current_fight(campaign), list(campaign.encounters)
        marks = [_marks(each) for each in prepared]
        if _marks(fight.encounter) in marks:
            place = marks.index(_marks(fight.encounter))
            prepared[place] = changed(prepared[place], notes=self.notes)
        fight = evolve(fight, encounter=changed(fight.encounter, notes=self.notes))
        return evolve(campaign, fight=fight, encounters=tuple(prepared))


def _marks(encounter: AnyEncounter) -> object:
    """What an encounter is known by. It has no id, and its ships are brought up to date at the start."""
    return encounter.rules, encounter.name, encounter.notes, [unit.id for unit in encounter.units]
