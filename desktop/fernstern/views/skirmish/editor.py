"""The lineup editor, at work on the chosen encounter."""

from fernstern.models.encounters import Preparation
from fernstern.rules.messages import Message
from fernstern.rules.skirmish.orders import AnyMechanics
from fernstern.rules.skirmish.state import AnyLineup, Lineup
from fernstern.views.encounters.parts import EncounterPart, Heading, Notes, Starter
from fernstern.views.skirmish.lineups.editor import LineupEditor
from fernstern.views.widgets.layouts import column


class SkirmishEditor(EncounterPart):
    def __init__(self, preparation: Preparation, mechanics: AnyMechanics) -> None:
        super().__init__(preparation)
        self._mechanics = mechanics
        self._place: int | None = None
        self.lineups = LineupEditor([Heading(preparation)], [Notes(preparation)])
        self.lineups.footer.addWidget(Starter(preparation))
        self.lineups.edited.connect(self._put)
        self.setLayout(column(self.lineups))

    def refresh(self) -> None:
        lineup, before, self._place = self.preparation.encounter, self._place, self.preparation.place
        assert isinstance(lineup, Lineup)
        self.lineups.show_lineup(self._mechanics, lineup, anew=self._place != before)

    def _put(self, lineup: AnyLineup, label: Message, series: str) -> None:
        # A field may hand over what was typed only after another encounter has been chosen.
        if self._place == self.preparation.place:
            self.preparation.put(lineup, label, f"encounter {self._place} {series}" if series else None)
