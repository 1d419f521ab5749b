"""How a rule gets its dice and decisions without ever blocking.

A rule is a straight-line function that asks an `Asker`. Answers given so far are replayed; at the
first one missing, the run stops and yields the question, to be run again with one answer more.
"""

from collections.abc import Callable, Sequence
from enum import Enum
from typing import Any, Generic, NamedTuple, Protocol, TypeAlias, TypeVar

from attrs import frozen

from fernstern.rules.dice.terms import Value
from fernstern.rules.dice.throws import check_faces
from fernstern.rules.messages import BadInput, Message, Refusal, msg
from fernstern.rules.stored import stored

State = TypeVar("State")


class Total(NamedTuple):
    """What dice that are added up can come to, with the `bonus` that is added to them."""

    least: int
    most: int
    bonus: int = 0

    @classmethod
    def of(cls, count: int, sides: int, bonus: int = 0) -> "Total":
        return cls(max(count + bonus, 0), max(count * sides + bonus, 0), bonus)


class Sum(NamedTuple):
    """Dice added up, with their bonus. There are no `faces` if only the total was typed."""

    faces: tuple[int, ...]
    total: int


@frozen
class Roll:
    """A request for dice.

    `key` tells it from the other questions of its command, and `value` is what a check rolls against. A roll
    that is not `by_hand` is left to the app's dice. `working` explains one that has no `value`. Dice that are
    added up have a `total`, which may be typed instead of their faces.
    """

    key: str
    prompt: Message
    count: int = 1
    sides: int = 20
    value: Value | None = None
    by_hand: bool = True
    working: Message | None = None
    total: Total | None = None
    whose: str | None = None
    """The id of the unit that rolls, in a fight."""

    @property
    def results(self) -> range:
        """The final results that may be given instead of the faces."""
        if self.value is not None:
            return range(max(self.value.total, 1) + 1)
        return range(self.total.least, self.total.most + 1) if self.total else range(0)


class Choice(NamedTuple):
    """A decision. The first option is the usual one.

    An automatic player goes by `whose` decision it is, its `topic`, and what is at `stake`.
    There may be `outcomes`, which tell the GM what each option would lead to.
    """

    key: str
    prompt: Message
    options: tuple[Message, ...]
    whose: str | None = None
    topic: Enum | None = None
    stake: int | None = None
    outcomes: tuple[Message, ...] = ()


class Amount(NamedTuple):
    """A figure that the rules leave to the GM, such as a difficulty."""

    key: str
    prompt: Message
    usual: int
    least: int
    most: int


Question: TypeAlias = Roll | Choice | Amount


@stored("Answer")
@frozen
class Answer:
    """The faces of a roll, or its final `result` or total, or a choice's `option`, or an `amount`."""

    key: str
    faces: tuple[int, ...] = ()
    result: int | None = None
    option: int | None = None
    amount: int | None = None


Source: TypeAlias = Callable[[Question], Answer | None]
"""Answers a question at once, or returns None to leave it open."""


def check_answer(question: Question, answer: Answer) -> None:
    if isinstance(question, Choice):
        if answer.option not in range(len(question.options)):
            raise BadInput(msg("That is not one of the choices."))
    elif isinstance(question, Amount):
        if answer.amount is None or not question.least <= answer.amount <= question.most:
            raise BadInput(msg("This goes from {least} to {most}.", least=question.least, most=question.most))
    elif answer.result is None or not (results := question.results):
        check_faces(answer.faces, question.count, question.sides)
    elif answer.result not in results:
        if question.value is not None:
            raise BadInput(msg("The result is 0 for a failure, or 1 to {most}.", most=results[-1]))
        raise BadInput(msg("The total goes from {least} to {most}.", least=results[0], most=results[-1]))


class _Unanswered(Exception):
    def __init__(self, question: Question) -> None:
        self.question = question


class Asker:
    def __init__(self, answers: Sequence[Answer], source: Source | None) -> None:
        self._recorded = list(reversed(answers))
        self._source = source
        self.given: list[Answer] = []
        self.draft: Any = None
        """A long rule keeps its unfinished state here, to be shown while it waits."""
        self.moments: list[Any] = []
        """The states that a fight has gone through, for the table to play."""

    def roll(self, question: Roll) -> tuple[int, ...]:
        return self.answer(question).faces

    def add_up(self, question: Roll) -> Sum:
        answer, bonus = self.answer(question), question.total.bonus if question.total else 0
        return Sum(answer.faces, sum(answer.faces) + bonus if answer.result is None else answer.result)

    def choose(self, question: Choice) -> int:
        return self.answer(question).option or 0

    def amount(self, question: Amount) -> int:
        return self.answer(question).amount or 0

    def answer(self, question: Question) -> Answer:
        answer = self._replay(question)
        if answer is None:
            answer = self._source(question) if self._source else None
            if answer is None:
                raise _Unanswered(question)
            check_answer(question, answer)
        self.given.append(answer)
        return answer

    def _replay(self, question: Question) -> Answer | None:
        if not self._recorded:
            return None
        answer = self._recorded.pop()
        if answer.key == question.key and _fits(question, answer):
            return answer
        # The state changed under the command, so the remaining answers belong to other questions.
        self._recorded.clear()
        return None


def _fits(question: Question, answer: Answer) -> bool:
    try:
        check_answer(question, answer)
    except BadInput:
        return False
    return True


class Rule(Protocol[State]):
    def apply(self, state: State, ask: Asker, /) -> State: ...


@frozen
class Done(Generic[State]):
    state: State
    answers: tuple[Answer, ...]


class Waiting(NamedTuple):
    question: Question
    answers: tuple[Answer, ...]
    draft: Any = None
    moments: tuple[Any, ...] = ()


class Refused(NamedTuple):
    reason: Message


def resolve(
    state: State, command: Rule[State], answers: Sequence[Answer] = (), source: Source | None = None
) -> Done[State] | Waiting | Refused:
    """Runs a command as far as the answers go. An impossible answer from the source raises `BadInput`."""
    ask = Asker(answers, source)
    try:
        return Done(command.apply(state, ask), tuple(ask.given))
    except _Unanswered as stop:
        return Waiting(stop.question, tuple(ask.given), ask.draft, tuple(ask.moments))
    except Refusal as refusal:
        return Refused(refusal.message)
