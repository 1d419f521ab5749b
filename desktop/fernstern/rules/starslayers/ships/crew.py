"""The people aboard."""

from collections.abc import Mapping
from enum import Enum, StrEnum
from functools import cached_property

from attrs import field, frozen

from fernstern.rules.common.keys import Key
from fernstern.rules.stored import stored


@stored("Score")
class Score(Key):
    """The three attributes, then the six traits."""

    BODY = "body"
    AGILITY = "agility"
    MIND = "mind"
    STRENGTH = "strength"
    TOUGHNESS = "toughness"
    MOVEMENT = "movement"
    DEXTERITY = "dexterity"
    INTELLECT = "intellect"
    AURA = "aura"


INITIATIVE_SCORES = (Score.AGILITY, Score.MOVEMENT)


@stored("Species")
class Species(Enum):
    OTHER = "other"
    VITARI = "vitari"


@stored("Calling")
class Calling(Enum):
    """A character's class, in the order of the talent table."""

    FIGHTER = "fighter"
    INFILTRATOR = "infiltrator"
    PILOT = "pilot"
    TECHNICIAN = "technician"


@stored("Station")
class Station(Key):
    """The pilot also works the bow gun. Every other gun's station has the value of its `Mount`."""

    PILOT = "pilot"
    NAVIGATOR = "navigator"
    ENGINEER = "engineer"
    SCANNERS = "scanners"
    LEFT_GUN = "left"
    RIGHT_GUN = "right"
    REAR_GUN = "rear"
    TOP_TURRET = "top"
    BOTTOM_TURRET = "bottom"
    PASSENGER = "passenger"


class Talent(StrEnum):
    """The ids of those talents that a rule here reads."""

    GUNNERY = "gunnery"  # Bordschütze
    DAREDEVIL = "daredevil"  # Draufgänger
    DIRTY_SHOT = "dirty-shot"  # Fieser Schuss
    DRIVE_LAND_VEHICLES = "drive-land-vehicles"  # Landfahrzeuge steuern
    FLYING_ACE = "flying-ace"  # Flieger-Ass
    GUN_TECH = "gun-tech"  # Geschütztechnik
    INTERCEPTOR = "interceptor"  # Jagdflieger
    COMBAT_PILOT = "combat-pilot"  # Kampfflieger
    MECHATRONICS = "mechatronics"  # Mechatronik
    FLY_SPACECRAFT = "fly-spacecraft"  # Raumschiffe steuern
    SCAN_TECH = "scan-tech"  # Scantechnik
    SHIELD_TECH = "shield-tech"  # Schildtechnik
    WRECKER = "wrecker"  # Schrotter
    MARKSMAN = "marksman"  # Schütze
    STAR_NAVIGATOR = "star-navigator"  # Sternennavigator
    HOTSHOT = "hotshot"  # Teufelskerl
    STEER_MECHS = "steer-mechs"  # Mechs steuern
    STEER_WATERCRAFT = "steer-watercraft"  # Seegefährt steuern
    STEER_VEHICLES = "steer-vehicles"  # Vehikel steuern
    DIRECT_HIT = "direct-hit"  # Volltreffer
    PERCEPTION = "perception"  # Wahrnehmung
    HACKER = "hacker"  # Hacker


@stored("Vehicle")
class Vehicle(Key):
    """What decides the talent that it is steered with. Gliders and jets count as spacecraft."""

    SPACECRAFT = "spacecraft"
    LAND = "land"
    MECH = "mech"
    WATERCRAFT = "watercraft"


STEERED_WITH = {
    Vehicle.SPACECRAFT: Talent.FLY_SPACECRAFT,
    Vehicle.LAND: Talent.DRIVE_LAND_VEHICLES,
    Vehicle.MECH: Talent.STEER_MECHS,
    Vehicle.WATERCRAFT: Talent.STEER_WATERCRAFT,
}


@stored("Skill")
class Skill(Key):
    """What a character rolls for."""

    PILOT = "pilot"
    ATTACK = "attack"
    NAVIGATE = "navigate"
    SCAN = "scan"
    RESTART_SHIELDS = "restart-shields"
    TERMINAL = "terminal"
    MECHATRONICS = "mechatronics"
    NOTICE = "notice"
    CLIMB = "climb"
    CHARM = "charm"
    HACK = "hack"


@stored("Character")
@frozen(kw_only=True)
class Character:
    """A value in `typed`, or else `overall`, replaces the derived one: an NPC needs no more than that.

    Such a value holds aboard the ship as it was built, so upgrades and damage still count.
    The players get the `alias` in place of the name. Without one, an enemy goes by station until `known`.
    """

    id: str
    name: str
    alias: str = ""
    known: bool = False
    station: Station = Station.PASSENGER
    player: bool = False
    level: int = 1
    species: Species = Species.OTHER
    calling: Calling = Calling.PILOT
    scores: Mapping[Score, int] = field(factory=dict)
    talents: Mapping[str, int] = field(factory=dict)
    overall: int | None = None
    typed: Mapping[Skill, int] = field(factory=dict)
    typed_initiative: int | None = None
    wrecker_times: tuple[int, ...] = ()
    """When Wrecker was last used, by the campaign's clock."""
    prisoner: bool = False

    @property
    def introduced(self) -> bool:
        """Whether the players have a name for them, even as an enemy or a prisoner."""
        return bool(self.alias) or self.known or self.player

    def score(self, score: Score) -> int:
        return self.scores.get(score, 0)

    def rank(self, talent: str) -> int:
        return self.talents.get(talent, 0)

    def typed_value(self, skill: Skill) -> int | None:
        return self.typed.get(skill, self.overall)

    @cached_property
    def initiative(self) -> int:
        typed = self.typed_initiative
        return sum(map(self.score, INITIATIVE_SCORES)) if typed is None else typed

    def is_trained_for(self, vehicle: Vehicle) -> bool:
        trained = self.rank(STEERED_WITH[vehicle]) or self.rank(Talent.STEER_VEHICLES)
        return bool(trained) or self.typed_value(Skill.PILOT) is not None

    def can_steer(self, vehicle: Vehicle) -> bool:
        return vehicle in (Vehicle.LAND, Vehicle.MECH) or self.is_trained_for(vehicle)

    @property
    def can_navigate(self) -> bool:
        posted = self.station is Station.NAVIGATOR and self.overall is not None
        return bool(self.rank(Talent.STAR_NAVIGATOR)) or Skill.NAVIGATE in self.typed or posted

    def gunnery_rank(self, talent: str) -> int:
        """A personal combat talent counts at a ship's gun only up to the rank in Gunnery."""
        return min(self.rank(talent), self.rank(Talent.GUNNERY))
