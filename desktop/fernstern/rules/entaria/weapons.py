"""A weapon on a person's sheet."""

from enum import Enum

from attrs import frozen

from fernstern.rules.common.forms import STAND_IN, WEAR, Note, choice, number, text, ticks
from fernstern.rules.entaria.things import ARMS, BUILDS, MELEE, Thing
from fernstern.rules.messages import Message, msg
from fernstern.rules.stored import stored

MOST_WEAPONS = 6


@stored("entaria.Trait")
class Trait(Enum):
    PROJECTILE = "projectile"
    ENERGY = "energy"
    INCENDIARY = "incendiary"
    TWO_HANDED = "two-handed"
    HARNESS = "harness"
    LACKS_GYRO = "lacks-gyro"
    MAGNIFIER = "magnifier"
    TARGETING = "targeting"
    SPECIAL_AMMUNITION = "special-ammunition"


_TRAITS = {
    Trait.PROJECTILE: msg("Projectile weapon"),
    Trait.ENERGY: msg("Energy weapon"),
    Trait.INCENDIARY: msg("Incendiary"),
    Trait.TWO_HANDED: msg("Two-handed"),
    Trait.HARNESS: msg("Worn in a harness"),
    Trait.LACKS_GYRO: msg("Lacks the gyro mount it needs"),
    Trait.MAGNIFIER: msg("Magnifying sight"),
    Trait.TARGETING: msg("Targeting system"),
    Trait.SPECIAL_AMMUNITION: msg("Special ammunition, always counted"),
}
_TYPES = msg(
    "Projectile weapons send something solid: bullets, shot, needles, bolts, arrows, nets, whatever is "
    "thrown, and a launcher's shell without its blast. Energy weapons are lasers, plasma, microwaves, sound, "
    "ion and particle beams, and energy blades. A taser is both, and a spell goes by what it sends."
)


@stored("entaria.Weapon")
@frozen(kw_only=True)
class Weapon:
    name: str = text(msg("Name"))
    frame: Thing = choice(
        msg("Kind of weapon"), Thing.HANDGUN, {thing: build.name for thing, build in ARMS.items()}
    )
    damage: int = number(
        msg("Damage value"),
        3,
        0,
        50,
        Note(msg("An incendiary weapon with 0 harms by its fire alone."), stand_in=True),
    )
    normal_range: int = number(msg("Normal range, in squares"), 6, 1, 99, STAND_IN)
    extreme_range: int = number(msg("Extreme range, in squares"), 12, 1, 99, STAND_IN)
    traits: frozenset[Trait] = ticks(msg("Traits"), _TRAITS, note=Note(_TYPES))
    magazine: int = number(msg("Shots in a magazine"), 8, 1, 999, STAND_IN)
    spares: int = number(msg("Spare magazines"), 2, 0, 99, STAND_IN)
    fired: int = number(msg("Shots fired"), 0, 0, 999, WEAR)
    lost: int = number(msg("Construction points lost"), 0, 0, 99, WEAR)

    @property
    def title(self) -> Message | str:
        return self.name or BUILDS[self.frame].name

    @property
    def ranged(self) -> bool:
        return self.frame not in MELEE

    @property
    def reach(self) -> int:
        return max(self.normal_range, self.extreme_range) if self.ranged else 1

    @property
    def shots(self) -> int:
        return max(self.magazine - self.fired, 0)

    @property
    def broken(self) -> bool:
        return self.lost >= BUILDS[self.frame].points

    @property
    def needs_footing(self) -> bool:
        """Whether it cannot be used lying down."""
        two_handed_melee = Trait.TWO_HANDED in self.traits and not self.ranged
        return two_handed_melee or self.frame is Thing.BOW or Trait.HARNESS in self.traits


BARE_HANDS = Weapon(frame=Thing.CLUB, damage=0)
