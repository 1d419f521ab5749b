"""Ships that the players don't know of yet."""

from fernstern.rules.fights.events import AMBUSH, Kind
from fernstern.rules.fights.secrecy import hidden_forerunner
from fernstern.rules.messages import msg
from fernstern.rules.starslayers.combat.context import FightContext
from fernstern.rules.starslayers.combat.position.distances import with_changes
from fernstern.rules.starslayers.combat.state import Unit


def take_lowest_number(fight: FightContext, unit: Unit) -> None:
    """Ships of the campaign keep their names."""
    unit = fight[unit]
    lowest = hidden_forerunner(unit, fight.state.units)
    if lowest and unit.vessel is None and lowest.vessel is None:
        fight.change(unit, name=lowest.name)
        fight.change(lowest, name=unit.name)


def unveil(fight: FightContext, unit: Unit) -> None:
    fight.change(unit, hidden=False)
    take_lowest_number(fight, unit)
    fight.set(distances=with_changes(fight.state, ()))
    fight.note(Kind.APPEAR, msg("{ship} appears", ship=fight[unit].name), unit, detail=AMBUSH)
