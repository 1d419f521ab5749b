"""What a ship does by itself while the GM moves another."""

from enum import Enum

from attrs import frozen

from fernstern.rules.maps.places import Place
from fernstern.rules.messages import Message
from fernstern.rules.stored import stored


@stored("Task")
class Task(Enum):
    FOLLOW = "follow"
    HEAD_OFF = "head-off"
    COURSE = "course"


@stored("Goal")
@frozen
class Goal:
    """A place on a map. A system on the galaxy map is reached anywhere within its rim."""

    map: str
    place: Place


@stored("Errand")
@frozen
class Errand:
    """A ship follows or heads off its `quarry`, or flies to each of the `goals` in turn.

    `aim` is the goal for which its flight was planned, and `hindrance` says why it found none.
    `met` lists the ships that it has met and not yet parted from. If it `coasts`, it makes no system jumps.
    """

    task: Task
    quarry: str | None = None
    goals: tuple[Goal, ...] = ()
    coasts: bool = False
    aim: Goal | None = None
    hindrance: Message | None = None
    met: tuple[str, ...] = ()
