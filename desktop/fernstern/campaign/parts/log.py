"""The lines of the logbook."""

from enum import Enum
from typing import NamedTuple

from attrs import frozen

from fernstern.rules.common.rulebook import Setting
from fernstern.rules.messages import Message, msg
from fernstern.rules.stored import stored

TIME_PASSES = msg("Time passes")
UNDER_WAY = msg("Under way")


@stored("Topic")
class Topic(Enum):
    TRAVEL = "travel"
    PORT = "port"
    SCAN = "scan"
    SHIP = "ship"
    NOTE = "note"
    CORRECTION = "correction"


@stored("LogKind")
class LogKind(Enum):
    """What a line tells of, where anything depends on it. Its `target` is the id of that system or body."""

    OTHER = "other"
    NOTE = "note"
    """The GM's own, whose words are the `detail`."""
    HOUSE_RULE = "house-rule"
    """The `detail` is its key, and `before` the value that it had."""
    MESSAGE = "message"
    COAST = "coast"
    COOLDOWN = "cooldown"
    JUMP = "jump"
    WAIT = "wait"
    UNDER_WAY = "under-way"
    """A journey, or more of a flight that was stopped."""
    HALT = "halt"
    ENTRY = "entry"
    ORBIT = "orbit"
    LEAVE_ORBIT = "leave-orbit"
    LANDING = "landing"
    SYSTEM_SCAN = "system-scan"
    CUSTOMS = "customs"
    FINDING = "finding"
    """What the customs' scan in the lines before it has led to."""
    DUTY = "duty"
    AUTOPILOT = "autopilot"
    CONTACT = "contact"
    """A passive scan has picked up the ship that is the `target`."""
    MEETING = "meeting"
    """The `target` is the ship that was met."""
    REMOVAL = "removal"
    """The ship's last line. The `detail` is what the players called it."""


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
    kind: LogKind = LogKind.OTHER
    text: Message
    vessel: str | None = None
    target: str | None = None
    detail: str = ""
    before: Setting | None = None
    seconds: int = 0
    fuel: int = 0
    credits: int = 0
    dice: tuple[int, ...] = ()
    private: bool = False
    mentions: tuple[Mention, ...] = ()
