"""What fights have in common under any rules: sides, fates and the log."""

from enum import Enum

from attrs import frozen

from fernstern.rules.messages import Message, msg
from fernstern.rules.terms import Value


class Fate(Enum):
    ACTIVE = "active"
    ESCAPED = "escaped"
    DISABLED = "disabled"
    DESTROYED = "destroyed"


FATE_NAMES = {
    Fate.ACTIVE: msg("in the fight"),
    Fate.ESCAPED: msg("escaped"),
    Fate.DISABLED: msg("disabled"),
    Fate.DESTROYED: msg("destroyed"),
}


@frozen
class Side:
    """The table shows the figures of a `friendly` side. One that is `by_hand` rolls real dice."""

    id: str
    name: str
    friendly: bool = False
    by_hand: bool = False
    automatic: bool | None = None

    @property
    def handed_over(self) -> bool:
        """Until the GM says otherwise, the automatic pilots have every side that is not friendly."""
        return not self.friendly if self.automatic is None else self.automatic


@frozen(kw_only=True)
class Event:
    """A line of the fight's log, about `crafts`, of which the first is its subject.

    `text` and `outcome` hold no figure of a ship. Those are in `value` and `figures`, which the players
    get only for a subject whose figures they know. `damage` is what a hit dealt, for the table to show.
    `sides` is the kind of die that showed the `faces`.
    """

    round: int
    text: Message
    crafts: tuple[str, ...] = ()
    value: Value | None = None
    faces: tuple[int, ...] = ()
    outcome: Message | None = None
    figures: Message | None = None
    damage: int = 0
    secret: bool = False
    sides: int = 20
    success: bool | None = None
