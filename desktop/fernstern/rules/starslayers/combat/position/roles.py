"""Who hunts whom. Roles hold between two ships, and are derived from this round's dogfight checks."""

from enum import Enum, auto

from fernstern.rules.starslayers.combat.condition import crawls, is_motionless, is_stationary_to
from fernstern.rules.starslayers.combat.state import FightState, Manoeuvre, Unit
from fernstern.rules.starslayers.ships.ship import Size

STAYING_ON = 4


class Role(Enum):
    HUNTER = auto()
    HUNTED = auto()
    LEVEL = auto()
    """In a dogfight, but neither has the upper hand."""
    UNOPPOSED = auto()
    """At 0 clicks, where one of the two is stationary or counts as such to the other."""
    DISTANT = auto()


def contest(state: FightState, one: Unit, other: Unit) -> bool:
    """Whether the two roll against each other."""
    if state.distance(one, other) or state.drift is not None or not (one.present and other.present):
        return False
    alike = (one.ship.size is Size.D) == (other.ship.size is Size.D)
    return alike and not is_stationary_to(one, other) and not is_stationary_to(other, one)


def lumbers(unit: Unit, beside: Unit) -> bool:
    """It moves, but counts as stationary to the other. To hunt that one, it has to out-roll it first."""
    huge = unit.ship.size is Size.D and beside.ship.size is not Size.D
    return (huge or crawls(unit, beside)) and not is_motionless(beside)


def in_dogfight(state: FightState, unit: Unit) -> bool:
    return any(other.side != unit.side and contest(state, unit, other) for other in state.units)


def result_against(unit: Unit, other: Unit) -> int:
    """0 for a check that failed or was not rolled."""
    result = unit.dogfight_check.result if unit.dogfight_check else 0
    return result + STAYING_ON if result and unit.flight.tailing == other.id else result


def are_tied(one: Unit, other: Unit) -> bool:
    ours, theirs = one.dogfight_check, other.dogfight_check
    if ours is None or theirs is None:
        return False
    if ours.fumble and theirs.fumble:
        return one.side != other.side
    return result_against(one, other) == result_against(other, one) > 0


def _standing(unit: Unit, other: Unit) -> tuple[bool, int, int]:
    """Between two failures the check value decides. Whoever did not roll stands last."""
    check, result = unit.dogfight_check, result_against(unit, other)
    return check is not None, result, check.value if check and not result else 0


def outflies(unit: Unit, other: Unit) -> bool:
    return _standing(unit, other) > _standing(other, unit) and not are_tied(unit, other)


def role_before_loops(state: FightState, unit: Unit, other: Unit) -> Role:
    if state.distance(unit, other) or state.drift is not None:
        return Role.DISTANT
    if not contest(state, unit, other):
        return Role.UNOPPOSED
    if unit.flight.sprung != other.flight.sprung:
        return Role.HUNTER if unit.flight.sprung else Role.HUNTED
    ours, theirs = _standing(unit, other), _standing(other, unit)
    if ours == theirs or are_tied(unit, other):
        return Role.LEVEL
    return Role.HUNTER if ours > theirs else Role.HUNTED


def role(state: FightState, unit: Unit, other: Unit) -> Role:
    """What `unit` is to `other`."""
    found = role_before_loops(state, unit, other)
    if found not in (Role.HUNTER, Role.HUNTED):
        return found
    if other.id in unit.flight.shaken or unit.id in other.flight.shaken:
        return Role.LEVEL
    if (unit.flight.flown is Manoeuvre.LOOP) != (other.flight.flown is Manoeuvre.LOOP):
        return Role.HUNTED if found is Role.HUNTER else Role.HUNTER
    return found


def bears_down_on(state: FightState, unit: Unit, other: Unit) -> bool:
    """As its hunter, or with no dogfight to be won first."""
    return role(state, unit, other) in (Role.HUNTER, Role.UNOPPOSED)


def hunters_of(state: FightState, unit: Unit) -> list[Unit]:
    return [enemy for enemy in state.enemies(unit) if role(state, unit, enemy) is Role.HUNTED]


def prey_of(state: FightState, unit: Unit) -> list[Unit]:
    return [enemy for enemy in state.enemies(unit) if role(state, unit, enemy) is Role.HUNTER]
