"""`Mechanics`: what a rule system implements to run on the skirmish kit."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple

from fernstern.rules.fights.board import Band, Cell, Chip, Field, Gauge, Part
from fernstern.rules.fights.scenery import Hull
from fernstern.rules.messages import Message, msg, pmsg
from fernstern.rules.skirmish.actions import Action
from fernstern.rules.skirmish.context import SkirmishContext
from fernstern.rules.skirmish.state import C, Outlay, S, SkirmishState, Unit


class Look(NamedTuple):
    """How a unit is shown. Of an enemy, the players get only rough `gauges` and the `plain` chips.

    The `inside` chips and `parts` need its figures to be known. `facing` is in eighths of a turn, clockwise
    from the right. The last gauge is the one that ends the unit, such as its hull.
    """

    kind: Message
    hull: Hull
    gauges: tuple[Gauge, ...]
    plain: tuple[Chip, ...] = ()
    inside: tuple[Chip, ...] = ()
    parts: tuple[Part, ...] = ()
    facing: int | None = None


class Service(NamedTuple):
    """What money buys between fights, with the `sheet` as it then is. An `extra` mends nothing.

    One that is done `at_port` needs a starport.
    """

    name: Message
    outlay: Outlay
    sheet: Any
    extra: bool = False
    at_port: bool = False


class Jumped(NamedTuple):
    """A ship's `sheet` after a jump between the stars, and the fuel that it has `left`."""

    sheet: Any
    left: Message


class BillWords(NamedTuple):
    """What the cost of making a unit whole is called: as a `title`, before a sum, and when there is none."""

    title: Message = msg("Repairs owed")
    short: Message = pmsg("before a sum", "Repairs owed")
    nothing: Message = msg("No repairs due")


class Mechanics(ABC, Generic[S, C]):
    """The rules of one system. It holds no state.

    `credit` names the rule text, and says what in it is our stand-in.
    """

    id: str
    credit: Message
    bill_words = BillWords()
    sheet_type: type[S]
    scene_type: type[C]
    action_types: tuple[type[Action[Any, Any]], ...]

    @abstractmethod
    def ground(self, scene: C) -> tuple[Band, ...] | Field:
        """The bands or the field that the units stand on. The players see it too."""

    @abstractmethod
    def look(self, unit: Unit[S], scene: C) -> Look: ...

    @abstractmethod
    def figures(self, unit: Unit[S]) -> Mapping[str, int]:
        """The unit's condition under the JSON keys of `battle replay`."""

    @abstractmethod
    def actions(
        self, state: SkirmishState[S, C], unit: Unit[S], target: Unit[S] | None
    ) -> Iterable[Action[S, C]]:
        """The actions to list, the most wanted first. A hindered one is shown with its reason."""

    @abstractmethod
    def suggest(self, state: SkirmishState[S, C], unit: Unit[S]) -> Action[S, C] | None:
        """One of `actions` that nothing hinders, to suit the unit's temperament. None ends the turn."""

    def begin(self, fight: SkirmishContext[S, C]) -> None:
        """Runs once, before the first round."""

    def start_round(self, fight: SkirmishContext[S, C]) -> Sequence[str]:
        """Starts a round, and returns its order of play. Whoever is left out acts last."""
        return fight.state.order

    def fresh_turn(self, sheet: S) -> S:
        """The sheet with a turn's actions and moves restored, for a new round or an extra turn."""
        return sheet

    def after_turn(self, fight: SkirmishContext[S, C], unit: Unit[S]) -> None:
        """Runs when the unit's turn ends, even if it did nothing."""

    def end_round(self, fight: SkirmishContext[S, C]) -> None:
        """Runs after the last turn of a round."""

    def after_override(self, fight: SkirmishContext[S, C], unit: Unit[S]) -> None:
        """Draws the consequences of the GM's change to a sheet, such as a hull at 0."""

    def after_ruled_fate(self, fight: SkirmishContext[S, C], unit: Unit[S]) -> None:
        """Draws the consequences when the GM takes an active unit out of the fight."""

    def enlisted(self, sheet: S, cell: Cell, scene: C) -> S:
        """A newcomer's sheet, fitted to its place, as by turning it towards the middle."""
        return sheet

    def distance(self, one: Cell, other: Cell) -> int:
        """The distance between two cells. The nearest enemy is the likely target."""
        return max(abs(one.x - other.x), abs(one.y - other.y))

    def terrain(self, scene: C, cell: Cell) -> Iterable[tuple[Message, C]]:
        """What the GM can do to a square of the field, each with the scene that results."""
        return ()

    def chores(self, state: SkirmishState[S, C], unit: Unit[S]) -> Iterable[Action[S, C]]:
        """The actions that need no fight, such as a repair check. They tell their cost to `fight.spend`."""
        return ()

    def services(self, sheet: S, scene: C) -> Iterable[Service]:
        """What can be bought for the unit between fights."""
        return ()

    def jump_on_the_map(self, sheet: S, scene: C) -> Jumped | Message | None:
        """What a journey between the stars burns, or why the ship cannot make it. None if nothing."""
        return None

    def repair_bill(self, unit: Unit[S], scene: C) -> int | None:
        """The cost of the unit's repairs in credits, if these rules put a price on damage."""
        return None
