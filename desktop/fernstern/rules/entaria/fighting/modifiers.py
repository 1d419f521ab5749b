"""The table of modifiers, and which of its lines the board already shows."""

from enum import Enum
from typing import NamedTuple

from fernstern.rules.dice.terms import Value
from fernstern.rules.entaria.people import STANCES, Person, Posture, Stance
from fernstern.rules.entaria.rolls import rating
from fernstern.rules.entaria.site.ground import distance, line
from fernstern.rules.entaria.site.squares import SWITCHED_OFF, Fighter, Site, State
from fernstern.rules.entaria.surprise import off_guard
from fernstern.rules.entaria.weapons import Trait, Weapon
from fernstern.rules.fights.board import Cell
from fernstern.rules.messages import Message, msg
from fernstern.rules.stored import stored


@stored("entaria.Modifier")
class Modifier(Enum):
    POINT_BLANK = "point-blank"
    NORMAL_RANGE = "normal-range"
    EXTREME_RANGE = "extreme-range"
    MAGNIFIED = "magnified"
    OUT_OF_RANGE = "out-of-range"
    PARTLY_HIDDEN = "partly-hidden"
    FULLY_HIDDEN = "fully-hidden"
    LIGHT_COVER = "light-cover"
    HEAVY_COVER = "heavy-cover"
    INTO_MELEE = "into-melee"
    SUSTAINED_FIRE = "sustained-fire"
    COVERING_FIRE = "covering-fire"
    BLIND = "blind"
    TARGETING = "targeting"
    FROM_BEHIND = "from-behind"
    CHARGE = "charge"
    SEVERAL_WEAPONS = "several-weapons"
    NO_GYRO = "no-gyro"
    HAZE = "haze"
    TOUCH = "touch"
    BLOCKING = "blocking"
    EVADING = "evading"
    HELPLESS = "helpless"


Ticked = frozenset[Modifier]


class Line(NamedTuple):
    """A line of the table of modifiers.

    `ranged` says whether it is only for ranged attacks or only for melee. `effect` stands for a figure.
    """

    name: Message
    attack: int = 0
    ranged: bool | None = None
    dodge: int = 0
    effect: Message | None = None

    @property
    def label(self) -> Message:
        if self.effect:
            return msg("{key}: {problem}", key=self.name, problem=self.effect)
        if self.dodge:
            return msg("{what}: dodging {amount:signed}", what=self.name, amount=self.dodge)
        return msg("{what}: {amount:signed}", what=self.name, amount=self.attack)


TABLE = {
    Modifier.POINT_BLANK: Line(msg("Shot within arm's reach"), -5, ranged=True),
    Modifier.NORMAL_RANGE: Line(msg("At normal range"), ranged=True),
    Modifier.EXTREME_RANGE: Line(msg("At extreme range"), -5, ranged=True),
    Modifier.MAGNIFIED: Line(msg("At extreme range, magnified"), ranged=True),
    Modifier.OUT_OF_RANGE: Line(msg("Beyond extreme range"), ranged=True, effect=msg("cannot be hit")),
    Modifier.PARTLY_HIDDEN: Line(msg("Target partly hidden"), -4),
    Modifier.FULLY_HIDDEN: Line(msg("Target fully hidden"), effect=msg("cannot be hit")),
    Modifier.LIGHT_COVER: Line(msg("Light cover"), -3, ranged=True, effect=msg("−3, double damage")),
    Modifier.HEAVY_COVER: Line(msg("Heavy cover"), effect=msg("blind fire and armour; no dodging")),
    Modifier.INTO_MELEE: Line(msg("Shot into a melee"), -4, ranged=True),
    Modifier.SUSTAINED_FIRE: Line(msg("Sustained fire"), -3, ranged=True),
    Modifier.COVERING_FIRE: Line(msg("Covering fire"), -6, ranged=True),
    Modifier.BLIND: Line(msg("Attacking blind"), -6),
    Modifier.TARGETING: Line(msg("Targeting system"), 1, ranged=True),
    Modifier.FROM_BEHIND: Line(msg("Blow from behind"), 1, ranged=False),
    Modifier.CHARGE: Line(msg("Charging in"), -3),
    Modifier.SEVERAL_WEAPONS: Line(msg("Several weapons at once"), -8),
    Modifier.NO_GYRO: Line(msg("Gyro mount missing"), -6),
    Modifier.HAZE: Line(msg("Smoke or fog"), effect=msg("−1 to −4")),
    Modifier.TOUCH: Line(msg("Only a touch"), 5),
    Modifier.BLOCKING: Line(STANCES[Stance.BLOCKING], dodge=6),
    Modifier.EVADING: Line(STANCES[Stance.EVADING], dodge=4),
    Modifier.HELPLESS: Line(msg("Target helpless"), effect=msg("no dodging")),
}
LABELS = {modifier: row.label for modifier, row in TABLE.items()}
OF_STANCE = {Stance.BLOCKING: Modifier.BLOCKING, Stance.EVADING: Modifier.EVADING}
_COVER = frozenset({Modifier.LIGHT_COVER, Modifier.HEAVY_COVER})


def _allowed(site: Site, modifier: Modifier) -> bool:
    return site.cover if modifier in _COVER else site.modifiers


def seen_of_shot(site: Site, weapon: Weapon, start: Cell, end: Cell) -> Ticked:
    """The modifiers that follow from the weapon, the distance and the air, whatever the target."""
    span, extreme = distance(start, end), weapon.ranged and distance(start, end) > weapon.normal_range
    found = {
        Modifier.POINT_BLANK: weapon.ranged and span <= 1,
        Modifier.EXTREME_RANGE: extreme and Trait.MAGNIFIER not in weapon.traits,
        Modifier.MAGNIFIED: extreme and Trait.MAGNIFIER in weapon.traits,
        Modifier.TARGETING: weapon.ranged and Trait.TARGETING in weapon.traits,
        Modifier.NO_GYRO: Trait.LACKS_GYRO in weapon.traits,
        Modifier.HAZE: site.haze > 0,
    }
    return frozenset(modifier for modifier, holds in found.items() if holds and site.modifiers)


def in_light_cover(site: Site, unit: Fighter) -> bool:
    """Whether the unit has light cover. Heavy cover gives that to whoever does not cower."""
    posture = unit.sheet.posture
    sheltered = posture is Posture.PRONE or site.at(unit.cell).cover is not None
    return site.cover and sheltered and posture is not Posture.COWERING


def seen(state: State, unit: Fighter, weapon: Weapon, target: Fighter) -> Ticked:
    site, found = state.scene, set[Modifier]()
    if weapon.ranged:
        between = line(unit.cell, target.cell)[1:-1]
        others = [other for other in state.present if other.id not in (unit.id, target.id)]
        if in_light_cover(site, target):
            found.add(Modifier.LIGHT_COVER)
        elif any(other.cell in between and other.sheet.posture is Posture.STANDING for other in others):
            found.add(Modifier.PARTLY_HIDDEN)
        foes = (other.cell for other in others if other.side != target.side)
        if any(distance(cell, target.cell) <= 1 for cell in foes):
            found.add(Modifier.INTO_MELEE)
    if target.sheet.posture is Posture.COWERING:
        found.add(Modifier.HEAVY_COVER)
    if target.sheet.stance:
        found.add(OF_STANCE[target.sheet.stance])
    if off_guard(site, target.sheet):
        found.add(Modifier.HELPLESS)
    of_shot = seen_of_shot(site, weapon, unit.cell, target.cell)
    return of_shot | {modifier for modifier in found if _allowed(site, modifier)}


def misfit(site: Site, weapon: Weapon, ticked: Ticked) -> Message | None:
    for modifier in sorted(ticked, key=lambda modifier: modifier.value):
        row = TABLE[modifier]
        if not _allowed(site, modifier):
            return msg("{key}: {problem}", key=row.name, problem=SWITCHED_OFF)
        if row.ranged not in (None, weapon.ranged):
            return msg("“{what}” does not apply to this weapon.", what=row.name)
        if modifier in (Modifier.OUT_OF_RANGE, Modifier.FULLY_HIDDEN):
            return row.label
    return None


def _counted(weapon: Weapon, ticked: Ticked) -> set[Modifier]:
    """The ticked modifiers that count. Of two that describe the same thing, only one does."""
    counted = set(ticked)
    if Modifier.HEAVY_COVER in ticked and weapon.ranged:
        counted = (counted - {Modifier.LIGHT_COVER}) | {Modifier.BLIND}
    if ticked & _COVER:
        counted.discard(Modifier.PARTLY_HIDDEN)
    if Modifier.MAGNIFIED in ticked:
        counted.discard(Modifier.EXTREME_RANGE)
    return counted


def doubles(ticked: Ticked) -> bool:
    return ticked & _COVER == {Modifier.LIGHT_COVER}


def attack_value(sheet: Person, weapon: Weapon, ticked: Ticked, haze: int) -> Value:
    value = (
        rating(sheet.shooting, msg("Ranged combat"))
        if weapon.ranged
        else rating(sheet.melee, msg("Close combat"))
    )
    counted = _counted(weapon, ticked)
    for modifier, row in TABLE.items() if counted else ():
        if modifier in counted:
            value = value.plus(-haze if modifier is Modifier.HAZE else row.attack, row.name)
    return value


def dodge_value(site: Site, sheet: Person, ticked: Ticked) -> Value | None:
    """The target's value for dodging, or None if it cannot dodge."""
    if ticked & {Modifier.HEAVY_COVER, Modifier.HELPLESS} or off_guard(site, sheet):
        return None
    value = rating(sheet.dodge, msg("Dodging"))
    for modifier in OF_STANCE.values():
        if modifier in ticked:
            value = value.plus(TABLE[modifier].dodge, TABLE[modifier].name)
    return value
