"""What the core has to say, as a gettext id with arguments. The reader's language is chosen later.

A placeholder may name the unit of its argument, such as `{time:duration}` or `{cost:credits}`;
`fernstern.language.formats` lists the units.
"""

from collections.abc import Callable, Mapping
from functools import cache
from typing import TypeAlias

from attrs import evolve, field, frozen

from fernstern.rules.stored import stored

Argument: TypeAlias = "str | int | Message | tuple[Argument, ...]"


@stored("Message")
@frozen
class Message:
    id: str
    arguments: Mapping[str, Argument] = field(factory=dict)
    plural: str = ""
    context: str = ""


def msg(message_id: str, /, **arguments: Argument) -> Message:
    return Message(message_id, arguments) if arguments else _plain(message_id)


@cache
def _plain(message_id: str) -> Message:
    return Message(message_id)


def pmsg(context: str, message_id: str, /, **arguments: Argument) -> Message:
    """For English words that translate differently in that `context`."""
    return Message(message_id, arguments, context=context)


def nmsg(singular: str, plural: str, count: int, /, **arguments: Argument) -> Message:
    """A message whose form depends on `count`, which it can show as `{count}`."""
    return Message(singular, {"count": count, **arguments}, plural)


def with_texts_replaced(message: Message, replace: Callable[[Message, str, str], Argument]) -> Message:
    """`replace` gets each argument that is text, at any depth, after its message and its key."""
    if not message.arguments:
        return message

    def visit(key: str, argument: Argument) -> Argument:
        if isinstance(argument, Message):
            return with_texts_replaced(argument, replace)
        if isinstance(argument, tuple):
            return tuple([visit(key, each) for each in argument])
        return replace(message, key, argument) if isinstance(argument, str) else argument

    arguments = {key: visit(key, argument) for key, argument in message.arguments.items()}
    return message if arguments == message.arguments else evolve(message, arguments=arguments)


class Problem(Exception):
    """Something the user should be told in plain words."""

    def __init__(self, message: Message) -> None:
        super().__init__(message)
        self.message = message


class BadInput(Problem):
    """A file or an entry makes no sense."""


class Refusal(Problem):
    """The request is sound, but the rules or the state of play do not allow it."""
