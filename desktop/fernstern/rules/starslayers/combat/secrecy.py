"""Ships and names that the players don't know of yet."""

from attrs import frozen

from fernstern.rules.fights.events import AMBUSH, Kind
from fernstern.rules.fights.secrecy import hidden_forerunner
from fernstern.rules.messages import Message, msg
from fernstern.rules.starslayers.combat.context import FightContext
from fernstern.rules.starslayers.combat.position.distances import with_changes
from fernstern.rules.starslayers.combat.state import Unit
from fernstern.rules.starslayers.ships.names import Names, with_names
from fernstern.rules.stored import stored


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


@stored("SetNames")
@frozen
class SetNames:
    """It changes no rule, so it stays out of the log."""

    unit: str
    names: Names

    @property
    def label(self) -> Message:
        return msg("Change names")

    def carry_out(self, fight: FightContext) -> None:
        unit = with_names(fight[self.unit], self.names)
        fight.change(unit, alias=unit.alias, ship=unit.ship)
