"""A ship: how it was built, what has been fitted, what is broken, and who is aboard."""

from collections.abc import Mapping
from enum import Enum
from functools import cached_property

from attrs import evolve, field, frozen

from fernstern.rules.common.keys import Key
from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.dice.terms import Value
from fernstern.rules.fights.appearance import Appearance
from fernstern.rules.starslayers.ships.cargo import Cargo
from fernstern.rules.starslayers.ships.crew import Character, Skill, Station, Vehicle
from fernstern.rules.stored import stored


@stored("Size")
class Size(Enum):
    A = "A"
    B = "B"
    C = "C"
    D = "D"

    @cached_property
    def number(self) -> int:
        return "ABCD".index(self.value) + 1


@stored("Stat")
class Stat(Key):
    STRUCTURE = "structure"
    SHIELDS = "shields"
    HULL = "hull"
    GENERATOR = "generator"
    AGILITY = "agility"
    SPEED = "speed"
    WEAPONS = "weapons"
    AUTOPILOT = "autopilot"


@stored("Mount")
class Mount(Key):
    BOW = "bow"
    LEFT = "left"
    RIGHT = "right"
    REAR = "rear"
    TOP = "top"
    BOTTOM = "bottom"

    @cached_property
    def is_turret(self) -> bool:
        return self in (Mount.TOP, Mount.BOTTOM)

    @cached_property
    def station(self) -> Station:
        return Station.PILOT if self is Mount.BOW else Station(self.value)


@stored("Scanner")
class Scanner(Key):
    BIO = "bio"
    COM = "com"
    STRUCTURE = "structure"
    TEC = "tec"


@stored("Ordnance")
class Ordnance(Key):
    """What a missile bay launches."""

    STANDARD = "standard"
    GUIDED_A = "guided-a"
    GUIDED_B = "guided-b"
    GUIDED_C = "guided-c"
    GUIDED_D = "guided-d"
    FLARES = "flares"
    DECOY = "decoy"


@stored("Critical")
class Critical(Enum):
    """The rows of the table of critical damage, in order."""

    LUCKY = "lucky"
    COMMS = "comms"
    CARGO = "cargo"
    FUEL_LEAK = "fuel-leak"
    ARMOUR = "armour"
    LIFE_SUPPORT = "life-support"
    GENERATOR = "generator"
    STEERING = "steering"
    DRIVE = "drive"
    NAV_COMPUTER = "nav-computer"
    WEAPONS = "weapons"
    SCANNER = "scanner"
    GUN = "gun"
    BAY = "bay"
    OXYGEN = "oxygen"
    STEERING_HEAVY = "steering-heavy"
    DRIVE_HEAVY = "drive-heavy"
    GENERATOR_HEAVY = "generator-heavy"
    PSI_DRIVE = "psi-drive"
    FATAL = "fatal"


@stored("Design")
@frozen(kw_only=True)
class Design:
    """`id` is the catalogue's, or empty for the GM's own. Without a psi drive, `cooldown` is None."""

    id: str = ""
    name: str
    size: Size
    stats: Mapping[Stat, int]
    guns: tuple[Mount, ...] = ()
    bays: int = 0
    most_bays: int = 0
    typical_pilot: int = 12
    tank: int
    cooldown: int | None
    least_crew: int = 1
    most_crew: int = 1
    vehicle: Vehicle = Vehicle.SPACECRAFT
    appearance: Appearance = field(default=Appearance())

    @property
    def looks(self) -> Appearance:
        """Its `appearance`, in which a catalogue type has its own drawing unless it was given a seed."""
        drawn = self.id and not self.appearance.seed
        return evolve(self.appearance, drawing=self.id) if drawn else self.appearance


@stored("Outfit")
@frozen(kw_only=True)
class Outfit:
    """`scanners` holds those fitted, each with its bonus. `spares` are worth in credits.

    `capsules` has the range of each messenger capsule, in clusters.
    """

    upgrades: Mapping[Stat, int] = field(factory=dict)
    guns: tuple[Mount, ...] = ()
    bays: int = 0
    ordnance: Mapping[Ordnance, int] = field(factory=dict)
    scanners: Mapping[Scanner, int] = field(factory=lambda: dict.fromkeys(Scanner, 0))
    jammer: int = 0
    jamming: bool = False
    psilium_filter: bool = False
    smugglers_holds: int = 0
    tractor_beam: Size | None = None
    holostreamer: bool = False
    spares: int = 0
    cargo: Cargo = field(factory=Cargo)
    capsules: tuple[int, ...] = ()
    voice_control: bool = False

    @property
    def stashed_cargo(self) -> Cargo:
        return Cargo(tuple(lot for lot in self.cargo.lots if lot.stashed and self.smugglers_holds))

    @property
    def open_cargo(self) -> Cargo:
        return Cargo(tuple(lot for lot in self.cargo.lots if not (lot.stashed and self.smugglers_holds)))


@stored("Fault")
@frozen
class Fault:
    """Critical damage that lasts until it is repaired, with the points that it costs."""

    critical: Critical
    lost: Mapping[Stat, int] = field(factory=dict)
    air: int | None = None
    """The seconds of air that are left, if it costs air."""
    ruins: tuple[Stat, ...] = ()
    """The values that it has brought to 0, which no bonus lifts again."""


@stored("Ship")
@frozen(kw_only=True)
class Ship:
    """A `serviced` ship has +1 on all combat values in its next fight.

    `shields_lost` counts only while the generator is destroyed. Of one that has `exploded`, debris is left.
    """

    design: Design
    outfit: Outfit
    crew: tuple[Character, ...] = ()
    structure_lost: int = 0
    faults: tuple[Fault, ...] = ()
    serviced: bool = False
    shields_lost: int = 0
    exploded: bool = False

    @staticmethod
    def new(design: Design) -> "Ship":
        return Ship(design=design, outfit=Outfit(guns=design.guns, bays=design.bays))

    @property
    def size(self) -> Size:
        return self.design.size

    def suffers(self, critical: Critical) -> bool:
        return any(fault.critical is critical for fault in self.faults)

    def at(self, station: Station) -> Character | None:
        return next((member for member in self.crew if member.station is station), None)

    @property
    def stations(self) -> tuple[Station, ...]:
        """All but those of guns that are not fitted."""
        absent = {mount.station for mount in Mount if mount not in self.outfit.guns} - {Station.PILOT}
        return tuple(station for station in Station if station not in absent)

    @property
    def free_stations(self) -> tuple[Station, ...]:
        """There is always room for one more passenger."""
        return tuple(s for s in self.stations if s is Station.PASSENGER or self.at(s) is None)

    @cached_property
    def known_values(self) -> dict[Stat, Value]:
        """Where `stat_value` keeps what it has worked out. A changed ship is a new one, and starts afresh."""
        return {}

    @cached_property
    def known_checks(self) -> dict[tuple[str, Skill], tuple[Rulebook, Character, Value]]:
        """The same for `check_value`, by a character's id, with what each was worked out from."""
        return {}

    @cached_property
    def gun_at(self) -> Mapping[Station, Mount]:
        return {gun.station: gun for gun in self.outfit.guns}

    @cached_property
    def hands(self) -> tuple[Character | None, ...]:
        """Everyone who has a turn, with None for the autopilot."""
        free = tuple(who for who in self.crew if not who.prisoner)
        return free if self.pilot else (*free, None)

    @cached_property
    def pilot(self) -> Character | None:
        """None while the autopilot flies."""
        seated = (member for member in self.crew if member.station is Station.PILOT)
        return next(
            (member for member in seated if not member.prisoner and member.can_steer(self.design.vehicle)),
            None,
        )
