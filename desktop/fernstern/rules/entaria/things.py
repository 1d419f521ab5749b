"""The table of objects: how hard each is, and how much it takes to destroy it."""

from enum import Enum
from typing import NamedTuple

from fernstern.rules.messages import Message, msg
from fernstern.rules.stored import stored


@stored("entaria.Thing")
class Thing(Enum):
    HANDGUN = "handgun"
    RIFLE = "rifle"
    HEAVY_RIFLE = "heavy-rifle"
    CANNON = "cannon"
    THROWN = "thrown"
    BOW = "bow"
    CROSSBOW = "crossbow"
    SLINGSHOT = "slingshot"
    BLOWPIPE = "blowpipe"
    KNIFE = "knife"
    SWORD = "sword"
    CLUB = "club"
    CHAIN = "chain"
    POLEARM = "polearm"
    WHIP = "whip"
    DISC = "disc"
    THIN_WOOD = "thin-wood"
    THICK_WOOD = "thick-wood"
    STONE = "stone"
    SOLID_STONE = "solid-stone"
    THIN_PLASTIC = "thin-plastic"
    THICK_PLASTIC = "thick-plastic"
    THIN_STEEL = "thin-steel"
    THICK_STEEL = "thick-steel"
    ALLOY = "alloy"
    GLASS = "glass"
    ARMOURED_GLASS = "armoured-glass"


class Build(NamedTuple):
    name: Message
    armour: int
    points: int


ARMS = {
    Thing.HANDGUN: Build(msg("Handgun"), 5, 3),
    Thing.RIFLE: Build(msg("Rifle"), 5, 5),
    Thing.HEAVY_RIFLE: Build(msg("Heavy rifle"), 5, 6),
    Thing.CANNON: Build(msg("Cannon"), 6, 7),
    Thing.THROWN: Build(msg("Thrown weapon"), 3, 3),
    Thing.BOW: Build(msg("Bow and arrows"), 2, 1),
    Thing.CROSSBOW: Build(msg("Crossbow"), 3, 2),
    Thing.SLINGSHOT: Build(msg("Slingshot"), 2, 1),
    Thing.BLOWPIPE: Build(msg("Blowpipe"), 2, 1),
    Thing.KNIFE: Build(msg("Knife"), 3, 3),
    Thing.SWORD: Build(msg("Sword"), 4, 5),
    Thing.CLUB: Build(msg("Club or axe"), 4, 6),
    Thing.CHAIN: Build(msg("Chain weapon"), 4, 5),
    Thing.POLEARM: Build(msg("Polearm"), 4, 5),
    Thing.WHIP: Build(msg("Whip"), 2, 1),
    Thing.DISC: Build(msg("Throwing disc"), 4, 4),
}
WALLS = {
    Thing.THIN_WOOD: Build(msg("Thin wood"), 3, 8),
    Thing.THICK_WOOD: Build(msg("Thick wood"), 4, 12),
    Thing.STONE: Build(msg("Stone"), 5, 20),
    Thing.SOLID_STONE: Build(msg("Solid stone"), 6, 30),
    Thing.THIN_PLASTIC: Build(msg("Thin hard plastic"), 5, 10),
    Thing.THICK_PLASTIC: Build(msg("Thick hard plastic"), 7, 20),
    Thing.THIN_STEEL: Build(msg("Thin steel"), 7, 20),
    Thing.THICK_STEEL: Build(msg("Thick steel"), 9, 30),
    Thing.ALLOY: Build(msg("Armour alloy"), 11, 35),
    Thing.GLASS: Build(msg("Glass"), 2, 2),
    Thing.ARMOURED_GLASS: Build(msg("Armoured glass"), 5, 20),
}
BUILDS = ARMS | WALLS

MELEE = frozenset({Thing.KNIFE, Thing.SWORD, Thing.CLUB, Thing.CHAIN, Thing.POLEARM, Thing.WHIP})
# The text does not say what burns, so the choice is ours.
FLAMMABLE = frozenset(
    {
        Thing.THIN_WOOD,
        Thing.THICK_WOOD,
        Thing.BOW,
        Thing.CROSSBOW,
        Thing.SLINGSHOT,
        Thing.BLOWPIPE,
        Thing.WHIP,
    }
)
