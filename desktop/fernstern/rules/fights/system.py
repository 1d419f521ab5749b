"""`RuleSystem`: the one interface through which the app plays a fight under any rules."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeAlias, TypeVar

from attrs import frozen

from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.dice.odds import Odds
from fernstern.rules.dice.questions import Answer, Asker, Choice
from fernstern.rules.dice.terms import Value
from fernstern.rules.fights.board import Board, Cell, Option, Tone
from fernstern.rules.fights.events import Event
from fernstern.rules.fights.forecast import Matchup
from fernstern.rules.fights.state import AnyFight, AnyFightState, AnyOrder, AnyUnit
from fernstern.rules.messages import Message, msg


class Actor(Protocol):
    """Whoever takes a turn: a whole unit, or someone aboard one."""

    @property
    def id(self) -> str: ...
    @property
    def name(self) -> Message: ...
    @property
    def unit(self) -> AnyUnit: ...


EncounterT = TypeVar("EncounterT", bound=AnyFight)
StateT = TypeVar("StateT", bound=AnyFightState)
ActorT = TypeVar("ActorT", bound=Actor)
OrderT = TypeVar("OrderT", bound=AnyOrder)


class Standing(NamedTuple):
    """An actor's line in the order of play. `post` says where they are, such as a ship and a station."""

    name: Message
    post: tuple[Message, ...]
    done: bool
    by_hand: bool
    delayed: bool = False
    initiative: Value | None = None


class Offer(NamedTuple, Generic[OrderT]):
    """An action as it is offered to the GM. It will be accepted unless there is a `reason` against it.

    `against` is what it is aimed at, `figure` a few characters such as “14” or “4d+1”, `value` their working
    and `about` the rule. A `free` action does not use up the turn. One with a `cell` is taken by a click on
    the board. `hotkey` is a letter such as “F” or “Shift+F”, never plain A or S. It depends on the action
    alone, so that it keeps its meaning.
    """

    action: OrderT
    reason: Message | None = None
    against: Message | None = None
    figure: str = ""
    value: Value | None = None
    about: Message | None = None
    odds: Odds | None = None
    free: bool = False
    cell: Cell | None = None
    hotkey: str = ""


@frozen(kw_only=True)
class CommonOrders(Generic[OrderT]):
    """Factories for the orders that the window gives under any rules, from the id of an actor or a side."""

    next_round: Callable[[], OrderT]
    end_turn: Callable[[str], OrderT]
    another_turn: Callable[[str], OrderT]
    actor_dice: Callable[[str, bool], OrderT]
    side_dice: Callable[[str, bool], OrderT]
    hand_over: Callable[[str, bool], OrderT]
    delay: Callable[[str], OrderT] | None = None
    reorder: Callable[[str, str], OrderT] | None = None
    """Moves an actor to another's place in the order of play."""


class RuleSystem(ABC, Generic[EncounterT, StateT, ActorT, OrderT]):
    """The rules of one game's fights. A system must implement the abstract methods and may override the rest.

    It holds no state: encounters, fight states and orders are frozen values.
    """

    id: str
    largest_die: int
    orders: CommonOrders[OrderT]

    # Play. What the rules forbid raises `Refusal`.

    @abstractmethod
    def owns(self, value: object) -> bool:
        """Whether an encounter, a state or an order is of this system. The other methods take only such."""

    @abstractmethod
    def checked(self, encounter: EncounterT) -> EncounterT:
        """The encounter, validated and tidied for keeping. It need not be ready to open."""

    @abstractmethod
    def open(self, rules: Rulebook, encounter: EncounterT, ask: Asker) -> StateT:
        """The state in which the encounter's fight begins."""

    @abstractmethod
    def carry_out(self, rules: Rulebook, state: StateT, order: OrderT, ask: Asker) -> StateT:
        """The state after the order. Like `open`, it keeps the state so far in `ask.draft`."""

    @abstractmethod
    def is_override(self, order: OrderT) -> bool:
        """Whether the order is an override by the GM, which may come while another waits for dice."""

    # Whose turn it is

    @abstractmethod
    def order_of_play(self, state: StateT) -> Sequence[ActorT]:
        """Everyone who is still in the fight, in the order of their turns."""

    def whose_turn(self, state: StateT) -> ActorT | None:
        """The next actor to act. None once the round is over, or while the rules are between turns."""
        return next((a for a in self.order_of_play(state) if not self.standing(state, a).done), None)

    def turns_over(self, state: StateT) -> int:
        """How many turns have ended in this round."""
        return sum(self.standing(state, actor).done for actor in self.order_of_play(state))

    @abstractmethod
    def standing(self, state: StateT, actor: ActorT) -> Standing:
        """The actor's line in the order of play."""

    def is_idle(self, rules: Rulebook, state: StateT, actor: ActorT) -> bool:
        """Whether play may skip their turn, as there is nothing to do in it."""
        return False

    # What an actor can do

    def targets(self, state: StateT, actor: ActorT) -> Sequence[AnyUnit]:
        """The units that the actor can aim at."""
        return [unit for unit in state.units if unit.present and unit.side != actor.unit.side]

    def likely_target(self, rules: Rulebook, state: StateT, actor: ActorT) -> AnyUnit | None:
        """The target that is selected until the GM picks another."""
        return next(iter(self.targets(state, actor)), None)

    def bearing(self, state: StateT, actor: ActorT, target: str) -> Sequence[Message]:
        """How the target stands to the actor, in a few words."""
        return ()

    @abstractmethod
    def actions(self, rules: Rulebook, state: StateT, actor: ActorT, target: str | None) -> Iterable[OrderT]:
        """The actions to list for the actor, the most wanted first, including those barred just now."""

    @abstractmethod
    def offer(self, rules: Rulebook, state: StateT, actor: ActorT, action: OrderT) -> Offer[OrderT]:
        """The figures, odds or reason against one of `actions`, whose fields the GM may have changed."""

    def options(self, rules: Rulebook, state: StateT, actor: ActorT, target: str | None) -> Iterable[Option]:
        """The actions as a player is shown them. They have no odds, which would give the target away."""
        for action in self.actions(rules, state, actor, target):
            offer = self.offer(rules, state, actor, action)
            if offer.cell is None:
                number = Message("{figure:dice}", {"figure": offer.figure}) if offer.figure else None
                yield Option(action.label, number, offer.reason)
            elif offer.reason is None:
                yield Option(msg("Move to another square"))

    def to_roll(self, value: Value) -> Message:
        """What the dice must show for a check with that value."""
        return msg("against {value}", value=value.total)

    # Automatic play

    @abstractmethod
    def suggest(self, rules: Rulebook, state: StateT, actor: ActorT) -> OrderT:
        """The order that automatic play gives. It will be accepted, and may just end the turn."""

    def particulars(self, state: StateT, order: OrderT) -> Sequence[Message]:
        """What the label of a suggestion leaves out, such as the target."""
        return ()

    def label_of(self, state: StateT, order: OrderT) -> Message:
        """The order's label as the list of actions has it, even if the order came from a recording."""
        return order.label

    def reveals(self, order: OrderT) -> bool:
        """Whether the order would show a hidden unit. Automatic play gives no such order unasked."""
        return True

    def decide(self, state: StateT, question: Choice) -> int:
        """The index of the option that automatic play takes."""
        return 0

    @abstractmethod
    def matchup(self, rules: Rulebook, start: EncounterT | StateT, answers: Sequence[Answer] = ()) -> Matchup:
        """The fight as a forecast plays it. An encounter opens anew in each trial, but for the `answers`."""

    def arrival(self, opened: StateT, answers: Sequence[Answer]) -> Sequence[Answer]:
        """Those answers of an opening that settle where everyone begins."""
        return ()

    # What is shown

    @abstractmethod
    def gm_board(self, state: StateT, seen_from: str, actor: ActorT | None) -> Board:
        """The board with everything on it. Relative distances are `seen_from` that unit."""

    @abstractmethod
    def players_board(self, state: StateT) -> Board:
        """The board for the table, built from an allow-list: nothing hidden may affect it."""

    def tone(self, event: Event) -> Tone | None:
        """How a roll in the log went: `GOOD`, `QUIET` for a failure, or `BAD` for a fumble."""
        return {True: Tone.GOOD, False: Tone.QUIET, None: None}[event.success]

    def readings(self, fight: EncounterT | StateT, unit: str) -> Sequence[tuple[Message, int]]:
        """A unit's condition as named numbers, for people to read. All units have the same names."""
        return [(msg("{name}", name=key), value) for key, value in self.figures(fight, unit).items()]

    @abstractmethod
    def figures(self, fight: EncounterT | StateT, unit: str) -> Mapping[str, int]:
        """A unit's condition under the JSON keys of `battle replay`."""


AnySystem: TypeAlias = RuleSystem[Any, Any, Any, Any]
