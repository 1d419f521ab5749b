"""Who hunts whom. Roles hold between two ships, and are derived from this round's dogfight checks."""

from enum import Enum, auto

from fernstern.rules.starslayers.combat.condition import is_motionless
from fernstern.rules.starslayers.combat.state import Battle, Craft, Manoeuvre
from fernstern.rules.starslayers.ships import Size

STAYING_ON = 4


class Role(Enum):
    HUNTER = auto()
    HUNTED = auto()
    LEVEL = auto()
    """In a dogfight, but neither has the upper hand."""
    UNOPPOSED = auto()
    """At 0 clicks, where one of the two is stationary or a starship beside a smaller ship."""
    DISTANT = auto()


def contest(battle: Battle, one: Craft, other: Craft) -> bool:
    """Whether the two roll against each other."""
    if battle.distance(one, other) or battle.drift is not None or not (one.present and other.present):
        return False
    alike = (one.ship.size is Size.D) == (other.ship.size is Size.D)
    return alike and not is_motionless(one) and not is_motionless(other)


def in_dogfight(battle: Battle, craft: Craft) -> bool:
    return any(contest(battle, craft, enemy) for enemy in battle.enemies(craft))


def result_against(craft: Craft, other: Craft) -> int:
    """0 for a check that failed or was not rolled."""
    result = craft.dogfight_check.result if craft.dogfight_check else 0
    return result + STAYING_ON if result and craft.flight.tailing == other.id else result


def are_tied(one: Craft, other: Craft) -> bool:
    ours, theirs = one.dogfight_check, other.dogfight_check
    if ours is None or theirs is None:
        return False
    return (ours.fumble and theirs.fumble) or result_against(one, other) == result_against(other, one) > 0


def _standing(craft: Craft, other: Craft) -> tuple[bool, int, int]:
    """Between two failures the check value decides. Whoever did not roll stands last."""
    check, result = craft.dogfight_check, result_against(craft, other)
    return check is not None, result, check.value if check and not result else 0


def role_before_loops(battle: Battle, craft: Craft, other: Craft) -> Role:
    if battle.distance(craft, other) or battle.drift is not None:
        return Role.DISTANT
    if not contest(battle, craft, other):
        return Role.UNOPPOSED
    if craft.flight.sprung != other.flight.sprung:
        return Role.HUNTER if craft.flight.sprung else Role.HUNTED
    ours, theirs = _standing(craft, other), _standing(other, craft)
    if ours == theirs or are_tied(craft, other):
        return Role.LEVEL
    return Role.HUNTER if ours > theirs else Role.HUNTED


def role(battle: Battle, craft: Craft, other: Craft) -> Role:
    """What `craft` is to `other`."""
    found = role_before_loops(battle, craft, other)
    if found not in (Role.HUNTER, Role.HUNTED):
        return found
    if other.id in craft.flight.shaken or craft.id in other.flight.shaken:
        return Role.LEVEL
    if (craft.flight.flown is Manoeuvre.LOOP) != (other.flight.flown is Manoeuvre.LOOP):
        return Role.HUNTED if found is Role.HUNTER else Role.HUNTER
    return found


def bears_down_on(battle: Battle, craft: Craft, other: Craft) -> bool:
    """As its hunter, or with no dogfight to be won first."""
    return role(battle, craft, other) in (Role.HUNTER, Role.UNOPPOSED)


def hunters_of(battle: Battle, craft: Craft) -> list[Craft]:
    return [enemy for enemy in battle.enemies(craft) if role(battle, craft, enemy) is Role.HUNTED]


def prey_of(battle: Battle, craft: Craft) -> list[Craft]:
    return [enemy for enemy in battle.enemies(craft) if role(battle, craft, enemy) is Role.HUNTER]
