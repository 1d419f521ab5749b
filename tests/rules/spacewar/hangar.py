"""Plain ships for Space War. Ours is A, at 5/5 on the middle level and heading right."""

from attrs import evolve

from fernstern.language import render
from fernstern.rules.skirmish import play
from fernstern.rules.skirmish.orders import NewRound
from fernstern.rules.spacewar.ships import Control, Gun, Member, Role, Ship
from fernstern.rules.spacewar.system import MECHANICS
from tests.rules.skirmish.staging import after, opened, unit

PILOT = Member(piloting=4, gunnery=3, mechanics=1, astrogation=2, dexterity=2)
COPILOT = Member(role=Role.COPILOT, piloting=3, gunnery=1)
LASER = Gun(damage="2d6+1", control=Control.PILOT)
TORPEDO = evolve(LASER, missile=True, rounds=1)
SHIP = Ship(
    speed=6, hull=20, shields=10, armour_class=13, manoeuvre_difficulty=12, crew=(PILOT,), guns=(LASER,)
)


def ours(x=5, y=5, level=1, *, name="A", **sheet):
    return unit(name, "party", evolve(SHIP, **sheet), x, y, level)


def theirs(x=9, y=5, level=1, **sheet):
    return unit("B", "foes", evolve(SHIP, **sheet), x, y, level)


def fight(*units, **scene):
    initiative = [10] * len(units) if len({each.side for each in units}) > 1 else []
    return opened("spacewar", *units, given=initiative, **scene)


def sheet(state, name="A"):
    return state.unit(name).sheet


def next_round(state):
    return after(state, NewRound())


def why_not(state, action):
    reason = play.objection(MECHANICS, state, action)
    return render(reason) if reason else ""
