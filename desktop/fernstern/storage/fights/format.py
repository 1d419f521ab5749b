"""What reading a fight needs to know beyond the shapes of its classes."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any, Generic, TypeAlias

from fernstern.rules.fights.system import EncounterT, OrderT, StateT

Data: TypeAlias = dict[str, Any]


class FightFormat(ABC, Generic[EncounterT, StateT, OrderT]):
    """Every method raises `Damage`. One that spells something out makes it as a campaign file has it."""

    order_type: Any

    @abstractmethod
    def check_encounter(self, encounter: EncounterT) -> None: ...

    def mended(self, encounter: EncounterT) -> EncounterT:
        """A prepared encounter without the flaws that are no reason to refuse its file."""
        return encounter

    def check_opened(self, encounter: EncounterT) -> None:
        """The rules may open an encounter that could not have been prepared."""
        self.check_encounter(encounter)

    @abstractmethod
    def check_state(self, state: StateT) -> None: ...

    @abstractmethod
    def check_order(self, order: OrderT) -> None: ...

    @abstractmethod
    def check_recorded(self, encounter: EncounterT, orders: Sequence[OrderT]) -> None:
        """A recording may be written by hand."""

    @abstractmethod
    def spell_out_encounter(self, data: Data, language: str) -> Data: ...

    @abstractmethod
    def spell_out_order(self, data: Data, language: str) -> Data: ...

    def abridged(self, data: Data) -> Data:
        """An encounter or an order, without what spelling it out puts back."""
        return data


AnyFightFormat: TypeAlias = FightFormat[Any, Any, Any]
