"""Everything that undo rewinds. Zoom, hover and selection are not here."""

from collections.abc import Iterable, Mapping
from enum import Enum
from typing import Protocol, runtime_checkable

from attrs import evolve, field, frozen

from fernstern.campaign.parts.atlas import GALAXY, Atlas
from fernstern.campaign.parts.deadlines import Deadline
from fernstern.campaign.parts.errands import Errand
from fernstern.campaign.parts.fight_record import FightRecord
from fernstern.campaign.parts.handouts import Handout
from fernstern.campaign.parts.log import LogEntry
from fernstern.campaign.parts.roster import AnyRoster
from fernstern.campaign.parts.rule_systems import HOME
from fernstern.campaign.parts.stops import Reason, Stop, StopKind
from fernstern.campaign.parts.underlays import Underlay
from fernstern.rules.common.rulebook import Rulebook
from fernstern.rules.dice.questions import Answer, Asker, Waiting, resolve
from fernstern.rules.dice.throws import DiceSeed
from fernstern.rules.fights.state import AnyEncounter
from fernstern.rules.maps.areas import Area
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.places import Place
from fernstern.rules.messages import Message, Refusal, msg
from fernstern.rules.starslayers.scanning import PassiveScan
from fernstern.rules.starslayers.ships.ship import Ship
from fernstern.rules.starslayers.travel.calculation import Calculation
from fernstern.rules.starslayers.travel.routes import Route
from fernstern.rules.starslayers.travel.tariff import Tariff
from fernstern.rules.stored import stored


class Command(Protocol):
    """A frozen value that takes a campaign and returns a new one, or raises `Refusal`."""

    @property
    def label(self) -> Message:
        """What the undo menu calls it."""

    def apply(self, campaign: "Campaign", ask: Asker, /) -> "Campaign": ...


@runtime_checkable
class _ShipCommand(Protocol):
    @property
    def vessel(self) -> str | None: ...


@stored("Mooring")
class Mooring(Enum):
    SPACE = "space"
    ORBIT = "orbit"
    WILDS = "wilds"
    BERTH = "berth"
    HANGAR = "hangar"

    @property
    def in_port(self) -> bool:
        return self in (Mooring.BERTH, Mooring.HANGAR)

    @property
    def landed(self) -> bool:
        return self.in_port or self is Mooring.WILDS


@stored("Position")
@frozen
class Position:
    """`system` is None in deep space. `hex` is None there too, and until the entry hex is rolled."""

    cluster: Hex
    system: str | None = None
    hex: Hex | None = None
    body: str | None = None
    mooring: Mooring = Mooring.SPACE

    @property
    def arriving(self) -> bool:
        return self.system is not None and self.hex is None

    def place_on(self, key: str) -> Place | None:
        if key == GALAXY:
            return Place(self.cluster, self.system)
        return Place(self.hex, self.body) if key == self.system and self.hex else None


@stored("Move")
@frozen
class Move:
    """How a ship got where it is: along a route, or by an entry roll with these dice."""

    map: str
    route: Route
    dice: tuple[int, ...] = ()


@stored("Plan")
@frozen
class Plan:
    """The GM's private planning for a ship on a map. Without an origin, it starts at the ship."""

    origin: Place | None = None
    target: Place | None = None
    via: tuple[Hex, ...] = ()
    avoid: tuple[Hex, ...] = ()


@stored("Terms")
@frozen
class Terms:
    """What the GM says that a journey takes, under rules that have none for travel.

    Without `burns_fuel` the party's ships keep their jump fuel, as when their jump has been rolled already.
    """

    seconds: int
    fare: int = 0
    burns_fuel: bool = True


@stored("Course")
@frozen
class Course:
    """A route to a place on a map.

    On the table, it may be compared with `others`, and is the party's unless it names a `vessel`.
    """

    map: str
    route: Route
    target: Place
    others: tuple[Route, ...] = ()
    vessel: str | None = None
    terms: Terms | None = None

    @property
    def seconds(self) -> int:
        return self.terms.seconds if self.terms else self.route.seconds


@stored("Phase")
class Phase(Enum):
    COASTING = "coasting"
    COOLING = "cooling"
    JUMPING = "jumping"


@stored("Voyage")
@frozen
class Voyage:
    """The phase began after `done` steps of the course, and has `left` seconds to go."""

    course: Course
    phase: Phase
    done: int
    left: int


@stored("Headway")
@frozen
class Headway:
    """The `seconds` that a ship had coasted `towards` the next hex when it stopped at `start`."""

    start: Position
    towards: Hex
    seconds: int


@stored("Vessel")
@frozen(kw_only=True)
class Vessel:
    """A ship on the maps. The party pays for one that is `owned`.

    `ready_at`, `paid_until` and `charts_until` are readings of the clock: when the drive has cooled,
    when the berth fee runs out, and when the charts go stale. `filter_left` is in seconds in space.
    `scanned_until` says when the charts from a system scan go stale, by system.
    The players get the `alias` in place of the name. Ships of one `convoy` travel together.
    One that has a `tug` among them is in tow.
    `picked_up` lists the ships that its passive scan has reported, and still holds.
    `misprogrammed` says that the latest check to give its autopilot orders has failed.
    """

    id: str
    name: str
    alias: str = ""
    ship: Ship
    position: Position
    fuel: int = 0
    owned: bool = False
    hidden: bool = False
    last_move: Move | None = None
    voyage: Voyage | None = None
    headway: Headway | None = None
    calculation: Calculation | None = None
    ready_at: int = 0
    paid_until: int = 0
    charts_until: int = 0
    scanned_until: Mapping[str, int] = field(factory=dict)
    filter_left: int | None = None
    passive_scans: tuple[PassiveScan, ...] = ()
    picked_up: tuple[str, ...] = ()
    misprogrammed: bool = False
    convoy: str | None = None
    tug: str | None = None
    errand: Errand | None = None
    plans: Mapping[str, Plan] = field(factory=dict)

    @property
    def public_name(self) -> str:
        return self.alias or self.name

    def plan(self, key: str) -> Plan:
        return self.plans.get(key, Plan())

    def with_hidden(self, hidden: bool) -> "Vessel":
        # Its trail would show the players where it came from unseen.
        return evolve(self, hidden=hidden, last_move=None if self.hidden and not hidden else self.last_move)

    def has_charts(self, clock: int, within: str | None = None) -> bool:
        """Bought charts serve for any jump, and those from a system scan `within` that system."""
        return clock < max(self.charts_until, self.scanned_until.get(within or "", 0))


@stored("Pending")
@frozen
class Pending:
    """A command that waits for dice, with the answers so far."""

    command: Command
    answers: tuple[Answer, ...] = ()

    @property
    def vessel(self) -> str | None:
        """The ship that the command is for, if it is for one."""
        return self.command.vessel if isinstance(self.command, _ShipCommand) else None

    def resumed(self, campaign: "Campaign") -> Waiting | None:
        """Where it stops. It never finds itself waiting, so it may look at a roll that it cuts in on."""
        outcome = resolve(evolve(campaign, pending=None), self.command, self.answers)
        return outcome if isinstance(outcome, Waiting) else None


@stored("Campaign", dice_seed="cup", format_1_plans="plans")
@frozen(kw_only=True)
class Campaign:
    """`charted` lists the bodies that the players have found, by system.

    `listed_ports` says whether their charts list a starport, for the bodies where that has changed in play.
    `port_prices` holds what differs from the rules at a starport, by system and body.
    `explored` holds the clusters that the players have visited or been shown. With `fog`, they see no others.
    `format_1_plans` is empty once a campaign is open: they become the party ship's.
    With a `roster` it is under another rule system, and its one vessel only marks where the party is.
    Its `journey` is the rest of one that a deadline has interrupted.
    """

    atlas: Atlas
    rules: Rulebook
    dice_seed: DiceSeed
    vessels: tuple[Vessel, ...]
    party: str
    clock: int = 0
    credits: int = 0
    log: tuple[LogEntry, ...] = ()
    charted: Mapping[str, tuple[str, ...]] = field(factory=dict)
    listed_ports: Mapping[str, Mapping[str, bool]] = field(factory=dict)
    port_prices: Mapping[str, Mapping[str, Mapping[str, int]]] = field(factory=dict)
    format_1_plans: Mapping[str, Plan] = field(factory=dict)
    shown: Course | None = None
    fog: bool = False
    explored: Area = field(factory=Area)
    underlays: Mapping[str, Underlay] = field(factory=dict)
    pending: Pending | None = None
    stop: Stop | None = None
    encounters: tuple[AnyEncounter, ...] = ()
    fight: FightRecord | None = None
    handouts: tuple[Handout, ...] = ()
    shown_handout: int | None = None
    deadlines: tuple[Deadline, ...] = ()
    roster: AnyRoster | None = None
    journey: Course | None = None

    @property
    def system(self) -> str:
        """The id of its rule system."""
        return self.roster.rules if self.roster else HOME

    @property
    def tariff(self) -> Tariff:
        tariff = Tariff.of(self.rules)
        return tariff.without_fuel() if self.roster else tariff

    def vessel(self, id_: str) -> Vessel:
        for vessel in self.vessels:
            if vessel.id == id_:
                return vessel
        raise Refusal(msg("That ship is no longer on the maps."))

    @property
    def party_vessel(self) -> Vessel:
        return self.vessel(self.party)

    def is_partys(self, vessel: Vessel) -> bool:
        return vessel.owned or vessel.id == self.party

    def is_with_players(self, vessel: Vessel) -> bool:
        """Whether the players see its tank, and learn what it finds."""
        return self.is_partys(vessel) and not vessel.hidden

    @property
    def shown_vessel(self) -> Vessel | None:
        """The ship whose course the GM has put on the table."""
        id_ = self.shown and (self.shown.vessel or self.party)
        return next((vessel for vessel in self.vessels if vessel.id == id_), None)

    def without_course_of(self, id_: str) -> "Campaign":
        """With that ship's course off the table."""
        return evolve(self, shown=None) if self.shown_vessel and self.shown_vessel.id == id_ else self

    def with_vessel(self, changed: Vessel) -> "Campaign":
        return evolve(self, vessels=tuple(changed if v.id == changed.id else v for v in self.vessels))

    def with_ship(self, id_: str, ship: Ship) -> "Campaign":
        return self.with_vessel(evolve(self.vessel(id_), ship=ship))

    def stopped(self, kind: StopKind, text: Message, *vessels: str) -> "Campaign":
        """With one more reason for the clock to stop."""
        stop = self.stop or Stop(())
        reasons = (*stop.reasons, Reason(kind, text, vessels, self.clock))
        return evolve(self, stop=evolve(stop, reasons=reasons))

    def charting(self, system: str, bodies: Iterable[str]) -> "Campaign":
        known = tuple(sorted({*self.charted.get(system, ()), *bodies}))
        return evolve(self, charted={**self.charted, system: known})

    def handout(self, id_: int | None) -> Handout | None:
        return next((each for each in self.handouts if each.id == id_), None)

    def deadline(self, id_: int | None) -> Deadline | None:
        return next((each for each in self.deadlines if each.id == id_), None)

    def with_deadline(self, changed: Deadline) -> "Campaign":
        deadlines = tuple(changed if each.id == changed.id else each for each in self.deadlines)
        return evolve(self, deadlines=deadlines)

    def with_plan(self, id_: str, key: str, plan: Plan) -> "Campaign":
        vessel = self.vessel(id_)
        plans = {each: kept for each, kept in {**vessel.plans, key: plan}.items() if kept != Plan()}
        return self.with_vessel(evolve(vessel, plans=plans))
