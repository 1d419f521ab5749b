"""Ships without armour and guns without dice, so that a test can name the damage it deals."""

from attrs import evolve

from fernstern.rules.d6.damage import within_reach
from fernstern.rules.d6.gunnery import Fire
from fernstern.rules.d6.ships import D6Ship, Degrees, Gun
from fernstern.rules.skirmish.orders import NewRound
from tests.rules.skirmish.staging import after, opened, unit


def ship(**changes):
    plain = D6Ship(armour="0d", hull=100, integrity=10, guns=(Gun(gunnery="3d", damage="4d"),))
    return evolve(plain, **changes)


def harmed(**degrees):
    return ship(shields="2d", degrees=Degrees(**degrees))


def duel(a, b=None, band=0, **scene):
    return opened("d6", unit("a", "party", a), unit("b", "foes", b or ship(), band), **scene)


def alone(a):
    return opened("d6", unit("a", "party", a))


def struck(target, damage, component=None, *more, **announced):
    """`component` is the attacker's pick."""
    state = duel(ship(guns=(Gun(gunnery="1d+50", damage=f"0d+{damage}"),)), target)
    picks = [within_reach(target, state.scene.table, damage).index(component)] if component else []
    return after(state, Fire(unit="a", target="b", **announced), 1, *picks, *more)


def next_round(state):
    return after(state, NewRound())
