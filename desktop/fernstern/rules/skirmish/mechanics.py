"""What a rule system has to say, so that a skirmish can be played under it."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple

from fernstern.rules.fights.board import Band, Cell, Chip, Field, Gauge, Part
from fernstern.rules.messages import Message
from fernstern.rules.skirmish.actions import Action
from fernstern.rules.skirmish.context import SkirmishContext
from fernstern.rules.skirmish.state import C, S, SkirmishState, Unit


class Look(NamedTuple):
    """A unit on the board. Of a stranger, the players get only rough `gauges` and `plain` chips.

    `facing` is in eighths of a turn, clockwise from the right. The last gauge is what the unit lives by.
    """

    kind: Message
    silhouette: str
    gauges: tuple[Gauge, ...]
    plain: tuple[Chip, ...] = ()
    inside: tuple[Chip, ...] = ()
    parts: tuple[Part, ...] = ()
    facing: int | None = None


class Mechanics(ABC, Generic[S, C]):
    """It holds no state. `credit` names the rule text, and says what in it is our stand-in."""

    id: str
    credit: Message
    sheet_type: type[S]
    scene_type: type[C]
    action_types: tuple[type[Action[Any, Any]], ...]

    @abstractmethod
    def ground(self, scene: C) -> tuple[Band, ...] | Field:
        """The players see it too."""

    @abstractmethod
    def look(self, unit: Unit[S], scene: C) -> Look: ...

    @abstractmethod
    def figures(self, unit: Unit[S]) -> Mapping[str, int]:
        """For `state replay`, whose JSON has these keys."""

    @abstractmethod
    def actions(
        self, state: SkirmishState[S, C], unit: Unit[S], target: Unit[S] | None
    ) -> Iterable[Action[S, C]]:
        """The most wanted first. Those that are hindered are shown with their reason."""

    @abstractmethod
    def suggest(self, state: SkirmishState[S, C], unit: Unit[S]) -> Action[S, C] | None:
        """One of `actions` that nothing hinders, to suit the unit's temperament. None ends the turn."""

    def begin(self, fight: SkirmishContext[S, C]) -> None:
        """Before the first round."""

    def start_round(self, fight: SkirmishContext[S, C]) -> Sequence[str]:
        """Returns the order of play. Whoever it leaves out acts last."""
        return fight.state.order

    def fresh_turn(self, sheet: S) -> S:
        """Gives back the actions and moves of a turn, before `start_round` or at the GM's word."""
        return sheet

    def after_turn(self, fight: SkirmishContext[S, C], unit: Unit[S]) -> None:
        """Also for a unit that has passed."""

    def end_round(self, fight: SkirmishContext[S, C]) -> None:
        """After the last turn."""

    def after_override(self, fight: SkirmishContext[S, C], unit: Unit[S]) -> None:
        """Draws the consequences of the GM's change to a sheet, such as a hull at 0."""

    def enlisted(self, sheet: S, cell: Cell, scene: C) -> S:
        """Fits a newcomer to its place, as by turning it towards the middle."""
        return sheet

    def distance(self, one: Cell, other: Cell) -> int:
        """It picks the likely target."""
        return max(abs(one.x - other.x), abs(one.y - other.y))

    def terrain(self, scene: C, cell: Cell) -> Iterable[tuple[Message, C]]:
        """What the GM can do to a square of the field, each with the scene that results."""
        return ()

    def repair_bill(self, unit: Unit[S], scene: C) -> int | None:
        """In credits, if these rules put a price on damage."""
        return None
