"""How a rule gets its dice without ever blocking.

A rule is a straight-line function that asks an `Asker`. Answers given so far are replayed; at the
first one missing, the run stops and yields the question, to be run again with one answer more.
"""

from collections.abc import Callable, Sequence
from typing import Generic, Protocol, TypeAlias, TypeVar

from attrs import frozen

from fernstern.rules.dice import check_faces
from fernstern.rules.messages import Message, Refusal
from fernstern.rules.terms import Value

State = TypeVar("State")


@frozen
class Roll:
    """A question. `key` tells it from the other questions of its command; `value` is what to roll against."""

    key: str
    prompt: Message
    count: int = 1
    sides: int = 20
    value: Value | None = None


@frozen
class Answer:
    key: str
    faces: tuple[int, ...]


Source: TypeAlias = Callable[[Roll], tuple[int, ...] | None]
"""Answers a question at once, or returns None to leave it open."""


class _Unanswered(Exception):
    def __init__(self, question: Roll) -> None:
        self.question = question


class Asker:
    def __init__(self, answers: Sequence[Answer], source: Source | None) -> None:
        self._recorded = list(reversed(answers))
        self._source = source
        self.given: list[Answer] = []

    def roll(self, question: Roll) -> tuple[int, ...]:
        faces = self._replay(question)
        if faces is None and self._source is not None:
            faces = self._source(question)
        if faces is None:
            raise _Unanswered(question)
        check_faces(faces, question.count, question.sides)
        self.given.append(Answer(question.key, faces))
        return faces

    def _replay(self, question: Roll) -> tuple[int, ...] | None:
        if self._recorded:
            answer = self._recorded.pop()
            if answer.key == question.key and len(answer.faces) == question.count:
                return answer.faces
            # The state changed under the command, so the remaining answers belong to other questions.
            self._recorded.clear()
        return None


class Rule(Protocol[State]):
    def apply(self, state: State, ask: Asker, /) -> State: ...


@frozen
class Done(Generic[State]):
    state: State
    answers: tuple[Answer, ...]


@frozen
class Waiting:
    question: Roll
    answers: tuple[Answer, ...]


@frozen
class Refused:
    reason: Message


def resolve(
    state: State, command: Rule[State], answers: Sequence[Answer] = (), source: Source | None = None
) -> Done[State] | Waiting | Refused:
    """Runs a command as far as the answers go. Faces that no die shows raise `BadInput`."""
    ask = Asker(answers, source)
    try:
        return Done(command.apply(state, ask), tuple(ask.given))
    except _Unanswered as stop:
        return Waiting(stop.question, tuple(ask.given))
    except Refusal as refusal:
        return Refused(refusal.message)
