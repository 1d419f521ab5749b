"""The lines of the logbook."""

from enum import Enum
from typing import NamedTuple

from attrs import frozen

from fernstern.rules.messages import Message
from fernstern.rules.stored import stored


@stored("Topic")
class Topic(Enum):
    TRAVEL = "travel"
    PORT = "port"
    SCAN = "scan"
    SHIP = "ship"
    NOTE = "note"
    CORRECTION = "correction"


class Mention(NamedTuple):
    """A system, a psi path, or a body of a system, that a line gives away."""

    system: str = ""
    body: str = ""
    path: str = ""


@stored("LogEntry")
@frozen(kw_only=True)
class LogEntry:
    """`clock` is when it began. `seconds`, `fuel` and `credits` are changes, and the fuel is `vessel`'s.

    The players never get a `private` line, and get another only while nothing it mentions is hidden.
    """

    clock: int
    topic: Topic
    text: Message
    vessel: str | None = None
    seconds: int = 0
    fuel: int = 0
    credits: int = 0
    dice: tuple[int, ...] = ()
    private: bool = False
    mentions: tuple[Mention, ...] = ()
