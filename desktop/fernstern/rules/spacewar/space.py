"""The scene: the grid, what lies on it, and the figures that the rule text lacks."""

from collections.abc import Iterable, Iterator
from enum import Enum
from typing import TypeAlias

from attrs import evolve, frozen

from fernstern.rules.common.forms import STAGING, STAND_IN, Note, choice, number, part, rows, switch
from fernstern.rules.fights.board import Cell, Field, Patch, Texture, Tone
from fernstern.rules.messages import Message, msg
from fernstern.rules.skirmish.context import SkirmishContext
from fernstern.rules.skirmish.state import Scene, SkirmishState, Unit
from fernstern.rules.spacewar.prices import USUAL_PRICES, Prices
from fernstern.rules.spacewar.ships import SIZE_NAMES, Ship, Size
from fernstern.rules.stored import stored

LEVELS = (msg("Lower level"), msg("Middle level"), msg("Upper level"))


@stored("spacewar.Initiative")
class Initiative(Enum):
    DEXTERITY = "dexterity"
    PILOTING = "piloting"
    AS_LISTED = "lineup"


_INITIATIVE_NAMES = {
    Initiative.DEXTERITY: msg("d20 + Dexterity"),
    Initiative.PILOTING: msg("d20 + Piloting"),
    Initiative.AS_LISTED: msg("As lined up"),
}


@stored("spacewar.Step")
@frozen(kw_only=True)
class Step:
    """A line of a table that turns the result of a check into a gain."""

    result: int = number(msg("From a result of"), 10, 1, 40)
    gain: int = number(msg("Gain"), 1, 0, 60)


def look_up(table: Iterable[Step], result: int) -> int:
    return max((step.gain for step in table if result >= step.result), default=0)


@stored("spacewar.Obstacle")
@frozen
class Obstacle:
    cell: Cell
    size: Size


@stored("spacewar.Cloud")
@frozen
class Cloud:
    """Burning gas from a ship of that `size`. One without `rounds` to last stays."""

    cell: Cell
    size: Size
    rounds: int | None = None


@stored("spacewar.Space")
@frozen(kw_only=True)
class Space(Scene):
    columns: int = number(msg("Squares across"), 16, 4, 40, STAGING)
    lines: int = number(msg("Squares down"), 10, 4, 30, STAGING)
    difficulty: int = number(
        msg("Usual difficulty"),
        12,
        1,
        40,
        Note(msg("It is proposed whenever the rules leave a difficulty to you."), stand_in=True),
    )
    initiative: Initiative = choice(msg("Initiative"), Initiative.DEXTERITY, _INITIATIVE_NAMES, STAND_IN)
    arc: int = number(msg("Forward arc, in degrees to each side"), 45, 0, 180, STAND_IN)
    partial_cover: int = number(msg("Armour class from partial cover"), 2, 0, 10, STAND_IN)
    naturals: bool = switch(msg("A 20 hits with double dice, a 1 misses"), True, STAND_IN)
    crash_damage: int = number(msg("Collision damage per size"), 10, 0, 999, STAND_IN)
    explodes_on: int = number(msg("A wreck explodes on a d6 from"), 4, 1, 7, STAND_IN)
    cloud_damage: int = number(msg("Cloud damage per size"), 5, 0, 999, STAND_IN)
    cloud_rounds: int = number(msg("Rounds that a cloud burns"), 3, 1, 99, STAND_IN)
    preflight_minutes: int = number(msg("Usual minutes before take-off"), 10, 1, 600, STAND_IN)
    thrifty_margin: int = number(msg("Margin that saves spare parts"), 10, 1, 40, STAND_IN)
    copilot_aid: tuple[Step, ...] = rows(msg("Co-pilot's bonus to the pilot"), Step, 0, 10, STAND_IN)
    preflight: tuple[Step, ...] = rows(msg("Minutes saved before take-off"), Step, 0, 10, STAND_IN)
    prices: Prices = part(msg("Prices between fights"), USUAL_PRICES, STAND_IN)
    obstacles: tuple[Obstacle, ...] = ()
    clouds: tuple[Cloud, ...] = ()

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell.x < self.columns and 0 <= cell.y < self.lines and 0 <= cell.level < len(LEVELS)


ShipUnit: TypeAlias = Unit[Ship]
State: TypeAlias = SkirmishState[Ship, Space]
Context: TypeAlias = SkirmishContext[Ship, Space]


def _obstacle_name(size: Size) -> Message:
    return msg("Obstacle (size: {size})", size=SIZE_NAMES[size])


def field_of(space: Space) -> Field:
    patches = [Patch(each.cell, _obstacle_name(each.size), Texture.SOLID) for each in space.obstacles]
    patches += [Patch(each.cell, msg("Burning cloud"), Texture.CLOUD, Tone.WARNING) for each in space.clouds]
    return Field(space.columns, space.lines, LEVELS, tuple(p for p in patches if space.holds(p.cell)))


def terrain(space: Space, cell: Cell) -> Iterator[tuple[Message, Space]]:
    bare = evolve(
        space,
        obstacles=tuple(each for each in space.obstacles if each.cell != cell),
        clouds=tuple(each for each in space.clouds if each.cell != cell),
    )
    for size in Size:
        yield _obstacle_name(size), evolve(bare, obstacles=(*bare.obstacles, Obstacle(cell, size)))
    yield msg("Burning cloud"), evolve(bare, clouds=(*bare.clouds, Cloud(cell, Size.FIGHTER)))
    if bare != space:
        yield msg("Empty space"), bare


def in_combat(state: State, unit: ShipUnit) -> bool:
    return bool(state.enemies(unit))
