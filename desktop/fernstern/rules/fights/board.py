"""The types that describe a fight's board under any rules. They have no room for notes or working."""

from enum import Enum, auto
from typing import NamedTuple

from attrs import frozen

from fernstern.rules.dice.terms import Value
from fernstern.rules.fights.events import Kind
from fernstern.rules.fights.scenery import Hull, Setting
from fernstern.rules.messages import Message


class Tone(Enum):
    """The meaning of a colour on the board."""

    FRIEND = auto()
    FOE = auto()
    THIRD_PARTY = auto()
    GOOD = auto()
    BAD = auto()
    WARNING = auto()
    ENERGY = auto()
    QUIET = auto()


@frozen
class Band:
    """A strip of a board that measures only distance."""

    title: Message
    note: Message | None = None


class Cell(NamedTuple):
    """A square of a field, counted from 0 at the top left and from the lowest level."""

    x: int
    y: int
    level: int = 0


def column_name(x: int) -> str:
    return (column_name(x // 26 - 1) if x >= 26 else "") + chr(ord("A") + x % 26)


def square_name(cell: Cell) -> str:
    """The square's name on the rulers of a field, such as E5."""
    return f"{column_name(cell.x)}{cell.y + 1}"


class Texture(Enum):
    """How a patch is drawn."""

    SOLID = auto()
    HATCHED = auto()
    DOTTED = auto()
    CLOUD = auto()
    FLAMES = auto()
    DOOR = auto()
    BOX = auto()
    TARGET = auto()


@frozen
class Patch:
    """The terrain or object on one square."""

    cell: Cell
    name: Message
    texture: Texture
    tone: Tone = Tone.QUIET


@frozen
class Field:
    """A square grid. If it has `levels`, they are named from the lowest up."""

    columns: int
    rows: int
    levels: tuple[Message, ...] = ()
    patches: tuple[Patch, ...] = ()


@frozen
class Part:
    """A component in a ship's diagram, damaged to `degree` of `most`.

    `place` is its column from stern to bow and its row, on a plan of 5 by 3.
    """

    name: Message
    place: tuple[int, int]
    degree: int
    most: int
    effect: Message | None = None


@frozen
class Gauge:
    """A bar, such as the hull.

    Where the figures are not known, `rough` names the condition, and `level` counts steps up to `most`.
    """

    name: Message
    tone: Tone
    level: int
    most: int
    rough: Message | None = None


@frozen
class Chip:
    """A label for a condition. `short` is for small cards. `rough` is a gauge's word that says the same."""

    text: Message
    tone: Tone
    short: Message | None = None
    rough: Message | None = None


@frozen
class Missile:
    """A missile on its way to a piece, with so many `clicks` to go."""

    id: str
    chip: Chip
    shooter: str | None = None
    clicks: int = 0


@frozen
class Move:
    """The band in which a piece will be next round."""

    band: int
    chip: Chip


@frozen(kw_only=True)
class Piece:
    """A unit as the board shows it.

    Pieces with the same `ladder` are in one dogfight, where `rank` is their result and 0 a failure.
    `missiles` are those on their way to it. `fate` says why it is out of the fight, and in no band. On a
    field it stands in `cell`, and its `facing` is in eighths of a turn, clockwise from the right.
    """

    id: str
    name: str
    kind: Message
    hull: Hull
    tone: Tone
    band: int = 0
    ladder: int | None = None
    rank: int | None = None
    gauges: tuple[Gauge, ...] = ()
    chips: tuple[Chip, ...] = ()
    missiles: tuple[Missile, ...] = ()
    move: Move | None = None
    fate: Message | None = None
    dashed: bool = False
    obstacle: bool = False
    """One is in its way."""
    covered: bool = False
    holder: str | None = None
    """The piece whose tractor beam has it."""
    cell: Cell | None = None
    facing: int | None = None
    parts: tuple[Part, ...] = ()


@frozen
class Hunt:
    """One piece chasing another in a dogfight."""

    hunter: str
    prey: str


@frozen
class Obstacles:
    """So many dice are rolled for them, and have shown those `faces`."""

    text: Message
    faces: tuple[int, ...] = ()
    count: int = 1


@frozen
class Turn:
    """Who is up, and their piece. `aboard` says that the name is not that of the piece, and leaves it out."""

    name: Message
    piece: str
    aboard: bool = False


@frozen(kw_only=True)
class Report:
    """An event as the players get it. `number` is its place among the board's `events`.

    `actor` and `target` are pieces. The other fields are those of `Event`, as far as they are public.
    """

    number: int
    kind: Kind
    text: Message
    actor: str | None = None
    target: str | None = None
    detail: str = ""
    faces: tuple[int, ...] = ()
    sides: int = 20
    results: tuple[Message, ...] = ()
    success: bool | None = None
    damage: int = 0
    count: int = 0


@frozen
class Seat:
    """A place in the order of turns."""

    name: Message
    piece: str
    done: bool = False
    up: bool = False
    player: bool = False


@frozen
class Option:
    """Something that a player can do, with the `number` to roll, or the `reason` why it is closed."""

    label: Message
    number: Message | None = None
    reason: Message | None = None


@frozen
class Prompt:
    """What play is waiting for: a player's turn, a roll or a decision. It concerns that `piece`."""

    title: Message
    piece: str | None = None
    hints: tuple[Message, ...] = ()
    options: tuple[Option, ...] = ()
    sides: int = 0
    """Those of the dice, if it is a roll."""


@frozen
class Outcome:
    """How a fight has ended."""

    title: Message
    tone: Tone


@frozen
class Hit:
    """Damage that a piece has just taken. `number` is its place among the board's `events`."""

    number: int
    piece: str
    damage: int


@frozen(kw_only=True)
class Board:
    """Everything that is drawn of a fight, on either bands or a field.

    Each ladder's `pieces` come from the top down. `hunts` holds those between neighbours on a ladder, and all
    those of the piece whose turn it is. `events` counts what has happened so far, to tell new reports and
    hits from old ones.
    """

    bands: tuple[Band, ...]
    field: Field | None = None
    pieces: tuple[Piece, ...] = ()
    hunts: tuple[Hunt, ...] = ()
    seen_from: str | None = None
    obstacles: Obstacles | None = None
    round: int = 0
    phase: Message | None = None
    turn: Turn | None = None
    events: int = 0
    reports: tuple[Report, ...] = ()
    hits: tuple[Hit, ...] = ()
    seats: tuple[Seat, ...] = ()
    prompt: Prompt | None = None
    outcome: Outcome | None = None
    setting: Setting = Setting()


@frozen
class Beat:
    """One step of what the table plays: a report, and the board after it."""

    report: Report
    board: Board


class Fact(NamedTuple):
    """A line of a tooltip, for the GM. No board holds one."""

    name: Message
    value: Value | Message
