"""Everything that undo rewinds. Zoom, hover and selection are not here."""

from collections.abc import Mapping
from typing import Protocol

from attrs import evolve, field, frozen

from fernstern.campaign.atlas import GALAXY, Atlas
from fernstern.rules.dice import Cup
from fernstern.rules.hexes import Hex
from fernstern.rules.messages import Message
from fernstern.rules.places import Place
from fernstern.rules.questions import Answer, Asker
from fernstern.rules.starslayers.travel.routes import Route
from fernstern.rules.starslayers.travel.tariff import Tariff


class Command(Protocol):
    """A frozen value that takes a campaign and returns a new one, or raises `Refusal`."""

    @property
    def label(self) -> Message:
        """What the undo menu calls it."""

    def apply(self, campaign: "Campaign", ask: Asker, /) -> "Campaign": ...


@frozen
class Position:
    """`system` is None in deep space. `hex` is None there too, and until the entry hex is rolled."""

    cluster: Hex
    system: str | None = None
    hex: Hex | None = None
    body: str | None = None

    @property
    def arriving(self) -> bool:
        return self.system is not None and self.hex is None

    def place_on(self, key: str) -> Place | None:
        if key == GALAXY:
            return Place(self.cluster, self.system)
        return Place(self.hex, self.body) if key == self.system and self.hex else None


@frozen
class Move:
    """How a ship got where it is: along a route, or by an entry roll with these dice."""

    map: str
    route: Route
    dice: tuple[int, ...] = ()


@frozen
class Vessel:
    """A ship on the maps."""

    id: str
    name: str
    position: Position
    last_move: Move | None = None
    hidden: bool = False


@frozen
class Plan:
    """The GM's private planning on one map. Without an origin, it starts at the ship."""

    origin: Place | None = None
    target: Place | None = None
    via: tuple[Hex, ...] = ()
    avoid: tuple[Hex, ...] = ()


@frozen
class Course:
    """A route to a place on a map."""

    map: str
    route: Route
    target: Place


@frozen
class Pending:
    """A command that waits for dice, with the answers so far."""

    command: Command
    answers: tuple[Answer, ...] = ()


@frozen(kw_only=True)
class Campaign:
    atlas: Atlas
    tariff: Tariff
    cup: Cup
    vessels: tuple[Vessel, ...]
    party: str
    clock: int = 0
    plans: Mapping[str, Plan] = field(factory=dict)
    shown: Course | None = None
    pending: Pending | None = None

    def vessel(self, id_: str) -> Vessel:
        return next(vessel for vessel in self.vessels if vessel.id == id_)

    @property
    def party_vessel(self) -> Vessel:
        return self.vessel(self.party)

    def with_vessel(self, changed: Vessel) -> "Campaign":
        return evolve(self, vessels=tuple(changed if v.id == changed.id else v for v in self.vessels))

    def plan(self, key: str) -> Plan:
        return self.plans.get(key, Plan())

    def with_plan(self, key: str, plan: Plan) -> "Campaign":
        return evolve(self, plans={**self.plans, key: plan})
