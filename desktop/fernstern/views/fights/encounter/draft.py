"""The chosen encounter as the editor of one rule system reads and changes it."""

from collections.abc import Callable
from typing import Generic, TypeVar, cast

from fernstern.campaign.commands.fights.encounters import PutEncounter
from fernstern.models.fights.encounters import EncounterModel
from fernstern.models.kit.changes import announce
from fernstern.rules.fights.lineup import EncounterT, with_side, with_unit, without_unit
from fernstern.rules.fights.state import AnyUnit, Side
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.views.kit.forms.form import Form

UnitT = TypeVar("UnitT", bound=AnyUnit)


class Draft(Generic[EncounterT]):
    """`encounter` is the one that is shown, and always under the rules it had at first.

    A field may hand over what was typed only after another encounter has been chosen. That is dropped.
    """

    def __init__(self, preparation: EncounterModel) -> None:
        self.preparation, self.model = preparation, preparation.model
        self.encounter = cast(EncounterT, preparation.encounter)
        self._shown = ""

    def chosen(self) -> EncounterT | None:
        """None while the chosen encounter is under other rules."""
        encounter = self.preparation.encounter
        return cast(EncounterT, encounter) if encounter.rules == self.encounter.rules else None

    def turn_to(self, encounter: EncounterT) -> bool:
        """Whether it is another encounter than before, and not merely a changed one."""
        before, self._shown, self.encounter = self._shown, self._owner(), encounter
        return before != self._shown

    def redraw(self) -> None:
        """Has the editor shown again, for a change that is not the encounter's."""
        announce(self.preparation.changed)

    def edit(self, change: Callable[[EncounterT], EncounterT], label: Message, series: str = "") -> None:
        """Consecutive edits of one `series` are one step to undo."""
        if self._shown != self._owner():
            return
        try:
            encounter = change(self.encounter)
        except Refusal as refusal:
            self.model.refused.emit(refusal.message)
            return
        if encounter != self.encounter:
            self.preparation.put(encounter, label, f"{self._shown} {series}" if series else None)

    def add_unit(self, unit: AnyUnit) -> None:
        self.edit(lambda encounter: with_unit(encounter, unit), msg("Add {name}", name=unit.name))

    def remove_unit(self, unit: AnyUnit) -> None:
        self.edit(lambda encounter: without_unit(encounter, unit.id), msg("Remove {name}", name=unit.name))

    def form(self) -> Form[EncounterT]:
        return Form.of_campaign(self.model, self._owner, lambda: self.encounter, self.preparation.putting)

    def side_form(self, side: Callable[[], Side]) -> Form[Side]:
        return Form.of_campaign(
            self.model,
            lambda: f"{self._owner()} side {side().id}",
            side,
            lambda new: self._putting(with_side(self.encounter, new), new.name),
        )

    def unit_form(self, unit: Callable[[], UnitT]) -> Form[UnitT]:
        return Form.of_campaign(
            self.model,
            lambda: f"{self._owner()} unit {unit().id}",
            unit,
            lambda new: self._putting(with_unit(self.encounter, new), new.name),
        )

    def _putting(self, encounter: EncounterT, name: str) -> PutEncounter:
        return PutEncounter(self.preparation.place, encounter, msg("Edit {name}", name=name))

    def _owner(self) -> str:
        place = self.preparation.place
        return f"{self.preparation.encounters[place].rules}:{place}"
