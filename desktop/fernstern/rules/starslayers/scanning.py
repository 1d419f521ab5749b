"""What a long-range scanner detects, and against which value it rolls."""

from enum import Enum

from attrs import frozen

from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.dice.terms import Term, Value
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.check import Check
from fernstern.rules.starslayers.ships.crew import Skill, Station
from fernstern.rules.starslayers.ships.ship import Critical, Scanner, Ship, Size
from fernstern.rules.starslayers.ships.values import check_value
from fernstern.rules.starslayers.ships.words import SCANNER_NAMES
from fernstern.rules.stored import stored


@stored("Range")
class Range(Enum):
    """The columns of the two scan tables."""

    SYSTEM = "system"
    SPACE_DAY = "space-day"
    TEN_CLICKS = "10-clicks"
    THREE_CLICKS = "3-clicks"
    NO_CLICKS = "0-clicks"
    ORBIT = "orbit"
    TEN_KM = "10-km"
    ONE_KM = "1-km"
    HUNDRED_METRES = "100-m"


@frozen
class Band:
    """What holds at one range. The book's columns that agree are one band."""

    name: Message
    smallest: Size
    active: bool = False


IN_SPACE = {
    Range.SYSTEM: Band(msg("anywhere in the system"), Size.D),
    Range.SPACE_DAY: Band(msg("up to 1 RT"), Size.C),
    Range.TEN_CLICKS: Band(msg("4 to 10 clicks"), Size.C),
    Range.THREE_CLICKS: Band(msg("1 to 3 clicks"), Size.B, active=True),
    Range.NO_CLICKS: Band(msg("0 clicks"), Size.A, active=True),
}
ON_A_BODY = {
    Range.ORBIT: Band(msg("orbit, or over 10 km"), Size.D),
    Range.TEN_KM: Band(msg("up to 10 km"), Size.B),
    Range.ONE_KM: Band(msg("up to 1 km"), Size.B, active=True),
    Range.HUNDRED_METRES: Band(msg("up to 100 m"), Size.A, active=True),
}
BANDS = IN_SPACE | ON_A_BODY


@stored("Cover")
class Cover(Enum):
    OPEN = "open"
    FOLIAGE = "foliage"
    JUNGLE = "jungle"


COVER_NAMES = {
    Cover.OPEN: msg("no vegetation"),
    Cover.FOLIAGE: msg("light foliage"),
    Cover.JUNGLE: msg("dense jungle"),
}


@stored("GridArea")
class GridArea(Enum):
    A = "A"
    B = "B"
    C = "C"
    D = "D"
    REGION = "region"
    HALF_CONTINENT = "half_continent"
    CONTINENT = "continent"
    WORLD = "world"

    @property
    def needs_world(self) -> bool:
        return self.value not in tuple(size.value for size in Size)

    def seconds(self, rules: Rulebook) -> int:
        return rules.whole(f"grid_scan.{self.value}")


AREA_NAMES = {
    **{GridArea(size.value): msg("an area of class {size}", size=size.value) for size in Size},
    GridArea.REGION: msg("a stretch of country"),
    GridArea.HALF_CONTINENT: msg("half a continent"),
    GridArea.CONTINENT: msg("a continent"),
    GridArea.WORLD: msg("the whole world"),
}


@stored("Interference")
@frozen
class Interference:
    """`rock` is in metres, and `jammer` is the strength of the target's."""

    weather: bool = False
    cover: Cover = Cover.OPEN
    rock: int = 0
    jammer: int = 0

    def penalties(self, rules: Rulebook) -> tuple[Term, ...]:
        cover = 0 if self.cover is Cover.OPEN else rules.whole(f"interference.{self.cover.value}")
        value = Value().plus(-self.weather * rules.whole("interference.weather"), msg("storm or nebula"))
        value = value.plus(-cover, COVER_NAMES[self.cover])
        value = value.plus(-self.rock * rules.whole("interference.rock"), msg("rock or steel"))
        return value.plus(-self.jammer, msg("jammer")).terms


@stored("Sighting")
@frozen
class Sighting:
    """A thing to be detected, and what with."""

    range: Range
    size: Size
    scanner: Scanner
    interference: Interference = Interference()


@stored("PassiveScan")
@frozen
class PassiveScan:
    """The one roll that a passive scan gets through interference. `target` is a ship on the maps."""

    sighting: Sighting
    success: bool
    target: str | None = None


def scan_value(rules: Rulebook, ship: Ship, scanner: Scanner, interference: Interference) -> Value:
    """Whoever has the station works the scanners, or else the best aboard."""
    posted = ship.at(Station.SCANNERS)
    values = [check_value(rules, ship, who, Skill.SCAN) for who in ([posted] if posted else ship.crew)]
    if posted is None:
        values.insert(0, Value((Term(rules.whole("scan.value"), msg("scanner")),)))
    value = max(values, key=lambda each: each.total).plus(
        ship.outfit.scanners.get(scanner, 0), msg("upgrades")
    )
    return Value((*value.terms, *interference.penalties(rules)))


def is_jamming(ship: Ship) -> bool:
    return ship.outfit.jamming and ship.outfit.jammer > 0


def why_blind(ship: Ship, *scanners: Scanner, active: bool = False) -> Message | None:
    """What keeps these scanners from working at any range."""
    if ship.suffers(Critical.COMMS):
        return msg("Radio and scanners are out.")
    for scanner in scanners:
        if scanner not in ship.outfit.scanners:
            return msg("The ship lacks this: {scanner}.", scanner=SCANNER_NAMES[scanner])
    if active and is_jamming(ship):
        return msg("No active scan works while the ship's own jammer is on.")
    return None


def why_undetected(ship: Ship, sighting: Sighting, *, active: bool) -> Message | None:
    band = BANDS[sighting.range]
    if reason := why_blind(ship, sighting.scanner, active=active):
        return reason
    if sighting.size.number < band.smallest.number:
        return msg("Too small: this range needs class {size}.", size=band.smallest.value)
    if active and not band.active:
        return msg("Too far for an active scan.")
    if sighting.range is Range.SYSTEM:
        return msg("Only a system scan reaches that far.")
    if sighting.range is Range.SPACE_DAY and sighting.scanner is not Scanner.TEC:
        return msg("Only the tec scanner or a system scan reaches that far.")
    return None


def needs_roll(rules: Rulebook, sighting: Sighting, *, active: bool) -> bool:
    return active or bool(sighting.interference.penalties(rules))


def outcome(scan: Message, check: Check) -> Message:
    if check.success:
        return msg(
            "{scan}: success against {value:number}, result {result}",
            scan=scan,
            value=check.value,
            result=check.result,
        )
    if check.fumble:
        return msg("{scan}: fumble against {value:number}", scan=scan, value=check.value)
    return msg("{scan}: failure against {value:number}", scan=scan, value=check.value)
