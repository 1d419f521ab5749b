"""Deadlines and reminders."""

from enum import Enum

from attrs import frozen

from fernstern.rules.maps.places import Destination
from fernstern.rules.stored import stored

LONGEST_TEXT = 200


@stored("DeadlineState")
class DeadlineState(Enum):
    OPEN = "open"
    MET = "met"
    MISSED = "missed"


@stored("Deadline")
@frozen(kw_only=True)
class Deadline:
    """`due` is a reading of the clock, and to arrive at that very second is in time.

    The party meets it by reaching the orbit of the `place`. One without a place is a reminder.
    One that was set while the party was at its place is met only `on_return`, and so not before it has left.
    """

    id: int
    text: str
    due: int
    place: Destination | None = None
    hidden: bool = False
    state: DeadlineState = DeadlineState.OPEN
    closed_at: int | None = None
    on_return: bool = False

    @property
    def is_open(self) -> bool:
        return self.state is DeadlineState.OPEN
