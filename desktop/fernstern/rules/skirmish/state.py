"""A skirmish as it is prepared and as it stands. What a unit is made of is up to the rule system."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any, Generic, Self, TypeAlias, TypeVar

from attrs import field, frozen

from fernstern.rules.fights.appearance import Appearance
from fernstern.rules.fights.board import Cell
from fernstern.rules.fights.events import Event
from fernstern.rules.fights.state import Fate, Side
from fernstern.rules.fights.temperaments import Temperament
from fernstern.rules.messages import Refusal, msg
from fernstern.rules.stored import stored

MOST_UNITS = 60


@stored("skirmish.Sheet")
@frozen
class Sheet:
    """A unit's figures and condition. The GM can change its form fields."""

    appearance: Appearance = field(default=Appearance(), kw_only=True)


@stored("skirmish.Scene")
@frozen
class Scene:
    """The options, tables and terrain of a whole fight. The GM can change its form fields."""

    def corrected(self) -> Self:
        """For a new fight. A stored one may lack a later correction of the rules, so that it replays."""
        return self


S = TypeVar("S", bound=Sheet)
C = TypeVar("C", bound=Scene)


@stored("skirmish.Outlay")
@frozen
class Outlay:
    """Money and time."""

    credits: int = 0
    seconds: int = 0

    def __add__(self, other: "Outlay") -> "Outlay":
        return Outlay(self.credits + other.credits, self.seconds + other.seconds)


@stored("skirmish.Unit")
@frozen(kw_only=True)
class Unit(Generic[S]):
    """A ship or a person. On a board of bands, its cell's `x` is the band.

    A `hidden` unit is the GM's secret, and takes no part until it acts. The table shows the figures of
    one that is `revealed`. `by_hand` overrides whether its side rolls real dice.
    The players get the `alias` in place of the name.
    It may stand for a `member` of the campaign's roster, whose purse and clock then bear its `outlay`.
    """

    id: str
    name: str
    alias: str = ""
    side: str
    sheet: S
    cell: Cell = Cell(0, 0)
    fate: Fate = Fate.ACTIVE
    hidden: bool = False
    revealed: bool = False
    by_hand: bool | None = None
    temperament: Temperament = Temperament.AGGRESSIVE
    member: str = ""
    outlay: Outlay = Outlay()

    @property
    def active(self) -> bool:
        return self.fate is Fate.ACTIVE

    @property
    def present(self) -> bool:
        return self.active and not self.hidden


@stored("Lineup")
@frozen(kw_only=True)
class SkirmishEncounter(Generic[S, C]):
    """A fight as it is prepared. `rules` is the id of its rule system."""

    rules: str
    name: str = ""
    sides: tuple[Side, ...]
    units: tuple[Unit[S], ...] = ()
    scene: C
    notes: str = ""

    @property
    def starters(self) -> tuple[Unit[S], ...]:
        """Members of the roster who are out of action stay away."""
        return tuple(unit for unit in self.units if unit.active or not unit.member)


@stored("Skirmish")
@frozen(kw_only=True)
class SkirmishState(Generic[S, C]):
    """A fight as it stands. Units are never removed from it.

    `order` is this round's order of play, and `done` holds those whose turn is over.
    Once the GM has `reordered` the turns, the rules no longer sort them.
    """

    rules: str
    name: str = ""
    sides: tuple[Side, ...]
    units: tuple[Unit[S], ...]
    scene: C
    round: int = 0
    order: tuple[str, ...] = ()
    done: frozenset[str] = frozenset()
    log: tuple[Event, ...] = ()
    reordered: bool = False

    @cached_property
    def by_id(self) -> Mapping[str, Unit[S]]:
        return {unit.id: unit for unit in self.units}

    def unit(self, id_: str | None) -> Unit[S]:
        if id_ is None or id_ not in self.by_id:
            raise Refusal(msg("That one is not in this fight."))
        return self.by_id[id_]

    def side(self, id_: str) -> Side:
        for side in self.sides:
            if side.id == id_:
                return side
        raise Refusal(msg("That side is not in this fight."))

    @property
    def present(self) -> list[Unit[S]]:
        """The active units that are not hidden. Rules may hit, count or be blocked by no others."""
        return [unit for unit in self.units if unit.present]

    def enemies(self, unit: Unit[S]) -> list[Unit[S]]:
        return [other for other in self.present if other.side != unit.side]

    def allies(self, unit: Unit[S]) -> list[Unit[S]]:
        return [other for other in self.present if other.side == unit.side and other.id != unit.id]

    def rolls_by_hand(self, unit: Unit[S]) -> bool:
        return self.side(unit.side).by_hand if unit.by_hand is None else unit.by_hand

    @property
    def waiting(self) -> list[Unit[S]]:
        """Those who have yet to finish their turn, next first."""
        return [self.by_id[id_] for id_ in self.order if id_ not in self.done and self.by_id[id_].active]

    @property
    def decided(self) -> bool:
        return len({unit.side for unit in self.units if unit.active}) < 2


AnySkirmishEncounter: TypeAlias = SkirmishEncounter[Any, Any]
AnySkirmishState: TypeAlias = SkirmishState[Any, Any]
