"""All that the rest of the app knows of a rule system. Systems share this and the board, and no mechanics."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any, Generic, NamedTuple, Protocol, TypeAlias, TypeVar

from attrs import frozen

from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.dice.odds import Odds
from fernstern.rules.dice.questions import Answer, Asker, Choice
from fernstern.rules.dice.terms import Value
from fernstern.rules.fights.board import Board, Cell, Tone
from fernstern.rules.fights.events import Event
from fernstern.rules.fights.forecast import Matchup
from fernstern.rules.fights.state import AnyFight, AnyFightState, AnyUnit
from fernstern.rules.messages import Message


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
OrderT = TypeVar("OrderT")


class Standing(NamedTuple):
    """An actor's line in the order of play. `post` says where they are, such as a ship and a station."""

    name: Message
    post: tuple[Message, ...]
    done: bool
    by_hand: bool
    delayed: bool = False
    initiative: Value | None = None


class Offer(NamedTuple, Generic[OrderT]):
    """With no `reason` against it, the action will be accepted.

    `against` is what it is aimed at, `figure` a few characters such as “14” or “4d+1”, `value` their working
    and `about` the rule. One that is `free` leaves the turn's action, and one with a `cell` is taken by a
    click on the board.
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


@frozen(kw_only=True)
class CommonOrders(Generic[OrderT]):
    """They make the orders that the window gives under any rules, from the id of an actor or a side."""

    next_round: Callable[[], OrderT]
    end_turn: Callable[[str], OrderT]
    another_turn: Callable[[str], OrderT]
    actor_dice: Callable[[str, bool], OrderT]
    side_dice: Callable[[str, bool], OrderT]
    hand_over: Callable[[str, bool], OrderT]
    delay: Callable[[str], OrderT] | None = None


class RuleSystem(ABC, Generic[EncounterT, StateT, ActorT, OrderT]):
    """It holds no state. Encounters, states and orders are frozen values, and an order has a `label`."""

    id: str
    largest_die: int
    orders: CommonOrders[OrderT]

    # Play. Each of these raises `Refusal`.

    @abstractmethod
    def owns(self, value: object) -> bool:
        """Whether an encounter, a state or an order is of this system. The other methods take only such."""

    @abstractmethod
    def checked(self, encounter: EncounterT) -> EncounterT:
        """As it is to be kept. It need not be ready to open."""

    @abstractmethod
    def open(self, rules: Rulebook, encounter: EncounterT, ask: Asker) -> StateT:
        """Like `carry_out`, it leaves the state so far in `ask.draft` before it asks."""

    @abstractmethod
    def carry_out(self, rules: Rulebook, state: StateT, order: OrderT, ask: Asker) -> StateT: ...

    @abstractmethod
    def is_override(self, order: OrderT) -> bool:
        """The GM's word, which may come even while another order waits for dice."""

    # Whose turn it is

    @abstractmethod
    def order_of_play(self, state: StateT) -> Sequence[ActorT]:
        """Everyone who is still in the fight."""

    @abstractmethod
    def whose_turn(self, state: StateT) -> ActorT | None:
        """None once the round is over, and while the rules are busy between turns."""

    @abstractmethod
    def turns_over(self, state: StateT) -> int:
        """In this round."""

    @abstractmethod
    def standing(self, state: StateT, actor: ActorT) -> Standing: ...

    def is_idle(self, rules: Rulebook, state: StateT, actor: ActorT) -> bool:
        """Whether play may skip their turn, as there is nothing to do in it."""
        return False

    # What an actor can do

    @abstractmethod
    def targets(self, state: StateT, actor: ActorT) -> Sequence[AnyUnit]: ...

    @abstractmethod
    def likely_target(self, rules: Rulebook, state: StateT, actor: ActorT) -> AnyUnit | None: ...

    def bearing(self, state: StateT, actor: ActorT, target: str) -> Sequence[Message]:
        """How the target stands to the actor, in a few words."""
        return ()

    @abstractmethod
    def actions(self, rules: Rulebook, state: StateT, actor: ActorT, target: str | None) -> Iterable[OrderT]:
        """The most wanted first, and with those that are barred just now."""

    @abstractmethod
    def offer(self, rules: Rulebook, state: StateT, actor: ActorT, action: OrderT) -> Offer[OrderT]:
        """For one of `actions`, which the GM may have announced more about."""

    # Automatic play

    @abstractmethod
    def suggest(self, rules: Rulebook, state: StateT, actor: ActorT) -> OrderT:
        """An order that will be accepted, if only the end of the turn."""

    @abstractmethod
    def particulars(self, state: StateT, order: OrderT) -> Sequence[Message]:
        """What the label of a suggestion leaves out, such as the target."""

    @abstractmethod
    def label_of(self, state: StateT, order: OrderT) -> Message:
        """As the list of actions would have it, even for an order that did not come from there."""

    @abstractmethod
    def reveals(self, order: OrderT) -> bool:
        """Whether a hidden unit would show itself by following the suggestion."""

    def decide(self, state: StateT, question: Choice) -> int:
        return 0

    @abstractmethod
    def matchup(self, rules: Rulebook, start: EncounterT | StateT, answers: Sequence[Answer] = ()) -> Matchup:
        """An encounter opens anew in every trial, except for the `answers` that are given."""

    def arrival(self, opened: StateT, answers: Sequence[Answer]) -> Sequence[Answer]:
        """Those answers of an opening that settle where everyone begins."""
        return ()

    # What is shown

    @abstractmethod
    def gm_board(self, state: StateT, seen_from: str, actor: ActorT | None) -> Board:
        """Where distances are relative, they are `seen_from` that unit."""

    @abstractmethod
    def players_board(self, state: StateT) -> Board:
        """Built from an allow-list: no change to anything hidden may change it."""

    @abstractmethod
    def tone(self, event: Event) -> Tone | None:
        """How a roll in the log went: `GOOD`, `QUIET` for a failure, or `BAD` for a fumble."""

    @abstractmethod
    def readings(self, fight: EncounterT | StateT, unit: str) -> Sequence[tuple[Message, int]]:
        """A unit's condition, for people to read. All units have the same names."""

    @abstractmethod
    def figures(self, fight: EncounterT | StateT, unit: str) -> Mapping[str, int]:
        """Its condition for `state replay`, whose JSON has these keys."""


AnySystem: TypeAlias = RuleSystem[Any, Any, Any, Any]
