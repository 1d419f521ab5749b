"""People and squares with round figures. A success roll needs 12, so a value of 6 passes on a 6."""

from attrs import evolve

from fernstern.language import render
from fernstern.rules.entaria.fighting.attacks import Attack
from fernstern.rules.entaria.people import Person
from fernstern.rules.entaria.site.squares import Square
from fernstern.rules.entaria.system import MECHANICS
from fernstern.rules.entaria.things import Thing
from fernstern.rules.entaria.weapons import Weapon
from fernstern.rules.fights.board import Cell
from fernstern.rules.skirmish import play
from tests.rules.skirmish.staging import opened, unit

PISTOL = Weapon(damage=3, normal_range=6, extreme_range=9, magazine=8, spares=2)
KNIFE = Weapon(frame=Thing.KNIFE, damage=2)
PERSON = Person(
    life=30, armour=2, shooting=6, melee=6, dodge=2, reflexes=5, intelligence=5, weapons=(PISTOL, KNIFE)
)
HIT = (12, 1)
"""The attack succeeds and the dodge fails."""


def friend(name="A", x=1, y=1, **sheet):
    return unit(name, "party", evolve(PERSON, **sheet), x, y)


def foe(name="G", x=4, y=1, **sheet):
    return unit(name, "foes", evolve(PERSON, **sheet), x, y)


def fight(*units, **scene):
    return opened("entaria", *(units or (friend(), foe())), **scene)


def gun(*traits, **changes):
    return (evolve(PISTOL, traits=frozenset(traits), **changes),)


def square(x, y, **what):
    return Square(cell=Cell(x, y), **what)


def bulkhead(x, gap, door):
    """Across the whole field, with a door in row `gap`."""
    return tuple(square(x, y, thing=Thing.THIN_STEEL, door=door if y == gap else None) for y in range(8))


def attack(state, *ticked, by="A", at="G", weapon=0, **more):
    offered = Attack.as_seen(state, state.unit(by), weapon, state.unit(at))
    return evolve(offered, modifiers=offered.modifiers | set(ticked), **more)


def why_not(state, action):
    reason = play.objection(MECHANICS, state, action)
    return reason and render(reason)


def offered(state, kind, by="A"):
    return [
        action for action in play.open_actions(MECHANICS, state, state.unit(by)) if isinstance(action, kind)
    ]


def lost(state, name="G"):
    return state.unit(name).sheet.lost
