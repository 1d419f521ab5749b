"""A ship's sheet."""

from typing import TypeAlias

from attrs import frozen

from fernstern.rules.common.forms import (
    IN_PLAY,
    STAND_IN,
    WEAR,
    Note,
    choice,
    derived,
    dice_code,
    number,
    part,
    rows,
    switch,
    text,
    ticks,
)
from fernstern.rules.d6.codes import MOST_DICE, read_code
from fernstern.rules.d6.components import CEILING_NAMES, NAMES, Ceiling, Component
from fernstern.rules.d6.scene import LAST_BAND, D6Scene
from fernstern.rules.messages import msg
from fernstern.rules.skirmish.context import SkirmishContext
from fernstern.rules.skirmish.state import Sheet, SkirmishState, Unit
from fernstern.rules.stored import stored

GUN_DEAD, GUN_TORN_OFF = 3, 4
MOST_DETOURS = 2 * len(Component)
MOST_DEGREES = 20
TANK = 6
MOST_ON_RECORD = 999_999_999


@stored("d6.Gun")
@frozen
class Gun:
    name: str = text(msg("Name"))
    gunnery: str = dice_code(msg("Dice to hit"), "5d", read_code)
    damage: str = dice_code(msg("Weapon damage"), "7d", read_code)
    class_dice: int = derived(
        msg("Class in dice"), msg("as ship"), MOST_DICE, Note(msg("At 0 it is the ship's."))
    )
    energy: bool = switch(msg("Energy weapon"), True, Note(msg("Shields help only against these.")))
    reach: int = number(msg("Reach in bands"), 2, 0, LAST_BAND, STAND_IN)
    price: int = number(msg("Price"), 0, 0, 1_000_000)
    degree: int = number(msg("Degrees of damage"), 0, 0, GUN_TORN_OFF, WEAR)
    fired: bool = switch(msg("Has fired this round"), note=IN_PLAY)


@stored("d6.Module")
@frozen
class Module:
    name: str = text(msg("Name"))
    price: int = number(msg("Price"), 0, 0, 1_000_000)
    wrecked: bool = switch(msg("Wrecked"), note=WEAR)


@stored("d6.Degrees")
@frozen
class Degrees:
    """The degrees of damage to each component. Guns and modules keep their own."""

    ceiling: int = number(NAMES[Component.CEILING], 0, 0, 4)
    shields: int = number(NAMES[Component.SHIELDS], 0, 0, 3)
    acceleration: int = number(NAMES[Component.ACCELERATION], 0, 0, 3)
    hull: int = number(NAMES[Component.HULL], 0, 0, 2)
    handling: int = number(NAMES[Component.HANDLING], 0, 0, 3)
    sensors: int = number(NAMES[Component.SENSORS], 0, 0, 3)
    life_support: int = number(NAMES[Component.LIFE_SUPPORT], 0, 0, 3)
    radio: int = number(msg("Radio"), 0, 0, 2)
    navigation: int = number(NAMES[Component.NAVIGATION], 0, 0, 2)
    fuel: int = number(NAMES[Component.FUEL], 0, 0, MOST_DEGREES)


@stored("d6.Detour")
@frozen
class Detour:
    """An attempt at rerouting. One that failed has `bypassed` nothing."""

    source: Component = choice(msg("Rerouted from"), Component.NAVIGATION, NAMES)
    onto: Component = choice(msg("Rerouted onto"), Component.ACCELERATION, NAMES)
    bypassed: int = number(msg("Degrees bypassed"), 0, 0, MOST_DEGREES)
    burden: int = number(msg("Degrees taken on"), 0, 0, MOST_DEGREES)
    round: int = 0


_UNHARMED = Degrees()
_CLASSES = Note(msg("Speeder 3, starfighter 6, cruiser 9, dreadnought 12, station 24."))


@stored("d6.D6Ship")
@frozen
class D6Ship(Sheet):
    class_dice: int = number(msg("Class in dice"), 6, 0, MOST_DICE, _CLASSES)
    armour: str = dice_code(msg("Armour"), "4d", read_code)
    shields: str = dice_code(msg("Shields"), "0d", read_code)
    hull: int = derived(
        msg("Hull points"),
        lambda ship: ship.full_hull,
        9999,
        Note(msg("At 0 they follow from the armour: 20 + 3 × dice + pips.")),
    )
    integrity: int = derived(
        msg("Integrity"),
        lambda ship: ship.threshold,
        999,
        Note(msg("At 0 it follows from the armour: 5 + dice.")),
    )
    speed: int = number(msg("Speed"), 4, 0, 99)
    ceiling: Ceiling = choice(NAMES[Component.CEILING], Ceiling.SPACE, CEILING_NAMES)
    tanks: int = number(msg("Tanks of jump fuel"), 2, 0, MOST_DEGREES, Note(msg("Each holds 6 units.")))
    piloting: str = dice_code(msg("Piloting skill"), "4d", read_code)
    sensors: str = dice_code(msg("Sensors"), "3d", read_code)
    astrogation: str = dice_code(msg("Astrogation"), "4d", read_code)
    repair: str = dice_code(msg("Repair skill"), "4d", read_code)
    suits: bool = switch(msg("The crew wears full spacesuits"))
    guns: tuple[Gun, ...] = rows(msg("Weapons"), Gun, 0, 12)
    modules: tuple[Module, ...] = rows(msg("Equipment"), Module, 0, 12)
    lost: int = number(msg("Hull points lost"), 0, 0, 9999, WEAR)
    degrees: Degrees = part(msg("Degrees of damage"), _UNHARMED, WEAR)
    detours: tuple[Detour, ...] = rows(msg("Rerouted damage"), Detour, 0, MOST_DETOURS, IN_PLAY)
    fuel_used: int = number(msg("Units of jump fuel gone"), 0, 0, TANK * MOST_DEGREES, WEAR)
    evasion: int = number(msg("Result of evading"), 0, 0, 999, IN_PLAY)
    headway: int = number(msg("Headway towards the next band"), 0, 0, 99, IN_PLAY)
    outbound: bool = switch(msg("Heading outwards"), note=IN_PLAY)
    flown: bool = switch(msg("The pilot has acted"), note=IN_PLAY)
    rerouted: bool = switch(msg("The engineer has acted"), note=IN_PLAY)
    parts_bought: frozenset[Component] = ticks(msg("Spare parts at hand"), NAMES, note=WEAR)
    spent: int = number(msg("Credits spent on repairs"), 0, 0, MOST_ON_RECORD, IN_PLAY)
    hours: int = number(msg("Hours spent on repairs"), 0, 0, MOST_ON_RECORD, IN_PLAY)

    @property
    def full_hull(self) -> int:
        armour = read_code(self.armour)
        return self.hull or 20 + 3 * armour.dice + armour.pips

    @property
    def hull_left(self) -> int:
        return max(self.full_hull - self.lost, 0)

    @property
    def threshold(self) -> int:
        """Its Integrity, whether entered or derived."""
        return self.integrity or 5 + read_code(self.armour).dice

    @property
    def spacefaring(self) -> bool:
        return self.ceiling is Ceiling.SPACE


ShipUnit: TypeAlias = Unit[D6Ship]
State: TypeAlias = SkirmishState[D6Ship, D6Scene]
Context: TypeAlias = SkirmishContext[D6Ship, D6Scene]
