"""What fights have in common under any rules: sides, fates, the log, and what can be read off any state."""

from collections.abc import Sequence
from enum import Enum
from typing import Any, Protocol, TypeVar

from attrs import AttrsInstance, evolve, frozen

from fernstern.rules.fights.events import Event, Kind
from fernstern.rules.fights.temperaments import Temperament
from fernstern.rules.messages import Message, msg
from fernstern.rules.stored import stored


@stored("Fate")
class Fate(Enum):
    ACTIVE = "active"
    ESCAPED = "escaped"
    DISABLED = "disabled"
    DESTROYED = "destroyed"
    SURRENDERED = "surrendered"


FATE_NAMES = {
    Fate.ACTIVE: msg("in the fight"),
    Fate.ESCAPED: msg("escaped"),
    Fate.DISABLED: msg("disabled"),
    Fate.DESTROYED: msg("destroyed"),
    Fate.SURRENDERED: msg("surrendered"),
}

FATE_KINDS = {
    Fate.ACTIVE: Kind.APPEAR,
    Fate.ESCAPED: Kind.ESCAPE,
    Fate.DISABLED: Kind.DISABLED,
    Fate.DESTROYED: Kind.DESTROYED,
    Fate.SURRENDERED: Kind.SURRENDER,
}


@stored("Side")
@frozen
class Side:
    """The table shows the figures of a `friendly` side. One that is `by_hand` rolls real dice."""

    id: str
    name: str
    friendly: bool = False
    by_hand: bool = False
    automatic: bool | None = None

    @property
    def handed_over(self) -> bool:
        """Until the GM says otherwise, the automatic pilots have every side that is not friendly."""
        return not self.friendly if self.automatic is None else self.automatic


class AnyUnit(Protocol):
    """A ship or a person. One that is `hidden` is the GM's secret, and `present` only once it is not."""

    @property
    def id(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def alias(self) -> str: ...
    @property
    def side(self) -> str: ...
    @property
    def fate(self) -> Fate: ...
    @property
    def temperament(self) -> Temperament: ...
    @property
    def hidden(self) -> bool: ...
    @property
    def active(self) -> bool: ...
    @property
    def present(self) -> bool: ...


class AnyFight(Protocol):
    """An encounter or a fight. `rules` is the id of its rule system."""

    @property
    def rules(self) -> str: ...
    @property
    def name(self) -> str: ...
    @property
    def sides(self) -> Sequence[Side]: ...
    @property
    def units(self) -> Sequence[AnyUnit]: ...


class AnyOrder(AttrsInstance, Protocol):
    """A frozen value that takes a fight on: an action, the end of a turn, or an override of the GM's."""

    @property
    def label(self) -> Message: ...


class AnyEncounter(AnyFight, Protocol):
    """A fight as it is prepared."""

    @property
    def notes(self) -> str: ...


class AnyFightState(AnyFight, Protocol):
    """A fight as it stands. Units are never removed from it."""

    @property
    def round(self) -> int: ...
    @property
    def log(self) -> tuple[Event, ...]: ...
    @property
    def decided(self) -> bool: ...
    def side(self, id_: str) -> Side: ...


FightT = TypeVar("FightT", bound=AnyFight)


def changed(fight: FightT, **fields: object) -> FightT:
    """`evolve`, for the fields that every rule system's encounter or state has."""
    value: Any = fight
    result: FightT = evolve(value, **fields)
    return result
