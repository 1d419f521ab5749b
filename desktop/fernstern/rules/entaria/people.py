"""A person's sheet."""

from enum import Enum

from attrs import frozen

from fernstern.rules.common.forms import (
    IN_PLAY,
    STAGING,
    STAND_IN,
    WEAR,
    Note,
    choice,
    number,
    part,
    rows,
    switch,
)
from fernstern.rules.entaria.blazes import NO_FIRE, Blaze
from fernstern.rules.entaria.weapons import BARE_HANDS, MOST_WEAPONS, Weapon
from fernstern.rules.messages import Message, msg
from fernstern.rules.skirmish.state import Sheet
from fernstern.rules.stored import stored

ROUNDS_TO_WAKE = 2


@stored("entaria.Posture")
class Posture(Enum):
    STANDING = "standing"
    PRONE = "prone"
    COWERING = "cowering"


@stored("entaria.Alertness")
class Alertness(Enum):
    ALERT = "alert"
    UNAWARE = "unaware"
    ASLEEP = "asleep"
    ROUSED = "roused"


@stored("entaria.Passage")
class Passage(Enum):
    NOBODY = "nobody"
    ALLIES = "allies"
    ANYONE = "anyone"


@stored("entaria.Stance")
class Stance(Enum):
    BLOCKING = "blocking"
    EVADING = "evading"


POSTURES = {
    Posture.STANDING: msg("Standing"),
    Posture.PRONE: msg("Prone"),
    Posture.COWERING: msg("Cowering"),
}
STANCES = {Stance.BLOCKING: msg("Blocking stance"), Stance.EVADING: msg("Evasive movement")}
_ALERTNESS = {
    Alertness.ALERT: msg("On the alert"),
    Alertness.UNAWARE: msg("Caught unawares"),
    Alertness.ASLEEP: msg("Asleep"),
    Alertness.ROUSED: msg("Surprised in their sleep"),
}
_PASSAGES = {
    Passage.NOBODY: msg("No one"),
    Passage.ALLIES: msg("Allies"),
    Passage.ANYONE: msg("Anyone"),
}
_MORE_ARMOUR = Note(msg("The text tells the weapon types apart, but gives them no effect."), stand_in=True)


@stored("entaria.Person")
@frozen(kw_only=True)
class Person(Sheet):
    """A person's sheet. A `stance` holds until `stance_turns` of their own turns have ended."""

    life: int = number(msg("Life points"), 12, 1, 999, STAND_IN)
    lost: int = number(msg("Life points lost"), 0, 0, 999, WEAR)
    armour: int = number(msg("Armour worn"), 2, 0, 50, STAND_IN)
    projectile_armour: int = number(msg("More armour against projectiles"), 0, 0, 50, _MORE_ARMOUR)
    energy_armour: int = number(msg("More armour against energy"), 0, 0, 50, _MORE_ARMOUR)
    shooting: int = number(msg("Ranged combat"), 6, -10, 30, STAND_IN)
    melee: int = number(msg("Close combat"), 6, -10, 30, STAND_IN)
    dodge: int = number(msg("Dodging"), 2, -10, 30, STAND_IN)
    reflexes: int = number(msg("Reflexes"), 5, -10, 30, STAND_IN)
    intelligence: int = number(msg("Intelligence"), 5, -10, 30, STAND_IN)
    pace: int = number(msg("Squares per turn"), 4, 1, 12, STAND_IN)
    weapons: tuple[Weapon, ...] = rows(msg("Weapons"), Weapon, 0, MOST_WEAPONS)
    leader: bool = switch(msg("Leads the group"))
    player_character: bool = switch(
        msg("Player character"), note=Note(msg("Rolls no morale, like everyone on the players' side."))
    )
    quick_draw: bool = switch(msg("Quick draw"), note=Note(msg("No −4 for drawing second in a duel.")))
    duel_luck: bool = switch(msg("Duellist's luck"), note=Note(msg("+4 on Reflexes in a duel.")))
    passage: Passage = choice(msg("Lets pass"), Passage.ALLIES, _PASSAGES)
    alertness: Alertness = choice(msg("Alertness"), Alertness.ALERT, _ALERTNESS, STAGING)
    posture: Posture = choice(msg("Posture"), Posture.STANDING, POSTURES, STAGING)
    idle: int = number(msg("Rounds until able to act"), 0, 0, ROUNDS_TO_WAKE, IN_PLAY)
    walked: int = number(msg("Squares moved this turn"), 0, 0, 12, IN_PLAY)
    blaze: Blaze = part(msg("Flames"), NO_FIRE, IN_PLAY)
    shaken: bool = switch(msg("Rolls morale once able to act"), note=IN_PLAY)
    stance: Stance | None = None
    stance_turns: int = 0

    @property
    def life_left(self) -> int:
        return max(self.life - self.lost, 0)

    @property
    def steps(self) -> int:
        return max(self.pace - self.walked, 0)

    def weapon(self, index: int | None) -> Weapon:
        """The weapon at that index, or bare hands for None."""
        return BARE_HANDS if index is None else self.weapons[index]

    def weapon_title(self, index: int | None) -> Message | str:
        return msg("Bare hands") if index is None else self.weapons[index].title
