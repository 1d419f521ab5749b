"""The encounter editor, at work on the chosen encounter."""

from fernstern.models.fights.encounters import EncounterModel
from fernstern.rules.messages import Message
from fernstern.rules.skirmish.orders import AnyMechanics
from fernstern.rules.skirmish.state import AnySkirmishEncounter, SkirmishEncounter
from fernstern.views.fights.encounter.parts import EncounterPart, Heading, Notes, Starter
from fernstern.views.fights.skirmish.encounter.editor import LineupEditor
from fernstern.views.kit.widgets.layouts import column


class SkirmishEditor(EncounterPart):
    def __init__(self, preparation: EncounterModel, mechanics: AnyMechanics) -> None:
        super().__init__(preparation)
        self._mechanics = mechanics
        self._place: int | None = None
        self.lineups = LineupEditor([Heading(preparation)], [Notes(preparation)])
        self.lineups.footer.addWidget(Starter(preparation))
        self.lineups.edited.connect(self._put)
        self.setLayout(column(self.lineups))

    def refresh(self) -> None:
        encounter, before, self._place = self.preparation.encounter, self._place, self.preparation.place
        assert isinstance(encounter, SkirmishEncounter)
        self.lineups.show_encounter(self._mechanics, encounter, anew=self._place != before)

    def _put(self, encounter: AnySkirmishEncounter, label: Message, series: str) -> None:
        # A field may hand over what was typed only after another encounter has been chosen.
        if self._place == self.preparation.place:
            self.preparation.put(encounter, label, f"encounter {self._place} {series}" if series else None)
