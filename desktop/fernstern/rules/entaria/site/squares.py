"""The scene: which options are in use, the figures that the text lacks, and what lies on the squares."""

from collections.abc import Mapping
from enum import Enum
from functools import cached_property
from typing import Self, TypeAlias

from attrs import evolve, frozen

from fernstern.rules.common.forms import STAGING, STAND_IN, Note, number, part, switch
from fernstern.rules.entaria.blazes import NO_FIRE, Blaze
from fernstern.rules.entaria.people import Person
from fernstern.rules.entaria.prices import USUAL_PRICES, Prices
from fernstern.rules.entaria.things import BUILDS, WALLS, Thing
from fernstern.rules.fights.board import Cell
from fernstern.rules.messages import msg
from fernstern.rules.skirmish.context import SkirmishContext
from fernstern.rules.skirmish.state import Scene, SkirmishState, Unit
from fernstern.rules.stored import stored


@stored("entaria.Cover")
class Cover(Enum):
    LIGHT = "light"
    HEAVY = "heavy"


@stored("entaria.Door")
class Door(Enum):
    OPEN = "open"
    CLOSED = "closed"
    LOCKED = "locked"


@stored("entaria.Square")
@frozen(kw_only=True)
class Square:
    """What lies on one square.

    A door is made of its `thing`. The GM has `marked` a wall or floor that somebody wants to attack.
    """

    cell: Cell
    cover: Cover | None = None
    thing: Thing | None = None
    door: Door | None = None
    lost: int = 0
    marked: bool = False
    blaze: Blaze = NO_FIRE

    @property
    def points_left(self) -> int:
        return max(BUILDS[self.thing].points - self.lost, 0) if self.thing else 0

    @property
    def wall(self) -> bool:
        return self.thing in WALLS and self.door is None


@stored("entaria.Site")
@frozen(kw_only=True)
class Site(Scene):
    exploding_damage: bool = switch(
        msg("Exploding damage"), False, Note(msg("Every 6 of a damage roll adds another die."))
    )
    morale: bool = switch(
        msg("Morale"),
        True,
        Note(msg("When the leader or half the group is down, whoever passes an Intelligence roll flees.")),
    )
    surprise: bool = switch(
        msg("Surprise and waking"),
        True,
        Note(msg("The unaware roll Reflexes or lose a round. Sleepers lose two.")),
    )
    cover: bool = switch(
        msg("Light and heavy cover"),
        True,
        Note(msg("Light cover is −3 to hit, but doubles the damage. Heavy cover forces blind fire.")),
    )
    letting_pass: bool = switch(
        msg("Letting allies pass"), True, Note(msg("Making way for somebody costs nothing."))
    )
    prone: bool = switch(
        msg("Fighting prone"),
        True,
        Note(msg("Bows, harnessed weapons and two-handed melee weapons cannot be used lying down.")),
    )
    duels: bool = switch(
        msg("Duels"), True, Note(msg("With handguns, if nobody has attacked in this round or the last."))
    )
    duels_in_lulls: bool = False
    fire: bool = switch(
        msg("Fire damage"),
        True,
        Note(msg("Damage value 4 each round. Whatever loses 6 points in consecutive rounds catches fire.")),
    )
    ignore_ammunition: bool = switch(
        msg("Ignore ammunition"),
        True,
        Note(msg("Instead, everyone buys 5 magazines for each ranged weapon after the adventure.")),
    )
    weapon_types: bool = switch(
        msg("Weapon types"), True, Note(msg("Armour can differ against projectiles and against energy."))
    )
    objects: bool = switch(
        msg("Attacks on objects"), True, Note(msg("Walls, doors and weapons can be damaged and destroyed."))
    )
    modifiers: bool = switch(
        msg("Table of modifiers"), True, Note(msg("What the board shows is already ticked for an attack."))
    )
    haze: int = number(msg("Penalty for smoke or fog"), 0, 0, 4, STAGING)
    cover_armour: int = number(msg("Armour from heavy cover"), 2, 2, 20)
    threshold: int = number(
        msg("A success roll needs"),
        12,
        1,
        40,
        Note(msg("A d12 plus the value and its modifiers has to reach this."), stand_in=True),
    )
    damage_dice: int = number(
        msg("Six-sided dice in a damage roll"),
        1,
        1,
        6,
        Note(msg("The damage value is added to them, and armour is taken off."), stand_in=True),
    )
    fire_radius: int = number(
        msg("Squares that an incendiary sets alight around its mark"), 1, 0, 5, STAND_IN
    )
    fuel_rounds: int = number(msg("Rounds for which an incendiary burns"), 2, 1, 20, STAND_IN)
    columns: int = number(msg("Squares across"), 12, 4, 24, STAGING)
    rows: int = number(msg("Squares down"), 8, 3, 16, STAGING)
    prices: Prices = part(msg("Prices between fights"), USUAL_PRICES, STAND_IN)
    squares: tuple[Square, ...] = ()

    def corrected(self) -> Self:
        return evolve(self, duels_in_lulls=True)

    @cached_property
    def by_cell(self) -> Mapping[Cell, Square]:
        """The squares on the field. Those beyond a field that was made smaller are left out."""
        return {square.cell: square for square in self.squares if self.holds(square.cell)}

    @cached_property
    def walls(self) -> frozenset[Cell]:
        return frozenset(cell for cell, square in self.by_cell.items() if square.wall)

    @cached_property
    def impassable(self) -> frozenset[Cell]:
        return self.walls | {cell for cell, square in self.by_cell.items() if square.door is Door.LOCKED}

    @cached_property
    def screens(self) -> frozenset[Cell]:
        """The squares that no attack gets through."""
        return self.impassable | {cell for cell, square in self.by_cell.items() if square.door is Door.CLOSED}

    @cached_property
    def flames(self) -> frozenset[Cell]:
        return frozenset(cell for cell, square in self.by_cell.items() if square.blaze.burning and self.fire)

    def holds(self, cell: Cell) -> bool:
        return 0 <= cell.x < self.columns and 0 <= cell.y < self.rows and cell.level == 0

    def at(self, cell: Cell) -> Square:
        return self.by_cell.get(cell) or Square(cell=cell)

    def with_square(self, square: Square) -> "Site":
        others = tuple(other for other in self.squares if other.cell != square.cell)
        return evolve(self, squares=others if square == Square(cell=square.cell) else (*others, square))


Fighter: TypeAlias = Unit[Person]
State: TypeAlias = SkirmishState[Person, Site]
Context: TypeAlias = SkirmishContext[Person, Site]

SWITCHED_OFF = msg("This option is switched off in the scene.")
