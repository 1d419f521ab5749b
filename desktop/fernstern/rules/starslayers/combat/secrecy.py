"""Ships that the players don't know of yet."""

from fernstern.rules.messages import msg
from fernstern.rules.secrecy import hidden_forerunner
from fernstern.rules.starslayers.combat.distances import with_changes
from fernstern.rules.starslayers.combat.fight import Fight
from fernstern.rules.starslayers.combat.state import Craft


def take_lowest_number(fight: Fight, craft: Craft) -> None:
    """Ships of the campaign keep their names."""
    craft = fight[craft]
    lowest = hidden_forerunner(craft, fight.battle.crafts)
    if lowest and craft.vessel is None and lowest.vessel is None:
        fight.change(craft, name=lowest.name)
        fight.change(lowest, name=craft.name)


def unveil(fight: Fight, craft: Craft) -> None:
    fight.change(craft, hidden=False)
    take_lowest_number(fight, craft)
    fight.set(distances=with_changes(fight.battle, ()))
    fight.note(msg("{ship} appears", ship=fight[craft].name), craft)
