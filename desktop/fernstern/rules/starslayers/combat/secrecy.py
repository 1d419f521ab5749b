"""Ships that the players don't know of yet."""

from fernstern.rules.messages import msg
from fernstern.rules.names import series_of
from fernstern.rules.starslayers.combat.distances import with_changes
from fernstern.rules.starslayers.combat.fight import Fight
from fernstern.rules.starslayers.combat.state import Craft


def take_lowest_number(fight: Fight, craft: Craft) -> None:
    """A “Raider 3” beside a lone “Raider” would tell the players of a second, so it swaps names with that."""
    craft = fight[craft]
    stem, number = series_of(craft.name)
    siblings = [other for other in fight.battle.crafts if other.hidden and series_of(other.name)[0] == stem]
    lowest = min(siblings, key=lambda other: series_of(other.name), default=craft)
    if series_of(lowest.name)[1] < number and craft.vessel is None and lowest.vessel is None:
        fight.change(craft, name=lowest.name)
        fight.change(lowest, name=craft.name)


def unveil(fight: Fight, craft: Craft) -> None:
    fight.change(craft, hidden=False)
    take_lowest_number(fight, craft)
    fight.set(distances=with_changes(fight.battle, ()))
    fight.note(msg("{ship} appears", ship=fight[craft].name), craft)
