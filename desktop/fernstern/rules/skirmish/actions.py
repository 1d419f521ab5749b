"""What a unit can do in its turn."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import ClassVar, Generic, NamedTuple, Self

from attrs import evolve, frozen

from fernstern.rules.fights.board import Cell
from fernstern.rules.messages import Message, msg
from fernstern.rules.skirmish.context import SkirmishContext
from fernstern.rules.skirmish.state import C, S, SkirmishState, Unit
from fernstern.rules.stored import stored

_WEAPON_KEYS = "FGHJKL"


def weapon_key(index: int, *, shifted: bool = False) -> str:
    """The key of a unit's weapon. Those from the sixth on share one."""
    return "Shift+" * shifted + _WEAPON_KEYS[min(index, len(_WEAPON_KEYS) - 1)]


class Preview(NamedTuple):
    """How an action is offered to the GM.

    `against` is what it is aimed at, `figure` a few characters such as “+5” or “4d+1”, and `about` the rule
    and the working. An action with a `cell` is taken by a click on the board, and is not listed. The board
    draws the `route` of one that the GM points at. A repair has its `cost` in credits.
    """

    against: Message | None = None
    figure: str = ""
    about: Message | None = None
    chance: float | None = None
    cell: Cell | None = None
    route: tuple[Cell, ...] = ()
    cost: int = 0


@stored("skirmish.Deed")
@frozen(kw_only=True)
class Action(ABC, Generic[S, C]):
    """An order that a unit carries out in its turn.

    The GM can set its form fields before it is taken, such as a part to aim at. Those are within bounds, and
    the unit is in the fight and has its turn, before any method is called.
    """

    unit: str
    ends_turn: ClassVar[bool] = False
    """Otherwise the turn ends once nothing is left on offer but `sideline` actions."""
    sideline: ClassVar[bool] = False
    """It is nearly always on offer, and so no reason to keep a turn open."""
    after_escape: ClassVar[bool] = False
    """A unit that has escaped can still take it, and needs no turn for it."""
    prelude: ClassVar[bool] = False
    """It only prepares others, and so after it even `sideline` actions keep the turn open."""

    @property
    @abstractmethod
    def label(self) -> Message: ...

    @property
    def hotkey(self) -> str:
        """Its key, as `Offer` describes it. F, G, H, J, K and L are for weapons: see `weapon_key`."""
        return ""

    def hindrance(self, state: SkirmishState[S, C]) -> Message | None:
        """Why it cannot be done. If there is no reason, `carry_out` must succeed whatever the dice show."""
        return None

    def preview(self, state: SkirmishState[S, C]) -> Preview:
        """How it is offered. This is called only if nothing hinders it."""
        return Preview()

    @abstractmethod
    def carry_out(self, fight: SkirmishContext[S, C]) -> None: ...


@frozen(kw_only=True)
class TargetedAction(Action[S, C]):
    """An action against another unit. The target is present before any method is called."""

    target: str


@frozen(kw_only=True)
class WeaponAction(TargetedAction[S, C]):
    """An action with one of the unit's weapons."""

    title: str = ""
    """The weapon's name, so that hindered actions can be told apart too."""

    @abstractmethod
    def weapon_name(self, sheet: S) -> str:
        """The weapon's name on the sheet, or an empty one if there is no such weapon."""

    def titled(self, state: SkirmishState[S, C]) -> Self:
        """The action with its `title` filled in, since a recording need give only the weapon's number."""
        unit = state.by_id.get(self.unit)
        return (
            self if self.title or unit is None else evolve(self, title=self.weapon_name(unit.sheet).strip())
        )


@frozen(kw_only=True)
class GunAction(WeaponAction[S, C]):
    """A shot with one gun of a list, which `gun` counts from 0."""

    gun: int = 0

    @staticmethod
    @abstractmethod
    def gun_names(sheet: S) -> Sequence[str]: ...

    @classmethod
    def for_each_gun(cls, unit: Unit[S], target: Unit[S]) -> list[Self]:
        """One action for each of the unit's guns."""
        names = enumerate(cls.gun_names(unit.sheet))
        return [cls(unit=unit.id, target=target.id, gun=index, title=name.strip()) for index, name in names]

    @property
    def hotkey(self) -> str:
        return weapon_key(self.gun)

    def weapon_name(self, sheet: S) -> str:
        names = self.gun_names(sheet)
        return names[self.gun] if self.gun in range(len(names)) else ""

    @property
    def label(self) -> Message:
        if self.title:
            return msg("Fire {gun}", gun=self.title)
        return msg("Fire weapon {number}", number=self.gun + 1)
