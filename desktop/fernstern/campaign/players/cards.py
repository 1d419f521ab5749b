"""What the table's panel tells beside a map. Like a scene, these types are an allow-list."""

from enum import Enum, auto

from attrs import frozen

from fernstern.campaign.parts.underlays import Picture
from fernstern.rules.fights.scenery import Hull
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.looks import Look
from fernstern.rules.messages import Message

ROUTE_LETTERS = "ABC"


@frozen
class PlaceCard:
    """A `settled` world has cities on its night side. The `picture` is the GM's own."""

    name: str
    look: Look
    facts: tuple[Message, ...] = ()
    description: str | Message = ""
    settled: bool = False
    picture: Picture | None = None


@frozen
class ShipCard:
    """One of the party's ships. Its `alarms` are leaks and failing air."""

    name: str
    hull: Hull
    fuel: int
    tank: int
    drive: Message
    ready: bool
    alarms: tuple[Message, ...] = ()


@frozen
class MemberCard:
    """One of the party's on the roster, with `level` of `most` left. Its `bill` comes to what is `owed`."""

    name: str
    level: int
    most: int
    owed: int
    bill: Message
    fate: Message | None = None


@frozen
class RouteCard:
    """`left` is the fuel on arrival, if the route starts at the party's ship. It may be below 0.

    `burns` has the fuel of each ship under power. A journey on the GM's terms has none.
    """

    hexes: tuple[Hex, ...]
    way: Message
    seconds: int
    burns: tuple[int, ...]
    cost: int
    left: int | None
    chosen: bool
    runs_dry: bool = False


@frozen
class PlanCard:
    """The routes are lettered in this order. A flight that is under way has `flown` that share."""

    target: str
    routes: tuple[RouteCard, ...]
    destination: PlaceCard | None
    under_way: Message | None = None
    flown: float = 0


@frozen
class Countdown:
    """A public deadline, with the seconds that are `left` while it is open. An unknown `place` is empty."""

    text: str
    place: str
    left: int | None
    met: bool


class Milestone(Enum):
    JUMP = auto()
    ENTRY = auto()
    ORBIT = auto()
    LANDING = auto()
    SCAN = auto()


@frozen
class Happening:
    """A moment of the party's journey, which began at `clock` and took `seconds`."""

    milestone: Milestone
    text: Message
    clock: int
    seconds: int
