"""A fight, as a value."""

from collections.abc import Mapping
from enum import Enum
from functools import cached_property
from typing import ClassVar

from attrs import field, frozen

from fernstern.rules.common.keys import Key
from fernstern.rules.fights.events import Event
from fernstern.rules.fights.state import Fate, Side
from fernstern.rules.fights.temperaments import Temperament
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.starslayers.check import Check
from fernstern.rules.starslayers.ships.ship import Mount, Ordnance, Ship, Stat
from fernstern.rules.starslayers.ships.values import stat_value
from fernstern.rules.stored import stored

RULES = "starslayers"
OUT_OF_REACH = 4
"""The first distance at which a ship has escaped."""
FARTHEST = 9
MOST_OBSTACLES = 20


@stored("combat.Phase")
class Phase(Enum):
    DISTANCES = "distances"
    DOGFIGHT = "dogfight"
    SHIELDS = "shields"
    ACTIONS = "actions"
    IMPACTS = "impacts"


@stored("Manoeuvre")
class Manoeuvre(Key):
    """The fourteen of the book, and Approach."""

    APPROACH = "approach"  # Annähern
    FLEE = "flee"  # Fliehen
    PURSUE = "pursue"  # Verfolgen
    SHAKE_OFF = "shake-off"  # Abschütteln
    HIDE = "hide"  # Abtauchen
    DRAW_LEVEL = "draw-level"  # Aufschließen
    STAY_ON = "stay-on"  # Dranbleiben
    STRAFE = "strafe"  # Eindecken
    BARREL_ROLL = "barrel-roll"  # Fassrolle
    LOCK_ON = "lock-on"  # Festschießen
    DIRTY_TRICK = "dirty-trick"  # Fieser Trick
    FLIP = "flip"  # Kehrtwende
    LOOP = "loop"  # Looping
    RAM = "ram"  # Rammen
    WIDE_ARC = "wide-arc"  # Weiter Bogen


@stored("Height")
class Height(Enum):
    GROUND = "ground"
    CLIMBING = "climbing"
    ORBIT = "orbit"
    SPACE = "space"


class Decision(Enum):
    """The topics of those choices in which an automatic pilot may depart from the usual."""

    HOTSHOT = "hotshot"
    FLYING_ACE = "flying-ace"


@stored("Flight")
@frozen(kw_only=True, slots=False)
class Flight:
    """What holds for a ship until the round ends.

    `tailing` is the ship against which the dogfight result counts 4 more. `flown` is the manoeuvre that
    succeeded, against `target`. `shaken` are the hunters that have lost it. A ship that has `sprung`
    from hiding hunts all others. One that has `launched` a missile has turned its bow on the enemy.
    """

    check: Check | None = None
    tailing: str | None = None
    tried: Manoeuvre | None = None
    flown: Manoeuvre | None = None
    target: str | None = None
    both_sides: bool = False
    shaken: tuple[str, ...] = ()
    obstacle: bool = False
    fired: tuple[Mount, ...] = ()
    buffer: int = 0
    looked: bool = False
    navigated: bool = False
    computed: bool = False
    natural_one: bool = False
    sprung: bool = False
    launched: bool = False


@stored("Heat")
@frozen
class Heat:
    """The round in which a gun last fired, the one from which it can again, and its overheats so far."""

    fired: int = -1
    ready: int = 0
    overheats: int = 0


@stored("Lock")
@frozen
class Lock:
    target: str
    bonus: int


@stored("Jump")
@frozen
class Jump:
    target: int
    total: int = 0


@stored("Grip")
@frozen
class Grip:
    """A tractor beam that has held a ship since a round, and the ship's attempts to break free."""

    holder: str
    since: int
    attempts: int = 0


@stored("Craft")
@frozen(kw_only=True, slots=False)
class Unit:
    """A ship in a fight. `vessel` is its id in the campaign, and `grounded` why it cannot jump now.

    A `hidden` unit is the GM's secret, and takes no part until it acts. `concealed_from` are the enemies
    that have lost sight of it by the rules. `reloading` has the round from which each empty bay is ready.
    The players get the `alias` in place of the name. A climbing ship is in orbit from the round `aloft_in`.
    One that is `spared` is disabled where it would explode. The GM has `summoned` one that is elsewhere.
    """

    id: str
    name: str
    alias: str = ""
    side: str
    ship: Ship
    vessel: str | None = None
    grounded: Message | None = None
    fate: Fate = Fate.ACTIVE
    hidden: bool = False
    revealed: bool = False
    stationary: bool = False
    ambusher: bool = False
    shields_lost: int = 0
    shields_down: bool = False
    flight: Flight = Flight()
    fleeing: bool = False
    will_tail: str | None = None
    will_lag: int = 0
    lock: Lock | None = None
    concealed_from: tuple[str, ...] = ()
    heat: Mapping[Mount, Heat] = field(factory=dict)
    reloading: tuple[int, ...] = ()
    jump: Jump | None = None
    grip: Grip | None = None
    hauled_by: str | None = None
    """The ship whose tractor beam has taken it aboard, or else its flotsam."""
    tracker: str | None = None
    """The faster ship that has kept it on its scanners since it fled."""
    wreckers_used: Mapping[str, int] = field(factory=dict)
    """By character, the uses of Wrecker in the 24 hours before the fight."""
    temperament: Temperament = Temperament.AGGRESSIVE
    height: Height = Height.SPACE
    aloft_in: int = 0
    spared: bool = False
    summoned: bool = False

    @property
    def active(self) -> bool:
        return self.fate is Fate.ACTIVE

    @property
    def present(self) -> bool:
        return self.fate is Fate.ACTIVE and not self.hidden

    @property
    def speed(self) -> int:
        return stat_value(self.ship, Stat.SPEED).total

    @property
    def calculating(self) -> bool:
        """It holds its course for a jump this round. One that was ordered too late begins with the next."""
        return self.jump is not None and self.flight.computed

    @property
    def dogfight_check(self) -> Check | None:
        return None if self.calculating else self.flight.check


@stored("Missile")
@frozen(kw_only=True)
class Missile:
    """`result` is this round's dogfight result, once it is close enough to roll one."""

    id: str
    kind: Ordnance
    shooter: str
    target: str
    clicks: int
    attempts: int
    launched: int
    result: int | None = None
    shaken: bool = False


@stored("Turn")
@frozen(slots=False)
class Turn:
    acted: bool = False
    done: bool = False
    delayed: int = 0
    """0, or its place among those who have delayed."""


@stored("Battle", units="crafts")
@frozen(kw_only=True, slots=False)
class FightState:
    """`distances` has a row and a column for each of `units`, which are never removed.

    While ships pass each other head-on, `drift` is their signed distance. `cover` is something to hide in.
    `turns`, `roll_offs`, `spent` and `by_hand` are by actor.
    """

    rules: ClassVar[str] = RULES

    name: str = ""
    sides: tuple[Side, ...]
    units: tuple[Unit, ...]
    distances: tuple[tuple[int, ...], ...]
    round: int = 0
    phase: Phase = Phase.DISTANCES
    drift: int | None = None
    obstacles: int = 0
    cover: bool = False
    obstacle_faces: tuple[int, ...] = ()
    missiles: tuple[Missile, ...] = ()
    launches: int = 0
    turns: Mapping[str, Turn] = field(factory=dict)
    roll_offs: Mapping[str, int] = field(factory=dict)
    spent: Mapping[str, Mapping[str, int]] = field(factory=dict)
    by_hand: Mapping[str, bool] = field(factory=dict)
    log: tuple[Event, ...] = ()

    @cached_property
    def places(self) -> Mapping[str, int]:
        return {unit.id: place for place, unit in enumerate(self.units)}

    def unit(self, id_: str | None) -> Unit:
        place = None if id_ is None else self.places.get(id_)
        if place is None:
            raise Refusal(msg("That ship is not in this fight."))
        return self.units[place]

    def side(self, id_: str) -> Side:
        for side in self.sides:
            if side.id == id_:
                return side
        raise Refusal(msg("That side is not in this fight."))

    def missile(self, id_: str | None) -> Missile | None:
        return next((missile for missile in self.missiles if missile.id == id_), None)

    def distance(self, one: Unit, other: Unit) -> int:
        return self.distances[self.places[one.id]][self.places[other.id]]

    def tracker_of(self, unit: Unit) -> Unit | None:
        return next((other for other in self.enemies(unit) if other.id == unit.tracker), None)

    def enemies(self, unit: Unit) -> list[Unit]:
        return [other for other in self.units if other.side != unit.side and other.present]

    @property
    def decided(self) -> bool:
        """One side at most is left, and no missile is on its way."""
        return not self.missiles and len({unit.side for unit in self.units if unit.active}) < 2
