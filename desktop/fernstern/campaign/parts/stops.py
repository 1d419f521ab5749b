"""Why the clock has stopped, and what was left to do."""

from enum import Enum

from attrs import frozen

from fernstern.rules.messages import Message
from fernstern.rules.stored import stored


@stored("StopKind")
class StopKind(Enum):
    ARRIVAL = "arrival"
    REMINDER = "reminder"
    MEETING = "meeting"
    CONTACT = "contact"
    FIGHT = "fight"


@stored("StopReason")
@frozen
class Reason:
    """What happened at the reading `clock`, and to which `vessels`. It is for the GM alone."""

    kind: StopKind
    text: Message
    vessels: tuple[str, ...]
    clock: int


@stored("Stop")
@frozen
class Stop:
    """What was left to do is to wait `until` a reading, or to see the ship that is `flying` through."""

    reasons: tuple[Reason, ...]
    until: int | None = None
    flying: str | None = None
