"""What a map canvas draws. These types are the allow-list: they have no room for notes or ids."""

from typing import TYPE_CHECKING

from attrs import field, frozen

from fernstern.campaign.parts.underlays import Underlay
from fernstern.campaign.players.cards import Countdown, Happening, MemberCard, PlaceCard, PlanCard, ShipCard
from fernstern.campaign.players.shown_handout import ShownHandout
from fernstern.rules.fights.scenery import Hull
from fernstern.rules.maps.areas import Area, Grid
from fernstern.rules.maps.entry_table import RimEntry
from fernstern.rules.maps.hexes import Hex
from fernstern.rules.maps.looks import Look

if TYPE_CHECKING:
    from fernstern.rules.fights.board import Board


@frozen
class Marker:
    name: str
    hex: Hex
    look: Look
    major: bool = False
    dashed: bool = False
    uncharted: bool = False


@frozen
class PathShape:
    name: str
    hexes: tuple[Hex, ...]
    colour: str
    dashed: bool = False


@frozen
class RegionShape:
    name: str
    area: Area
    colour: str


@frozen
class Chart:
    """The part of a scene that stays the same from move to move. Only a system has a `rim`.

    The players' chart holds nothing that lies in the `fog`. The GM's `sees_through` it.
    """

    key: str
    title: str
    grid: Grid
    markers: tuple[Marker, ...] = ()
    tracks: tuple[PathShape, ...] = ()
    shades: tuple[RegionShape, ...] = ()
    rim: tuple[RimEntry, ...] = ()
    reconstructed: bool = False
    no_go: Area = field(factory=Area)
    fog: Area = field(factory=Area)
    sees_through: bool = False
    underlay: Underlay | None = None


@frozen
class Token:
    """A ship. `trail` holds the hexes by which it came."""

    name: str
    hex: Hex
    trail: tuple[Hex, ...] = ()
    party: bool = False
    dashed: bool = False
    hull: Hull | None = None
    wreck: bool = False


@frozen
class Stretch:
    """One leg of a course, which takes `seconds`. At its end, so many have `elapsed` from now."""

    hexes: tuple[Hex, ...]
    seconds: int
    elapsed: int
    coasting: bool = False


@frozen
class Line:
    stretches: tuple[Stretch, ...]
    seconds: int
    fuel: int


@frozen
class Scene:
    chart: Chart
    tokens: tuple[Token, ...] = ()
    course: Line | None = None
    lit: Hex | None = None


NO_SCENE = Scene(Chart("", "", Grid.rectangle(1, 1)))


@frozen
class PlayerView:
    """All that the table window is given. A `board` is shown in place of the scene, a `handout` of both."""

    scene: Scene
    clock: int
    credits: int = 0
    ships: tuple[ShipCard, ...] = ()
    dice: tuple[int, ...] = ()
    plan: PlanCard | None = None
    place: PlaceCard | None = None
    happenings: tuple[Happening, ...] = ()
    board: "Board | None" = None
    handout: ShownHandout | None = None
    countdowns: tuple[Countdown, ...] = ()
    members: tuple[MemberCard, ...] = ()
