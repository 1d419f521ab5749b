"""What has happened in a fight, as data. The log, the board and the table's beats all come from it."""

from collections.abc import Sequence
from enum import Enum

from attrs import frozen

from fernstern.rules.dice.terms import Value
from fernstern.rules.messages import Message
from fernstern.rules.stored import stored

SHIELDS_HOLD, SHIELDS_DOWN, BY_JUMP, AMBUSH = "shields", "shields-down", "jump", "ambush"
MELEE, MISSILE, DAMAGE_ROLL, EXPLOSION, BY_FIRE = "melee", "missile", "damage", "explosion", "fire"
HULL_HOLDS, SPREADS = "hull-holds", "spreads"
LIFT_OFF, IN_ORBIT = "lift-off", "orbit"


@stored("EventKind")
class Kind(Enum):
    """Where a kind has a `detail`, it is named here."""

    NOTE = "note"
    """Anything without dice that has no kind of its own."""
    CHECK = "check"
    """Any roll that has no kind of its own. The detail may be `DAMAGE_ROLL` or `EXPLOSION`."""
    ROUND = "round"
    """A new one begins. Like `OUTCOME`, it is a beat of the table's and no line of the log."""
    OUTCOME = "outcome"
    OVERRIDE = "override"
    OPENING = "opening"
    INITIATIVE = "initiative"
    APPEAR = "appear"
    """The detail is `AMBUSH` for a unit that was hidden."""
    DOGFIGHT = "dogfight"
    MANOEUVRE = "manoeuvre"
    """The detail is which."""
    MOVE = "move"
    SHOT = "shot"
    """One for each attack, hit or miss. The detail is the gun's mount, `MELEE` or `MISSILE`.

    For an attack on an object, which has no target, it is the square's name.
    """
    DEFENCE = "defence"
    """A roll of the actor's against a hit: hull, soak or dodge. The detail may be `HULL_HOLDS`."""
    DAMAGE = "damage"
    """The detail is `SHIELDS_HOLD` or `SHIELDS_DOWN` if it is the shields that take it, or `BY_FIRE`."""
    SHIELDS = "shields"
    """The actor's shields recover, or fail to."""
    CRITICAL = "critical"
    """The detail is which."""
    LOSS = "loss"
    """What a critical hit costs the target. The detail is the part or the value."""
    LAUNCH = "launch"
    HOMING = "homing"
    """A missile of the actor's rolls to close in on the target."""
    IMPACT = "impact"
    """A missile of the actor's strikes the target, or misses it."""
    COUNTERMEASURE = "countermeasure"
    """The detail is `flares` or `decoy`."""
    MISSILE_LOST = "missile-lost"
    """The actor has got rid of a missile that was after the target."""
    OBSTACLE = "obstacle"
    COLLISION = "collision"
    TRACTOR = "tractor"
    REPAIR = "repair"
    SCAN = "scan"
    JUMP = "jump"
    """The calculation of one."""
    DUEL = "duel"
    """The drawing of weapons. The shots follow."""
    FIRE = "fire"
    """Flames on the target, or on a square. The detail is `catches`, `smothered`, `out` or `SPREADS`."""
    CONDITION = "condition"
    ESCAPE = "escape"
    """The actor's. The detail is `BY_JUMP` if it left by one."""
    DISABLED = "disabled"
    DESTROYED = "destroyed"
    SURRENDER = "surrender"
    """The actor's."""
    CLIMB = "climb"
    """The actor's. The detail is `LIFT_OFF`, `IN_ORBIT`, or nothing as it leaves the orbit."""


@stored("Event", units="crafts")
@frozen(kw_only=True)
class Event:
    """A line of the fight's log. It is about `units`, of which the first is its subject.

    The `actor` does it and the `target` suffers it, so damage and kills name their cause as the actor.
    `crew` is who aboard the actor did it. The amounts are the `damage` that a hit dealt, the `shields` and
    `structure` that it cost, and a `count`, as of missiles. What is regained is negative.

    `text` and `outcome` hold no figure of a ship. Those are in `value` and `figures`, which the players
    get only for a subject whose figures they know. `sides` is the kind of die that showed the `faces`.
    """

    round: int
    kind: Kind = Kind.NOTE
    text: Message
    units: tuple[str, ...] = ()
    actor: str | None = None
    crew: str | None = None
    target: str | None = None
    detail: str = ""
    value: Value | None = None
    faces: tuple[int, ...] = ()
    outcome: Message | None = None
    figures: Message | None = None
    damage: int = 0
    shields: int = 0
    structure: int = 0
    count: int = 0
    secret: bool = False
    sides: int = 20
    success: bool | None = None

    @property
    def in_full(self) -> Message:
        """The text with its outcome and its figures."""
        details = tuple(filter(None, (self.outcome, self.figures)))
        return (
            Message("{text} ({details})", {"text": self.text, "details": details}) if details else self.text
        )


_SUFFERED = {
    *(Kind.DAMAGE, Kind.CRITICAL, Kind.LOSS, Kind.IMPACT, Kind.DISABLED, Kind.DESTROYED),
    *(Kind.OBSTACLE, Kind.COLLISION, Kind.FIRE),
}


def usual_roles(kind: Kind, units: Sequence[str]) -> tuple[str | None, str | None]:
    """The actor and the target. A line's subject is the actor, unless it suffers what the line tells of."""
    subject, other = (*units, None, None)[:2]
    return (other, subject) if kind in _SUFFERED else (subject, other)
