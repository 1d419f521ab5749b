"""A ship's sheet: its figures, guns and crew, and the state it is in."""

from enum import Enum

from attrs import frozen

from fernstern.rules.common.forms import (
    IN_PLAY,
    STAGING,
    STAND_IN,
    WEAR,
    Note,
    choice,
    dice_code,
    number,
    rows,
    switch,
    text,
)
from fernstern.rules.messages import Message, msg
from fernstern.rules.skirmish.state import Sheet
from fernstern.rules.spacewar.dice_codes import read_dice
from fernstern.rules.stored import stored


@stored("spacewar.Size")
class Size(Enum):
    FIGHTER = "fighter"
    FREIGHTER = "freighter"
    CORVETTE = "corvette"
    BATTLESHIP = "battleship"

    @property
    def rank(self) -> int:
        return list(Size).index(self) + 1

    @property
    def small(self) -> bool:
        return self in (Size.FIGHTER, Size.FREIGHTER)


SIZE_NAMES = {
    Size.FIGHTER: msg("Starfighter"),
    Size.FREIGHTER: msg("Freighter"),
    Size.CORVETTE: msg("Corvette"),
    Size.BATTLESHIP: msg("Battleship"),
}


@stored("spacewar.Facing")
class Facing(Enum):
    RIGHT = "right"
    DOWN_RIGHT = "down-right"
    DOWN = "down"
    DOWN_LEFT = "down-left"
    LEFT = "left"
    UP_LEFT = "up-left"
    UP = "up"
    UP_RIGHT = "up-right"

    @property
    def eighths(self) -> int:
        return FACINGS.index(self)

    def turned(self, eighths: int) -> "Facing":
        """The heading after a clockwise turn."""
        return FACINGS[(self.eighths + eighths) % 8]


FACINGS = tuple(Facing)
_ARROWS = {facing: Message(arrow) for facing, arrow in zip(FACINGS, "→↘↓↙←↖↑↗", strict=True)}


@stored("spacewar.Role")
class Role(Enum):
    PILOT = "pilot"
    COPILOT = "copilot"
    GUNNER = "gunner"
    NAVIGATOR = "navigator"
    TECHNICIAN = "technician"
    CODEBREAKER = "codebreaker"


ROLE_NAMES = {
    Role.PILOT: msg("Pilot"),
    Role.COPILOT: msg("Co-pilot"),
    Role.GUNNER: msg("Gunner"),
    Role.NAVIGATOR: msg("Navigator"),
    Role.TECHNICIAN: msg("Technician"),
    Role.CODEBREAKER: msg("Codebreaker"),
}


@stored("spacewar.Control")
class Control(Enum):
    GUNNER = "gunner"
    PILOT = "pilot"
    PILOT_REMOTE = "pilot-remote"
    COPILOT_REMOTE = "copilot-remote"
    NOBODY = "nobody"

    @property
    def remote(self) -> bool:
        return self in (Control.PILOT_REMOTE, Control.COPILOT_REMOTE)


_CONTROL_NAMES = {
    Control.GUNNER: msg("A gunner"),
    Control.PILOT: msg("The pilot, directly"),
    Control.PILOT_REMOTE: msg("The pilot, by remote"),
    Control.COPILOT_REMOTE: msg("The co-pilot, by remote"),
    Control.NOBODY: msg("Nobody"),
}


@stored("spacewar.Shift")
class Shift(Enum):
    SPEED_TO_SHIELDS = "speed-to-shields"
    GUNS_TO_SPEED = "guns-to-speed"
    GUNS_TO_SHIELDS = "guns-to-shields"
    RECOVERY = "recovery"


@stored("spacewar.Member")
@frozen(kw_only=True)
class Member:
    name: str = text(msg("Name"))
    role: Role = choice(msg("Post"), Role.PILOT, ROLE_NAMES)
    piloting: int = number(msg("Piloting (space)"), 0, -5, 20)
    gunnery: int = number(msg("Artillery"), 0, -5, 20)
    mechanics: int = number(msg("Mechanics"), 0, -5, 20)
    astrogation: int = number(msg("Astrogation"), 0, -5, 20)
    dexterity: int = number(msg("Dexterity save"), 0, -5, 20)

    @property
    def title(self) -> Message | str:
        return self.name.strip() or ROLE_NAMES[self.role]


@stored("spacewar.Gun")
@frozen(kw_only=True)
class Gun:
    name: str = text(msg("Name"))
    damage: str = dice_code(msg("Damage dice"), "2d6", read_dice)
    bonus: int = number(msg("Bonus to hit"), 0, -10, 20)
    control: Control = choice(
        msg("Served by"),
        Control.GUNNER,
        _CONTROL_NAMES,
        Note(msg("Gunners take their guns in the order of the two lists, one each.")),
    )
    range: int = number(msg("Range in squares"), 6, 1, 60, STAND_IN)
    forward: bool = switch(msg("Fires only ahead"), note=STAND_IN)
    missile: bool = switch(msg("Missile or torpedo"))
    rounds: int = number(msg("Missiles carried"), 0, 0, 99)
    reload: int = number(msg("Rounds to reload"), 0, 0, 10)
    rounds_used: int = number(msg("Missiles used"), 0, 0, 99, WEAR)
    ready_in: int = number(msg("Ready in rounds"), 0, 0, 11, IN_PLAY)

    @property
    def title(self) -> Message | str:
        return self.name.strip() or msg("Ship's gun")


@stored("spacewar.Turn")
@frozen(kw_only=True)
class Turn:
    """What has been used up this round. Members of the crew go by their place in its list.

    `acted` have taken their standard action. `remote_shots` has its gunner for each shot on any action.
    """

    squares: int = 0
    acted: frozenset[int] = frozenset()
    remote_shots: tuple[int, ...] = ()
    fired: bool = False
    manoeuvred: bool = False
    dived: bool = False
    plotted: bool = False
    tried_shift: bool = False
    shift: Shift | None = None


@stored("spacewar.Ship")
@frozen(kw_only=True)
class Ship(Sheet):
    size: Size = choice(msg("Size of ship"), Size.FIGHTER, SIZE_NAMES)
    speed: int = number(msg("Speed in squares"), 6, 0, 15)
    hull: int = number(msg("Hull"), 20, 1, 9999)
    shields: int = number(msg("Shields"), 10, 0, 9999)
    armour_class: int = number(msg("Armour class"), 13, 1, 40, STAND_IN)
    manoeuvre_difficulty: int = number(
        msg("Manoeuvrability"), 12, 1, 40, Note(msg("The difficulty of its manoeuvres, so lower is better."))
    )
    attack: int = number(msg("Ship's attack bonus"), 0, -10, 20)
    hyperdrive: bool = switch(msg("Hyperdrive"), True)
    repair_kit: bool = switch(msg("Repair kit"), True)
    spare_parts: int = number(msg("Spare parts"), 0, 0, 99999)
    guns: tuple[Gun, ...] = rows(msg("Guns"), Gun, 0, 12)
    crew: tuple[Member, ...] = rows(msg("Crew"), Member, 1, 20)
    facing: Facing = choice(msg("Heading"), Facing.RIGHT, _ARROWS, STAGING)
    hull_lost: int = number(msg("Hull lost"), 0, 0, 9999, WEAR)
    shields_lost: int = number(msg("Shields lost"), 0, 0, 9999, STAGING)
    boost: int = number(msg("Shield boost"), 0, 0, 9999, IN_PLAY)
    recovery: int = number(msg("Rounds until the shields return"), 0, 0, 3, IN_PLAY)
    struck: bool = switch(msg("Has taken damage this round"), note=IN_PLAY)
    overload: int = number(msg("Turns of overload"), 0, 0, 3, IN_PLAY)
    pulling_out: bool = switch(msg("Pulling out of a dive"), note=IN_PLAY)
    strained: bool = switch(msg("Manoeuvred in its last turn"), note=IN_PLAY)
    course: bool = switch(msg("Course plotted"), note=WEAR)
    repair_tried: bool = switch(msg("Repair tried this hour"), note=IN_PLAY)
    turn: Turn = Turn()

    @property
    def hull_left(self) -> int:
        return max(self.hull - self.hull_lost, 0)

    @property
    def shields_left(self) -> int:
        return max(self.shields - self.shields_lost, 0)

    @property
    def speed_now(self) -> int:
        halvings = (self.overload > 0) + self.pulling_out + (self.turn.shift is Shift.SPEED_TO_SHIELDS)
        return (self.speed >> halvings) + (self.turn.shift is Shift.GUNS_TO_SPEED)
