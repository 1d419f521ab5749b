"""The ground, the climb and the orbit, and what each keeps a ship from."""

from attrs import evolve

from fernstern.rules.fights.events import IN_ORBIT, Kind
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.combat.context import FightContext
from fernstern.rules.starslayers.combat.state import Height, Unit
from fernstern.rules.starslayers.ships.ship import Stat
from fernstern.rules.starslayers.ships.values import stat_value


def as_it_lies(unit: Unit) -> Unit:
    """On the ground it stands still, and its shields do not work (L770)."""
    if unit.height is not Height.GROUND:
        return unit
    return evolve(unit, stationary=True, shields_down=stat_value(unit.ship, Stat.SHIELDS).total > 0)


def why_too_low(unit: Unit) -> Message | None:
    """Why it cannot flee yet (L262)."""
    if unit.height is Height.GROUND:
        return msg("The ship has to take off first.")
    if unit.height is Height.CLIMBING:
        return msg("The ship is climbing until round {round}.", round=unit.aloft_in)
    return None


def why_not_in_open_space(unit: Unit) -> Message | None:
    """Why it cannot jump from where it is (L267)."""
    return msg("No jump from an orbit. Leave it first.") if unit.height is Height.ORBIT else why_too_low(unit)


def climb(fight: FightContext, unit: Unit) -> None:
    """As a round begins. A ship that cannot move loses that round."""
    unit = fight[unit]
    if unit.height is not Height.CLIMBING or not unit.active:
        return
    if unit.speed <= 0 or unit.grip is not None:
        fight.change(unit, aloft_in=unit.aloft_in + 1)
    elif fight.state.round >= unit.aloft_in:
        fight.change(unit, height=Height.ORBIT, aloft_in=0)
        fight.note(Kind.CLIMB, msg("{ship} reaches orbit", ship=unit.name), unit, detail=IN_ORBIT)
